"""The Develop and Act phases."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.moves import DONE, target_of
from cardwright.engine.steps import Decision, Link
from cardwright.engine.zones import NO_CARD, Zone
from cardwright.games.sleeper_archive.designs import Card
from cardwright.games.sleeper_archive.effects import reveal
from cardwright.games.sleeper_archive.resolution import Aftermath, Use, has_targets, pay_for
from cardwright.games.sleeper_archive.state import EXTRA_STEP, OWN_MOVE, City
from cardwright.games.sleeper_archive.vocabulary import (
    ABILITY,
    ACTIVATE,
    ARCHIVE,
    CHOOSE_ZONE,
    DISTRICTS,
    ENTERED,
    HAND,
    MOVE,
    MOVED,
    PLAY,
    RESERVE,
    REVEAL,
    SPINE,
    ZONES,
    Kind,
    Status,
    Timing,
    adjacent,
)

PLACES_PER_ZONE: Final = 1
SYSTEMS_PER_ZONE: Final = 2
USES_PER_TURN: Final = 2


def room_for(city: City, seat: int, design: Card) -> list[Zone]:
    if not design.enters_zone:
        return [ARCHIVE[seat]]
    if design.kind is not Kind.PLACE and design.kind is not Kind.SYSTEM:
        return DISTRICTS
    limit = PLACES_PER_ZONE if design.kind is Kind.PLACE else SYSTEMS_PER_ZONE
    return [
        district
        for district in DISTRICTS
        if sum(
            1 for card in city.cards_in(district) if city.owner[card] == seat and city.design(card).kind is design.kind
        )
        < limit
    ]


def can_afford(city: City, seat: int, design: Card) -> bool:
    return city.price(seat, design) <= city.player[seat].resources


def price_label(city: City, seat: int, move: int) -> str | None:
    return f"Play {{}} for {city.price(seat, city.design(target_of(move)))}" if PLAY.matches(move) else None


def _funds(city: City, seat: int) -> str:
    resources = city.player[seat].resources
    return "1 Resource" if resources == 1 else f"{resources} Resources"


class Develop(Decision[City]):
    doing: ClassVar[str] = "develop"

    def question(self, city: City, seat: int) -> str:
        return f"Develop, with {_funds(city, seat)}: play Figures, Places, Systems and Records."

    def moves(self, city: City, seat: int) -> list[int]:
        moves = []
        for card in city.cards_in(HAND[seat]) + city.cards_in(RESERVE[seat]):
            design = city.design(card)
            if design.kind is not Kind.EVENT and can_afford(city, seat, design) and room_for(city, seat, design):
                moves.append(PLAY.on(card))
        moves.append(DONE.move)
        return moves

    def label(self, city: City, seat: int, move: int) -> str | None:
        return "End Develop" if move == DONE.move else price_label(city, seat, move)

    def choose(self, city: City, seat: int, move: int) -> None:
        if move != DONE.move:
            city.then(Enter(seat, target_of(move)), self)


class Enter(Link[City]):
    prompt: ClassVar[str] = "Choose a zone for {card}."

    def moves(self, city: City, seat: int) -> list[int]:
        return [CHOOSE_ZONE.at(zone) for zone in room_for(city, seat, city.design(self.card))]

    def choose(self, city: City, seat: int, move: int) -> None:
        card, zone = self.card, ZONES.all[target_of(move)]
        design = city.design(card)
        if design.sealed:
            city.sealed_as[card] = _look_alikes(city, seat, design)
        paid = pay_for(city, seat, card)
        city.move(card, zone, face_down=design.sealed)
        if not design.sealed:
            city.come_into_force(card)
        city.tell(ENTERED, seat, card, zone, paid)
        city.trigger(card, Timing.PLAYED)
        city.then(Aftermath())


def _look_alikes(city: City, seat: int, record: Card) -> list[int]:
    designs: list[Card] = city.game.cards.designs
    price = city.price(seat, record)
    return [
        design.index
        for design in designs
        if design.sealed and design.enters_zone == record.enters_zone and city.price(seat, design) == price
    ]


def has_moved(city: City, figure: int) -> bool:
    return city.times_used(figure, OWN_MOVE) > 0


def can_move(city: City, seat: int, card: int) -> bool:
    if city.design(card).kind is not Kind.FIGURE or (seat != city.active and not city.moves_off_turn):
        return False
    if has_moved(city, card) and not (city.extra_step_may_wait and city.extra_step_from(seat) != NO_CARD):
        return False
    return not (card in city.exhausted or city.barred(card, city.zone_of(card)))


def destinations(city: City, seat: int, figure: int) -> list[Zone]:
    """Where the Move action can take this card now."""
    if not can_move(city, seat, figure):
        return []
    start = city.zone_of(figure)
    if has_moved(city, figure):
        return adjacent(start)
    if start is not SPINE and city.extra_step_from(seat) != NO_CARD and not city.barred(figure, SPINE):
        return [district for district in DISTRICTS if district is not start]
    return adjacent(start)


def usable_abilities(city: City, seat: int, card: int) -> list[int]:
    usable = []
    for index, ability in enumerate(city.design(card).abilities):
        payable = ability.price <= city.player[seat].resources and not (ability.exhausts and card in city.exhausted)
        if ability.timing is not None or not payable or city.has(card, Status.SUPPRESSED) or city.disabled(card):
            continue
        if city.times_used(card, index) < USES_PER_TURN and has_targets(city, seat, card, ability):
            usable.append(index)
    return usable


class Action(Decision[City]):
    doing: ClassVar[str] = "act"

    def question(self, city: City, seat: int) -> str:
        return f"Act, with {_funds(city, seat)}: move, use or reveal a card, or play an Event."

    def moves(self, city: City, seat: int) -> list[int]:
        moves = []
        for card in city.cards_in(HAND[seat]):
            design = city.design(card)
            if (
                design.kind is Kind.EVENT
                and can_afford(city, seat, design)
                and has_targets(city, seat, card, design.abilities[0])
            ):
                moves.append(PLAY.on(card))
        for card in city.in_play(seat):
            if city.hidden(card):
                moves.append(REVEAL.on(card))
                continue
            if can_move(city, seat, card):
                moves.append(MOVE.on(card))
            if city.design(card).has_action and usable_abilities(city, seat, card):
                moves.append(ACTIVATE.on(card))
        return moves

    def label(self, city: City, seat: int, move: int) -> str | None:
        if MOVE.matches(move):
            ways = destinations(city, seat, target_of(move))
            return f"Move {{}} to the {ways[0].title}" if len(ways) == 1 else None
        return price_label(city, seat, move)

    def choose(self, city: City, seat: int, move: int) -> None:
        card = target_of(move)
        if PLAY.matches(move):
            Use(seat, card, 0).go_on(city)
        elif MOVE.matches(move):
            city.then(Travel(seat, card))
        elif ACTIVATE.matches(move):
            city.then(WhichAbility(seat, card))
        else:
            reveal(city, card)
            city.then(Aftermath())


class Travel(Link[City]):
    prompt: ClassVar[str] = "Choose where {card} moves."

    def moves(self, city: City, seat: int) -> list[int]:
        return [CHOOSE_ZONE.at(district) for district in destinations(city, seat, self.card)]

    def choose(self, city: City, seat: int, move: int) -> None:
        district = ZONES.all[target_of(move)]
        if has_moved(city, self.card) or district not in adjacent(city.zone_of(self.card)):
            city.note_use(city.extra_step_from(seat), EXTRA_STEP)
        city.note_use(self.card, OWN_MOVE)
        city.move(self.card, district)
        city.tell(MOVED, seat, self.card, district)
        city.then(Aftermath())


class WhichAbility(Link[City]):
    prompt: ClassVar[str] = "Choose which ability of {card} to use, counting from the top."

    def moves(self, city: City, seat: int) -> list[int]:
        return [ABILITY.on(index + 1) for index in usable_abilities(city, seat, self.card)]

    def choose(self, city: City, seat: int, move: int) -> None:
        Use(seat, self.card, target_of(move) - 1).go_on(city)
