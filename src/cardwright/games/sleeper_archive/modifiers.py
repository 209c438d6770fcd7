"""Card text that bends a rule for a while: as a static ability, or for a stated duration."""

from __future__ import annotations

from enum import Enum
from typing import ClassVar

from cardwright.cards.phrasebook import PhraseError
from cardwright.games.sleeper_archive.targets import Place, Reach, Target


class Harm(Enum):
    """The kinds of effect that a card can be protected from."""

    MOVE = "move"
    EXHAUST = "exhaust"
    SUPPRESS = "suppress"
    DISCREDIT = "discredit"
    DISABLE = "disable"
    DISPUTE = "dispute"
    EXPOSE = "expose"
    ANY = "affect"


class Modifier:
    def __init__(self, target: Target) -> None:
        self.target = target

    def binds_player(self) -> bool:
        """Does it belong to a player, and not to the cards in play when it resolves?"""
        return False


class PowerChange(Modifier):
    phrase: ClassVar[str] = "{target:subject} (get|has) {amount:signed} {power}"

    def __init__(self, target: Target, amount: int, power: int) -> None:
        super().__init__(target)
        self.amount = amount
        self.power = power


class PowerLoss(Modifier):
    phrase: ClassVar[str] = "{target:subject} has (0|no) {power}"

    def __init__(self, target: Target, power: int) -> None:
        super().__init__(target)
        self.power = power


class KnowledgeIsStrength(Modifier):
    phrase: ClassVar[str] = "{target:subject} adds (its|their) Knowledge to [zone] strength"


class MoveBarred(Modifier):
    phrase: ClassVar[str] = "{target:subject} cannot take the Move action"


class Protection(Modifier):
    phrase: ClassVar[str] = "opposing effects cannot {harms} {target:subject}"

    def __init__(self, harms: tuple[Harm, ...], target: Target) -> None:
        super().__init__(target)
        self.harms = harms

    def stops(self, harm: Harm) -> bool:
        return harm in self.harms or Harm.ANY in self.harms


class Tireless(Modifier):
    phrase: ClassVar[str] = "{target:subject} (does|do) not Exhaust when used"


class ExtraStep(Modifier):
    phrase: ClassVar[str] = "once per turn, one of your Figures may travel one extra zone"

    def __init__(self) -> None:
        super().__init__(Target())

    def binds_player(self) -> bool:
        return True


class CostChange(Modifier):
    phrase: ClassVar[str] = "{target:subject} cost {number} {sign:more_or_less} [to play]"

    def __init__(self, target: Target, number: int, sign: int) -> None:
        super().__init__(target)
        self.amount = sign * number
        if target.reach is not Reach.ALL or target.mark or target.place or target.district:
            raise PhraseError("a cost changes for a side and a type of card, as in “your Records cost 1 less”")

    def binds_player(self) -> bool:
        return True


def check_static(modifier: Modifier) -> None:
    target = modifier.target
    if target.reach is Reach.ONE or target.reach is Reach.SAME or target.place is Place.CHOSEN:
        raise PhraseError("a static ability chooses nothing, so give it a trigger or a cost, and a duration")
