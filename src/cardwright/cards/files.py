"""From a spreadsheet as people really save it to one table of cards, with an account of what was made of it."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from cardwright.cards.decoding import decode
from cardwright.cards.grids import Grid, text_grid
from cardwright.cards.headers import PLAIN_COLUMNS, folded, letters
from cardwright.cards.limits import MAX_BYTES
from cardwright.cards.problems import Problem, located
from cardwright.cards.tabs import COMMENT, Overrides, Skipped, Tab, check_meanings, read_tab
from cardwright.cards.workbooks import MARKS, workbook_grids
from cardwright.engine.designs import Sheet
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError
from cardwright.engine.rules import CardReader

VERSION = 1
PHRASES_TAB = "Phrases"
_VERSION_LINE = re.compile(r"#\s*cardwright cards\W+format (\d{1,9})", re.IGNORECASE)
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_MOST_LISTED = 6


@dataclass
class Reading:
    sheet: Sheet
    rows: int = 0  # of cards, before repeated ones are counted as copies
    tabs: list[Tab] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # guesses, and tabs left out
    problems: list[Problem] = field(default_factory=list)

    def warnings(self) -> list[str]:
        """All that a designer might not expect."""
        rows = [
            f"{each.tab + ' ' if each.tab else ''}row {each.row} (“{each.text[:30]}”, {each.why})"
            for each in self.skipped
            if each.why != COMMENT
        ]
        more = [f"{len(rows) - _MOST_LISTED} more"] * (len(rows) > _MOST_LISTED)
        skips = [f"These were not taken as cards: {listed(rows[:_MOST_LISTED] + more)}."] if rows else []
        return [f"{self.sheet.source}: {note}" for note in self.notes + skips]

    def sound_sheet(self) -> Sheet:
        if self.problems:
            raise CardError(*map(str, self.problems))
        return self.sheet


def file_bytes(path: Path) -> bytes:
    """No more than shows that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CardError(f"Cannot read {path}: {error.strerror}.") from None


def read_file(path: Path, schema: CardReader | None = None, overrides: Overrides | None = None) -> Reading:
    return read_bytes(file_bytes(path), path.name, schema, overrides)


def parse_sheet(text: str, source: str, schema: CardReader | None = None) -> Sheet:
    return read_bytes(text.encode(), source, schema).sound_sheet()


def read_bytes(
    data: bytes, source: str, schema: CardReader | None = None, overrides: Overrides | None = None
) -> Reading:
    """With no schema, it takes any prose, and any column that could hold the names."""
    overrides = overrides or Overrides()
    reading = Reading(Sheet((), (), source))
    return read_grids(grids_in(data, reading, overrides), reading, schema, overrides)


def read_grids(grids: list[Grid], reading: Reading, schema: CardReader | None, overrides: Overrides) -> Reading:
    wanted = schema.columns if schema else list(PLAIN_COLUMNS)
    check_meanings(overrides, wanted)
    grids = chosen_grids(grids, reading, overrides)
    tabs = [read_tab(grid, wanted, overrides, bool(schema and schema.required)) for grid in grids]
    take_cards(tabs, reading, schema, overrides, "type" in wanted)
    if schema and "copies" not in reading.sheet.columns:
        reading.notes += possible_copies(reading.sheet, wanted)
        reading.sheet = _counted(reading.sheet)
    return reading


def take_cards(
    tabs: list[Tab], reading: Reading, schema: CardReader | None, overrides: Overrides, tabs_are_types: bool = False
) -> None:
    """Make the reading's sheet of those tabs that hold cards."""
    source = reading.sheet.source
    for text in (each.text for tab in tabs for each in tab.skipped):
        if (stated := _VERSION_LINE.match(text)) and int(stated[1]) > VERSION:
            raise CardError(f"{source} is in card format {stated[1]}, and this Cardwright reads format {VERSION}.")
    reading.tabs = _with_cards(tabs, reading, schema, overrides)
    for tab in reading.tabs:
        reading.skipped += tab.skipped
        reading.notes += [f"In tab {tab.name}: {note}" if len(tabs) > 1 else note for note in tab.notes]
        reading.notes += _dates(tab)
        faults = tab.faults + _spills(tab, reading)
        reading.problems += [
            Problem(located(source, tab.name, row), what, tab=tab.name, row=row) for row, what in faults
        ]
    _merge(reading, tabs_are_types and len(reading.tabs) > 1)


def grids_in(data: bytes, reading: Reading, overrides: Overrides) -> list[Grid]:
    source = reading.sheet.source
    if len(data) > MAX_BYTES:
        raise CardError(f"{source} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    if data.startswith(MARKS):
        return workbook_grids(data, source)
    text, note = decode(data, source, overrides.encoding)
    if text.lstrip()[:15].lower().startswith(("<!doctype", "<html", "<?xml", "%pdf")):
        raise CardError(f"{source} is a page or a document, not a sheet. Download or save it as CSV, xlsx or ods.")
    reading.notes += [note] * bool(note)
    return [text_grid(text, source, overrides.separator)]


def chosen_grids(grids: list[Grid], reading: Reading, overrides: Overrides) -> list[Grid]:
    names = [grid.tab for grid in grids]
    if missing := [name for name in overrides.tabs if folded(name) not in map(folded, names)]:
        has = listed([f"“{name}”" for name in names if name]) or "none"
        raise CardError(f"{reading.sheet.source} has no tab “{missing[0]}”. It has {has}.")
    if overrides.tabs:
        return [grid for grid in grids if folded(grid.tab) in map(folded, overrides.tabs)]
    reading.notes += [f"The hidden tab {grid.tab} was left out." for grid in grids if grid.hidden]
    return [grid for grid in grids if not grid.hidden and (grid.tab != PHRASES_TAB or len(grids) == 1)]


def _with_cards(tabs: list[Tab], reading: Reading, schema: CardReader | None, overrides: Overrides) -> list[Tab]:
    source = reading.sheet.source
    filled, tabs = [tab for tab in tabs if tab.rows or tab.skipped], [tab for tab in tabs if tab.rows]
    if not tabs:
        raise CardError(f"{source} is empty, or has no row that could be a card.")
    for meaning, name in overrides.columns.items():
        if name and not any(meaning in tab.meanings.values() for tab in tabs):
            raise CardError(f"{source} has no column “{name}” to take as {meaning}.")
    named = [tab for tab in tabs if "name" in tab.meanings.values()]
    chosen = named if overrides.tabs else [tab for tab in named if len(tab.meanings) > 1] or named
    if not chosen:
        chosen = [max(tabs, key=lambda tab: (len(tab.meanings), len(tab.rows)))]
        _guess_names(chosen[0], source, guess=schema is None)
    if others := [tab.name for tab in filled if not any(tab is each for each in chosen)]:
        reading.notes.append(f"These tabs have no header of cards, and were left out: {listed(others)}.")
    return chosen


def _guess_names(tab: Tab, source: str, guess: bool) -> None:
    wordy = [
        column
        for column in range(len(tab.header))
        if column not in tab.meanings
        and sum(any(map(str.isalpha, cells[column])) for _, cells in tab.rows) * 2 > len(tab.rows)
    ]
    if not guess or not wordy:
        first = tab.header if tab.header_row else tab.rows[0][1]
        raise CardError(
            f"{located(source, tab.name, tab.header_row or tab.rows[0][0])}: There is no column “name” among "
            f"{listed([f'“{cell[:30]}”' for cell in first if cell][:12])}. Add one, or use --column name=A."
        )
    tab.meanings[wordy[0]] = "name"
    lacks = "no column of names" if tab.header_row else "no known header"
    tab.notes.append(f"It has {lacks}, so column {letters(wordy[0])} was taken as the names.")


def _dates(tab: Tab) -> list[str]:
    """Spreadsheets turn what looks like a date, such as 1-2, into one."""
    places = (
        f"{letters(column)}{number}"
        for number, cells in (tab.rows if tab.name else [])
        for column, cell in enumerate(cells)
        if len(cell) == 10 and _DATE.fullmatch(cell)
    )
    return [
        f"In tab {tab.name}, {place} holds a date. If it was typed as something else, format it as text."
        for place in islice(places, 1)
    ]


def _spills(tab: Tab, reading: Reading) -> list[tuple[int, str]]:
    """In a text file, a cell beyond the header is usually the rest of the one before it."""
    named = max((column for column, cell in enumerate(tab.header) if cell), default=len(tab.header))
    rows = [number for number, cells in tab.rows if any(cells[named + 1 :])]
    if rows and tab.name:
        reading.notes.append(
            f"In tab {tab.name}, cells to the right of the header have no meaning, from row {rows[0]}."
        )
        return []
    return [
        (row, "It has more cells than the header. Put quotes round a cell that holds the separator.") for row in rows
    ]


def _merge(reading: Reading, tab_gives_type: bool) -> None:
    headers: dict[str, str] = {}
    rows: list[dict[str, str]] = []
    for tab in reading.tabs:
        keys = _keys(tab, headers)
        implied = {"type": tab.name.removesuffix("s")} if tab_gives_type and "type" not in tab.meanings.values() else {}
        if implied:
            headers.setdefault("type", "type")
            reading.notes.append(f"Tab {tab.name} has no column of types, so its cards' type is {implied['type']}.")
        rows += [{key: cells[column] for column, key in keys.items()} | implied for _, cells in tab.rows]
    reading.rows = len(rows)
    reading.sheet = Sheet(
        tuple(headers),
        tuple(tuple([row.get(key, "") for key in headers]) for row in rows),
        reading.sheet.source,
        tuple(number for tab in reading.tabs for number, _ in tab.rows),
        tuple(tab.name for tab in reading.tabs for _ in tab.rows),
        tuple(headers.values()),
    )


def _keys(tab: Tab, headers: dict[str, str]) -> dict[int, str]:
    """A column goes by its meaning. One of the designer's own keeps its header."""
    keys: dict[int, str] = {}
    for column, header in enumerate(tab.header):
        if column in tab.meanings or header or any(cells[column] for _, cells in tab.rows):
            key = tab.meanings.get(column) or header or f"column {letters(column)}"
            if column not in tab.meanings and (
                key in keys.values() or folded(key) in map(folded, [*tab.meanings.values(), *PLAIN_COLUMNS[:3]])
            ):
                key = f"{key} (column {letters(column)})"
            keys[column] = key
            headers.setdefault(key, header or letters(column))
    return keys


def possible_copies(sheet: Sheet, wanted: list[str]) -> list[str]:
    return [
        f"It has no column of copies, so each row is one card. If “{column}” holds them, call it copies."
        for column, cells in zip(sheet.columns, zip(*sheet.rows, strict=True), strict=True)
        if column not in wanted and any(cells) and all(cell.isdecimal() for cell in cells if cell)
    ][:1]


def _counted(sheet: Sheet) -> Sheet:
    """With no column of copies, repeated rows are the copies."""
    counts = Counter(sheet.rows)
    if len(counts) == len(sheet.rows):
        return sheet
    firsts = sorted({row: place for place, row in reversed(list(enumerate(sheet.rows)))}.values())
    return Sheet(
        (*sheet.columns, "copies"),
        tuple((*row, str(copies)) for row, copies in counts.items()),
        sheet.source,
        tuple(sheet.lines[place] for place in firsts),
        tuple(sheet.tabs[place] for place in firsts),
        (*sheet.headers, "copies"),
    )
