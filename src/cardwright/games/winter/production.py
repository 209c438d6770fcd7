"""The Production phase: Bases, Agreements, Spoils and Locations, each step finished by everyone in turn."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.moves import DONE, target_of
from cardwright.engine.steps import Decision, Step
from cardwright.engine.zones import NO_CARD
from cardwright.games.winter.contacts import cash
from cardwright.games.winter.goods import INCORPORATION, REDEVELOPMENT_TOKEN, UNIVERSAL, WORKER
from cardwright.games.winter.profits import Bundle, Cards, ContactToken, Goods
from cardwright.games.winter.resolution import CarryOut, Cast, borrow_production, pay_agreements
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import BASE, CASH, DIE_PAID, RESUMED, SPOILS, TERRITORY, Phase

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
            FromLocations(late=False),
            PayCopiers(late=False),
            FromLocations(late=True),
            PayCopiers(late=True),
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


class Round(Step[Wasteland]):
    """Step 4 goes round twice. `late` is the round for whatever depends on the goods gained in this phase."""

    def __init__(self, late: bool) -> None:
        super().__init__()
        self.late = late


def reads_harvest(land: Wasteland, card: int) -> bool:
    production = land.design(card).production
    return production is not None and production.reads_harvest


class FromLocations(Round):
    def run(self, land: Wasteland) -> None:
        land.then(
            *[
                FromLocation(seat, card)
                for seat in land.in_turn(land.starter)
                for card in land.cards_in(TERRITORY[seat])
                if land.producing(card) and reads_harvest(land, card) == self.late
            ]
        )


class FromLocation(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        production = land.design(self.card).production
        if land.in_play(self.seat, self.card) and production is not None and self.card not in land.disabled:
            production.effect.apply(land, Cast(self.seat, self.card, self.card, in_step=True))


class PayCopiers(Round):
    """Copiers are paid once all have chosen, and after whatever they copy."""

    def run(self, land: Wasteland) -> None:
        for copier in land.copying:
            if self.late or not _leads_to_harvest(land, copier):
                land.copying.remove(copier)
                land.then(self)
                if copier in land.models:
                    borrow_production(land, land.owner(copier), copier, land.models[copier], (copier,))
                return


def _leads_to_harvest(land: Wasteland, card: int) -> bool:
    for _ in range(len(land.models)):
        card = land.models.get(card, card)
        if reads_harvest(land, card):
            return True
    return False


class Repair(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        for card in [card for card, turn in land.disabled.items() if turn < land.turn]:
            del land.disabled[card]
            land.tell(RESUMED, land.owner(card), card)
