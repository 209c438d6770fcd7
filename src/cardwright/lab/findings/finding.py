"""One finding, and the sizes that make one an alarm."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

# In shares of a win. Enough games make any difference clear, so an alarm must also be this large.
UNFAIR = 0.05  # from a seat's or a deck's fair share
BROKEN = 0.10  # from a card's peers
TEAM_WINS = (0.40, 0.75)
MOST_STALLS = 0.05
MOST_NAMED = 3  # cards with a finding each, of one kind

Tone = Literal["alarm", "calm", "plain"]


@dataclass(frozen=True)
class Finding:
    tone: Tone
    headline: str
    evidence: str
    example: int | None = None  # a game of the main batch
    weight: float = 0.0  # roughly, the share of games whose result is at stake
