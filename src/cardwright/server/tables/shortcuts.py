"""A seat's shortcuts: which are on, and what they answer."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardwright.engine.errors import UserError
from cardwright.engine.extras import Shortcut
from cardwright.engine.messages import Json
from cardwright.engine.moves import ALLOW
from cardwright.engine.state import State

if TYPE_CHECKING:
    from cardwright.server.tables.seats import Seat

MOST_OFFERED = 2


def _allow(state: State[Any], number: int) -> int | None:
    asked = state.question_for(number)
    return ALLOW.move if asked is not None and asked.manner == "consent" else None


# Kept in `Seat.always_allow`, which is a preference too.
ALWAYS_ALLOW = Shortcut("always-allow", "Always allow", "Allow every request to use my cards.", _allow)


def of_game(state: State[Any]) -> tuple[Shortcut, ...]:
    rules = state.game.rules
    return (ALWAYS_ALLOW, *rules.shortcuts) if rules.asks_consent else rules.shortcuts


def named(state: State[Any], name: str) -> Shortcut:
    for shortcut in of_game(state):
        if shortcut.name == name:
            return shortcut
    raise UserError(f"{state.game.rules.title} has no shortcut {name!r}.")


def is_on(state: State[Any], seat: Seat, shortcut: Shortcut) -> bool:
    if shortcut is ALWAYS_ALLOW:
        return seat.always_allow
    if shortcut.period is None:
        return seat.shortcuts.get(shortcut.name, shortcut.default)
    begun = seat.passing.get(shortcut.name)
    return begun is not None and begun["period"] == shortcut.period(state)


def move_by(state: State[Any], number: int, shortcut: Shortcut) -> int | None:
    """One of `state.moves(number)`, if the shortcut answers what the seat is being asked."""
    move = shortcut.answer(state, number) if number in state.to_act else None
    if move is None or move not in state.legal(number):
        return None
    return state.moves(number)[state.legal(number).index(move)]


def answer(state: State[Any], number: int, seat: Seat) -> int | None:
    for shortcut in (ALWAYS_ALLOW, *state.game.rules.shortcuts):
        if is_on(state, seat, shortcut) and (move := move_by(state, number, shortcut)) is not None:
            return move
    return None


def offered(state: State[Any], number: int) -> list[Shortcut]:
    return [shortcut for shortcut in of_game(state) if move_by(state, number, shortcut) is not None][:MOST_OFFERED]


def listed(state: State[Any], number: int, seat: Seat) -> list[Json]:
    now = offered(state, number) if seat.waited_for else []
    return [
        {
            "name": shortcut.name,
            "label": shortcut.label,
            "title": shortcut.title,
            "on": is_on(state, seat, shortcut),
            "offered": shortcut in now,
            "lasting": shortcut.period is None,
        }
        for shortcut in of_game(state)
    ]


def switched(state: State[Any], seat: Seat, shortcut: Shortcut, on: bool, place: int) -> Seat:
    """`place` is how many deeds the table has seen."""
    if on and shortcut.group:
        for other in of_game(state):
            if other.group == shortcut.group:
                seat = switched(state, seat, other, False, place)
    if shortcut is ALWAYS_ALLOW:
        return replace(seat, always_allow=on)
    if shortcut.period is None:
        return replace(seat, shortcuts=seat.shortcuts | {shortcut.name: on})
    passing = {name: begun for name, begun in seat.passing.items() if name != shortcut.name}
    if on:
        passing[shortcut.name] = {"period": shortcut.period(state), "place": place}
    return replace(seat, passing=passing)


def begun_before(seat: Seat, place: int) -> dict[str, dict[str, int]]:
    """`seat.passing` once the game has gone back to this place in its history."""
    return {name: begun for name, begun in seat.passing.items() if begun["place"] < place}
