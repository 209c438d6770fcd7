"""Comparing the seats' scores."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any


def squashed(lead: float, clear_lead: float) -> float:
    """A lead as a worth from 0 to 1. Level is a half, and `clear_lead` is three quarters."""
    return 0.5 + 0.5 * lead / (abs(lead) + clear_lead)


def lead_of(seat: int, standings: Sequence[float]) -> float:
    """How far a seat is ahead of the best of the others."""
    return standings[seat] - max([standing for other, standing in enumerate(standings) if other != seat])


def leaders(standings: Sequence[Any]) -> list[int]:
    """The seats that share the highest standing, which may be a tuple of a score and its tie-breaks."""
    best = max(standings)
    return [seat for seat, standing in enumerate(standings) if standing == best]
