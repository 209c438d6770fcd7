"""Who sits in a seat, what they are being asked, and what the table answers for them."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass, field
from typing import Any

from cardwright.engine.moves import ALLOW, PASS, aims_at_card, target_of
from cardwright.engine.state import State

HUMAN = "human"
STAND_IN = "greedy"  # plays on for whoever concedes
BOT_NAMES = ("Wren", "Robin", "Jay", "Finch", "Lark", "Swift", "Heron")


@dataclass(frozen=True)
class Seat:
    """Stored as JSON, so a new field needs a default."""

    player: str  # HUMAN, or a bot's name
    name: str
    token_hash: str = ""
    decision: int = 0
    asked: str = ""  # a digest of the prompt and moves that `decision` stands for
    last_answer: list[int] = field(default_factory=list)  # decision and move
    always_allow: bool = False
    muted: list[str] = field(default_factory=list)  # designs that should not hold up a window


def hashed(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def bot_for(state: State[Any], number: int, seat: Seat) -> str | None:
    if seat.player != HUMAN:
        return seat.player
    return STAND_IN if number in state.conceded else None


def automatic_move(state: State[Any], number: int, seat: Seat) -> int | None:
    """The move that the table makes for a person who is waited for and has nothing to decide."""
    question = state.question_for(number)
    if question is None or bot_for(state, number, seat):
        return None
    moves = state.moves(number)
    if len(moves) == 1:
        return moves[0]
    if question.manner == "consent" and seat.always_allow:
        return ALLOW.move
    if question.manner == "window":
        answers = [
            move for move in state.legal(number) if move != PASS.move and question.voice().prompts(state, number, move)
        ]
        if all(aims_at_card(move) and state.design(target_of(move)).id in seat.muted for move in answers):
            return PASS.move
    return None
