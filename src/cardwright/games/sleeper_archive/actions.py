"""The Develop and Act phases."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.moves import DONE, target_of
from cardwright.engine.steps import Decision, Link
from cardwright.engine.zones import NO_CARD, Zone
from cardwright.games.sleeper_archive.designs import Card
from cardwright.games.sleeper_archive.modifiers import ANY_ZONE, SECOND_MOVE, TOLL_IN, TOLL_OUT, ZONE_COSTS
from cardwright.games.sleeper_archive.placement import arrive, open_to
from cardwright.games.sleeper_archive.resolution import (
    EVENT_PLAYS,
    Activation,
    Aftermath,
    PlayEvent,
    has_targets,
    pay_for,
    times_activated,
)
from cardwright.games.sleeper_archive.state import EXTRA_STEP, OWN_MOVE, City
from cardwright.games.sleeper_archive.vocabulary import (
    ABILITY,
    ACTIVATE,
    CHOOSE_ZONE,
    DISTRICTS,
    HAND,
    MOVE,
    PLAY,
    RESERVE,
    REVEAL,
    SPINE,
    ZONES,
    Kind,
    adjacent,
)
from cardwright.games.sleeper_archive.words import (
    DEPARTING,
    ENTERING,
    MOVE_ACTION,
    MOVING,
    PLAYING,
    SUPPRESSED,
    THIS_TURN,
    USING,
)
from cardwright.language.abilities import Activated
from cardwright.language.cast import Cast
from cardwright.language.english import literal
from cardwright.language.resolving import can_be_aimed

USES_PER_TURN: Final = 2


def may_play(city: City, seat: int, card: int) -> bool:
    """Does its own text allow it?"""
    design = city.design(card)
    return not design.meaning.has_requirements or design.meaning.may_be_played(city, Cast(seat, card, design))


def can_play_event(city: City, seat: int, card: int) -> bool:
    if city.times_used(card, EVENT_PLAYS) >= USES_PER_TURN or city.forbidden(PLAYING, seat, card) is not None:
        return False
    return may_play(city, seat, card) and has_targets(city, seat, card)


def least_price(city: City, seat: int, design: Card) -> int:
    if design.enters_zone and city.in_force(ZONE_COSTS):
        return min([city.price(seat, design, zone) for zone in design.zones])
    return city.price(seat, design)


def can_afford(city: City, seat: int, design: Card) -> bool:
    return least_price(city, seat, design) <= city.player[seat].resources


def within_means(city: City, seat: int, card: int) -> list[Zone]:
    """For a card that can be afforded somewhere."""
    zones, design = open_to(city, seat, card), city.design(card)
    if not city.in_force(ZONE_COSTS):
        return zones
    return [zone for zone in zones if city.price(seat, design, zone) <= city.player[seat].resources]


def price_label(city: City, seat: int, move: int) -> str | None:
    return f"Play {{}} for {least_price(city, seat, city.design(target_of(move)))}" if PLAY.matches(move) else None


def _funds(city: City, seat: int) -> str:
    resources = city.player[seat].resources
    return "1 Resource" if resources == 1 else f"{resources} Resources"


class Develop(Decision[City]):
    doing: ClassVar[str] = "develop"

    def allows_calls(self) -> bool:
        return True

    def question(self, city: City, seat: int) -> str:
        return f"Develop, with {_funds(city, seat)}: play Figures, Places, Systems and Records."

    def moves(self, city: City, seat: int) -> list[int]:
        moves = []
        for card in city.cards_in(HAND[seat]) + city.cards_in(RESERVE[seat]):
            design = city.design(card)
            if (
                design.kind is not Kind.EVENT
                and can_afford(city, seat, design)
                and may_play(city, seat, card)
                and within_means(city, seat, card)
            ):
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
        return [CHOOSE_ZONE.at(zone) for zone in within_means(city, seat, self.card)]

    def label(self, city: City, seat: int, move: int) -> str | None:
        price = city.price(seat, city.design(self.card), ZONES.all[target_of(move)])
        return f"Choose {{}}, for {price}" if city.in_force(ZONE_COSTS) else None

    def choose(self, city: City, seat: int, move: int) -> None:
        card, zone = self.card, ZONES.all[target_of(move)]
        design = city.design(card)
        if design.sealed:
            city.sealed_as[card] = _look_alikes(city, seat, design, zone)
        city.then(Aftermath())
        arrive(city, seat, card, zone, pay_for(city, seat, card, zone), design.sealed)


def _look_alikes(city: City, seat: int, record: Card, zone: Zone) -> list[int]:
    designs: list[Card] = city.game.cards.designs
    price = city.price(seat, record, zone)
    return [
        design.index
        for design in designs
        if design.sealed and design.enters_zone == record.enters_zone and city.price(seat, design, zone) == price
    ]


def has_moved(city: City, figure: int) -> bool:
    """Has it used up its own moves?"""
    moves = city.times_used(figure, OWN_MOVE)
    return moves > 1 or (moves == 1 and city.covering(SECOND_MOVE, figure) is None)


def toll(city: City, seat: int, start: Zone, end: Zone) -> int:
    return city.sum_in(start, TOLL_OUT, seat) + city.sum_in(end, TOLL_IN, seat)


def _may_step(city: City, seat: int, figure: int, start: Zone, end: Zone) -> bool:
    return not city.moves_barred or (
        city.forbidden(MOVE_ACTION, seat, figure, None, start) is None
        and city.forbidden(MOVING, seat, figure, end, start) is None
        and city.forbidden(ENTERING, seat, figure, end, start) is None
        and city.forbidden(DEPARTING, seat, figure, start, start) is None
        and toll(city, seat, city.zone_of(figure), end) <= city.player[seat].resources
    )


def _neighbours(city: City, figure: int) -> list[Zone]:
    start = city.zone_of(figure)
    if city.covering(ANY_ZONE, figure) is None:
        return adjacent(start)
    return [zone for zone in DISTRICTS if zone is not start]


def destinations(city: City, seat: int, figure: int) -> list[Zone]:
    """Where the Move action can take this card now."""
    if city.design(figure).kind is not Kind.FIGURE or (seat != city.active and not city.moves_off_turn):
        return []
    moved, start = has_moved(city, figure), city.zone_of(figure)
    if figure in city.exhausted or (moved and not (city.extra_step_may_wait and city.extra_zone_for(seat) != NO_CARD)):
        return []
    steps = _neighbours(city, figure)
    if city.moves_barred:
        steps = [zone for zone in steps if _may_step(city, seat, figure, start, zone)]
    if moved or steps != [SPINE] or city.extra_zone_for(seat) == NO_CARD:
        return steps
    beyond = [zone for zone in DISTRICTS if zone is not start and zone is not SPINE]
    return [
        zone for zone in DISTRICTS if zone is SPINE or (zone in beyond and _may_step(city, seat, figure, SPINE, zone))
    ]


def usable_abilities(city: City, seat: int, card: int) -> list[int]:
    """By their places in the card's text."""
    design = city.design(card)
    if not design.activated or city.has(card, SUPPRESSED) or city.forbidden(USING, seat, card) is not None:
        return []
    usable: list[int] = []
    cast = Cast(seat, card, design)
    for index in design.activated:
        ability = design.meaning.abilities[index]
        assert isinstance(ability, Activated)
        fresh = ability.limit is not None or times_activated(city, card, index) < USES_PER_TURN
        if fresh and city.can_use(card, index, cast) and can_be_aimed(city, ability.whole(), cast):
            usable.append(index)
    return usable


class Action(Decision[City]):
    doing: ClassVar[str] = "act"

    def allows_calls(self) -> bool:
        return True

    def question(self, city: City, seat: int) -> str:
        return f"Act, with {_funds(city, seat)}: move, use or reveal a card, or play an Event."

    def moves(self, city: City, seat: int) -> list[int]:
        moves = []
        for card in city.cards_in(HAND[seat]):
            design = city.design(card)
            if design.kind is Kind.EVENT and can_afford(city, seat, design) and can_play_event(city, seat, card):
                moves.append(PLAY.on(card))
        for card in city.in_play(seat):
            if city.hidden(card):
                moves.append(REVEAL.on(card))
                continue
            if destinations(city, seat, card):
                moves.append(MOVE.on(card))
            if city.design(card).activated and usable_abilities(city, seat, card):
                moves.append(ACTIVATE.on(card))
        return moves

    def label(self, city: City, seat: int, move: int) -> str | None:
        if MOVE.matches(move):
            ways = destinations(city, seat, target_of(move))
            price = toll(city, seat, city.zone_of(target_of(move)), ways[0])
            return f"Move {{}} to the {ways[0].title}{f' for {price}' if price else ''}" if len(ways) == 1 else None
        return price_label(city, seat, move)

    def choose(self, city: City, seat: int, move: int) -> None:
        card = target_of(move)
        if PLAY.matches(move):
            PlayEvent(city, seat, card).begin(city)
        elif MOVE.matches(move):
            city.then(Travel(seat, card))
        elif ACTIVATE.matches(move):
            city.then(WhichAbility(seat, card))
        else:
            city.then(Aftermath())
            city.reveal_record(card)


class Travel(Link[City]):
    prompt: ClassVar[str] = "Choose where {card} moves."

    def moves(self, city: City, seat: int) -> list[int]:
        return [CHOOSE_ZONE.at(district) for district in destinations(city, seat, self.card)]

    def label(self, city: City, seat: int, move: int) -> str | None:
        price = toll(city, seat, city.zone_of(self.card), ZONES.all[target_of(move)])
        return f"Choose {{}}, for {price}" if price else None

    def choose(self, city: City, seat: int, move: int) -> None:
        district = ZONES.all[target_of(move)]
        if has_moved(city, self.card) or district not in _neighbours(city, self.card):
            city.count_use(city.extra_zone_for(seat), EXTRA_STEP, THIS_TURN)
        city.note_use(self.card, OWN_MOVE)
        price = toll(city, seat, city.zone_of(self.card), district)
        if price > 0:
            city.add_resources(seat, -price)
        city.happen(MOVE_ACTION, seat, self.card)
        city.travel(seat, self.card, district)
        city.then(Aftermath())


class WhichAbility(Link[City]):
    prompt: ClassVar[str] = "Choose which ability of {card} to use."

    def moves(self, city: City, seat: int) -> list[int]:
        numbered = city.design(self.card).numbered
        return [ABILITY.on(numbered.index(index) + 1) for index in usable_abilities(city, seat, self.card)]

    def label(self, city: City, seat: int, move: int) -> str | None:
        design = city.design(self.card)
        return "Use ability {}: " + literal(design.meaning.abilities[design.numbered[target_of(move) - 1]].said())

    def choose(self, city: City, seat: int, move: int) -> None:
        Activation(city, seat, self.card, city.design(self.card).numbered[target_of(move) - 1]).begin(city)
