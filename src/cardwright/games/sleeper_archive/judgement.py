"""How a sensible beginner rates a move: build towards a path, declare when able, and break the rival's declaration."""

from __future__ import annotations

from typing import Final

from cardwright.engine.foresight import best_outcome
from cardwright.engine.moves import DONE, PASS, target_of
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
    PUT_BACK,
    REPLACE,
    Kind,
    Status,
    rival_of,
)

_WON: Final = 1000.0
_DECLARATION_HOLDS: Final = 100.0
_ABLE_TO_DECLARE: Final = 15.0
_PROGRESS: Final = 6.0
_EVENT_IN_HAND: Final = 1.5
_CARD_IN_HAND: Final = 0.3
_INERTIA: Final = 0.05


def appraise(city: City, seat: int, move: int) -> float:
    target = target_of(move)
    if isinstance(city.asking, Mulligan):
        return -_keepsake(city, seat, city.design(target)) if REPLACE.matches(move) else 0.0
    if DISCARD.matches(move) or PUT_BACK.matches(move):
        worth = _keepsake(city, seat, city.design(target))
        return worth if PUT_BACK.matches(move) else -worth
    if DECLARE.matches(move) or move == DECLARE_ALL.move:
        # The later paths do not hang on where Figures stand, and are harder to break.
        return 2 * _WON + target
    if move in (PASS.move, DONE.move):
        return evaluate(city, seat) + _INERTIA
    return best_outcome(city, seat, move, evaluate)


def _keepsake(city: City, seat: int, card: Card) -> float:
    """How much a card is wanted in hand. Below zero, it is too dear or too idle for now."""
    reach = city.player[seat].maximum + 1.5
    return min(reach - card.cost, 1.0) - (1.2 if card.kind is Kind.EVENT and city.turn < 4 else 0.0)


def evaluate(city: City, seat: int) -> float:
    if city.over:
        return 0.0 if city.drawn else _WON if seat in city.winners else -_WON
    leads = [city.strength(seat, district) - city.strength(rival_of(seat), district) for district in DISTRICTS]
    hand = sum(
        [
            _EVENT_IN_HAND if city.design(card).kind is Kind.EVENT else _CARD_IN_HAND
            for card in city.cards_in(HAND[seat])
        ]
    )
    spare = hand + 0.02 * city.player[seat].resources - _CARD_IN_HAND * city.count(HAND[rival_of(seat)])
    return _standing(city, seat, leads) - _standing(city, rival_of(seat), [-lead for lead in leads]) + spare


def _standing(city: City, seat: int, leads: list[int]) -> float:
    cards = city.in_play(seat)
    authority, influence = city.total(seat, AUTHORITY), city.total(seat, INFLUENCE)
    knowledge = city.total(seat, KNOWLEDGE)
    short_of_each = max(LEGITIMACY_EACH - authority, 0) + max(LEGITIMACY_EACH - influence, 0)
    progress = [
        len([lead for lead in leads if lead > 0]) / len(DISTRICTS),
        1.0 - max(LEGITIMACY_TOTAL - authority - influence, short_of_each, 0) / LEGITIMACY_TOTAL,
        min(knowledge / ARCHIVE_KNOWLEDGE, 0.25 + 0.75 * city.verified_records(seat) / ARCHIVE_RECORDS, 1.0),
    ]
    standing = _PROGRESS * sum([0.5 * part + part * part for part in progress])
    standing += 0.1 * sum([min(max(lead, -2), 2) for lead in leads]) + 0.15 * (authority + influence + knowledge)
    for card in cards:
        # What lasts counts for more than what wears off next turn.
        harmed = city.has(card, Status.DISCREDITED) or city.has(card, Status.DISPUTED)
        standing += 1.6 if city.hidden(card) else 0.7 if harmed else 1.0
    if any([progress[path] >= 1.0 for path in city.declared[seat]]):
        return standing + _DECLARATION_HOLDS
    return standing + (_ABLE_TO_DECLARE if seat == city.active and max(progress) >= 1.0 else 0.0)
