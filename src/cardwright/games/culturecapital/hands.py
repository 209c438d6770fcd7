"""Drawing and discarding, in the Planning phase and by a Strategy's order."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.moves import DONE
from cardwright.engine.shapes import ChooseCards
from cardwright.engine.steps import Decision
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.vocabulary import (
    DISCARD,
    DISCARDED,
    DRAW,
    HAND,
    HAND_SIZE,
    RESHUFFLED,
    STOCKS,
    Stock,
)

_ANY_NUMBER: Final = 1_000_000


def draws(sector: Sector) -> list[int]:
    return [DRAW.at(stock.deck) for stock in STOCKS if sector.count(stock.deck) + sector.count(stock.discards) > 0]


def stock_drawn(move: int) -> Stock:
    return next(stock for stock in STOCKS if DRAW.at(stock.deck) == move)


def draw(sector: Sector, seat: int, stock: Stock) -> None:
    restock(sector, stock)
    sector.draw(stock.deck, HAND[seat])
    restock(sector, stock)


def restock(sector: Sector, stock: Stock) -> None:
    if sector.restock(stock.deck, stock.discards):
        sector.tell(RESHUFFLED, stock.deck)


class Refill(Decision[Sector]):
    doing: ClassVar[str] = "draw"

    def moves(self, sector: Sector, seat: int) -> list[int]:
        return draws(sector) if sector.count(HAND[seat]) < HAND_SIZE else []

    def question(self, sector: Sector, seat: int) -> str:
        return f"Choose a deck to draw from: {HAND_SIZE - sector.count(HAND[seat])} to go."

    def choose(self, sector: Sector, seat: int, move: int) -> None:
        draw(sector, seat, stock_drawn(move))
        sector.then(self)

    def interruptible(self) -> bool:
        return True


class FirstHand(Refill):
    """No Strategy is played during set-up (K-65)."""

    def interruptible(self) -> bool:
        return False


class DrawSome(Decision[Sector]):
    doing: ClassVar[str] = "draw"

    def __init__(self, seat: int, source: int, count: int) -> None:
        super().__init__(seat, source)
        self.count = count

    def moves(self, sector: Sector, seat: int) -> list[int]:
        return draws(sector) if self.count > 0 else []

    def question(self, sector: Sector, seat: int) -> str:
        return f"{{card}}: choose a deck to draw from, {self.count} to go."

    def choose(self, sector: Sector, seat: int, move: int) -> None:
        draw(sector, seat, stock_drawn(move))
        sector.then(DrawSome(seat, self.card, self.count - 1))


class Discard(ChooseCards[Sector]):
    doing: ClassVar[str] = "discard"

    def candidates(self, sector: Sector) -> list[int]:
        return sector.cards_in(HAND[self.seat])

    def chosen(self, sector: Sector, cards: tuple[int, ...]) -> None:
        for card in cards:
            sector.discard(card)
            sector.tell(DISCARDED, self.seat, card)


class DiscardFreely(Discard):
    prompt: ClassVar[str] = "Discard any cards that you want to replace."

    def __init__(self, seat: int) -> None:
        super().__init__(seat, DISCARD, 0, _ANY_NUMBER)

    def label(self, sector: Sector, seat: int, move: int) -> str | None:
        if move != DONE.move:
            return None
        return "Done: discard these" if sector.in_chain(seat) else "Done: keep my hand"

    def interruptible(self) -> bool:
        return True


class DiscardSome(Discard):
    def __init__(self, seat: int, source: int, count: int) -> None:
        super().__init__(seat, DISCARD, count, count, source)

    def question(self, sector: Sector, seat: int) -> str:
        return f"{{card}} makes you discard {self.most} {'card' if self.most == 1 else 'cards'}."
