"""The game's own paragraphs: Production, Action, what a Leader brings, and a Contact card's Range."""

from __future__ import annotations

from typing import Final

from cardwright.engine.errors import PhraseError
from cardwright.games.winter.conditions import Harvest
from cardwright.games.winter.effects import Copy
from cardwright.games.winter.goods import (
    FREE,
    KINDS,
    RESOURCES,
    WORKER,
    Cost,
    amounts,
    card_count,
    contact_token,
    kind_of,
    range_of,
)
from cardwright.games.winter.player import without
from cardwright.games.winter.profits import (
    AnyResources,
    Bundle,
    DefenceTokens,
    DrawAndChoose,
    Either,
    Points,
    PointsEqualTo,
    checked_range,
    goods_of,
    profit_words,
)
from cardwright.games.winter.trades import SpendUpTo
from cardwright.games.winter.words import ALL_RESOURCES, LOCATION, Good
from cardwright.language.abilities import Ability, Activated, Script
from cardwright.language.amounts import NumberHeld
from cardwright.language.card_verbs import Draw
from cardwright.language.effects import Effect
from cardwright.language.number_verbs import Gain, Transfer
from cardwright.language.players import Players, You
from cardwright.language.scope import Scope
from cardwright.language.structure import ForEach, Have, If, May
from cardwright.language.tree import Node, nodes

_PLAIN: Final = (Bundle, Either, Gain, Points, Draw, DrawAndChoose, DefenceTokens, AnyResources)
_GIVING_NOTHING_ELSE: Final = (Bundle, Either, Gain, Points, Draw, DrawAndChoose, DefenceTokens, If, ForEach, Copy)


class Gist:
    """What the rules and the bots need to know of a script without carrying it out."""

    def __init__(self, script: Script) -> None:
        parts = nodes(script)
        effects = [part for part in parts if isinstance(part, Effect)]
        self.scores = any(isinstance(part, (Points, PointsEqualTo)) for part in parts)
        self.copies = len([part for part in parts if isinstance(part, Copy)])
        # Plain abilities only hand things over, so the order among them makes no difference.
        self.plain = all(isinstance(effect, _PLAIN) for effect in effects)
        self.always_acts = any(
            isinstance(each, (Gain, Points)) or (isinstance(each, Bundle) and len(each._goods) > 0)
            for each in script.effects
        )
        self.counts = [good for part in parts for good in _goods_counted(part)]
        self.reads_harvest = len(self.counts) > 0
        self.gives = [good for effect in effects for good in goods_of(effect)]
        self.may_give_anything = not all(isinstance(effect, _GIVING_NOTHING_ELSE) for effect in effects)
        self.names_others = any(isinstance(part, Players) and not isinstance(part, You) for part in parts)
        self.reaches_others = self.names_others and any(isinstance(part, (Have, Transfer)) for part in parts)


def _goods_counted(part: Node) -> list[int]:
    if isinstance(part, Harvest):
        return part._goods
    if not isinstance(part, NumberHeld):
        return []
    number = part.number
    return [number.good] if isinstance(number, Good) else list(RESOURCES) if number is ALL_RESOURCES else []


class Production(Ability):
    def __init__(self, access: str = "") -> None:
        super().__init__()
        self.access = access
        self.open = access == "open"

    def bind(self, scope: Scope, /) -> None:
        self.access = self.access or ("closed" if scope.bearer.noun is LOCATION else "")
        super().bind(scope)

    def heading(self) -> str:
        return f"{self.access} Production: ".lstrip()


class Action(Activated):
    """It takes a go. `goods` and `cards` are its price, on top of the Workers that a `staffed` Location takes."""

    def __init__(self, goods: tuple[int, ...] = (), cards: int = 0, staffed: bool = False, more: int = 0) -> None:
        super().__init__()
        self.goods = goods
        self.cards = cards
        self.staffed = staffed
        self._more = more  # how many of its Workers the words call extra
        self._headed = staffed
        self._cost = FREE
        self._bare = False  # only its price marked it as a paragraph of its own

    def bind(self, scope: Scope, /) -> None:
        self.staffed = self.staffed and scope.bearer.noun is LOCATION
        if self.staffed and not scope.as_released and self.goods.count(WORKER) > self._more:
            self.goods = without(self.goods, WORKER)
        self.goods = tuple(sorted(self.goods, key=lambda good: good != WORKER))
        self._cost = Cost(list(self.goods), self.cards)
        self._headed = self.staffed or scope.bearer.noun is not LOCATION
        super().bind(scope)

    def is_restricted(self) -> bool:
        return self.limit is not None or self.condition is not None or len(self.costs) > 0

    def heading(self) -> str:
        goods = [WORKER] * self.staffed + list(self.goods)
        price = [f"spend {' and '.join(amounts(goods))}"] if goods else []
        price += [f"discard {card_count(self.cards)}"] if self.cards else []
        price += [cost.said() for cost in self.costs]
        first = self.script.effects[0]
        joint = " to " if first.is_deed() and not isinstance(first, (If, May, SpendUpTo)) else ": "
        return ("Action: " if self._headed else "") + (" and ".join(price) + joint if price else "")


class Brings(Ability):
    def __init__(self, profits: tuple[Effect, ...]) -> None:
        super().__init__()
        if not all(isinstance(profit, Gain) for profit in profits):
            raise PhraseError("only goods can lie on a Leader. For the rest, use “When this enters play”")
        self._goods = Bundle(profits)
        self.script = Script((self._goods,))

    def said(self) -> str:
        return f"brings {profit_words(self.script.effects[0])}"


class SlowStart(Ability):
    def said(self) -> str:
        return "it does not produce on arrival"


class AnyType(Ability):
    """It can be replaced by any Location, and for `both_ways` can replace any."""

    def __init__(self, both_ways: bool) -> None:
        super().__init__()
        self.both_ways = both_ways

    def said(self) -> str:
        if self.both_ways:
            return "this card matches any type for Redevelopment"
        return "this card can be redeveloped into any Location"


class ContactCard(Ability):
    def __init__(self, kind: int, reach: int) -> None:
        super().__init__()
        self.token = contact_token(kind, checked_range(reach))

    def said(self) -> str:
        return f"{KINDS[kind_of(self.token)]} {range_of(self.token)}"
