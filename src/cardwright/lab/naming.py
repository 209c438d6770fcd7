"""Finding the card that a designer means."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rapidfuzz import process

from cardwright.engine.designs import Design
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.library import starter_cards


def _plain(name: str) -> str:
    """Without case, punctuation or a leading "the". A name of nothing but signs stays as it is."""
    return "".join(re.findall(r"\w", name.casefold().removeprefix("the "))) or name


def called(game: Game, name: str) -> list[Design]:
    """The card with this id, or else all that have this name."""
    designs: list[Design] = game.cards.designs
    wanted = _plain(name)
    exact = [design for design in designs if design.id == name] or [design for design in designs if design.name == name]
    return exact or [design for design in designs if wanted in (_plain(design.id), _plain(design.name))]


def nearest_name(game: Game, name: str) -> str:
    nearest = process.extractOne(name, [design.name for design in game.cards.designs], processor=str.casefold)
    return str(nearest[0]) if nearest else ""


def named_designs(game: Game, names: Sequence[str]) -> list[Design]:
    found: list[Design] = []
    for name in names:
        matching = game.cards.designs if name.casefold() == "all" else called(game, name)
        if not matching:
            own = " For a set of your own, add --cards." * (
                game.rules.sheet is None and game.cards is starter_cards(game.rules)
            )
            raise UserError(f"There is no card {name!r}. The nearest is {nearest_name(game, name)!r}.{own}")
        found += matching
    return found
