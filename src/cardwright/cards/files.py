"""From a spreadsheet as people really save it to one table of cards, with an account of what was made of it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path

from cardwright.cards import guessing
from cardwright.cards.blocks import BLOCK, tables_in, upright
from cardwright.cards.cell_looks import PROSE, failed_formulas, first_date, show_formats
from cardwright.cards.decoding import decode
from cardwright.cards.grids import Grid, text_grid
from cardwright.cards.headers import PLAIN_COLUMNS, folded, letters
from cardwright.cards.limits import MAX_BYTES
from cardwright.cards.overrides import Overrides
from cardwright.cards.problems import Problem, located
from cardwright.cards.reading import Reading
from cardwright.cards.switching import SWITCHED_OFF, in_play, is_off
from cardwright.cards.tab_reading import check_meanings, read_tab
from cardwright.cards.tab_roles import CHOSEN, NO_HEADER, Role, roles_of
from cardwright.cards.tabs import Tab
from cardwright.cards.workbooks import MARKS, workbook_grids
from cardwright.engine.designs import Sheet
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError
from cardwright.engine.rules import CardReader

VERSION = 1
PHRASES_TAB = "Phrases"
_VERSION_LINE = re.compile(r"#\s*cardwright cards\W+format (\d{1,9})", re.IGNORECASE)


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
    return read_bytes(text.encode(), source, schema, Overrides(encoding="utf-8")).sound_sheet()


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
    choose_tabs(tabs, reading, overrides, for_a_game=schema is not None)
    for tab in reading.tabs:
        guessing.ask_about_columns(tab, wanted, for_a_game=schema is not None)
        show_formats(tab, lambda meaning: meaning not in ("", *PROSE) if schema else meaning == "copies")
    take_cards(reading, overrides, for_a_game=schema is not None, tabs_are_types="type" in wanted)
    if schema is None:
        _find_failed_formulas(reading)
    elif "copies" not in reading.sheet.columns:
        reading.sheet = _counted(reading.sheet)
    return reading


def grids_in(data: bytes, reading: Reading, overrides: Overrides) -> list[Grid]:
    source = reading.sheet.source
    if len(data) > MAX_BYTES:
        raise CardError(f"{source} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    if data.startswith(MARKS):
        grids, notes = workbook_grids(data, source)
        reading.notes += notes
        reading.tab_names = [grid.tab for grid in grids]
        return grids
    if data.removeprefix(b"\xef\xbb\xbf").lstrip()[:15].lower().startswith((b"<!doctype", b"<html", b"<?xml", b"%pdf")):
        raise CardError(f"{source} is a page or a document, not a sheet. Download or save it as CSV, xlsx or ods.")
    text, note = decode(data, source, overrides.encoding)
    reading.notes += [note] * bool(note)
    return [text_grid(text, source, overrides.separator)]


def chosen_grids(grids: list[Grid], reading: Reading, overrides: Overrides) -> list[Grid]:
    names = [grid.tab for grid in grids]
    if missing := [name for name in overrides.tabs if folded(name) not in map(folded, names)]:
        has = listed([f"“{name}”" for name in names if name]) or "none"
        raise CardError(f"{reading.sheet.source} has no tab “{missing[0]}”. It has {has}.")
    turned = [upright(grid) for grid in grids]
    reading.notes += [
        f"The headers {f'of tab {each.tab} ' * bool(each.tab)}run downwards, so each column was read as a row."
        for each in turned
        if each
    ]
    grids = [block for grid, other in zip(grids, turned, strict=True) for block in tables_in(other or grid)]
    for grid in (grid for grid in grids if any(map(any, grid.rows))):
        wanted = _is_wanted(grid.tab, overrides)
        if wanted is False:
            reading.roles[grid.tab] = Role(False, "you left it out")
        elif wanted is None and grid.hidden:
            reading.roles[grid.tab] = Role(False, "it is hidden")
            reading.notes.append(f"The hidden tab {grid.tab} was left out.")
        elif wanted is None and grid.tab == PHRASES_TAB and len(grids) > 1:
            reading.roles[grid.tab] = Role(False, "it is Cardwright's own list of phrases")
    return [grid for grid in grids if grid.tab not in reading.roles]


def _is_wanted(tab: str, overrides: Overrides) -> bool | None:
    names = {folded(tab), folded(tab.partition(BLOCK)[0])}
    return not names.isdisjoint(map(folded, overrides.tabs)) if overrides.tabs else overrides.of(tab).cards


def choose_tabs(tabs: list[Tab], reading: Reading, overrides: Overrides, for_a_game: bool) -> None:
    """Settle which of them hold cards, and which column of each has the names."""
    source = reading.sheet.source
    for text in (each.text for tab in tabs for each in tab.skipped):
        if (stated := _VERSION_LINE.match(text)) and int(stated[1]) > VERSION:
            raise CardError(f"{source} is in card format {stated[1]}, and this Cardwright reads format {VERSION}.")
    reading.looked_at = [tab for tab in tabs if tab.written]
    tabs = [tab for tab in tabs if tab.rows]
    if not tabs and not (overrides.asking and (reading.looked_at or reading.roles)):
        raise CardError(f"{source} is empty, or has no row that could be a card.")
    for meaning, name in overrides.columns.items():
        if name and all(tab.column_of(meaning) is None for tab in tabs):
            raise CardError(f"{source} has no column “{name}” to take as {meaning}.")
    chosen = {tab.name for tab in tabs if _is_wanted(tab.name, overrides)}
    _find_names(tabs, chosen, source, guess=overrides.asking or not for_a_game, insist=not overrides.asking)
    roles = roles_of(tabs, for_a_game, chosen)
    reading.tabs = [tab for tab in tabs if roles[tab].cards]
    reading.roles |= {tab.name: roles.get(tab, Role(False, NO_HEADER)) for tab in reading.looked_at}
    if len(reading.looked_at) > 1 and reading.tabs:
        why = "as you chose" if all(roles[tab].why == CHOSEN for tab in reading.tabs) else "which have names for them"
        counts = [f"{tab.name} ({len(tab.rows):,})" for tab in reading.tabs]
        reading.accounts.append(f"Rows of cards were read from these tabs, {why}: {listed(counts)}.")
    if bare := [name for name, role in reading.roles.items() if role.why == NO_HEADER and name]:
        reading.accounts.append(f"These tabs have no header of cards, and were left out: {listed(bare)}.")


def _find_names(tabs: list[Tab], chosen: Collection[str], source: str, guess: bool, insist: bool) -> None:
    unnamed = [tab for tab in tabs if tab.column_of("name") is None]
    likeliest = max(tabs, key=lambda tab: (len(tab.meanings), len(tab.rows)), default=None)
    for tab in unnamed if guess else ():
        likely = len(tab.meanings) > 1 or tab.column_of("copies") is not None or "cards" in folded(tab.name).split()
        if likely or tab.name in chosen or (tab is likeliest and unnamed == tabs):
            guessing.guess_names(tab)
    for tab in (tab for tab in tabs if guess and tab.column_of("name") is not None):
        guessing.guess_the_rest(tab)
    if insist and likeliest and all(tab.column_of("name") is None for tab in tabs):
        first = likeliest.header if likeliest.header_row else likeliest.rows[0][1]
        raise CardError(
            f"{located(source, likeliest.name, likeliest.header_row or likeliest.rows[0][0])}: There is no column "
            f"“name” among {listed([f'“{cell[:30]}”' for cell in first if cell][:12])}. Add one, or use"
            f" --column name=A."
        )


def take_cards(reading: Reading, overrides: Overrides, for_a_game: bool, tabs_are_types: bool = False) -> None:
    """Make the reading's sheet of the tabs that hold cards."""
    for tab in reading.tabs:
        _leave_out_placeholders(tab, for_a_game)
        if not overrides.asking and (off := [at for at, cell in enumerate(tab.header) if folded(cell) == SWITCHED_OFF]):
            tab.leave_out({number: SWITCHED_OFF for number, cells in tab.rows if is_off(cells[off[0]])})
        reading.skipped += tab.skipped
        if place := first_date(tab):
            tab.notes.append(f"{place} holds a date. If it was typed as something else, format it as text.")
        _find_spills(tab, reading)
        reading.notes += [reading.within(tab) + note for note in tab.notes]
    _merge(reading, tabs_are_types and len(reading.tabs) > 1)
    if not overrides.asking:
        reading.sheet = in_play(reading.sheet)


def _leave_out_placeholders(tab: Tab, for_a_game: bool) -> None:
    """A game refuses a card with no name, so there only jottings beside the cards are passed over."""
    name = tab.column_of("name") or 0
    telling = [at for at, meaning in tab.meanings.items() if for_a_game or meaning in ("name", "text", "art")]
    if for_a_game or 2 * len(tab.cells_in(name)) > len(tab.rows):
        tab.leave_out({number: "no name or text" for number, cells in tab.rows if not any(cells[at] for at in telling)})
    if not for_a_game and (nameless := [str(number) for number, cells in tab.rows if not cells[name]]):
        tab.notes.append(
            f"These rows have no name, and were taken as cards:"
            f" {listed(nameless[:6])}{' and more' * (len(nameless) > 6)}."
        )


def _find_spills(tab: Tab, reading: Reading) -> None:
    """In a text file, a cell beyond the header is usually the rest of the one before it."""
    titled = [column for column, cell in enumerate(tab.header) if cell]
    last = max([*titled, *tab.meanings, *tab.own]) if titled else len(tab.header)
    rows = [number for number, cells in tab.rows if any(cells[last + 1 :])]
    if rows and tab.name:
        tab.notes.append(f"Cells to the right of the header have no meaning, from row {rows[0]}.")
    elif rows:
        what = "It has more cells than the header. Put quotes round a cell that holds the separator."
        reading.problems += [Problem(located(reading.sheet.source, "", row), what, row=row) for row in rows]


def _find_failed_formulas(reading: Reading) -> None:
    """A game finds those in its own columns as it reads each card."""
    for tab in reading.tabs:
        for row, column, what, suggestion in failed_formulas(tab):
            where = located(reading.sheet.source, tab.name, row, tab.header[column] or letters(column))
            # A picture that is placed in a cell is stored as an error.
            if (meaning := tab.meanings.get(column, "art")) != "art":
                reading.problems.append(Problem(where, what, suggestion, tab.name, row, meaning))


def _merge(reading: Reading, tab_gives_type: bool) -> None:
    headers: dict[str, str] = {}
    rows: list[dict[str, str]] = []
    for tab in reading.tabs:
        keys, kind = _keys(tab, headers), guessing.kind_in(tab.name)
        implied = {"type": kind} if tab_gives_type and kind and tab.column_of("type") is None else {}
        if implied:
            headers.setdefault("type", "type")
            reading.notes.append(f"Tab {tab.name} has no column of types, so its cards' type is {kind}.")
        reading.own += [key for column, key in keys.items() if column in tab.own]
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
    """A column goes by its meaning. One of the designer's own keeps its header, unless that would give it one."""
    keys: dict[int, str] = {}
    meant = {*map(folded, [*tab.meanings.values(), *PLAIN_COLUMNS[:3]])}
    for column, header in enumerate(tab.header):
        if column in tab.meanings or header or tab.cells_in(column):
            key = tab.meanings.get(column) or header or f"column {letters(column)}"
            is_disowned = column in tab.own and folded(key) in map(folded, tab.wanted)
            if column not in tab.meanings and (key in keys.values() or folded(key) in meant or is_disowned):
                key = f"{key} (column {letters(column)})"
            keys[column] = key = SWITCHED_OFF if folded(key) == SWITCHED_OFF else key
            headers.setdefault(key, header or letters(column))
    return keys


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
