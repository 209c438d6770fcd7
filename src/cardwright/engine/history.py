"""What the players did, packed one integer a deed so that copying a state stays cheap."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, NamedTuple

CONCESSION: Final = -1
SPEECH: Final = -2
ASIDE: Final = -3
_SEAT_BITS: Final = 3


class Deed(NamedTuple):
    seat: int
    move: int  # or CONCESSION, or with a text, SPEECH or ASIDE
    text: str = ""


def packed(seat: int, move: int) -> int:
    return move << _SEAT_BITS | seat


def unpacked(history: Iterable[int], speeches: list[str]) -> list[Deed]:
    texts = iter(speeches)
    deeds = []
    for entry in history:
        move = entry >> _SEAT_BITS
        deeds.append(Deed(entry & (1 << _SEAT_BITS) - 1, move, next(texts) if move <= SPEECH else ""))
    return deeds
