"""Which triggers an event sets off, and their owner's order (W-43)."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from cardwright.engine.moves import target_of
from cardwright.engine.steps import Decision
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.winter.earner import as_bonus
from cardwright.games.winter.vocabulary import RESOLVE
from cardwright.games.winter.words import RECEIVING
from cardwright.language.abilities import TRIGGERS, ability_of
from cardwright.language.cast import Cast
from cardwright.language.cues import Cue, Happening
from cardwright.language.resolving import Due, Fire
from cardwright.language.selections import Ref

if TYPE_CHECKING:
    from cardwright.games.winter.state import Wasteland


def dues_for(land: Wasteland, event: Happening) -> list[Due]:
    """Only a card's own leaving lets its trigger resolve once it has gone."""
    dues: list[Due] = []
    first = event.moments[0]
    for lasting in land.in_force(TRIGGERS):
        ability = ability_of(lasting.modifier)
        if len(ability.cue.moments) == 1 and ability.cue.moments[0] not in event.moments:
            continue
        # A turn is everybody's, so each card takes it for its owner's.
        seen = Happening(event.moments, lasting.cast.you) if event.seat == NOBODY and first.at else event
        if _answers(land, ability.cue, lasting.cast, seen) and land.is_awake(lasting):
            cast = lasting.cast.twin()
            ability.cue.note(land, cast, seen)
            if first is RECEIVING:
                cast = as_bonus(cast)
            dues.append(Due(lasting, ability, cast, False))
    return dues


def _answers(land: Wasteland, cue: Cue, cast: Cast, event: Happening) -> bool:
    cards = cue.cards
    if cards is None or event.card != NO_CARD or event.design is None:
        return cue.answers(land, cast, event)
    printed = cards.ref is Ref.NONE and cards.owner is None and cards.is_printed()
    return printed and cue.concerns(land, cast, event) and cards.fits_design(event.design)


class Triggers(Decision["Wasteland"]):
    """The owner is asked for an order only when it could matter: goods come first, and VP tokens commute."""

    prompt: ClassVar[str] = "Choose which of your cards takes effect next."
    doing: ClassVar[str] = "order some effects"

    def __init__(self, seat: int, dues: list[Due]) -> None:
        super().__init__(seat)
        self.dues = dues

    def run(self, land: Wasteland) -> None:
        dues = self._live(land)
        if len(dues) > 1:
            gists = [due.cast.design.gist_of(due.ability.script) for due in dues]
            for place, due in enumerate(dues):
                # A card that has gone cannot be pointed at.
                if (gists[place].plain and not gists[place].scores) or not land.is_in_play(due.card):
                    self._resolve(land, due)
                    return
            if len(self.moves(land, self.seat)) > 1 and not all(gist.plain for gist in gists):
                super().run(land)
                return
        if dues:
            self._resolve(land, dues[0])

    def moves(self, land: Wasteland, seat: int) -> list[int]:
        return list(dict.fromkeys([RESOLVE.on(due.card) for due in self._live(land)]))

    def choose(self, land: Wasteland, seat: int, move: int) -> None:
        self._resolve(land, next(due for due in self._live(land) if due.card == target_of(move)))

    def _live(self, land: Wasteland) -> list[Due]:
        serials = [lasting.serial for lasting in land.in_force(TRIGGERS)]
        return [due for due in self.dues if due.parting or due.lasting.serial in serials]

    def _resolve(self, land: Wasteland, first: Due) -> None:
        if len(self.dues) > 1:
            land.then(Triggers(self.seat, [due for due in self.dues if due is not first]))
        land.then(Fire(first))
