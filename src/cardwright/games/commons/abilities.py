"""Whole sentences of card text, and the phrasebook that reads them."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.errors import PhraseError
from cardwright.games.commons import targets
from cardwright.games.commons.effects import Effect, Instruction, Lasts
from cardwright.games.commons.families import FAMILIES, FAMILY_COUNT, joined, only, total
from cardwright.games.commons.modifiers import Modifier, Trigger
from cardwright.games.commons.tasks import Task
from cardwright.games.commons.vocabulary import Barred, Kind, Need, Timing
from cardwright.language.phrasebook import Phrasebook, Several

MOST_IN_AN_AMOUNT: Final = 30


class Share:
    phrase: ClassVar[str] = "{number} {family}"

    def __init__(self, number: int, family: int) -> None:
        self.number = number
        self.family = family


class Amount:
    phrase: ClassVar[str] = "{shares} | 0"

    def __init__(self, shares: tuple[Share, ...] = ()) -> None:
        self.points = [0] * FAMILY_COUNT
        for share in shares:
            if self.points[share.family]:
                raise PhraseError(f"it names {FAMILIES[share.family]} twice")
            self.points[share.family] = share.number
        if total(self.points) > MOST_IN_AN_AMOUNT:
            raise PhraseError(f"it may add up to {MOST_IN_AN_AMOUNT} at most")


class Sentence:
    """`on_entry` is what it does as its card comes into play."""

    def __init__(self, instructions: tuple[Instruction, ...], answers: bool = False) -> None:
        self.on_entry = instructions
        self.answers = answers
        self.needs: list[Need] = [need for instruction in instructions for need in instruction.needs]


def _repeatable(instructions: tuple[Instruction, ...]) -> tuple[Instruction, ...]:
    if any(instruction.perpetual for instruction in instructions):
        raise PhraseError("a lasting effect that can happen again and again must say “this cycle”")
    return instructions


class Plain(Sentence):
    phrase: ClassVar[str] = "[{entering}:] {instructions}"

    def __init__(self, instructions: tuple[Instruction, ...], entering: bool = False) -> None:
        super().__init__(instructions)
        self.headed = entering


class Answer(Sentence):
    phrase: ClassVar[str] = "{answers}: {instructions}"


class Triggered(Sentence):
    phrase: ClassVar[str] = "[{cycle},] {timing}: {instructions}"

    def __init__(self, timing: Timing, instructions: tuple[Instruction, ...], cycle: bool = False) -> None:
        super().__init__(_repeatable(instructions))
        self.on_entry = (Instruction(Lasts(Trigger(timing, instructions), cycle)),)
        if timing is Timing.OWN_TURN:
            self.needs.append(Need.OWNER)
        elif timing is Timing.HELPED:
            self.needs.append(Need.PROJECT)
        elif timing is Timing.NEUTRALIZED:
            self.needs.append(Need.ENCLOSURE)


class Ability(Sentence):
    phrase: ClassVar[str] = "(once (a|per) cycle [{answers}] [pay {amount}] | [{answers}] pay {amount}): {instructions}"

    def __init__(
        self, instructions: tuple[Instruction, ...], amount: Amount | None = None, answers: bool = False
    ) -> None:
        super().__init__(_repeatable(instructions), answers)
        self.on_entry = ()
        self.instructions = instructions
        self.cost = (amount or Amount()).points


def _ranges() -> dict[str, int]:
    """Each family, and each pair of families."""
    ranges = {name: only(family) for family, name in enumerate(FAMILIES)}
    for one, name in enumerate(FAMILIES):
        for other, other_name in enumerate(FAMILIES):
            if one != other:
                ranges[f"{name} (or|and) {other_name}"] = joined(only(one), only(other))
    return ranges


def _foremost(word: str, sign: int) -> dict[str, targets.Players]:
    return {f"the player with the {word} {each.value}": targets.Foremost(sign, each) for each in targets.Holding}


PHRASEBOOK: Final = Phrasebook(
    text=Several("sentence", "."),
    sentence=Sentence,
    instructions=Several("instruction", "[.] then | and [then]"),
    instruction=Instruction,
    effect=Effect,
    tasks=Several("task", "[.] then | and [then]"),
    task=Task,
    modifier=Modifier,
    condition=targets.Condition,
    bound=targets.Bound,
    quantity=targets.Quantity,
    amount=Amount,
    shares=Several("share", "[and]"),
    share=Share,
    family_list=Several("family", "[or|/]"),
    family={name: family for family, name in enumerate(FAMILIES)},
    families=_ranges(),
    who={
        "you": targets.YOU,
        "(each|every|all) player | players | everyone": targets.EVERYONE,
        "a player [of your choice]": targets.A_PLAYER,
        "(each|every|your) teammate": targets.EACH_TEAMMATE,
        "a teammate [of your choice]": targets.A_TEAMMATE,
        "the active player": targets.THE_ACTIVE_PLAYER,
        "the first player": targets.THE_FIRST_PLAYER,
        **_foremost("most", 1),
        **_foremost("fewest", -1),
    },
    whose={
        "your": targets.YOU,
        "each player's": targets.EVERYONE,
        "a player's": targets.A_PLAYER,
        "your teammates'": targets.EACH_TEAMMATE,
        "a teammate's": targets.A_TEAMMATE,
        "the active player's": targets.THE_ACTIVE_PLAYER,
        "the first player's": targets.THE_FIRST_PLAYER,
    },
    projects=targets.Projects,
    enclosures=targets.Enclosures,
    holding={holding.value: holding for holding in targets.Holding},
    priced={"Projects": Kind.PROJECT, "Actions": Kind.ACTION, "[Attitude] abilities": Kind.ATTITUDE},
    shared={"Resources": Kind.RESOURCE, "Projects": Kind.PROJECT},
    recoverable=Several("shared", "or"),
    barred_moves=Several("barred", "[or]"),
    barred={barred.value: barred for barred in Barred},
    timing={timing.value: timing for timing in Timing},
    entering={"when (deployed|drawn|revealed)": True},
    answers={"in answer to a Crisis": True},
    cycle={"[for] this cycle": True},
    more_or_less={"more": 1, "less|fewer": -1},
    age={"oldest": "oldest", "newest": "newest"},
    against={"[campaigning] against this Enclosure": True},
    campaigning={"campaigning": True},
    other={"other": True},
    onwards={"or later": True},
    negated={"not": True},
)
