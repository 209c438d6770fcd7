"""Profits: what red and blue fields, and most abilities, give. Each stands beside the phrase that means it."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.display.narration import listed
from cardwright.engine.errors import PhraseError
from cardwright.engine.messages import DREW
from cardwright.engine.moves import DONE, target_of
from cardwright.engine.steps import Decision
from cardwright.engine.zones import NO_CARD
from cardwright.games.winter.contacts import contact_moves, make_contact, range_bill
from cardwright.games.winter.goods import (
    ANY_KIND,
    FREE,
    KINDS,
    LONGEST_RANGE,
    amount,
    card_count,
    contact_token,
)
from cardwright.games.winter.modifiers import at_least_one
from cardwright.games.winter.payment import Bill, quote
from cardwright.games.winter.redevelopment import ChooseSite, redevelopment_moves
from cardwright.games.winter.resolution import Ask, CarryOut, Cast, Effect
from cardwright.games.winter.state import MOST_GOES, Wasteland
from cardwright.games.winter.vocabulary import (
    CHOOSE,
    DEFENDED,
    DRAWN,
    GAINED,
    HAND,
    KEEP,
    SIDE,
    TERRITORY,
    VERBS,
)


def checked_range(reach: int) -> int:
    if not 1 <= reach <= LONGEST_RANGE:
        raise PhraseError(f"a Range is from 1 to {LONGEST_RANGE}")
    return reach


class Profit(Effect):
    def __init__(self, words: str) -> None:
        self.words = words


class Goods(Profit):
    phrase: ClassVar[str] = "{count:number} {good}"

    def __init__(self, count: int, good: int) -> None:
        super().__init__(amount(good, count))
        self.count = at_least_one(count)
        self.good = good

    def apply(self, land: Wasteland, cast: Cast) -> None:
        land.gain(cast.seat, self.good, self.count)


class ContactToken(Goods):
    phrase: ClassVar[str] = "[{count:number}] {kind} {reach:number} [token]"

    def __init__(self, kind: int, reach: int, count: int = 1) -> None:
        super().__init__(count, contact_token(kind, checked_range(reach)))


class Points(Profit):
    phrase: ClassVar[str] = "{value:number} (VP|VPs|Victory Points)"

    def __init__(self, value: int) -> None:
        super().__init__(f"{value} VP")
        self.value = at_least_one(value)

    def apply(self, land: Wasteland, cast: Cast) -> None:
        land.award(cast.seat, self.value, cast.source, cast.holder)


class Cards(Profit):
    phrase: ClassVar[str] = "{count:number} cards"

    def __init__(self, count: int) -> None:
        super().__init__(card_count(count))
        self.count = at_least_one(count)

    def apply(self, land: Wasteland, cast: Cast) -> None:
        land.draw_cards(cast.seat, self.count)


class DrawAndChoose(Profit):
    phrase: ClassVar[str] = "{count:number} cards and keep 1 | 1 of {count:number} cards"

    def __init__(self, count: int) -> None:
        if count < 2:
            raise PhraseError("there must be at least 2 cards to choose from")
        super().__init__(f"1 of {count} cards")
        self.count = count

    def apply(self, land: Wasteland, cast: Cast) -> None:
        if not land.hand_is_full(cast.seat):
            land.deal(DRAWN[cast.seat], self.count)
            land.then(KeepOne(cast.seat))


class KeepOne(Ask):
    prompt: ClassVar[str] = "Choose the card to keep. The others are discarded."
    doing: ClassVar[str] = "choose a card to keep"

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return [KEEP.on(card) for card in land.cards_in(DRAWN[seat])]

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        land.move(target_of(move), HAND[seat])
        land.tell(DREW, seat, target_of(move))
        for card in land.cards_in(DRAWN[seat]).copy():
            land.discard(seat, card)


class DefenceTokens(Profit):
    phrase: ClassVar[str] = "{count:number} (Defence|Defense) tokens"

    def __init__(self, count: int) -> None:
        super().__init__(f"{count} Defence token{'' if count == 1 else 's'}")
        self.count = at_least_one(count)

    def apply(self, land: Wasteland, cast: Cast) -> None:
        land.then(*[Defend(cast.seat) for _ in range(self.count)])

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return bool(Defend(seat).moves(land, seat))


class Defend(Ask):
    prompt: ClassVar[str] = "Choose a Location of yours for the Defence token."
    doing: ClassVar[str] = "place a Defence token"

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return [CHOOSE.on(card) for card in land.cards_in(TERRITORY[seat]) if card not in land.defended]

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        land.defended.append(target_of(move))
        land.tell(DEFENDED, seat, target_of(move))


class ActionSymbol(Profit):
    """An action performed at once, inside whatever gave it."""

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        raise NotImplementedError

    def begin(self, land: Wasteland, seat: int, card: int) -> None:
        raise NotImplementedError

    def bill(self, land: Wasteland, seat: int, card: int) -> Bill:
        return Bill(seat, card, FREE)

    def apply(self, land: Wasteland, cast: Cast) -> None:
        if land.player[cast.seat].goes < MOST_GOES:
            land.then(ExtraAction(cast.seat, self))

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return bool(self.moves(land, seat))


class ContactAction(ActionSymbol):
    phrase: ClassVar[str] = "[a] {kind} {reach:number} action"

    def __init__(self, kind: int, reach: int) -> None:
        if kind == ANY_KIND:
            raise PhraseError("an action is a Conquest, a Cooperation or an Incorporation")
        super().__init__(f"{'an' if KINDS[kind][0] == 'I' else 'a'} {KINDS[kind]} {reach} action")
        self.kind = kind
        self.reach = checked_range(reach)

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return contact_moves(land, seat, self.kind, self.reach)

    def bill(self, land: Wasteland, seat: int, card: int) -> Bill:
        return range_bill(land, seat, self.kind, card, self.reach)

    def begin(self, land: Wasteland, seat: int, card: int) -> None:
        make_contact(land, seat, self.kind, card, self.reach)


class RedevelopmentAction(ActionSymbol):
    phrase: ClassVar[str] = "[a] Redevelopment action [{any_type}]"

    def __init__(self, any_type: bool = False) -> None:
        super().__init__("a Redevelopment action" + (" ignoring types" if any_type else ""))
        self.any_type = any_type

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return redevelopment_moves(land, seat, self.any_type)

    def begin(self, land: Wasteland, seat: int, card: int) -> None:
        land.then(ChooseSite(self.bill(land, seat, card), self.any_type))


class ExtraAction(Decision[Wasteland]):
    """It can always be declined, because whether it has a target depends on a hidden hand."""

    doing: ClassVar[str] = "take an extra action"

    def __init__(self, seat: int, symbol: ActionSymbol) -> None:
        super().__init__(seat)
        self.symbol = symbol

    def question(self, land: Wasteland, seat: int) -> str:
        return f"Choose a card for {self.symbol.words}."

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return [*self.symbol.moves(land, seat), DONE.move]

    def label(self, land: Wasteland, seat: int, move: int) -> str | None:
        if move == DONE.move:
            return "Decline the action"
        return VERBS.of(move).label + quote(land, self.symbol.bill(land, seat, target_of(move)))

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        if move != DONE.move:
            self.symbol.begin(land, seat, target_of(move))


class Bundle(Effect):
    """Profits that come together. Goods come first, logged as one, and VP before a draw can shuffle their card away."""

    def __init__(self, profits: tuple[Profit, ...]) -> None:
        self.profits = profits
        self.goods = [profit for profit in profits if isinstance(profit, Goods)]
        self.others: list[Profit] = [profit for profit in profits if isinstance(profit, Points)]
        self.others += [profit for profit in profits if not isinstance(profit, (Goods, Points))]
        self.words = listed([profit.words for profit in profits])
        self.goods_words = listed([profit.words for profit in self.goods])

    def apply(self, land: Wasteland, cast: Cast) -> None:
        for goods in self.goods:
            goods.apply(land, cast)
        if self.goods and cast.source != NO_CARD:
            land.tell(GAINED, cast.seat, self.goods_words, cast.source)
        for profit in reversed(self.others):
            land.then(CarryOut(profit, cast))

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return bool(self.goods) or any(profit.possible(land, seat, source) for profit in self.others)

    def parts(self) -> list[Effect]:
        return [self, *self.profits]


class Either(Effect):
    def __init__(self, left: Bundle, right: Bundle) -> None:
        self.sides = [left, right]

    def apply(self, land: Wasteland, cast: Cast) -> None:
        land.then(ChooseSide(self, cast))

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return any(side.possible(land, seat, source) for side in self.sides)

    def parts(self) -> list[Effect]:
        return [self, *self.sides[0].parts(), *self.sides[1].parts()]


class ChooseSide(Decision[Wasteland]):
    prompt: ClassVar[str] = "Choose which Profits to take from {card}."
    doing: ClassVar[str] = "choose between two Profits"

    def __init__(self, either: Either, cast: Cast) -> None:
        super().__init__(cast.seat, cast.source)
        self.either = either
        self.cast = cast

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return [SIDE.on(side) for side in range(len(self.either.sides))]

    def label(self, land: Wasteland, seat: int, move: int) -> str | None:
        return f"Take {self.either.sides[target_of(move)].words}"

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        land.then(CarryOut(self.either.sides[target_of(move)], self.cast))


class Field:
    """What a red or blue field pays."""

    phrase: ClassVar[str] = "{left:profits} [or {right:profits}]"

    def __init__(self, left: tuple[Profit, ...], right: tuple[Profit, ...] = ()) -> None:
        self.effect: Effect = Either(Bundle(left), Bundle(right)) if right else Bundle(left)
