"""What a batch shows of each card. It counts hands, or in a co-operative game teams, and never copies."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from operator import or_

import numpy as np
from numpy.typing import NDArray

from cardwright.engine.designs import Design
from cardwright.engine.game import Game
from cardwright.lab.batch import WHOLE_WIN, Outcome
from cardwright.lab.inference import Estimate
from cardwright.lab.tally import Share

THIN = 30  # hands with the card, or without it, below which no effect is given
_GROUPS = 61  # of games, for the jackknife. A prime, so that no rotation of seats keeps in step with it

Numbers = NDArray[np.int64]


@dataclass(frozen=True)
class CardFigures:
    design: Design
    seen: Share
    played: Share | None  # of the hands that held it; None for a card that nobody ever holds
    effect: Estimate | None  # on winning, of having it early


class CardTally:
    """Like is compared with like: hands with the same seat, deck and bot. Memory does not grow with the games."""

    def __init__(self, game: Game) -> None:
        self._designs: list[Design] = game.cards.designs
        self._cooperative = game.rules.cooperative
        self._dealt, self._seen, self._held, self._played = np.zeros((4, len(self._designs)), np.int64)
        # By stratum: hands and wins, by group, for each design had early and then for all hands.
        self._strata: dict[tuple[object, ...], Numbers] = {}
        self._first_games = np.full((3, len(self._designs)), -1)

    def add(self, outcome: Outcome) -> None:
        course = outcome.course
        if course is None:
            return
        self._dealt += self._flags(course.dealt)
        self._seen += self._flags(course.seen)
        hands = list(zip(course.held, course.played, course.held_early, strict=True))
        if self._cooperative:
            hands = [(reduce(or_, course.held), reduce(or_, course.played), course.seen_early)]
        for seat, (held, played, early) in enumerate(hands):
            win = outcome.win(seat, self._cooperative)
            self._held += self._flags(held)
            self._played += self._flags(played)
            key = (seat, outcome.bots[seat], *outcome.brought[seat : seat + 1])
            if key not in self._strata:
                self._strata[key] = np.zeros((2, _GROUPS, len(self._designs) + 1), np.int64)
            self._strata[key][:, outcome.number % _GROUPS] += np.outer([1, win], np.append(self._flags(early), 1))
            for row, designs in enumerate([early * bool(win), early * (not win), held & ~played]):
                self._first_games[row, (self._flags(designs) > 0) & (self._first_games[row] < 0)] = outcome.number

    def example(self, design: Design, kind: str) -> int | None:
        number = int(self._first_games[["won", "lost", "unplayed"].index(kind), design.index])
        return None if number < 0 else number

    def figures(self) -> list[CardFigures]:
        effects = self._effects() if self._strata else []
        return [
            CardFigures(
                design,
                Share.of(self._seen[index], self._dealt[index]),
                Share.of(self._played[index], self._held[index]) if self._held[index] else None,
                effects[index],
            )
            for index, design in enumerate(self._designs)
            if self._dealt[index]
        ]

    def _effects(self) -> list[Estimate | None]:
        """Mantel and Haenszel's difference in the rate of winning. The jackknife allows for seats that share a game."""
        used = sum(counts[0, :, -1] for counts in self._strata.values()) > 0
        groups = int(np.sum(used))
        sums = np.zeros((5, groups + 1, len(self._designs)))
        for counts in self._strata.values():
            whole = counts.sum(axis=1, keepdims=True)
            hands, wins = np.concatenate([whole, whole - counts[:, used]], axis=1)  # all, then less each group
            total = np.maximum(hands[:, -1:], 1)
            having, rate = hands[:, :-1], wins[:, -1:] / WHOLE_WIN / total
            weight = having * (total - having) / total
            excess = wins[:, :-1] / WHOLE_WIN - having * rate
            sums += [excess, weight, weight * rate * (1 - rate), having, (total - having) * (having > 0)]
        excess, weight, variance, having, lacking = sums
        weight = np.maximum(weight, 1e-9)
        effect = excess / weight
        error = np.maximum(np.sqrt((groups - 1) * effect[1:].var(axis=0)), np.sqrt(variance[0]) / weight[0])
        return [
            Estimate(float(effect[0, index]), float(error[index]), int(having[0, index]), groups - 1)
            if min(having[0, index], lacking[0, index]) >= THIN and error[index] > 0
            else None
            for index in range(len(self._designs))
        ]

    def _flags(self, designs: int) -> Numbers:
        count = len(self._designs)
        packed = np.frombuffer(designs.to_bytes(count // 8 + 1, "little"), np.uint8)
        return np.unpackbits(packed, count=count, bitorder="little").astype(np.int64)
