"""For bots: the actions that a player lacks the goods for, and so what goods would be of use."""

from __future__ import annotations

from typing import Final

from cardwright.engine.zones import NO_CARD
from cardwright.games.winter.actions import can_act, leader_price
from cardwright.games.winter.bans import allowed
from cardwright.games.winter.contacts import contact_moves
from cardwright.games.winter.effects import producers
from cardwright.games.winter.goods import (
    ANY_KIND,
    ANY_RESOURCE,
    DISABLING_TOKEN,
    FIRST_CONTACT_TOKEN,
    NO_GOOD,
    REDEVELOPMENT,
    REDEVELOPMENT_TOKEN,
    UNIVERSAL,
    WORKER,
    plainest_payment,
    serves,
)
from cardwright.games.winter.modifiers import SUBSTITUTES
from cardwright.games.winter.redevelopment import can_pay_to_redevelop, reconstruction_moves, redevelopment_moves
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import BASE, DEBRIS, DISABLE, HAND, LEAD, LEADER, PLAY, TERRITORY, USE, Kind

_RECONSTRUCTION: Final = REDEVELOPMENT + 1
_OF_A_CARD: Final = _RECONSTRUCTION + 1


class Want:
    """One of the faction's actions, a Reconstruction, or the use of a card."""

    def __init__(self, action: int, dues: list[int], workers: int = 0, card: int = NO_CARD) -> None:
        self.action = action
        self.dues = dues
        self.workers = workers
        self.card = card
        self.takes_any = len(dues) > 0 and dues[-1] == ANY_RESOURCE
        self.worth: float | None = None  # once the judgement has rated it

    def could_use(self, goods: list[int]) -> bool:
        for good in goods:
            if good == UNIVERSAL or (good == WORKER and self.workers > 0) or (good < UNIVERSAL and self.takes_any):
                return True
            for due in self.dues:
                if due == good:
                    return True
        return False

    def lacking(self, goods: list[int]) -> list[int] | None:
        """The resources that would have to be bought. None if it lacks something else."""
        if goods[WORKER] < self.workers:
            return None
        left, lacking = goods[:FIRST_CONTACT_TOKEN], []
        left[WORKER] -= self.workers
        for due in self.dues:
            good = plainest_payment(left, due)
            if good != NO_GOOD:
                left[good] -= 1
            elif due < UNIVERSAL:
                lacking.append(max(due, 0))
            else:
                return None
        return lacking

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        """Once it can be paid for."""
        if self.action == _OF_A_CARD:
            return allowed(land, seat, self._use(land, seat))
        if self.action == _RECONSTRUCTION:
            return allowed(land, seat, reconstruction_moves(land, seat))
        if self.action != REDEVELOPMENT:
            return allowed(land, seat, contact_moves(land, seat, self.action))
        return allowed(land, seat, redevelopment_moves(land, seat)) if can_pay_to_redevelop(land, seat) else []

    def _use(self, land: Wasteland, seat: int) -> list[int]:
        card, in_hand = self.card, land.zone_of(self.card) is HAND[seat]
        if in_hand and land.design(card).kind is Kind.LEADER:
            return [LEAD.on(card)]
        if not can_act(land, seat, card, land.count(HAND[seat]) - int(in_hand), self.workers):
            return []
        return [PLAY.on(card) if in_hand else USE.on(card)]


def wants(land: Wasteland, seat: int) -> list[Want]:
    found = [
        Want(action, land.contact_cost(seat, action).dues)
        for action in range(REDEVELOPMENT + 1)
        if land.may_use(seat, action)
    ]
    if land.count(DEBRIS[seat]) > 0:
        found.append(Want(_RECONSTRUCTION, land.figures.reconstruction_cost.dues))
    for card in land.cards_in(HAND[seat]):
        design = land.design(card)
        if design.kind is Kind.LEADER:
            found.append(Want(_OF_A_CARD, leader_price(land, seat).dues, 0, card))
        elif design.kind is Kind.INSTANT and design.action is not None:
            found.append(Want(_OF_A_CARD, design.action._cost.dues, 0, card))
    for card in land.cards_in(TERRITORY[seat]) + land.cards_in(LEADER[seat]) + land.cards_in(BASE[seat]):
        design = land.design(card)
        if design.action is not None and not (design.staffed and land.workers_for(card) == 0):
            found.append(Want(_OF_A_CARD, design.action._cost.dues, land.workers_for(card) * design.staffed, card))
    for want in found if land.in_force(SUBSTITUTES) else []:
        want.takes_any = True
    return [want for want in found if not land.affords(seat, want.dues, want.workers)]


def uses_of_token(land: Wasteland, seat: int, token: int) -> list[int]:
    """At least every move that this token, just gained, has made possible."""
    moves: list[int] = []
    if token == DISABLING_TOKEN:
        moves = [DISABLE.on(card) for card in producers(land, land.opponents(seat))]
    elif token == REDEVELOPMENT_TOKEN:
        moves = redevelopment_moves(land, seat) + reconstruction_moves(land, seat)
    else:
        for kind in range(ANY_KIND):
            moves += contact_moves(land, seat, kind) if serves(token, kind) else []
    return allowed(land, seat, moves)
