"""A batch of games between bots. Each game follows from the batch and its number alone, whoever plays it out."""

from __future__ import annotations

from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from cardwright.bots.roster import Maker, greedy_for_learned, maker
from cardwright.bots.simple import Bot, places_for_a_bot
from cardwright.engine import records
from cardwright.engine.chance import Rng, digest
from cardwright.engine.errors import AgentError, Runaway, UserError
from cardwright.engine.game import Game, Opening
from cardwright.engine.history import Deed
from cardwright.engine.messages import Json
from cardwright.engine.state import State
from cardwright.lab.watching import Course, Watcher, design_played
from cardwright.library import require_rules

CRASH = "crash"
STAND_IN = "greedy for learned"
_MOST_FORCED = 10  # in a game, since a card that comes back to hand could be forced for ever
WHOLE_WIN = 420  # divides evenly among any number of winners, so that sums are exact


class Steering(NamedTuple):
    """These seats may not play this design unless they have no other move or, if `forced`, must whenever they can."""

    design: int
    seats: tuple[int, ...]
    forced: bool = False


@dataclass
class Outcome:
    number: int
    bots: list[str]
    brought: list[str]  # each seat's deck or faction, in a game that has them
    winners: list[int] = field(default_factory=list)
    drawn: bool = False
    ending: str = CRASH
    moves: int = 0
    choices: int = 0
    course: Course | None = None
    record: str = ""  # of a crash, or when asked for

    def win(self, seat: int, cooperative: bool) -> int:
        """A shared win is split, and a team's counts in full for everyone on it."""
        return 0 if seat not in self.winners else WHOLE_WIN if cooperative else WHOLE_WIN // len(self.winners)


@dataclass(frozen=True)
class Batch:
    game: Game
    bots: tuple[str, ...]
    games: int
    seed: int
    purpose: str = ""  # batches that differ in it get different deals from one seed
    makers: dict[str, Maker] = field(default_factory=dict, compare=False)  # by name. Any that are missing are added
    decks: dict[str, object] = field(default_factory=dict)  # what seats bring, by name. Default: all that is offered
    most_moves: float = inf  # after which a game counts as a crash

    def __post_init__(self) -> None:
        require_rules(self.game.rules)
        if not self.bots:
            raise UserError("Name at least one bot.")
        missing = {name: maker(name, self.game) for name in self.bots if name not in self.makers}
        # Every result then says who really played.
        names = {name: STAND_IN if made is greedy_for_learned else name for name, made in missing.items()}
        object.__setattr__(self, "bots", tuple(names.get(name, name) for name in self.bots))
        object.__setattr__(self, "makers", self.makers | {names[name]: made for name, made in missing.items()})

    def watch(self, number: int) -> Outcome:
        return self.play(number, watched=True)

    def dealt(self, number: int) -> tuple[Opening, Outcome]:
        """Seat 0 always goes first, so that a seat's advantage shows."""
        game, choice = self.game, self.game.rules.seat_choice
        names = [self.bots[(seat + number) % len(self.bots)] for seat in range(game.players)]
        outcome = Outcome(number, names, self._brought(number // len(self.bots)))
        setup: list[Json] | None = None
        if choice:
            setup = [{choice.key: self.decks.get(name, name)} for name in outcome.brought]
        return game.opening(self._seed_for(f"{number} deal"), 0, setup), outcome

    def seated(self, outcome: Outcome) -> list[Bot]:
        seeds = [self._seed_for(f"{outcome.number} bot {seat}") for seat in range(self.game.players)]
        return [self.makers[name](seed) for name, seed in zip(outcome.bots, seeds, strict=True)]

    def play(
        self, number: int, watched: bool = False, steering: Steering | None = None, recorded: bool = False
    ) -> Outcome:
        opening, outcome = self.dealt(number)
        state = None
        try:
            state = opening.deal()
            self._play_out(state, outcome, Watcher(state) if watched else None, steering)
        except AgentError:
            raise
        except Exception as error:
            deeds: list[Deed] = state.deeds() if state else []
            failed = deeds.pop() if len(deeds) > outcome.moves else None
            outcome.record = records.write_fault(opening, deeds, failed, error)
        else:
            outcome.winners, outcome.drawn, outcome.ending = state.winners, state.drawn, state.ending or ""
            outcome.record = state.record() if recorded else ""
        return outcome

    def _play_out(
        self, state: State[Any], outcome: Outcome, watcher: Watcher | None, steering: Steering | None
    ) -> None:
        bots = self.seated(outcome)
        verbs: frozenset[object] = frozenset(self.game.rules.verbs.playing())
        forced = 0
        while not state.over:
            if outcome.moves >= self.most_moves:
                raise Runaway(f"The game had not ended after {outcome.moves:,} moves.")
            seat = state.next_to_act()
            legal = state.legal(seat)
            places = places_for_a_bot(state, seat)
            place = places[0]
            if len(places) > 1:
                outcome.choices += 1
                place = bots[seat].pick(state, seat, places)
                # Asked again only now, so that the game is the same as an unsteered one up to this very move.
                if steering and seat in steering.seats and forced < _MOST_FORCED:
                    plays = {at for at in places if design_played(state, legal[at], verbs) == steering.design}
                    allowed = [at for at in places if (at in plays) == steering.forced]
                    if allowed and place not in allowed:
                        place = bots[seat].pick(state, seat, allowed)
                        forced += steering.forced
            if watcher:
                watcher.before_a_move(seat, place)
            state.play(seat, state.moves(seat)[place])
            outcome.moves += 1
            if watcher:
                watcher.after_a_move()
        outcome.course = watcher.course() if watcher else None

    def _brought(self, turn: int) -> list[str]:
        """Decks go once round the seats, and are then put in a new order, so that each meets all the others."""
        choice = self.game.rules.seat_choice
        if choice is None:
            return []
        values = list(self.decks or choice.choices(self.game))
        Rng(digest(f"{self.seed} seating {turn // len(values)}")).shuffle(values)
        return [values[(seat + turn) % len(values)] for seat in range(self.game.players)]

    def _seed_for(self, use: str) -> int:
        low, high, _, _ = digest(f"{self.seed} {self.purpose}{use}")
        return high << 30 ^ low
