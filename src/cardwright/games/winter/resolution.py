"""Carrying out what cards say: one effect after another, and triggers in their owner's order."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from cardwright.engine.moves import target_of
from cardwright.engine.steps import Decision, Step
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import AGREEMENTS, RESOLVE, TERRITORY, Timing

if TYPE_CHECKING:
    from cardwright.games.winter.abilities import Trigger
    from cardwright.games.winter.designs import Card


class Cast:
    """Who gains from an effect printed on `source`, and which card of theirs takes its VP (by default, the Base).

    When another card's production is being borrowed, `judge` is that card's owner, for whom its conditions are read,
    and `trail` lists the Locations passed through so far. `in_step` marks a Location's own turn to produce.
    """

    def __init__(
        self,
        seat: int,
        source: int,
        holder: int = NO_CARD,
        judge: int = NOBODY,
        trail: tuple[int, ...] = (),
        in_step: bool = False,
    ) -> None:
        self.seat = seat
        self.source = source
        self.holder = holder
        self.judge = seat if judge == NOBODY else judge
        self.trail = trail
        self.in_step = in_step


class Effect:
    def apply(self, land: Wasteland, cast: Cast) -> None:
        """It may push steps, so push whatever should follow it first."""
        raise NotImplementedError

    def possible(self, land: Wasteland, seat: int, source: int) -> bool:
        """Has it a legal target?"""
        return True

    def parts(self) -> list[Effect]:
        """This effect and all that are inside it."""
        return [self]


class CarryOut(Step[Wasteland]):
    def __init__(self, effect: Effect, cast: Cast) -> None:
        super().__init__(cast.seat)
        self.effect = effect
        self.cast = cast

    def run(self, land: Wasteland) -> None:
        self.effect.apply(land, self.cast)


def pay_out(land: Wasteland, seat: int, card: int, field: Effect | None) -> None:
    """Pay a red or blue field next. Its VP go on the Base."""
    if field is not None:
        land.then(CarryOut(field, Cast(seat, card)))


def pay_agreements(land: Wasteland, seat: int) -> None:
    for card in reversed(land.player[seat].treaties):
        pay_out(land, seat, card, land.design(card).treaty)
    for card in reversed(land.cards_in(AGREEMENTS[seat])):
        pay_out(land, seat, card, land.design(card).agreement)


def borrow_production(land: Wasteland, seat: int, holder: int, model: int, trail: tuple[int, ...]) -> None:
    """Give a seat what `model` produces for its owner. A ring of copiers yields nothing."""
    production = land.design(model).production
    if production is not None and model not in land.disabled and model not in trail:
        land.then(CarryOut(production.effect, Cast(seat, model, holder, land.owner(model), (*trail, model))))


def settle_in(land: Wasteland, seat: int, card: int, *timings: Timing) -> None:
    """A Location enters a territory: it produces, and then triggers fire."""
    land.enter_play(card, TERRITORY[seat])
    design = land.design(card)
    land.then(Fire(seat, (Timing.GAIN, Timing.ARRIVAL, *timings), design, card))
    if design.production is not None and design.produces_on_arrival:
        land.then(CarryOut(design.production.effect, Cast(seat, card, card)))


class Ask(Decision[Wasteland]):
    """A choice among public things, made at once when there is only one."""

    def run(self, land: Wasteland) -> None:
        moves = self.moves(land, self.seat)
        if len(moves) == 1:
            self.choose(land, self.seat, moves[0])
        elif moves:
            super().run(land)


class Due:
    """A trigger that has fired and is waiting to resolve."""

    def __init__(self, card: int, trigger: Trigger) -> None:
        self.card = card
        self.trigger = trigger


class Fire(Step[Wasteland]):
    """One event, concerning the Location `subject` or bringing `earned` VP. `card` is what has just arrived."""

    def __init__(
        self,
        seat: int,
        timings: tuple[Timing, ...],
        subject: Card | None = None,
        card: int = NO_CARD,
        earned: int = 0,
    ) -> None:
        super().__init__(seat, card)
        self.timings = timings
        self.subject = subject
        self.earned = earned

    def run(self, land: Wasteland) -> None:
        dues = [
            Due(card, trigger)
            for card in land.player[self.seat].watchers
            for trigger in land.design(card).triggers
            if trigger.cue.answers(self, card)
        ]
        if dues:
            land.then(Triggers(self.seat, dues))


class Triggers(Decision[Wasteland]):
    """The owner is asked for an order only when it could matter: goods come first, and VP tokens commute."""

    prompt: ClassVar[str] = "Choose which of your cards takes effect next."
    doing: ClassVar[str] = "order some effects"

    def __init__(self, seat: int, dues: list[Due]) -> None:
        super().__init__(seat)
        self.dues = dues

    def run(self, land: Wasteland) -> None:
        dues = self._live(land)
        gifts = [due for due in dues if due.trigger.plain and not due.trigger.scores]
        if gifts:
            self._resolve(land, gifts[0])
        elif len(self.moves(land, self.seat)) > 1 and not all(due.trigger.plain for due in dues):
            super().run(land)
        elif dues:
            self._resolve(land, dues[0])

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return list(dict.fromkeys([RESOLVE.on(due.card) for due in self._live(land)]))

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        self._resolve(land, next(due for due in self.dues if due.card == target_of(move)))

    def _live(self, land: Wasteland) -> list[Due]:
        return [due for due in self.dues if land.in_play(self.seat, due.card)]

    def _resolve(self, land: Wasteland, first: Due) -> None:
        if len(self.dues) > 1:
            land.then(Triggers(self.seat, [due for due in self.dues if due is not first]))
        land.then(CarryOut(first.trigger.effect, Cast(self.seat, first.card, first.card)))
