"""Whom a card's text pays, and when: fields, borrowed production, and Locations that arrive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.engine.steps import Decision, Step
from cardwright.engine.zones import NO_CARD, Zone
from cardwright.games.winter.earner import Earner
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import AGREEMENTS, TERRITORY
from cardwright.games.winter.words import GAINING, PLAYING, YIELDING
from cardwright.language.abilities import Script
from cardwright.language.cast import Cast
from cardwright.language.cues import Happening
from cardwright.language.resolving import resolve
from cardwright.language.words import Moment

if TYPE_CHECKING:
    from cardwright.games.winter.designs import Card


def pay_out(land: Wasteland, seat: int, card: int, field: Script | None) -> None:
    """Pay a red or blue field next. Its VP go on the Base, and its card may be shuffled away meanwhile."""
    if field is not None:
        resolve(land, field, Cast(seat, NO_CARD, land.design(card)))


def pay_agreements(land: Wasteland, seat: int) -> None:
    for card in reversed(land.player[seat].treaties):
        pay_out(land, seat, card, land.design(card).treaty)
    for card in reversed(land.cards_in(AGREEMENTS[seat])):
        pay_out(land, seat, card, land.design(card).agreement)


def borrow_production(land: Wasteland, seat: int, holder: int, model: int, trail: tuple[int, ...]) -> None:
    """Give a seat what `model` produces for its owner. A ring of copiers yields nothing."""
    design = land.design(model)
    if design.production is not None and land.producing(model) and model not in trail:
        earner = Earner(holder, land.owner(model), (*trail, model))
        resolve(land, design.production.script, Cast(seat, model, design, earner))


def produce(land: Wasteland, cast: Cast) -> None:
    """A Location produces for its owner."""
    if land.watches_goods:
        land.then(Announce(cast.you, (YIELDING,), cast.source, cast.design))
    resolve(land, cast.design.production.script, cast)


def settle_in(land: Wasteland, seat: int, card: int, *moments: Moment) -> None:
    """A Location enters a territory: it produces, and then triggers fire."""
    source = land.zone_of(card)
    land.enter_play(card, TERRITORY[seat])
    design = land.design(card)
    land.then(Announce(seat, (GAINING, PLAYING, *moments), card, design, source=source))
    if design.production is not None and design.produces_on_arrival:
        produce(land, Cast(seat, card, design))
    resolve(land, design.meaning.on_play(), Cast(seat, card, design))


class Announce(Step[Wasteland]):
    """An event, once what it pays has been paid. By then its card, the `subject`, may have been shuffled away."""

    def __init__(
        self,
        seat: int,
        moments: tuple[Moment, ...],
        card: int = NO_CARD,
        subject: Card | None = None,
        number: int = 0,
        source: Zone | None = None,
    ) -> None:
        super().__init__(seat, card)
        self.moments = moments
        self.subject = subject
        self.number = number
        self.source = source  # where the card came from

    def run(self, land: Wasteland) -> None:
        card = self.card if self.card != NO_CARD and land.is_public(self.card) else NO_CARD
        event = Happening(self.moments, self.seat, card, self.source, self.number)
        event.design = self.subject
        land.set_off(land.announce(event))


class PlainChoice(Decision[Wasteland]):
    """A choice that is made at once when there is only one answer."""

    def run(self, land: Wasteland) -> None:
        moves = self.moves(land, self.seat)
        if len(moves) == 1:
            self.choose(land, self.seat, moves[0])
        elif moves:
            super().run(land)
