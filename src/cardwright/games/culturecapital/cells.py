# Not compiled: it only declares.
"""The phrases of the cells that are not card text: boosts and timing."""

from __future__ import annotations

from typing import ClassVar

from cardwright.games.culturecapital.relations import keyword_named
from cardwright.games.culturecapital.vocabulary import Timing
from cardwright.language.phrasebook import FreeText, Phrasebook, Several

WINDOWS = {
    "before [the] Grants [rolls] | beforeGrants | before rolling [for Grants]": Timing.BEFORE_GRANTS,
    "after [a|any|the|your] [die|Grant] roll | afterRoll": Timing.AFTER_ROLL,
    "before Priorities [are chosen] | beforePriorities": Timing.BEFORE_PRIORITIES,
    "after [the] reveal | afterReveal | after Priorities [are revealed]": Timing.AFTER_REVEAL,
    "[in] (answer|response) [to] [a] (card|Fact|Strategy) | answerCard": Timing.ANSWER_CARD,
    "before [a|the] result | beforeResult": Timing.BEFORE_RESULT,
}


class Boost:
    phrase: ClassVar[str] = "{keyword} {amount:signed}"

    def __init__(self, keyword: str, amount: int) -> None:
        self.keyword = keyword_named(keyword)
        self.amount = amount


PHRASEBOOK = Phrasebook(
    keyword=FreeText(2),
    moments=Several("moment", "[or|and|.|/]"),
    moment=WINDOWS
    | {
        "[at] any time | anytime | any": None,
        "[during] [the] Planning [Phase]": Timing.BEFORE_GRANTS,
        "[during] [the|a] (Competition [Phase]|contest|Fact round)": Timing.BEFORE_RESULT,
    },
    boosts=Several("boost", "[and|.]"),
    boost=Boost,
)
