"""A card's worth as a cause: the same deal is played with it, and again with it forbidden or blanked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardwright.cards.rows import column_key
from cardwright.engine.designs import Design
from cardwright.engine.errors import CardError
from cardwright.engine.game import Game
from cardwright.lab.batch import CRASH, WHOLE_WIN, Ban, Batch, Outcome
from cardwright.lab.card_tally import CardFigures
from cardwright.lab.inference import Estimate, Paired
from cardwright.lab.runner import Runner
from cardwright.library import reload_game


@dataclass(frozen=True)
class Trial:
    design: int
    method: str  # "forbidden", "blanked" or "removed"
    altered: Game | None = None


@dataclass(frozen=True)
class Worth:
    """The wins that a card brings to the hands that hold it, or to the team that meets it."""

    method: str
    estimate: Estimate


def trial_of(game: Game, card: CardFigures) -> Trial | None:
    """A card that nobody holds cannot be forbidden. Among rivals it also has no owner whose wins could be counted."""
    design = card.design
    if card.played is not None:
        return Trial(design.index, "forbidden")
    ways = [("blanked", "text", "")] * bool(design.text) + [("removed", "copies", "0")]
    if not game.rules.cooperative or (place := _row_of(game, design)) is None:
        return None
    for method, column, cell in ways:
        try:
            return Trial(design.index, method, _with_cell(game, place, column, cell))
        except CardError:
            continue
    return None


def _row_of(game: Game, design: Design) -> int | None:
    """A workbook's rules may add cards, such as a standard deck, that have no rows."""
    sheet = game.cards.sheet
    if len(sheet.rows) == len(game.cards.designs):
        return design.index
    places = [place for place, row in enumerate(sheet.rows) if row[sheet.columns.index("name")] == design.name]
    return places[0] if len(places) == 1 else None


def _with_cell(game: Game, place: int, column: str, cell: str) -> Game:
    sheet = game.cards.sheet
    if column not in map(column_key, sheet.columns):
        sheet = sheet._replace(columns=(*sheet.columns, column), rows=tuple((*row, "") for row in sheet.rows))
    rows, at = list(sheet.rows), list(map(column_key, sheet.columns)).index(column)
    rows[place] = (*rows[place][:at], cell, *rows[place][at + 1 :])
    return reload_game(game.name, game.players, game.options, sheet._replace(rows=tuple(rows)), game.revision)


Pair = tuple[int, int, int]  # wins without the card, wins with it, and hands


@dataclass(frozen=True)
class _Replays:
    batch: Batch
    trials: Sequence[Trial]

    def __call__(self, number: int) -> tuple[list[list[Pair]], list[Outcome]]:
        """For each trial, a pair for each hand that held its card. Also any games that crashed."""
        played = [self.batch.watch(number)]
        pairs = [list(self._pairs(trial, played)) for trial in self.trials]
        return pairs, [outcome for outcome in played if outcome.ending == CRASH]

    def _pairs(self, trial: Trial, played: list[Outcome]) -> Iterator[Pair]:
        game, usual, bit = self.batch.game, played[0], 1 << trial.design
        course, cooperative = usual.course, game.rules.cooperative
        if course is None:
            return
        for side in [tuple(range(game.players))] if cooperative else [(seat,) for seat in range(game.players)]:
            if trial.altered and course.seen & bit:
                played.append(without := replace(self.batch, game=trial.altered).play(usual.number))
            elif any(course.played[seat] & bit for seat in side):
                played.append(without := self.batch.play(usual.number, ban=Ban(trial.design, side)))
            elif any(course.held[seat] & bit for seat in side):
                without = usual  # it was never played, so a ban would change nothing
            else:
                continue
            yield without.win(side[0], cooperative), usual.win(side[0], cooperative), 1


def run_trials(runner: Runner, batch: Batch, trials: Sequence[Trial]) -> dict[int, Worth]:
    tallies = [Paired(WHOLE_WIN) for _ in trials]
    for pairs_by_trial, crashed in runner.run("Replaying without cards", _Replays(batch, trials), batch.games):
        for outcome in crashed:
            runner.check(batch, outcome)
        for tally, pairs in zip(tallies, pairs_by_trial, strict=True):
            if pairs:
                tally.add(*map(sum, zip(*pairs, strict=True)))
    changes = zip(trials, [tally.change() for tally in tallies], strict=True)
    return {trial.design: Worth(trial.method, change) for trial, change in changes if change}
