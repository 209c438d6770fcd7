"""Whole abilities, and the phrasebook that reads them from a card."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.cards.phrasebook import Phrasebook, PhraseError, Several
from cardwright.games.sleeper_archive.effects import Effect, Targeted
from cardwright.games.sleeper_archive.lasting import Duration
from cardwright.games.sleeper_archive.modifiers import Harm, Modifier, check_static
from cardwright.games.sleeper_archive.targets import (
    Condition,
    Counted,
    Itself,
    Mark,
    Place,
    Reach,
    Side,
    Target,
    TheSame,
)
from cardwright.games.sleeper_archive.vocabulary import DISTRICTS, POWERS, Kind, Timing


class Instruction:
    phrase: ClassVar[str] = "[if {condition},] {effect}"

    def __init__(self, effect: Effect, condition: Condition | None = None) -> None:
        self.effect = effect
        self.condition = condition


class Sentence:
    """One paragraph of a card in play."""


class Ability(Sentence):
    """Instructions carried out on a trigger or for a cost. An Event's text is one too, with neither."""

    def __init__(
        self,
        instructions: tuple[Instruction, ...],
        timing: Timing | None = None,
        exhausts: bool = False,
        price: int = 0,
    ) -> None:
        self.instructions = instructions
        self.timing = timing
        self.exhausts = exhausts
        self.price = price
        named = False
        for target in self.targets():
            if target.reach is Reach.SAME and not named:
                raise PhraseError("“it” must follow an instruction that names one card")
            named = target.reach is not Reach.ALL

    def targets(self) -> list[Target]:
        effects = [instruction.effect for instruction in self.instructions]
        return [effect.target for effect in effects if isinstance(effect, Targeted)]


class Triggered(Ability):
    phrase: ClassVar[str] = "{timing}: {instructions}"


class Activated(Ability):
    phrase: ClassVar[str] = (
        "({exhausts} [[and] pay {price:number} [Resources]] | pay {price:number} [Resources] | action): {instructions}"
    )


class Static(Sentence):
    phrase: ClassVar[str] = "[while {condition},] {modifier} | {modifier} while {condition}"

    def __init__(self, modifier: Modifier, condition: Condition | None = None) -> None:
        check_static(modifier)
        self.modifier = modifier
        self.condition = condition


class EntersAZone(Sentence):
    phrase: ClassVar[str] = "this Record enters a zone [instead of (the|your) Archive [row]]"


class EventText:
    phrase: ClassVar[str] = "{instructions}"

    def __init__(self, instructions: tuple[Instruction, ...]) -> None:
        self.ability = Ability(instructions)


PHRASEBOOK: Final = Phrasebook(
    abilities=Several("ability", "."),
    event=EventText,
    ability=Sentence,
    instructions=Several("instruction", "[.] then | and [then] | ."),
    instruction=Instruction,
    effect=Effect,
    modifier=Modifier,
    condition=Condition,
    target=(Counted, Itself, TheSame),
    subject=Target,
    reach={reach.value: reach for reach in (Reach.ONE, Reach.ANOTHER, Reach.ALL)},
    side={side.value: side for side in Side},
    other={"other": True},
    mark={mark.value: mark for mark in Mark},
    kinds=Several("type", "[or|and]"),
    type={"card": None, **{kind.value: kind for kind in Kind}},
    place={place.value: place for place in Place},
    district={f"[the] {district.title}": district for district in DISTRICTS},
    duration={duration.value: duration for duration in Duration},
    timing={timing.value: timing for timing in Timing},
    exhausts={"exhaust": True},
    power={name: kind for kind, name in enumerate(POWERS)},
    harms=Several("harm", "[or]"),
    harm={harm.value: harm for harm in Harm},
    more_or_less={"more": 1, "less": -1},
    player={"you": False, "(the|your) opponent": True},
)
