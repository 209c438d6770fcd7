"""The numbers of a position, for `features`. A change to their names or meanings is a new version of those."""

from __future__ import annotations

from typing import Final

from cardwright.engine.zones import NO_CARD
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.vocabulary import COMPANIES, LETTERS, NO_LETTER, ORGANIZER, PROJECTS, Phase

_PHASES: Final = [(phase, phase.value.lower()) for phase in Phase]
_CONTESTS: Final = [
    (f"in contest {letter}", f"value in contest {letter}", f"points led for in contest {letter}") for letter in LETTERS
]


def of_table(sector: Sector) -> dict[str, int]:
    numbers = {
        "round": sector.round,
        "rounds since a win": sector.round - sector.last_win,
        "grants left": sector.pile if sector.finite else 0,
        "contest": sector.letter + 1,
        "die": 0 if sector.die is None else sector.die.face,
    }
    for phase, name in _PHASES:
        numbers[name] = int(sector.phase is phase)
    return numbers


def of_seat(sector: Sector, seat: int) -> dict[str, int]:
    active = sector.active_projects(seat)
    developing = [card for card in sector.cards_in(PROJECTS[seat]) if card not in active]
    numbers = {
        "score": sector.score(seat),
        "leader": int(sector.leader == seat),
        "folded": int(seat in sector.folded and sector.letter != NO_LETTER),
        "purse": sector.purses[seat] if sector.hardcore else 0,
        "grant power": sum([sector.grant_power(card) for card in sector.cards_in(COMPANIES[seat])]),
        "active projects": len(active),
        "value active": sum([sector.value(card, NO_CARD) for card in active]),
        "best value active": max([sector.value(card, NO_CARD) for card in active] or [0]),
        "value in development": sum([sector.value(card, NO_CARD) for card in developing]),
        "grants lacking": sum([sector.shortfall(card) for card in developing]),
        "grant power at work": sum([sector.grant_power(sector.host_of(card)) for card in developing]),
        "points led for": 0,
        "projects losing": 0,
    }
    for letter in range(len(LETTERS)):
        _add_contest(sector, seat, letter, numbers)
    return numbers


def _add_contest(sector: Sector, seat: int, letter: int, numbers: dict[str, int]) -> None:
    community = sector.top(ORGANIZER[letter])
    undecided = sector.phase is Phase.CONTESTS and letter >= sector.letter and community != NO_CARD
    entered, own, best_rival = False, 0, -1
    for project in sector.contenders(letter) if undecided else []:
        if sector.owner(project) == seat:
            entered, own = True, sector.value(project, community)
        else:
            best_rival = max(best_rival, sector.value(project, community))
    points = sector.design(community).points if entered and own > best_rival else 0
    is_in, value, led_for = _CONTESTS[letter]
    numbers[is_in], numbers[value], numbers[led_for] = int(entered), own, points
    numbers["points led for"] += points
    numbers["projects losing"] += int(entered and own < best_rival)
