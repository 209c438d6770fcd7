"""Who holds a seat: stand-ins, other devices, and the rematch."""

from __future__ import annotations

from typing import Any

from fastapi import APIRouter

from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.server.errors import Conflict
from cardwright.server.tables import people
from cardwright.server.tables.presence import GONE_AFTER
from cardwright.server.tokens import hashed, new_token
from cardwright.server.web.routes import schemas
from cardwright.server.web.routes.access import (
    CREATES,
    REFUSALS,
    Server,
    Services,
    Since,
    TheTable,
    Token,
    seat_at,
    snapshot_reply,
)

router = APIRouter(prefix="/api", responses=REFUSALS)


@router.post("/tables/{table_id}/stand-in", response_model=schemas.Snapshot)
async def stand_in(table: TheTable, token: Token, body: schemas.StandIn, since: Since = 0) -> Any:
    """Have a bot mind your seat, or that of someone who is gone. They get theirs back when they reconnect."""
    seat = seat_at(table, token)
    if body.seat is None or body.seat == seat:
        table.amend(seat, absence="resting" if body.away else "")
    elif not body.away or body.seat not in range(len(table.seats)):
        raise UserError("You can only seat a bot for another player at this table.")
    elif table.heading.terms.stakes and table.heading.terms.patience is None:
        raise Conflict("Cards are staked on this game, and you agreed to wait for each other.")
    elif people.whereabouts(table)[body.seat] != "gone":
        raise Conflict(f"A bot can take over only from a person who has been gone for {GONE_AFTER:.0f} s.")
    elif not table.seats[body.seat].absence:
        table.amend(body.seat, absence="left")
    return snapshot_reply(table, seat, since)


@router.post("/tables/{table_id}/new-token", response_model=schemas.NewToken)
async def move_seat(table: TheTable, token: Token) -> Any:
    """A token for another device. Its first use ends this one."""
    fresh = new_token()
    table.amend(seat_at(table, token), next_token_hash=hashed(fresh))
    return {"token": fresh}


@router.post("/tables/{table_id}/rematch", dependencies=CREATES)
async def rematch(server: Server, table: TheTable, token: Token) -> dict[str, str]:
    """Take your seat, under the same token, at a new table like this one. It starts when everyone has."""
    return {"id": await server.lobbies.rematch(table, seat_at(table, token))}


@router.post("/standings", response_model=list[schemas.Standing])
async def standings(server: Server, body: schemas.HeldSeats) -> Any:
    """How things stand for each of these seats, such as whether it is their turn."""
    return [_standing(server, held) for held in body.seats]


def _standing(server: Services, held: schemas.Held) -> Json:
    if (lobby := server.lobbies.find(held.id)) and (place := lobby.place_of(held.token)):
        players = [each.name for each in lobby.places]
        return {"status": "lobby", "game": lobby.game, "players": players, "seat": lobby.places.index(place)}
    heading = server.tables.store.tables.heading(held.id)
    hashes = [seat.token_hash for seat in heading.seats] if heading else []
    if heading is None or hashed(held.token) not in hashes:
        return {"status": "unknown"}
    if heading.status == "playing" and not any(seat.waited_for for seat in heading.seats):
        server.tables.begin(server.tables.autoplay(held.id))  # the server stopped in a bot's turn
    seat = hashes.index(hashed(held.token))
    return {
        "status": heading.status,
        "game": heading.game,
        "players": [each.name for each in heading.seats],
        "seat": seat,
        "your_turn": heading.seats[seat].waited_for,
    }
