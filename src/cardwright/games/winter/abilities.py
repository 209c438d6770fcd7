"""Whole abilities, costs and blue fields, and the phrasebook that reads them from a card."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.errors import PhraseError
from cardwright.games.winter.conditions import Cue, Harvest, Tally
from cardwright.games.winter.effects import Copy, Feat
from cardwright.games.winter.goods import (
    ANY_RESOURCE,
    CONTACT_TOKENS,
    DISABLING_TOKEN,
    FREE,
    FUEL,
    KINDS,
    MATERIAL,
    NO_GOOD,
    REDEVELOPMENT_TOKEN,
    RESOURCES,
    SCRAP,
    UNIVERSAL,
    WEAPONS,
    WORKER,
    Cost,
    contact_token,
)
from cardwright.games.winter.modifiers import Sentence, at_least_one
from cardwright.games.winter.profits import ActionSymbol, Bundle, Field, Goods, Points, Profit, checked_range
from cardwright.games.winter.resolution import CarryOut, Cast, Effect
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import ICONS, Timing
from cardwright.language.phrasebook import Phrasebook, Several

MOST_REPEATS: Final = 20


class Instruction(Effect):
    phrase: ClassVar[str] = (
        "[if you have [at least] {least:number} {needed:tally},] ([gain|take|draw] {field} | {feat}) "
        "[for (every|each) [{per:number}] {counted:tally} [you have]]"
    )

    def __init__(
        self,
        field: Field | None = None,
        feat: Feat | None = None,
        least: int = 1,
        needed: Tally | None = None,
        per: int = 1,
        counted: Tally | None = None,
    ) -> None:
        effect = feat if field is None else field.effect
        assert effect is not None
        if counted is not None and isinstance(effect, Copy):
            raise PhraseError("a card copies one Location at a time")
        self.effect: Effect = effect
        self.least = at_least_one(least)
        self.needed = needed
        self.per = at_least_one(per)
        self.counted = counted

    def times(self, land: Wasteland, seat: int) -> int:
        if self.needed is not None and self.needed.count(land, seat) < self.least:
            return 0
        return 1 if self.counted is None else min(self.counted.count(land, seat) // self.per, MOST_REPEATS)

    def apply(self, land: Wasteland, cast: Cast) -> None:
        for _ in range(self.times(land, cast.judge)):
            land.then(CarryOut(self.effect, cast))

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return self.times(land, seat) > 0 and self.effect.possible(land, seat, source)

    def parts(self) -> list[Effect]:
        return [self, *self.effect.parts()]


class Script(Effect):
    def __init__(self, effects: list[Effect]) -> None:
        self.effects = effects

    def apply(self, land: Wasteland, cast: Cast) -> None:
        land.then(*[CarryOut(effect, cast) for effect in self.effects])

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return any(effect.possible(land, seat, source) for effect in self.effects)

    def parts(self) -> list[Effect]:
        return [part for effect in self.effects for part in effect.parts()]


class Ability(Sentence):
    def __init__(self, instructions: tuple[Instruction, ...]) -> None:
        effects = [each.effect if each.needed is None and each.counted is None else each for each in instructions]
        self.effect: Effect = effects[0] if len(effects) == 1 else Script(effects)
        parts = self.effect.parts()
        self.scores = any(isinstance(part, Points) for part in parts)
        self.copies = len([part for part in parts if isinstance(part, Copy)])
        # Plain abilities only hand things over, so the order among them makes no difference.
        self.plain = not any(isinstance(part, (Feat, ActionSymbol, Instruction)) for part in parts)
        tallies = [tally for each in instructions for tally in (each.needed, each.counted)]
        self.counts = [tally.good for tally in tallies if isinstance(tally, Harvest)]
        self.reads_harvest = len(self.counts) > 0
        self.gives = [part.good for part in parts if isinstance(part, Goods)]
        self.may_give_anything = any(
            isinstance(part, (Feat, ActionSymbol)) and not isinstance(part, Copy) for part in parts
        )


class Production(Ability):
    phrase: ClassVar[str] = "[{access}] Production: {instructions}"

    def __init__(self, instructions: tuple[Instruction, ...], access: str = "") -> None:
        super().__init__(instructions)
        self.access = access
        self.open = access == "open"


class Outlay:
    """One item of a cost."""

    phrase: ClassVar[str] = (
        "{count:number} {good} | [any] {count:number} {good:anything} | [discard] {cards:number} cards"
    )

    def __init__(self, count: int = 0, good: int = NO_GOOD, cards: int = 0) -> None:
        at_least_one(count + cards)
        self.goods = [good] * count
        self.cards = cards


class Price:
    phrase: ClassVar[str] = "[pay|spend] {outlays} | free"

    def __init__(self, outlays: tuple[Outlay, ...] = ()) -> None:
        self.cost = Cost([good for each in outlays for good in each.goods], sum(each.cards for each in outlays))


class Action(Ability):
    phrase: ClassVar[str] = "action: [{price} (→|to)] {instructions}"

    def __init__(self, instructions: tuple[Instruction, ...], price: Price | None = None) -> None:
        super().__init__(instructions)
        self.cost = FREE if price is None else price.cost


class Trigger(Ability):
    phrase: ClassVar[str] = "{cue}[:] {instructions}"

    def __init__(self, cue: Cue, instructions: tuple[Instruction, ...]) -> None:
        super().__init__(instructions)
        self.cue = cue


class Brings(Sentence):
    phrase: ClassVar[str] = "brings {profits}"

    def __init__(self, profits: tuple[Profit, ...]) -> None:
        if not all(isinstance(profit, Goods) for profit in profits):
            raise PhraseError("only goods can lie on a Leader. For the rest, use “When this enters play”")
        self.bundle = Bundle(profits)


class SlowStart(Sentence):
    phrase: ClassVar[str] = "it does not produce (on arrival|when incorporated)"


class ContactCard:
    phrase: ClassVar[str] = "{kind} {reach:number}"

    def __init__(self, kind: int, reach: int) -> None:
        self.token = contact_token(kind, checked_range(reach))


class InstantText:
    phrase: ClassVar[str] = "[{price} (→|to)] {instructions}"

    def __init__(self, instructions: tuple[Instruction, ...], price: Price | None = None) -> None:
        self.action = Action(instructions, price)


class Contact:
    """One of a faction's four actions. Redevelopment has no Range."""

    phrase: ClassVar[str] = "{price} [(→|for) [Range] {reach:number}]"

    def __init__(self, price: Price, reach: int = -1) -> None:
        self.cost = price.cost
        self.reach = 0 if reach < 0 else checked_range(reach)
        self.words = self.cost.words + (f" for Range {reach}" if self.reach else "")


class Space:
    phrase: ClassVar[str] = "space for {cards:number} [more] [cards]"

    def __init__(self, cards: int) -> None:
        self.cards = at_least_one(cards)


class Brown:
    phrase: ClassVar[str] = "attach: ({slots:number} more VP slots | {defence:number} more (Defence|Defense))"

    def __init__(self, slots: int = 0, defence: int = 0) -> None:
        at_least_one(slots + defence)
        self.slots = slots
        self.defence = defence


_GOODS: Final = {
    "Scrap": SCRAP,
    "Fuel": FUEL,
    "Weapons": WEAPONS,
    "Building Material | BM": MATERIAL,
    "Universal [resource]": UNIVERSAL,
    "Worker": WORKER,
    "Redevelopment token": REDEVELOPMENT_TOKEN,
    "Disabled Production token": DISABLING_TOKEN,
}
_WARES: Final[dict[str, tuple[int, ...]]] = {
    "resources": RESOURCES,
    "Contact tokens": CONTACT_TOKENS,
    **{phrase: (good,) for phrase, good in _GOODS.items()},
}

PHRASEBOOK: Final = Phrasebook(
    abilities=Several("ability", "."),
    ability=Sentence,
    instant=(ContactCard, InstantText),
    contact=Contact,
    field=Field,
    agreement=(Space, Brown, Field),
    instructions=Several("instruction", "[.] then | and [then] | ."),
    instruction=Instruction,
    feat=Feat,
    profits=Several("profit", "[and|+]"),
    profit=Profit,
    price=Price,
    outlays=Several("outlay", "[and|+]"),
    outlay=Outlay,
    cue=Cue,
    timings=Several("timing", "[or]"),
    timing={
        "gain": Timing.GAIN,
        "incorporate": Timing.INCORPORATE,
        "redevelop [into]": Timing.REDEVELOP,
        "reconstruct": Timing.RECONSTRUCT,
        "conquer": Timing.CONQUER,
        "cooperate [with]": Timing.COOPERATE,
    },
    tally=Tally,
    good=_GOODS,
    anything={"resource": ANY_RESOURCE},
    wares=Several("ware", "[or|and]"),
    ware=_WARES,
    kind={name: kind for kind, name in enumerate(KINDS)},
    icons=Several("icon", "[and|+|/]"),
    icon={name: icon for icon, name in enumerate(ICONS)} | {"BM": MATERIAL},
    access={"Open": "open", "Closed": "closed"},
    whose={"one of your": False, "an opponent's": True},
    up_to={"up to": True},
    any_type={"ignoring types": True},
)
