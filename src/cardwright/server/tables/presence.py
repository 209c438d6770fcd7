"""Who is at a table or in a lobby now. None of it is stored."""

from __future__ import annotations

from collections import Counter
from math import inf
from time import monotonic
from typing import Literal

# A page that reloads, or a device that passes to its next player, has not left.
GRACE = 3.0
GONE_AFTER = 30.0
WATCHED_FOR = 5.0

Whereabouts = Literal["here", "away", "gone"]


class Presence:
    def __init__(self, seats: int = 0) -> None:
        self.spectators = 0
        self.last_visit = self._began = monotonic()  # by anyone
        self.warned: list[int] = []  # they keep the table waiting, and give no sign of life
        self.idle: list[int] = []  # those of them who have let the warning run out
        self._devices: list[list[int]] = []  # the seats of each socket that has any
        self._sockets: Counter[int] = Counter()
        self._closed: dict[int, float] = {}
        self._heard = dict.fromkeys(range(seats), self._began)
        self._input: dict[int, float] = {}

    @property
    def watched(self) -> bool:
        """A program that plays over HTTP alone counts for a while after each request."""
        return bool(self.spectators or self._devices) or monotonic() - self.last_visit < WATCHED_FOR

    def count(self, seats: list[int], change: Literal[1, -1]) -> None:
        """Count a socket in or out. One with no seats is a spectator's."""
        self.last_visit = monotonic()
        if not seats:
            self.spectators += change
        elif change > 0:
            self._devices.append(seats)
        else:
            self._devices.remove(seats)
        for seat in seats:
            self._sockets[seat] += change
            self._closed[seat] = self._heard[seat] = self.last_visit

    def sockets(self, seat: int) -> int:
        return self._sockets[seat]

    def share_a_device(self, one: int, other: int) -> bool:
        return any(one in seats and other in seats for seats in self._devices)

    def hear_from(self, seat: int) -> None:
        """A program that plays over HTTP alone has no socket, but has not left either."""
        self._heard[seat] = monotonic()

    def note_input(self, seats: list[int]) -> bool:
        """Somebody has touched the device with these seats. True if that ends a warning."""
        self._input |= dict.fromkeys(seats, monotonic())
        warned = self.warned
        self.warned = [seat for seat in warned if seat not in seats]
        self.idle = [seat for seat in self.idle if seat not in seats]
        return self.warned != warned

    def quiet_for(self, seat: int) -> float:
        return monotonic() - self._input.get(seat, self._began)

    def absent_for(self, seat: int) -> float:
        return 0.0 if self._sockets.get(seat) else monotonic() - self._heard.get(seat, -inf)

    def of(self, seat: int) -> Whereabouts:
        if self._sockets.get(seat) or monotonic() - self._closed.get(seat, -inf) < GRACE:
            return "here"
        return "gone" if self.absent_for(seat) >= GONE_AFTER else "away"
