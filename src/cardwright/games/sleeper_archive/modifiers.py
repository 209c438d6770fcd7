"""The ways of bending a rule that only this game has."""

from __future__ import annotations

from typing import Any, Final

from cardwright.engine.zones import Zone
from cardwright.language.english import agreeing, counted, signed
from cardwright.language.lasting import Lasting, Modifier
from cardwright.language.modifiers import BLANK
from cardwright.language.players import Players, You
from cardwright.language.scope import Scope
from cardwright.language.selections import Selection
from cardwright.language.traits import Area
from cardwright.language.words import CardNumber

KNOWLEDGE_COUNTS: Final = "Knowledge counts"
TIRELESS: Final = "tireless"
EXTRA_ZONE: Final = "extra zone"
SECOND_MOVE: Final = "second move"
STRENGTH: Final = "strength"
ANY_ZONE: Final = "any zone"
ROOM: Final = "room"
TOLL_IN: Final = "toll to enter"
TOLL_OUT: Final = "toll to leave"
TIES: Final = "ties"
ZONE_COSTS: Final = "costs by zone"


class KnowledgeIsStrength(Modifier):
    def __init__(self, cards: Selection) -> None:
        super().__init__(KNOWLEDGE_COUNTS, cards)

    def said(self) -> str:
        return f"{self.subject()} {'adds its' if self.is_singular() else 'add their'} Knowledge to strength"


class Tireless(Modifier):
    def __init__(self, cards: Selection) -> None:
        super().__init__(TIRELESS, cards)

    def said(self) -> str:
        return f"{self.subject()} {agreeing('do', self.is_singular())} not Exhaust when used"


class ExtraZone(Modifier):
    def __init__(self) -> None:
        super().__init__(EXTRA_ZONE, None, You())

    def said(self) -> str:
        return "once per turn, one of your Figures may move an additional zone"


class SecondMove(Modifier):
    def __init__(self, cards: Selection) -> None:
        super().__init__(SECOND_MOVE, cards)

    def said(self) -> str:
        return f"{self.subject()} may move twice each turn"


class AnyZone(Modifier):
    def __init__(self, cards: Selection) -> None:
        super().__init__(ANY_ZONE, cards)

    def said(self) -> str:
        return f"{self.subject()} may move to any zone"


class InZones(Modifier):
    """For a player, in some zones or in all."""

    def __init__(self, topic: str, who: Players, amount: int, area: Area | None) -> None:
        super().__init__(topic, None, who, 1 if amount > 0 else -1)
        self.amount = amount
        self.area = area

    def bind(self, scope: Scope, /) -> None:
        if self.area is not None:
            self.area.bind(scope)

    def where(self) -> str:
        return "each zone" if self.area is None else self.area.said()


class WinsTies(InZones):
    def __init__(self, who: Players, area: Area | None = None) -> None:
        super().__init__(TIES, who, 1, area)

    def said(self) -> str:
        return f"{self.subject()} {agreeing('win', self.is_singular())} ties in {self.where()}"


class ForCards(InZones):
    """And only for some kinds of card."""

    def __init__(self, topic: str, who: Players, priced: Selection, amount: int, area: Area | None) -> None:
        super().__init__(topic, who, amount, area)
        self.priced = priced


class ExtraRoom(ForCards):
    def __init__(self, who: Players, priced: Selection, amount: int, area: Area | None = None) -> None:
        super().__init__(ROOM, who, priced, amount, area)

    def said(self) -> str:
        return f"{self.subject()} may have {self.amount} more {self.priced.things(self.amount > 1)} in {self.where()}"


class Toll(InZones):
    """A price on the Move action."""

    def __init__(self, who: Players, amount: int, area: Area | None, leaving: bool) -> None:
        super().__init__(TOLL_OUT if leaving else TOLL_IN, who, amount, area)
        self.leaving = leaving
        self._helps = -1

    def said(self) -> str:
        way = "" if self.area is None else f" {'out of' if self.leaving else 'into'} {self.where()}"
        return f"{self.subject()} must pay {counted(self.amount, 'Resource')} to move a Figure{way}"


class ZoneCost(ForCards):
    def __init__(self, who: Players, priced: Selection, amount: int, area: Area) -> None:
        super().__init__(ZONE_COSTS, who, priced, amount, area)
        self._helps = -self._helps

    def said(self) -> str:
        plays = f"{self.subject()} {agreeing('play', self.is_singular())}"
        more = "more" if self.amount > 0 else "less"
        return f"{self.priced.things()} {plays} into {self.where()} cost {abs(self.amount)} {more}"


class StrengthChange(InZones):
    """Apart from any card's power. Given as a kind of `power`, it counts towards Legitimacy too."""

    def __init__(self, who: Players, amount: int, area: Area | None = None, power: CardNumber | None = None) -> None:
        super().__init__(STRENGTH, who, amount, area)
        self.power = power

    def scales(self) -> bool:
        return True

    def said(self) -> str:
        has = agreeing("have", self.is_singular())
        what = self.power.name if self.power else "strength"
        return f"{self.subject()} {has} {signed(self.amount)} {what} in {self.where()}"


class Shutdown(Modifier):
    """A zone in which matching cards are Disabled, later arrivals included, beyond the reach of restoring (S-73)."""

    def __init__(self, cards: Selection, district: Zone, spared: list[int]) -> None:
        super().__init__(BLANK, cards)
        self.district = district
        self.spared = spared

    def covers(self, state: Any, lasting: Lasting, card: int, at: Zone | None, /) -> bool:
        return card not in self.spared and super().covers(state, lasting, card, at)
