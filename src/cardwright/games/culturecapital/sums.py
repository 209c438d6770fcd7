"""A Project's value term by term, and what became of a contest, kept so that the table can spell them out."""

from __future__ import annotations

from enum import Enum

from cardwright.engine.designs import Design


class Term:
    """What one card adds to a value. A `brief` term will be gone by the next round."""

    def __init__(self, source: Design, amount: int, keyword: str = "", brief: bool = False) -> None:
        self.source = source
        self.amount = amount
        self.keyword = keyword
        self.brief = brief


def total(terms: list[Term]) -> int:
    value = 0
    for term in terms:
        value += term.amount
    return value


class Fate(Enum):
    WON = "won"
    TIED = "tied"
    LOST = "lost"


class Showing:
    """One Project's part in a finished contest."""

    def __init__(self, seat: int, project: Design, terms: list[Term], fate: Fate) -> None:
        self.seat = seat
        self.project = project
        self.terms = terms
        self.fate = fate


class Verdict:
    def __init__(self, round_number: int, letter: int, community: Design, showings: list[Showing]) -> None:
        self.round = round_number
        self.letter = letter
        self.community = community
        self.showings = showings
