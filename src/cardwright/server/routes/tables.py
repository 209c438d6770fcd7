"""Playing at a table over HTTP, for our own client and for anybody's bot."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Query, Response

from cardwright.engine.errors import UserError
from cardwright.engine.history import ASIDE, CONCESSION, SPEECH, Deed
from cardwright.engine.messages import Json
from cardwright.server import take_backs
from cardwright.server.errors import Conflict
from cardwright.server.faces import faces_with_art
from cardwright.server.presence import GONE_AFTER
from cardwright.server.routes import schemas
from cardwright.server.routes.access import CREATES, REFUSALS, Server, Services, TheTable, Token, seat_at, viewer_at
from cardwright.server.seats import hashed, is_idle, new_token
from cardwright.server.table import Table
from cardwright.server.thinkers import HINTER

router = APIRouter(prefix="/api", responses=REFUSALS)

Since = Annotated[int, Query(ge=0, description="How many lines of the log to leave out.")]


def _snapshot(table: Table, viewer: int | None, since: int) -> Response:
    """Encoded here, since checking it against its schema would cost more than the move did."""
    lines = table.log(viewer)
    snapshot = table.snapshot(viewer) | {"log": {"start": min(since, len(lines)), "lines": lines[since:]}}
    return Response(orjson.dumps(snapshot), media_type="application/json")


@router.post("/tables", response_model=schemas.OpenedTable, dependencies=CREATES)
async def open_table(server: Server, body: schemas.NewTable) -> Any:
    """Start a game."""
    state = server.hall.game(body.game, len(body.seats), body.options).start(None, body.first, body.setup)
    table_id, tokens = server.hall.open(state, body.seats, body.names, body.take_backs)
    return {"id": table_id, "tokens": tokens}


@router.get("/tables/{table_id}/view", response_model=schemas.Snapshot)
async def view(table: TheTable, token: Token, since: Since = 0) -> Any:
    """The table as the token's seat sees it, or as a spectator does when there is no token."""
    return _snapshot(table, viewer_at(table, token), since)


@router.post("/tables/{table_id}/moves", response_model=schemas.Snapshot)
async def move(table: TheTable, token: Token, body: schemas.Answer, since: Since = 0) -> Any:
    """Make a move. The reply comes once it is on disk. Repeating the last accepted answer plays nothing."""
    seat = seat_at(table, token)
    table.answer(seat, body.decision, body.move)
    return _snapshot(table, seat, since)


@router.post("/tables/{table_id}/undo", response_model=schemas.Snapshot)
async def undo(
    server: Server, table: TheTable, token: Token, body: schemas.Undo | None = None, since: Since = 0
) -> Any:
    """Take back your last choice with all that followed it, ask the others to let you, or unchoose one card."""
    seat, body = seat_at(table, token), body or schemas.Undo.model_validate({})
    with _hearing_stories_again(server, table):
        if body.target is None:
            take_backs.undo(table, seat, body.decision, body.ask)
        else:
            take_backs.unpick(table, seat, body.target, body.decision, body.ask)
    return _snapshot(table, seat, since)


@router.post("/tables/{table_id}/take-back", response_model=schemas.Snapshot)
async def take_back(server: Server, table: TheTable, token: Token, body: schemas.Reply, since: Since = 0) -> Any:
    """Agree to another's request for a take-back or refuse it. With false, the asker withdraws it."""
    seat = seat_at(table, token)
    with _hearing_stories_again(server, table):
        take_backs.reply(table, seat, body.allow)
    return _snapshot(table, seat, since)


@contextmanager
def _hearing_stories_again(server: Services, table: Table) -> Iterator[None]:
    """A story outlives a take-back, but a bot's offer of a gift for it is a move, and has to be made again."""
    rewinds = table.rewinds
    yield
    ends_in_a_story = bool(table.history) and table.history[-1].deed.move == SPEECH
    if table.rewinds != rewinds and ends_in_a_story and (dealer := server.hall.dealer(table.id)):
        dealer.hear_story()


@router.post("/tables/{table_id}/concede", response_model=schemas.Snapshot)
async def concede(table: TheTable, token: Token, since: Since = 0) -> Any:
    """Give up. If the game can go on, a bot takes over the seat."""
    seat = seat_at(table, token)
    table.do(Deed(seat, CONCESSION))
    return _snapshot(table, seat, since)


@router.post("/tables/{table_id}/say", response_model=schemas.Snapshot)
async def say(server: Server, table: TheTable, token: Token, body: schemas.Speech, since: Since = 0) -> Any:
    """Say something to the table: talk, a story or a pitch."""
    seat = seat_at(table, token)
    server.rates.speeches.check((table.id, seat))
    table.do(Deed(seat, ASIDE if body.aside else SPEECH, body.text))
    if not body.aside and (dealer := server.hall.dealer(table.id)):
        dealer.hear_story()
    return _snapshot(table, seat, since)


@router.post("/tables/{table_id}/preferences", response_model=schemas.Snapshot)
async def prefer(table: TheTable, token: Token, body: schemas.Preferences, since: Since = 0) -> Any:
    """Set what the table answers for you."""
    seat = seat_at(table, token)
    known = {design.id for design in table.state.game.cards.designs}
    if unknown := [design for design in body.muted if design not in known]:
        raise UserError(f"There is no card {unknown[0]!r} at this table.")
    table.amend(seat, always_allow=body.always_allow, muted=sorted(set(body.muted)), reconsidering=False)
    return _snapshot(table, seat, since)


@router.post("/tables/{table_id}/shortcuts", response_model=schemas.Snapshot)
async def set_shortcut(table: TheTable, token: Token, body: schemas.ShortcutSwitch, since: Since = 0) -> Any:
    """Turn one of `you.shortcuts` on or off. If it fits the present question, turning it on answers that too."""
    seat = seat_at(table, token)
    table.set_shortcut(seat, body.name, body.on)
    return _snapshot(table, seat, since)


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
    elif table.whereabouts()[body.seat] != "gone":
        raise Conflict(f"A bot can take over only from a person who has been gone for {GONE_AFTER:.0f} s.")
    elif not table.seats[body.seat].absence:
        table.amend(body.seat, absence="left")
    return _snapshot(table, seat, since)


@router.post("/tables/{table_id}/new-token", response_model=schemas.NewToken)
async def move_seat(table: TheTable, token: Token) -> Any:
    """A token for another device. Its first use ends this one."""
    fresh = new_token()
    table.amend(seat_at(table, token), next_token_hash=hashed(fresh))
    return {"token": fresh}


@router.post("/tables/{table_id}/abandon", response_model=schemas.Snapshot)
async def abandon(table: TheTable, token: Token, since: Since = 0) -> Any:
    """Void a game that has met a fault, so that its record can be fetched."""
    seat = seat_at(table, token)
    table.abandon()
    return _snapshot(table, seat, since)


@router.post("/tables/{table_id}/hint", response_model=schemas.Hint, response_model_exclude_unset=True)
async def hint(server: Server, table: TheTable, token: Token) -> Any:
    """The move that a searching bot would make in your seat, from what you can see. It is not made."""
    seat = seat_at(table, token)
    asked = table.snapshot(seat)
    if not asked["you"]["asked"]:
        raise Conflict("You are not being asked anything now.")
    server.rates.hints.check((table.id, seat))
    state, offers = table.state, {offer["move"]: offer for offer in asked["moves"]}
    move = await server.hall.thinkers.search(HINTER, state, seat)
    if is_idle(state, seat, move):  # the advice is in what would follow it
        after = state.copy()
        after.play(seat, move)
        following = await server.hall.thinkers.search(HINTER, after, seat) if seat in after.to_act else move
        move = following if following in offers else move
    return offers[move] | {"decision": asked["decision"]}


@router.get("/tables/{table_id}/cards")
async def cards(server: Server, table: TheTable) -> dict[str, dict[str, Any]]:
    """What is printed on each design of this table's card set, by id."""
    return faces_with_art(table.state.game, await server.hall.pictures.of_table(table))


@router.get("/tables/{table_id}/decks")
async def deck_lists(table: TheTable) -> list[dict[str, Any]]:
    """Each seat's deck list, in a game with deck building. Lists are open."""
    game, setup = table.state.game, table.state.opening().setup
    building, choice = game.rules.deck_building, game.rules.seat_choice
    if building is None or choice is None:
        return []
    return [building.listed(game, seat, brought.get(choice.key)) for seat, brought in enumerate(setup)]


@router.post("/standings", response_model=list[schemas.Standing])
async def standings(server: Server, body: schemas.HeldSeats) -> Any:
    """How things stand for each of these seats, such as whether it is their turn."""
    return [_standing(server, held) for held in body.seats]


def _standing(server: Services, held: schemas.Held) -> Json:
    if (lobby := server.foyer.find(held.id)) and (place := lobby.place_of(held.token)):
        players = [each.name for each in lobby.places]
        return {"status": "lobby", "game": lobby.game, "players": players, "seat": lobby.places.index(place)}
    heading = server.hall.store.heading(held.id)
    hashes = [seat.token_hash for seat in heading.seats] if heading else []
    if heading is None or hashed(held.token) not in hashes:
        return {"status": "unknown"}
    if heading.status == "playing" and not any(seat.waited_for for seat in heading.seats):
        server.hall.dealer(held.id)  # the server stopped in a bot's turn
    seat = hashes.index(hashed(held.token))
    return {
        "status": heading.status,
        "game": heading.game,
        "players": [each.name for each in heading.seats],
        "seat": seat,
        "your_turn": heading.seats[seat].waited_for,
    }
