"""What the adapters show an agent: the seat's features, each x given as sign(x) log(1 + |x|)."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardwright.engine.game import Game
from cardwright.engine.state import State
from cardwright.observing.layout import layout_of
from cardwright.observing.reading import features

BOUND = 10.0


def observation_size(game: Game) -> int:
    return layout_of(game).size


def observation(state: State[Any], seat: int | None) -> NDArray[np.float32]:
    found: NDArray[np.float32] = features(state, seat)
    return np.copysign(np.minimum(np.log1p(np.abs(found)), np.float32(BOUND)), found)
