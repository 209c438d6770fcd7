"""Whatever stays on the table after its cause has resolved: statuses, and modifiers in force."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Final

from cardwright.engine.zones import NO_CARD, Zone
from cardwright.games.sleeper_archive.vocabulary import Status

if TYPE_CHECKING:
    from cardwright.games.sleeper_archive.abilities import Static
    from cardwright.games.sleeper_archive.modifiers import Modifier
    from cardwright.games.sleeper_archive.state import City
    from cardwright.games.sleeper_archive.targets import Target

# An expiry is one of these, or the seat at the start of whose next turn it comes.
END_OF_TURN: Final = -1
NEVER: Final = -2


class Duration(Enum):
    THIS_TURN = "this turn"
    MY_NEXT_TURN = "until your next turn [starts|begins]"
    OWNERS_NEXT_TURN = "until (its|their) (controller's|owner's) next turn [starts|begins]"
    UNTIL_REMOVED = "until (removed|restored|verified) | for the rest of the game"


def expiry(duration: Duration, seat: int, owner: int) -> int:
    if duration is Duration.THIS_TURN:
        return END_OF_TURN
    if duration is Duration.UNTIL_REMOVED:
        return NEVER
    return seat if duration is Duration.MY_NEXT_TURN else owner


class Affliction:
    """One application of a status to one card (S-57)."""

    def __init__(self, status: Status, card: int, until: int) -> None:
        self.status = status
        self.card = card
        self.until = until


class Shutdown:
    """A zone in which matching cards are Disabled, later arrivals included, beyond the reach of restoring (S-73)."""

    def __init__(self, district: Zone, target: Target, seat: int, spared: list[int], until: int) -> None:
        self.district = district
        self.target = target
        self.seat = seat
        self.spared = spared
        self.until = until

    def covers(self, city: City, card: int) -> bool:
        return (
            city.zone_of(card) is self.district
            and self.target.describes(city, self.seat, card)
            and card not in self.spared
        )


class Force:
    """A modifier in force: a static ability of `source`, or what an effect left on one `card` or on a player."""

    def __init__(
        self,
        modifier: Modifier,
        seat: int,
        source: int,
        card: int = NO_CARD,
        until: int = NEVER,
        static: Static | None = None,
    ) -> None:
        self.modifier = modifier
        self.seat = seat
        self.source = source
        self.card = card
        self.until = until
        self.static = static

    def works(self, city: City) -> bool:
        if self.static is None:
            return True
        condition = self.static.condition
        return not city.disabled(self.source) and (condition is None or condition.holds(city, self.seat, self.source))

    def covers(self, city: City, card: int, at: Zone) -> bool:
        """Does it apply to this card, were the card in the zone `at`?"""
        if self.card != NO_CARD:
            return card == self.card and self.works(city)
        return self.modifier.target.matches(city, self.seat, self.source, card, at) and self.works(city)
