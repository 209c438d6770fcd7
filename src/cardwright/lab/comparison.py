"""Two card sets, two workbooks, two decks or two settings of the options, played on matched deals."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.lab.batch import CRASH, WHOLE_WIN, Batch, Outcome
from cardwright.lab.early import EarlyEffects, hands_in
from cardwright.lab.edits import Edits, edits_between
from cardwright.lab.inference import Estimate, Paired, standing_out
from cardwright.lab.runner import Runner
from cardwright.lab.wording import (
    brought_title,
    by_hand_note,
    ending_measure,
    periods,
    seat_title,
)

MOST_CARDS_FOLLOWED = 10

RATE, EFFECT, AMOUNT = "rate", "effect", "amount"
_Measure = tuple[str, str]  # its title and its kind


@dataclass(frozen=True)
class Difference:
    title: str
    kind: str
    old: float
    change: Estimate
    clear: bool

    def interval(self) -> tuple[float, float]:
        """A rate cannot leave 0 to 100%, however few the games."""
        low, high = self.change.interval()
        most = {RATE: 1.0, EFFECT: 2.0, AMOUNT: np.inf}[self.kind]
        return max(low, -most), min(high, most)

    def cells(self) -> list[str]:
        """Old, new, the change, its interval and the sample's size."""
        scale, digits = (1, 2) if self.kind == AMOUNT else (100, 1)
        levels = (self.old, self.old + self.change.value)
        old, new, change, low, high = (
            f"{round(value * scale, digits) + 0:+.{digits}f}".replace("-", "−")
            for value in (*levels, self.change.value, *self.interval())
        )
        if self.kind != EFFECT:
            old, new = (level.removeprefix("+") + "%" * (self.kind == RATE) for level in (old, new))
        return [old, new, change, f"{low} to {high}", f"{self.change.samples:,}"]


@dataclass(frozen=True)
class Comparison:
    games: int
    edits: Edits
    differences: list[Difference]
    by_hand: str = ""  # a note of the cards that bots cannot play

    def verdict(self) -> list[str]:
        moves = [
            f"{each.title}: {'up' if each.change.value > 0 else 'down'} from {each.cells()[0]} to {each.cells()[1]}."
            for each in self.differences
            if each.clear
        ]
        if not moves and not self.edits.lines():
            return ["The two sides differ in nothing that bears on play."]
        return moves or [
            f"There is no clear difference in {self.games:,} matched deals. More would show a smaller one."
        ]


@dataclass(frozen=True)
class OnEach:
    """One deal, played by each of some batches."""

    batches: Sequence[Batch]

    def __call__(self, number: int) -> list[Outcome]:
        return [batch.watch(number) for batch in self.batches]


class Matched:
    """The differences between pairs of games. It also follows the cards with these ids."""

    def __init__(self, old: Game, new: Game, followed: Sequence[str]) -> None:
        self._games = (old, new)
        by_id = [{design.id: design for design in game.cards.designs} for game in self._games]
        self._places = [[designs[card].index for card in followed] for designs in by_id]
        self._names = [by_id[1][card].name for card in followed]
        self._tallies: dict[_Measure, Paired] = {}
        self._values = defaultdict[_Measure, set[int]](set)
        self._old_effects, self._effects = EarlyEffects(len(followed)), EarlyEffects(len(followed))

    def add(self, old: Outcome, new: Outcome) -> None:
        olds, news = (dict(self._measures(side, outcome)) for side, outcome in enumerate((old, new)))
        totals = defaultdict[_Measure, list[tuple[int, int, int]]](list)
        for measure, seat in filter(news.__contains__, olds):
            totals[measure].append((olds[measure, seat], news[measure, seat], 1))
            if len(self._values[measure]) < 2:
                self._values[measure] |= {olds[measure, seat], news[measure, seat]}
        for measure, pairs in totals.items():
            tally = self._tallies.setdefault(measure, Paired(1 if measure[1] == AMOUNT else WHOLE_WIN))
            tally.add(*map(sum, zip(*pairs, strict=True)))
        self._add_effects(old, new)

    def _add_effects(self, old: Outcome, new: Outcome) -> None:
        """The change for hands with a card, less the deck's own swing, which its other hands show."""
        cooperative = self._games[0].rules.cooperative
        for before, after in zip(hands_in(old, cooperative), hands_in(new, cooperative), strict=False):
            had = np.array([before.early >> place & 1 for place in self._places[0]], np.int64)
            self._old_effects.add(old.number, before.stratum, had, before.win)
            self._effects.add(old.number, before.stratum, had, after.win - before.win)

    def differences(self) -> list[Difference]:
        """A measure that was the same in every game on both sides cannot tell them apart, and is left out."""
        found = {
            measure: (tally.before, change)
            for measure, tally in self._tallies.items()
            if len(self._values[measure]) > 1 and (change := tally.change())
        }
        for name, old, change in zip(
            self._names, self._old_effects.estimates(), self._effects.estimates(), strict=True
        ):
            if change:
                found[f"Effect of having {name} early", EFFECT] = (old.value if old else 0.0, change)
        clear = standing_out({measure: change for measure, (_, change) in found.items()})
        return [Difference(*measure, old, change, measure in clear) for measure, (old, change) in found.items()]

    def _measures(self, side: int, outcome: Outcome) -> Iterator[tuple[tuple[_Measure, int], int]]:
        """One game's figures, each under its measure and its seat. Only those in both games count."""
        game, course = self._games[side], outcome.course
        rules, seats = game.rules, range(1 if game.rules.cooperative else game.players)
        for seat in seats:
            yield ((f"{seat_title(game, seat)} wins", RATE), seat), outcome.win(seat, rules.cooperative)
        for seat, brought in zip(seats, outcome.brought, strict=False):
            yield ((f"{brought_title(game, brought)} wins", RATE), seat), outcome.win(seat, rules.cooperative)
        yield (("Drawn", RATE), 0), WHOLE_WIN * outcome.drawn
        for ending in (*rules.endings, CRASH):
            title = ending_measure(game, ending)
            yield ((title, RATE), 0), WHOLE_WIN * (ending == outcome.ending)
        if course is None:
            return
        yield ((f"Length in {periods(game)}", AMOUNT), 0), course.length
        yield (("Lead changes", AMOUNT), 0), course.lead_changes
        if rules.gauge and course.winning_score is not None:
            yield ((f"The winner’s standing ({rules.gauge.measure})", AMOUNT), 0), round(course.winning_score)
        for name, place in zip(self._names, self._places[side], strict=True):
            for seat in (seat for seat in range(game.players) if course.held[seat] >> place & 1):
                yield ((f"{name} is played when held", RATE), seat), WHOLE_WIN * (course.played[seat] >> place & 1)


def compare(runner: Runner, old: Batch, new: Batch) -> Comparison:
    if old.game.players != new.game.players and old.game.cards.sheet.rules != new.game.cards.sheet.rules:
        raise UserError(
            f"One side has {old.game.players} players and the other {new.game.players}. Give --players for both."
        )
    edits, games = edits_between(old, new), 0
    matched = Matched(old.game, new.game, list(edits.changed) if len(edits.changed) <= MOST_CARDS_FOLLOWED else [])
    for before, after in runner.run("Playing both", OnEach([old, new]), old.games):
        games += 1
        runner.check(old, before)
        runner.check(new, after)
        matched.add(before, after)
    return Comparison(games, edits, matched.differences(), by_hand_note(old.game, new.game))
