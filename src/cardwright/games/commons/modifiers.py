"""Card text that bends a rule for a while, and the record of one such effect in force."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD
from cardwright.games.commons.families import ANY_FAMILY
from cardwright.games.commons.targets import EVERYONE, Cards, Condition, Players, above_zero
from cardwright.games.commons.vocabulary import Barred, Kind, Need, Timing

if TYPE_CHECKING:
    from cardwright.games.commons.designs import Card
    from cardwright.games.commons.effects import Instruction


class Modifier:
    def __init__(self, who: Players = EVERYONE, cards: Cards | None = None) -> None:
        self.who = who if cards is None else cards.whose
        self.cards = cards
        self.needs: list[Need] = self.who.needs + ([] if cards is None else cards.needs)


class Conversion(Modifier):
    phrase: ClassVar[str] = "[{whose}] [{families}] Resources (may|can) [also] pay as ({into:families}|any family)"

    def __init__(self, whose: Players = EVERYONE, families: int = ANY_FAMILY, into: int = ANY_FAMILY) -> None:
        super().__init__(whose)
        if families == into and into != ANY_FAMILY:
            raise PhraseError("they already do")
        self.families = families
        self.into = into


class NoRenewal(Modifier):
    phrase: ClassVar[str] = "[{whose}] [{families}] Resources (do not|cannot) renew"

    def __init__(self, whose: Players = EVERYONE, families: int = ANY_FAMILY) -> None:
        super().__init__(whose)
        self.families = families


class SlowRenewal(Modifier):
    phrase: ClassVar[str] = "{who} renews {number} fewer Resources [(each|per) turn]"

    def __init__(self, who: Players, number: int) -> None:
        super().__init__(who)
        self.number = above_zero(number)


class CostChange(Modifier):
    phrase: ClassVar[str] = "[{whose}] {kind:priced} cost {number} {sign:more_or_less} {family}"

    def __init__(self, kind: Kind, number: int, sign: int, family: int, whose: Players = EVERYONE) -> None:
        super().__init__(whose)
        self.kind = kind
        self.amount = sign * above_zero(number)
        self.family = family


class InfluenceChange(Modifier):
    def __init__(self, cards: Cards, kind: Kind, amount: int, family: int) -> None:
        super().__init__(cards=cards)
        self.kind = kind
        self.amount = above_zero(amount)
        self.family = family


class ProjectInfluence(InfluenceChange):
    phrase: ClassVar[str] = "{projects} (get|has) {amount:signed} {family}"

    def __init__(self, projects: Cards, amount: int, family: int) -> None:
        super().__init__(projects, Kind.PROJECT, amount, family)


class EnclosureInfluence(InfluenceChange):
    phrase: ClassVar[str] = "{enclosures} needs {number} {sign:more_or_less} {family}"

    def __init__(self, enclosures: Cards, number: int, sign: int, family: int) -> None:
        super().__init__(enclosures, Kind.ENCLOSURE, sign * number, family)


class CampaignLimit(Modifier):
    phrase: ClassVar[str] = "{who} (may|can) send {number} {sign:more_or_less} Projects [(each|per) turn]"

    def __init__(self, who: Players, number: int, sign: int) -> None:
        super().__init__(who)
        self.amount = sign * above_zero(number)


class NoSharing(Modifier):
    """It cuts both ways: the player neither lends nor borrows."""

    phrase: ClassVar[str] = "{who} cannot share ({kind:shared}|cards)"

    def __init__(self, who: Players, kind: Kind | None = None) -> None:
        super().__init__(who)
        self.kind = kind


class Prohibition(Modifier):
    phrase: ClassVar[str] = "{who} cannot {moves:barred_moves}"

    def __init__(self, who: Players, moves: tuple[Barred, ...]) -> None:
        super().__init__(who)
        self.moves = moves


class Suppression(Modifier):
    phrase: ClassVar[str] = "{enclosures} has no effect"

    def __init__(self, enclosures: Cards) -> None:
        super().__init__(cards=enclosures)
        self.needs.append(Need.COMMONER)


class Trigger(Modifier):
    """Instructions that wait for their moment."""

    def __init__(self, timing: Timing, instructions: tuple[Instruction, ...]) -> None:
        super().__init__()
        self.timing = timing
        self.instructions = instructions


class Cast:
    """The card that an effect comes from. An Oppressive Force's `owner` is NOBODY."""

    def __init__(self, owner: int, card: int, design: Card) -> None:
        self.owner = owner
        self.card = card
        self.design = design

    def gone(self) -> Cast:
        return Cast(self.owner, NO_CARD, self.design)


class Lasting:
    """A modifier in force for `seats`, and for one `card` if it was aimed at one. It never changes."""

    def __init__(
        self,
        modifier: Modifier,
        cast: Cast,
        seats: list[int],
        card: int,
        perpetual: bool,
        condition: Condition | None,
    ) -> None:
        self.modifier = modifier
        self.cast = cast
        self.seats = seats
        self.card = card
        self.perpetual = perpetual
        self.condition = condition

    def outliving_its_card(self) -> Lasting:
        return Lasting(self.modifier, self.cast.gone(), self.seats, self.card, self.perpetual, self.condition)
