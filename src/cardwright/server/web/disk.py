"""What a request is told when the disk is full, has failed, or holds damage."""

from __future__ import annotations

import errno
import logging
import sqlite3
from collections.abc import Awaitable, Callable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from cardwright.server.health import DAMAGED, Health
from cardwright.server.storage.damage import is_damage
from cardwright.server.web.limits import NO_ROOM, TRY_LATER

_log = logging.getLogger("cardwright")


class DiskTrouble:
    """Any other error passes through, since it is a bug."""

    def __init__(
        self, app: ASGIApp, health: Health, refuse: Callable[[Request, Exception], Awaitable[Response]]
    ) -> None:
        self._app = app
        self._health = health
        self._refuse = refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            refusal = None if scope["type"] == "lifespan" else await self._refusal(error)
            if refusal is None:
                raise
            if not is_damage(error):  # which the host has been told of
                _log.error("A request failed.", exc_info=error)
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": TRY_LATER, "reason": refusal.detail[:120]})
            else:
                reply = await self._refuse(Request(scope), refusal)
                await reply(scope, receive, send)

    async def _refusal(self, error: Exception) -> HTTPException | None:
        if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
            return HTTPException(NO_ROOM, "This server has no room on its disk for that.")
        if isinstance(error, sqlite3.OperationalError) and not is_damage(error):
            return HTTPException(503, f"The server could not store that ({error}). Nothing has changed.")
        return HTTPException(503, DAMAGED) if await self._health.blames_damage(error) else None
