"""Estimates with intervals, and deciding which of many stand out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import hypot, sqrt
from typing import TypeVar

from scipy.special import stdtr, stdtrit

K = TypeVar("K")

FALSE_ALARMS = 0.05  # the chance that a family of tests flags anything when nothing is there


@dataclass(frozen=True)
class Estimate:
    value: float
    error: float  # standard
    samples: int
    freedom: int

    def interval(self) -> tuple[float, float]:
        margin = float(stdtrit(self.freedom, 0.975)) * self.error
        return self.value - margin, self.value + margin

    def minus(self, other: Estimate) -> Estimate:
        """As if the two were independent."""
        error = hypot(self.error, other.error)
        return Estimate(self.value - other.value, error, self.samples, min(self.freedom, other.freedom))

    def p_value(self) -> float:
        """Against a true value of 0."""
        return 2 * float(stdtr(self.freedom, -abs(self.value) / self.error)) if self.error else 1.0

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.value:.1f} ({low:.1f} to {high:.1f}, of {self.samples:,})"

    def in_points(self) -> str:
        low, high = (min(max(end, -1), 1) for end in self.interval())
        return f"{self.value * 100:+.1f} points ({low * 100:+.1f} to {high * 100:+.1f}, of {self.samples:,})".replace(
            "-", "−"
        )


def standing_out(estimates: Mapping[K, Estimate], below: bool = False) -> list[K]:
    """Holm's correction for testing many things at once. The clearest comes first. `below` asks only for negatives."""
    chances = {key: each.p_value() for key, each in estimates.items()}
    if below:
        chances = {key: chance / 2 if estimates[key].value < 0 else 1.0 for key, chance in chances.items()}
    ranked = sorted(chances, key=chances.__getitem__)
    for place, key in enumerate(ranked):
        if chances[key] > FALSE_ALARMS / (len(ranked) - place):
            return ranked[:place]
    return ranked


def mean_of(counts: Counter[int]) -> Estimate:
    total = counts.total()
    mean = sum(value * times for value, times in counts.items()) / total
    squares = sum((value - mean) ** 2 * times for value, times in counts.items())
    freedom = max(total - 1, 1)
    return Estimate(mean, sqrt(squares / freedom / total), total, freedom)


def quantile(counts: Counter[int], fraction: float) -> int:
    left = fraction * counts.total()
    return next(value for value in sorted(counts) if (left := left - counts[value]) <= 0)


class Paired:
    """The mean change between matched games. One deal may give several pairs, which are not taken as independent."""

    def __init__(self, unit: int = 1) -> None:
        self._unit = unit
        self._deals = self._pairs = self._before = self._change = 0
        self._changes_squared = self._products = self._pairs_squared = 0

    def add(self, before: int, after: int, pairs: int = 1) -> None:
        """One deal's totals."""
        self._deals += 1
        self._pairs += pairs
        self._before += before
        self._change += after - before
        self._changes_squared += (after - before) ** 2
        self._products += (after - before) * pairs
        self._pairs_squared += pairs**2

    @property
    def before(self) -> float:
        return self._before / self._pairs / self._unit

    def change(self) -> Estimate | None:
        if self._deals < 2:
            return None
        mean = self._change / self._pairs
        squares = self._changes_squared - 2 * mean * self._products + mean**2 * self._pairs_squared
        # One imagined change keeps a few games that happen to agree from looking certain.
        error = sqrt((squares + self._unit**2) * self._deals / (self._deals - 1)) / self._pairs
        return Estimate(mean / self._unit, error / self._unit, self._pairs, self._deals - 1)
