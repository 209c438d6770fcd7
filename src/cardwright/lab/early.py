"""What having a card early does to a result. Like is compared with like: hands with the same seat, deck and bot."""

from __future__ import annotations

from collections.abc import Hashable
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardwright.lab.batch import WHOLE_WIN, Outcome
from cardwright.lab.inference import Estimate

THIN = 30  # hands with the card, or without it, below which no effect is given
_GROUPS = 61  # of games, for the jackknife. A prime, so that no rotation of seats keeps in step with it

Numbers = NDArray[np.int64]


class Hand(NamedTuple):
    """A seat's part in a game or, in a co-operative one, the team's. Each set of designs has a bit for each."""

    stratum: Hashable
    win: int
    held: int
    played: int
    early: int


def hands_in(outcome: Outcome, cooperative: bool) -> list[Hand]:
    course = outcome.course
    if course is None:
        return []
    cards = list(zip(course.held, course.played, course.held_early, strict=True))
    if cooperative:
        cards = [(reduce(or_, course.held), reduce(or_, course.played), course.seen_early)]
    return [
        Hand((seat, outcome.bots[seat], *outcome.brought[seat : seat + 1]), outcome.win(seat, cooperative), *each)
        for seat, each in enumerate(cards)
    ]


def flags_of(designs: int, count: int) -> Numbers:
    packed = np.frombuffer(designs.to_bytes(count // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").astype(np.int64)


class EarlyEffects:
    """Memory does not grow with the games."""

    def __init__(self, cards: int) -> None:
        self._cards = cards
        # By stratum: hands, results and their squares, by group, for each card had early and then for all hands.
        self._strata: dict[Hashable, Numbers] = {}

    def add(self, game: int, stratum: Hashable, had: Numbers, result: int) -> None:
        """The result is in parts of a win."""
        if stratum not in self._strata:
            self._strata[stratum] = np.zeros((3, _GROUPS, self._cards + 1), np.int64)
        self._strata[stratum][:, game % _GROUPS] += np.outer([1, result, result**2], np.append(had, 1))

    def estimates(self) -> list[Estimate | None]:
        """Mantel and Haenszel's difference. The jackknife allows for seats that share a game."""
        if not self._strata:
            return [None] * self._cards
        used = sum(counts[0, :, -1] for counts in self._strata.values()) > 0
        groups = int(np.sum(used))
        sums = np.zeros((5, groups + 1, self._cards))
        for counts in self._strata.values():
            whole = counts.sum(axis=1, keepdims=True)
            hands, wins, squares = np.concatenate([whole, whole - counts[:, used]], axis=1)  # all, then less each group
            total = np.maximum(hands[:, -1:], 1)
            having, rate = hands[:, :-1], wins[:, -1:] / WHOLE_WIN / total
            weight = having * (total - having) / total
            spread = np.maximum(squares[:, -1:] / WHOLE_WIN**2 / total - rate**2, 0)
            excess = wins[:, :-1] / WHOLE_WIN - having * rate
            sums += [excess, weight, weight * spread, having, (total - having) * (having > 0)]
        excess, weight, variance, having, lacking = sums
        weight = np.maximum(weight, 1e-9)
        effect = excess / weight
        error = np.maximum(np.sqrt((groups - 1) * effect[1:].var(axis=0)), np.sqrt(variance[0]) / weight[0])
        return [
            Estimate(float(effect[0, index]), float(error[index]), int(having[0, index]), groups - 1)
            if min(having[0, index], lacking[0, index]) >= THIN and error[index] > 0
            else None
            for index in range(self._cards)
        ]
