"""Playing a resampled state on, unchecked and unrecorded."""

from __future__ import annotations

from typing import Any

from cardwright.engine.chance import Rng
from cardwright.engine.state import State


def play_at_random(world: State[Any], rng: Rng) -> int:
    """Play to the end. Gives the number of decisions that had two or more moves."""
    choices = 0
    while not world.over:
        seat = world.next_to_act()
        moves = world.legal(seat)
        if len(moves) == 1:
            world.make(seat, moves[0])
        else:
            choices += 1
            world.make(seat, moves[rng.below(len(moves))])
    return choices
