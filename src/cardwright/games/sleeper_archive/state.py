"""The position, and what can be read from it: power, strength, prices and the three paths."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from cardwright.engine.copying import Part
from cardwright.engine.game import Opening
from cardwright.engine.state import State
from cardwright.engine.zones import NO_CARD, NOBODY, Zone
from cardwright.games.sleeper_archive.lasting import Affliction, Force, Shutdown
from cardwright.games.sleeper_archive.modifiers import (
    CostChange,
    ExtraStep,
    Harm,
    KnowledgeIsStrength,
    MoveBarred,
    PowerChange,
    PowerLoss,
    Protection,
    Tireless,
)
from cardwright.games.sleeper_archive.vocabulary import (
    ARCHIVE,
    ARCHIVE_PATH,
    AUTHORITY,
    BECAME,
    CONTROL,
    COUNCIL,
    DISTRICTS,
    INFLUENCE,
    INFRASTRUCTURE,
    KNOWLEDGE,
    LEGITIMACY,
    LOWER_CITY,
    RECOVERED,
    TOOK_CONTROL,
    UNCONTROLLED,
    ZONE_RESUMED,
    Kind,
    Status,
    Timing,
    rival_of,
)

if TYPE_CHECKING:
    from cardwright.games.sleeper_archive.designs import Card

MOST_RESOURCES: Final = 8
LEGITIMACY_TOTAL: Final = 8
LEGITIMACY_EACH: Final = 3
ARCHIVE_KNOWLEDGE: Final = 8
ARCHIVE_RECORDS: Final = 3
# Uses a turn are counted by ability. These two come after any that a card can print.
OWN_MOVE: Final = 62
EXTRA_STEP: Final = 63


class Player(Part):
    def __init__(self) -> None:
        self.resources = 2
        self.maximum = 2
        self.turns = 0
        self.new_turn()

    def new_turn(self) -> None:
        self.played_authority = False
        self.played_influence_or_record = False
        self.used_system = False


class City(State["Card"]):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        self.owner: list[int] = []
        self.player = [Player(), Player()]
        self.turn = 0
        self.active = self.first
        self.phase = "Set-up"
        self.controllers = [NOBODY] * len(DISTRICTS)
        no_paths: tuple[int, ...] = ()
        self.declared = [no_paths, no_paths]
        self.exhausted: list[int] = []
        self.sealed_as: dict[int, list[int]] = {}  # each Hidden Record -> the designs that would have cost the same
        self.afflictions: list[Affliction] = []
        self.shutdowns: list[Shutdown] = []
        self.forces: list[Force] = []
        self.power_bent = False  # does any force change power? It is asked too often to look each time
        self.disabled_is_powerless = self.game.options["disabled_power"] == "zero"
        self.moves_off_turn = self.game.options["off_turn_moves"] == "allowed"
        self.live_control = self.game.options["control_timing"] == "live"
        self.extra_step_may_wait = self.game.revision >= 2  # before, it was only the second half of a Move
        self.hidden_can_be_disputed = self.game.revision >= 2
        self.triggers: list[tuple[int, int]] = []  # card and ability

    def could_be(self, card: int, design: Card) -> bool:
        return card not in self.sealed_as or design.index in self.sealed_as[card]

    # Cards and their statuses

    def in_play(self, seat: int) -> list[int]:
        cards = [card for district in DISTRICTS for card in self.cards_in(district) if self.owner[card] == seat]
        for card in self.cards_in(ARCHIVE[seat]):
            cards.append(card)
        return cards

    def hidden(self, card: int) -> bool:
        return not self.is_public(card)

    def has(self, card: int, status: Status) -> bool:
        for affliction in self.afflictions:  # noqa: SIM110 - this is the hottest loop, and a generator is slow interpreted
            if affliction.card == card and affliction.status is status:
                return True
        return False

    def disabled(self, card: int) -> bool:
        return self.has(card, Status.DISABLED) or (
            len(self.shutdowns) > 0 and any(shutdown.covers(self, card) for shutdown in self.shutdowns)
        )

    def verified(self, card: int) -> bool:
        return self.design(card).kind is Kind.RECORD and not self.hidden(card) and not self.has(card, Status.DISPUTED)

    def afflict(self, card: int, status: Status, until: int) -> None:
        self.afflictions.append(Affliction(status, card, until))
        self.tell(BECAME, self.owner[card], card, status.value)

    def cure(self, card: int, status: Status) -> None:
        if self.has(card, status):
            self.afflictions = [each for each in self.afflictions if each.card != card or each.status is not status]
            self.tell(RECOVERED, self.owner[card], card, status.value)

    def expire(self, moment: int) -> None:
        for affliction in [each for each in self.afflictions if each.until == moment]:
            self.afflictions.remove(affliction)
            if not self.has(affliction.card, affliction.status):
                self.tell(RECOVERED, self.owner[affliction.card], affliction.card, affliction.status.value)
        for shutdown in [each for each in self.shutdowns if each.until == moment]:
            self.shutdowns.remove(shutdown)
            self.tell(ZONE_RESUMED, shutdown.district)
        if any(force.until == moment for force in self.forces):
            lasting = [force for force in self.forces if force.until != moment]
            self.forces, self.power_bent = [], False
            for force in lasting:
                self.enforce(force)
        self.keep_control_live()

    def enforce(self, force: Force) -> None:
        self.forces.append(force)
        self.power_bent |= isinstance(force.modifier, (PowerChange, PowerLoss))

    def come_into_force(self, card: int) -> None:
        """A card is now face up in play, so its static abilities start."""
        self.sealed_as.pop(card, None)
        self.reveal(card)
        for static in self.design(card).statics:
            self.enforce(Force(static.modifier, self.owner[card], card, static=static))

    def trigger(self, card: int, timing: Timing) -> None:
        if not self.hidden(card):
            for index, ability in enumerate(self.design(card).abilities):
                if ability.timing is timing and not self.disabled(card):
                    self.triggers.append((card, index))

    # Modifiers

    def protected(self, card: int, seat: int, harm: Harm) -> bool:
        """Is this card shielded from that kind of effect of `seat`?"""
        for force in self.forces:
            modifier = force.modifier
            shields = isinstance(modifier, Protection) and force.seat != seat and modifier.stops(harm)
            if shields and force.covers(self, card, self.zone_of(card)):
                return True
        return False

    def barred(self, figure: int, leaving: Zone) -> bool:
        return any(
            isinstance(force.modifier, MoveBarred) and force.covers(self, figure, leaving) for force in self.forces
        )

    def tireless(self, card: int) -> bool:
        at = self.zone_of(card)
        return any(isinstance(force.modifier, Tireless) and force.covers(self, card, at) for force in self.forces)

    def extra_step_from(self, seat: int) -> int:
        """A card whose extra step this seat has not yet used this turn, or NO_CARD."""
        for force in self.forces:
            offers = isinstance(force.modifier, ExtraStep) and force.seat == seat and force.works(self)
            if offers and self.times_used(force.source, EXTRA_STEP) == 0:
                return force.source
        return NO_CARD

    def price(self, seat: int, design: Card) -> int:
        player = self.player[seat]
        price = design.cost
        if design.is_authority and not player.played_authority and self.controller(COUNCIL) == seat:
            price -= 1
        if (
            design.is_influence_or_record
            and not player.played_influence_or_record
            and self.controller(LOWER_CITY) == seat
        ):
            price -= 1
        for force in self.forces:
            modifier = force.modifier
            if (
                isinstance(modifier, CostChange)
                and modifier.target.fits(force.seat, seat, design.kind)
                and force.works(self)
            ):
                price += modifier.amount
        return max(price, 0)

    # Power, control and the paths

    def power(self, card: int, kind: int) -> int:
        power = self.design(card).power[kind]
        if self.power_bent:
            power = self._modified(card, kind, power)
        if power <= 0 or self.hidden(card):
            return 0
        return self._afflicted(card, kind, power) if self.afflictions or self.shutdowns else power

    def _modified(self, card: int, kind: int, power: int) -> int:
        for force in self.forces:
            modifier = force.modifier
            if isinstance(modifier, PowerChange):
                if modifier.power == kind and force.covers(self, card, self.zone_of(card)):
                    power += modifier.amount
            elif (
                isinstance(modifier, PowerLoss)
                and modifier.power == kind
                and force.covers(self, card, self.zone_of(card))
            ):
                return 0
        return power

    def _afflicted(self, card: int, kind: int, power: int) -> int:
        if self.has(card, Status.SUPPRESSED) or (kind == KNOWLEDGE and self.has(card, Status.DISPUTED)):
            return 0
        if self.disabled_is_powerless and self.disabled(card):
            return 0
        return power - 1 if kind in (AUTHORITY, INFLUENCE) and self.has(card, Status.DISCREDITED) else power

    def strength(self, seat: int, district: Zone) -> int:
        strength = 0
        for card in self.cards_in(district):
            if self.owner[card] == seat:
                strength += self.power(card, AUTHORITY) + self.power(card, INFLUENCE) + self.power(card, INFRASTRUCTURE)
                knowledge = self.power(card, KNOWLEDGE)
                if knowledge > 0 and self._knowledge_counts(card, district):
                    strength += knowledge
        return strength

    def _knowledge_counts(self, card: int, district: Zone) -> bool:
        return any(
            isinstance(force.modifier, KnowledgeIsStrength) and force.covers(self, card, district)
            for force in self.forces
        )

    def controller(self, district: Zone) -> int:
        return self.controllers[district.index]

    def contest(self) -> None:
        for district in DISTRICTS:
            strengths = [self.strength(0, district), self.strength(1, district)]
            winner = NOBODY if strengths[0] == strengths[1] else 0 if strengths[0] > strengths[1] else 1
            if winner == self.controller(district):
                continue
            self.controllers[district.index] = winner
            if winner == NOBODY:
                self.tell(UNCONTROLLED, district, strengths[0])
            else:
                self.tell(TOOK_CONTROL, winner, district, strengths[winner], strengths[rival_of(winner)])

    def keep_control_live(self) -> None:
        if self.live_control:
            self.contest()

    def total(self, seat: int, kind: int) -> int:
        return sum(self.power(card, kind) for card in self.in_play(seat))

    def verified_records(self, seat: int) -> int:
        return sum(1 for card in self.in_play(seat) if self.verified(card))

    def meets(self, seat: int, path: int) -> bool:
        if path == CONTROL:
            return self.controllers.count(seat) == len(DISTRICTS)
        if path == LEGITIMACY:
            authority, influence = self.total(seat, AUTHORITY), self.total(seat, INFLUENCE)
            return authority + influence >= LEGITIMACY_TOTAL and min(authority, influence) >= LEGITIMACY_EACH
        return self.verified_records(seat) >= ARCHIVE_RECORDS and self.total(seat, KNOWLEDGE) >= ARCHIVE_KNOWLEDGE

    def paths_met(self, seat: int) -> list[int]:
        return [path for path in (CONTROL, LEGITIMACY, ARCHIVE_PATH) if self.meets(seat, path)]
