"""Giving a face to every card that one seat does not know, within what is public of their whereabouts."""

from __future__ import annotations

from typing import Any, Final

from cardwright.engine.chance import Rng
from cardwright.engine.designs import Design
from cardwright.engine.errors import RulesFault
from cardwright.engine.flow import Flow
from cardwright.engine.tabletop import ABILITIES_PER_CARD
from cardwright.engine.whereabouts import Whereabouts

_NONE: Final = -1


def deal_unseen(world: Flow[Any], viewer: int, rng: Rng) -> None:
    by_back: dict[str, list[int]] = {}
    for cards in world._contents:
        for card in cards:
            if not world.is_public(card):
                back = world.printed(card).back
                if back not in by_back:
                    by_back[back] = []
                by_back[back].append(card)
    for back, slots in by_back.items():
        _Deal(world, viewer, slots, world._whereabouts()[back]).carry_out(rng)


class _Deal:
    """Matches the hidden cards of one back, as the whereabouts list them, to the positions in `slots`.

    The viewer's own cards take part, since any of several copies in the list may be the one that it holds.
    """

    def __init__(self, world: Flow[Any], viewer: int, slots: list[int], whereabouts: Whereabouts) -> None:
        self.world = world
        self.slots = slots
        self.designs = {world.printed(slot).index: world.printed(slot) for slot in slots}
        # By position.
        self.bit = [whereabouts.bits[world._place_of(slot)] for slot in slots]
        self.seen = [world.printed(slot).index if world.knows(viewer, slot) else _NONE for slot in slots]
        self.dealt = [_NONE] * len(slots)
        # By card.
        self.face: list[int] = []
        self.places: list[int] = []
        for places in whereabouts.narrowest_first():
            self.face += sorted(whereabouts.groups[places])
            self.places += [places] * len(whereabouts.groups[places])

    def carry_out(self, rng: Rng) -> None:
        left_over = self._scatter(self._deal_seen(), rng)
        for position in range(len(self.slots)):
            if self.dealt[position] == _NONE:
                self.dealt[position] = left_over.pop()
        for position in range(len(self.slots)):
            if not self._fits(position, self.dealt[position]):
                self._refit(position, rng)
        self._move_cards()

    def _deal_seen(self) -> list[list[int]]:
        """Gives the cards that remain, in groups that have the same places."""
        waiting: dict[int, list[int]] = {}
        for position, face in enumerate(self.seen):
            if face != _NONE:
                waiting.setdefault(face, []).append(position)
        groups: list[list[int]] = []
        for card, face in enumerate(self.face):
            if card == 0 or self.places[card] != self.places[card - 1]:
                groups.append([])
            if face not in waiting or not self._give(card, waiting[face]):
                groups[-1].append(card)
        return groups

    def _give(self, card: int, positions: list[int]) -> bool:
        for position in positions:
            if self.dealt[position] == _NONE and self.bit[position] & self.places[card]:
                self.dealt[position] = card
                return True
        return False

    def _scatter(self, groups: list[list[int]], rng: Rng) -> list[int]:
        """Spread each group over what room is left in its places. Gives the cards for which there was none."""
        left_over: list[int] = []
        room = [position for position, face in enumerate(self.seen) if face == _NONE]
        for cards in groups:
            if cards:
                places = self.places[cards[0]]
                free = [position for position in room if self.bit[position] & places and self.dealt[position] == _NONE]
                cards += [_NONE] * (len(free) - len(cards))
                rng.shuffle(cards)
                for number, position in enumerate(free):
                    self.dealt[position] = cards[number]
                left_over += cards[len(free) :]
        return left_over

    def _fits(self, position: int, card: int) -> bool:
        if not self.bit[position] & self.places[card]:
            return False
        if self.seen[position] != _NONE:
            return self.seen[position] == self.face[card]
        return self.world.could_be(self.slots[position], self.designs[self.face[card]])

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

    def _move_cards(self) -> None:
        """Both sides are sorted by face, so that where the physical cards really are has no say in where they go."""
        box = self.world._box
        used = {key // ABILITIES_PER_CARD for key in self.world._uses}
        total = len(box.designs)
        takers: list[int] = []
        givers: list[int] = []
        for position, slot in enumerate(self.slots):
            if self.seen[position] == _NONE:
                card = self.dealt[position]
                design: Design = box.designs[slot]
                takers.append((self.face[card] * total + card) * total + slot)
                givers.append((2 * design.index + (1 if used and box.identities[slot] in used else 0)) * total + slot)
        takers.sort()
        givers.sort()
        self.world._box = box.redealt([rank % total for rank in takers], [rank % total for rank in givers])
