"""A game's cards as cells: what each says, what it costs, and the same game with some of them changed."""

from __future__ import annotations

import re
from collections.abc import Mapping

from cardwright.cards.rows import BY_HAND_WORDS, PLAYS_AS, whole_number_in
from cardwright.engine.designs import Design, Sheet, column_key
from cardwright.engine.game import Game
from cardwright.library import reload_game

_IDLE_COLUMNS = ("id", "flavour", "art")


def cells_in_play(game: Game) -> list[dict[str, str]]:
    """Each design's filled cells that bear on play."""
    sheet, designs = game.cards.sheet, game.cards.designs
    if sheet.rules is None:
        rows = [dict(zip(map(column_key, sheet.columns), row, strict=False)) for row in sheet.rows]
    else:  # a standard deck's cards have no rows
        rows = [
            {column_key(column): cell for column, cell in design.cells.items()}
            | {"text": design.text, PLAYS_AS: BY_HAND_WORDS if design.by_hand else design.plays_as}
            for design in designs
        ]
    bearing = columns_in_play(game)
    return [
        {column: cell for column, cell in row.items() if cell and column in bearing}
        | {"name": design.name, "copies": str(design.copies)}
        for design, row in zip(designs, rows, strict=True)
    ]


def columns_in_play(game: Game) -> set[str]:
    return {column_key(column) for column in game.rules.cards.columns}.difference(_IDLE_COLUMNS)


def cost_in(cell: str) -> int | None:
    """Such as 3 for "2 Food, 1 Wood"."""
    if (number := whole_number_in(cell)) is not None:
        return number
    parts = re.findall("[0-9]{1,9}", cell)
    return sum(map(int, parts)) if parts else None


def cost_title(game: Game) -> str:
    return game.rules.balance.cost.replace("_", " ") or "cost"


def type_of(game: Game, design: Design) -> str:
    return game.rules.face(design).kind.partition(" · ")[0]


def row_of(game: Game, design: Design) -> int | None:
    """A workbook's rules may add cards, such as a standard deck, that have no rows."""
    sheet = game.cards.sheet
    if len(sheet.rows) == len(game.cards.designs):
        return design.index
    places = [place for place, row in enumerate(sheet.rows) if row[sheet.columns.index("name")] == design.name]
    return places[0] if len(places) == 1 else None


def cell_at(sheet: Sheet, place: int, column: str) -> str:
    cell = dict(zip(map(column_key, sheet.columns), sheet.rows[place], strict=False)).get(column, "")
    return cell or ("1" if column == "copies" else "")


def with_cells(sheet: Sheet, place: int, cells: Mapping[str, str]) -> Sheet:
    """A column that the sheet lacks is added."""
    added = [column for column in cells if column not in map(column_key, sheet.columns)]
    columns, rows = (*sheet.columns, *added), [(*row, *[""] * len(added)) for row in sheet.rows]
    rows[place] = tuple(cells.get(column_key(column), cell) for column, cell in zip(columns, rows[place], strict=True))
    return sheet._replace(columns=columns, rows=tuple(rows), headers=sheet.headers and (*sheet.headers, *added))


def with_sheet(game: Game, sheet: Sheet) -> Game:
    return reload_game(game.name, game.players, game.options, sheet, game.revision)
