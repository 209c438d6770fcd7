"""How a sensible beginner rates a move: build towards a path, declare when able, and break the rival's declaration."""

from __future__ import annotations

from typing import Final

from cardwright.engine.moves import DONE, PASS, target_of
from cardwright.engine.shapes import UntilAllPass
from cardwright.engine.standings import squashed
from cardwright.engine.zones import Zone
from cardwright.games.sleeper_archive.actions import Develop, Enter, Travel, destinations
from cardwright.games.sleeper_archive.designs import Card
from cardwright.games.sleeper_archive.state import (
    ARCHIVE_KNOWLEDGE,
    ARCHIVE_RECORDS,
    LEGITIMACY_EACH,
    LEGITIMACY_TOTAL,
    City,
)
from cardwright.games.sleeper_archive.turn import Mulligan
from cardwright.games.sleeper_archive.vocabulary import (
    AUTHORITY,
    DECLARE,
    DECLARE_ALL,
    DISCARD,
    DISTRICTS,
    HAND,
    INFLUENCE,
    KNOWLEDGE,
    MOVE,
    PUT_BACK,
    REPLACE,
    REVEAL,
    ZONES,
    Kind,
    rival_of,
)
from cardwright.games.sleeper_archive.words import DISCREDITED, DISPUTED
from cardwright.language.advice import foreseen
from cardwright.language.resolving import Ask

_WON: Final = 1000.0
_DECLARATION_HOLDS: Final = 100.0
_ABLE_TO_DECLARE: Final = 15.0
_PROGRESS: Final = 6.0
_EVENT_IN_HAND: Final = 1.5
_CARD_IN_HAND: Final = 0.3
_INERTIA: Final = 0.05
_CLEAR_LEAD: Final = 12.0


def appraise(city: City, seat: int, move: int) -> float:
    target = target_of(move)
    if isinstance(city.asking, Mulligan):
        return -_keepsake(city, seat, city.design(target)) if REPLACE.matches(move) else 0.0
    if (DISCARD.matches(move) and city.zone_of(target) is HAND[seat]) or PUT_BACK.matches(move):
        worth = _keepsake(city, seat, city.design(target))
        return worth if PUT_BACK.matches(move) else -worth
    if DECLARE.matches(move) or move == DECLARE_ALL.move:
        # The later paths do not hang on where Figures stand, and are harder to break.
        return 2 * _WON + target
    if move in (PASS.move, DONE.move) and not isinstance(city.question_for(seat), Ask):
        return evaluate(city, seat) + _INERTIA
    return foreseen(city, seat, move, evaluate, _card_worth)


def _card_worth(city: City, card: int) -> float:
    return 1.0 + city.design(card).cost


def _keepsake(city: City, seat: int, card: Card) -> float:
    """How much a card is wanted in hand. Below zero, it is too dear or too idle for now."""
    reach = city.player[seat].maximum + 1.5
    return min(reach - card.cost, 1.0) - (1.2 if card.kind is Kind.EVENT and city.turn < 4 else 0.0)


class _Holdings:
    """What one seat has in play, added up in one pass, since working out a card's powers is most of a bot's time."""

    def __init__(self, city: City, seat: int) -> None:
        self.seat = seat
        self.cards = city.in_play(seat)
        self.authority = city.granted(seat, AUTHORITY)
        self.influence = city.granted(seat, INFLUENCE)
        self.knowledge = 0
        self.verified = 0
        self.strengths = [0] * len(DISTRICTS)
        for card in self.cards:
            powers, place = city.powers(card), city.zone_of(card).index
            self.authority += powers[AUTHORITY]
            self.influence += powers[INFLUENCE]
            self.knowledge += powers[KNOWLEDGE]
            self.verified += 1 if city.verified(card) else 0
            if place < len(DISTRICTS):
                self.strengths[place] += city.strength_of(card, powers)
        for district in DISTRICTS:
            self.strengths[district.index] = city.strength_from(seat, district, self.strengths[district.index])


def evaluate(city: City, seat: int) -> float:
    if city.over:
        return 0.0 if city.drawn else _WON if seat in city.winners else -_WON
    own, theirs = _Holdings(city, seat), _Holdings(city, rival_of(seat))
    leads = [own.strengths[place] - theirs.strengths[place] for place in range(len(DISTRICTS))]
    hand = sum(
        [
            _EVENT_IN_HAND if city.design(card).kind is Kind.EVENT else _CARD_IN_HAND
            for card in city.cards_in(HAND[seat])
        ]
    )
    spare = hand + 0.02 * city.player[seat].resources - _CARD_IN_HAND * city.count(HAND[rival_of(seat)])
    return _standing(city, own, leads) - _standing(city, theirs, [-lead for lead in leads]) + spare


def _progress(leads: list[int], authority: int, influence: int, knowledge: int, verified: int) -> list[float]:
    """How far along each path, from 0 to 1."""
    short_of_each = max(LEGITIMACY_EACH - authority, 0) + max(LEGITIMACY_EACH - influence, 0)
    held = 0
    for lead in leads:
        held += 1 if lead > 0 else 0
    archive = min(knowledge / ARCHIVE_KNOWLEDGE, 0.25 + 0.75 * verified / ARCHIVE_RECORDS)
    return [
        held / len(DISTRICTS),
        1.0 - max(LEGITIMACY_TOTAL - authority - influence, short_of_each) / LEGITIMACY_TOTAL,
        min(archive, 1.0),
    ]


def nearness(city: City) -> list[float]:
    """Each seat's progress on its best path, in percent."""
    near: list[float] = []
    for seat in range(city.players):
        held = [1 if controller == seat else 0 for controller in city.controllers]
        powers = [city.total(seat, kind) for kind in (AUTHORITY, INFLUENCE, KNOWLEDGE)]
        near.append(100 * max(_progress(held, powers[0], powers[1], powers[2], city.verified_records(seat))))
    return near


def _standing(city: City, held: _Holdings, leads: list[int]) -> float:
    seat, cards, authority, influence, knowledge = held.seat, held.cards, held.authority, held.influence, held.knowledge
    progress = _progress(leads, authority, influence, knowledge, held.verified)
    along, furthest, margin = 0.0, 0.0, 0
    for part in progress:
        along, furthest = along + (0.5 * part + part * part), max(furthest, part)
    for lead in leads:
        margin += min(max(lead, -2), 2)
    standing = _PROGRESS * along + (0.1 * margin + 0.15 * (authority + influence + knowledge))
    for card in cards:
        # What lasts counts for more than what wears off next turn.
        harmed = card in city.afflicted and (city.has(card, DISCREDITED) or city.has(card, DISPUTED))
        standing += 1.6 if city.hidden(card) else 0.7 if harmed else 1.0
    if any(progress[path] >= 1.0 for path in city.declared[seat]):
        return standing + _DECLARATION_HOLDS
    return standing + (_ABLE_TO_DECLARE if seat == city.active and furthest >= 1.0 else 0.0)


def habit(city: City, seat: int, move: int) -> float:
    """For playouts: `appraise` while a declaration is at stake, and otherwise rules of thumb that need no copy."""
    question, target = city.question_for(seat), target_of(move)
    if isinstance(question, (Enter, Travel)):
        return _appeal(city, seat, question.card, ZONES.all[target])
    if isinstance(question, Develop):
        return 0.0 if move == DONE.move else float(sum(city.design(target).power) + city.design(target).cost)
    if not isinstance(city.asking, UntilAllPass) or city.in_chain(seat) or _at_stake(city, seat):
        return appraise(city, seat, move)
    if MOVE.matches(move):
        best = max([_appeal(city, seat, target, district) for district in destinations(city, seat, target)])
        return best - _appeal(city, seat, target, city.zone_of(target)) - 0.5
    return 1.0 if REVEAL.matches(move) else 0.0 if move == PASS.move else -1.0


def _at_stake(city: City, seat: int) -> bool:
    rival = rival_of(seat)
    if any(city.meets(rival, path) for path in city.declared[rival]):
        return True
    return len(city.declared[seat]) > 0 and not any(city.meets(seat, path) for path in city.declared[seat])


def _appeal(city: City, seat: int, card: int, district: Zone) -> float:
    """How much a district's outcome hangs on this card being there."""
    power = city.design(card).power
    strength = sum(power) - power[KNOWLEDGE]
    without = city.strength(seat, district) - city.strength(rival_of(seat), district)
    if city.zone_of(card) is district:
        without -= strength
    return float(_sign(without + strength) - _sign(without)) - 0.01 * abs(without)


def _sign(lead: int) -> int:
    return 1 if lead > 0 else -1 if lead < 0 else 0


def clock(city: City) -> int:
    return city.turn


def worth(city: City, seat: int) -> float:
    return squashed((evaluate(city, seat) - evaluate(city, rival_of(seat))) / 2, _CLEAR_LEAD)
