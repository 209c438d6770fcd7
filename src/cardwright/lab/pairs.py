"""Pairs of cards that, held early together, win more than their own effects add up to."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardwright.engine.designs import Design
from cardwright.lab.batch import WHOLE_WIN
from cardwright.lab.early import THIN, Hand, flags_of
from cardwright.lab.inference import Estimate, standing_out

MOST_HANDS = 20_000  # that are kept, which bounds the memory
_MOST_CARDS = 300
_LISTED = 5

Floats = NDArray[np.float64]


class Pair(NamedTuple):
    cards: tuple[Design, Design]
    extra: Estimate  # wins, beyond the two cards' own effects
    clear: bool


class Pairs(NamedTuple):
    measured: int
    best: list[Pair]  # the clearest first


def winning_pairs(designs: Sequence[Design], hands: Sequence[Hand]) -> Pairs:
    counts = sum((flags_of(hand.early, len(designs)) for hand in hands), np.zeros(len(designs), np.int64))
    common = [index for index in np.argsort(-counts, kind="stable")[:_MOST_CARDS] if counts[index] >= THIN]
    if len(common) < 2:
        return Pairs(0, [])
    common.sort()
    had = np.array([flags_of(hand.early, len(designs))[common] for hand in hands], np.float64)
    wins = np.array([hand.win / WHOLE_WIN for hand in hands])
    extras = _interactions(had, wins, [hand.stratum for hand in hands])
    # Only a gain is looked for, and `standing_out` looks for a shortfall.
    losses = {pair: Estimate(-each.value, each.error, each.samples, each.freedom) for pair, each in extras.items()}
    clear = standing_out(losses, below=True)
    ranked = sorted((pair for pair in extras if extras[pair].value > 0), key=lambda pair: extras[pair].p_value())
    best = [
        Pair((designs[common[one]], designs[common[other]]), extras[one, other], (one, other) in clear)
        for one, other in ranked[:_LISTED]
    ]
    return Pairs(len(extras), best)


def _interactions(had: Floats, wins: Floats, strata: Sequence[Hashable]) -> dict[tuple[int, int], Estimate]:
    """Each pair's slope on what a fit of single cards leaves over, within strata."""
    numbers = {stratum: number for number, stratum in enumerate(dict.fromkeys(strata))}
    numbered = np.array([numbers[stratum] for stratum in strata])
    apart, left, spread = had.copy(), wins.copy(), np.zeros(len(wins))
    for rows in (numbered == number for number in numbers.values()):
        apart[rows] -= had[rows].mean(axis=0)
        left[rows] -= wins[rows].mean()
        spread[rows] = wins[rows].var()
    left -= apart @ np.linalg.lstsq(apart.T @ apart, apart.T @ left, rcond=None)[0]
    squares = apart**2
    weight = np.maximum(squares.T @ squares, 1e-9)
    slope = (apart.T * left) @ apart / weight
    # The larger of two errors, since a few hands that happen to agree make the first too small.
    error = np.sqrt(np.maximum((squares.T * left**2) @ squares, (squares.T * spread) @ squares)) / weight
    both = had.T @ had
    alone = np.diag(both)[:, None] - both
    enough = np.triu((np.minimum(both, np.minimum(alone, alone.T)) >= THIN) & (error > 0), 1)
    return {
        (int(one), int(other)): Estimate(float(slope[one, other]), float(error[one, other]), hands, hands - 1)
        for one, other in np.argwhere(enough)
        for hands in [int(both[one, other])]
    }
