"""A move in the making: aiming it, picking its payment, asking the owners involved, and doing it (C-29 to C-31).

Nothing is spent until the last owner has agreed.
"""

from __future__ import annotations

from typing import ClassVar, Final

from cardwright.engine.chance import Rng
from cardwright.engine.display.narration import listed
from cardwright.engine.moves import target_of
from cardwright.engine.shapes import Consent
from cardwright.engine.steps import Decision, Link
from cardwright.engine.zones import NO_CARD
from cardwright.games.commons.drawing import EmptyHandBonus
from cardwright.games.commons.effects import Instruction
from cardwright.games.commons.families import FAMILIES, members, spelled, total
from cardwright.games.commons.modifiers import Cast
from cardwright.games.commons.payment import Payment, Purse
from cardwright.games.commons.resolution import Aftermath, enter_play, literal, resolve
from cardwright.games.commons.state import Arena
from cardwright.games.commons.vocabulary import (
    ASKED,
    CAMPAIGN,
    CHOOSE_PLAYER,
    DEPLOYED,
    ENCLOSURES,
    HAND,
    MOBILIZE,
    MOBILIZED,
    PAY,
    PROJECTS,
    RESOLVING,
    RESOURCES,
    SENT,
    SHOWED,
    USED,
    Kind,
)

_NO_AIMS: Final[dict[int, list[int]]] = {}


class Plan:
    """What `seat` means to do with `card`: send it against `enclosure`, use it if it is an Attitude, or deploy it."""

    def __init__(
        self,
        seat: int,
        card: int,
        enclosure: int = NO_CARD,
        aims: dict[int, list[int]] | None = None,
        payment: tuple[int, ...] = (),
    ) -> None:
        self.seat = seat
        self.card = card
        self.enclosure = enclosure
        self.aims = _NO_AIMS if aims is None else aims
        self.payment = payment

    def instructions(self, arena: Arena) -> tuple[Instruction, ...]:
        design = arena.design(self.card)
        return design.ability if design.kind is Kind.ATTITUDE else design.on_entry

    def cost(self, arena: Arena) -> list[int]:
        return arena.price(self.seat, arena.design(self.card))

    def aimed(self, place: int, seats: list[int]) -> Plan:
        return Plan(self.seat, self.card, NO_CARD, self.aims | {place: seats})

    def paying(self, resources: list[int]) -> Plan:
        return Plan(self.seat, self.card, NO_CARD, self.aims, self.payment + tuple(resources))

    def wants_from(self, arena: Arena, owner: int) -> list[int]:
        """The cards that this teammate must be asked for."""
        cards = list(self.payment) if self.enclosure == NO_CARD else [self.card]
        if self.aims:
            for place, seats in self.aims.items():
                if owner in seats:
                    at_stake = self.instructions(arena)[place].effect.at_stake(arena, owner)
                    cards += [card for card in at_stake if card not in cards]
        return [card for card in cards if arena.owner(card) == owner and card not in arena.offered]


def work_out(arena: Arena, plan: Plan) -> None:
    """An effect that would take from a teammate's Network is aimed first, so that one request covers everything."""
    for place, instruction in enumerate(plan.instructions(arena)):
        effect = instruction.effect
        if effect.takes and place not in plan.aims:
            seats = [
                seat
                for seat in effect.players(arena, plan.seat)
                if all(arena.may_ask_for(plan.seat, card) for card in effect.at_stake(arena, seat))
            ]
            if effect.who.one and seats:
                arena.then(ChooseAffected(plan, place, seats))
                return
            plan = plan.aimed(place, seats)
    _see_to_payment(arena, plan)


def _see_to_payment(arena: Arena, plan: Plan) -> None:
    cost = plan.cost(arena)
    if len(plan.payment) < total(cost):
        payment = Payment(Purse(arena, plan.seat), cost, plan.payment)
        if payment.leaves_a_choice():
            arena.then(ChoosePayment(plan, payment.suggestion(), payment.next_picks()))
            return
        plan = plan.paying(payment.suggestion())
    _ask_on(arena, plan, plan.seat)


class ChooseAffected(Link[Arena]):
    prompt: ClassVar[str] = "{card}: choose which player it affects."

    def __init__(self, plan: Plan, place: int, among: list[int]) -> None:
        super().__init__(plan.seat, plan.card)
        self.plan = plan
        self.place = place
        self.among = among

    def moves(self, arena: Arena, seat: int) -> list[int]:
        return [CHOOSE_PLAYER.on(other) for other in self.among]

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        work_out(arena, self.plan.aimed(self.place, [target_of(move)]))


class ChoosePayment(Link[Arena]):
    """One move takes the suggested payment. Or pick Resources, and the rest follows as soon as it is forced."""

    def __init__(self, plan: Plan, suggestion: list[int], next_picks: list[int]) -> None:
        super().__init__(plan.seat, plan.card)
        self.plan = plan
        self.suggestion = suggestion
        self.next_picks = next_picks

    def lenders(self, arena: Arena) -> list[int]:
        """The owner of each Resource that the suggestion would borrow."""
        return [arena.owner(card) for card in self.suggestion if arena.owner(card) != self.seat]

    def question(self, arena: Arena, seat: int) -> str:
        cost, picks = self.plan.cost(arena), len(self.plan.payment)
        rest = f"{total(cost) - picks} more" if picks else "Resources"
        return f"{{card}} costs {spelled(cost)}: pay, or pick {rest}."

    def label(self, arena: Arena, seat: int, move: int) -> str | None:
        if not PAY.matches(move):
            return None
        lenders = self.lenders(arena)
        pay = "Pay the rest" if self.plan.payment else "Pay"
        if not lenders:
            return f"{pay} with your own"
        others = len(set(lenders)) - 1
        also = "" if others == 0 else " and another" if others == 1 else " and others"
        return f"{pay}, borrowing {len(lenders)} from {{}}{also}"

    def moves(self, arena: Arena, seat: int) -> list[int]:
        lenders = self.lenders(arena)
        return [PAY.on(lenders[0] if lenders else seat)] + [MOBILIZE.on(card) for card in self.next_picks]

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        _see_to_payment(arena, self.plan.paying(self.suggestion if PAY.matches(move) else [target_of(move)]))

    def picked(self, seat: int) -> tuple[int, ...]:
        return (self.card, *self.plan.payment)


class ChooseEnclosure(Link[Arena]):
    prompt: ClassVar[str] = "Choose the Enclosure that {card} will campaign against."

    def moves(self, arena: Arena, seat: int) -> list[int]:
        return [CAMPAIGN.on(card) for card in arena.cards_in(ENCLOSURES)]

    def choose(self, arena: Arena, seat: int, move: int) -> None:
        _ask_on(arena, Plan(seat, self.card, target_of(move)), seat)


def _named(arena: Arena, cards: list[int]) -> str:
    names: list[str] = []
    for card in cards:
        design = arena.design(card)
        families = " or ".join([FAMILIES[family] for family in members(design.families)])
        names.append(f"{design.name} ({families})" if families else design.name)
    return listed(names)


def _ask_on(arena: Arena, plan: Plan, last_asked: int) -> None:
    owner = arena.left_of(last_asked)
    while owner != plan.seat:
        cards = plan.wants_from(arena, owner)
        if cards:
            # Consent has to be informed, so the owner, and nobody else, is shown what a request is for.
            arena.show(plan.card, owner)
            if arena.logging:
                arena.tell(ASKED, plan.seat, owner, listed([arena.design(card).name for card in cards]))
            if not arena.is_public(plan.card):
                arena.whisper(owner, SHOWED, plan.seat, plan.card)
            arena.then(Request(owner, plan, cards))
            return
        owner = arena.left_of(owner)
    _carry_out(arena, plan)


class Request(Consent[Arena]):
    def __init__(self, seat: int, plan: Plan, cards: list[int]) -> None:
        super().__init__(seat, plan.seat, plan.card)
        self.plan = plan
        self.cards = cards

    def question(self, arena: Arena, seat: int) -> str:
        if self.plan.enclosure != NO_CARD:
            return f"May {{asker:seat}} send your {{card}} against {literal(arena.design(self.plan.enclosure).name)}?"
        lent = [card for card in self.cards if card in self.plan.payment]
        affected = [card for card in self.cards if card not in lent]
        verb = "use" if arena.design(self.card).kind is Kind.ATTITUDE else "deploy"
        paying = f" with your {literal(_named(arena, lent))}" if lent else ""
        affecting = f", which may affect your {literal(_named(arena, affected))}" if affected else ""
        return f"May {{asker:seat}} {verb} {{card}}{paying}{affecting}?"

    def picked(self, seat: int) -> tuple[int, ...]:
        return tuple(self.cards)

    def allowed(self, arena: Arena) -> None:
        _ask_on(arena, self.plan, self.seat)

    def refused(self, arena: Arena) -> None:
        arena.refused += self.cards

    def redrawn(self, arena: Arena, viewer: int, rng: Rng) -> Decision[Arena]:
        return self if arena.knows(viewer, self.card) else OverheardRequest(self.seat, self.asker, self.cards)


class OverheardRequest(Consent[Arena]):
    """A request as resampled for a seat that was not shown its card. It has no plan, which would give that away."""

    def __init__(self, seat: int, asker: int, cards: list[int]) -> None:
        super().__init__(seat, asker)
        self.cards = cards

    def allowed(self, arena: Arena) -> None:
        """The asker is free to make the move again."""

    def refused(self, arena: Arena) -> None:
        arena.refused += self.cards


def _carry_out(arena: Arena, plan: Plan) -> None:
    seat, card = plan.seat, plan.card
    design = arena.design(card)
    if seat == arena.active and arena.count(HAND[seat]) > 0:
        arena.then(EmptyHandBonus(seat))
    if plan.enclosure != NO_CARD:
        arena.sent += 1
        arena.attach(card, plan.enclosure)
        arena.tell(SENT, seat, card, plan.enclosure)
        arena.then(Aftermath())
        return
    _mobilize(arena, plan)
    arena.note_use(card)
    if design.kind is Kind.ATTITUDE:
        arena.tell(USED, seat, card)
        resolve(arena, Cast(seat, card, design), design.ability, plan.aims)
        return
    if design.kind is Kind.RESOURCE:
        arena.resources_allowed -= 1
        arena.move(card, RESOURCES[seat])
    else:
        arena.move(card, PROJECTS[seat] if design.kind is Kind.PROJECT else RESOLVING)
        arena.allow_story(seat, card)
    arena.tell(DEPLOYED, seat, card)
    enter_play(arena, seat, card, plan.aims)


def _mobilize(arena: Arena, plan: Plan) -> None:
    for card in plan.payment:
        arena.exhausted[card] = True
    if plan.payment and arena.logging:
        arena.tell(MOBILIZED, plan.seat, listed([arena.design(card).name for card in plan.payment]))
