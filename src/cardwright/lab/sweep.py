"""One number of one card at several values, on matched deals."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardwright.cards.rows import PLAYS_AS, whole_number_in
from cardwright.engine.designs import Design, column_key
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError, UserError
from cardwright.engine.game import Game
from cardwright.lab.batch import Batch
from cardwright.lab.cells import cell_at, columns_in_play, row_of, with_cells, with_sheet
from cardwright.lab.comparison import EFFECT, Difference, Matched, OnEach
from cardwright.lab.early import hands_in
from cardwright.lab.naming import named_designs
from cardwright.lab.numerals import Change, Plurals, changed, numerals
from cardwright.lab.runner import Runner
from cardwright.lab.study import Study
from cardwright.lab.tally import Share

MOST_VALUES = 12
_MOST_TOLD = 3
_PLAYED = "Played when held"
_ASKED = re.compile(r"\s*(?P<column>[^=:]+?)\s*(?::\s*(?P<nth>[0-9]{1,3})\s*)?=(?P<values>.+)")
_RANGE = re.compile(r"(-?[0-9]{1,9})\.\.(-?[0-9]{1,9})")


@dataclass(frozen=True)
class Plan:
    design: Design
    column: str
    present: int
    games: dict[int, Game]  # by value, in order
    cells: dict[int, str]  # likewise


@dataclass(frozen=True)
class Sweep:
    plan: Plan
    games: int
    lines: dict[str, dict[int, Share]]  # by title and value
    differences: dict[int, list[Difference]]  # from the present value
    fair: float | None

    @property
    def title(self) -> str:
        return f"{self.plan.design.name}, by {self.plan.column.replace('_', ' ')}"

    def ticks(self) -> dict[int, str]:
        return {value: f"{value}{' (now)' * (value == self.plan.present)}" for value in self.plan.games}

    def verdict(self) -> list[str]:
        lines = list(self._fairest())
        for value, differences in self.differences.items():
            clear = [each for each in differences if each.clear][:_MOST_TOLD]
            moves = [f"{each.title}, {each.cells()[0]} → {each.cells()[1]}" for each in clear]
            lines.append(f"At {value}, against {self.plan.present}: {'; '.join(moves) or 'no clear difference'}.")
        return lines

    def _fairest(self) -> Iterator[str]:
        """By the first line, which is the widest measure of wins."""
        title, line = next(iter(self.lines.items()), ("", {}))
        if self.fair is None or title in ("", _PLAYED):
            return
        if not any(
            each.clear
            for differences in self.differences.values()
            for each in differences
            if each.kind == EFFECT or each.title.endswith(" wins")
        ):
            yield "No value clearly changes who wins."
            return
        fair = self.fair
        best = min(line, key=lambda value: abs(line[value].rate - fair))
        yield f"Nearest to a fair {fair:.0%} is {best}. {title}: {line[best]}."


def plan_sweep(game: Game, card: str, asked: str) -> Plan:
    """`asked` is such as cost=2,3,4, or text:2=1..3 for the second number in the text."""
    design, *others = named_designs(game, [card])
    if others:
        raise UserError(f"{len(others) + 1} cards answer to {card!r}. Give the id of one, such as {design.id}.")
    if (found := _ASKED.fullmatch(asked)) is None:
        raise UserError(f"Say which column takes which values, as in cost=2,3,4 or text=1..3, and not {asked!r}.")
    if (place := row_of(game, design)) is None:
        raise UserError(f"{design.name} has no row of its own in the Cards tab, so it has no cell to change.")
    sheet, column, columns = game.cards.sheet, column_key(found["column"]), columns_in_play(game) - {"name"}
    if column not in columns:
        raise UserError(f"There is no column {found['column']!r} in play. Choose {listed(sorted(columns), 'or')}.")
    column = PLAYS_AS if column == "text" and design.plays_as else column
    cell = cell_at(sheet, place, column)
    alone, nth = not cell or whole_number_in(cell) is not None, _nth(design, column, cell, found["nth"])
    present = whole_number_in(cell) or 0 if alone else numerals(cell)[nth].value
    values, plurals = sorted({present, *_values(found["values"])}), Plurals(game)
    if not 2 <= len(values) <= MOST_VALUES:
        raise UserError(f"Give from 2 to {MOST_VALUES} values, counting the present one, which is {present}.")
    games = {}
    for value in values:
        change = Change(place, design.name, column, nth, present, value, plurals.noun_for(cell, nth, value))
        edited = with_cells(sheet, place, {column: str(value)}) if alone else changed(sheet, [change])
        try:
            games[value] = game if value == present else with_sheet(game, edited)
        except CardError as error:
            raise CardError(f"{design.name} cannot have {value} there.", *error.problems) from None
    return Plan(
        design, column, present, games, {at: cell_at(each.cards.sheet, place, column) for at, each in games.items()}
    )


def _nth(design: Design, column: str, cell: str, given: str | None) -> int:
    found = [str(each.value) for each in numerals(cell)]
    if not found or (column in ("text", PLAYS_AS) and not cell):
        raise UserError(f"The {column} of {design.name} has no number in it: “{cell}”.")
    if (given is None and len(found) > 1) or not 1 <= int(given or 1) <= len(found):
        raise UserError(
            f"The {column} of {design.name} has {listed(found)} in it: “{cell}”. "
            f"Say which by its place, as in {column}:{len(found)}=1,2,3."
        )
    return int(given or 1) - 1


def _values(given: str) -> Iterator[int]:
    for part in map(str.strip, given.split(",")):
        if span := _RANGE.fullmatch(part):
            yield from range(int(span[1]), int(span[2]) + 1)[: MOST_VALUES + 1]
        elif (value := whole_number_in(part)) is not None:
            yield value
        else:
            raise UserError(f"{part!r} is not a whole number, or a range such as 1..4.")


def sweep(runner: Runner, batch: Batch, plan: Plan) -> Sweep:
    game, index = batch.game, plan.design.index
    batches = {value: replace(batch, game=each) for value, each in plan.games.items()}
    studies = {value: Study(each) for value, each in plan.games.items()}
    holders = {value: Share() for value in batches}
    matched = {value: Matched(game, each, [plan.design.id]) for value, each in plan.games.items() if each is not game}
    for outcomes in runner.run("Playing each value", OnEach(list(batches.values())), batch.games):
        by_value = dict(zip(batches, outcomes, strict=True))
        for value, outcome in by_value.items():
            runner.check(batches[value], outcome)
            studies[value].add(outcome)
            for hand in (hand for hand in hands_in(outcome, game.rules.cooperative) if hand.early >> index & 1):
                holders[value].games += 1
                holders[value].parts += hand.win
        for value, each in matched.items():
            each.add(by_value[plan.present], by_value[value])
    present = studies[plan.present].tally
    if not present.games:
        raise UserError("It was stopped before any game had finished.")
    lines: dict[str, dict[int, Share]] = {}
    for value, study in studies.items():
        for title, share in _figures(study, index, holders[value]):
            lines.setdefault(title, {})[value] = share
    if not any(card.design.index == index for study in studies.values() for card in study.cards):
        raise UserError(f"{plan.design.name} is in no deck that was dealt. Give it copies, or list it in a --deck.")
    differences = {value: each.differences() for value, each in matched.items()}
    return Sweep(plan, present.games, lines, differences, None if game.rules.cooperative else present.fair_share())


def _figures(study: Study, index: int, holders: Share) -> Iterator[tuple[str, Share]]:
    study.sum_up()
    cooperative, tally = study.game.rules.cooperative, study.tally
    owners = [side for side in study.sides if index in side.cards]
    if cooperative:
        yield "The team wins", tally.seats["0"]
    if len(owners) < len(study.sides):
        yield from ((f"{side.title} wins", tally.share(side.kind, side.name)) for side in owners)
    if holders.games:
        yield "Wins after meeting it early" if cooperative else "Wins after holding it early", holders
    for card in (card for card in study.cards if card.design.index == index and card.played):
        assert card.played is not None
        yield _PLAYED, card.played
