"""Choosing which tabs of a file are read as cards."""

from __future__ import annotations

import re
from collections.abc import Collection

from cardwright.cards import guessing
from cardwright.cards.blocks import BLOCK, tables_in, upright
from cardwright.cards.grids import Grid
from cardwright.cards.headers import folded
from cardwright.cards.overrides import Overrides
from cardwright.cards.problems import located
from cardwright.cards.reading import Reading
from cardwright.cards.tab_roles import CHOSEN, NO_HEADER, Role, roles_of
from cardwright.cards.tabs import Tab
from cardwright.engine.display.narration import listed
from cardwright.engine.errors import CardError

VERSION = 1
PHRASES_TAB = "Phrases"
_VERSION_LINE = re.compile(r"#\s*cardwright cards\W+format (\d{1,9})", re.IGNORECASE)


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
        where = located(source, likeliest.name, likeliest.header_row or likeliest.rows[0][0])
        found = listed([f"“{cell[:30]}”" for cell in first if cell][:12])
        raise CardError(f"{where}: There is no column “name” among {found}. Add one, or use --column name=A.")
