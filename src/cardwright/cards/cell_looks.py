"""What a spreadsheet has done to a tab's cells: their formats, their dates, and formulas that failed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from cardwright.cards.cells import formula_fault
from cardwright.cards.headers import letters
from cardwright.cards.rows import whole_number_in
from cardwright.cards.tabs import Tab, tidy

_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
PROSE = ("name", "text", "flavour")


def show_formats(tab: Tab, is_counted: Callable[[str], bool]) -> None:
    """A cell becomes what its format shows, unless the game counts with the column of that meaning."""
    rows, notes = dict(tab.rows), dict[int, str]()
    for (number, column), shown in tab.looks.shown.items():
        if number not in rows or shown == (value := rows[number][column]):
            continue
        place = f"{letters(column)}{number}"
        if shown is None:
            notes.setdefault(column, f"{place} has a format that is not followed, and was read as {value}.")
        elif not is_counted(tab.meanings.get(column, "")):
            rows[number][column] = tidy(shown)
        elif whole_number_in(shown) is None or whole_number_in(shown) != whole_number_in(value):
            notes.setdefault(column, f"{place} shows {shown}, and was read as its value, {value}.")
    tab.notes += notes.values()


def first_date(tab: Tab) -> str:
    """Spreadsheets turn what looks like a date, such as 1-2, into one."""
    places = (
        f"{letters(column)}{number}"
        for number, cells in (tab.rows if tab.name else [])
        for column, cell in enumerate(cells)
        if len(cell) == 10 and _DATE.fullmatch(cell)
    )
    return next(places, "")


def failed_formulas(tab: Tab) -> Iterator[tuple[int, int, str, str]]:
    """The row and column of each, what is wrong, and a suggestion."""
    for number, cells in tab.rows:
        for column, cell in enumerate(cells):
            if fault := formula_fault(cell, f"{letters(column)}{number}"):
                yield number, column, *fault
