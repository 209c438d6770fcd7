"""The position: the Political Arena, and what the effects in force make of its rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardwright.engine.copying import Part
from cardwright.engine.designs import every_copy
from cardwright.engine.game import Opening
from cardwright.engine.state import State
from cardwright.engine.zones import NO_CARD, NOBODY, Sight
from cardwright.games.commons.families import FAMILY_COUNT, overlap
from cardwright.games.commons.modifiers import (
    CampaignLimit,
    CostChange,
    InfluenceChange,
    Lasting,
    NoRenewal,
    NoSharing,
    Prohibition,
    Suppression,
)
from cardwright.games.commons.vocabulary import (
    ACTIONS,
    CRISES,
    DECK,
    DISCARDS,
    ENCLOSURES,
    FORCES,
    LAST_PHASE,
    PROJECTS,
    RAN_OUT,
    RESOLVING,
    RESOURCES,
    SPENT_FORCES,
    Barred,
    Kind,
)

if TYPE_CHECKING:
    from cardwright.games.commons.designs import Card


class Occasion:
    """An event that allows one story until turn `lapses` ends. With NOBODY as its teller, anyone may tell it."""

    def __init__(self, teller: int, subject: str, lapses: int) -> None:
        self.teller = teller
        self.subject = subject
        self.lapses = lapses


class Story(Part):
    """A story that may still be rewarded."""

    def __init__(self, teller: int, occasion: Occasion, text: str) -> None:
        self.teller = teller
        self.occasion = occasion
        self.text = text
        self.offered_by: list[int] = []
        self.unanswered: list[int] = []


class Arena(State["Card"]):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        designs: list[Card] = self.game.cards.designs
        self.add_cards(DECK, every_copy([design for design in designs if not design.oppressive]))
        self.add_cards(FORCES, every_copy([design for design in designs if design.oppressive]))
        self.exhausted = self.per_card()
        self.lasting: list[Lasting] = []
        self.cycle = 0
        self.turn = 0
        self.active = NOBODY  # between turns too
        self.next_up = self.first
        self.in_wave = False
        self.wave_change = 0
        self.counting_down = False
        # Until the next turn starts:
        self.resources_allowed = 0
        self.sent = 0
        self.chose_to_set_aside = False
        self.has_set_aside = False  # by choice or not
        self.hold = False
        self.refused: list[int] = []
        self.offered: list[int] = []
        # Stories:
        self.occasions: list[Occasion] = []
        self.stories: list[Story] = []
        self.gift_spent = [False] * self.players

    def could_be(self, card: int, design: Card, /) -> bool:
        return design.kind is not Kind.ATTITUDE or self.zone_of(card) is DECK

    # The table

    def phase(self) -> int:
        card = self.top(FORCES)
        return LAST_PHASE if card == NO_CARD else self.design(card).phase

    def wave_size(self) -> int:
        return max(1, self.phase() + self.wave_change)

    def owner(self, card: int) -> int:
        return self.zone_of(card).owner

    def in_play(self, card: int) -> bool:
        if card == NO_CARD:
            return False
        zone = self.zone_of(card)
        return zone.sight is Sight.OPEN and zone is not DISCARDS and zone is not SPENT_FORCES

    def projects(self) -> list[int]:
        return [card for seat in range(self.players) for card in self.cards_in(PROJECTS[seat])]

    def is_campaigning(self, project: int) -> bool:
        return self.host_of(project) != NO_CARD

    def looming_crisis(self) -> int:
        """The Crisis that has been revealed and not yet dealt with, or NO_CARD."""
        for card in self.cards_in(RESOLVING):
            if self.design(card).kind is Kind.CRISIS:
                return card
        return NO_CARD

    def allow_story(self, teller: int, card: int) -> None:
        self.occasions.append(Occasion(teller, self.design(card).name, self.turn + 1))

    # Effects in force

    def applies(self, effect: Lasting) -> bool:
        cast, condition = effect.cast, effect.condition
        if condition is not None and not condition.holds(self, cast.owner, cast.card):
            return False
        return cast.design.kind is not Kind.ENCLOSURE or not self.is_suppressed(cast.card)

    def binds(self, effect: Lasting, seat: int) -> bool:
        return seat in effect.seats and self.applies(effect)

    def covers(self, effect: Lasting, card: int) -> bool:
        cards = effect.modifier.cards
        assert cards is not None
        if cards.one:
            return card == effect.card and self.applies(effect)
        owner = self.owner(card)
        if owner != NOBODY and owner not in effect.seats:
            return False
        return cards.includes(self, effect.cast.card, card) and self.applies(effect)

    def is_suppressed(self, enclosure: int) -> bool:
        for effect in self.lasting:
            if isinstance(effect.modifier, Suppression) and enclosure != NO_CARD and self.covers(effect, enclosure):
                return True
        return False

    def prohibition(self, seat: int, move: Barred) -> Lasting | None:
        for effect in self.lasting:
            modifier = effect.modifier
            if isinstance(modifier, Prohibition) and move in modifier.moves and self.binds(effect, seat):
                return effect
        return None

    def sharing_ban(self, seat: int, owner: int, kind: Kind) -> Lasting | None:
        """What bars this seat from using that owner's cards of this kind, if anything does."""
        if seat == owner:
            return None
        for effect in self.lasting:
            modifier = effect.modifier
            barring = isinstance(modifier, NoSharing) and (modifier.kind is None or modifier.kind is kind)
            if barring and (self.binds(effect, seat) or self.binds(effect, owner)):
                return effect
        return None

    def may_ask_for(self, seat: int, card: int) -> bool:
        owner = self.owner(card)
        return owner == seat or (
            card not in self.refused and self.sharing_ban(seat, owner, self.design(card).kind) is None
        )

    def price(self, seat: int, design: Card) -> list[int]:
        """What it costs this seat to deploy an Action or Project, or to use an ability. Do not change the list."""
        cost = design.cost
        for effect in self.lasting:
            modifier = effect.modifier
            if isinstance(modifier, CostChange) and modifier.kind is design.kind and self.binds(effect, seat):
                cost = cost.copy()
                cost[modifier.family] += modifier.amount
        return cost if cost is design.cost else _at_least_zero(cost)

    def can_renew(self, resource: int) -> bool:
        for effect in self.lasting:
            modifier = effect.modifier
            blocking = isinstance(modifier, NoRenewal) and overlap(modifier.families, self.design(resource).families)
            if blocking and self.binds(effect, self.owner(resource)):
                return False
        return True

    def renewable(self, seat: int) -> list[int]:
        return [card for card in self.cards_in(RESOURCES[seat]) if self.exhausted[card] and self.can_renew(card)]

    def campaign_limit(self, seat: int) -> int:
        limit = self.phase() + (1 if self.players == 2 else 0)
        passing_penalty = 0
        for effect in self.lasting:
            modifier = effect.modifier
            if isinstance(modifier, CampaignLimit) and self.binds(effect, seat):
                if modifier.amount < 0 and not effect.perpetual:
                    passing_penalty -= modifier.amount
                else:
                    limit += modifier.amount
        # Only a penalty that will expire may stop campaigning altogether.
        return max(0, max(1, limit) - passing_penalty)

    # Campaigns

    def influence(self, card: int) -> list[int]:
        """What a Project brings, or what an Enclosure needs."""
        design = self.design(card)
        points = design.influence.copy()
        for effect in self.lasting:
            modifier = effect.modifier
            if isinstance(modifier, InfluenceChange) and modifier.kind is design.kind and self.covers(effect, card):
                points[modifier.family] += modifier.amount
        return _at_least_zero(points)

    def gathered(self, enclosure: int) -> list[int]:
        points = [0] * FAMILY_COUNT
        for project in self.attached_to(enclosure):
            brought = self.influence(project)
            for family in range(FAMILY_COUNT):
                points[family] += brought[family]
        return points

    def shortfall(self, enclosure: int) -> list[int]:
        needed, gathered = self.influence(enclosure), self.gathered(enclosure)
        return _at_least_zero([needed[family] - gathered[family] for family in range(FAMILY_COUNT)])

    def is_won(self) -> bool:
        if self.count(ENCLOSURES) > 0 or self.turn == 0 or self.in_wave:
            return False
        return self.game.options["victory"] == "any_time" or self.phase() == LAST_PHASE

    # Leaving play

    def discard_from_play(self, card: int) -> None:
        """Its Perpetual effects end with it, and so does any effect aimed at it (C-39, C-46)."""
        switched_off = self.design(card).kind is Kind.ENCLOSURE and self.is_suppressed(card)
        for project in self.attached_to(card):
            self.detach(project)
        self.exhausted[card] = False
        self.refused = [other for other in self.refused if other != card]
        self.offered = [other for other in self.offered if other != card]
        self.move(card, SPENT_FORCES if self.design(card).oppressive else DISCARDS)
        remaining: list[Lasting] = []
        for effect in self.lasting:
            if effect.card == card:
                continue
            if effect.cast.card != card:
                remaining.append(effect)
            elif not effect.perpetual and not switched_off:
                remaining.append(effect.outliving_its_card())
        self.keep_in_force(remaining)

    def keep_in_force(self, remaining: list[Lasting]) -> None:
        """End every other effect, and discard the Actions and Crises that have none left."""
        if len(remaining) == len(self.lasting):
            self.lasting = remaining
            return
        self.lasting = remaining
        for zone in [CRISES] + ACTIONS[: self.players]:
            for card in self.cards_in(zone).copy():
                if not self.has_lasting_effect(card):
                    self.move(card, SPENT_FORCES if zone is CRISES else DISCARDS)
                    self.tell(RAN_OUT, card)

    def has_lasting_effect(self, card: int) -> bool:
        return any(effect.cast.card == card for effect in self.lasting)


def _at_least_zero(amount: list[int]) -> list[int]:
    for family in range(FAMILY_COUNT):
        if amount[family] < 0:
            amount[family] = 0
    return amount
