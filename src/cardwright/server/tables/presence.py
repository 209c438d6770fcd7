"""Who is at a table now. None of it is stored."""

from __future__ import annotations

from math import inf
from time import monotonic
from typing import Literal

# A page that reloads, or a device that passes to its next player, has not left.
GRACE = 3.0
GONE_AFTER = 30.0
WATCHED_FOR = 5.0

Whereabouts = Literal["here", "away", "gone"]


class Presence:
    def __init__(self, seats: int) -> None:
        self.spectators = 0
        self.last_visit = monotonic()  # by anyone
        self._sockets = [0] * seats
        self._closed = [-inf] * seats
        self._heard = [self.last_visit] * seats

    @property
    def watched(self) -> bool:
        """A program that plays over HTTP alone counts for a while after each request."""
        return bool(self.spectators or any(self._sockets)) or monotonic() - self.last_visit < WATCHED_FOR

    def count(self, seats: list[int], change: int) -> None:
        """Count a socket in or out. One with no seats is a spectator's."""
        self.last_visit = monotonic()
        self.spectators += 0 if seats else change
        for seat in seats:
            self._sockets[seat] += change
            self._closed[seat] = self._heard[seat] = self.last_visit

    def sockets(self, seat: int) -> int:
        return self._sockets[seat]

    def hear_from(self, seat: int) -> None:
        """A program that plays over HTTP alone has no socket, but has not left either."""
        self._heard[seat] = monotonic()

    def absent_for(self, seat: int) -> float:
        return 0.0 if self._sockets[seat] else monotonic() - self._heard[seat]

    def of(self, seat: int) -> Whereabouts:
        if self._sockets[seat] or monotonic() - self._closed[seat] < GRACE:
            return "here"
        return "gone" if self.absent_for(seat) >= GONE_AFTER else "away"
