"""Drawing and discarding, in the Planning phase and by a Strategy's order."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.moves import DONE
from cardwright.engine.shapes import ChooseCards
from cardwright.engine.steps import Decision
from cardwright.games.culturecapital.aftermath import Aftermath
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.vocabulary import (
    DISCARD,
    DRAW,
    HAND,
    RESHUFFLED,
    STOCKS,
    Stock,
)
from cardwright.games.culturecapital.words import HAND_LIMIT
from cardwright.language.english import literal
from cardwright.language.words import DISCARDING, DRAWING

_ANY_NUMBER: Final = 1_000_000


def draws(sector: Sector, seat: int) -> list[int]:
    if sector.forbidden(DRAWING, seat) is not None:
        return []
    return [DRAW.at(stock.deck) for stock in STOCKS if sector.count(stock.deck) + sector.count(stock.discards) > 0]


def stock_drawn(move: int) -> Stock:
    return next(stock for stock in STOCKS if DRAW.at(stock.deck) == move)


def draw(sector: Sector, seat: int, stock: Stock) -> int:
    restock(sector, stock)
    card = sector.draw(stock.deck, HAND[seat])
    sector.happen(DRAWING, seat, card)
    restock(sector, stock)
    return card


def restock(sector: Sector, stock: Stock) -> None:
    if sector.restock(stock.deck, stock.discards):
        sector.tell(RESHUFFLED, stock.deck)


class Refill(Decision[Sector]):
    doing: ClassVar[str] = "draw"

    def moves(self, sector: Sector, seat: int) -> list[int]:
        return draws(sector, seat) if sector.count(HAND[seat]) < HAND_LIMIT.read(sector, seat) else []

    def question(self, sector: Sector, seat: int) -> str:
        return f"Choose a deck to draw from: {HAND_LIMIT.read(sector, seat) - sector.count(HAND[seat])} to go."

    def choose(self, sector: Sector, seat: int, move: int) -> None:
        draw(sector, seat, stock_drawn(move))
        sector.then(Aftermath(), self)

    def interruptible(self) -> bool:
        return True


class FirstHand(Refill):
    """No Strategy is played during set-up (K-65)."""

    def interruptible(self) -> bool:
        return False


class DrawSome(Decision[Sector]):
    doing: ClassVar[str] = "draw"

    def __init__(self, seat: int, name: str, count: int) -> None:
        super().__init__(seat)
        self.name = name
        self.count = count

    def moves(self, sector: Sector, seat: int) -> list[int]:
        return draws(sector, seat) if self.count > 0 else []

    def question(self, sector: Sector, seat: int) -> str:
        return f"{literal(self.name)}: choose a deck to draw from, {self.count} to go."

    def choose(self, sector: Sector, seat: int, move: int) -> None:
        draw(sector, seat, stock_drawn(move))
        sector.then(DrawSome(seat, self.name, self.count - 1))


class DiscardFreely(ChooseCards[Sector]):
    prompt: ClassVar[str] = "Discard any cards that you want to replace."
    doing: ClassVar[str] = "discard"

    def __init__(self, seat: int) -> None:
        super().__init__(seat, DISCARD, 0, _ANY_NUMBER)

    def candidates(self, sector: Sector) -> list[int]:
        hand = sector.cards_in(HAND[self.seat])
        if not sector.in_force(DISCARDING.ban):
            return hand
        return [card for card in hand if sector.forbidden(DISCARDING, self.seat, card) is None]

    def chosen(self, sector: Sector, cards: tuple[int, ...]) -> None:
        for card in cards:
            sector.discard_from_hand(card)
        sector.then(Aftermath())

    def label(self, sector: Sector, seat: int, move: int) -> str | None:
        if move != DONE.move:
            return None
        return "Done: discard these" if sector.in_chain(seat) else "Done: keep my hand"

    def interruptible(self) -> bool:
        return True
