"""Two card sets, two workbooks, or two settings of the options, played on matched deals."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from cardwright.cards.rows import BY_HAND_WORDS, PLAYS_AS, column_key
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.lab.batch import CRASH, WHOLE_WIN, Batch, Outcome
from cardwright.lab.inference import Estimate, Paired, standing_out
from cardwright.lab.runner import Runner
from cardwright.lab.wording import brought_title, by_hand_note, ending_title, periods, seat_title

MOST_CARDS_FOLLOWED = 10


@dataclass(frozen=True)
class Difference:
    title: str
    is_rate: bool
    old: float
    change: Estimate
    clear: bool

    def cells(self) -> list[str]:
        """Old, new, the change, its interval and the sample's size."""
        low, high = self.change.interval()
        scale, level, digits = (100, ".1%", 1) if self.is_rate else (1, ".2f", 2)
        signed = [f"{value * scale:+.{digits}f}".replace("-", "−") for value in (self.change.value, low, high)]
        levels = [format(abs(value), level) for value in (self.old, self.old + self.change.value)]
        return [*levels, signed[0], f"{signed[1]} to {signed[2]}", f"{self.change.samples:,}"]


@dataclass(frozen=True)
class Comparison:
    games: int
    changed: list[str]
    added: list[str]
    removed: list[str]
    differences: list[Difference]
    by_hand: str = ""  # a note of the cards that bots cannot play
    rules: tuple[str, ...] = ()  # the rows that only one side has, in words

    def edits(self) -> list[str]:
        kinds = {"Changed": self.changed, "Added": self.added, "Removed": self.removed}
        return [*self.rules, *(f"{kind}: {listed(names)}." for kind, names in kinds.items() if names)]

    def verdict(self) -> list[str]:
        moves = [
            f"{each.title}: {'up' if each.change.value > 0 else 'down'} from {each.cells()[0]} to {each.cells()[1]}."
            for each in self.differences
            if each.clear
        ]
        return moves or [
            f"There is no clear difference in {self.games:,} matched deals. More would show a smaller one."
        ]


@dataclass(frozen=True)
class _Both:
    old: Batch
    new: Batch

    def __call__(self, number: int) -> tuple[Outcome, Outcome]:
        return self.old.watch(number), self.new.watch(number)


def compare(runner: Runner, old: Batch, new: Batch) -> Comparison:
    if old.game.players != new.game.players and old.game.cards.sheet.rules != new.game.cards.sheet.rules:
        raise UserError(
            f"One side has {old.game.players} players and the other {new.game.players}. Give --players for both."
        )
    before, after = _cards(old.game), _cards(new.game)
    changed = [design for design in before if design in after and before[design] != after[design]]
    followed = changed if len(changed) <= MOST_CARDS_FOLLOWED else []
    tallies: dict[tuple[str, bool], Paired] = {}
    games = 0
    for outcomes in runner.run("Playing both", _Both(old, new), old.games):
        games += 1
        runner.check(old, outcomes[0])
        runner.check(new, outcomes[1])
        olds, news = (
            dict(_measures(batch.game, outcome, followed)) for batch, outcome in zip((old, new), outcomes, strict=True)
        )
        totals: defaultdict[tuple[str, bool], list[tuple[int, int, int]]] = defaultdict(list)
        for key in filter(news.__contains__, olds):
            totals[key[:2]].append((olds[key], news[key], 1))
        for measure, pairs in totals.items():
            tallies.setdefault(measure, Paired(WHOLE_WIN if measure[1] else 1)).add(*map(sum, zip(*pairs, strict=True)))
    changes = {
        key: change for key, tally in tallies.items() if (change := tally.change()) and (tally.before or change.value)
    }
    clear = standing_out(changes)
    return Comparison(
        games,
        [after[design]["name"] for design in changed],
        [cells["name"] for design, cells in after.items() if design not in before],
        [cells["name"] for design, cells in before.items() if design not in after],
        [Difference(*key, tallies[key].before, change, key in clear) for key, change in changes.items()],
        by_hand_note(old.game, new.game),
        (*_rules_only_in(old.game, new.game, "Old"), *_rules_only_in(new.game, old.game, "New")),
    )


def _rules_only_in(game: Game, other: Game, side: str) -> list[str]:
    shared = {rule[:2] for rule in other.cards.sheet.rules or ()}
    own = [rule for rule in game.cards.sheet.rules or () if rule[:2] not in shared]
    return [f"{side} row {rule.line}, {rule.section}: {rule.text}" for rule in own]


def _cards(game: Game) -> dict[str, dict[str, str]]:
    """Each design's cells that bear on play, by id."""
    sheet = game.cards.sheet
    if sheet.rules is not None:  # a standard deck's cards have no rows
        return {
            design.id: {column_key(column): cell for column, cell in design.cells.items() if cell}
            | {"name": design.name, "copies": str(design.copies), "text": design.text}
            | {PLAYS_AS: BY_HAND_WORDS if design.by_hand else design.plays_as}
            for design in game.cards.designs
        }
    columns = list(map(column_key, sheet.columns))
    bearing = set(game.rules.cards.columns) - {"id", "flavour", "art"}
    return {
        design.id: {column: cell for column, cell in zip(columns, row, strict=False) if cell and column in bearing}
        | {"name": design.name, "copies": str(design.copies)}
        for design, row in zip(game.cards.designs, sheet.rows, strict=True)
    }


def _measures(game: Game, outcome: Outcome, followed: list[str]) -> Iterator[tuple[tuple[str, bool, int], int]]:
    """One game's figures, each under its title, whether it is a rate, and its seat. Only those in both games count."""
    rules, course = game.rules, outcome.course
    seats = range(1 if rules.cooperative else game.players)
    wins = [outcome.win(seat, rules.cooperative) for seat in seats]
    for seat in seats:
        yield (f"{seat_title(game, seat)} wins", True, seat), wins[seat]
    for seat, brought in zip(seats, outcome.brought, strict=False):
        yield (f"{brought_title(game, brought)} wins", True, seat), wins[seat]
    yield ("Drawn", True, 0), WHOLE_WIN * outcome.drawn
    for ending in (*rules.endings, CRASH):
        yield (f"Ends with “{ending_title(game, ending).rstrip('.')}”", True, 0), WHOLE_WIN * (ending == outcome.ending)
    if course is None:
        return
    yield (f"Length in {periods(game)}", False, 0), course.length
    yield ("Lead changes", False, 0), course.lead_changes
    if rules.gauge and course.winning_score is not None:
        yield (f"The winner’s standing ({rules.gauge.measure})", False, 0), round(course.winning_score)
    for design in (design for design in game.cards.designs if design.id in followed):
        for seat in range(game.players):
            if course.held[seat] >> design.index & 1:
                yield (
                    (f"{design.name} is played when held", True, seat),
                    WHOLE_WIN * (course.played[seat] >> design.index & 1),
                )
            if course.held_early[seat] >> design.index & 1:
                yield (f"Holding {design.name} early wins", True, seat), outcome.win(seat, rules.cooperative)
