"""Where Range comes from, and the ways of adding it up that really differ."""

from __future__ import annotations

from enum import Enum
from typing import Final

from cardwright.games.winter.goods import (
    ANY_KIND,
    FREE,
    NO_GOOD,
    TOKENS_SERVING,
    Cost,
    contact_token,
    kind_of,
    range_of,
    serves,
)
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import HAND
from cardwright.games.winter.words import PLAYING

NO_ACTION: Final = -1


class Origin(Enum):
    TOKEN = "token"
    CARD = "card"
    FACTION = "faction"
    GOODS = "goods"


class Source:
    """One thing that can pay, or help to pay, for an action. For Range, `good` is the token that it is worth."""

    def __init__(self, origin: Origin, good: int, cost: Cost = FREE, action: int = NO_ACTION) -> None:
        self.origin = origin
        self.good = good
        self.cost = cost
        self.action = action


def faction_can(land: Wasteland, seat: int, action: int, spare_cards: int) -> bool:
    if not land.may_use(seat, action):
        return False
    cost = land.contact_cost(seat, action)
    return cost.cards <= spare_cards and land.affords(seat, cost.dues)


def contact_cards(land: Wasteland, seat: int, kind: int) -> list[int]:
    """The tokens that the Contact cards in a hand are worth."""
    tokens: list[int] = []
    for card in land.cards_in(HAND[seat]):
        token = land.design(card).contact
        if token != NO_GOOD and serves(token, kind) and not (land.has_bans and land.bars(PLAYING, seat, card)):
            tokens.append(token)
    return tokens


def reach(land: Wasteland, seat: int, kind: int, spare_cards: int, given: int = 0) -> int:
    """The most Range of one kind that a seat can raise on top of `given`, parting with at most `spare_cards`."""
    goods = land.player[seat].goods
    loose = given
    for token in TOKENS_SERVING[kind]:
        if goods[token] > 0:
            loose += goods[token] * range_of(token)
    held = 0
    for card in land.cards_in(HAND[seat]):
        token = land.design(card).contact
        if token != NO_GOOD and serves(token, kind) and not (land.has_bans and land.bars(PLAYING, seat, card)):
            held += 1
            loose += range_of(token)
    if not faction_can(land, seat, kind, spare_cards):
        return loose
    contact = land.faction(seat).contacts[kind]
    if not land.mixes_range:
        return loose if given else max(loose, contact.reach)
    # A contact that costs cards may leave only Contact cards to pay with. The weakest would go.
    given_up = contact.cost.cards - (spare_cards - held)
    if given_up <= 0:
        return loose + contact.reach
    ranges = sorted([range_of(token) for token in contact_cards(land, seat, kind)])
    return max(loose, loose + contact.reach - sum(ranges[:given_up]))


def ways_to_reach(
    land: Wasteland, seat: int, kind: int, distance: int, spare_cards: int, given: int = 0
) -> list[list[Source]]:
    """Every way to raise this Range that has nothing to spare and is not simply dearer than another."""
    ways: list[list[Source]] = []
    _gather(_sources(land, seat, kind, spare_cards), 0, distance - given, [], ways)
    ways = [way for way in ways if _allowed(way, spare_cards, land.mixes_range, given)]
    if len(ways) == 1:
        return ways
    thrift = _Thrift(land, seat)
    return [way for way in ways if not any(other is not way and thrift.no_dearer(other, way) for other in ways)]


def _sources(land: Wasteland, seat: int, kind: int, spare_cards: int) -> list[Source]:
    """Longest Range first. Things that are alike stand together, as one Source repeated."""
    goods = land.player[seat].goods
    cards = contact_cards(land, seat, kind)
    contact = land.faction(seat).contacts[kind]
    own = contact_token(kind, contact.reach) if faction_can(land, seat, kind, spare_cards) else NO_GOOD
    sources: list[Source] = []
    for token in reversed(TOKENS_SERVING[kind]):
        if token == own:
            sources.append(Source(Origin.FACTION, token, land.contact_cost(seat, kind), kind))
        if goods[token] > 0:
            sources += [Source(Origin.TOKEN, token)] * goods[token]
        if cards and token in cards:
            sources += [Source(Origin.CARD, token)] * cards.count(token)
    return sources


def _gather(sources: list[Source], start: int, short: int, way: list[Source], ways: list[list[Source]]) -> None:
    if short <= 0:
        ways.append(way)
        return
    for index in range(start, len(sources)):
        source = sources[index]
        if index == start or source is not sources[index - 1]:
            _gather(sources, index + 1, short - range_of(source.good), way + [source], ways)


def _allowed(way: list[Source], spare_cards: int, mixes: bool, given: int) -> bool:
    cards = 0
    for source in way:
        if source.origin is Origin.FACTION and not mixes and (len(way) > 1 or given > 0):
            return False
        cards += 1 if source.origin is Origin.CARD else source.cost.cards
    return cards <= spare_cards


class _Thrift:
    """Compares payments by what they leave: one is no dearer if what it keeps can do all that the other keeps."""

    def __init__(self, land: Wasteland, seat: int) -> None:
        self.land = land
        self.seat = seat

    def no_dearer(self, way: list[Source], other: list[Source]) -> bool:
        if not way or len(way) > len(other):
            return not way
        for index, match in enumerate(other):
            fresh = index == 0 or match is not other[index - 1]
            if fresh and self._lesser(way[0], match) and self.no_dearer(way[1:], other[:index] + other[index + 1 :]):
                return True
        return False

    def _lesser(self, source: Source, other: Source) -> bool:
        if source is other:
            return True
        if range_of(source.good) > range_of(other.good):
            return False
        if kind_of(source.good) == ANY_KIND and kind_of(other.good) != ANY_KIND:
            return False
        if source.origin is Origin.CARD:
            return other.origin is Origin.CARD
        if source.origin is not Origin.TOKEN or (other.origin is Origin.FACTION and not self.land.mixes_range):
            return False
        return other.origin is Origin.CARD or not self._lasts(source) or self._lasts(other)

    def _lasts(self, source: Source) -> bool:
        held = self.land.player[self.seat].goods[source.good]
        return source.origin is Origin.TOKEN and self.land.outlasts_turn(self.seat, source.good, held)
