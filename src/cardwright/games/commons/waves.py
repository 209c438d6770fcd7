"""The Oppressive Forces: their deck, their waves, and the countdown when they run out (C-52 to C-57, C-69 to C-74)."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.moves import target_of
from cardwright.engine.steps import Link, Step
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.commons.anytime import Moment, Pause
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.designs import CHALLENGED_PHASES
from cardwright.games.commons.resolution import Aftermath, enter_play
from cardwright.games.commons.vocabulary import (
    BOX,
    CHOOSE_PLAYER,
    COUNTDOWN,
    COUNTED_DOWN,
    CRISIS_CAME,
    ENCLOSED,
    ENCLOSURES,
    FATAL_ENCLOSURES,
    FORCES,
    HAND,
    LAST_PHASE,
    RESOLVING,
    SACRIFICED,
    WAVE_BEGAN,
    Kind,
)
from cardwright.games.commons.words import DEPLOYING, REVEALING, WAVE_ENDS, WAVE_STARTS


def stack_forces(arena: Arena) -> None:
    """Sorting one shuffled deck by its backs leaves each phase shuffled."""
    arena.shuffle(FORCES)
    shuffled = arena.cards_in(FORCES).copy()
    for phase in range(LAST_PHASE, 0, -1):
        removed = arena.game.number("challenge") if phase in CHALLENGED_PHASES else 0
        for place, card in enumerate([card for card in shuffled if arena.design(card).phase == phase]):
            arena.move(card, BOX if place < removed else FORCES)


def _begin_wave(arena: Arena, size: int) -> None:
    size = min(size, arena.count(FORCES))
    arena.in_wave = True
    arena.tell(WAVE_BEGAN, size)
    arena.then(*[Reveal() for _ in range(size)])
    arena.happen(WAVE_STARTS)


class OpeningWave(Step[Arena]):
    def run(self, arena: Arena) -> None:
        arena.then(UntilEnclosure(), WaveOver())
        _begin_wave(arena, arena.players - (0 if arena.game.options["opening_wave"] == "players" else 1))


class UntilEnclosure(Step[Arena]):
    def run(self, arena: Arena) -> None:
        if arena.count(ENCLOSURES) == 0 and arena.count(FORCES) > 0:
            arena.then(Reveal(), self)


class Wave(Step[Arena]):
    def run(self, arena: Arena) -> None:
        size = arena.wave_size()
        arena.wave_change = 0
        arena.then(WaveOver(), Pause(Moment.AFTER_WAVE))
        _begin_wave(arena, size)


class Reveal(Step[Arena]):
    def run(self, arena: Arena) -> None:
        card = arena.top(FORCES)
        if card == NO_CARD:
            return
        if arena.design(card).kind is Kind.CRISIS:
            arena.move(card, RESOLVING)
            arena.tell(CRISIS_CAME, card)
            arena.looming += (card,)
            arena.then(Pause(Moment.CRISIS, card), Strike(card=card))
            arena.happen_to([card], NOBODY, REVEALING, DEPLOYING)
        else:
            enclose(arena, card)


def enclose(arena: Arena, card: int) -> None:
    arena.move(card, ENCLOSURES)
    arena.tell(ENCLOSED, card, arena.count(ENCLOSURES))
    if arena.count(ENCLOSURES) >= FATAL_ENCLOSURES:
        arena.finish("enclosed", [])
    else:
        arena.happen_to([card], NOBODY, REVEALING, DEPLOYING)
        enter_play(arena, NOBODY, card)


class Strike(Step[Arena]):
    def run(self, arena: Arena) -> None:
        if self.card == arena.looming_crisis():
            arena.looming = arena.looming[:-1]
            enter_play(arena, NOBODY, self.card)


class WaveOver(Step[Arena]):
    def run(self, arena: Arena) -> None:
        arena.in_wave = False
        if arena.count(FORCES) == 0:
            arena.then(Aftermath(), Sacrifice(arena.first), Aftermath())
        else:
            arena.then(Aftermath())
        arena.happen(WAVE_ENDS)


class Sacrifice(Link[Arena]):
    prompt: ClassVar[str] = "The Oppressive Forces have run out: choose for the team whose hand becomes the countdown."
    doing: ClassVar[str] = "choose whose hand becomes the countdown"

    def moves(self, arena: Arena, seat: int) -> list[int]:
        most = max([arena.count(HAND[other]) for other in range(arena.players)])
        if most == 0:
            return [CHOOSE_PLAYER.on(seat)]
        return [CHOOSE_PLAYER.on(other) for other in arena.in_turn(seat) if arena.count(HAND[other]) == most]

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        arena.counting_down = True
        arena.wave_change = 0
        arena.move_all(HAND[target_of(move)], COUNTDOWN)
        arena.tell(SACRIFICED, target_of(move), arena.count(COUNTDOWN))
        _lose_if_out_of_time(arena)


class CountDown(Step[Arena]):
    def run(self, arena: Arena) -> None:
        # Not to the discards, where an effect could reach it (C-72).
        arena.move(arena.top(COUNTDOWN), BOX)
        arena.tell(COUNTED_DOWN, arena.count(COUNTDOWN))
        _lose_if_out_of_time(arena)


def _lose_if_out_of_time(arena: Arena) -> None:
    if arena.count(COUNTDOWN) == 0:
        arena.finish("countdown", [])
