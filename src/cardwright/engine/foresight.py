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
        return max([best_outcome(after, seat, following, evaluate) for following in after.unaided(seat)])
    return evaluate(after, seat)


def one_move_ahead(evaluate: Callable[[S, int], float]) -> Callable[[S, int, int], float]:
    """An `appraise` that rates a move by the position that it leads to."""
    return lambda world, seat, move: best_outcome(world, seat, move, evaluate)
