"""Card text that bends a rule for as long as its Strategy lasts."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD
from cardwright.games.culturecapital.targets import Reach, Target, keyword_named
from cardwright.games.culturecapital.vocabulary import Kind

if TYPE_CHECKING:
    from cardwright.games.culturecapital.state import Sector


class Modifier:
    """`suits` is the type of card that it bears on. One with no target bears on its player."""

    def __init__(self, target: Target | None, suits: Kind, amount: int = 1) -> None:
        self.target = target
        self.suits = suits
        self.amount = amount
        if amount == 0:
            raise PhraseError("0 changes nothing")


class GrantPowerChange(Modifier):
    phrase: ClassVar[str] = "{target} (has|get) {amount:signed} (Grant Power|GP)"

    def __init__(self, target: Target, amount: int) -> None:
        super().__init__(target, Kind.COMPANY, amount)


class ValueChange(Modifier):
    phrase: ClassVar[str] = "{target} (has|get) {amount:signed} value"

    def __init__(self, target: Target, amount: int) -> None:
        super().__init__(target, Kind.PROJECT, amount)


class ExtraKeyword(Modifier):
    phrase: ClassVar[str] = "{target} (has|gain) the keyword {keyword}"

    def __init__(self, target: Target, keyword: str) -> None:
        super().__init__(target, Kind.PROJECT)
        self.keyword = keyword_named(keyword)
        if target.keyword and target.reach is Reach.ALL:
            raise PhraseError("a group that gains a keyword cannot be picked out by keyword")


class ExtraRoom(Modifier):
    phrase: ClassVar[str] = "{target} may hold ({amount:number} more | a second) Project"

    def __init__(self, target: Target, amount: int = 1) -> None:
        super().__init__(target, Kind.COMPANY, amount)


class KeepsGrants(Modifier):
    phrase: ClassVar[str] = "{target} keeps the Grants of a sacrificed Project [for (its|their) next]"

    def __init__(self, target: Target) -> None:
        super().__init__(target, Kind.COMPANY)


class Protection(Modifier):
    phrase: ClassVar[str] = "{target} survives (its|their|a) Project's defeat, once"

    def __init__(self, target: Target) -> None:
        super().__init__(target, Kind.COMPANY)


class Freeze(Modifier):
    phrase: ClassVar[str] = "nobody can gain Grants | {target} cannot gain Grants"

    def __init__(self, target: Target | None = None) -> None:
        super().__init__(target or Target(Kind.PROJECT, Reach.ALL), Kind.PROJECT)


class TakesBadge(Modifier):
    phrase: ClassVar[str] = "[you] take the Leader Badge at the end of (the|this) round"

    def __init__(self) -> None:
        super().__init__(None, Kind.STRATEGY)


class Force:
    """A modifier in force, from `seat`'s Strategy `source`: on one card, or on whichever cards fit its words."""

    def __init__(self, modifier: Modifier, seat: int, source: int, card: int, brief: bool) -> None:
        self.modifier = modifier
        self.seat = seat
        self.source = source
        self.card = card
        self.brief = brief  # it ends with the round

    def covers(self, sector: Sector, card: int) -> bool:
        if self.card != NO_CARD:
            return card == self.card
        target = self.modifier.target
        return target is not None and target.covers(sector, self.seat, card)
