"""Leaving out the moves that a card in play forbids, or whose own card's requirement is not met."""

from __future__ import annotations

from typing import Final

from cardwright.engine.moves import target_of
from cardwright.engine.zones import NO_CARD
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import (
    CONQUER,
    COOPERATE,
    DISABLE,
    FETCH,
    HAND,
    INCORPORATE,
    LEAD,
    LEADER,
    PLAY,
    RECONSTRUCT,
    REDEVELOP,
    USE,
    VERBS,
    VISIT,
)
from cardwright.games.winter.words import (
    CHANGING,
    CONQUERING,
    COOPERATING,
    DISABLING,
    FETCHING,
    INCORPORATING,
    PLAYING,
    RECONSTRUCTING,
    REDEVELOPING,
    REPLACING,
    USING,
    VISITING,
)
from cardwright.language.words import Moment

_MOMENTS: Final = {
    CONQUER.name: (CONQUERING,),
    COOPERATE.name: (COOPERATING,),
    INCORPORATE.name: (INCORPORATING, PLAYING),
    REDEVELOP.name: (REDEVELOPING, PLAYING),
    RECONSTRUCT.name: (RECONSTRUCTING, PLAYING),
    LEAD.name: (PLAYING,),
    PLAY.name: (PLAYING,),
    USE.name: (USING,),
    VISIT.name: (VISITING, USING),
    FETCH.name: (FETCHING,),
    DISABLE.name: (DISABLING,),
}


def allowed(land: Wasteland, seat: int, moves: list[int]) -> list[int]:
    restricted = land.has_bans
    for card in land.cards_in(HAND[seat]):
        if land.design(card).meaning.has_requirements:
            restricted = True
    return [move for move in moves if _is_allowed(land, seat, move)] if restricted else moves


def _is_allowed(land: Wasteland, seat: int, move: int) -> bool:
    card, leader = target_of(move), land.top(LEADER[seat])
    if LEAD.matches(move) and leader != NO_CARD and (land.bars(CHANGING, seat) or land.bars(REPLACING, seat, leader)):
        return False
    return all(may(land, seat, moment, card) for moment in _MOMENTS.get(VERBS.of(move).name, ()))


def may(land: Wasteland, seat: int, moment: Moment, card: int) -> bool:
    if land.bars(moment, seat, card):
        return False
    return moment is not PLAYING or land.design(card).meaning.may_be_played(land, land.cast_of(seat, card))
