"""The game's own verbs on goods: spending them as a cost does (W-02), and taking resources of any kind."""

from __future__ import annotations

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.winter.goods import RESOURCES, Cost, amount, amounts
from cardwright.games.winter.modifiers import GUARDED
from cardwright.games.winter.payment import Bill, Outcome, can_pay, charge
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import ROB, SPEND, SPENT, STEAL, STOLE
from cardwright.games.winter.words import ALL_RESOURCES
from cardwright.language.cast import Cast, Pick
from cardwright.language.effects import Effect, at_least_one
from cardwright.language.english import counted
from cardwright.language.players import Players, You
from cardwright.language.scope import Scope
from cardwright.language.structure import MOST_REPEATS, Have, OneOf


class Spend(Effect):
    def __init__(self, goods: tuple[int, ...], more: int = 0) -> None:
        super().__init__()
        self.goods = goods
        self._more = more  # how many of its Workers the words call extra
        self._cost = Cost(list(goods))

    def bind(self, scope: Scope, /) -> None:
        scope.learn("number")

    def would_act(self, land: Wasteland, cast: Cast, /) -> bool:
        return can_pay(land, cast.seat, self._cost, 0)

    def apply(self, land: Wasteland, cast: Cast, /) -> None:
        cast.did = self.would_act(land, cast)
        cast.number = len(self.goods) if cast.did else 0
        if cast.did:
            charge(land, Bill(cast.seat, NO_CARD, self._cost), _Spent(cast))

    def worth(self) -> float:
        return -0.5 * len(self.goods)

    def said(self) -> str:
        return f"spend {' and '.join(amounts(list(self.goods)))}"


class _Spent(Outcome):
    def __init__(self, cast: Cast) -> None:
        super().__init__(cast.seat)
        self.cast = cast

    def is_an_action(self) -> bool:
        return False

    def do(self, land: Wasteland, price: str) -> None:
        land.tell(SPENT, self.seat, price, self.cast.face())


class SpendEither(OneOf):
    def said(self) -> str:
        return "spend " + " or ".join([mode[0].said().removeprefix("spend ") for mode in self.modes])


class SpendUpTo(Effect):
    def __init__(self, most: int, good: int) -> None:
        super().__init__()
        self.most = at_least_one(most)
        self.good = good

    def bind(self, scope: Scope, /) -> None:
        scope.learn("number")

    def would_act(self, land: Wasteland, cast: Cast, /) -> bool:
        return land.affords(cast.seat, [self.good])

    def next_pick(self, land: Wasteland, cast: Cast, /) -> Pick | None:
        if cast.picks:
            return None
        counts = [
            count for count in range(min(self.most, MOST_REPEATS) + 1) if land.affords(cast.seat, [self.good] * count)
        ]
        pick = Pick(cast.seat, land.language.verbs.option, counts, "how much to spend")
        pick.labels = [f"Spend {amount(self.good, count) if count else 'nothing'}" for count in counts]
        pick.worths = [float(count) for count in counts]
        return pick

    def unfold(self, land: Wasteland, cast: Cast, /) -> tuple[Effect, ...] | None:
        cast.did, cast.number = False, 0
        return (Spend((self.good,) * cast.picks[0][0]),) if cast.picks[0][0] else ()

    def worth(self) -> float:
        return 0.0

    def said(self) -> str:
        return f"spend up to {amount(self.good, self.most).removeprefix('any ')}"


def _loot(land: Wasteland, seat: int, loose: bool = False) -> list[int]:
    player = land.player[seat]
    return [good for good in RESOURCES if player.goods[good] > (player.on_leader.count(good) if loose else 0)]


class Tribute(Effect):
    """Resources of the giver's choice go to the card's owner."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = at_least_one(count)

    def would_act(self, land: Wasteland, cast: Cast, /) -> bool:
        return cast.seat != cast.you and len(_loot(land, cast.seat)) > 0

    def next_pick(self, land: Wasteland, cast: Cast, /) -> Pick | None:
        goods = _loot(land, cast.seat) if cast.seat != cast.you else []
        return None if cast.picks else Pick(cast.seat, SPEND, goods, "a resource to hand over")

    def unfold(self, land: Wasteland, cast: Cast, /) -> tuple[Effect, ...] | None:
        for good in cast.picks[0]:
            land.add_goods(cast, cast.seat, good, -1)
            land.add_goods(cast, cast.you, good, 1)
        cast.did = len(cast.picks[0]) > 0
        return (Tribute(self.count - 1),) if self.count > 1 and self.would_act(land, cast) else ()

    def worth(self) -> float:
        return -1.0 * self.count

    def said(self) -> str:
        return f"give you {counted(self.count, 'resource')}"


class Concede(Effect):
    """Another player's choice, by which the card's owner gains."""

    def __init__(self, profits: Effect) -> None:
        super().__init__()
        self.gain = Have(You(), (profits,))

    def bind(self, scope: Scope, /) -> None:
        if not scope.delegated:
            raise PhraseError("Say who lets you do that, or say just “gain”.")
        self.gain.bind_inside(scope)

    def unfold(self, land: Wasteland, cast: Cast, /) -> tuple[Effect, ...] | None:
        return (self.gain,)

    def worth(self) -> float:
        return -self.gain.effects[0].worth()

    def said(self) -> str:
        return f"let you {self.gain.effects[0].said()}"


class LoseResources(Effect):
    """The loser chooses which."""

    def __init__(self, count: int) -> None:
        super().__init__()
        self.count = at_least_one(count)

    def would_act(self, land: Wasteland, cast: Cast, /) -> bool:
        return len(_loot(land, cast.seat)) > 0

    def affordable(self, land: Wasteland, cast: Cast, /) -> bool:
        return ALL_RESOURCES.read(land, cast.seat) >= self.count

    def next_pick(self, land: Wasteland, cast: Cast, /) -> Pick | None:
        return None if cast.picks else Pick(cast.seat, SPEND, _loot(land, cast.seat), "a resource to lose")

    def unfold(self, land: Wasteland, cast: Cast, /) -> tuple[Effect, ...] | None:
        for good in cast.picks[0]:
            land.add_goods(cast, cast.seat, good, -1)
        cast.did = len(cast.picks[0]) > 0
        return (LoseResources(self.count - 1),) if self.count > 1 and self.would_act(land, cast) else ()

    def worth(self) -> float:
        return -0.5 * self.count

    def said(self) -> str:
        return f"lose {counted(self.count, 'resource')}"


class Steal(Effect):
    """Resources of the thief's choice, from one of `who` or from each."""

    def __init__(self, count: int, who: Players) -> None:
        super().__init__()
        self.count = at_least_one(count)
        self.who = who
        self._up_to = False
        self._loose = False

    def bind(self, scope: Scope, /) -> None:
        self.who.bind(scope)
        if self.who.one:
            scope.ask_for("them")

    def _victims(self, land: Wasteland, cast: Cast) -> list[int]:
        others = [seat for seat in self.who.seats(land, cast) if seat != cast.seat and not land.enjoys(seat, GUARDED)]
        return [seat for seat in others if _loot(land, seat, self._loose)]

    def would_act(self, land: Wasteland, cast: Cast, /) -> bool:
        return len(self._victims(land, cast)) > 0

    def next_pick(self, land: Wasteland, cast: Cast, /) -> Pick | None:
        if cast.picks or not self.who.one:
            return None
        return Pick(cast.seat, ROB, self._victims(land, cast), "an opponent to steal from", helps=-1)

    def unfold(self, land: Wasteland, cast: Cast, /) -> tuple[Effect, ...] | None:
        victims = list(cast.picks[0]) if cast.picks else self._victims(land, cast)
        cast.did = len(victims) > 0
        if self.who.one:
            cast.them = victims[0] if victims else NOBODY
        return tuple([_StealOne(victim, self._up_to, self._loose) for victim in victims for _ in range(self.count)])

    def worth(self) -> float:
        return float(self.count)

    def said(self) -> str:
        return f"steal {counted(self.count, 'resource')} from {self.who.said()}"


class Pilfer(Steal):
    """The thief may stop short, for `up_to`. From a `base`, what lies on a Leader is safe."""

    def __init__(self, count: int, who: Players, up_to: bool = False, base: bool = False) -> None:
        super().__init__(count, who)
        self.up_to = self._up_to = up_to
        self.base = self._loose = base

    def said(self) -> str:
        source = f"{self.who.whose()} Base" if self.base else self.who.said()
        return f"steal {'up to ' * self.up_to}{counted(self.count, 'resource')} from {source}"


class _StealOne(Effect):
    def __init__(self, victim: int, optional: bool, loose: bool) -> None:
        super().__init__()
        self.victim = victim
        self.optional = optional
        self.loose = loose

    def next_pick(self, land: Wasteland, cast: Cast, /) -> Pick | None:
        goods, least = _loot(land, self.victim, self.loose), 0 if self.optional else 1
        return None if cast.picks else Pick(cast.seat, STEAL, goods, "the resource to steal", least)

    def apply(self, land: Wasteland, cast: Cast, /) -> None:
        for good in cast.picks[0]:
            land.player[self.victim].spend(good)
            land.gain(cast.seat, good, 1)
            land.note_gain(cast, cast.seat, [good])
            land.tell(STOLE, cast.seat, amount(good, 1), self.victim)
