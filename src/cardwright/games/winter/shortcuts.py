"""What a table can answer for a player."""

from __future__ import annotations

from cardwright.engine.extras import Shortcut
from cardwright.games.winter.production import CashSpoils
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.triggers import Triggers


def _first_trigger(land: Wasteland, seat: int) -> int | None:
    return land.legal(seat)[0] if isinstance(land.voice_for(seat), Triggers) else None


def _cash(land: Wasteland, seat: int) -> int | None:
    return land.legal(seat)[0] if isinstance(land.voice_for(seat), CashSpoils) else None


SHORTCUTS = (
    Shortcut(
        "trigger-order",
        "Always in this order",
        "When several of my cards take effect at once, take them in the order listed.",
        _first_trigger,
    ),
    Shortcut("cash-spoils", "Always cash Spoils", "Cash all my Spoils in each Production.", _cash),
)
