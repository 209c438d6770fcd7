"""The WebSocket that pushes a viewer each new snapshot of a table.

The client's first message is {"token": TOKEN}, or {"token": null} to watch. A token never goes in an address,
where it would be logged. It may then send {"shown": N} when it is ready for more after N snapshots, or {"ping": true}.
"""

from __future__ import annotations

import asyncio
import json
import sqlite3
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.exceptions import HTTPException

from cardwright.engine.errors import UserError
from cardwright.engine.zones import MAX_SEATS
from cardwright.server.tables.autoplay import Autoplay
from cardwright.server.tables.feed import PONG, Feed
from cardwright.server.tables.people import seat_of
from cardwright.server.web.limits import TRY_LATER
from cardwright.server.web.routes.access import NO_TABLE, Services, viewer_at

REFUSED = 4403  # the close code after which a client should not try again
GREETING_SECONDS = 10
LONGEST_MESSAGE = 4000
MOST_AT_A_TABLE = 200

router = APIRouter()


@router.websocket("/api/tables/{table_id}/socket")
async def socket(websocket: WebSocket, table_id: str) -> None:
    if not _same_origin(websocket):
        await websocket.close(REFUSED)
        return
    await websocket.accept()
    services: Services = websocket.app.state.services
    with suppress(WebSocketDisconnect, RuntimeError):  # the client has gone
        try:
            token, beside = await _greeting(websocket)
            autoplay = await services.tables.autoplay(table_id)
            if autoplay is None:
                raise HTTPException(404, NO_TABLE)
            with autoplay.table.held():
                await autoplay.table.views.prepare(viewer_at(autoplay.table, token))
            viewer = viewer_at(autoplay.table, token)
            others = {seat for each in beside if (seat := seat_of(autoplay.table, each)) is not None and seat != viewer}
            await _serve(websocket, services, autoplay, Feed(autoplay.table, viewer, sorted(others)))
        except HTTPException as refusal:
            await websocket.close(TRY_LATER if refusal.status_code == 429 else REFUSED, refusal.detail)
        except (sqlite3.OperationalError, UserError):
            await websocket.close(TRY_LATER, "The server could not open or store this table.")


def _same_origin(websocket: WebSocket) -> bool:
    """A program sends no origin. A browser always does, and a page cannot forge it."""
    origin = websocket.headers.get("origin")
    try:
        return origin is None or urlsplit(origin).netloc == websocket.headers.get("host")
    except ValueError:
        return False


async def _greeting(websocket: WebSocket) -> tuple[str | None, list[str]]:
    try:
        greeting = json.loads(await asyncio.wait_for(websocket.receive_text(), GREETING_SECONDS))
        token = greeting["token"]
        return None if token is None else str(token), [str(each) for each in greeting.get("beside", [])[:MAX_SEATS]]
    except (TimeoutError, ValueError, KeyError, TypeError, RecursionError):
        raise HTTPException(422, 'Begin with {"token": TOKEN}, or null to watch.') from None


async def _serve(websocket: WebSocket, services: Services, autoplay: Autoplay, feed: Feed) -> None:
    table = autoplay.table
    crowd = table.presence.spectators if not feed.seats else max(map(table.presence.sockets, feed.seats))
    if crowd >= MOST_AT_A_TABLE:
        raise HTTPException(429, f"This table has reached its limit of {MOST_AT_A_TABLE} connections.")
    for seat in feed.seats:
        if table.seats[seat].absence == "left":
            table.amend(seat, absence="")
    table.listeners.append(feed.push)
    table.presence.count(feed.seats, 1)
    sender = asyncio.create_task(_send(websocket, feed))
    try:
        table.announce()
        while (message := await websocket.receive())["type"] != "websocket.disconnect":
            services.rates.socket_messages.check(id(feed))
            said = _parsed(message.get("text") or "")
            if "ping" in said and feed.unsent.empty():
                feed.unsent.put_nowait(PONG)
            if "shown" in said:
                feed.acknowledge(said["shown"])
                if feed.seats and feed.caught_up not in autoplay.caught_up:
                    autoplay.caught_up.append(feed.caught_up)
    finally:
        sender.cancel()
        feed.caught_up.set()
        autoplay.caught_up = [ready for ready in autoplay.caught_up if ready is not feed.caught_up]
        table.listeners.remove(feed.push)
        table.presence.count(feed.seats, -1)
        table.announce()


async def _send(websocket: WebSocket, feed: Feed) -> None:
    # The reader learns of the same disconnection, and cleans up.
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await feed.unsent.get()) is not None:
            await websocket.send_text(message.decode())
        await websocket.close(REFUSED, "This seat has moved to another device.")


def _parsed(text: str) -> dict[str, Any]:
    try:
        said = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return said if isinstance(said, dict) else {}
