"""How some games stand against the goals."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from cardwright.lab.batch import WHOLE_WIN, Outcome
from cardwright.lab.inference import Estimate, standing_out
from cardwright.lab.tally import Share
from cardwright.lab.tuning.goals import Goal

Floats = NDArray[np.float64]

_CLOSED_WAY = 4  # times another miss, so that it is opened even if the decks must then be evened again
_CLEARLY = 2.0  # standard errors


class Goals:
    """Only those that have been clearly missed are sought. The chance ups and downs of the rest would drown them."""

    def __init__(self, each: Sequence[Goal]) -> None:
        self.each = each
        self.low = np.array([goal.low or -np.inf for goal in each])
        self.high = np.array([np.inf if goal.is_rate and goal.high == 1 else goal.high for goal in each])
        self.sought = np.zeros(len(each), bool)
        self.room = np.zeros(len(each))
        self.weight = np.array([goal.by_cards / goal.scale for goal in each])

    def seek(self, places: Iterable[int]) -> None:
        for at, goal in ((at, self.each[at]) for at in places if self.each[at].by_cards):
            self.sought[at], self.room[at] = True, goal.room
            self.weight[at] = (_CLOSED_WAY if goal.family == "endings" else 1) / goal.scale

    def beyond(self, values: Floats, room: Floats | float = 0.0) -> Floats:
        """How far each value lies outside its band. One that was not measured lies within."""
        gaps: Floats = np.fmax(np.fmax(self.low + room - values, values - self.high + room), 0)
        return gaps

    def loss(self, values: Floats) -> float:
        return float(self.beyond(values, self.room) @ self.weight)

    def counted(self, outcomes: Iterable[Outcome]) -> Floats:
        counts = [[goal.count(outcome) for goal in self.each] for outcome in outcomes]
        return np.array(counts, np.float64).reshape(-1, len(self.each), 2)


class Score:
    def __init__(self, goals: Goals, counts: Floats) -> None:
        """`counts` has an amount and its cases, by game and goal."""
        self.goals = goals
        self.counts = counts
        self.games = len(counts)
        self.cases: Floats = counts[:, :, 1].sum(axis=0)
        self.values: Floats = counts[:, :, 0].sum(axis=0) / np.where(self.cases > 0, self.cases, np.nan)

    @property
    def loss(self) -> float:
        return self.goals.loss(self.values)

    def joined(self, other: Score) -> Score:
        return Score(self.goals, np.concatenate([self.counts, other.counts]))

    @cached_property
    def _pulls(self) -> Floats:
        """What each game adds to each value's error."""
        return (self.counts[:, :, 0] - np.nan_to_num(self.values) * self.counts[:, :, 1]) / np.maximum(self.cases, 1)

    @cached_property
    def errors(self) -> Floats:
        return self._error_of(self._pulls)

    def _error_of(self, pulls: Floats) -> Floats:
        """One imagined game keeps a few that happen to agree from looking certain."""
        errors: Floats = np.sqrt((pulls**2).sum(axis=0) + np.maximum(self.cases, 1) ** -2.0)
        return errors

    def _estimate(self, at: int, value: float, error: float) -> Estimate:
        return Estimate(float(value), float(error), int(self.cases[at]), max(int(self.cases[at]) - 1, 1))

    def outside(self) -> list[int]:
        return [int(at) for at in np.flatnonzero(self.goals.beyond(self.values))]

    def missed(self) -> list[int]:
        """The goals that are clearly missed, allowing for their number."""
        beyond = self.goals.beyond(self.values)
        gaps = {at: self._estimate(at, -beyond[at], self.errors[at]) for at in range(len(beyond))}
        return sorted(standing_out(gaps, below=True))

    def is_safe(self) -> bool:
        """Are the goals met, with a little to spare?"""
        spare = np.minimum(self.errors, self.goals.room)
        return not (self.unmet() or self.goals.beyond(self.values, spare)[self.goals.sought].any())

    def unmet(self) -> list[int]:
        """The goals that are sought and outside their bands, and any others that are clearly so."""
        missed = [at for at in self.missed() if self.goals.each[at].by_cards]
        return [at for at in self.outside() if self.goals.sought[at] or at in missed]

    def beats(self, other: Score) -> bool:
        """On the same deals, even if each figure that is sought is as much worse as chance allows."""
        after, before, errors = self.beside(other)
        goals, doubt = self.goals, _CLEARLY * errors * self.goals.sought
        worst = np.maximum(*(goals.beyond(after.values + sign * doubt, goals.room) for sign in (-1, 1)))
        return bool(worst @ goals.weight < before.loss)

    def change_from(self, other: Score) -> dict[int, Estimate]:
        """By goal, on the same deals."""
        after, before, errors = self.beside(other)
        changes = enumerate(after.values - before.values)
        return {at: after._estimate(at, change, errors[at]) for at, change in changes if not np.isnan(change)}

    def beside(self, other: Score) -> tuple[Score, Score, Floats]:
        """Both, on the deals that both finished, and the errors of their differences."""
        games = min(self.games, other.games)
        after, before = (Score(self.goals, each.counts[:games]) for each in (self, other))
        return after, before, after._error_of(after._pulls - before._pulls)

    def measured(self, at: int) -> Share | Estimate | None:
        if not self.cases[at]:
            return None
        if self.goals.each[at].is_rate:
            return Share(round(self.values[at] * self.cases[at] * WHOLE_WIN), int(self.cases[at]))
        return self._estimate(at, self.values[at], self.errors[at])

    def figure(self, at: int) -> str:
        return str(self.measured(at) or "not measured")

    def brief_figure(self, at: int) -> str:
        """Marked if it is outside its band."""
        if (figure := self.measured(at)) is None:
            return "not measured"
        scale, sign = (100, "%") if self.goals.each[at].is_rate else (1, "")
        value, low, high = (f"{scale * each:.1f}" for each in (self.values[at], *figure.interval()))
        return f"{'! ' * (at in self.outside())}{value}{sign} ({low} to {high})"
