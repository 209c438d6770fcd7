"""The game's own things to count, and its own cue."""

from __future__ import annotations

from typing import Any

from cardwright.games.winter.goods import ANY_RESOURCE, NAMES, RESOURCES
from cardwright.games.winter.state import Wasteland
from cardwright.games.winter.vocabulary import AGREEMENTS, DEBRIS, SPOILS
from cardwright.games.winter.words import EARNING
from cardwright.language.amounts import Amount, Measure
from cardwright.language.cast import Cast
from cardwright.language.cues import Cue, Happening
from cardwright.language.effects import at_least_one
from cardwright.language.english import plural
from cardwright.language.players import You
from cardwright.language.words import Keyword


class UnderBase(Measure):
    """Agreements, Spoils or Debris that fit. Agreements with opponents' Locations count too."""

    def __init__(self, name: str, keyword: Keyword | None = None) -> None:
        self.name = name
        self.keyword = keyword

    def of_seat(self, land: Wasteland, cast: Cast, seat: int, /) -> int:
        if self.name == "Agreement":
            cards = land.cards_in(AGREEMENTS[seat]) + list(land.player[seat].treaties)
        else:
            cards = land.cards_in(SPOILS[seat] if self.name == "Spoils" else DEBRIS[seat])
        keyword = self.keyword
        return len(cards if keyword is None else [card for card in cards if keyword.test(land.design(card))])

    def things(self, many: bool = True, /) -> str:
        return ("" if self.keyword is None else f"{self.keyword.name} ") + (plural(self.name) if many else self.name)


class Harvest(Measure):
    """How many of a good, or of ANY_RESOURCE, a player has gained in this turn's Production."""

    def __init__(self, good: int) -> None:
        self.good = good
        self._goods = list(RESOURCES) if good == ANY_RESOURCE else [good]

    def of_seat(self, land: Wasteland, cast: Cast, seat: int, /) -> int:
        harvest = land.held_harvests[seat] if land.held_harvests else land.player[seat].harvest
        return sum([harvest.count(good) for good in self._goods])

    def things(self, many: bool = True, /) -> str:
        return f"{'resource' if self.good == ANY_RESOURCE else NAMES[self.good]} gained in Production"


class Harvested(Amount):
    def __init__(self, harvest: Harvest) -> None:
        self.harvest = harvest

    def value(self, land: Wasteland, cast: Cast, /) -> int:
        return self.harvest.of_seat(land, cast, cast.seat)

    def each(self, many: bool, /) -> str:
        return self.harvest.things()


class TurnNumber(Amount):
    def value(self, land: Wasteland, cast: Cast, /) -> int:
        return land.turn

    def said(self) -> str:
        return "the turn number"


class Earning(Cue):
    def __init__(self, least: int) -> None:
        super().__init__((EARNING,), You())
        self.least = at_least_one(least)

    def answers(self, state: Any, cast: Cast, event: Happening, /) -> bool:
        return event.number >= self.least and self.concerns(state, cast, event)

    def said(self) -> str:
        return f"when {self.event_said()}"

    def event_said(self) -> str:
        return f"an action brings you at least {self.least} VP"
