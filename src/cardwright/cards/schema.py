"""Checking a sheet against a game's columns, and building its designs. Every problem is reported at once."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Generic, TypeVar

from cardwright.cards.phrasebook import Phrasebook, PhraseError
from cardwright.engine.designs import CardSet, Design, Heading, Sheet
from cardwright.engine.errors import CardError
from cardwright.engine.narration import listed

D = TypeVar("D", bound=Design)
T = TypeVar("T")

COMMON_COLUMNS = ("id", "name", "copies", "text", "flavour", "art")
MAX_COPIES = 200
MAX_CARDS = 20_000
MAX_CELL = 1000

_WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,9})(?:[.,]0+)?")
_YES_OR_NO = dict.fromkeys(("yes", "y", "true", "1", "x"), True) | dict.fromkeys(("no", "n", "false", "0"), False)


def column_key(header: str) -> str:
    return "_".join(header.casefold().replace("-", " ").split())


class Row:
    """One card's cells. A reader notes a bad cell and gives a stand-in, so that the rest can still be checked."""

    def __init__(self, cells: dict[str, str], place: int, where: str, problems: list[str]) -> None:
        self._cells = cells
        self._where = where
        self._problems = problems
        self._earlier_problems = len(problems)
        for column, cell in cells.items():
            if len(cell) > MAX_CELL:
                self.problem(column, f"It is {len(cell)} characters long. The limit is {MAX_CELL}.")
                cells[column] = ""
        name = self.text("name", required=True)
        copies = self.number("copies", 0, MAX_COPIES, blank=1)
        design_id = self.text("id") or "-".join(re.findall(r"\w+", name.casefold())) or name
        self.heading = Heading(place, design_id, name, copies, self.text("text"), self.text("flavour"))

    @property
    def sound(self) -> bool:
        """Has no problem been found so far? Skip checks that a stand-in value would upset."""
        return len(self._problems) == self._earlier_problems

    def problem(self, column: str, what: str) -> None:
        self._problems.append(f"{self._where}, column {column}: {what}")

    def text(self, column: str, required: bool = False) -> str:
        cell = self._cells.get(column, "").strip()
        if required and not cell:
            self.problem(column, "It is blank.")
        return cell

    def number(self, column: str, least: int, most: int, blank: int | None = None) -> int:
        """`blank` is what an empty cell means. Without it, the cell must be filled."""
        cell = self.text(column, required=blank is None)
        match = _WHOLE_NUMBER.fullmatch(cell.replace("−", "-"))
        if match and least <= int(match[1]) <= most:
            return int(match[1])
        if cell:
            self.problem(column, f"“{cell}” is not a whole number from {least} to {most}.")
        return least if blank is None else blank

    def choice(self, column: str, choices: Mapping[str, T], blank: T | None = None) -> T:
        cell = self.text(column, required=blank is None)
        for word, value in choices.items():
            if column_key(word) == column_key(cell):
                return value
        if cell:
            self.problem(column, f"“{cell}” is not {listed(list(choices), 'or')}.")
        return next(iter(choices.values())) if blank is None else blank

    def flag(self, column: str) -> bool:
        cell = self.text(column)
        if cell and cell.casefold() not in _YES_OR_NO:
            self.problem(column, f"“{cell}” is not yes or no.")
        return _YES_OR_NO.get(cell.casefold(), False)

    def parsed(self, column: str, book: Phrasebook, kind: str, blank: Any) -> Any:
        """The cell as a phrase of this kind, or `blank` when it is empty."""
        cell = self.text(column)
        try:
            return book.parse(kind, cell) if cell else blank
        except PhraseError as error:
            self.problem(column, str(error))
            return blank

    def must_be_blank(self, why: str, *columns: str) -> None:
        """For cells that this kind of card cannot use, so that nothing is ignored in silence."""
        for column in columns:
            if self.text(column) not in ("", "0"):
                self.problem(column, f"Leave it blank: {why}.")


@dataclass(frozen=True)
class Schema(Generic[D]):
    """How one game's rows become designs. `check` yields what is wrong with the set as a whole."""

    required: tuple[str, ...]
    optional: tuple[str, ...]
    design: Callable[[Row], D]
    check: Callable[[list[D]], Iterable[str]]
    phrasebook: Phrasebook | None = None

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys((*COMMON_COLUMNS, *self.required, *self.optional)))

    def read(self, sheet: Sheet) -> CardSet[D]:
        columns = [column_key(header) for header in sheet.columns]
        self._check_columns(sheet, columns)
        problems: list[str] = []
        designs: list[D] = []
        line_of: dict[str, int] = {}
        known = self.columns
        for place, cells in enumerate(sheet.rows):
            line = sheet.lines[place] if sheet.lines else place + 2
            named = {column: cell for column, cell in zip(columns, cells, strict=False) if column in known}
            row = Row(named, place, f"{sheet.source}, row {line}", problems)
            if row.heading.id and line_of.setdefault(row.heading.id, line) != line:
                row.problem("id", f"Row {line_of[row.heading.id]} is “{row.heading.id}” too. Give each its own id.")
            designs.append(self.design(row))
        if (total := sum(design.copies for design in designs)) > MAX_CARDS:
            problems.append(f"{sheet.source}: That makes {total} cards. The limit is {MAX_CARDS}.")
        if not problems:
            problems = [f"{sheet.source}: {problem}" for problem in self.check(designs)]
        if problems:
            raise CardError(*problems)
        return CardSet(designs, sheet)

    def _check_columns(self, sheet: Sheet, columns: list[str]) -> None:
        found = listed([f"“{header}”" for header in sheet.columns if header])
        problems = [
            f"{sheet.source}: There is no column “{column}”. Its columns are {found}."
            for column in ("name", *self.required)
            if column not in columns
        ]
        unknown = [column for column in columns if column not in self.columns]
        for column in self.columns:
            # Other columns are the designer's own, but a misspelt one would lose its values in silence.
            for misspelt in get_close_matches(column, unknown, 1, 0.8) if column not in columns else []:
                problems.append(
                    f"{sheet.source}: Is the column “{misspelt}” meant to be “{column}”? Rename it either way."
                )
            if columns.count(column) > 1:
                problems.append(f"{sheet.source}: There are {columns.count(column)} columns called “{column}”.")
        if problems:
            raise CardError(*problems)
