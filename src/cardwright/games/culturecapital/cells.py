# Not compiled: it only declares.
"""The phrases of the cells that are not card text: boosts and timing."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.errors import PhraseError
from cardwright.games.culturecapital.relations import keyword_named
from cardwright.games.culturecapital.vocabulary import Lifetime, Timing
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
        "(right|just|immediately) after a [die|Grant] roll | after (rolling|a die is rolled)"
        " | after (a|your|a opponent's) (failed|successful) [Grant] roll": Timing.AFTER_ROLL,
        "before (a|any|your) [Grant] roll | before you roll [for Grants]": Timing.BEFORE_GRANTS,
        "before [the] reveal | before Priority cards [are (chosen|placed)]": Timing.BEFORE_PRIORITIES,
        "after [the] Priority (reveal|cards are revealed)": Timing.AFTER_REVEAL,
        "reaction | [in] response | interrupt | when a (card|Fact|Strategy) is played": Timing.ANSWER_CARD,
        "before (the winner is (decided|declared)|a contest is decided)": Timing.BEFORE_RESULT,
    },
    lifetime={
        "(single|1 time|1) use | 1 (shot|off|time) | use once | instant | immediately": Lifetime.SINGLE,
        "[for] (this|1|the [current]|[the] rest of [the|this]) (round|turn) [only]"
        " | [until] [the] end of [the|this] (round|turn)": Lifetime.ROUND,
        "[while|as long as it is] attached | attachment | attach": Lifetime.ATTACHED,
        "[for] [the] (rest|remainder) of [the] game | (whole|entire|all) game | permanently | ongoing | forever"
        " | until [the] game ends": Lifetime.GAME,
    },
    boosts=Several("boost", "[and|.]"),
    boost=Boost,
)


def lifetime_named(cell: str) -> Lifetime | None:
    try:
        lifetime: Lifetime = PHRASEBOOK.parse("lifetime", cell)
    except PhraseError:
        return None
    return lifetime
