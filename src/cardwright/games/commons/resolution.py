"""Carrying out a card's text, and the tests that follow every move and effect (C-37, C-48, C-68)."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from cardwright.engine.moves import target_of
from cardwright.engine.steps import Link, Step
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.commons.families import total
from cardwright.games.commons.modifiers import Cast, Lasting, Trigger
from cardwright.games.commons.state import Arena
from cardwright.games.commons.vocabulary import (
    ACTIONS,
    CHOOSE,
    CHOOSE_PLAYER,
    CRISES,
    ENCLOSURES,
    NEUTRALIZED,
    RESOLVING,
    TRIGGERED,
    Timing,
)

if TYPE_CHECKING:
    from cardwright.games.commons.effects import Effect, Instruction


def literal(name: str) -> str:
    """A card's name for use in a prompt, where braces would mark a blank."""
    return name.replace("{", "(").replace("}", ")")


def chooser(arena: Arena, cast: Cast) -> int:
    """An Oppressive Force's choices are the team's, and the first player enters them."""
    return arena.first if cast.owner == NOBODY else cast.owner


def resolve(
    arena: Arena, cast: Cast, instructions: tuple[Instruction, ...], aims: dict[int, list[int]] | None = None
) -> None:
    """`aims` gives the players already settled on for some instructions, by their place in the text."""
    arena.then(Aftermath())
    if cast.card != NO_CARD and arena.zone_of(cast.card) is RESOLVING:
        arena.then(PutAway(cast.owner, cast.card))
    arena.then(
        *[
            CarryOut(cast, instruction, None if aims is None else aims.get(place))
            for place, instruction in enumerate(instructions)
        ]
    )


def enter_play(arena: Arena, owner: int, card: int, aims: dict[int, list[int]] | None = None) -> None:
    design = arena.design(card)
    resolve(arena, Cast(owner, card, design), design.on_entry, aims)


class CarryOut(Step[Arena]):
    def __init__(self, cast: Cast, instruction: Instruction, seats: list[int] | None) -> None:
        super().__init__()
        self.cast = cast
        self.instruction = instruction
        self.seats = seats

    def run(self, arena: Arena) -> None:
        cast, effect, condition = self.cast, self.instruction.effect, self.instruction.condition
        if condition is not None and not condition.holds(arena, cast.owner, cast.card):
            return
        seats = effect.players(arena, cast.owner) if self.seats is None else self.seats
        cards = effect.cards
        if effect.who.one and len(seats) > 1:
            arena.then(ChoosePlayer(chooser(arena, cast), cast, effect, seats))
        elif cards is not None and cards.one:
            if cards.candidates(arena, cast.card):
                arena.then(ChooseCard(chooser(arena, cast), cast, effect, seats))
        elif seats:
            effect.apply(arena, cast, seats, NO_CARD)


class Aiming(Link[Arena]):
    """Settles whom or what an effect is about."""

    def __init__(self, seat: int, cast: Cast, effect: Effect, among: list[int]) -> None:
        super().__init__(seat, cast.card)
        self.cast = cast
        self.effect = effect
        self.among = among

    def asking_for(self, what: str) -> str:
        for_team = "for the team " if self.cast.owner == NOBODY else ""
        return f"{literal(self.cast.design.name)}: choose {for_team}which {what} it affects."


class ChoosePlayer(Aiming):
    doing: ClassVar[str] = "choose a player"

    def question(self, arena: Arena, seat: int) -> str:
        return self.asking_for("player")

    def moves(self, arena: Arena, seat: int) -> list[int]:
        return [CHOOSE_PLAYER.on(other) for other in self.among]

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        self.effect.apply(arena, self.cast, [target_of(move)], NO_CARD)


class ChooseCard(Aiming):
    doing: ClassVar[str] = "choose a card"

    def question(self, arena: Arena, seat: int) -> str:
        return self.asking_for(arena.design(self._candidates(arena)[0]).kind.value)

    def moves(self, arena: Arena, seat: int) -> list[int]:
        return [CHOOSE.on(card) for card in self._candidates(arena)]

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        self.effect.apply(arena, self.cast, self.among, target_of(move))

    def _candidates(self, arena: Arena) -> list[int]:
        assert self.effect.cards is not None
        return self.effect.cards.candidates(arena, self.cast.card)


class PutAway(Step[Arena]):
    """An Action or Crisis stays on the table only while some effect of it lasts (C-46, C-57)."""

    def run(self, arena: Arena) -> None:
        if arena.has_lasting_effect(self.card):
            arena.move(self.card, CRISES if self.seat == NOBODY else ACTIONS[self.seat])
        else:
            arena.discard_from_play(self.card)


class Fire(Step[Arena]):
    """A trigger's moment has come. With `parting`, its card has just left play for that very reason."""

    def __init__(self, effect: Lasting, parting: bool = False) -> None:
        super().__init__()
        self.effect = effect
        self.parting = parting

    def run(self, arena: Arena) -> None:
        effect = self.effect
        trigger = effect.modifier
        assert isinstance(trigger, Trigger)
        if self.parting or (effect in arena.lasting and arena.applies(effect)):
            arena.tell(TRIGGERED, effect.cast.design.name)
            resolve(arena, effect.cast.gone() if self.parting else effect.cast, trigger.instructions)


def timing_of(effect: Lasting) -> Timing | None:
    trigger = effect.modifier
    return trigger.timing if isinstance(trigger, Trigger) else None


class Aftermath(Step[Arena]):
    def run(self, arena: Arena) -> None:
        for enclosure in arena.cards_in(ENCLOSURES):
            if arena.attached_to(enclosure) and total(arena.shortfall(enclosure)) == 0:
                _neutralize(arena, enclosure)
                break
        if arena.is_won():
            arena.finish("cleared", list(range(arena.players)))


def _neutralize(arena: Arena, enclosure: int) -> None:
    projects = arena.attached_to(enclosure)
    parting = [
        Fire(effect, parting=True)
        for effect in arena.lasting
        if timing_of(effect) is Timing.NEUTRALIZED and effect.cast.card == enclosure and arena.applies(effect)
    ]
    arena.discard_from_play(enclosure)
    arena.tell(NEUTRALIZED, enclosure, len(projects))
    arena.allow_story(NOBODY, enclosure)
    watching = [
        Fire(effect)
        for effect in arena.lasting
        if timing_of(effect) is Timing.ANY_NEUTRALIZED
        or (timing_of(effect) is Timing.HELPED and effect.cast.card in projects)
    ]
    arena.then(*parting, *watching, Aftermath())
