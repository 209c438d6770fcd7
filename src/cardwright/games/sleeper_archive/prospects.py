"""How well a position is going: progress along the three paths, and what is held in hand."""

from __future__ import annotations

from typing import Final

from cardwright.games.sleeper_archive.state import (
    ARCHIVE_KNOWLEDGE,
    ARCHIVE_RECORDS,
    LEGITIMACY_EACH,
    LEGITIMACY_TOTAL,
    City,
)
from cardwright.games.sleeper_archive.vocabulary import (
    ARCHIVE,
    ARCHIVE_PATH,
    AUTHORITY,
    CONTROL,
    DISTRICTS,
    HAND,
    INFLUENCE,
    KNOWLEDGE,
    LEGITIMACY,
    Kind,
    rival_of,
)
from cardwright.games.sleeper_archive.words import DISCREDITED, DISPUTED
from cardwright.language.modifiers import COSTS

WON: Final = 1000.0
_DECLARATION_HOLDS: Final = 100.0
_ABLE_TO_DECLARE: Final = 15.0
_PROGRESS: Final = 6.0
WEAPON_IN_HAND: Final = 1.5
_CARD_IN_HAND: Final = 0.3
_DISCOUNT: Final = 0.5


class Holdings:
    """What one seat has in play."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.authority = 0
        self.influence = 0
        self.knowledge = 0
        self.verified = 0
        self.presence = 0.0  # of its cards, whatever their powers
        self.leads = [0] * len(DISTRICTS)  # in strength

    def add(self, city: City, card: int) -> int:
        """Gives the card's strength."""
        if city.hidden(card):
            self.presence += 1.6
            return 0
        powers = city.powers(card)
        self.authority += powers[AUTHORITY]
        self.influence += powers[INFLUENCE]
        self.knowledge += powers[KNOWLEDGE]
        self.verified += 1 if city.design(card).kind is Kind.RECORD and city.verified(card) else 0
        # What lasts counts for more than what wears off next turn.
        harmed = city.afflicted and card in city.afflicted and (city.has(card, DISCREDITED) or city.has(card, DISPUTED))
        self.presence += 0.7 if harmed else 1.0
        return city.strength_of(card, powers)

    def progress(self, path: int) -> float:
        """From 0 to 1."""
        if path == CONTROL:
            held = 0
            for lead in self.leads:
                held += 1 if lead > 0 else 0
            return held / len(DISTRICTS)
        if path == LEGITIMACY:
            return towards_legitimacy(self.authority, self.influence)
        return towards_archive(self.knowledge, self.verified)

    def furthest(self) -> float:
        return max(max(self.progress(CONTROL), self.progress(LEGITIMACY)), self.progress(ARCHIVE_PATH))


def towards_legitimacy(authority: int, influence: int) -> float:
    short_of_each = max(LEGITIMACY_EACH - authority, 0) + max(LEGITIMACY_EACH - influence, 0)
    return 1.0 - max(LEGITIMACY_TOTAL - authority - influence, short_of_each) / LEGITIMACY_TOTAL


def towards_archive(knowledge: int, records: int) -> float:
    return min(min(knowledge / ARCHIVE_KNOWLEDGE, 0.25 + 0.75 * records / ARCHIVE_RECORDS), 1.0)


def holdings(city: City, seat: int) -> tuple[Holdings, Holdings]:
    """The seat's and its rival's, in one pass, since working out powers is most of a bot's time."""
    own, theirs = Holdings(seat), Holdings(rival_of(seat))
    for district in DISTRICTS:
        ours = against = 0
        for card in city.cards_in(district):
            if city.owners[card] == seat:
                ours += own.add(city, card)
            else:
                against += theirs.add(city, card)
        lead = city.strength_from(seat, district, ours) - city.strength_from(theirs.seat, district, against)
        own.leads[district.index], theirs.leads[district.index] = lead, -lead
    _add_the_rest(city, own)
    _add_the_rest(city, theirs)
    return own, theirs


def _add_the_rest(city: City, held: Holdings) -> None:
    for card in city.cards_in(ARCHIVE[held.seat]):
        held.add(city, card)
    if city.bends_strength:
        held.authority += city.granted(held.seat, AUTHORITY)
        held.influence += city.granted(held.seat, INFLUENCE)


def evaluate(city: City, seat: int) -> float:
    if city.over:
        return 0.0 if city.drawn else WON if seat in city.winners else -WON
    own, theirs = holdings(city, seat)
    return standing(city, own) - standing(city, theirs) + in_reserve(city, seat)


def in_reserve(city: City, seat: int) -> float:
    """The seat's hand and Resources, less the rival's hand."""
    worth = 0.02 * city.player[seat].resources - _CARD_IN_HAND * city.count(HAND[rival_of(seat)])
    for card in city.cards_in(HAND[seat]):
        design = city.design(card)
        worth += WEAPON_IN_HAND if design.kind is Kind.EVENT and design._touches_the_table else _CARD_IN_HAND
    return worth


def standing(city: City, held: Holdings) -> float:
    worth = held.presence + 0.15 * (held.authority + held.influence + held.knowledge)
    furthest = 0.0
    for path in range(ARCHIVE_PATH + 1):
        part = held.progress(path)
        furthest = max(furthest, part)
        worth += _PROGRESS * (0.5 * part + part * part)
    for lead in held.leads:
        worth += 0.1 * min(max(lead, -2), 2)
    if city.bends_costs:
        worth += _discounts(city, held.seat)
    if furthest >= 1.0 and declaration_holds(city, held):
        return worth + _DECLARATION_HOLDS
    return worth + (_ABLE_TO_DECLARE if held.seat == city.active and furthest >= 1.0 else 0.0)


def declaration_holds(city: City, held: Holdings) -> bool:
    """Would it, were the zones contested now?"""
    return any(held.progress(path) >= 1.0 for path in city.declared[held.seat])


def _discounts(city: City, seat: int) -> float:
    """Those that will still hold at its next Develop. One that ends sooner counts only by what it makes playable."""
    worth = 0.0
    for lasting in city.in_force(COSTS):
        if lasting.until.period_name != "turn" and city.binds(lasting, seat):
            worth += _DISCOUNT * lasting.modifier._helps
    return worth


def nearness(city: City) -> list[float]:
    """Each seat's progress on its best path, in percent, with the zones as they were last contested."""
    near: list[float] = []
    for held in holdings(city, 0):
        held.leads = [1 if controller == held.seat else 0 for controller in city.controllers]
        near.append(100 * held.furthest())
    return near
