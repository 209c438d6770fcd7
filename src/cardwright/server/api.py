"""The HTTP interface, for our own client and for anybody's bot."""

from __future__ import annotations

from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from cardwright.engine.history import ASIDE, CONCESSION, SPEECH, Deed
from cardwright.engine.messages import Json
from cardwright.server import schemas
from cardwright.server.hall import Hall
from cardwright.server.table import Table
from cardwright.server.thinkers import HINTER

_REFUSALS = {
    401: "The token is missing, or is not one of this table's.",
    404: "There is no such table.",
    409: "The decision is outdated, or the game is not ready for this.",
    422: "The request or the move is not allowed.",
}
router = APIRouter(
    prefix="/api/tables",
    responses={status: {"model": schemas.Refusal, "description": why} for status, why in _REFUSALS.items()},
)


def _unauthorised(why: str) -> HTTPException:
    return HTTPException(401, why, {"WWW-Authenticate": "Bearer"})


async def find_table(request: Request, table_id: str) -> Table:
    hall: Hall = request.app.state.hall
    dealer = hall.dealer(table_id)
    if dealer is None:
        raise HTTPException(404, "There is no such table on this server.")
    return dealer.table


TheTable = Annotated[Table, Depends(find_table)]
Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]
Since = Annotated[int, Query(ge=0, description="How many lines of the log to leave out.")]


async def find_viewer(request: Request, table: TheTable, bearer: Bearer) -> int | None:
    if "authorization" not in request.headers:
        return None
    seat = table.seat_of(bearer.credentials) if bearer else None
    if seat is None:
        raise _unauthorised("That token is not for a seat at this table.")
    return seat


Viewer = Annotated[int | None, Depends(find_viewer)]


async def find_seat(viewer: Viewer) -> int:
    if viewer is None:
        raise _unauthorised("Only a seat can do that. Send its token as 'Authorization: Bearer TOKEN'.")
    return viewer


MySeat = Annotated[int, Depends(find_seat)]


def _snapshot(table: Table, viewer: int | None, since: int) -> Json:
    lines = table.log(viewer)
    return table.snapshot(viewer) | {"log": {"start": min(since, len(lines)), "lines": lines[since:]}}


@router.post("", response_model=schemas.OpenedTable)
async def open_table(request: Request, body: schemas.NewTable) -> Any:
    """Start a game."""
    hall: Hall = request.app.state.hall
    table_id, tokens = hall.open(body.game, body.seats, body.options or {}, body.first, body.setup)
    return {"id": table_id, "tokens": tokens}


@router.get("/{table_id}/view", response_model=schemas.Snapshot)
async def view(table: TheTable, viewer: Viewer, since: Since = 0) -> Any:
    """The table as the token's seat sees it, or as a spectator does when there is no token."""
    return _snapshot(table, viewer, since)


@router.post("/{table_id}/moves", response_model=schemas.Snapshot)
async def move(table: TheTable, seat: MySeat, body: schemas.Answer, since: Since = 0) -> Any:
    """Make a move. The reply comes once it is on disk. Repeating the last accepted answer plays nothing."""
    table.answer(seat, body.decision, body.move)
    return _snapshot(table, seat, since)


@router.post("/{table_id}/undo", response_model=schemas.Snapshot)
async def undo(table: TheTable, seat: MySeat, body: schemas.Undo | None = None, since: Since = 0) -> Any:
    """Take back your last move, unless anyone has since learned something, used chance or moved."""
    table.undo(seat, body.decision if body else None)
    return _snapshot(table, seat, since)


@router.post("/{table_id}/concede", response_model=schemas.Snapshot)
async def concede(table: TheTable, seat: MySeat, since: Since = 0) -> Any:
    """Give up. If the game can go on, a bot takes over the seat."""
    table.do(Deed(seat, CONCESSION))
    return _snapshot(table, seat, since)


@router.post("/{table_id}/say", response_model=schemas.Snapshot)
async def say(request: Request, table: TheTable, seat: MySeat, body: schemas.Speech, since: Since = 0) -> Any:
    """Say something to the table: talk, a story or a pitch."""
    table.do(Deed(seat, ASIDE if body.aside else SPEECH, body.text))
    if not body.aside:
        request.app.state.hall.dealer(table.id).hear_story()
    return _snapshot(table, seat, since)


@router.post("/{table_id}/preferences", response_model=schemas.Snapshot)
async def prefer(table: TheTable, seat: MySeat, body: schemas.Preferences, since: Since = 0) -> Any:
    """Set what the table answers for you."""
    table.prefer(seat, body.always_allow, body.muted)
    return _snapshot(table, seat, since)


@router.post("/{table_id}/hint", response_model=schemas.Hint)
async def hint(request: Request, table: TheTable, seat: MySeat) -> Any:
    """The move that a searching bot would make in your seat, from what you can see. It is not made."""
    asked = table.snapshot(seat)
    if not asked["you"]["asked"]:
        raise HTTPException(409, "You are not being asked anything now.")
    hall: Hall = request.app.state.hall
    move = await hall.thinkers.choose(HINTER, table.state, seat)
    return next(offer for offer in asked["moves"] if offer["move"] == move) | {"decision": asked["decision"]}


@router.get("/{table_id}/cards")
async def cards(table: TheTable) -> dict[str, dict[str, Any]]:
    """What is printed on each design of this table's card set, by id."""
    game = table.state.game
    faces = {}
    for design in game.cards.designs:
        face = asdict(game.rules.face(design))
        faces[design.id] = face | {
            "name": design.name,
            "text": design.text if face["text"] is None else face["text"],
            "flavour": design.flavour,
        }
    return faces


@router.get("/{table_id}/record", response_model=dict[str, Any])
async def record(table: TheTable) -> Response:
    """The record of a finished game."""
    if not table.state.over:
        raise HTTPException(409, "A record shows every hidden card, so it is kept back until the game is over.")
    saved_as = f'attachment; filename="{table.state.game.name}-{table.id}.json"'
    return Response(table.state.record(), media_type="application/json", headers={"Content-Disposition": saved_as})
