"""After a game: its record, its graph and its replay."""

from __future__ import annotations

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Query, Request, Response

from cardwright.engine.errors import RecordError, UserError
from cardwright.library import restore
from cardwright.server.errors import Conflict
from cardwright.server.tables.replay import Replay
from cardwright.server.tables.table import Table
from cardwright.server.web.limits import address_of
from cardwright.server.web.routes.access import CREATES, REFUSALS, Server, TheTable

router = APIRouter(prefix="/api", responses=REFUSALS)


async def find_finished(request: Request, server: Server, table: TheTable) -> Table:
    if table.playing:
        raise Conflict("That would show hidden cards, so it is kept back until the game is over.")
    server.rates.replays.check(address_of(request.scope))
    return table


Finished = Annotated[Table, Depends(find_finished)]
Eyes = Annotated[str, Query(description='A seat\'s number, "spectator", or "all" to show every card.')]


def _viewer(table: Table, eyes: str) -> tuple[int | None, bool]:
    if eyes in ("all", "spectator"):
        return None, eyes == "all"
    if eyes not in map(str, range(len(table.seats))):
        raise UserError(f'The seat must be from 0 to {len(table.seats) - 1}, "spectator" or "all".')
    return int(eyes), False


# Replaying is slow, so it is done in a thread. It starts from the deal, and shares nothing with the table.


@router.get("/tables/{table_id}/record", response_model=dict[str, Any])
async def record(table: Finished) -> Response:
    """The record of a finished game."""
    saved_as = f'attachment; filename="{table.state.game.name}-{table.id}.json"'
    text = await asyncio.to_thread(table.state.record)
    return Response(text, media_type="application/json", headers={"Content-Disposition": saved_as})


@router.get("/tables/{table_id}/graph")
async def graph(table: Finished) -> dict[str, Any] | None:
    """How a finished game stood after each turn or round."""
    return await asyncio.to_thread(Replay(table.state, table.names).graph)


@router.get("/tables/{table_id}/replay")
async def script(table: Finished, seat: Eyes = "all") -> dict[str, Any]:
    """A finished game's log, and the steps of its replay: each a position, and how many lines precede it."""
    return await asyncio.to_thread(Replay(table.state, table.names).script, *_viewer(table, seat))


@router.get("/tables/{table_id}/replay/{position}")
async def view(table: Finished, position: Annotated[int, Path(ge=0)], seat: Eyes = "all") -> dict[str, Any]:
    """The view at one position of a finished game."""
    return await asyncio.to_thread(Replay(table.state, table.names).view, position, *_viewer(table, seat))


@router.post(
    "/records",
    dependencies=CREATES,
    openapi_extra={"requestBody": {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}},
)
async def open_record(request: Request, server: Server) -> dict[str, str]:
    """Keep a record as a finished table, so that it can be replayed."""
    text = await request.body()
    try:
        state = await asyncio.to_thread(restore, text)
        clean = await asyncio.to_thread(state.record)
    except UserError:
        raise
    except Exception as error:
        raise RecordError(f"The record meets a fault in the game's rules: {error!r}.") from None
    return {"id": server.tables.import_record(state, clean)}
