# Not compiled: it runs once for each workbook.
"""The free table's places and numbers that rules use without a row for them, so that rules can come one at a time."""

from __future__ import annotations

import re
from collections.abc import Iterator

from cardwright.engine.zones import Sight
from cardwright.workbook.language.declarations import PlaceRow
from cardwright.workbook.language.names import key_of

USUAL_NUMBERS = ("Points: each player", "Coins: each player", "Tokens: each player", "Pot: shared")
_DISCARDS = re.compile(r"discard|graveyard|waste", re.IGNORECASE)


def _says(text: str, *words: str) -> bool:
    return re.search(rf"\b({'|'.join(words)})s?\b", text, re.IGNORECASE) is not None


def implied_places(own: list[PlaceRow], text: str, by_hand: bool) -> Iterator[str]:
    """`text` is all that the rules say happens. By hand, players draw and discard whatever it says."""
    names = [key_of(place.name) for place in own]
    discards = (by_hand or _says(text, "discard")) and not any(_DISCARDS.search(place.name) for place in own)
    wanted = {
        "Deck: shared, face down" + ", refilled from the Discard" * discards: (
            (by_hand or _says(text, "deck", "deal", "draw")) and not any(place.sight is Sight.BLIND for place in own)
        ),
        "Discard: shared, face up": discards,
        "Hand: each player, private": (
            (by_hand or _says(text, "hand", "draw", "hold", "deal.*player"))
            and not any(place.sight is Sight.PRIVATE for place in own)
        ),
        "Middle: shared, face up": _says(text, "middle"),
        "Area: each player, face up": _says(text, "area") and not any("area" in name for name in names),
    }
    return (row for row, needed in wanted.items() if needed and key_of(row.partition(":")[0]) not in names)


def implied_numbers(text: str) -> Iterator[str]:
    """For rules that have no Number row at all."""
    return (row for row in USUAL_NUMBERS if _says(text, row.partition(":")[0].removesuffix("s")))
