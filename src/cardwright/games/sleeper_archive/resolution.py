"""Carrying out an ability: choosing its targets, paying, resolving it, and the triggers that follow (S-28 to S-30)."""

from __future__ import annotations

from typing import ClassVar

from cardwright.engine.moves import target_of
from cardwright.engine.steps import Link, Step
from cardwright.engine.zones import NO_CARD, Zone
from cardwright.games.sleeper_archive.abilities import Ability, Instruction
from cardwright.games.sleeper_archive.effects import Cast, Targeted
from cardwright.games.sleeper_archive.state import City
from cardwright.games.sleeper_archive.targets import Reach
from cardwright.games.sleeper_archive.vocabulary import (
    ACTIVATED,
    CHOOSE,
    CHOOSE_ZONE,
    DISCARDS,
    PLAYED_EVENT,
    RESOLVE,
    SPINE,
    TRIGGERED,
    ZONES,
    Kind,
    rival_of,
)


def has_targets(city: City, seat: int, source: int, ability: Ability) -> bool:
    for instruction in ability.instructions:
        effect = instruction.effect
        if (
            isinstance(effect, Targeted)
            and effect.target.reach is Reach.ONE
            and not effect.has_candidate(city, seat, source)
        ):
            return False
    return True


def pay_for(city: City, seat: int, card: int) -> int:
    design = city.design(card)
    player = city.player[seat]
    price = city.price(seat, design)
    player.resources -= price
    player.played_authority |= design.is_authority
    player.played_influence_or_record |= design.is_influence_or_record
    return price


class Use:
    """An Event, activation or trigger being aimed. `casts` holds the choices for its instructions so far."""

    def __init__(self, seat: int, source: int, index: int, casts: tuple[Cast, ...] = ()) -> None:
        self.seat = seat
        self.source = source
        self.index = index
        self.casts = casts

    def ability(self, city: City) -> Ability:
        return city.design(self.source).abilities[self.index]

    def go_on(self, city: City) -> None:
        instructions = self.ability(city).instructions
        if len(self.casts) == len(instructions):
            self._resolve(city)
            return
        effect = instructions[len(self.casts)].effect
        if not isinstance(effect, Targeted):
            self.settle(city, NO_CARD, None)
        elif effect.target.reach is Reach.ONE:
            city.then(PickCard(self, effect))
        elif effect.target.reach is Reach.ALL:
            self.aim_at(city, effect, NO_CARD)
        else:
            named = [cast.card for cast in self.casts if cast.card != NO_CARD]
            self.aim_at(city, effect, self.source if effect.target.reach is Reach.SELF else named[-1])

    def aim_at(self, city: City, effect: Targeted, card: int) -> None:
        if effect.districts(city, card):
            city.then(PickZone(self, effect, card))
        else:
            self.settle(city, card, None)

    def settle(self, city: City, card: int, district: Zone | None) -> None:
        Use(self.seat, self.source, self.index, (*self.casts, Cast(self.seat, self.source, card, district))).go_on(city)

    def picked(self) -> tuple[int, ...]:
        return (self.source, *[cast.card for cast in self.casts])

    def _resolve(self, city: City) -> None:
        ability = self.ability(city)
        if city.design(self.source).kind is Kind.EVENT:
            paid = pay_for(city, self.seat, self.source)
            city.move(self.source, DISCARDS[self.seat])
            city.tell(PLAYED_EVENT, self.seat, self.source, paid)
        elif ability.timing is None:
            self._activate(city, ability)
        else:
            city.tell(TRIGGERED, self.seat, self.source)
        city.then(*[CarryOut(ability.instructions[place], cast) for place, cast in enumerate(self.casts)], Aftermath())

    def _activate(self, city: City, ability: Ability) -> None:
        player = city.player[self.seat]
        system = city.design(self.source).kind is Kind.SYSTEM
        waived = system and not player.used_system and city.controller(SPINE) == self.seat
        player.used_system |= system
        player.resources -= ability.price
        city.note_use(self.source, self.index)
        city.tell(ACTIVATED, self.seat, self.source)
        if ability.exhausts and not waived and not city.tireless(self.source):
            city.exhausted.append(self.source)


class PickCard(Link[City]):
    doing: ClassVar[str] = "choose a target"

    def __init__(self, use: Use, effect: Targeted) -> None:
        super().__init__(use.seat, use.source)
        self.use = use
        self.effect = effect

    def question(self, city: City, seat: int) -> str:
        return f"{{card}}: choose the card to {self.effect.verb}."

    def moves(self, city: City, seat: int) -> list[int]:
        return [CHOOSE.on(card) for card in self.effect.candidates(city, seat, self.card)]

    def choose(self, city: City, seat: int, move: int) -> None:
        self.use.aim_at(city, self.effect, target_of(move))

    def picked(self, seat: int) -> tuple[int, ...]:
        return self.use.picked()


class PickZone(Link[City]):
    prompt: ClassVar[str] = "{card}: choose a zone."
    doing: ClassVar[str] = "choose a zone"

    def __init__(self, use: Use, effect: Targeted, aimed_at: int) -> None:
        super().__init__(use.seat, use.source)
        self.use = use
        self.effect = effect
        self.aimed_at = aimed_at

    def moves(self, city: City, seat: int) -> list[int]:
        return [CHOOSE_ZONE.at(district) for district in self.effect.districts(city, self.aimed_at)]

    def choose(self, city: City, seat: int, move: int) -> None:
        self.use.settle(city, self.aimed_at, ZONES.all[target_of(move)])

    def picked(self, seat: int) -> tuple[int, ...]:
        return (*self.use.picked(), self.aimed_at)


class CarryOut(Step[City]):
    def __init__(self, instruction: Instruction, cast: Cast) -> None:
        super().__init__(cast.seat, cast.source)
        self.instruction = instruction
        self.cast = cast

    def run(self, city: City) -> None:
        condition = self.instruction.condition
        if condition is None or condition.holds(city, self.seat, self.card):
            self.instruction.effect.apply(city, self.cast)


class Aftermath(Step[City]):
    """After any play, action or trigger: the next trigger waiting, the active player's first."""

    def run(self, city: City) -> None:
        city.keep_control_live()
        if city.triggers:
            owners = [city.owner[card] for card, _ in city.triggers]
            city.then(NextTrigger(city.active if city.active in owners else rival_of(city.active)))


class NextTrigger(Link[City]):
    prompt: ClassVar[str] = "Choose which of your abilities takes effect next."
    doing: ClassVar[str] = "order their abilities"

    def moves(self, city: City, seat: int) -> list[int]:
        cards = dict.fromkeys([card for card, _ in city.triggers if city.owner[card] == seat])
        return [RESOLVE.on(card) for card in cards]

    def choose(self, city: City, seat: int, move: int) -> None:
        city.then(Fire(seat, target_of(move)))


class Fire(Step[City]):
    def run(self, city: City) -> None:
        index = min([index for card, index in city.triggers if card == self.card])
        city.triggers.remove((self.card, index))
        use = Use(self.seat, self.card, index)
        if has_targets(city, self.seat, self.card, use.ability(city)) and not city.disabled(self.card):
            use.go_on(city)
        else:
            city.then(Aftermath())
