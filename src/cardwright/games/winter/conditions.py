"""The events that a trigger waits for, and the things that a condition counts."""

from __future__ import annotations

from typing import ClassVar

from cardwright.games.winter.modifiers import at_least_one
from cardwright.games.winter.resolution import Fire
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import AGREEMENTS, ANY_ICON, DEBRIS, SPOILS, TERRITORY, Timing


class Cue:
    def __init__(self, timings: tuple[Timing, ...], icon: int = ANY_ICON, least: int = 0) -> None:
        self.timings = timings
        self.icon = icon
        self.least = least

    def answers(self, event: Fire, card: int) -> bool:
        """Does this event set off the trigger on `card`?"""
        for timing in self.timings:
            if timing in event.timings and (timing is not Timing.ARRIVAL or event.card == card):
                subject = event.subject
                return event.earned >= self.least and (subject is None or subject.has_icon(self.icon))
        return False


class OnLocation(Cue):
    phrase: ClassVar[str] = "(when|whenever) you {timings} [a [{icon}] Location]"


class OnPerfectRedevelopment(Cue):
    phrase: ClassVar[str] = "(when|whenever) you make a Perfect Redevelopment"

    def __init__(self) -> None:
        super().__init__((Timing.PERFECT,))


class OnArrival(Cue):
    phrase: ClassVar[str] = "when this [card] enters play"

    def __init__(self) -> None:
        super().__init__((Timing.ARRIVAL,))


class OnEarning(Cue):
    phrase: ClassVar[str] = "(when|whenever) an action brings you at least {least:number} VP"

    def __init__(self, least: int) -> None:
        super().__init__((Timing.EARNING,), ANY_ICON, at_least_one(least))


class OnLookout(Cue):
    phrase: ClassVar[str] = "at the end of [each] Lookout"

    def __init__(self) -> None:
        super().__init__((Timing.LOOKOUT,))


class Tally:
    def count(self, land: Wasteland, seat: int) -> int:
        raise NotImplementedError


class Locations(Tally):
    phrase: ClassVar[str] = "[{icon}] Locations"

    def __init__(self, icon: int = ANY_ICON) -> None:
        self.icon = icon

    def count(self, land: Wasteland, seat: int) -> int:
        return len([card for card in land.cards_in(TERRITORY[seat]) if land.design(card).has_icon(self.icon)])


class Agreements(Tally):
    phrase: ClassVar[str] = "Agreements"

    def count(self, land: Wasteland, seat: int) -> int:
        return land.count(AGREEMENTS[seat]) + len(land.player[seat].treaties)


class Spoils(Tally):
    phrase: ClassVar[str] = "Spoils"

    def count(self, land: Wasteland, seat: int) -> int:
        return land.count(SPOILS[seat])


class Debris(Tally):
    phrase: ClassVar[str] = "Debris"

    def count(self, land: Wasteland, seat: int) -> int:
        return land.count(DEBRIS[seat])


class Harvest(Tally):
    phrase: ClassVar[str] = "{good} gained in Production"

    def __init__(self, good: int) -> None:
        self.good = good

    def count(self, land: Wasteland, seat: int) -> int:
        harvest = land.held_harvests[seat] if land.held_harvests else land.player[seat].harvest
        return harvest.count(self.good)
