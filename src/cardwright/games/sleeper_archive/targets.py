"""The words on a card that pick out other cards, and the conditions that it may set."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, ClassVar

from cardwright.cards.phrasebook import PhraseError
from cardwright.engine.zones import Zone
from cardwright.games.sleeper_archive.vocabulary import DISTRICTS, IN_PLAY, Kind, Status, rival_of

if TYPE_CHECKING:
    from cardwright.games.sleeper_archive.state import City


class Reach(Enum):
    ONE = "one [of]"
    ANOTHER = "another [of]"
    ALL = "(all|each|every) [of]"
    SELF = "this"
    SAME = "it"


class Side(Enum):
    OWN = "your"
    OPPOSING = "opposing | (the|your) opponent's"


class Mark(Enum):
    READY = "ready"
    EXHAUSTED = "Exhausted"
    SUPPRESSED = "Suppressed"
    DISCREDITED = "Discredited"
    DISABLED = "Disabled"
    DISPUTED = "Disputed"
    VERIFIED = "Verified"
    HIDDEN = "Hidden"
    FACE_UP = "face-up"


class Place(Enum):
    HERE = "in this zone"
    CHOSEN = "in a zone [of your choice]"


def is_marked(city: City, card: int, mark: Mark) -> bool:
    if mark is Mark.READY or mark is Mark.EXHAUSTED:
        return (card in city.exhausted) == (mark is Mark.EXHAUSTED)
    if mark is Mark.HIDDEN or mark is Mark.FACE_UP:
        return city.hidden(card) == (mark is Mark.HIDDEN)
    if mark is Mark.VERIFIED:
        return city.verified(card)
    if mark is Mark.DISABLED:
        return city.disabled(card)
    if mark is Mark.DISPUTED:
        return city.has(card, Status.DISPUTED)
    return city.has(card, Status.SUPPRESSED if mark is Mark.SUPPRESSED else Status.DISCREDITED)


class Target:
    def __init__(
        self,
        reach: Reach = Reach.ALL,
        side: Side | None = None,
        other: bool = False,
        mark: Mark | None = None,
        kinds: tuple[Kind | None, ...] = (None,),
        place: Place | None = None,
        district: Zone | None = None,
    ) -> None:
        self.reach = Reach.ONE if reach is Reach.ANOTHER else reach
        self.side = side
        self.other = other or reach is Reach.ANOTHER
        self.mark = mark
        self.any_kind = None in kinds
        self.kinds: list[Kind] = [kind for kind in Kind if self.any_kind or kind in kinds]
        self.place = place
        self.district = district
        if place is Place.CHOSEN and self.reach is not Reach.ALL:
            raise PhraseError("choosing a zone goes with “all”, and one card can be chosen in any zone")

    def fits(self, seat: int, owner: int, kind: Kind) -> bool:
        """Would a card of this owner and type do, wherever it is?"""
        if self.side is not None and (owner == seat) != (self.side is Side.OWN):
            return False
        return self.any_kind or kind is self.kinds[0] or (len(self.kinds) > 1 and kind in self.kinds)

    def describes(self, city: City, seat: int, card: int) -> bool:
        return self.fits(seat, city.owner[card], city.design(card).kind)

    def zones(self, city: City, source: int) -> list[Zone]:
        """Where a card in play could match."""
        if self.district is not None:
            return [self.district]
        if self.place is Place.HERE:
            return [city.zone_of(source)] if city.zone_of(source) in IN_PLAY else []
        return IN_PLAY

    def matches(self, city: City, seat: int, source: int, card: int, at: Zone) -> bool:
        if self.reach is Reach.SELF:
            return card == source
        if (self.other and card == source) or not self.describes(city, seat, card):
            return False
        if self.place is Place.HERE and at is not city.zone_of(source):
            return False
        if self.district is not None and at is not self.district:
            return False
        return self.mark is None or is_marked(city, card, self.mark)


class Counted(Target):
    phrase: ClassVar[str] = "{reach} [{side}] [{other}] [{mark}] {kinds} [{place} | in {district}]"


class Itself(Target):
    phrase: ClassVar[str] = "this (card|Figure|Place|System|Record)"

    def __init__(self) -> None:
        super().__init__(Reach.SELF)


class TheSame(Target):
    phrase: ClassVar[str] = "it | that (card|Figure|Place|System|Record)"

    def __init__(self) -> None:
        super().__init__(Reach.SAME)


class Group(Target):
    """The subject of a modifier, where a bare plural means all."""

    phrase: ClassVar[str] = "[{side}] [{other}] [{mark}] {kinds} [{place} | in {district}]"


class Condition:
    def holds(self, city: City, seat: int, source: int) -> bool:
        raise NotImplementedError


class ControlsHere(Condition):
    phrase: ClassVar[str] = "you control this zone"

    def holds(self, city: City, seat: int, source: int) -> bool:
        district = city.zone_of(source)
        return district in DISTRICTS and city.controller(district) == seat


class ControlsDistrict(Condition):
    phrase: ClassVar[str] = "you control {district}"

    def __init__(self, district: Zone) -> None:
        self.district = district

    def holds(self, city: City, seat: int, source: int) -> bool:
        return city.controller(self.district) == seat


class ControlsSeveral(Condition):
    phrase: ClassVar[str] = "you control [at least] {number} zones"

    def __init__(self, number: int) -> None:
        self.number = number

    def holds(self, city: City, seat: int, source: int) -> bool:
        return city.controllers.count(seat) >= self.number


class HasVerified(Condition):
    phrase: ClassVar[str] = "you have [at least] {number} Verified Records"

    def __init__(self, number: int) -> None:
        self.number = number

    def holds(self, city: City, seat: int, source: int) -> bool:
        return city.verified_records(seat) >= self.number


class IsMarked(Condition):
    phrase: ClassVar[str] = "this (card|Figure|Place|System|Record) is {mark}"

    def __init__(self, mark: Mark) -> None:
        self.mark = mark

    def holds(self, city: City, seat: int, source: int) -> bool:
        return is_marked(city, source, self.mark)


class RivalDeclared(Condition):
    phrase: ClassVar[str] = "(the|your) opponent has declared [victory]"

    def holds(self, city: City, seat: int, source: int) -> bool:
        return len(city.declared[rival_of(seat)]) > 0
