"""What a batch adds up to."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import sqrt

from cardwright.lab.batch import WHOLE_WIN, Outcome
from cardwright.lab.inference import Estimate
from cardwright.lab.watching import Course

Z_95 = 1.959964


@dataclass
class Share:
    """How often something happened, such as a seat's win, out of the games in which it could have."""

    parts: int = 0  # of WHOLE_WIN
    games: int = 0

    @staticmethod
    def of(times: int, games: int) -> Share:
        return Share(int(times) * WHOLE_WIN, int(games))

    @property
    def wins(self) -> float:
        return self.parts / WHOLE_WIN if self.parts % WHOLE_WIN else self.parts // WHOLE_WIN

    @property
    def rate(self) -> float:
        return self.wins / self.games

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval."""
        rate, pull = self.rate, Z_95**2 / self.games
        margin = sqrt(pull * (rate * (1 - rate) + pull / 4))
        return max((rate + pull / 2 - margin) / (1 + pull), 0.0), min((rate + pull / 2 + margin) / (1 + pull), 1.0)

    def excess(self, fair: float) -> Estimate:
        """Over a fair rate, with the error that it would have if it were fair."""
        return Estimate(self.rate - fair, sqrt(fair * (1 - fair) / self.games), self.games, max(self.games - 1, 1))

    def __str__(self) -> str:
        low, high = self.interval()
        return f"{self.rate:.1%} ({low:.1%} to {high:.1%}, of {self.games:,})"


@dataclass
class Tally:
    """A game that crashed counts as a game that nobody won."""

    cooperative: bool
    games: int = 0
    draws: int = 0
    moves: int = 0
    choices: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    seats: defaultdict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    bots: defaultdict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    brought: defaultdict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    # By a seat's or a deck's kind and name
    endings_met: defaultdict[tuple[str, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    endings_won: defaultdict[tuple[str, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    won: Counter[str] = field(default_factory=Counter)  # the endings of games that somebody won
    # Of watched games only
    lengths: Counter[int] = field(default_factory=Counter)
    lead_changes: Counter[int] = field(default_factory=Counter)
    winning_scores: Counter[int] = field(default_factory=Counter)
    comebacks: Share = field(default_factory=Share)
    examples: dict[tuple[str, object], int] = field(default_factory=dict)  # the first game of each kind

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.draws += outcome.drawn
        self.moves += outcome.moves
        self.choices += outcome.choices
        self.endings[outcome.ending] += 1
        self.won[outcome.ending] += bool(outcome.winners)
        self.examples.setdefault(("ending", outcome.ending), outcome.number)
        self._credit(self.seats, "seat", [str(seat) for seat in range(len(outcome.bots))], outcome)
        self._credit(self.bots, "bot", outcome.bots, outcome)
        self._credit(self.brought, "brought", outcome.brought, outcome)
        if outcome.course is not None:
            self._follow(outcome, outcome.course)

    def share(self, kind: str, name: str) -> Share:
        return (self.seats if kind == "seat" else self.brought)[name]

    def fair_share(self) -> float:
        """Of all games, since some have no winner."""
        return sum(share.rate for share in self.seats.values()) / len(self.seats)

    def _credit(self, shares: defaultdict[str, Share], kind: str, by_seat: list[str], outcome: Outcome) -> None:
        for name in dict.fromkeys(by_seat):
            won = sum(outcome.win(seat, self.cooperative) for seat, each in enumerate(by_seat) if each == name)
            shares[name].games += 1
            shares[name].parts += min(won, WHOLE_WIN)
            self.endings_met[kind, name][outcome.ending] += 1
            self.endings_won[kind, name][outcome.ending] += bool(won)
            self.examples.setdefault((f"{kind} {'won' if won else 'lost'}", name), outcome.number)

    def _follow(self, outcome: Outcome, course: Course) -> None:
        self.lengths[course.length] += 1
        self.lead_changes[course.lead_changes] += 1
        self.examples.setdefault(("length", course.length), outcome.number)
        if course.winning_score is not None:
            self.winning_scores[round(course.winning_score)] += 1
        if outcome.winners:
            self.comebacks.games += 1
            self.comebacks.parts += WHOLE_WIN * course.comeback
            self.examples.setdefault(("comeback", course.comeback), outcome.number)
