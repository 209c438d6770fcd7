"""Card faces as the browser gets them: what is printed, and the art."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import orjson

from cardwright.cards.art import art_of_each, icon_for
from cardwright.cards.icons import BOX
from cardwright.engine.designs import CardSet
from cardwright.engine.display.faces import printed
from cardwright.engine.messages import Json
from cardwright.engine.rules import Rules
from cardwright.server.work.background import Pause


def encoded_faces(rules: Rules, cards: CardSet[Any], pictures: Mapping[str, str], pause: Pause) -> bytes:
    encoded = {}
    for design, cell in zip(cards.designs, art_of_each(cards), strict=True):
        pause()
        face = with_art(printed(design, rules.face(design)), cell, pictures)
        encoded[design.id] = orjson.Fragment(orjson.dumps(face))
    return orjson.dumps(encoded)


def with_art(face: Json, cell: str, pictures: Mapping[str, str]) -> Json:
    """`pictures` has the id of the stored picture for each cell that has one."""
    if cell in pictures:
        return face | {"art": {"picture": f"/pictures/{pictures[cell]}"}}
    icon = icon_for(cell)
    return face | {"art": {"icon": icon.path, "box": BOX}} if icon else face
