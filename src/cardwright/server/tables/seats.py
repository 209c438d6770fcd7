"""Who sits in a seat, what they are being asked, and what the table answers for them."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from typing import Any, Literal

from cardwright.bots.roster import bot
from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.engine.moves import PASS, aims_at_card, target_of
from cardwright.engine.state import State
from cardwright.server.tables import shortcuts
from cardwright.server.tokens import hashed, new_token

HUMAN = "human"
STAND_IN = "greedy"  # plays on for whoever concedes or is away
BOT_NAMES = ("Wren", "Robin", "Jay", "Finch", "Lark", "Swift", "Heron")
LONGEST_NAME = 24

# Someone who "left" gets the seat back on coming back. Someone "resting" asked for the bot or was idle
# with the page open, and must ask for the seat.
Absence = Literal["", "left", "resting"]
_TEXT_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


@dataclass(frozen=True)
class Seat:
    """Stored as JSON, so a new field needs a default."""

    player: str  # HUMAN, or a bot's name
    name: str
    token_hash: str = ""
    next_token_hash: str = ""  # of a token for another device, which replaces the first once it is used
    decision: int = 0
    asked: str = ""  # a digest of the prompt and moves that `decision` stands for
    waited_for: bool = False
    last_answer: list[int] = field(default_factory=list)  # decision and move
    always_allow: bool = False
    muted: list[str] = field(default_factory=list)  # designs that should not hold up a window
    absence: Absence = ""
    shortcuts: dict[str, bool] = field(default_factory=dict)  # those with no period that the seat has set
    passing: dict[str, dict[str, int]] = field(default_factory=dict)  # the others: the "period" and "place" each began
    take_backs: int = 0  # that were not free
    undone_at: int = 0  # the decision at its last take-back
    reconsidering: bool = False  # it has taken a move back, so no shortcut answers until it has chosen again
    refused_by: int | None = None  # who refused its request for a take-back
    refused_move: int = -1  # the place of that move in the table's history
    claim: Json | None = None  # a new device's request for the seat
    former_holders: list[Json] = field(default_factory=list)  # who can take it back
    given_away: bool = False  # by the others, at some point of this game
    saved_deck: Json | None = None  # the "collection" and "name" of the deck that it brought, for a rematch


def checked_name(given: str, longest: int = LONGEST_NAME) -> str:
    name = " ".join(given.split())
    if not name:
        raise UserError("Give a name.")
    if len(name) > longest:
        raise UserError(f"That name is {len(name)} characters long. The limit is {longest}.")
    for letter in name:
        if (
            unicodedata.category(letter) in ("Cc", "Cs")
            or unicodedata.bidirectional(letter) in _TEXT_DIRECTION_OVERRIDES
        ):
            raise UserError(f"A name cannot hold the control character U+{ord(letter):04X}.")
    return name


def is_taken(name: str, names: Sequence[str]) -> bool:
    return _as_read(name) in map(_as_read, names)


def _as_read(name: str) -> str:
    visible = (letter for letter in unicodedata.normalize("NFKC", name) if unicodedata.category(letter) != "Cf")
    return "".join(visible).casefold()


def distinct_name(wanted: Sequence[str], names: Sequence[str]) -> str:
    """The first of those wanted that is free, or else the first with a number."""
    numbered = (f"{wanted[0][: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(name for name in chain(wanted, numbered) if not is_taken(name, names))


def bots_in(seats: Sequence[Seat]) -> list[str | None]:
    return [None if seat.player == HUMAN else seat.player for seat in seats]


def bot_for(state: State[Any], number: int, seat: Seat) -> str | None:
    if seat.player != HUMAN:
        return seat.player
    return STAND_IN if seat.absence or number in state.conceded else None


def automatic_move(state: State[Any], number: int, seat: Seat) -> int | None:
    """The move that the table makes for a person who is waited for and has nothing to decide."""
    asked = state.question_for(number)
    if asked is None or bot_for(state, number, seat):
        return None
    moves = state.legal(number)
    if len(moves) == 1:
        return state.moves(number)[0]
    if not seat.reconsidering and (move := shortcuts.answer(state, number, seat)) is not None:
        return move
    if asked.manner == "window":
        muted = [] if seat.reconsidering else seat.muted
        answers = [move for move in moves if move != PASS.move and state.prompts(asked, number, move)]
        if all(aims_at_card(move) and state.design(target_of(move)).id in muted for move in answers):
            return PASS.move
    elif asked.interruptible() and not seat.reconsidering:
        # A decision's own moves are listed before the any-time ones.
        idle = not any(state.prompts(asked, number, move) for move in moves[1:])
        if idle and asked.moves(state, number) == moves[:1]:
            return state.moves(number)[0]
    return None


def is_idle(state: State[Any], number: int, move: int) -> bool:
    """Is it an any-time move that aims at no card and would stop nobody, such as asking for a hold?"""
    asked, inner = state.question_for(number), state.legal(number)[state.moves(number).index(move)]
    if asked is None or not asked.interruptible() or aims_at_card(inner):
        return False
    return inner not in asked.moves(state, number) and not state.prompts(asked, number, inner)


def seated(players: list[str], names: list[str | None] | None) -> tuple[list[Seat], list[str | None]]:
    """Seats for a game that starts at once, and each person's token, of which only hashes are kept."""
    if names is not None and len(names) != len(players):
        raise UserError(f"Give one name, or null, for each of the {len(players)} seats.")
    for player in players:
        if player != HUMAN:
            bot(player)
    given = names or [None] * len(players)
    named: dict[int, str] = {}
    # A name that was given is kept before one that was not, and a person's before a bot's.
    for number in sorted(range(len(players)), key=lambda each: (given[each] is None, players[each] != HUMAN)):
        unnamed = [f"Player {number + 1}"] if players[number] == HUMAN else BOT_NAMES[number:] + BOT_NAMES
        name = given[number]
        named[number] = distinct_name(unnamed if name is None else [checked_name(name)], list(named.values()))
    tokens = [new_token() if player == HUMAN else None for player in players]
    return [Seat(players[at], named[at], hashed(token) if token else "") for at, token in enumerate(tokens)], tokens
