"""Leaving to the players each card whose wording its game refuses."""

from __future__ import annotations

from collections.abc import Container
from typing import Any

from cardwright.cards.rows import BY_HAND_WORDS, PLAYS_AS
from cardwright.cards.schema import Schema
from cardwright.engine.designs import Sheet, column_key


def with_plays_as(sheet: Sheet) -> Sheet:
    """The sheet with that column, which goes after the text if it has to be added."""
    keys = [column_key(column) for column in sheet.columns]
    if PLAYS_AS in keys:
        return sheet
    at = keys.index("text") + 1 if "text" in keys else len(keys)

    def widened(cells: tuple[str, ...], cell: str) -> tuple[str, ...]:
        return (*cells[:at], cell, *cells[at:])

    return sheet._replace(
        columns=widened(sheet.columns, PLAYS_AS),
        rows=tuple(widened(row, "") for row in sheet.rows),
        headers=sheet.headers and widened(sheet.headers, "plays as"),
    )


def leave_to_players(schema: Schema[Any], sheet: Sheet) -> tuple[Sheet, list[str]]:
    """The sheet with `by hand` for each refused text, and the names of those cards."""
    names: dict[int, str] = {}
    while True:  # the faults of a whole set show only once its rows are sound
        examined = schema.examine(sheet, suggest=False)
        places = {each.place for each in examined.problems if each.wording and each.place is not None} - set(names)
        if not places:
            return sheet, [names[place] for place in sorted(names)]
        names |= {place: examined.rows[place].heading.name for place in places}
        sheet = by_hand_at(sheet, places)


def by_hand_at(sheet: Sheet, places: Container[int]) -> Sheet:
    sheet = with_plays_as(sheet)
    at = [column_key(column) for column in sheet.columns].index(PLAYS_AS)
    rows = [(*row[:at], BY_HAND_WORDS, *row[at + 1 :]) if n in places else row for n, row in enumerate(sheet.rows)]
    return sheet._replace(rows=tuple(rows))
