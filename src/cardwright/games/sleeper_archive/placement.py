"""Where a card may be played, and what happens as it arrives (S-40 to S-44)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from cardwright.engine.zones import Zone
from cardwright.games.sleeper_archive.modifiers import ROOM
from cardwright.games.sleeper_archive.state import City
from cardwright.games.sleeper_archive.vocabulary import ARCHIVE, ENTERED, PUT_INTO_PLAY, Kind
from cardwright.games.sleeper_archive.words import ARRIVING, ENTERING, PLAYING
from cardwright.language.abilities import Ability
from cardwright.language.cues import Happening
from cardwright.language.resolving import resolve

if TYPE_CHECKING:
    from cardwright.games.sleeper_archive.designs import Card

PLACES_PER_ZONE: Final = 1
SYSTEMS_PER_ZONE: Final = 2


class Placement(Ability):
    """All the zones, for a Record that is not bound for the Archive, or the only one for any card."""

    def __init__(self, zones: list[Zone]) -> None:
        super().__init__()
        self.zones = zones

    def said(self) -> str:
        return (
            "this Record enters a zone" if len(self.zones) > 1 else f"play this card only in the {self.zones[0].title}"
        )


class Reminder(Ability):
    """A keyword that the card's cells already give, such as "Sealed"."""

    def __init__(self, keyword: str) -> None:
        super().__init__()
        self.keyword = keyword

    def said(self) -> str:
        return self.keyword


def room_for(city: City, seat: int, design: Card) -> list[Zone]:
    if not design.enters_zone:
        return [ARCHIVE[seat]]
    if design.kind is not Kind.PLACE and design.kind is not Kind.SYSTEM:
        return design.zones
    limit = PLACES_PER_ZONE if design.kind is Kind.PLACE else SYSTEMS_PER_ZONE
    return [
        district
        for district in design.zones
        if sum(
            1 for card in city.cards_in(district) if city.owners[card] == seat and city.design(card).kind is design.kind
        )
        < limit + city.sum_in(district, ROOM, seat, design)
    ]


def open_to(city: City, seat: int, card: int, played: bool = True) -> list[Zone]:
    """The zones with room for a card that no effect keeps it out of."""
    zones = room_for(city, seat, city.design(card))
    if not (city.in_force(PLAYING.ban) or city.in_force(ARRIVING.ban) or city.in_force(ENTERING.ban)):
        return zones
    return [
        zone
        for zone in zones
        if not (played and city.forbidden(PLAYING, seat, card, zone, zone) is not None)
        and city.forbidden(ARRIVING, seat, card, zone, zone) is None
        and city.forbidden(ENTERING, seat, card, zone) is None
    ]


def arrive(
    city: City, seat: int, card: int, zone: Zone, paid: int, face_down: bool = False, played: bool = True
) -> None:
    city.move(card, zone, face_down=face_down)
    city.owners[card] = seat
    if not face_down:
        city.turn_up(card)
    if played:
        city.tell(ENTERED, seat, card, zone, paid)
    else:
        city.tell(PUT_INTO_PLAY, seat, card, zone)
    moments = (PLAYING, ARRIVING, ENTERING) if played else (ARRIVING, ENTERING)
    city.set_off(city.announce(Happening(moments, seat, card, zone)))
    if not face_down:
        resolve(city, city.design(card).meaning.on_play(), city.cast_of(seat, card))
