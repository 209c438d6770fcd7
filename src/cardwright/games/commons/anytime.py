"""Moves that need not wait for a turn, and the windows in which play stops for them (C-40, C-49 to C-51)."""

from __future__ import annotations

from enum import Enum
from typing import ClassVar

from cardwright.engine.moves import target_of
from cardwright.engine.shapes import Window
from cardwright.engine.steps import Decision, Step
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.payment import Purse
from cardwright.games.commons.plans import ChooseAbility, Plan, usable, work_out
from cardwright.games.commons.stories import gift_moves, make_gift_move
from cardwright.games.commons.vocabulary import (
    ATTITUDES,
    DEPLOY,
    ENCLOSURES,
    HAND,
    HELD,
    HOLD,
    OFFER,
    OFFERED,
    PROJECTS,
    RESOURCES,
    USE,
    Kind,
)
from cardwright.language.cast import Cast
from cardwright.language.structure import any_would_act


def may_deploy(arena: Arena, seat: int, card: int) -> bool:
    """All but its price and its timing. A card is deployed once a cycle at most (C-47)."""
    design = arena.design(card)
    if arena.times_used(card) > 0 or arena.deploying_ban(seat, card) is not None:
        return False
    return not design.meaning.has_requirements or design.meaning.may_be_played(arena, Cast(seat, card, design))


def affordable(arena: Arena, seat: int, cards: list[int]) -> list[int]:
    if not cards:
        return cards
    purse = Purse(arena, seat)
    return [
        card for card in cards if purse.covers(arena.price(seat, arena.design(card))) and may_deploy(arena, seat, card)
    ]


def would_do_something(arena: Arena, seat: int, move: int) -> bool:
    card = target_of(move)
    plans = (
        [Plan(seat, card)]
        if DEPLOY.matches(move)
        else [Plan(seat, card, ability=at) for at in usable(arena, seat, card)]
    )
    return any(any_would_act(arena, plan.cast(arena), plan.script(arena).effects) for plan in plans)


def actions_and_abilities(arena: Arena, seat: int, answering: bool) -> list[int]:
    """Nothing says when an Action that is carried out by hand applies, so it may answer a Crisis too."""
    cards: list[int] = []
    for card in arena.cards_in(HAND[seat]):
        design = arena.design(card)
        if design.kind is Kind.ACTION and (design.answers == answering or design.by_hand):
            cards.append(card)
    moves = [DEPLOY.on(card) for card in affordable(arena, seat, cards)]
    cards = arena.cards_in(ATTITUDES[seat])
    if arena.has_standing_abilities:
        cards = cards + arena.cards_in(PROJECTS[seat]) + arena.cards_in(RESOURCES[seat]) + arena.cards_in(ENCLOSURES)
    for card in cards:
        if arena.design(card).powers and usable(arena, seat, card):
            moves.append(USE.on(card))
    return moves


def open_to_all(arena: Arena, seat: int) -> list[int]:
    moves = actions_and_abilities(arena, seat, False)
    if arena.refused:
        moves += _offers(arena, seat)
    if arena.stories:
        moves += gift_moves(arena, seat)
    # The last turn of a cycle has a window after it in any case.
    if arena.active != NOBODY and not arena.hold and arena.next_up != arena.first:
        moves.append(HOLD.move)
    return moves


def _offers(arena: Arena, seat: int) -> list[int]:
    return [OFFER.on(card) for card in arena.refused if arena.owner(card) == seat]


def begin(arena: Arena, seat: int, move: int) -> None:
    if DEPLOY.matches(move):
        work_out(arena, Plan(seat, target_of(move)))
    elif USE.matches(move):
        arena.then(ChooseAbility(seat, target_of(move)))
    elif OFFER.matches(move):
        card = target_of(move)
        arena.refused.remove(card)
        arena.offered.append(card)
        arena.tell(OFFERED, seat, card)
    elif move == HOLD.move:
        arena.hold = True
        arena.tell(HELD, seat)
    else:
        make_gift_move(arena, seat, move)


class Moment(Enum):
    HOLD = "Play is held before the next turn: use an Action or ability, or pass."
    END_OF_CYCLE = "The cycle is ending: use an Action or ability, or pass."
    CRISIS = "{card} is about to strike: answer it, or pass."
    AFTER_WAVE = "The wave is over: use an Action or ability, or pass."


class Pause(Step[Arena]):
    def __init__(self, moment: Moment, card: int = NO_CARD) -> None:
        super().__init__(card=card)
        self.moment = moment

    def run(self, arena: Arena) -> None:
        arena.then(Window(Respond(self.moment, self.card, arena.refused.copy()), arena.next_up))


class Respond(Decision[Arena]):
    doing: ClassVar[str] = "respond"

    def __init__(self, moment: Moment, card: int, refused_earlier: list[int]) -> None:
        super().__init__(card=card)
        self.moment = moment
        self.refused_earlier = refused_earlier

    def question(self, arena: Arena, seat: int) -> str:
        return self.moment.value

    def skips(self, arena: Arena, seat: int) -> bool:
        return self.moment is Moment.CRISIS and arena.looming_crisis() != self.card

    def allows_calls(self) -> bool:
        return True

    def moves(self, arena: Arena, seat: int) -> list[int]:
        if self.moment is Moment.CRISIS:
            return actions_and_abilities(arena, seat, True) + _offers(arena, seat)
        return open_to_all(arena, seat)

    def prompts(self, arena: Arena, seat: int, move: int) -> bool:
        """Nobody is stopped for a gift, for a card that would do nothing, or to rethink an old refusal."""
        if OFFER.matches(move):
            return target_of(move) not in self.refused_earlier
        return (DEPLOY.matches(move) or USE.matches(move)) and would_do_something(arena, seat, move)

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        begin(arena, seat, move)
