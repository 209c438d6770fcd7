"""What a table can answer for a player."""

from __future__ import annotations

from itertools import takewhile

from cardwright.engine.extras import Shortcut
from cardwright.engine.moves import PASS
from cardwright.games.sleeper_archive.actions import Action
from cardwright.games.sleeper_archive.resolution import NextTrigger
from cardwright.games.sleeper_archive.state import City
from cardwright.games.sleeper_archive.vocabulary import ACTIVATED, MOVED, PLAYED_EVENT, REVEALED, TURN_BEGAN

_CARD_USES = (PLAYED_EVENT, ACTIVATED, REVEALED)


def _turns_and_card_uses(city: City) -> int:
    """A move is left out. Two passes end the phase, so a pass that any action cut short would save no stop."""
    return sum(event.message is TURN_BEGAN or event.message in _CARD_USES for event in city.events())


def _pass(city: City, seat: int) -> int | None:
    return PASS.move if isinstance(city.voice_for(seat), Action) else None


def _pass_if_rival_did(city: City, seat: int) -> int | None:
    if seat == city.active or any(city.declared) or _pass(city, seat) is None:
        return None
    this_turn = takewhile(lambda event: event.message is not TURN_BEGAN, reversed(city.events()))
    return None if any(event.message is MOVED or event.message in _CARD_USES for event in this_turn) else PASS.move


def _first_trigger(city: City, seat: int) -> int | None:
    return city.legal(seat)[0] if isinstance(city.voice_for(seat), NextTrigger) else None


SHORTCUTS = (
    Shortcut(
        "pass-turn",
        "Pass for this turn",
        "Pass for this turn while my rival only moves cards, but stop me if one is played, used or revealed.",
        _pass,
        period=_turns_and_card_uses,
    ),
    Shortcut(
        "pass-quiet",
        "Always pass quiet turns",
        "Pass in my rival’s turn if they have done nothing in its Act phase, and no path is declared.",
        _pass_if_rival_did,
    ),
    Shortcut(
        "trigger-order",
        "Always in this order",
        "When several of my abilities take effect at once, take them in the order listed.",
        _first_trigger,
    ),
)
