"""The bodies of requests and replies about tables, from which the OpenAPI description is made."""

from __future__ import annotations

from typing import Any, Literal

from pydantic import BaseModel, Field

from cardwright.server.web.routes.access import Body


class Version(Body):
    set: str = Field(max_length=100)
    version: int


class NewTable(Body):
    game: str
    cards: Version | None = Field(None, description='A designer\'s card set or, with the game "workbook", their game.')
    seats: list[str] = Field(description='One a seat: "human", or the name of a bot.')
    options: dict[str, Any] | None = None
    first: int | list[int] | None = Field(
        None, description="The seat that starts, or several to draw lots among. Default: all."
    )
    setup: list[dict[str, Any] | None] | None = Field(None, description="One a seat, such as a deck or a faction.")
    names: list[str | None] | None = Field(None, description="One a seat.")
    take_backs: bool = Field(True, description="False leaves only the undo of a move from which nobody has learned.")


class OpenedTable(BaseModel):
    id: str
    tokens: list[str | None] = Field(description="One a seat, null for a bot. They cannot be fetched again.")


class Answer(Body):
    decision: int
    move: int


class Undo(Body):
    decision: int | None = Field(None, description="Give it, so that a repeated request takes back only one move.")
    ask: bool = Field(False, description="If the others must agree, ask them. Otherwise such a take-back is refused.")
    target: str | None = Field(None, max_length=100, description="One of `you.picks`, to unchoose that card alone.")


class Reply(Body):
    allow: bool


class ShortcutSwitch(Body):
    name: str = Field(max_length=100)
    on: bool


class Speech(Body):
    text: str
    aside: bool = Field(False, description="Plain table talk, which the game must not take as a story.")


class Preferences(Body):
    always_allow: bool = Field(False, description="Allow every request to use this seat's cards.")
    muted: list[str] = Field([], description="Designs that should not make a response window wait for this seat.")


class StandIn(Body):
    away: bool = Field(description="True seats a bot, and false takes your own seat back.")
    seat: int | None = Field(None, description="Another person's seat, once they are gone or idle. Default: your own.")


class NewToken(BaseModel):
    token: str


class Held(Body):
    id: str = Field(max_length=100)
    token: str = Field(max_length=100)


class HeldSeats(Body):
    seats: list[Held] = Field(max_length=200)


class Standing(BaseModel):
    status: Literal["lobby", "playing", "over", "void", "unknown"]
    game: str = ""
    players: list[str] = []
    seat: int | None = None
    your_turn: bool = False
    key: int | None = Field(None, description="Of the token's place, in a lobby.")
    rematch: str | None = Field(None, description="The id of the table that follows this one.")
    seatless: Literal["asked", "given_away", "left_out", "no_table"] | None = Field(
        None, description="Why the status is unknown. Null if the seat has moved, or was never this token's."
    )
    name: str = Field("", description="Of the seat that was asked for or given away.")
    code: str = Field("", description="Of the request for it.")
    agreed: list[str] = Field([], description="The names of those who gave it away.")


class NewClaim(Body):
    seat: int = Field(description="In a lobby, the place's key.")
    collection: str = Field("", max_length=100, description="With The Stake: the key of the seat's collection.")


class OpenedClaim(NewToken):
    code: str


class ClaimReply(Reply):
    seat: int
    code: str = Field(max_length=100)


class Claim(BaseModel):
    seat: int
    code: str = Field(description="The asking device shows it too.")
    agreed: list[int]


class Offer(BaseModel):
    move: int
    label: str
    target: str = Field(description="The part of the board that makes this move, if one has this target.")
    detail: str = Field("", description="What it does. Left out if there is nothing to add.")
    warning: str = Field("", description="What it throws away, if a person should be asked first.")


class Hint(Offer):
    decision: int


class Shortcut(BaseModel):
    name: str
    label: str = Field(description="For a button.")
    title: str = Field(description="A full sentence.")
    on: bool
    offered: bool = Field(description="It would answer the present question. At most two are offered at a time.")
    lasting: bool = Field(description="It stays on. Otherwise it lapses, as with the round.")


class TakeBack(BaseModel):
    seat: int = Field(description="Who asks.")
    waiting: list[int] = Field(description="The people who have yet to agree.")


class You(BaseModel):
    asked: bool = Field(description="The game is waiting for you. Otherwise any moves are any-time moves.")
    in_chain: bool
    can_undo: bool = Field(description="An undo would succeed at once.")
    can_ask_undo: bool = Field(description="An undo needs the others' agreement, and you may ask for it.")
    undo_label: str = Field(description="The move that would be taken back.")
    picks: list[str] = Field(description="The targets of the cards chosen so far in your unfinished chain.")
    shortcuts: list[Shortcut]
    always_allow: bool
    muted: list[str]
    away: bool = Field(description="A bot is minding your seat.")


class Line(BaseModel):
    kind: str
    text: str
    seat: int | None
    designs: list[str]
    befell: bool = Field(False, description="It happened to the viewer. Left out if not.")


class Log(BaseModel):
    start: int = Field(description="How many earlier lines are left out.")
    lines: list[Line]


class Snapshot(BaseModel):
    view: dict[str, Any]
    over: bool
    decision: int | None = Field(description="What this seat is being asked. Null for a spectator.")
    moves: list[Offer]
    you: You | None
    bots: list[str | None] = Field(description="For each seat, the bot that is playing it.")
    presence: list[Literal["here", "away", "gone"] | None] = Field(description="For each seat; null for a bot's.")
    spectators: int
    warned: list[int] = Field(description="The people who have given no input for too long while the table waits.")
    idle: list[int] = Field(description="Those of them for whom the others may now seat a bot.")
    claims: list[Claim] = Field(description="New devices' requests for seats.")
    conceded: list[int]
    given_away: list[int] = Field(description="The seats that the others have given to a new device in this game.")
    stakes: list[str] = Field(description="Each seat's staked design, in a game played for them.")
    rematch: str | None = Field(description="The id of the table that follows this one.")
    fault: str = Field(description="Why the table has stopped, if it has.")
    take_back: TakeBack | None = Field(description="The open request to take a move back.")
    take_back_refused: int | None = Field(description="The seat that refused your request, until your next move.")
    take_backs: list[int] = Field(description="For each seat, how many of its take-backs were not free ones.")
    log: Log
