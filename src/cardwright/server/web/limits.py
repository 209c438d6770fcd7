"""How much one address or one seat may ask of the server."""

from __future__ import annotations

from collections.abc import Hashable
from math import ceil
from time import monotonic

from starlette.exceptions import HTTPException
from starlette.types import Scope

from cardwright.cards.limits import MAX_ARCHIVE, MAX_BYTES, MAX_PICTURE_BYTES

MAX_BODY = 64_000
LARGE_BODIES = {  # by the last part of the path
    "records": 4_000_000,
    "uploads": MAX_BYTES,
    "imports": MAX_ARCHIVE,
    "picture": MAX_PICTURE_BYTES,
    "changes": 4_000_000,
    **dict.fromkeys(("pictures", "choices", "acceptance", "print", "preview"), 500_000),
}
MOST_SOCKETS = 1000  # from one address
NO_ROOM = 507  # the status
TRY_LATER = 1013  # the WebSocket close code

_MOST_REMEMBERED = 10_000


class Rate:
    """Lets each key do `burst` things at once, and `per_second` from then on."""

    def __init__(self, what: str, per_second: float, burst: int) -> None:
        self._what = what
        self._cost = 1 / per_second
        self._credit = burst / per_second
        self._paid_up_at: dict[Hashable, float] = {}

    def check(self, key: Hashable, count: int = 1) -> None:
        now = monotonic()
        if len(self._paid_up_at) > _MOST_REMEMBERED:
            self._paid_up_at = {other: time for other, time in self._paid_up_at.items() if time > now}
        owed = max(self._paid_up_at.get(key, now) - now, 0) + count * self._cost
        if owed > self._credit + self._cost / 2:
            wait = ceil(owed - self._credit)
            raise HTTPException(429, f"Too many {self._what}. Try again in {wait} s.", {"Retry-After": str(wait)})
        self._paid_up_at[key] = now + owed


class Rates:
    def __init__(self) -> None:
        self.requests = Rate("requests from your address", 1000, 5000)
        self.creations = Rate("new tables, records and collections from your address", 5, 1000)
        self.replays = Rate("looks at replays from your address", 60, 600)
        self.jobs = Rate("uploads, checks and printouts from your address", 2, 100)
        self.edits = Rate("changes and pictures from your address", 30, 1000)
        self.picture_bytes = Rate("bytes of pictures from your address", 1_000_000, 5 * MAX_ARCHIVE)
        self.sheet_bytes = Rate("bytes of sheets from your address", 100_000, 5 * MAX_BYTES)
        self.record_bytes = Rate("bytes of records from your address", 5000, 5 * LARGE_BODIES["records"])
        self.speeches = Rate("messages from your seat", 1, 30)
        self.hints = Rate("hints for your seat", 0.5, 20)
        self.socket_messages = Rate("messages on this socket", 500, 2000)


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""
