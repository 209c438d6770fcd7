"""The instructions on a card: players' tasks, effects that last, and effects on the Oppressive Forces."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.zones import NO_CARD
from cardwright.games.commons.modifiers import Cast, Lasting, Modifier
from cardwright.games.commons.state import Arena
from cardwright.games.commons.targets import EVERYONE, YOU, Cards, Condition, Players, above_zero
from cardwright.games.commons.tasks import Perform, Task
from cardwright.games.commons.vocabulary import (
    AIMED,
    AIMED_AT_PLAYER,
    CANCELLED,
    DISCARDED,
    FORCES,
    FORESAW,
    WAVE_CHANGED,
    Need,
)


class Effect:
    def __init__(self, who: Players = EVERYONE, cards: Cards | None = None) -> None:
        self.who = who
        self.cards = cards
        self.needs: list[Need] = []
        self.takes = False

    def players(self, arena: Arena, owner: int) -> list[int]:
        """Those whom it affects or, if it affects just one, those to choose from."""
        return self.who.candidates(arena, owner)

    def at_stake(self, arena: Arena, seat: int) -> list[int]:
        """The cards that it might take from this player's Network."""
        return []

    def is_possible(self, arena: Arena, cast: Cast) -> bool:
        raise NotImplementedError

    def apply(self, arena: Arena, cast: Cast, seats: list[int], card: int) -> None:
        raise NotImplementedError


class Tasks(Effect):
    phrase: ClassVar[str] = "[{who}] {tasks}"

    def __init__(self, tasks: tuple[Task, ...], who: Players = YOU) -> None:
        super().__init__(who)
        self.tasks = tasks
        self.needs = who.needs + [need for task in tasks for need in task.needs]
        self.takes = any(task.takes for task in tasks)

    def players(self, arena: Arena, owner: int) -> list[int]:
        seats = self.who.candidates(arena, owner)
        # An effect does as much as it can, so it cannot be pinned on a player with nothing to lose (C-48).
        return [seat for seat in seats if self._bites(arena, seat)] if self.who.one else seats

    def _bites(self, arena: Arena, seat: int) -> bool:
        return any(task.is_possible(arena, seat) for task in self.tasks)

    def at_stake(self, arena: Arena, seat: int) -> list[int]:
        return [card for task in self.tasks if task.takes for card in task.candidates(arena, seat)]

    def is_possible(self, arena: Arena, cast: Cast) -> bool:
        return any(self._bites(arena, seat) for seat in self.who.candidates(arena, cast.owner))

    def apply(self, arena: Arena, cast: Cast, seats: list[int], card: int) -> None:
        arena.then(*[Perform(seat, cast, task) for seat in seats for task in self.tasks])


class Lasts(Effect):
    """A modifier comes into force: for this cycle if it says so, and otherwise for as long as its card is in play."""

    phrase: ClassVar[str] = (
        "{cycle}, [while {condition},] {modifier} | [while {condition},] {modifier} [{cycle}]"
        " | {modifier} while {condition}"
    )

    def __init__(self, modifier: Modifier, cycle: bool = False, condition: Condition | None = None) -> None:
        super().__init__(modifier.who, modifier.cards)
        self.modifier = modifier
        self.perpetual = not cycle
        self.condition = condition
        self.needs = modifier.needs + ([] if condition is None else condition.needs)

    def is_possible(self, arena: Arena, cast: Cast) -> bool:
        cards = self.cards
        if cards is not None and cards.one:
            return len(cards.candidates(arena, cast.card)) > 0
        return len(self.players(arena, cast.owner)) > 0

    def apply(self, arena: Arena, cast: Cast, seats: list[int], card: int) -> None:
        if not arena.in_play(cast.card):
            if self.perpetual:
                return
            cast = cast.gone()
        arena.lasting.append(Lasting(self.modifier, cast, seats, card, self.perpetual, self.condition))
        if card != NO_CARD and card != cast.card:
            arena.tell(AIMED, card, cast.design.name)
        elif self.who.one:
            arena.tell(AIMED_AT_PLAYER, seats[0], cast.design.name)


class ShakeOff(Effect):
    phrase: ClassVar[str] = "discard this Attitude"

    def __init__(self) -> None:
        super().__init__()
        self.needs.append(Need.ATTITUDE)

    def is_possible(self, arena: Arena, cast: Cast) -> bool:
        return arena.in_play(cast.card)

    def apply(self, arena: Arena, cast: Cast, seats: list[int], card: int) -> None:
        if arena.in_play(cast.card):
            arena.discard_from_play(cast.card)
            arena.tell(DISCARDED, cast.owner, cast.card)


class Cancel(Effect):
    phrase: ClassVar[str] = "cancel (it|(the|that) Crisis)"

    def __init__(self) -> None:
        super().__init__()
        self.needs.append(Need.CRISIS)

    def is_possible(self, arena: Arena, cast: Cast) -> bool:
        return arena.looming_crisis() != NO_CARD

    def apply(self, arena: Arena, cast: Cast, seats: list[int], card: int) -> None:
        crisis = arena.looming_crisis()
        if crisis != NO_CARD:
            arena.discard_from_play(crisis)
            arena.tell(CANCELLED, crisis)


class NextWave(Effect):
    phrase: ClassVar[str] = "the next wave has {number} {sign:more_or_less} cards"

    def __init__(self, number: int, sign: int) -> None:
        super().__init__()
        self.amount = sign * above_zero(number)

    def is_possible(self, arena: Arena, cast: Cast) -> bool:
        return arena.count(FORCES) > 0

    def apply(self, arena: Arena, cast: Cast, seats: list[int], card: int) -> None:
        if arena.count(FORCES) > 0:
            arena.wave_change += self.amount
            arena.tell(WAVE_CHANGED, "grew" if self.amount > 0 else "shrank", abs(self.amount))


class Foresee(Effect):
    phrase: ClassVar[str] = "[the team] look at the top [{number}] Oppressive Forces [cards]"

    def __init__(self, number: int = 1) -> None:
        super().__init__()
        self.number = above_zero(number)

    def unseen(self, arena: Arena) -> list[int]:
        return [card for card in arena.cards_in(FORCES)[::-1][: self.number] if not arena.is_public(card)]

    def is_possible(self, arena: Arena, cast: Cast) -> bool:
        return len(self.unseen(arena)) > 0

    def apply(self, arena: Arena, cast: Cast, seats: list[int], card: int) -> None:
        for coming in self.unseen(arena):
            arena.reveal(coming)
            arena.tell(FORESAW, coming)


class Instruction:
    phrase: ClassVar[str] = "[if {condition},] {effect}"

    def __init__(self, effect: Effect, condition: Condition | None = None) -> None:
        self.effect = effect
        self.condition = condition
        self.needs: list[Need] = effect.needs + ([] if condition is None else condition.needs)
        self.perpetual = isinstance(effect, Lasts) and effect.perpetual

    def is_possible(self, arena: Arena, cast: Cast) -> bool:
        if self.condition is not None and not self.condition.holds(arena, cast.owner, cast.card):
            return False
        return self.effect.is_possible(arena, cast)
