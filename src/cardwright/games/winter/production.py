"""The Production phase: Bases, Agreements, Spoils and Locations, each step finished by everyone in turn."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.moves import DONE, target_of
from cardwright.engine.steps import Decision, Step
from cardwright.engine.zones import NO_CARD
from cardwright.games.winter.contacts import cash
from cardwright.games.winter.effects import producers
from cardwright.games.winter.goods import INCORPORATION, REDEVELOPMENT_TOKEN, UNIVERSAL, WORKER
from cardwright.games.winter.profits import Bundle, Cards, ContactToken, Goods
from cardwright.games.winter.resolution import CarryOut, Cast, borrow_production, pay_agreements
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import BASE, CASH, DIE_PAID, RESUMED, SPOILS, Phase

TURN_DIE: Final = [
    Bundle((ContactToken(INCORPORATION, 1),)),
    Bundle((Goods(1, UNIVERSAL),)),
    Bundle((Cards(1),)),
    Bundle((Goods(1, REDEVELOPMENT_TOKEN),)),
    Bundle((Goods(1, WORKER),)),
    Bundle((Goods(2, WORKER),)),
]


class Produce(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        land.phase = Phase.PRODUCTION
        for player in land.player:
            player.harvest = ()
        if land.mode.winter:
            land.tell(DIE_PAID, TURN_DIE[land.turn - 1].words)
        seats = land.in_turn(land.starter)
        land.then(
            *[FromBase(seat) for seat in seats],
            *[FromAgreements(seat) for seat in seats],
            *[CashSpoils(seat) for seat in seats],
            FromLocations(),
            Repair(),
        )


class FromBase(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        if land.mode.winter:
            land.then(CarryOut(TURN_DIE[land.turn - 1], Cast(self.seat, NO_CARD)))
        production = land.faction(self.seat).production
        if production is not None:
            land.then(CarryOut(production.effect, Cast(self.seat, land.top(BASE[self.seat]))))


class FromAgreements(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        pay_agreements(land, self.seat)


class CashSpoils(Decision[Wasteland]):
    prompt: ClassVar[str] = "Production: cash any Spoils, or keep them."
    doing: ClassVar[str] = "cash Spoils"

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        moves = [CASH.on(card) for card in land.cards_in(SPOILS[seat])]
        return [*moves, DONE.move] if moves else []

    def label(self, land: Wasteland, seat: int, move: int) -> str | None:
        if move == DONE.move:
            return "Keep the Spoils"
        return f"Cash {{}} for {land.design(target_of(move)).spoils_text}"

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        if move != DONE.move:
            land.then(self)
            cash(land, seat, target_of(move))


def reads_harvest(land: Wasteland, card: int) -> bool:
    production = land.design(card).production
    return production is not None and production.reads_harvest


class FromLocations(Step[Wasteland]):
    """Step 4. Whatever counts the goods gained in this phase waits for the rest."""

    def run(self, land: Wasteland) -> None:
        first = [card for card in producers(land, land.in_turn(land.starter)) if not reads_harvest(land, card)]
        land.then(*[FromLocation(land.owner(card), card) for card in first], PayCopiers(late=False), FromCounters())


class FromLocation(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        production = land.design(self.card).production
        if land.in_play(self.seat, self.card) and production is not None and self.card not in land.disabled:
            production.effect.apply(land, Cast(self.seat, self.card, self.card, in_step=True))


class PayCopiers(Step[Wasteland]):
    """Copiers are paid once all have chosen. Unless it is `late`, those that copy a counting card go on waiting."""

    def __init__(self, late: bool) -> None:
        super().__init__()
        self.late = late

    def run(self, land: Wasteland) -> None:
        for copier in land.copying:
            if self.late or not any(reads_harvest(land, model) for model in _line(land, copier)[1:]):
                land.then(PayCopier(land.owner(copier), copier), self)
                return


class PayCopier(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        copier = self.card
        if copier in land.copying:
            land.copying.remove(copier)
            if copier in land.models:
                borrow_production(land, self.seat, copier, land.models[copier], (copier,))


def _line(land: Wasteland, card: int) -> list[int]:
    """A card, what it copies, what that copies, and so on."""
    line = [card]
    while line[-1] in land.models and land.models[line[-1]] not in line:
        line.append(land.models[line[-1]])
    return line


class FromCounters(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        counters = [card for card in producers(land, land.in_turn(land.starter)) if reads_harvest(land, card)]
        if land.counts_in_building_order:
            land.then(*[FromLocation(land.owner(card), card) for card in counters], PayCopiers(late=True))
        elif counters or land.copying:
            land.then(Wave(counters))


class Wave(Step[Wasteland]):
    """W-28: of the counting cards and copiers yet to produce, those that need wait for no other."""

    def __init__(self, counters: list[int]) -> None:
        super().__init__()
        self.counters = counters

    def run(self, land: Wasteland) -> None:
        land.held_harvests = []
        waiting = [card for card in self.counters if land.in_play(land.owner(card), card)] + land.copying
        if not waiting:
            return
        wave = [card for card in waiting if not any(self._feeds(land, other, card) for other in waiting)]
        if not wave:
            wave = [card for card in waiting if any(self._feeds(land, card, other) for other in waiting)]
            land.held_harvests = [player.harvest for player in land.player]
        land.then(
            *[FromLocation(land.owner(card), card) for card in wave if card in self.counters],
            *[PayCopier(land.owner(card), card) for card in wave if card not in self.counters],
            Wave([card for card in waiting if card in self.counters and card not in wave]),
        )

    def _feeds(self, land: Wasteland, giver: int, counter: int) -> bool:
        """Could the one give its owner a good that the other counts?"""
        if giver == counter:
            return False
        for card in self._sources(land, counter):
            production = land.design(card).production
            counted = production.counts if production is not None and land.owner(card) == land.owner(giver) else []
            if any(self._may_give(land, giver, good) for good in counted):
                return True
        return False

    def _may_give(self, land: Wasteland, giver: int, good: int) -> bool:
        for card in self._sources(land, giver):
            production = land.design(card).production
            if production is not None:
                yet_to_choose = production.copies > 0 and card in self.counters
                if good in production.gives or production.may_give_anything or yet_to_choose:
                    return True
        return False

    def _sources(self, land: Wasteland, card: int) -> list[int]:
        """The cards whose text it will carry out."""
        return [card] if card in self.counters else _line(land, card)[1:]


class Repair(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        for card in [card for card, turn in land.disabled.items() if turn < land.turn]:
            del land.disabled[card]
            land.tell(RESUMED, land.owner(card), card)
