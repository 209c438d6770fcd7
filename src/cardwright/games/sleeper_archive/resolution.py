"""Using a card's text: aiming it, paying, resolving it, and the triggers that follow (S-28 to S-30)."""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.moves import target_of
from cardwright.engine.steps import Link, Step
from cardwright.engine.zones import Zone
from cardwright.games.sleeper_archive.state import City
from cardwright.games.sleeper_archive.vocabulary import (
    ACTIVATED,
    DISCARDS,
    PLAYED_EVENT,
    RESOLVE,
    SPINE,
    Kind,
    rival_of,
)
from cardwright.games.sleeper_archive.words import PLAYING, THIS_TURN, USING
from cardwright.language.abilities import Activated
from cardwright.language.cast import Cast
from cardwright.language.resolving import Aimed, Due, Sequel, aim, can_be_aimed, resolve

EVENT_PLAYS: Final = 61  # as an ability, for counting uses


def has_targets(city: City, seat: int, event: int) -> bool:
    design = city.design(event)
    return can_be_aimed(city, design.meaning.on_play(), Cast(seat, event, design))


def pay_for(city: City, seat: int, card: int, zone: Zone | None = None) -> int:
    design = city.design(card)
    player = city.player[seat]
    price = city.price(seat, design, zone)
    city.note_paid(seat, card, unseen=design.sealed)
    player.spend(price)
    player.played_authority |= design.is_authority
    player.played_influence_or_record |= design.is_influence_or_record
    return price


class PlayEvent(Sequel):
    def __init__(self, city: City, seat: int, card: int) -> None:
        self.cast = city.cast_of(seat, card)

    def begin(self, city: City) -> None:
        aim(city, self.cast.design.meaning.on_play(), self.cast, self)

    def go(self, city: City, aims: tuple[Aimed, ...], /) -> None:
        seat, card = self.cast.you, self.cast.source
        paid = pay_for(city, seat, card)
        city.note_use(card, EVENT_PLAYS)
        city.move(card, DISCARDS[seat])
        city.tell(PLAYED_EVENT, seat, card, paid)
        city.happen(PLAYING, seat, card)
        city.then(Aftermath())
        resolve(city, self.cast.design.meaning.on_play(), self.cast, aims)


class Activation(Sequel):
    """`index` counts among all the paragraphs of the card's text."""

    def __init__(self, city: City, seat: int, card: int, index: int) -> None:
        design = city.design(card)
        ability = design.meaning.abilities[index]
        assert isinstance(ability, Activated)
        self.script = ability.whole()
        self.index = index
        self.system = design.kind is Kind.SYSTEM
        waived = self.system and not city.player[seat].used_system and city.controller(SPINE) == seat
        self.cast = Cast(seat, card, design, waived)

    def begin(self, city: City) -> None:
        aim(city, self.script, self.cast, self)

    def go(self, city: City, aims: tuple[Aimed, ...], /) -> None:
        seat, card = self.cast.you, self.cast.source
        city.player[seat].used_system |= self.system
        city.note_used(card, self.index)
        city.tell(ACTIVATED, seat, card)
        city.happen(USING, seat, card)
        city.then(Aftermath())
        resolve(city, self.script, self.cast, aims)


def times_activated(city: City, card: int, index: int) -> int:
    return city.uses_of(card, index, THIS_TURN)


class Aftermath(Step[City]):
    """After any play, action or trigger: the next trigger waiting, the active player's first."""

    def run(self, city: City) -> None:
        city.keep_control_live()
        if city.triggers:
            seats = [due.cast.you for due in city.triggers]
            seat = city.active if city.active in seats else rival_of(city.active)
            # A trigger whose card has gone cannot be pointed at, so it goes first.
            gone = [due for due in city.triggers if due.cast.you == seat and not city.is_in_play(due.card)]
            city.then(Fire(gone[0]) if gone else NextTrigger(seat))


class NextTrigger(Link[City]):
    prompt: ClassVar[str] = "Choose which of your abilities takes effect next."
    doing: ClassVar[str] = "order their abilities"

    def moves(self, city: City, seat: int) -> list[int]:
        return [RESOLVE.on(card) for card in dict.fromkeys([due.card for due in city.triggers if due.cast.you == seat])]

    def choose(self, city: City, seat: int, move: int) -> None:
        city.then(Fire(next(due for due in city.triggers if due.card == target_of(move) and due.cast.you == seat)))


class Fire(Step[City]):
    def __init__(self, due: Due) -> None:
        super().__init__(due.cast.you)
        self.due = due

    def run(self, city: City) -> None:
        due = self.due
        city.triggers.remove(due)
        if can_be_aimed(city, due.ability.script, due.cast) and city.take_up(due):
            aim(city, due.ability.script, due.cast, _Firing(due))
        else:
            city.then(Aftermath())


class _Firing(Sequel):
    def __init__(self, due: Due) -> None:
        self.due = due

    def go(self, city: City, aims: tuple[Aimed, ...], /) -> None:
        city.tell_triggered(self.due)
        city.then(Aftermath())
        resolve(city, self.due.ability.script, self.due.cast, aims)
