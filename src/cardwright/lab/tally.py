"""What a batch adds up to. Sums are exact, so the order in which games finish makes no difference."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt

from cardwright.lab.batch import Outcome

_Z_95 = 1.959964


@dataclass
class Share:
    """The wins of one seat, bot or deck, out of the games that it took part in."""

    wins: Fraction = Fraction(0)
    games: int = 0

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the rate of winning."""
        rate, pull = float(self.wins) / self.games, _Z_95**2 / self.games
        margin = sqrt(pull * (rate * (1 - rate) + pull / 4))
        return (rate + pull / 2 - margin) / (1 + pull), (rate + pull / 2 + margin) / (1 + pull)


@dataclass
class Tally:
    cooperative: bool
    games: int = 0
    draws: int = 0
    moves: int = 0
    choices: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    seats: defaultdict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    bots: defaultdict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    brought: defaultdict[str, Share] = field(default_factory=lambda: defaultdict(Share))

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.draws += outcome.drawn
        self.moves += outcome.moves
        self.choices += outcome.choices
        self.endings[outcome.ending] += 1
        self._credit(self.seats, [str(seat) for seat in range(len(outcome.bots))], outcome.winners)
        self._credit(self.bots, outcome.bots, outcome.winners)
        self._credit(self.brought, outcome.brought, outcome.winners)

    def _credit(self, shares: defaultdict[str, Share], by_seat: list[str], winners: list[int]) -> None:
        """A shared win is split, and a team's win counts in full for everyone on it."""
        for name in dict.fromkeys(by_seat):
            shares[name].games += 1
            if winners:
                won = sum(by_seat[seat] == name for seat in winners)
                shares[name].wins += 1 if self.cooperative else Fraction(won, len(winners))
