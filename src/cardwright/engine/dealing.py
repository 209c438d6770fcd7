"""Giving a face to every card that one seat does not know, within what is public of their whereabouts."""

from __future__ import annotations

from bisect import bisect_left
from typing import Any, Final

from cardwright.engine.chance import Rng
from cardwright.engine.errors import RulesFault
from cardwright.engine.flow import Flow
from cardwright.engine.tabletop import ABILITIES_PER_CARD
from cardwright.engine.whereabouts import Whereabouts
from cardwright.engine.zones import EVERYONE

_NONE: Final = -1


def deal_unseen(world: Flow[Any], viewer: int, rng: Rng) -> None:
    deals: dict[str, _Deal] = {}
    deal, last_back = None, ""
    for cards in world._contents:
        for card in cards:
            if world._knowers(card) != EVERYONE:
                design = world.printed(card)
                if deal is None or design.back != last_back:
                    last_back = design.back
                    if last_back not in deals:
                        deals[last_back] = _Deal(world, world._whereabouts()[last_back])
                    deal = deals[last_back]
                deal.add(card, design.index if world.knows(viewer, card) else _NONE)
    takers: list[int] = []
    givers: list[int] = []
    for each in deals.values():
        each.carry_out(rng, takers, givers)
    world._box = world._box.redealt(takers, givers)


class _Deal:
    """Matches the hidden cards of one back, as the whereabouts list them, to the positions that need them.

    The viewer's own cards take part, since any of several copies in the list may be the one that it holds.
    """

    def __init__(self, world: Flow[Any], whereabouts: Whereabouts) -> None:
        self.world = world
        self.whereabouts = whereabouts
        self.last_place = self.last_bit = _NONE
        # By position.
        self.slots: list[int] = []
        self.bit: list[int] = []
        self.seen: list[int] = []
        self.dealt: list[int] = []
        # By card.
        self.face: list[int] = []
        self.places: list[int] = []
        self.unknown: list[int] = []  # the slots that the viewer does not know, sorted by their true faces
        # By face.
        self.copies: list[int] = []  # where its copies begin among those
        self.designs: list[Any] = []  # None if the viewer knows where every copy is

    def add(self, slot: int, seen: int) -> None:
        place = self.world._place_of(slot)
        if place != self.last_place:
            self.last_place, self.last_bit = place, self.whereabouts.bits[place]
        self.slots.append(slot)
        self.bit.append(self.last_bit)
        self.seen.append(seen)

    def carry_out(self, rng: Rng, takers: list[int], givers: list[int]) -> None:
        """Adds each unknown slot to `takers`, and to `givers` the one whose card it is to have."""
        self._sort_unknown()
        positions = len(self.slots)
        self.dealt = [_NONE] * positions
        left_over: list[int] = []
        waiting = [position for position in range(positions) if self.seen[position] != _NONE]
        for places in self.whereabouts.narrowest_first():
            left_over += self._scatter(self._list_group(places, waiting), places, rng)
        for position in range(positions):
            if self.dealt[position] == _NONE:
                self.dealt[position] = left_over.pop()
        for position in range(positions):
            if not self._fits(position, self.dealt[position]):
                self._refit(position, rng)
        taker_of = [_NONE] * positions
        for position in range(positions):
            if self.seen[position] == _NONE:
                taker_of[self.dealt[position]] = self.slots[position]
        for card, taker in enumerate(taker_of):
            if taker != _NONE:
                takers.append(taker)
                givers.append(self.unknown[self.copies[self.face[card]]])
                self.copies[self.face[card]] += 1

    def _sort_unknown(self) -> None:
        """By face, so that where the physical cards really are has no say in where they go."""
        box = self.world._box
        used = {key // ABILITIES_PER_CARD for key in self.world._uses}
        faces = len(self.world.game.cards.designs)
        self.designs = [None] * faces
        ends = [0] * faces
        slots = [slot for position, slot in enumerate(self.slots) if self.seen[position] == _NONE]
        if used:
            slots.sort(key=lambda slot: box.identities[slot] in used)
        for slot in slots:
            design = self.world.printed(slot)
            self.designs[design.index] = design
            ends[design.index] += 1
        total = 0
        for face in range(faces):
            total = ends[face] = total + ends[face]
        self.unknown, self.copies = slots.copy(), ends
        for slot in reversed(slots):
            face = self.world.printed(slot).index
            self.copies[face] -= 1
            self.unknown[self.copies[face]] = slot

    def _list_group(self, places: int, waiting: list[int]) -> list[int]:
        """Number a group's cards, and deal those that the viewer holds. Gives the others."""
        faces = self.whereabouts.groups[places]
        first = len(self.face)
        self.face += faces
        self.places += [places] * len(faces)
        taken = [False] * len(faces)
        for position in waiting:
            if self.dealt[position] == _NONE and self.bit[position] & places:
                number = bisect_left(faces, self.seen[position])
                while number < len(faces) and taken[number] and faces[number] == self.seen[position]:
                    number += 1
                if number < len(faces) and faces[number] == self.seen[position]:
                    self.dealt[position], taken[number] = first + number, True
        return [first + number for number in range(len(faces)) if not taken[number]]

    def _scatter(self, cards: list[int], places: int, rng: Rng) -> list[int]:
        """Spread a group over what room is left in its places. Gives the cards for which there was none."""
        free = [
            position
            for position, bit in enumerate(self.bit)
            if bit & places and self.dealt[position] == _NONE and self.seen[position] == _NONE
        ]
        cards += [_NONE] * (len(free) - len(cards))
        rng.shuffle(cards)
        for number, position in enumerate(free):
            self.dealt[position] = cards[number]
        return cards[len(free) :]

    def _fits(self, position: int, card: int) -> bool:
        if not self.bit[position] & self.places[card]:
            return False
        if self.seen[position] != _NONE:
            return self.seen[position] == self.face[card]
        face = self.face[card]
        design = self.designs[face]
        return design is not None and self.world.could_be(self.slots[position], design)

    def _refit(self, misfit: int, rng: Rng) -> None:
        """Give `misfit` a card that it could have, by the shortest ring of exchanges that makes no new misfit."""
        dealt = self.dealt
        others = list(range(len(dealt)))
        rng.shuffle(others)
        taker_of = {misfit: misfit}
        queue = [misfit]
        for taker in queue:
            for giver in others:
                if giver in taker_of or not self._fits(taker, dealt[giver]):
                    continue
                taker_of[giver] = taker
                queue.append(giver)
                if self._fits(giver, dealt[misfit]) or not self._fits(giver, dealt[giver]):
                    self._pass_round(giver, misfit, taker_of)
                    return
        raise RulesFault(f"{self.world.game.rules.title}: could_be leaves no way to deal the unseen cards.")

    def _pass_round(self, last: int, misfit: int, taker_of: dict[int, int]) -> None:
        """Each card of the ring goes to the position that wanted it, and the misfit's to the last."""
        position, card = last, self.dealt[misfit]
        while position != misfit:
            self.dealt[position], card = card, self.dealt[position]
            position = taker_of[position]
        self.dealt[misfit] = card
