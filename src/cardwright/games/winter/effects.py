"""What abilities can do besides giving Profits, each effect beside the phrase that means it."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.moves import DONE, target_of
from cardwright.engine.zones import NO_CARD
from cardwright.games.winter.contacts import Incorporation
from cardwright.games.winter.goods import RESOURCES, amount
from cardwright.games.winter.modifiers import at_least_one
from cardwright.games.winter.resolution import Ask, Cast, Effect, borrow_production, pay_agreements, pay_out
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import (
    AGREEMENTS,
    ANY_ICON,
    BANKED,
    CHOOSE,
    CLEARED,
    COPIED,
    DISABLED,
    DISCARDED,
    DISCARDS,
    ROB,
    STEAL,
    STOLE,
    TERRITORY,
)


class Feat(Effect):
    """An effect with a phrase of its own."""


class Targeted(Feat):
    """An effect on one card in the open, which its user chooses. `asks` is the prompt and `says` a move's label."""

    def __init__(self, asks: str, says: str, icon: int = ANY_ICON) -> None:
        self.asks = asks
        self.says = says
        self.icon = icon

    def candidates(self, land: Wasteland, seat: int, source: int) -> list[int]:
        raise NotImplementedError

    def hit(self, land: Wasteland, cast: Cast, card: int) -> None:
        raise NotImplementedError

    def targets(self, land: Wasteland, seat: int, source: int) -> list[int]:
        return [card for card in self.candidates(land, seat, source) if land.design(card).has_icon(self.icon)]

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return bool(self.targets(land, seat, source))

    def apply(self, land: Wasteland, cast: Cast) -> None:
        land.then(ChooseTarget(self, cast))


class ChooseTarget(Ask):
    doing: ClassVar[str] = "choose a target for {card}"

    def __init__(self, effect: Targeted, cast: Cast, optional: bool = False, more: int = 0) -> None:
        super().__init__(cast.seat, cast.source)
        self.effect = effect
        self.cast = cast
        self.optional = optional
        self.more = more

    def question(self, land: Wasteland, seat: int) -> str:
        return f"{{card}}: choose {self.effect.asks}."

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        moves = [CHOOSE.on(card) for card in self.effect.targets(land, seat, self.card)]
        return [*moves, DONE.move] if self.optional else moves

    def label(self, land: Wasteland, seat: int, move: int) -> str | None:
        return None if move == DONE.move else self.effect.says

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        if move != DONE.move:
            if self.more > 0:
                land.then(ChooseTarget(self.effect, self.cast, self.optional, self.more - 1))
            self.effect.hit(land, self.cast, target_of(move))


def producers(land: Wasteland, seats: list[int]) -> list[int]:
    return [card for seat in seats for card in land.cards_in(TERRITORY[seat]) if land.producing(card)]


class Copy(Targeted):
    phrase: ClassVar[str] = "copy {theirs:whose} [{icon}] Production Location"

    def __init__(self, theirs: bool, icon: int = ANY_ICON) -> None:
        super().__init__("a Production Location to copy", "Copy {}", icon)
        self.theirs = theirs

    def candidates(self, land: Wasteland, seat: int, source: int) -> list[int]:
        return [card for card in producers(land, land.opponents(seat) if self.theirs else [seat]) if card != source]

    def apply(self, land: Wasteland, cast: Cast) -> None:
        if not cast.trail:
            land.models.pop(cast.source, NO_CARD)
            super().apply(land, cast)
        elif cast.source in land.models:
            borrow_production(land, cast.seat, cast.holder, land.models[cast.source], cast.trail)

    def hit(self, land: Wasteland, cast: Cast, card: int) -> None:
        land.tell(COPIED, cast.seat, cast.source, land.owner(card), card)
        standing = land.zone_of(cast.source) is TERRITORY[cast.seat]
        if standing:
            land.models[cast.source] = card
        if standing and cast.in_step:
            land.copying.append(cast.source)
        else:
            borrow_production(land, cast.seat, cast.holder, card, (cast.source,))


def disable(land: Wasteland, seat: int, card: int) -> None:
    land.disabled[card] = land.turn
    land.tell(DISABLED, seat, land.owner(card), card)


class Disable(Targeted):
    phrase: ClassVar[str] = "disable an opponent's [{icon}] Production Location"

    def __init__(self, icon: int = ANY_ICON) -> None:
        super().__init__("an opponent’s Production Location to disable", "Disable {}", icon)

    def candidates(self, land: Wasteland, seat: int, source: int) -> list[int]:
        return producers(land, land.opponents(seat))

    def hit(self, land: Wasteland, cast: Cast, card: int) -> None:
        disable(land, cast.seat, card)


class Bank(Targeted):
    """Nobody is asked which of a Location's tokens moves: each scores the same wherever it lies."""

    phrase: ClassVar[str] = "move [{up_to}] {count:number} VP tokens from your [{icon}] Locations to your Base"

    def __init__(self, count: int, up_to: bool = False, icon: int = ANY_ICON) -> None:
        super().__init__("a Location to move a VP token from", "Move a VP token from {}", icon)
        self.count = at_least_one(count)
        self.up_to = up_to

    def candidates(self, land: Wasteland, seat: int, source: int) -> list[int]:
        return [card for card in land.cards_in(TERRITORY[seat]) if land.tokens.get(card)]

    def apply(self, land: Wasteland, cast: Cast) -> None:
        land.then(ChooseTarget(self, cast, self.up_to, self.count - 1))

    def hit(self, land: Wasteland, cast: Cast, card: int) -> None:
        tokens = land.tokens[card]
        land.tokens[card] = tokens[1:]
        land.player[cast.seat].points += tokens[0]
        land.tell(BANKED, cast.seat, tokens[0], card)


class Annex(Targeted):
    phrase: ClassVar[str] = "incorporate one of the [{icon}] Agreements under your Base"

    def __init__(self, icon: int = ANY_ICON) -> None:
        super().__init__("an Agreement to incorporate", "Incorporate {}", icon)

    def candidates(self, land: Wasteland, seat: int, source: int) -> list[int]:
        return [card for card in land.cards_in(AGREEMENTS[seat]) if land.may_leave_base(seat, card)]

    def hit(self, land: Wasteland, cast: Cast, card: int) -> None:
        Incorporation(cast.seat, card).do(land, "nothing")


class Raze(Targeted):
    phrase: ClassVar[str] = "discard one of your [{icon}] Locations for its Spoils"

    def __init__(self, icon: int = ANY_ICON) -> None:
        super().__init__("a Location to discard for its Spoils", "Discard {} for its Spoils", icon)

    def candidates(self, land: Wasteland, seat: int, source: int) -> list[int]:
        return land.cards_in(TERRITORY[seat])

    def hit(self, land: Wasteland, cast: Cast, card: int) -> None:
        land.tell(DISCARDED, cast.seat, card)
        land.leave_play(card, DISCARDS)
        pay_out(land, cast.seat, card, land.design(card).spoils)


def agreements_of(land: Wasteland, seat: int) -> list[int]:
    """The cards from which a seat draws an income: those under its Base, then opponents' Locations."""
    paying = [card for card in land.cards_in(AGREEMENTS[seat]) if land.design(card).agreement is not None]
    return paying + list(land.player[seat].treaties)


class Intercept(Targeted):
    phrase: ClassVar[str] = "take the Profits of an opponent's [{icon}] Agreement"

    def __init__(self, icon: int = ANY_ICON) -> None:
        super().__init__("an opponent’s Agreement to take the Profits of", "Take the Profits of {}", icon)

    def candidates(self, land: Wasteland, seat: int, source: int) -> list[int]:
        return list(dict.fromkeys([card for other in land.opponents(seat) for card in agreements_of(land, other)]))

    def hit(self, land: Wasteland, cast: Cast, card: int) -> None:
        pay_out(land, cast.seat, card, land.design(card).treaty)


class Collect(Feat):
    phrase: ClassVar[str] = "take the Profits of all [of] your Agreements"

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return bool(agreements_of(land, seat))

    def apply(self, land: Wasteland, cast: Cast) -> None:
        pay_agreements(land, cast.seat)


class Relieve(Feat):
    phrase: ClassVar[str] = "discard the Workers on your other Action Locations"

    def staffed(self, land: Wasteland, seat: int, source: int) -> list[int]:
        return [
            card
            for card in land.cards_in(TERRITORY[seat])
            if card != source and card in land.uses and land.design(card).action is not None
        ]

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return bool(self.staffed(land, seat, source))

    def apply(self, land: Wasteland, cast: Cast) -> None:
        cards = self.staffed(land, cast.seat, cast.source)
        for card in cards:
            del land.uses[card]
        land.tell(CLEARED, cast.seat, len(cards))


class Steal(Feat):
    phrase: ClassVar[str] = "steal a resource from an opponent"

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        return bool(ChooseVictim(seat).moves(land, seat))

    def apply(self, land: Wasteland, cast: Cast) -> None:
        land.then(ChooseVictim(cast.seat))


def loot(land: Wasteland, victim: int) -> list[int]:
    return [good for good in RESOURCES if land.player[victim].goods[good] > 0]


class ChooseVictim(Ask):
    prompt: ClassVar[str] = "Choose an opponent to steal from."
    doing: ClassVar[str] = "steal a resource"

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return [ROB.on(other) for other in land.opponents(seat) if loot(land, other)]

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        land.then(ChooseLoot(seat, target_of(move)))


class ChooseLoot(Ask):
    prompt: ClassVar[str] = "Choose the resource to steal."
    doing: ClassVar[str] = "steal a resource"

    def __init__(self, seat: int, victim: int) -> None:
        super().__init__(seat)
        self.victim = victim

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return [STEAL.on(good) for good in loot(land, self.victim)]

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        land.player[self.victim].spend(target_of(move))
        land.gain(seat, target_of(move), 1)
        land.tell(STOLE, seat, amount(target_of(move), 1), self.victim)
