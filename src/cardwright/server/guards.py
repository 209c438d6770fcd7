"""What every request and reply passes through: limits on bodies, rates and sockets, and the security headers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from math import ceil
from time import monotonic

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardwright.cards.limits import MAX_BYTES

MAX_BODY = 64_000
LARGE_BODIES = {"records": 4_000_000, "uploads": MAX_BYTES}  # by the last part of the path
MOST_SOCKETS = 1000  # from one address
TRY_LATER = 1013  # the WebSocket close code

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_MOST_REMEMBERED = 10_000


class Rate:
    """Lets each key do `burst` things at once, and `per_second` from then on."""

    def __init__(self, what: str, per_second: float, burst: int) -> None:
        self._what = what
        self._cost = 1 / per_second
        self._credit = burst / per_second
        self._paid_up_at: dict[Hashable, float] = {}

    def check(self, key: Hashable) -> None:
        now = monotonic()
        if len(self._paid_up_at) > _MOST_REMEMBERED:
            self._paid_up_at = {other: time for other, time in self._paid_up_at.items() if time > now}
        owed = max(self._paid_up_at.get(key, now) - now, 0) + self._cost
        if owed > self._credit + self._cost / 2:
            wait = ceil(owed - self._credit)
            raise HTTPException(429, f"Too many {self._what}. Try again in {wait} s.", {"Retry-After": str(wait)})
        self._paid_up_at[key] = now + owed


class Rates:
    def __init__(self) -> None:
        self.requests = Rate("requests from your address", 1000, 5000)
        self.creations = Rate("new tables, records and collections from your address", 5, 1000)
        self.replays = Rate("looks at replays from your address", 60, 600)
        self.errands = Rate("uploads, checks and printouts from your address", 2, 100)
        self.speeches = Rate("messages from your seat", 1, 30)
        self.hints = Rate("hints for your seat", 0.5, 20)
        self.socket_messages = Rate("messages on this socket", 500, 2000)


def address_of(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


class Guards:
    def __init__(self, app: ASGIApp, rates: Rates) -> None:
        self._app = app
        self._rates = rates
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit, received = LARGE_BODIES.get(scope["path"].rpartition("/")[2], MAX_BODY), 0
        too_large = HTTPException(413, f"The request is larger than the limit of {limit // 1000:,} kB.")

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise too_large
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                headers.setdefault("Cache-Control", "no-store" if scope["path"].startswith("/api/") else "no-cache")
            await send(message)

        try:
            self._rates.requests.check(address_of(scope))
        except HTTPException as refusal:
            reply = JSONResponse({"detail": refusal.detail}, refusal.status_code, refusal.headers)
            await reply(scope, receive, send_with_headers)
        else:
            await self._app(scope, receive_within_limit, send_with_headers)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = address_of(scope)
        self._sockets[address] += 1
        try:
            self._rates.requests.check(address)
            if self._sockets[address] > MOST_SOCKETS:
                raise HTTPException(429, f"Your address has reached its limit of {MOST_SOCKETS:,} sockets.")
        except HTTPException as refusal:
            await receive()
            await send({"type": "websocket.accept"})  # or a browser would not be told the reason
            await send({"type": "websocket.close", "code": TRY_LATER, "reason": refusal.detail})
        else:
            await self._app(scope, receive, send)
        finally:
            self._sockets -= Counter([address])
