"""Finding the header and the cards in one grid of cells."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardwright.cards import headers
from cardwright.cards.grids import HEADER_WITHIN, Grid
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError

_INVISIBLE = str.maketrans({"\xa0": " ", "\u202f": " ", "\u2009": " ", "\u200b": None, "\ufeff": None, "\xad": None})
_TOTAL = re.compile(
    r"((grand |sub-? ?)?totals?|sum|summe|gesamt|totaux|totale|somme|suma)( (of )?(cards|copies))?\W*[0-9]*",
    re.IGNORECASE,
)
_NUMERIC = re.compile(r"[-+−]?[0-9][0-9.,]* ?%?")
_COMMENT = re.compile(r"#( |#|$)|//")
_RULING = re.compile(r":?-{3,}:?|```\w*")  # of a table that was pasted as Markdown
COMMENT = "a comment"


@dataclass(frozen=True)
class Overrides:
    """What a designer says in place of the reader's guesses."""

    encoding: str | None = None
    separator: str | None = None
    header: int | None = None  # its row; 0 means that there is none
    tabs: Collection[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)  # meaning -> a header or a letter; blank means none
    keep: Collection[int] = ()
    skip: Collection[int] = ()


class Skipped(NamedTuple):
    tab: str
    row: int
    why: str
    text: str


@dataclass
class Tab:
    name: str
    header_row: int
    header: list[str]
    meanings: dict[int, str]
    rows: list[tuple[int, list[str]]]  # each with its number
    skipped: list[Skipped]
    notes: list[str]
    faults: list[tuple[int, str]]  # each with its row


def tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell.translate(_INVISIBLE))
    return (cell.replace("\r\n", "\n").replace("\r", "\n") if "\r" in cell else cell).strip()


def check_meanings(overrides: Overrides, wanted: Collection[str]) -> None:
    if unknown := [meaning for meaning in overrides.columns if meaning not in wanted]:
        raise CardError(f"A column cannot mean {unknown[0]!r}. It can mean {listed(list(wanted), 'or')}.")


def filled_rows(grid: Grid) -> list[tuple[int, list[str]]]:
    """Each with its number, and all of one width."""
    rows = [(number, [tidy(cell) for cell in cells]) for number, cells in enumerate(grid.rows, 1) if any(cells)]
    rows = [(number, cells) for number, cells in rows if any(cell and not _RULING.fullmatch(cell) for cell in cells)]
    width = max((len(cells) for _, cells in rows), default=0)
    return [(number, cells + [""] * (width - len(cells))) for number, cells in rows]


def read_tab(
    grid: Grid, wanted: Collection[str], overrides: Overrides, needs_more_than_a_name: bool, own: Collection[str] = ()
) -> Tab:
    """`own` are headers that help to find the header's row, and stay the designer's own."""
    rows = filled_rows(grid)
    width = len(rows[0][1]) if rows else 0
    header_row = _header_row(rows, [*wanted, *own], overrides) if overrides.header is None else overrides.header
    header = next((cells for number, cells in rows if number == header_row), [""] * width)
    body = [(number, cells) for number, cells in rows if number > header_row]
    given = {meaning: _column_named(name, header) for meaning, name in overrides.columns.items()}
    free = ["" if headers.folded(cell) in own else cell for cell in header]
    meanings, notes, doubts = headers.meanings(free, [cells for _, cells in body], wanted, given)
    tab = Tab(grid.tab, header_row, header, meanings, [], [], notes, [(header_row, doubt) for doubt in doubts])
    for number, cells in rows[: len(rows) - len(body)]:
        if number != header_row:
            why = COMMENT if _COMMENT.match(_first(cells)) else "above the header"
            tab.skipped.append(Skipped(grid.tab, number, why, " ".join(filter(None, cells))))
    has_jokers = "suit" in own and "suit" in map(headers.folded, header)  # which have a name and nothing else
    lone_is_title = needs_more_than_a_name or (not has_jokers and _always_has_more(body, meanings))
    for number, cells in body:
        why = (
            "asked for"
            if number in overrides.skip
            else ""
            if number in overrides.keep
            else _no_card(cells, tab, lone_is_title)
        )
        if why:
            tab.skipped.append(Skipped(grid.tab, number, why, " ".join(filter(None, cells))))
        else:
            tab.rows.append((number, cells))
    return tab


def _first(cells: list[str]) -> str:
    return next(filter(None, cells))


def _header_row(rows: list[tuple[int, list[str]]], wanted: Collection[str], overrides: Overrides) -> int:
    """The row with the most headers that mean something, or 0."""
    named = {headers.folded(name) for name in overrides.columns.values() if len(name) > 2}
    best, best_score = 0, (0, 0)
    for number, cells in rows[:HEADER_WITHIN]:
        known = len(headers.candidates(cells, wanted)) + len(named & set(map(headers.folded, cells)))
        # With one such header, it must be the first row of its width: a card may well be called "Title".
        plausible = known > 1 or (
            known == 1
            and all(sum(map(bool, row)) < sum(map(bool, cells)) for at, row in rows[:HEADER_WITHIN] if at < number)
        )
        if plausible and (score := (known, sum(map(bool, cells)) > 1)) > best_score:
            best, best_score = number, score
    return best


def _column_named(name: str, header: list[str]) -> int | None:
    by_header = [column for column, cell in enumerate(header) if name and headers.folded(cell) == headers.folded(name)]
    by_letter = [column for column in range(len(header)) if headers.letters(column) == name.upper()]
    return next(iter(by_header + by_letter), None)


def _always_has_more(body: list[tuple[int, list[str]]], meanings: dict[int, str]) -> bool:
    """Do cards here have cells that a bare name lacks? One column of text is not enough, since some cards have none."""
    full = [cells for _, cells in body if sum(map(bool, cells)) > 1]
    usual = [at for at, column in enumerate(zip(*full, strict=True)) if sum(map(bool, column)) >= 0.9 * len(full)]
    return len(usual) > 2 or any(meanings.get(at) in ("copies", "type", "id") for at in usual)


def _no_card(cells: list[str], tab: Tab, lone_is_title: bool) -> str:
    filled = [cell for cell in cells if cell]
    if len(filled) == 1 and _COMMENT.match(filled[0]):
        return COMMENT
    words = [cell for cell in filled if not _NUMERIC.fullmatch(cell)]
    if len(words) == 1 and _TOTAL.fullmatch(words[0]):
        return "totals"
    if (
        not words
        and not any(cells[at] for at, meaning in tab.meanings.items() if meaning == "name")
        and "name" in tab.meanings.values()
    ):
        return "numbers with no name"
    if len(filled) == 1 and lone_is_title:
        return "a section title"
    return "the header again" if list(map(str.casefold, cells)) == list(map(str.casefold, tab.header)) else ""
