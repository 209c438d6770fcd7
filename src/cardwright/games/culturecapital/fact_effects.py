"""Verbs that change what a Fact is worth or whom it reaches."""

from __future__ import annotations

from typing import Final

from cardwright.engine.zones import NO_CARD
from cardwright.games.culturecapital.state import Sector
from cardwright.games.culturecapital.vocabulary import FACTS
from cardwright.games.culturecapital.words import FACT, VALUE
from cardwright.language.cast import Cast
from cardwright.language.effects import Effect, Targeted
from cardwright.language.lasting import Lasting
from cardwright.language.modifiers import Change
from cardwright.language.selections import Selection, it
from cardwright.language.words import WHILE_IN_PLAY

FACTORS: Final = {"double": 2, "triple": 3, "reverse": -1}


class Multiply(Targeted):
    def __init__(self, target: Selection, factor: int) -> None:
        super().__init__(target.twin(), next(verb for verb in FACTORS if FACTORS[verb] == factor), 0, only=(FACT,))
        self.factor = factor

    def can_hit(self, sector: Sector, cast: Cast, card: int, /) -> bool:
        return sector.zone_of(card) is FACTS

    def hit(self, sector: Sector, cast: Cast, card: int, /) -> None:
        sector.swings[card] = sector.swings.get(card, 0) * self.factor

    def said(self) -> str:
        verb = next(verb for verb in FACTORS if FACTORS[verb] == self.factor)
        return f"{verb} the value of {self.target.said()}"


class Spread(Effect):
    """The other Projects in the contest get what the Fact is worth, for as long as it stays in play."""

    def is_deed(self) -> bool:
        return False

    def apply(self, sector: Sector, cast: Cast, /) -> None:
        fact = cast.source
        if fact == NO_CARD or sector.zone_of(fact) is not FACTS or sector.swing(fact) == 0:
            return
        for project in sector.contenders(sector.letter):
            if project != sector.host_of(fact):
                sector.impose(Lasting(Change(VALUE, sector.swing(fact), it()), cast.twin(), WHILE_IN_PLAY, project))

    def said(self) -> str:
        return "this card applies to every competing Project"


class GoAgain(Effect):
    """The next go in the contest is this player's."""

    def would_act(self, sector: Sector, cast: Cast, /) -> bool:
        return cast.seat == cast.you and cast.source != NO_CARD and sector.contested() != NO_CARD

    def apply(self, sector: Sector, cast: Cast, /) -> None:
        cast.did = self.would_act(sector, cast)
        sector.goes_again = sector.goes_again or cast.did

    def said(self) -> str:
        return "play another Fact"
