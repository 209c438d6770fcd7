"""A batch of games between bots. Each game follows from the batch and its number alone, whoever plays it out."""

from __future__ import annotations

from dataclasses import dataclass

from cardwright.bots.roster import bot
from cardwright.engine.chance import Rng, digest
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json


@dataclass(frozen=True)
class Outcome:
    bots: list[str]
    brought: list[str]  # each seat's deck or faction, in a game that has them
    winners: list[int]
    drawn: bool
    ending: str
    moves: int
    choices: int


@dataclass(frozen=True)
class Batch:
    game: Game
    bots: tuple[str, ...]
    games: int
    seed: int

    def __post_init__(self) -> None:
        if not self.bots:
            raise UserError("Name at least one bot.")
        for name in self.bots:
            bot(name)

    def play(self, number: int) -> Outcome:
        """Seat 0 always goes first, so that a seat's advantage shows."""
        game = self.game
        names = [self.bots[(seat + number) % len(self.bots)] for seat in range(game.players)]
        bots = [bot(name, self._seed_for(f"{number} bot {seat}")) for seat, name in enumerate(names)]
        brought = self._brought(number // len(self.bots))
        choice = game.rules.seat_choice
        setup: list[Json] | None = [{choice.key: value} for value in brought] if choice else None
        state = game.start(self._seed_for(f"{number} deal"), 0, setup)
        moves = choices = 0
        while not state.over:
            seat = state.to_act[0]
            moves += 1
            choices += len(state.legal(seat)) > 1
            state.play(seat, bots[seat].choose(state, seat))
        return Outcome(names, brought, state.winners, state.drawn, state.ending or "", moves, choices)

    def _brought(self, turn: int) -> list[str]:
        """Decks go once round the seats, and are then put in a new order, so that each meets all the others."""
        choice = self.game.rules.seat_choice
        if choice is None:
            return []
        values = list(choice.choices(self.game))
        Rng(digest(f"{self.seed} seating {turn // len(values)}")).shuffle(values)
        return [values[(seat + turn) % len(values)] for seat in range(self.game.players)]

    def _seed_for(self, purpose: str) -> int:
        low, high, _, _ = digest(f"{self.seed} {purpose}")
        return high << 30 ^ low
