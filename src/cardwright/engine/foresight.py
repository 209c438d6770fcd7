"""Looking one action ahead, for a game's judgement of moves. Use it on resampled states only."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from cardwright.engine.state import State

S = TypeVar("S", bound=State[Any])


def best_outcome(world: S, seat: int, move: int, evaluate: Callable[[S, int], float]) -> float:
    """`evaluate` after this move and the best way of completing its chain. Every way is tried: mind long chains."""
    after = world.copy()
    after.make(seat, move)
    if after.in_chain(seat):
        return max([best_outcome(after, seat, following, evaluate) for following in after.legal(seat)])
    return evaluate(after, seat)


def squashed(lead: float, clear_lead: float) -> float:
    """A lead as a worth from 0 to 1. Level is a half, and `clear_lead` is three quarters."""
    return 0.5 + 0.5 * lead / (abs(lead) + clear_lead)


def lead_of(seat: int, standings: list[float]) -> float:
    """How far a seat is ahead of the best of the others."""
    return standings[seat] - max(standings[:seat] + standings[seat + 1 :])
