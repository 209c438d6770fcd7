"""Requests that wait for slow work."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request

from cardwright.server.web.limits import Rate, address_of

T = TypeVar("T")


async def unless_abandoned(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """The work is dropped if the asker goes, as when a tab is closed. Read the request's body first."""
    working, leaving = asyncio.create_task(work), asyncio.create_task(_departure(request))
    try:
        await asyncio.wait([working, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        working.cancel()
        leaving.cancel()


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


@asynccontextmanager
async def body_in_a_file(request: Request, rate: Rate) -> AsyncIterator[Path]:
    """So that uploads take no memory while they wait for a worker."""
    with TemporaryDirectory(prefix="cardwright-", ignore_cleanup_errors=True) as folder:
        with (path := Path(folder, "upload")).open("wb") as file:
            async for chunk in request.stream():
                file.write(chunk)
        rate.check(address_of(request.scope), path.stat().st_size)
        yield path
