"""Why a card cannot be played or used now."""

from __future__ import annotations

from cardwright.engine.display.faces import Obstacle
from cardwright.engine.zones import NOBODY
from cardwright.games.winter.actions import CHANGE_OF_LEADER, slots_are_full, visiting_cost
from cardwright.games.winter.contacts import VERB_OF_KIND, distance, hosts
from cardwright.games.winter.goods import (
    CONQUEST,
    COOPERATION,
    FACTION_ACTIONS,
    INCORPORATION,
    NO_GOOD,
    REDEVELOPMENT,
    WORKER,
    amount,
)
from cardwright.games.winter.payment import can_pay
from cardwright.games.winter.ranges import reach
from cardwright.games.winter.redevelopment import can_pay_to_redevelop, sites
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import CITY, HAND, LEADER, REDEVELOP, SPOILS, TERRITORY, VISIT, Kind
from cardwright.games.winter.words import PLAYING, USING, VISITING


def obstacle(land: Wasteland, seat: int, card: int) -> Obstacle | None:
    """For a card at which none of the moves of this seat's go is aimed, and which has no `closed_uses`."""
    zone, design = land.zone_of(card), land.design(card)
    if land.bars(PLAYING if zone is HAND[seat] else USING if zone.owner == seat else VISITING, seat, card):
        return Obstacle("A card in play forbids it.", "W-33")
    if zone is HAND[seat] and not design.meaning.may_be_played(land, land.cast_of(seat, card)):
        return Obstacle("What its text asks for is not met.", "W-33")
    if zone is HAND[seat]:
        return _in_hand(land, seat, card)
    if zone is CITY:
        return Obstacle("It takes 1 Worker to fetch a card from the Frozen City.", "W-105")
    if zone is SPOILS[seat]:
        return Obstacle("Spoils are cashed in Production.", "W-28")
    if zone is TERRITORY[seat] or zone is LEADER[seat]:
        if design.action is not None:
            return _unusable(land, seat, card)
        if design.production is not None:
            return Obstacle("Your own Production Locations produce by themselves, and take no Workers.", "W-52")
        return Obstacle("It works by itself, and takes no Workers.", "W-43")
    return None


def closed_uses(land: Wasteland, seat: int, card: int, moves: list[int]) -> list[Obstacle]:
    """The uses of a Location in hand, or of a rival's, that are not among the moves of this seat's go."""
    zone = land.zone_of(card)
    if zone is HAND[seat] and land.design(card).kind is Kind.LOCATION:
        if land.bars(PLAYING, seat, card) or not land.design(card).meaning.may_be_played(
            land, land.cast_of(seat, card)
        ):
            return []
        kinds, others = [INCORPORATION, COOPERATION, CONQUEST], [(REDEVELOP, _no_redevelopment)]
    elif zone.owner not in (seat, NOBODY) and zone is TERRITORY[zone.owner]:
        kinds, others = [COOPERATION, CONQUEST] if land.mode.new_era else [], [(VISIT, _no_visit)]
    else:
        return []
    return [_no_contact(land, seat, card, kind) for kind in kinds if VERB_OF_KIND[kind].on(card) not in moves] + [
        reason(land, seat, card) for verb, reason in others if verb.on(card) not in moves
    ]


def _no_contact(land: Wasteland, seat: int, card: int, kind: int) -> Obstacle:
    use, held, design = VERB_OF_KIND[kind].name.title(), land.zone_of(card) is HAND[seat], land.design(card)
    needed, most = distance(land, seat, kind, card), reach(land, seat, kind, land.count(HAND[seat]) - held)
    if most < needed:
        text = f"Out of Range. It takes {FACTION_ACTIONS[kind]} Range {needed}, and you can pay for {most or 'none'}."
        return Obstacle(text, "W-34" if held else "W-79", use)
    if kind == COOPERATION and design.brown and not (held and hosts(land, seat, design)):
        text = "None of your Locations can take this card under it." if held else "A brown field offers no Agreement."
        return Obstacle(text, "W-120", use)
    treaties = land.player[seat].treaties
    if kind == COOPERATION and not held and (card in treaties or len(treaties) >= land.figures.foreign_agreements):
        return Obstacle("You have this Agreement, or as many with rivals as you may.", "W-82", use)
    return Obstacle("A card in play forbids it.", "W-33", use)


def _no_redevelopment(land: Wasteland, seat: int, card: int) -> Obstacle:
    if not sites(land, seat, land.design(card)):
        return Obstacle("No Location of yours shares a type icon with it.", "W-44", "Redevelop")
    if can_pay_to_redevelop(land, seat):
        return Obstacle("A card in play forbids it.", "W-33", "Redevelop")
    price = land.contact_cost(seat, REDEVELOPMENT).words
    return Obstacle(f"It takes a Redevelopment token or, once a turn, {price}.", "W-45", "Redevelop")


def _in_hand(land: Wasteland, seat: int, card: int) -> Obstacle:
    design = land.design(card)
    if design.contact != NO_GOOD:
        return Obstacle("A Contact card pays for an action: choose the Location first.", "W-36")
    if design.kind is Kind.LEADER:
        return Obstacle(f"Changing Leader costs {CHANGE_OF_LEADER.words}.", "W-60")
    return _unusable(land, seat, card)


def _unusable(land: Wasteland, seat: int, card: int) -> Obstacle:
    design = land.design(card)
    action = design.action
    assert action is not None
    workers = land.workers_for(card) if design.staffed else 0
    if design.staffed and not workers:
        return Obstacle("It has been used twice this turn.", "W-50")
    if slots_are_full(land, seat, card):
        return Obstacle("Its VP slots are full.", "W-58")
    if action.is_restricted() and not land.can_use(
        card, design.meaning.abilities.index(action), land.cast_of(seat, card)
    ):
        return Obstacle("Its text does not allow it now.", "W-33")
    spare = land.count(HAND[seat]) - (design.kind is Kind.INSTANT)
    if can_pay(land, seat, action._cost, spare, workers):
        return Obstacle("It would have nothing to act on.", "W-33")
    price = [amount(WORKER, workers)] if workers else []
    price += [action._cost.words] if action._cost.dues or action._cost.cards else []
    return Obstacle(f"It costs {', plus '.join(price)}.", "W-49" if workers else "W-33")


def _no_visit(land: Wasteland, seat: int, card: int) -> Obstacle:
    production, workers = land.design(card).production, visiting_cost(land, card)
    reasons = [
        (production is None or not production.open, "Only Open Production Locations can be visited.", "W-52"),
        (card in land.disabled or land.is_blank(card), "A disabled Location cannot be visited.", "W-144"),
        (not workers, "It has been visited twice this turn.", "W-51"),
        (workers > land.player[seat].goods[WORKER], f"A visit takes {amount(WORKER, workers)}.", "W-52"),
        (True, "A card in play forbids it.", "W-33"),
    ]
    return next(Obstacle(text, rule, "Visit") for applies, text, rule in reasons if applies)
