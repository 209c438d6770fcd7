"""What a card can have a player do, each task beside the phrase that means it. That player makes its choices (C-48)."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.moves import target_of
from cardwright.engine.shapes import ChooseCards
from cardwright.engine.steps import Link, Step
from cardwright.games.commons.drawing import DrawSome, can_draw, set_aside
from cardwright.games.commons.families import ANY_FAMILY, overlap
from cardwright.games.commons.modifiers import Cast
from cardwright.games.commons.resolution import literal
from cardwright.games.commons.state import Arena
from cardwright.games.commons.targets import ALL, Quantity, above_zero
from cardwright.games.commons.vocabulary import (
    ATTITUDES,
    CHOOSE,
    CHOOSE_PLAYER,
    DISCARDED,
    DISCARDS,
    EXHAUSTED,
    HAND,
    MAY_DEPLOY,
    PASSED_CARD,
    PROJECTS,
    RECALLED,
    RECOVERED,
    RENEWED,
    RESOURCES,
    Barred,
    Kind,
    Need,
)


class Task:
    """With `takes`, it costs the player cards in their Network, so a teammate's move needs their consent (C-30)."""

    def __init__(self, count: int, takes: bool = False) -> None:
        self.count = above_zero(count)
        self.takes = takes
        self.needs: list[Need] = []

    def candidates(self, arena: Arena, seat: int) -> list[int]:
        return []

    def is_possible(self, arena: Arena, seat: int) -> bool:
        """Would it do anything? The answer follows from public facts."""
        return len(self.candidates(arena, seat)) > 0

    def begin(self, arena: Arena, cast: Cast, seat: int) -> None:
        raise NotImplementedError


class Perform(Step[Arena]):
    def __init__(self, seat: int, cast: Cast, task: Task) -> None:
        super().__init__(seat)
        self.cast = cast
        self.task = task

    def run(self, arena: Arena) -> None:
        if self.task.is_possible(arena, self.seat):
            self.task.begin(arena, self.cast, self.seat)


class Draw(Task):
    phrase: ClassVar[str] = "draw {count:number} cards"

    def __init__(self, count: int) -> None:
        super().__init__(count)

    def is_possible(self, arena: Arena, seat: int) -> bool:
        return can_draw(arena)

    def begin(self, arena: Arena, cast: Cast, seat: int) -> None:
        arena.then(DrawSome(seat, self.count))


class ExtraResource(Task):
    phrase: ClassVar[str] = "(may|can) deploy {count:number} (more|extra) Resources this turn"

    def __init__(self, count: int) -> None:
        super().__init__(count)
        self.needs.append(Need.TURN)

    def is_possible(self, arena: Arena, seat: int) -> bool:
        return seat == arena.active

    def begin(self, arena: Arena, cast: Cast, seat: int) -> None:
        arena.resources_allowed += self.count
        arena.tell(MAY_DEPLOY, seat, self.count)


class CardTask(Task):
    """A task on `count` cards of the player's choice. `verb` and `noun` word the question."""

    def __init__(self, count: int, verb: str, noun: str, takes: bool = False) -> None:
        super().__init__(count, takes)
        self.verb = verb
        self.noun = noun

    def begin(self, arena: Arena, cast: Cast, seat: int) -> None:
        cards = self.candidates(arena, seat)
        if len(cards) <= self.count:
            self.finish(arena, seat, tuple(cards))
        else:
            arena.then(PickOnTable(seat, cast, self, ()))

    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        raise NotImplementedError

    def question(self, cast: Cast, count: int) -> str:
        what = f"{count} {self.noun}s" if count > 1 else f"{'an' if self.noun[0] == 'A' else 'a'} {self.noun}"
        return f"{literal(cast.design.name)}: choose {what} to {self.verb}."

    def label(self, move: int) -> str | None:
        return f"{self.verb.capitalize()} {{}}" if CHOOSE.matches(move) else None


class PickOnTable(Link[Arena]):
    """Of cards that are alike in play only the first is offered, so a choice that is no choice is not put."""

    doing: ClassVar[str] = "choose among their cards"

    def __init__(self, seat: int, cast: Cast, task: CardTask, picks: tuple[int, ...]) -> None:
        super().__init__(seat)
        self.cast = cast
        self.task = task
        self.picks = picks

    def question(self, arena: Arena, seat: int) -> str:
        return self.task.question(self.cast, self.task.count - len(self.picks))

    def label(self, arena: Arena, seat: int, move: int) -> str | None:
        return self.task.label(move)

    def moves(self, arena: Arena, seat: int) -> list[int]:
        different: list[int] = []
        for card in self.task.candidates(arena, seat):
            if card not in self.picks and not any(_alike(arena, card, other) for other in different):
                different.append(card)
        return [CHOOSE.on(card) for card in different]

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        picks = (*self.picks, target_of(move))
        if len(picks) < self.task.count:
            arena.then(PickOnTable(seat, self.cast, self.task, picks))
        else:
            self.task.finish(arena, seat, picks)

    def picked(self, seat: int) -> tuple[int, ...]:
        return self.picks


def _alike(arena: Arena, card: int, other: int) -> bool:
    one, two = arena.design(card), arena.design(other)
    if one.kind is Kind.RESOURCE and arena.in_play(card):
        return one.families == two.families and arena.exhausted[card] == arena.exhausted[other]
    if one is not two or arena.times_used(card) != arena.times_used(other):
        return False
    singled_out = any(effect.card in (card, other) for effect in arena.lasting)
    return arena.host_of(card) == arena.host_of(other) and not singled_out


class HandTask(CardTask):
    def candidates(self, arena: Arena, seat: int) -> list[int]:
        return arena.cards_in(HAND[seat]).copy()

    def begin(self, arena: Arena, cast: Cast, seat: int) -> None:
        held = arena.count(HAND[seat])
        if held == 1 or (held <= self.count and not isinstance(self, ForcedSetAside)):
            self.finish(arena, seat, tuple(self.candidates(arena, seat)))
        else:
            arena.then(PickInHand(seat, cast, self, min(held, self.count)))


class PickInHand(ChooseCards[Arena]):
    doing: ClassVar[str] = "choose from their hand"

    def __init__(self, seat: int, cast: Cast, task: CardTask, count: int) -> None:
        super().__init__(seat, CHOOSE, count, count)
        self.cast = cast
        self.task = task

    def question(self, arena: Arena, seat: int) -> str:
        return self.task.question(self.cast, self.most)

    def label(self, arena: Arena, seat: int, move: int) -> str | None:
        return self.task.label(move)

    def candidates(self, arena: Arena) -> list[int]:
        return arena.cards_in(HAND[self.seat])

    def chosen(self, arena: Arena, cards: tuple[int, ...]) -> None:
        self.task.finish(arena, self.seat, cards)


class DiscardFromHand(HandTask):
    phrase: ClassVar[str] = "discard {quantity} cards"

    def __init__(self, quantity: Quantity) -> None:
        super().__init__(quantity.number, "discard", "card")

    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        # In the order of the sheet, since the order of a hand would tell when each card came.
        for _, _, card in sorted([(arena.design(card).index, place, card) for place, card in enumerate(cards)]):
            arena.move(card, DISCARDS)
            arena.tell(DISCARDED, seat, card)


class ForcedSetAside(HandTask):
    phrase: ClassVar[str] = "set aside {quantity} cards | set {quantity} cards aside"

    def __init__(self, quantity: Quantity) -> None:
        super().__init__(quantity.number, "set aside", "card")

    def is_possible(self, arena: Arena, seat: int) -> bool:
        return arena.count(HAND[seat]) > 0 and arena.prohibition(seat, Barred.SETTING_ASIDE) is None

    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        set_aside(arena, seat, cards)


class Give(HandTask):
    phrase: ClassVar[str] = "give {quantity} cards to a teammate"

    def __init__(self, quantity: Quantity) -> None:
        super().__init__(quantity.number, "give", "card")

    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        arena.then(ChooseReceiver(seat, cards))


class ChooseReceiver(Link[Arena]):
    prompt: ClassVar[str] = "Choose the teammate to give to."
    doing: ClassVar[str] = "give a card"

    def __init__(self, seat: int, cards: tuple[int, ...]) -> None:
        super().__init__(seat)
        self.cards = cards

    def moves(self, arena: Arena, seat: int) -> list[int]:
        return [CHOOSE_PLAYER.on(other) for other in arena.in_turn(seat)[1:]]

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        for card in self.cards:
            arena.move(card, HAND[target_of(move)])
            arena.tell(PASSED_CARD, seat, card, target_of(move))

    def picked(self, seat: int) -> tuple[int, ...]:
        return self.cards


class Recover(CardTask):
    phrase: ClassVar[str] = "take {count:number} {kinds:recoverable} from the discards"

    def __init__(self, count: int, kinds: tuple[Kind, ...]) -> None:
        super().__init__(count, "take back", "card")
        self.kinds = kinds

    def candidates(self, arena: Arena, seat: int) -> list[int]:
        return [card for card in arena.cards_in(DISCARDS) if arena.design(card).kind in self.kinds]

    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        for card in cards:
            arena.move(card, HAND[seat], shown=True)
            arena.tell(RECOVERED, seat, card)


def _of_families(arena: Arena, resources: list[int], families: int) -> list[int]:
    return [card for card in resources if overlap(arena.design(card).families, families)]


def renew(arena: Arena, seat: int, resources: list[int]) -> None:
    for card in resources:
        arena.exhausted[card] = False
    if resources:
        arena.tell(RENEWED, seat, len(resources))


class Renew(CardTask):
    phrase: ClassVar[str] = "renew {quantity} [{families}] Resources"

    def __init__(self, quantity: Quantity, families: int = ANY_FAMILY) -> None:
        super().__init__(quantity.number, "renew", "Resource")
        self.families = families

    def candidates(self, arena: Arena, seat: int) -> list[int]:
        return _of_families(arena, arena.renewable(seat), self.families)

    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        renew(arena, seat, list(cards))


class RenewAllBut(CardTask):
    """The renewal at the start of a turn, when an effect holds some Resources back."""

    def __init__(self, count: int) -> None:
        super().__init__(count, "leave exhausted", "Resource")

    def candidates(self, arena: Arena, seat: int) -> list[int]:
        return arena.renewable(seat)

    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        renew(arena, seat, [card for card in arena.renewable(seat) if card not in cards])


class Exhaust(CardTask):
    phrase: ClassVar[str] = "exhaust {quantity} [{families}] Resources"

    def __init__(self, quantity: Quantity, families: int = ANY_FAMILY) -> None:
        super().__init__(quantity.number, "exhaust", "Resource", takes=True)
        self.families = families

    def candidates(self, arena: Arena, seat: int) -> list[int]:
        ready = [card for card in arena.cards_in(RESOURCES[seat]) if not arena.exhausted[card]]
        return _of_families(arena, ready, self.families)

    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        for card in cards:
            arena.exhausted[card] = True
        arena.tell(EXHAUSTED, seat, len(cards))


class Recall(CardTask):
    phrase: ClassVar[str] = "recall {quantity} [campaigning] Projects"

    def __init__(self, quantity: Quantity) -> None:
        super().__init__(quantity.number, "recall", "Project", takes=True)

    def candidates(self, arena: Arena, seat: int) -> list[int]:
        return [card for card in arena.cards_in(PROJECTS[seat]) if arena.is_campaigning(card)]

    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        for card in cards:
            arena.detach(card)
            arena.tell(RECALLED, seat, card)


class DiscardFromNetwork(CardTask):
    def finish(self, arena: Arena, seat: int, cards: tuple[int, ...]) -> None:
        for card in cards:
            arena.discard_from_play(card)
            arena.tell(DISCARDED, seat, card)


class DiscardResource(DiscardFromNetwork):
    phrase: ClassVar[str] = "discard {quantity} [{families}] Resources"

    def __init__(self, quantity: Quantity, families: int = ANY_FAMILY) -> None:
        super().__init__(quantity.number, "discard", "Resource", takes=True)
        self.families = families

    def candidates(self, arena: Arena, seat: int) -> list[int]:
        return _of_families(arena, arena.cards_in(RESOURCES[seat]), self.families)


class DiscardProject(DiscardFromNetwork):
    phrase: ClassVar[str] = "discard {quantity} [{campaigning}] Projects"

    def __init__(self, quantity: Quantity, campaigning: bool = False) -> None:
        super().__init__(quantity.number, "discard", "Project", takes=True)
        self.campaigning = campaigning

    def candidates(self, arena: Arena, seat: int) -> list[int]:
        return [card for card in arena.cards_in(PROJECTS[seat]) if not self.campaigning or arena.is_campaigning(card)]


class DiscardAttitude(DiscardFromNetwork):
    phrase: ClassVar[str] = "discard (your|their|{quantity}) Attitudes"

    def __init__(self, quantity: Quantity | None = None) -> None:
        super().__init__(ALL if quantity is None else quantity.number, "discard", "Attitude", takes=True)

    def candidates(self, arena: Arena, seat: int) -> list[int]:
        return arena.cards_in(ATTITUDES[seat]).copy()
