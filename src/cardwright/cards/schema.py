"""Checking a sheet against a game's columns, and building its designs. Every problem is reported at once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Generic, TypeVar

from cardwright.cards.limits import MAX_CARDS
from cardwright.cards.problems import Problem, located
from cardwright.cards.rows import Row, column_key
from cardwright.engine.designs import CardSet, Design, Sheet
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError
from cardwright.language.language import Language
from cardwright.language.phrasebook import Phrasebook

D = TypeVar("D", bound=Design)

COMMON_COLUMNS = ("id", "name", "copies", "text", "plays_as", "flavour", "art")


@dataclass(frozen=True)
class Examined(Generic[D]):
    """Where a row has problems, its design has stand-in values."""

    rows: list[Row]
    designs: list[D]
    problems: list[Problem]


@dataclass(frozen=True)
class Schema(Generic[D]):
    """How one game's rows become designs. `check` gives what is wrong with the set as a whole."""

    required: tuple[str, ...]
    optional: tuple[str, ...]
    design: Callable[[Row], D]
    check: Callable[[list[D]], Iterable[str]] = lambda designs: ()
    phrasebook: Phrasebook | None = None  # for a game with phrases of its own
    language: Language | None = None  # for one that speaks the card language

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys((*COMMON_COLUMNS, *self.required, *self.optional)))

    def read(self, sheet: Sheet, revision: int | None = None) -> CardSet[D]:
        examined = self.examine(sheet, revision)
        if examined.problems:
            raise CardError(*map(str, examined.problems))
        return CardSet(examined.designs, sheet)

    def examine(self, sheet: Sheet, revision: int | None = None) -> Examined[D]:
        columns, known = [column_key(header) for header in sheet.columns], set(self.columns)
        problems = [Problem(sheet.source, *words) for words in self._column_problems(sheet, columns)]
        missing = {column for column in ("name", *self.required) if column not in columns}
        rows = [
            Row(
                {column: cell for column, cell in zip(columns, cells, strict=False) if column in known}, place, revision
            )
            for place, cells in enumerate(sheet.rows)
        ]
        _tell_apart(rows, sheet)
        designs = [self.design(row) for row in rows]
        headers = dict(zip(columns, sheet.headers or sheet.columns, strict=True))
        for place, row in enumerate(rows):
            tab, line = _place(sheet, place)
            for column, what, suggestion in (each for each in row.problems if each[0] not in missing):
                where = located(sheet.source, tab, line, headers.get(column, column))
                problems.append(Problem(where, what, suggestion, tab, line, column, place))
        if (total := sum(design.copies for design in designs)) > MAX_CARDS:
            problems.append(Problem(sheet.source, f"That makes {total} cards. The limit is {MAX_CARDS}."))
        elif all(
            problem.column in ("text", "plays_as", "flavour") for problem in problems
        ):  # or stand-ins would mislead it
            problems += [Problem(sheet.source, what) for what in self.check(designs)]
        return Examined(rows, designs, problems)

    def _column_problems(self, sheet: Sheet, columns: list[str]) -> Iterator[tuple[str, str]]:
        unknown = [column for column in columns if column not in self.columns]
        for column in self.columns:
            # Other columns are the designer's own, but a misspelt one would lose its values in silence.
            misspelt = [] if column in columns else get_close_matches(column, unknown, 1, 0.8)
            if misspelt:
                yield f"Is the column “{misspelt[0]}” meant to be “{column}”?", "Rename it either way."
            elif column in ("name", *self.required) and column not in columns:
                found = listed([f"“{header}”" for header in sheet.headers or sheet.columns if header])
                yield f"There is no column “{column}”.", f"Add it, or rename one of {found}."
            if columns.count(column) > 1:
                yield f"There are {columns.count(column)} columns called “{column}”.", "Rename all but one."


def _place(sheet: Sheet, place: int) -> tuple[str, int]:
    return sheet.tabs[place] if sheet.tabs else "", sheet.lines[place] if sheet.lines else place + 2


def _tell_apart(rows: list[Row], sheet: Sheet) -> None:
    """Cards may share a name, and then get numbered ids. An id that the designer gave must be the only one."""
    given: dict[str, int] = {}
    for place, row in enumerate(rows):
        if row.text("id") and given.setdefault(row.heading.id, place) != place:
            other = located("", *_place(sheet, given[row.heading.id]))
            row.problem("id", f"“{row.heading.id}” is also the id in {other}.", "Give each its own id.")
    taken, uses = set(given), Counter[str]()
    for row in (row for row in rows if not row.text("id")):
        stem = row.heading.id
        while row.heading.id in taken:
            uses[stem] += 1
            row.heading = row.heading._replace(id=f"{stem}-{uses[stem] + 1}")
        taken.add(row.heading.id)
