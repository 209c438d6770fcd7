"""What every request and reply passes through: the limits, the security headers, and the wait for the disk."""

from __future__ import annotations

from collections import Counter

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketDisconnect

from cardwright.server.storage.durability import Syncer
from cardwright.server.web.limits import LARGE_BODIES, MAX_BODY, MOST_SOCKETS, TRY_LATER, Rates, address_of

DISK_FAILED = "The server's disk has failed, so the latest moves may be lost. Its host must restart it."

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
_API_HEADERS = Headers(_HEADERS | {"Cache-Control": "no-store"}).raw
_PAGE_HEADERS = Headers(_HEADERS | {"Cache-Control": "no-cache"}).raw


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

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise HTTPException(413, f"The request is larger than the limit of {limit // 1000:,} kB.")
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                usual = _API_HEADERS if scope["path"].startswith("/api/") else _PAGE_HEADERS
                own = dict(message["headers"])
                message["headers"] = [*message["headers"], *(each for each in usual if each[0] not in own)]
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


class OnceOnDisk:
    def __init__(self, app: ASGIApp, syncer: Syncer) -> None:
        self._app = app
        self._syncer = syncer

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refused = False

        async def send_once_on_disk(message: Message) -> None:
            nonlocal refused
            if message["type"] == "http.response.start" and not await self._syncer.catch_up():
                refused = True
                await JSONResponse({"detail": DISK_FAILED}, 503)(scope, receive, send)
            elif message["type"] == "websocket.send" and not await self._syncer.catch_up():
                await send({"type": "websocket.close", "code": TRY_LATER, "reason": DISK_FAILED})
                raise WebSocketDisconnect(TRY_LATER)
            elif not refused:
                await send(message)

        await self._app(scope, receive, send_once_on_disk if scope.get("path", "").startswith("/api/") else send)
