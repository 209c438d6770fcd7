"""The WebSocket that pushes a viewer each new snapshot of a table.

The client's first message is {"token": TOKEN}, or {"token": null} to watch. A token never goes in an address,
where it would be logged. A seat may then send {"shown": N} whenever it is ready for more after N snapshots.
"""

from __future__ import annotations

import asyncio
import json
from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from cardwright.engine.messages import Json
from cardwright.server.dealer import Dealer
from cardwright.server.table import Table

REFUSED = 4403  # the close code after which a client should not try again
GREETING_SECONDS = 10
MOST_UNSENT = 200

router = APIRouter()


class Feed:
    """One viewer's snapshots. Nothing is sent for a change that they cannot see, since that alone would tell of it."""

    def __init__(self, table: Table, viewer: int | None) -> None:
        self.unsent: asyncio.Queue[Json] = asyncio.Queue()
        self.caught_up = asyncio.Event()
        self._count = 0
        self._table = table
        self._viewer = viewer
        self._snapshot: Json = {}
        self._lines: list[Json] = []

    def push(self) -> None:
        if self.unsent.qsize() >= MOST_UNSENT:
            # A slow reader skips to the present, and gets the whole log again.
            while not self.unsent.empty():
                self.unsent.get_nowait()
                self._count -= 1
            self._snapshot, self._lines = {}, []
        snapshot, lines = self._table.snapshot(self._viewer), self._table.log(self._viewer)
        if snapshot != self._snapshot or lines != self._lines:
            start = min(len(lines), len(self._lines))
            start = start if lines[:start] == self._lines[:start] else 0
            self.unsent.put_nowait(snapshot | {"log": {"start": start, "lines": lines[start:]}})
            self._snapshot, self._lines = snapshot, lines.copy()
            self._count += 1
            self.caught_up.clear()

    def acknowledge(self, text: str) -> None:
        with suppress(ValueError, RecursionError):
            if json.loads(text) == {"shown": self._count}:
                self.caught_up.set()


@router.websocket("/api/tables/{table_id}/socket")
async def socket(websocket: WebSocket, table_id: str) -> None:
    origin = websocket.headers.get("origin")
    if origin is not None and urlsplit(origin).netloc != websocket.headers.get("host"):
        await websocket.close(REFUSED)
        return
    await websocket.accept()
    with suppress(WebSocketDisconnect):
        try:
            greeting = json.loads(await asyncio.wait_for(websocket.receive_text(), GREETING_SECONDS))
            token = greeting["token"]
        except (TimeoutError, ValueError, KeyError, TypeError, RecursionError):
            await websocket.close(REFUSED, 'Begin with {"token": TOKEN}, or null to watch.')
            return
        dealer: Dealer | None = websocket.app.state.hall.dealer(table_id)
        viewer = dealer.table.seat_of(str(token)) if dealer and token is not None else None
        if dealer is None:
            await websocket.close(REFUSED, "There is no such table on this server.")
        elif token is not None and viewer is None:
            await websocket.close(REFUSED, "That token is not for a seat at this table.")
        else:
            await _serve(websocket, dealer, viewer)


async def _serve(websocket: WebSocket, dealer: Dealer, viewer: int | None) -> None:
    feed = Feed(dealer.table, viewer)
    feed.push()

    async def send() -> None:
        # The reader below learns of the same disconnection, and cleans up.
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                await websocket.send_json(await feed.unsent.get())

    dealer.table.listeners.append(feed.push)
    dealer.spectators += viewer is None
    sender = asyncio.create_task(send())
    try:
        while (message := await websocket.receive())["type"] != "websocket.disconnect":
            feed.acknowledge(message.get("text") or "")
            if viewer is not None and feed.caught_up not in dealer.caught_up:
                dealer.caught_up.append(feed.caught_up)
    finally:
        sender.cancel()
        feed.caught_up.set()
        dealer.caught_up = [ready for ready in dealer.caught_up if ready is not feed.caught_up]
        dealer.spectators -= viewer is None
        dealer.table.listeners.remove(feed.push)
