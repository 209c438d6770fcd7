"""The whole text of a Strategy or a Fact, and the phrasebook that reads it."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.errors import PhraseError
from cardwright.games.culturecapital.effects import Effect
from cardwright.games.culturecapital.modifiers import Modifier
from cardwright.games.culturecapital.scripts import Instruction
from cardwright.games.culturecapital.targets import (
    AttachedFacts,
    Condition,
    Counted,
    Group,
    Reach,
    Side,
    Stage,
    TheSame,
    keyword_named,
)
from cardwright.games.culturecapital.vocabulary import DIE_FACES, Kind, Moment
from cardwright.language.phrasebook import FreeText, Phrasebook, Several


class Ability:
    """What a lasting Strategy lets its player do. `moments` are the windows at which it prompts."""

    phrase: ClassVar[str] = "once (per|a|each) round[, {moments}]: {instructions}"

    def __init__(self, instructions: tuple[Instruction, ...], moments: tuple[Moment, ...] = ()) -> None:
        self.instructions = list(instructions)
        self.moments = list(moments)


class Sentence:
    phrase: ClassVar[str] = "{instructions}"

    def __init__(self, instructions: tuple[Instruction, ...]) -> None:
        self.instructions = list(instructions)


class Outcome:
    """Some faces of a Fact's die. "1-3" reaches here as 1 and -3."""

    phrase: ClassVar[str] = "[on] {low:number} [to {high:number} | {dashed:signed}]: {amount:signed}"

    def __init__(self, low: int, amount: int, high: int | None = None, dashed: int | None = None) -> None:
        last = high if high is not None else low if dashed is None else -dashed
        if not 1 <= low <= last <= DIE_FACES:
            raise PhraseError(f"the faces run from 1 up to {DIE_FACES}")
        self.faces = list(range(low, last + 1))
        self.amount = amount


class FactText:
    phrase: ClassVar[str] = "roll a die (.|:) {outcomes} [. {fleeting}] | {fleeting}"

    def __init__(self, outcomes: tuple[Outcome, ...] = (), fleeting: bool = False) -> None:
        self.outcomes = list(outcomes)
        self.fleeting = fleeting


class Boost:
    phrase: ClassVar[str] = "{keyword} {amount:signed}"

    def __init__(self, keyword: str, amount: int) -> None:
        self.keyword = keyword_named(keyword)
        self.amount = amount


PHRASEBOOK: Final = Phrasebook(
    strategy=Several("sentence", "."),
    sentence=(Ability, Sentence),
    instructions=Several("instruction", "then | and [then]"),
    instruction=Instruction,
    this_round={"this round": True},
    effect=Effect,
    modifier=Modifier,
    condition=Condition,
    target=(TheSame, AttachedFacts, Counted),
    group=Group,
    reach={reach.value: reach for reach in (Reach.ONE, Reach.ALL)},
    side={side.value: side for side in Side},
    stage={stage.value: stage for stage in (Stage.ACTIVE, Stage.COMPETING)},
    developing={Stage.DEVELOPING.value: Stage.DEVELOPING},
    type={kind.value: kind for kind in (Kind.COMPANY, Kind.PROJECT, Kind.STRATEGY)},
    keyword=FreeText(2),
    sign={"positive": 1, "negative": -1},
    negated={"not": True},
    playables=Several("playable", "or"),
    playable={kind.value: kind for kind in (Kind.STRATEGY, Kind.FACT)},
    success={"successful": True, "failed": False},
    rolled={"Grant": Kind.PROJECT, "Fact's": Kind.FACT},
    moments=Several("moment", "[or|and|.]"),
    moment={
        "before [the] Grants [rolls] | beforeGrants": Moment.BEFORE_GRANTS,
        "after [a] [die] roll | afterRoll": Moment.AFTER_ROLL,
        "before Priorities | beforePriorities": Moment.BEFORE_PRIORITIES,
        "after [the] reveal | afterReveal": Moment.AFTER_REVEAL,
        "[in] answer [to] [a] card | answerCard": Moment.ANSWER_CARD,
        "before [a|the] result | beforeResult": Moment.BEFORE_RESULT,
    },
    fact=FactText,
    outcomes=Several("outcome", "[.]"),
    outcome=Outcome,
    fleeting={"discard [this [card]] after (the|this) contest": True},
    boosts=Several("boost", "[and|.]"),
    boost=Boost,
)
