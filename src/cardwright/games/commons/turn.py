"""Set-up, the cycle and the turn."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.game import Opening
from cardwright.engine.moves import DONE, target_of
from cardwright.engine.shapes import ChooseCards
from cardwright.engine.steps import Decision, Step
from cardwright.engine.zones import NOBODY
from cardwright.games.commons import anytime, stories
from cardwright.games.commons.anytime import Moment, Pause, affordable
from cardwright.games.commons.drawing import FillFromDeck, Refill, set_aside
from cardwright.games.commons.modifiers import SlowRenewal
from cardwright.games.commons.plans import ChooseEnclosure, Plan, work_out
from cardwright.games.commons.resolution import Aftermath, Fire, timing_of
from cardwright.games.commons.state import Arena
from cardwright.games.commons.tasks import Perform, RenewAllBut, renew
from cardwright.games.commons.vocabulary import (
    ASIDE,
    CHOOSE,
    CYCLE_BEGAN,
    DECK,
    DEPLOY,
    ENCLOSURES,
    END_TURN,
    HAND,
    PROJECTS,
    SEND,
    SET_ASIDE,
    TURN_BEGAN,
    Barred,
    Kind,
    Timing,
)
from cardwright.games.commons.waves import CountDown, OpeningWave, Wave, stack_forces


class Commons(Arena):
    """The Arena, with what players may do and say unprompted."""

    def interjections(self, seat: int, /) -> list[int]:
        return anytime.open_to_all(self, seat)

    def interject(self, seat: int, move: int, /) -> None:
        anytime.begin(self, seat, move)

    def hear(self, seat: int, text: str, /) -> None:
        stories.hear(self, seat, text)


def set_up(opening: Opening) -> Arena:
    arena = Commons(opening)
    arena.shuffle(DECK)
    stack_forces(arena)
    arena.then(*[FillFromDeck(seat) for seat in arena.in_turn(arena.first)], OpeningWave(), Cycle())
    return arena


class Cycle(Step[Arena]):
    def run(self, arena: Arena) -> None:
        arena.cycle += 1
        arena.tell(CYCLE_BEGAN, arena.cycle, arena.phase())
        arena.then(Turn(arena.first))


class Turn(Step[Arena]):
    def run(self, arena: Arena) -> None:
        seat = self.seat
        arena.turn += 1
        arena.active = seat
        arena.next_up = arena.left_of(seat)
        arena.resources_allowed = 1
        arena.sent = 0
        arena.chose_to_set_aside = arena.has_set_aside = False
        arena.refused = []
        arena.offered = []
        arena.tell(TURN_BEGAN, seat)
        triggers = [
            Fire(effect)
            for effect in arena.lasting
            if timing_of(effect) is Timing.EACH_TURN
            or (timing_of(effect) is Timing.OWN_TURN and effect.cast.owner == seat)
        ]
        arena.then(Renewal(seat), *triggers, Play(seat), Refill(seat), Aftermath(), TurnOver())


class Renewal(Step[Arena]):
    def run(self, arena: Arena) -> None:
        held_back = 0
        cast = None
        for effect in arena.lasting:
            modifier = effect.modifier
            if isinstance(modifier, SlowRenewal) and arena.binds(effect, self.seat):
                held_back += modifier.number
                cast = effect.cast
        if cast is None:
            renew(arena, self.seat, arena.renewable(self.seat))
        else:
            arena.then(Perform(self.seat, cast, RenewAllBut(held_back)))


def sendable(arena: Arena, seat: int) -> list[int]:
    if arena.count(ENCLOSURES) == 0 or arena.sent >= arena.campaign_limit(seat):
        return []
    return [
        card
        for owner in arena.in_turn(seat)
        for card in arena.cards_in(PROJECTS[owner])
        if not arena.is_campaigning(card) and arena.may_ask_for(seat, card)
    ]


def may_set_aside(arena: Arena, seat: int) -> bool:
    if arena.chose_to_set_aside or arena.count(HAND[seat]) == 0:
        return False
    return arena.prohibition(seat, Barred.SETTING_ASIDE) is None


class Play(Decision[Arena]):
    """The four moves of C-20. Actions and abilities come on top of them, as they do for everyone else."""

    prompt: ClassVar[str] = "Your turn: deploy, send Projects or set cards aside."
    doing: ClassVar[str] = "take their turn"

    def interruptible(self) -> bool:
        return True

    def moves(self, arena: Arena, seat: int) -> list[int]:
        moves: list[int] = []
        projects: list[int] = []
        for card in arena.cards_in(HAND[seat]):
            kind = arena.design(card).kind
            if kind is Kind.PROJECT:
                projects.append(card)
            elif kind is Kind.RESOURCE and arena.resources_allowed > 0 and arena.times_used(card) == 0:
                moves.append(DEPLOY.on(card))
        moves += [DEPLOY.on(card) for card in affordable(arena, seat, projects)]
        moves += [SEND.on(card) for card in sendable(arena, seat)]
        if may_set_aside(arena, seat):
            moves.append(SET_ASIDE.at(ASIDE[seat]))
        moves.append(END_TURN.move)
        return moves

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        if move == END_TURN.move:
            return
        arena.then(self)
        if DEPLOY.matches(move):
            work_out(arena, Plan(seat, target_of(move)))
        elif SEND.matches(move):
            arena.then(ChooseEnclosure(seat, target_of(move)))
        else:
            arena.then(SetAside(seat, CHOOSE, 1, arena.count(HAND[seat])).privately())


class SetAside(ChooseCards[Arena]):
    prompt: ClassVar[str] = "Choose the cards to set aside; the last goes on top."

    def label(self, arena: Arena, seat: int, move: int) -> str | None:
        return None if move == DONE.move else "Set aside {}"

    def candidates(self, arena: Arena) -> list[int]:
        return arena.cards_in(HAND[self.seat])

    def chosen(self, arena: Arena, cards: tuple[int, ...]) -> None:
        arena.chose_to_set_aside = True
        set_aside(arena, self.seat, cards)
        arena.then(Aftermath())


class TurnOver(Step[Arena]):
    def run(self, arena: Arena) -> None:
        stories.let_stories_lapse(arena)
        arena.active = NOBODY
        if arena.next_up == arena.first:
            arena.then(Pause(Moment.END_OF_CYCLE), Expiry(), CountDown() if arena.counting_down else Wave(), Cycle())
        elif arena.hold:
            arena.then(Pause(Moment.HOLD), Turn(arena.next_up))
        else:
            arena.then(Turn(arena.next_up))
        arena.hold = False


class Expiry(Step[Arena]):
    """From here on, everything counts towards the next cycle (C-46, C-47)."""

    def run(self, arena: Arena) -> None:
        arena.keep_in_force([effect for effect in arena.lasting if effect.perpetual])
        arena.forget_uses()
        arena.then(Aftermath())
