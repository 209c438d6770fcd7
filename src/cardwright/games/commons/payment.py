"""Which Resources can pay a cost, and whether there is any real choice among them (C-28, C-29)."""

from __future__ import annotations

from cardwright.games.commons.families import all_count, can_cover, total, versatility
from cardwright.games.commons.state import Arena
from cardwright.games.commons.vocabulary import RESOURCES, Kind


class Purse:
    """The ready Resources that one player may mobilize or ask for.

    If a cost can be covered at all, any picks that all count towards it can be made up to a full payment. So nobody
    need say which family a Resource pays as, and taking Resources greedily never leads to a dead end.
    """

    def __init__(self, arena: Arena, seat: int) -> None:
        self.arena = arena
        self.seat = seat
        self.cards: list[int] = []
        self.ranges: list[int] = []
        self._orders: dict[int, list[int]] = {}
        for owner in range(arena.players):
            if arena.sharing_ban(seat, owner, Kind.RESOURCE) is None:
                conversions = arena.conversions(owner)
                for card in arena.cards_in(RESOURCES[owner]):
                    if not arena.exhausted[card] and (owner == seat or card not in arena.refused):
                        self.cards.append(card)
                        self.ranges.append(arena.pays_as(card, conversions))

    def covers(self, cost: list[int]) -> bool:
        return can_cover(self.ranges, cost)

    def suggestion(self, cost: list[int], picks: tuple[int, ...]) -> list[int]:
        """The rest of a payment: one's own Resources first, then those of the teammates who renew soonest."""
        return self._fill(cost, picks, 1)

    def leaves_a_choice(self, cost: list[int], picks: tuple[int, ...]) -> bool:
        """Does the opposite order of preference end in other sorts of Resource?"""
        one = sorted([self._sort(card) for card in self._fill(cost, picks, 1)])
        other = sorted([self._sort(card) for card in self._fill(cost, picks, -1)])
        return one != other

    def next_picks(self, cost: list[int], picks: tuple[int, ...]) -> list[int]:
        """One Resource of each sort that would count."""
        paid = [self._range(card) for card in picks]
        sorts: list[tuple[int, int]] = []
        cards: list[int] = []
        for card in self._in_order(picks, 1):
            sort = self._sort(card)
            if sort not in sorts:
                sorts.append(sort)
                if all_count(paid + [self._range(card)], cost):
                    cards.append(card)
        return cards

    def _fill(self, cost: list[int], picks: tuple[int, ...], direction: int) -> list[int]:
        paid = [self._range(card) for card in picks]
        due = total(cost)
        rest: list[int] = []
        for card in self._in_order(picks, direction):
            if len(paid) == due:
                break
            paid.append(self._range(card))
            if all_count(paid, cost):
                rest.append(card)
            else:
                paid.pop()
        return rest

    def _in_order(self, picks: tuple[int, ...], direction: int) -> list[int]:
        """In either direction an owner's plain Resources come first: keeping a versatile one back is no real choice."""
        if direction not in self._orders:
            ranked: list[tuple[int, int, int, bool, int]] = []
            for place, card in enumerate(self.cards):
                wait, printed = self._sort(card)
                plainness = versatility(self.ranges[place])
                ranked.append((direction * wait, plainness, direction * printed, card not in self.arena.offered, place))
            ranked.sort()
            self._orders[direction] = [self.cards[rank[-1]] for rank in ranked]
        order = self._orders[direction]
        return [card for card in order if card not in picks] if picks else order

    def _sort(self, card: int) -> tuple[int, int]:
        """Resources of one sort are interchangeable: they have one owner and the same families."""
        arena = self.arena
        owner = arena.owner(card)
        wait = 0 if owner == self.seat else 1 + (owner - arena.next_up) % arena.players
        return (wait, arena.design(card).families)

    def _range(self, card: int) -> int:
        return self.ranges[self.cards.index(card)]
