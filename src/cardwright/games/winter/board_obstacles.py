# Not compiled: it runs once a page view or less.
"""Why a card cannot be played or used now."""

from __future__ import annotations

from cardwright.engine.display.board import Obstacle
from cardwright.engine.display.narration import listed
from cardwright.games.winter.actions import CHANGE_OF_LEADER, slots_are_full
from cardwright.games.winter.contacts import distance
from cardwright.games.winter.goods import (
    CONQUEST,
    COOPERATION,
    FACTION_ACTIONS,
    INCORPORATION,
    NO_GOOD,
    WORKER,
    amount,
)
from cardwright.games.winter.payment import can_pay
from cardwright.games.winter.ranges import reach
from cardwright.games.winter.redevelopment import sites
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import CITY, HAND, LEADER, SPOILS, TERRITORY, Kind
from cardwright.games.winter.words import PLAYING, USING, VISITING


def obstacle(land: Wasteland, seat: int, card: int) -> Obstacle | None:
    """For a card at which none of the moves of this seat's go is aimed."""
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
    return _abroad(land, seat, card) if zone is TERRITORY[zone.owner] else None


def _in_hand(land: Wasteland, seat: int, card: int) -> Obstacle:
    design = land.design(card)
    if design.contact != NO_GOOD:
        return Obstacle("A Contact card pays for an action: choose the Location first.", "W-36")
    if design.kind is Kind.LEADER:
        return Obstacle(f"Changing Leader costs {CHANGE_OF_LEADER.words}.", "W-60")
    if design.kind is Kind.INSTANT:
        return _unusable(land, seat, card)
    spare = land.count(HAND[seat]) - 1
    kinds = (INCORPORATION, COOPERATION, CONQUEST)
    ranges = listed([f"{FACTION_ACTIONS[kind]} {reach(land, seat, kind, spare)}" for kind in kinds])
    if reach(land, seat, COOPERATION, spare) >= distance(land, seat, COOPERATION, card):
        return Obstacle("None of your Locations can take this card under it.", "W-120")
    redevelop = "you cannot pay for that" if sites(land, seat, design) else "no Location of yours shares a type"
    return Obstacle(
        f"Its Distance is {design.distance}, and you can raise {ranges}. To redevelop, {redevelop}.", "W-34"
    )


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


def _abroad(land: Wasteland, seat: int, card: int) -> Obstacle:
    production = land.design(card).production
    far = f" Its Defence Distance is {land.defence(card)}." if land.mode.new_era else ""
    if production is None or not production.open:
        return Obstacle(f"Only Open Production Locations can be visited.{far}", "W-79" if far else "W-52")
    if card in land.disabled:
        return Obstacle(f"A disabled Location cannot be visited.{far}", "W-144")
    if not land.workers_for(card):
        return Obstacle(f"It has been visited twice this turn.{far}", "W-51")
    return Obstacle(f"A visit takes {amount(WORKER, land.workers_for(card))}.{far}", "W-52")
