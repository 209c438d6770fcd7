"""Finding the header and the cards in one grid of cells."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from cardwright.cards import headers
from cardwright.cards.grids import HEADER_WITHIN, Grid, Looks
from cardwright.cards.overrides import Overrides, Question, TabChoices
from cardwright.cards.row_roles import COMMENT, NUMERIC, RowRoles, is_comment
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError

_INVISIBLE = str.maketrans({"\xa0": " ", "\u202f": " ", "\u2009": " ", "\u200b": None, "\ufeff": None, "\xad": None})
_RULING = re.compile(r":?-{3,}:?|```\w*")  # of a table that was pasted as Markdown
_TIMES = re.compile(r"[xX×] ?([0-9]+)|([0-9]+) ?[xX×]")
_LONGEST_KEY = 100
ASKED_FOR = "asked for"

Rows = list[tuple[int, list[str]]]  # each with its number


class Skipped(NamedTuple):
    tab: str
    row: int
    why: str
    text: str


@dataclass(eq=False)
class Tab:
    name: str
    header_row: int
    header: list[str]
    looks: Looks
    written: Rows  # all that is in it
    choices: TabChoices
    wanted: Collection[str]  # what its columns can mean
    meanings: dict[int, str] = field(default_factory=dict)
    own: set[int] = field(default_factory=set)  # the columns that the designer has said are their own
    made: set[int] = field(default_factory=set)  # the columns that the reader has added
    settled: set[str] = field(default_factory=set)  # the meanings that the designer has placed, or ruled out
    rows: Rows = field(default_factory=list)
    keys: dict[int, str] = field(default_factory=dict)  # of the rows below the header
    kept: set[int] = field(default_factory=set)  # rows that the designer has said are cards
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)

    def column_of(self, meaning: str) -> int | None:
        return next((column for column, each in self.meanings.items() if each == meaning), None)

    def cells_in(self, column: int) -> list[str]:
        return [cells[column] for _, cells in self.rows if cells[column]]

    def free_columns(self) -> list[int]:
        """Those with values, of which nothing has been made or said."""
        taken = {*self.meanings, *self.own}
        return [column for column in range(len(self.header)) if column not in taken and self.cells_in(column)]

    def called(self, column: int) -> str:
        return f"“{self.header[column][:40]}”" if self.header[column] else f"column {headers.letters(column)}"

    def leave_out(self, whys: dict[int, str]) -> None:
        gone = {number: cells for number, cells in self.rows if whys.get(number) and number not in self.kept}
        self.skipped += [Skipped(self.name, number, whys[number], joined(cells)) for number, cells in gone.items()]
        self.skipped.sort()
        self.rows = [row for row in self.rows if row[0] not in gone]


def tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell.translate(_INVISIBLE))
    return (cell.replace("\r\n", "\n").replace("\r", "\n") if "\r" in cell else cell).strip()


def joined(cells: Iterable[str]) -> str:
    return " ".join(filter(None, cells))


def header_key(cells: list[str]) -> str:
    return joined([cell for cell in cells if cell][:2])[:_LONGEST_KEY]


def column_keys(header: list[str]) -> list[str]:
    return _told_apart(cell or f"column {headers.letters(column)}" for column, cell in enumerate(header))


def _told_apart(words: Iterable[str]) -> list[str]:
    keys, seen = [], Counter[str]()
    for key in (each[:_LONGEST_KEY] for each in words):
        seen[key] += 1
        keys.append(key if seen[key] == 1 else f"{key} #{seen[key]}")
    return keys


def check_meanings(overrides: Overrides, wanted: Collection[str]) -> None:
    if unknown := [meaning for meaning in overrides.columns if meaning not in wanted]:
        raise CardError(f"A column cannot mean {unknown[0]!r}. It can mean {listed(list(wanted), 'or')}.")


def filled_rows(grid: Grid) -> Rows:
    """All of one width."""
    rows = [(number, [tidy(cell) for cell in cells]) for number, cells in enumerate(grid.rows, 1) if any(cells)]
    rows = [(number, cells) for number, cells in rows if any(cell and not _RULING.fullmatch(cell) for cell in cells)]
    width = max((len(cells) for _, cells in rows), default=0)
    return [(number, cells + [""] * (width - len(cells))) for number, cells in rows]


def read_tab(
    grid: Grid, wanted: Collection[str], overrides: Overrides, needs_more_than_a_name: bool, own: Collection[str] = ()
) -> Tab:
    """`own` are headers that help to find the header's row, and stay the designer's own."""
    rows, choices = filled_rows(grid), overrides.of(grid.tab)
    header_row = _header_row(rows, [*wanted, *own], overrides, choices)
    header = next((cells for number, cells in rows if number == header_row), [""] * len(rows[0][1]) if rows else [])
    tab = Tab(grid.tab, header_row, header, grid.looks or Looks(), rows, choices, wanted)
    tab.rows = [(number, cells.copy()) for number, cells in rows if number != header_row]
    above = [row for row in tab.rows if row[0] < header_row]
    tab.leave_out({number: COMMENT if is_comment(joined(cells)) else "above the header" for number, cells in above})
    _add_second_header_row(tab, [*wanted, *own])
    _find_meanings(tab, wanted, overrides, own)

    name = tab.column_of("name")
    keys = _told_apart((name is not None and cells[name]) or joined(cells) for _, cells in tab.rows)
    tab.keys = {number: key for (number, _), key in zip(tab.rows, keys, strict=True)}
    chosen = {number: choices.rows[key] for number, key in tab.keys.items() if key in choices.rows}
    chosen |= dict.fromkeys(overrides.keep, True) | dict.fromkeys(overrides.skip, False)
    tab.kept = {number for number, is_card in chosen.items() if is_card}
    tab.leave_out({number: ASKED_FOR for number, is_card in chosen.items() if not is_card})
    has_jokers = "suit" in own and "suit" in map(headers.folded, tab.header)  # which have a name and nothing else
    roles = RowRoles(tab.header, tab.meanings, tab.looks, tab.kept)
    tab.leave_out(roles.not_cards(tab.rows, True if needs_more_than_a_name else False if has_jokers else None))
    if (copies := tab.column_of("copies")) is not None:
        for _, cells in tab.rows:
            cells[copies] = (times[1] or times[2]) if (times := _TIMES.fullmatch(cells[copies])) else cells[copies]
    if tucked := [number for number, _ in tab.rows if number in tab.looks.tucked_away]:
        tab.notes.append(f"Rows that a filter or a closed group hides were read too, from row {tucked[0]}.")
    return tab


def _header_row(rows: Rows, wanted: Collection[str], overrides: Overrides, choices: TabChoices) -> int:
    """The row that was asked for, or else the one with the most headers that mean something, or 0."""
    rows = rows[:HEADER_WITHIN]
    if overrides.header is not None or choices.header == "":
        return overrides.header or 0
    if chosen := next((number for number, cells in rows if header_key(cells) == choices.header), 0):
        return chosen
    named = {headers.folded(name) for name in overrides.columns.values() if len(name) > 2}
    best, best_score = 0, (0, 0)
    for number, cells in rows:
        known = len(headers.candidates(cells, wanted)) + len(named & set(map(headers.folded, cells)))
        # With one such header, it must be the first row of its width: a card may well be called "Title".
        plausible = known > 1 or (
            known == 1 and all(sum(map(bool, row)) < sum(map(bool, cells)) for at, row in rows if at < number)
        )
        if plausible and (score := (known, sum(map(bool, cells)) > 1)) > best_score:
            best, best_score = number, score
    return best or _strange_header_row(rows)


def _strange_header_row(rows: Rows) -> int:
    """In any language, a header is short words, with numbers or sentences below some of them."""
    wide = [row for row in rows if sum(map(bool, row[1])) > 1]
    if len(wide) < 3:
        return 0
    (number, first), below = wide[0], [cells for _, cells in wide[1:]]
    titles = [cell for cell in first if cell]
    if len(set(titles)) < len(titles) or any(len(cell) > 25 or re.search(r"\d|[.。!?]$", cell) for cell in titles):
        return 0
    for title, column in zip(first, zip(*below, strict=True), strict=True):
        cells = [cell for cell in column if cell]
        if title and len(cells) > 1 and all(re.search(r"\d|\w\w.*[.。!?]$", cell) for cell in cells):
            return number
    return 0


def _add_second_header_row(tab: Tab, wanted: Collection[str]) -> None:
    """Such as Attack and Guard below a merged Stats."""
    if not tab.header_row or not tab.rows or tab.rows[0][0] != tab.header_row + 1:
        return
    number, cells = tab.rows[0]
    lower = {column: cell for column, cell in enumerate(cells) if cell and cell != tab.header[column]}
    names = headers.candidates(tab.header, ["name"]).get("name", [])[:1]
    spread = any(not tab.header[column] and column - 1 in lower for column in lower)
    wordy = not any(NUMERIC.fullmatch(cell) or len(cell) > 30 for cell in lower.values())
    if spread and wordy and names and names[0] not in lower:
        tab.header = [lower.get(column, cell) for column, cell in enumerate(tab.header)]
        tab.leave_out({number: "the header's second row"})


def _find_meanings(tab: Tab, wanted: Collection[str], overrides: Overrides, own: Collection[str]) -> None:
    keys = column_keys(tab.header)
    chosen = {column: tab.choices.columns[key] for column, key in enumerate(keys) if key in tab.choices.columns}
    given = {meaning: _column_named(name, tab.header) for meaning, name in overrides.columns.items()}
    given |= {meaning: column for column, meaning in chosen.items() if meaning in wanted}
    tab.own, tab.settled = {column for column, meaning in chosen.items() if not meaning}, set(given)
    free = ["" if column in tab.own or headers.folded(cell) in own else cell for column, cell in enumerate(tab.header)]
    tab.meanings, notes, tab.questions = headers.meanings(free, [cells for _, cells in tab.rows], wanted, given)
    tab.notes += notes


def _column_named(name: str, header: list[str]) -> int | None:
    by_header = [column for column, cell in enumerate(header) if name and headers.folded(cell) == headers.folded(name)]
    by_letter = [column for column in range(len(header)) if headers.letters(column) == name.upper()]
    return next(iter(by_header + by_letter), None)
