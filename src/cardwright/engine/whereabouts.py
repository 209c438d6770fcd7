"""Where an onlooker with a perfect memory can tell that each hidden card might be.

A place is a hand, a blind pile, or one face-down card on the table. Play only jots down the cards that go between
places and into or out of sight. What follows from that is worked out when a resampling needs it.
"""

from __future__ import annotations

from array import array
from typing import Any, Final

from mypy_extensions import i64

from cardwright.engine.designs import Design

IN_SIGHT: Final = 0  # in the stead of a place
_PLACE_BITS: Final = 20
_PLACE_MASK: Final = (1 << _PLACE_BITS) - 1


class Whereabouts:
    """For the hidden cards with one back. It has faces and no slots, so it is true of every resampled world too."""

    def __init__(self) -> None:
        self.bits: dict[int, int] = {}  # of each place that has such cards
        self.counts: dict[int, int] = {}  # by place
        self.groups: dict[int, list[int]] = {}  # by the bits of some places, the faces that are somewhere among them

    def copy(self) -> Whereabouts:
        twin = Whereabouts()
        twin.bits, twin.counts = self.bits.copy(), self.counts.copy()
        twin.groups = {places: faces.copy() for places, faces in self.groups.items()}
        return twin

    def narrowest_first(self) -> list[int]:
        """The keys of `groups`."""
        return [places for _, places in sorted([(places.bit_count(), places) for places in self.groups])]

    def alike(self, one: int, other: int) -> bool:
        """Could any card of either place as well be in the other?"""
        both = self.bits[one] | self.bits[other]
        return all(places & both in (0, both) for places in self.groups)

    def hide(self, face: int, place: int) -> None:
        self.groups.setdefault(self._enter(place), []).append(face)

    def pass_unseen(self, source: int, place: int) -> None:
        left, entered = self.bits[source], self._enter(place)
        for places in [places for places in self.groups if places & left and not places & entered]:
            self._regroup(places, places | entered)
        self._leave(source)

    def show(self, face: int, source: int) -> None:
        """Nobody can tell which copy it was. One is struck off, and any of the others may be where that one might."""
        left = self.bits[source]
        candidates = [places for places in self.narrowest_first() if places & left and face in self.groups[places]]
        struck = candidates[0]
        self._take(face, struck)
        for places in candidates:
            while places | struck != places and face in self.groups.get(places, []):
                self._take(face, places)
                self.groups.setdefault(places | struck, []).append(face)
        self._leave(source)

    def _take(self, face: int, places: int) -> None:
        self.groups[places].remove(face)
        if not self.groups[places]:
            del self.groups[places]

    def _regroup(self, places: int, now: int) -> None:
        faces = self.groups.pop(places)
        self.groups.setdefault(now, []).extend(faces)

    def _enter(self, place: int) -> int:
        if place not in self.bits:
            taken = sum(self.bits.values())
            self.bits[place] = ~taken & (taken + 1)  # the lowest that is free
        self.counts[place] = self.counts.get(place, 0) + 1
        return self.bits[place]

    def _leave(self, place: int) -> None:
        self.counts[place] -= 1
        if self.counts[place] == 0:
            del self.counts[place]
            emptied = self.bits.pop(place)
            for places in [places for places in self.groups if places & emptied]:
                self._regroup(places, places & ~emptied)


class Trail:
    """The whereabouts at some time, by back, and all that has happened since."""

    def __init__(self, by_back: dict[str, Whereabouts], since: array[int]) -> None:
        self.by_back = by_back  # shared between trails, and so never changed
        self._since = since

    def copy(self) -> Trail:
        return Trail(self.by_back, self._since[:])

    def add(self, face: i64, source: i64, place: i64) -> None:
        """Of a card that stays hidden, only the back is ever read."""
        self._since.append((face << _PLACE_BITS | source) << _PLACE_BITS | place)

    def followed(self, designs: list[Any]) -> Trail:
        """The same trail with `by_back` brought up to date."""
        if not self._since:
            return self
        printed: list[Design] = designs
        backs = {design.index: design.back for design in printed}
        by_back = {back: known.copy() for back, known in self.by_back.items()}
        for entry in self._since:
            face, source, place = entry >> 2 * _PLACE_BITS, entry >> _PLACE_BITS & _PLACE_MASK, entry & _PLACE_MASK
            known = by_back.get(backs[face])
            if known is None:
                known = by_back[backs[face]] = Whereabouts()
            if source == IN_SIGHT:
                known.hide(face, place)
            elif place == IN_SIGHT:
                known.show(face, source)
            else:
                known.pass_unseen(source, place)
        return Trail(by_back, array("q"))
