"""Ways of writing a state down, so that two can be compared."""

from __future__ import annotations

from array import array
from enum import Enum
from typing import Any

from cardwright.engine.box import Box
from cardwright.engine.copying import field_names
from cardwright.engine.designs import Design
from cardwright.engine.game import Game, Opening
from cardwright.engine.messages import Json, Message
from cardwright.engine.moves import Verb
from cardwright.engine.state import State
from cardwright.engine.zones import Sight, Zone
from cardwright.language.tree import Node, Word
from cardwright.language.vocabulary import Vocabulary

_SHARED = (Design, Game, Opening, Box, Zone, Verb, Message, Enum, type, Node, Word, Vocabulary)
_CACHES = ("_notes", "_offered", "_offered_to", "_with_any_time", "_events", "_unshared", "_trail", "_shares_trail")


def from_seat(state: State[Any], seat: int) -> Json:
    moves = state.moves(seat)
    return {
        "view": state.view(seat),
        "moves": moves,
        "labels": [state.describe(seat, move) for move in moves],
        "keys": [state.key(seat, move) for move in moves],
        "to_act": state.to_act,
    }


def from_every_seat(state: State[Any]) -> Json:
    return {f"seat {seat}": from_seat(state, seat) for seat in range(state.players)} | {"spectator": state.view(None)}


def with_logs(state: State[Any]) -> Json:
    return from_every_seat(state) | {"logs": [state.log(seat) for seat in [*range(state.players), None]]}


def memory(state: State[Any], seat: int) -> list[list[str]]:
    """What a seat knows of each zone, whether or not its view shows it."""
    zones = []
    for zone in state.game.rules.zones.all:
        looks = [
            state.design(card).id if state.knows(seat, card) else f"?{state.design(card).back}"
            for card in state.cards_in(zone)
        ]
        zones.append(sorted(looks) if zone.sight is Sight.PRIVATE else looks)
    return zones


def anatomy(value: Any, within: tuple[int, ...] = ()) -> Any:
    """Every field, all the way down, as plain data that no later move can change."""
    if value is None or isinstance(value, (int, float, str, *_SHARED)) or id(value) in within:
        return value
    within = (*within, id(value))
    if isinstance(value, (list, tuple, array)):
        return [anatomy(item, within) for item in value]
    if isinstance(value, (set, frozenset)):
        return frozenset(value)
    if isinstance(value, dict):
        return {key: anatomy(item, within) for key, item in value.items()}
    names = set(field_names(value)).difference(_CACHES)
    fields = {name: anatomy(getattr(value, name), within) for name in sorted(names)}
    return fields | {"class": type(value).__name__}
