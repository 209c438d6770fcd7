"""Fitting a value network to positions and what came of them, by Adam."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardwright.bots.network import Floats, Network, output_of
from cardwright.engine.messages import Json

_UNITS = 32
_BATCH = 256
# Features are divided by their spread, or by at least this. The cards' are so many that they would fit the games' luck.
_LEAST_SPREAD_OF_CARDS = 2.5
_LEAST_SPREAD_OF_NUMBERS = 0.5
_DECAY = 0.05
_MOMENTUM, _MEMORY = 0.9, 0.99


@dataclass(frozen=True)
class Learner:
    """A network that is being trained. It takes features centred and scaled."""

    names: tuple[str, ...]
    means: Floats
    spreads: Floats
    parameters: tuple[Floats, ...]  # the weights, the biases and the outputs
    drifts: tuple[Floats, ...]  # of each, the running mean of its gradient
    squares: tuple[Floats, ...]  # and of the square of that
    steps: int = 0

    def scaled(self, inputs: Floats) -> Floats:
        """In place, since a lesson's inputs are large."""
        inputs -= self.means
        inputs /= self.spreads
        return inputs

    def chances(self, scaled: Floats) -> Floats:
        weights, biases, outputs = self.parameters
        return _squashed(output_of(scaled @ weights + biases, outputs))

    def fitted(self, scaled: Floats, targets: Floats, rate: float, rng: np.random.Generator) -> Learner:
        """After one pass through the positions."""
        parameters, drifts, squares = ([each.copy() for each in group] for group in self._groups())
        steps = self.steps
        for rows in np.array_split(rng.permutation(len(targets)), max(len(targets) // _BATCH, 1)):
            steps += 1
            pace = rate * (1 - _MEMORY**steps) ** 0.5 / (1 - _MOMENTUM**steps)
            gradients = _gradients(parameters, scaled[rows], targets[rows])
            for parameter, drift, square, gradient in zip(parameters, drifts, squares, gradients, strict=True):
                drift += (1 - _MOMENTUM) * (gradient - drift)
                square += (1 - _MEMORY) * (gradient * gradient - square)
                parameter -= pace * drift / (np.sqrt(square) + 1e-5)
            parameters[0] *= 1 - rate * _DECAY
        return replace(self, parameters=tuple(parameters), drifts=tuple(drifts), squares=tuple(squares), steps=steps)

    def network(self, trust: float, about: Json) -> Network:
        """With its weights rounded as its file will have them."""
        weights, biases, outputs = self.parameters
        rounded = (weights / self.spreads[:, None]).astype(np.float16).astype(np.float32)
        return Network(self.names, rounded, biases - self.means @ rounded, outputs, trust, about)

    def _groups(self) -> tuple[tuple[Floats, ...], ...]:
        return self.parameters, self.drifts, self.squares


def new_learner(
    names: list[str], first_number: int, sample: Floats, teacher: Network | None, rng: np.random.Generator
) -> Learner:
    """It reads the features that vary in the sample, and begins with all that the teacher knows of them by name."""
    varying: NDArray[np.intp] = np.flatnonzero(sample.max(axis=0) > sample.min(axis=0))
    kept = tuple(names[place] for place in varying)
    least = np.where(varying < first_number, _LEAST_SPREAD_OF_CARDS, _LEAST_SPREAD_OF_NUMBERS).astype(np.float32)
    means, spreads = sample[:, varying].mean(axis=0), np.maximum(sample[:, varying].std(axis=0), least)
    found: tuple[NDArray[Any], ...]
    if teacher is None:
        weights = rng.normal(0, 0.5 / max(len(kept), 1) ** 0.5, (len(kept), _UNITS + 1))
        weights[:, -1] = 0
        found = weights, np.zeros(_UNITS + 1), rng.normal(0, 0.1, _UNITS)
    else:
        known, blank = dict(zip(teacher.names, teacher.weights, strict=True)), np.zeros_like(teacher.biases)
        weights = np.array([known.get(name, blank) for name in kept]).reshape(len(kept), blank.size)
        found = weights * spreads[:, None], teacher.biases + means @ weights, teacher.outputs
    parameters = tuple(each.astype(np.float32) for each in found)
    zeros = tuple(np.zeros_like(each) for each in parameters)
    return Learner(kept, means, spreads, parameters, zeros, zeros)


def averaged(learners: list[Learner]) -> Learner:
    """Of those that began a lesson as one."""
    parameters, drifts, squares = (
        tuple(np.mean(arrays, axis=0) for arrays in zip(*groups, strict=True))
        for groups in zip(*[learner._groups() for learner in learners], strict=True)
    )
    return replace(learners[0], parameters=parameters, drifts=drifts, squares=squares)


def _squashed(log_odds: Floats) -> Floats:
    chances: Floats = (np.tanh(log_odds / 2) + 1) / 2
    return chances


def _gradients(parameters: list[Floats], inputs: Floats, targets: Floats) -> list[Floats]:
    """Of the cross-entropy."""
    weights, biases, outputs = parameters
    sums = inputs @ weights + biases
    errors = (_squashed(output_of(sums, outputs)) - targets) / len(targets)
    slopes = np.ones_like(sums)
    slopes[:, :-1] = (sums[:, :-1] > 0) * outputs
    slopes *= errors[:, None]
    return [inputs.T @ slopes, slopes.sum(axis=0), errors @ np.maximum(sums[:, :-1], 0)]
