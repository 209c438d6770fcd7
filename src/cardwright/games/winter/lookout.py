"""The Lookout phase: the Frozen City opens, and everyone drafts two cards and draws a third."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.moves import target_of
from cardwright.engine.steps import Step
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.winter.resolution import Announce, PlainChoice
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import (
    CITY,
    DISCARDS,
    DISPLAY,
    HAND,
    PICKED,
    STACKS,
    TAKE,
    THAWED,
    TURNED_AWAY,
    Phase,
)
from cardwright.games.winter.words import LOOKOUT_ENDS


class Lookout(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        land.phase = Phase.LOOKOUT
        for stack in STACKS:
            card = land.top(stack)
            if card != NO_CARD:
                land.move(card, CITY)
                land.tell(THAWED, card)
        figures, seats = land.figures, land.in_turn(land.starter)
        land.then(
            Draft(seats[0], figures.lookout_opening),
            *[Draft(seat, figures.lookout_first_pass) for seat in seats[1:]],
            *[Draft(seat, figures.lookout_second_pass) for seat in seats[:-1]],
            Draft(seats[-1], 0),
            DrawUnseen(),
            Announce(NOBODY, (LOOKOUT_ENDS,)),
        )


class Draft(PlainChoice):
    """The display is first topped up to `size`."""

    doing: ClassVar[str] = "pick a card in the Lookout"

    def __init__(self, seat: int, size: int) -> None:
        super().__init__(seat)
        self.size = size

    def run(self, land: Wasteland) -> None:
        land.deal(DISPLAY, self.size)
        super().run(land)

    def question(self, land: Wasteland, seat: int) -> str:
        if land.hand_is_full(seat):
            return "Lookout: your hand is full, so pick a card to discard."
        return "Lookout: take one card into your hand."

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return [TAKE.on(card) for card in land.cards_in(DISPLAY)]

    def label(self, land: Wasteland, seat: int, move: int) -> str | None:
        return "Discard {}" if land.hand_is_full(seat) else None

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        full = land.hand_is_full(seat)
        land.tell(TURNED_AWAY if full else PICKED, seat, target_of(move))
        land.move(target_of(move), DISCARDS if full else HAND[seat])


class DrawUnseen(Step[Wasteland]):
    def run(self, land: Wasteland) -> None:
        land.move_all(DISPLAY, DISCARDS)
        for seat in land.in_turn(land.starter):
            land.draw_cards(seat, land.figures.lookout_draws)
