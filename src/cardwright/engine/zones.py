"""The places where cards can be. A game declares them once, at module level."""

from __future__ import annotations

from enum import Enum
from typing import Final

NOBODY: Final = -1
NO_CARD: Final = -1
MAX_SEATS: Final = 7
# Who knows a card is one bit a seat. Spectators have the bit after the last seat's.
SPECTATOR: Final = 7
EVERYONE: Final = 0xFF


class Sight(Enum):
    OPEN = "open"  # laid out on the table, face up unless placed face down
    PRIVATE = "private"  # a hand: its owner sees the faces, the others only the backs
    BLIND = "blind"  # a face-down pile that nobody may look through


class Zone:
    def __init__(self, index: int, key: str, title: str, sight: Sight, owner: int) -> None:
        self.index = index
        self.bit = 1 << index
        self.key = key
        self.title = title
        self.sight = sight
        self.owner = owner
        self.audience = EVERYONE if sight is Sight.OPEN else 1 << owner if sight is Sight.PRIVATE else 0


class Zones:
    """All of one game's zones. Records name a zone by its key, so keys must not change."""

    def __init__(self, seats: int) -> None:
        self.all: list[Zone] = []
        self._seats = seats

    def shared(self, key: str, title: str, sight: Sight) -> Zone:
        return self._add(key, title, sight, NOBODY)

    def each(self, key: str, title: str, sight: Sight) -> list[Zone]:
        """One zone for each seat, indexed by seat."""
        return [self._add(f"{key}-{seat}", title, sight, seat) for seat in range(self._seats)]

    def _add(self, key: str, title: str, sight: Sight, owner: int) -> Zone:
        zone = Zone(len(self.all), key, title, sight, owner)
        self.all.append(zone)
        return zone
