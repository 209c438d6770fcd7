"""The chance of winning from the start of a turn, where `search` stops a playout. It reads both hands of that world.

The weights are rounded from a logistic fit to `greedy`'s games. What tells most is how near a path the cards in play
and in hand would come together. Zones hardly count, since they change hands so easily.
"""

from __future__ import annotations

from math import exp

from cardwright.games.sleeper_archive.prospects import (
    Holdings,
    declaration_holds,
    holdings,
    towards_archive,
    towards_legitimacy,
)
from cardwright.games.sleeper_archive.state import ARCHIVE_KNOWLEDGE, LEGITIMACY_TOTAL, City
from cardwright.games.sleeper_archive.vocabulary import (
    ARCHIVE_PATH,
    AUTHORITY,
    CONTROL,
    HAND,
    INFLUENCE,
    KNOWLEDGE,
    LEGITIMACY,
    RESERVE,
    Kind,
)


def clock(city: City) -> int:
    return city.turn


def worth(city: City, seat: int) -> float:
    if city.over:
        return 0.5 if city.drawn else 1.0 if seat in city.winners else 0.0
    own, theirs = holdings(city, seat)
    return 1.0 / (1.0 + exp(min(_log_odds(city, theirs) - _log_odds(city, own), 30.0)))


def _log_odds(city: City, held: Holdings) -> float:
    seat, odds = held.seat, 0.02 * (held.authority + held.influence) + 0.01 * max(min(sum(held.leads), 4), -4)
    authority, influence, knowledge, records = held.authority, held.influence, held.knowledge, held.verified
    for card in city.in_play(seat):
        design = city.design(card)
        odds += 0.32 if design.activated else 0.27
        if city.hidden(card):
            knowledge, records = knowledge + design.power[KNOWLEDGE], records + 1
    odds += 0.6 * _late(held.progress(LEGITIMACY)) + 0.45 * _late(towards_archive(knowledge, records))
    for card in city.cards_in(HAND[seat]) + city.cards_in(RESERVE[seat]):
        design = city.design(card)
        odds += 0.16 if design.kind is Kind.EVENT else 0.2
        authority, influence = authority + design.power[AUTHORITY], influence + design.power[INFLUENCE]
        knowledge, records = knowledge + design.power[KNOWLEDGE], records + int(design.kind is Kind.RECORD)
    legitimacy, archive = towards_legitimacy(authority, influence), towards_archive(knowledge, records)
    odds += 1.6 * _late(legitimacy) + 1.1 * _late(archive)
    odds += 0.5 if seat == city.active and max(legitimacy, archive) >= 1.0 else 0.0
    if declaration_holds(city, held):
        odds += 0.4 if city.declared[seat] == (CONTROL,) else 1.5
    return odds + 0.55 * min(_to_spare(held), 2)


def _late(progress: float) -> float:
    """The last steps of a path count for far more than the first."""
    return progress * progress * progress * progress


def _to_spare(held: Holdings) -> int:
    """The power that it could lose and still meet a path."""
    legitimacy = held.authority + held.influence - LEGITIMACY_TOTAL if held.progress(LEGITIMACY) >= 1.0 else 0
    return max(legitimacy, held.knowledge - ARCHIVE_KNOWLEDGE if held.progress(ARCHIVE_PATH) >= 1.0 else 0)
