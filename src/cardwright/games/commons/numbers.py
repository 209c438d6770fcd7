"""The numbers of a position, for `features`. A change to their names or meanings is a new version of those."""

from __future__ import annotations

from typing import Final

from cardwright.games.commons.arena import Arena, is_perpetual
from cardwright.games.commons.families import FAMILIES, FAMILY_COUNT, members, total
from cardwright.games.commons.vocabulary import ENCLOSURES, PROJECTS, RESOURCES

_SHORT: Final = [f"{family} still needed" for family in FAMILIES]
_IDLE: Final = [f"idle {family}" for family in FAMILIES]
_RESOURCES: Final = [f"{family} Resources" for family in FAMILIES]
_READY: Final = [f"ready {family} Resources" for family in FAMILIES]


def of_table(arena: Arena) -> dict[str, int]:
    shortfalls = [arena.shortfall(card) for card in arena.cards_in(ENCLOSURES)]
    idle = [arena.influence(card) for card in arena.projects() if not arena.is_campaigning(card)]
    numbers = {
        "cycle": arena.cycle,
        "phase": arena.phase(),
        "wave size": arena.wave_size(),
        "in a wave": int(arena.in_wave),
        "counting down": int(arena.counting_down),
        "crises looming": len(arena.looming),
        "least still needed": min([total(points) for points in shortfalls] or [0]),
        "most still needed": max([total(points) for points in shortfalls] or [0]),
        "projects sent this turn": arena.sent,
        "resources allowed": max(arena.resources_allowed, 0),
        "has set aside": int(arena.has_set_aside),
        "passing effects": len([each for each in arena.lasting if not is_perpetual(each)]),
    }
    uncovered = 0
    for family in range(FAMILY_COUNT):
        numbers[_SHORT[family]] = short = sum([points[family] for points in shortfalls])
        numbers[_IDLE[family]] = at_hand = sum([points[family] for points in idle])
        uncovered += max(short - at_hand, 0)
    numbers["needed beyond idle projects"] = uncovered
    return numbers


def of_seat(arena: Arena, seat: int) -> dict[str, int]:
    held, ready = [0] * FAMILY_COUNT, [0] * FAMILY_COUNT
    for card in arena.cards_in(RESOURCES[seat]):
        for family in members(arena.design(card).families):
            held[family] += 1
            ready[family] += 0 if arena.exhausted[card] else 1
    numbers = {
        "active": int(arena.active == seat),
        "next up": int(arena.next_up == seat),
        "turns to miss": arena.skipping.count(seat),
        "campaigning projects": len([card for card in arena.cards_in(PROJECTS[seat]) if arena.is_campaigning(card)]),
    }
    for family in range(FAMILY_COUNT):
        numbers[_RESOURCES[family]], numbers[_READY[family]] = held[family], ready[family]
    return numbers
