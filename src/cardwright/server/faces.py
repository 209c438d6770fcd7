"""Card faces as the browser gets them: what is printed, and the art."""

from __future__ import annotations

from collections.abc import Mapping

from cardwright.cards.art import art_cells, icon_for
from cardwright.cards.icons import BOX
from cardwright.engine.display.board import faces
from cardwright.engine.game import Game
from cardwright.engine.messages import Json


def faces_with_art(game: Game, pictures: Mapping[str, str]) -> dict[str, Json]:
    printed, cells = faces(game), art_cells(game.cards.sheet)
    return {design.id: with_art(printed[design.id], cells[design.index], pictures) for design in game.cards.designs}


def with_art(face: Json, cell: str, pictures: Mapping[str, str]) -> Json:
    """`pictures` has the id of the stored picture for each cell that has one."""
    if cell in pictures:
        return face | {"art": {"picture": f"/pictures/{pictures[cell]}"}}
    icon = icon_for(cell)
    return face | {"art": {"icon": icon.path, "box": BOX}} if icon else face
