"""Drawing: Attitudes that deploy themselves, the refill, the empty-hand bonus and the Set Aside piles."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.moves import PASS, target_of
from cardwright.engine.steps import Decision, Step
from cardwright.engine.zones import NO_CARD, Zone
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.resolution import Aftermath, enter_play
from cardwright.games.commons.vocabulary import (
    ASIDE,
    ATTITUDES,
    DECK,
    DISCARDED,
    DRAW,
    DRAW_ALL,
    DREW_BACK,
    EMPTIED_HAND,
    HAND,
    PUT_ASIDE,
    RESHUFFLED,
    TOOK_ATTITUDE,
    ZONES,
    Kind,
)
from cardwright.games.commons.words import DEPLOYING, DRAWING_BACK, SETTING_ASIDE
from cardwright.language.words import DISCARDING, DRAWING

ADOPTED: Final = 1  # as an ability, for counting how often an Attitude has been taken up in a cycle


def can_draw(arena: Arena) -> bool:
    return arena.count(DECK) > 0 or any(arena.count(ASIDE[seat]) > 0 for seat in range(arena.players))


def draw_one(arena: Arena, seat: int, pile: Zone) -> None:
    if pile is not DECK:
        card = arena.top(pile)
        arena.move(card, HAND[seat])
        arena.tell(DREW_BACK, seat, card)
        arena.happen_to([card], seat, DRAWING, DRAWING_BACK)
        return
    _reshuffle_if_out(arena)
    card = arena.top(DECK)
    if card != NO_CARD and arena.cycle > 0:
        arena.happen(DRAWING, seat, card)
    if card != NO_CARD and arena.design(card).kind is Kind.ATTITUDE:
        adopt(arena, seat, card)
    else:
        arena.draw(DECK, HAND[seat])
    _reshuffle_if_out(arena)


def adopt(arena: Arena, seat: int, attitude: int) -> None:
    replaced = arena.cards_in(ATTITUDES[seat]).copy() if arena.game.options["attitudes"] == "replace" else []
    arena.move(attitude, ATTITUDES[seat])
    arena.tell(TOOK_ATTITUDE, seat, attitude)
    arena.note_use(attitude, ADOPTED)
    for older in replaced:
        arena.happen(DISCARDING, seat, older)
        arena.discard_from_play(older)
        arena.tell(DISCARDED, seat, older)
    arena.happen(DEPLOYING, seat, attitude)
    enter_play(arena, seat, attitude)


def _reshuffle_if_out(arena: Arena) -> None:
    if arena.count(DECK) == 0 and can_draw(arena):
        for seat in range(arena.players):
            arena.move_all(ASIDE[seat], DECK)
        arena.shuffle(DECK)
        arena.tell(RESHUFFLED, arena.count(DECK))


def set_aside(arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
    """The log gives only the number, or reading it would be looking through the pile (C-60)."""
    for card in cards:
        arena.move(card, ASIDE[seat])
    if seat == arena.active:
        arena.has_set_aside = True
    arena.tell(PUT_ASIDE, seat, len(cards))
    arena.happen(SETTING_ASIDE, seat)


class DrawSome(Step[Arena]):
    """An Attitude counts as one of the cards (C-44)."""

    def __init__(self, seat: int, count: int) -> None:
        super().__init__(seat)
        self.count = count

    def run(self, arena: Arena) -> None:
        if self.count > 1:
            arena.then(DrawSome(self.seat, self.count - 1))
        draw_one(arena, self.seat, DECK)


def _wants_cards(arena: Arena, seat: int, size: int) -> bool:
    return arena.count(HAND[seat]) < size and can_draw(arena) and arena.forbidden(DRAWING, seat) is None


def _may_draw_back(arena: Arena, seat: int) -> bool:
    return arena.count(ASIDE[seat]) > 0 and arena.forbidden(DRAWING_BACK, seat) is None


class FillFromDeck(Step[Arena]):
    """Up to a full hand, unless a `size` is given."""

    def __init__(self, seat: int, size: int = 0, refilling: bool = False) -> None:
        super().__init__(seat)
        self.size = size
        self.refilling = refilling

    def run(self, arena: Arena) -> None:
        if _wants_cards(arena, self.seat, self.size or arena.full_hand(self.seat, self.refilling)):
            arena.then(self)
            draw_one(arena, self.seat, DECK)


class Refill(Decision[Arena]):
    """Draw up to a full hand, choosing the source card by card for as long as there are two (C-25)."""

    prompt: ClassVar[str] = "Refill your hand from the deck or from your Set Aside pile."
    doing: ClassVar[str] = "refill their hand"

    def __init__(self, seat: int, refilling: bool = True) -> None:
        super().__init__(seat)
        self.refilling = refilling  # and not drawing anew for an empty hand

    def run(self, arena: Arena) -> None:
        if not _may_draw_back(arena, self.seat):
            arena.then(FillFromDeck(self.seat, refilling=self.refilling))
        elif _wants_cards(arena, self.seat, arena.full_hand(self.seat, self.refilling)):
            super().run(arena)

    def moves(self, arena: Arena, seat: int) -> list[int]:
        moves = [DRAW.at(DECK), DRAW.at(ASIDE[seat])]
        if arena.count(HAND[seat]) < arena.full_hand(seat, self.refilling) - 1:
            moves.append(DRAW_ALL.move)
        return moves

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        _start_drawing(arena, seat, move, self.refilling)


def _start_drawing(arena: Arena, seat: int, move: int, refilling: bool) -> None:
    if move == DRAW_ALL.move:
        arena.then(FillFromDeck(seat, refilling=refilling))
    else:
        arena.then(Refill(seat, refilling))
        draw_one(arena, seat, ZONES.all[target_of(move)])


class EmptyHandBonus(Decision[Arena]):
    """Follows each move that the active player makes with cards in hand (C-26, C-27)."""

    prompt: ClassVar[str] = "You have emptied your hand, so you may draw a new one and play on."
    doing: ClassVar[str] = "draw a new hand"

    def moves(self, arena: Arena, seat: int) -> list[int]:
        if arena.count(HAND[seat]) > 0 or arena.has_set_aside or not _wants_cards(arena, seat, arena.full_hand(seat)):
            return []
        if not _may_draw_back(arena, seat):
            return [DRAW_ALL.move, PASS.move]
        return [DRAW_ALL.move, DRAW.at(DECK), DRAW.at(ASIDE[seat]), PASS.move]

    def label(self, arena: Arena, seat: int, move: int) -> str | None:
        if move == DRAW_ALL.move:
            return f"Draw {arena.full_hand(seat)} from the deck"
        return "Draw nothing" if move == PASS.move else None

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        if move != PASS.move:
            arena.tell(EMPTIED_HAND, seat)
            arena.then(Aftermath())
            _start_drawing(arena, seat, move, False)
