"""What a tuning found."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from cardwright.lab.numerals import Change
from cardwright.lab.tuning.scores import Score

Result = Literal["fair", "met", "closer", "nothing", "rules", "stopped"]
_MOST_ROWS = 12


class Proposal(NamedTuple):
    change: Change
    words: str
    effect: str


@dataclass
class Tuning:
    result: Result
    verdict: str
    games: int  # in each measurement. With the seed, it repeats the search
    before: Score
    after: Score | None = None
    proposals: list[Proposal] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def met(self) -> bool:
        return self.result in ("fair", "met")

    def table(self) -> tuple[list[str], list[list[str]]]:
        """Headings and rows. Of very many goals, it leaves out cards that were within their band throughout."""
        goals, scores = self.before.goals.each, [each for each in (self.before, self.after) if each]
        astray = {at for score in scores for at in score.outside()}
        shown = [
            at for at, goal in enumerate(goals) if len(goals) <= _MOST_ROWS or goal.family != "cards" or at in astray
        ]
        rows = [[goals[at].title, goals[at].aim(), *(each.brief_figure(at) for each in scores)] for at in shown]
        return ["Goal", "Aim", *(["Before", "After"] if self.after else ["Now"])], rows

    def table_note(self) -> str:
        return (
            f"From {(self.after or self.before).games:,} games, with 95% intervals. ! marks a figure outside its aim."
        )
