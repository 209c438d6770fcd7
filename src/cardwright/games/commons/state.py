"""The position: the Political Arena, and what the effects in force make of its rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from cardwright.engine.copying import Part
from cardwright.engine.designs import every_copy
from cardwright.engine.game import Opening
from cardwright.engine.zones import NO_CARD, NOBODY, Sight, Zone
from cardwright.games.commons.families import FAMILIES, FAMILY_COUNT, total
from cardwright.games.commons.modifiers import (
    ABILITY_COSTS,
    DEPLOY_CAP,
    DEPLOYMENTS,
    DOUBLED,
    NO_SHARING,
    OWN_TURN_ONLY,
    SENDINGS,
    SUPPORT,
    UNASKED,
    WAVE_SIZE,
    AbilityCost,
    Adjustment,
    DeployCap,
    NoSharing,
    Support,
    TurnLimit,
    Unasked,
)
from cardwright.games.commons.vocabulary import (
    ACTIONS,
    ATTITUDES,
    CRISES,
    DECK,
    DISCARDS,
    ENCLOSURES,
    FORCES,
    HAND_SIZE,
    LAST_PHASE,
    PROJECTS,
    RAN_OUT,
    RESOLVING,
    RESOURCES,
    SORTING,
    SPENT_FORCES,
    Fit,
    Kind,
)
from cardwright.games.commons.words import (
    ACTION,
    ATTITUDE,
    CAMPAIGNER_NOW,
    COST,
    CRISIS,
    CURRENCIES,
    DEPLOYING,
    ENCLOSURE,
    FORCE,
    FULL_HAND,
    NEUTRALIZING,
    PROJECT,
    REFILL_SIZE,
    RENEWING,
    RESOURCE,
    SENDING,
    USING,
    USING_ATTITUDE,
    VOCABULARY,
)
from cardwright.language.abilities import TRIGGERS, ability_of
from cardwright.language.cast import Cast
from cardwright.language.cues import Happening
from cardwright.language.lasting import Lasting, Modifier
from cardwright.language.modifiers import BLANK, COSTS, CostChange
from cardwright.language.resolving import Due
from cardwright.language.state import TextState
from cardwright.language.traits import UNLIMITED, HasStatus
from cardwright.language.words import LEAVING, Moment, Noun

if TYPE_CHECKING:
    from cardwright.games.commons.designs import Card

_HOMES: Final = {
    RESOURCE: RESOURCES,
    PROJECT: PROJECTS,
    ATTITUDE: ATTITUDES,
    ACTION: ACTIONS,
    ENCLOSURE: [ENCLOSURES],
    CRISIS: [CRISES],
    FORCE: [ENCLOSURES, CRISES],
}
_ALL_HOMES: Final = [*RESOURCES, *PROJECTS, *ATTITUDES, *ACTIONS, ENCLOSURES, CRISES]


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


class Arena(TextState["Card"]):
    """The position. What the common verbs do to it is in `table.py`."""

    def __init__(self, opening: Opening) -> None:
        super().__init__(opening, VOCABULARY)
        designs: list[Card] = self.game.cards.designs
        self.add_cards(DECK, every_copy([design for design in designs if not design.oppressive]))
        self.add_cards(FORCES, every_copy([design for design in designs if design.oppressive]))
        self.as_released = self.game.revision == 1
        self.looks_back = any(design.looks_back for design in designs)
        self.has_standing_abilities = any(design.powers and design.kind is not Kind.ATTITUDE for design in designs)
        self.exhausted = self.per_card()
        self.cycle = 0
        self.turn = 0
        self.active = NOBODY  # between turns too
        self.next_up = self.first
        self.in_wave = False
        self.wave_change = 0
        self.counting_down = False
        self.looming: tuple[int, ...] = ()  # the Crises that have been revealed, and have yet to strike
        self._supposed = (NO_CARD, NO_CARD)  # a Project and an Enclosure, while a ban on sending it there is weighed
        self.skipping: tuple[int, ...] = ()  # a seat for each turn that it is to miss
        self.neutralized: tuple[int, ...] = ()  # the latest last
        self.reckoned: dict[int, list[int]] = {}  # for bots, until the next move
        self.worth_as_it_is: float | None = None  # likewise
        self._bent_families: list[int] = []  # whose Influence some effect changes. Replaced, never changed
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

    def _copy_own_fields(self, other: Part) -> None:
        super()._copy_own_fields(other)
        assert isinstance(other, Arena)
        self.as_released = other.as_released
        self.looks_back = other.looks_back
        self.has_standing_abilities = other.has_standing_abilities
        self.looming = other.looming
        self.neutralized = other.neutralized
        self._supposed = other._supposed
        self.reckoned = other.reckoned.copy()
        self.worth_as_it_is = None  # a copy may be dealt afresh
        self.exhausted = other.exhausted.copy()
        self.refused = other.refused.copy()
        self.offered = other.offered.copy()
        self.cycle = other.cycle
        self.turn = other.turn
        self.active = other.active
        self.next_up = other.next_up
        self.wave_change = other.wave_change
        self.resources_allowed = other.resources_allowed
        self.sent = other.sent
        self._bent_families, self.skipping = other._bent_families, other.skipping
        self.in_wave, self.counting_down, self.hold = other.in_wave, other.counting_down, other.hold
        self.chose_to_set_aside, self.has_set_aside = other.chose_to_set_aside, other.has_set_aside

    def make(self, seat: int, move: int) -> None:
        self.reckoned, self.worth_as_it_is = {}, None
        super().make(seat, move)

    def could_be(self, card: int, design: Card, /) -> bool:
        return design.kind is not Kind.ATTITUDE or self.zone_of(card) is DECK or self.zone_of(card) in SORTING

    # The table

    def phase(self) -> int:
        card = self.top(FORCES)
        return LAST_PHASE if card == NO_CARD else self.design(card).phase

    def wave_size(self) -> int:
        return max(1, self.phase() + self.wave_change + self.adjustment(WAVE_SIZE, NOBODY))

    def whose_turn(self) -> int:
        return self.active

    def is_under_way(self, period: str, /) -> bool:
        """To a wave, the next cycle is the one that it opens (C-47)."""
        return self.active != NOBODY if period == "turn" else not self.in_wave

    def all_players(self, cast: Cast, /) -> list[int]:
        return self.in_turn(self.first)

    def is_in_play(self, card: int, /) -> bool:
        if card == NO_CARD:
            return False
        zone = self.zone_of(card)
        return zone.sight is Sight.OPEN and zone is not DISCARDS and zone is not SPENT_FORCES

    def cards_in_play(self, cast: Cast, nouns: tuple[Noun, ...], /) -> list[int]:
        zones = _HOMES[nouns[0]] if len(nouns) == 1 else _ALL_HOMES
        return [card for zone in zones for card in self.cards_in(zone)]

    def projects(self) -> list[int]:
        return [card for seat in range(self.players) for card in self.cards_in(PROJECTS[seat])]

    def is_campaigning(self, project: int) -> bool:
        return self.host_of(project) != NO_CARD

    def campaign_of(self, project: int) -> int:
        return self._supposed[1] if project == self._supposed[0] else self.host_of(project)

    def looming_crisis(self) -> int:
        """The Crisis that has been revealed and not yet dealt with, or NO_CARD."""
        return self.looming[-1] if self.looming else NO_CARD

    def allow_story(self, teller: int, card: int) -> None:
        self.occasions.append(Occasion(teller, self.design(card).name, self.turn + 1))

    # Effects in force

    def enforce(self, lasting: Lasting) -> None:
        super().enforce(lasting)
        self._note_families()

    def _note_families(self) -> None:
        self._bent_families = [family for family in range(FAMILY_COUNT) if FAMILIES[family] in self._by_topic]

    def works(self, lasting: Lasting, /) -> bool:
        """All that an Enclosure has left behind is switched off with it."""
        if BLANK in self._by_topic and lasting.cast.design.oppressive and self.is_blank(lasting.cast.source):
            return False
        return (lasting.condition is None and BLANK not in self._by_topic) or super().works(lasting)

    def fixes_group(self, modifier: Modifier, /) -> bool:
        traits = () if modifier.cards is None else modifier.cards.traits
        return any(isinstance(trait, HasStatus) and trait.status is CAMPAIGNER_NOW for trait in traits)

    def is_awaited(self, moment: Moment) -> bool:
        """Most moments concern no card, and bots pass through a great many."""
        for lasting in self.in_force(TRIGGERS):
            if moment in ability_of(lasting.modifier).cue.moments:
                return True
        return self.looks_back

    def happen(self, moment: Moment, seat: int = NOBODY, card: int = NO_CARD, area: Zone | None = None) -> None:
        if self.is_awaited(moment):
            super().happen(moment, seat, card, area)

    def announce(self, event: Happening) -> list[Due]:
        """An Oppressive Force that comes or goes is not what "a player deploys a card" or "discards a card" means."""
        dues = super().announce(event)
        if dues and event.card != NO_CARD and self.design(event.card).oppressive:
            return [due for due in dues if due.ability.cue.cards is not None or NEUTRALIZING in due.ability.cue.moments]
        return dues

    def happen_to(self, cards: list[int], seat: int, *moments: Moment) -> None:
        if any(self.is_awaited(moment) for moment in moments):
            self.set_off([due for card in cards for due in self.announce(Happening(moments, seat, card))])

    def adjustment(self, topic: str, seat: int) -> int:
        amount = 0
        for lasting in self.in_force(topic):
            modifier = lasting.modifier
            if isinstance(modifier, Adjustment) and self.binds(lasting, seat):
                amount += modifier.amount * self.times(lasting)
        return amount

    def sharing_ban(self, seat: int, owner: int, noun: Noun) -> Lasting | None:
        """What bars this seat from using that owner's cards of this kind, if anything does."""
        if seat == owner:
            return None
        for lasting in self.in_force(NO_SHARING):
            modifier = lasting.modifier
            barring = isinstance(modifier, NoSharing) and (modifier.noun is None or modifier.noun is noun)
            if barring and (self.binds(lasting, seat) or self.binds(lasting, owner)):
                return lasting
        return None

    def may_ask_for(self, seat: int, card: int) -> bool:
        owner = self.owner(card)
        return owner == seat or (
            card not in self.refused and self.sharing_ban(seat, owner, self.design(card).noun) is None
        )

    def lends_unasked(self, seat: int, owner: int) -> bool:
        for lasting in self.in_force(UNASKED):
            modifier = lasting.modifier
            if isinstance(modifier, Unasked) and self.binds(lasting, owner if modifier.lends else seat):
                return True
        return False

    def deploying_ban(self, seat: int, card: int) -> Lasting | None:
        ban = self.forbidden(DEPLOYING, seat, card)
        for lasting in self.in_force(DEPLOY_CAP):
            cap = lasting.modifier
            if isinstance(cap, DeployCap) and cap.noun is self.design(card).noun and self.binds(lasting, seat):
                earlier = [each for each in self.happened_in(cap.period) if DEPLOYING in each.moments]
                if len([each for each in earlier if each.seat == seat and each.design.noun is cap.noun]) >= cap.most:
                    return lasting
        if ban is None and seat != self.active and self.design(card).kind is Kind.ACTION:
            return self.binding(OWN_TURN_ONLY, seat)
        return ban

    def using_ban(self, seat: int, card: int) -> Lasting | None:
        ban = self.forbidden(USING, seat)
        return ban or (self.forbidden(USING_ATTITUDE, seat) if self.design(card).kind is Kind.ATTITUDE else None)

    def sending_ban(self, seat: int, project: int, enclosure: int) -> Lasting | None:
        if not self.in_force(SENDING.ban):
            return None
        self._supposed = (project, enclosure)
        ban = self.forbidden(SENDING, seat, project)
        self._supposed = (NO_CARD, NO_CARD)
        return ban

    def open_campaigns(self, seat: int, project: int) -> list[int]:
        return [each for each in self.cards_in(ENCLOSURES) if self.sending_ban(seat, project, each) is None]

    def price(self, seat: int, design: Card) -> list[int]:
        """What it costs this seat to deploy a card. Do not change the list."""
        changes = self.in_force(COSTS)
        if not (changes or design.meaning._own_costs) or design.kind is Kind.RESOURCE:
            return design.cost
        cost = [*design.cost, 0]
        named = [each.modifier.currency for each in changes if isinstance(each.modifier, CostChange)]
        for family in range(FAMILY_COUNT):
            if design.meaning._own_costs or CURRENCIES[family] in named:
                cost[family] = max(self.cost_for(CURRENCIES[family], seat, design, cost[family]), 0)
        if design.meaning._own_costs or COST in named:
            cost[FAMILY_COUNT] = max(self.cost_for(COST, seat, design, total(cost)), 0) - total(cost)
        return cost

    def price_of_use(self, seat: int, design: Card, cost: list[int]) -> list[int]:
        for lasting in self.in_force(ABILITY_COSTS):
            change = lasting.modifier
            assert isinstance(change, AbilityCost)
            if (design.kind is Kind.ATTITUDE or not change.attitudes_only) and self.binds(lasting, seat):
                cost = [*cost, 0][: FAMILY_COUNT + 1]
                cost[change.family] += change.amount * self.times(lasting)
        return _at_least_zero(cost)

    def full_hand(self, seat: int, refilling: bool = False) -> int:
        size = self.modified_for(FULL_HAND, seat, HAND_SIZE)
        return max(self.modified_for(REFILL_SIZE, seat, size) if refilling else size, 0)

    def can_renew(self, card: int) -> bool:
        return self.forbidden(RENEWING, self.owner(card), card) is None

    def renewable(self, zone: Zone) -> list[int]:
        return [card for card in self.cards_in(zone) if self.exhausted[card] and self.can_renew(card)]

    def _limit(self, topic: str, seat: int, limit: int) -> int:
        passing_penalty, cap = 0, UNLIMITED
        for lasting in self.in_force(topic):
            modifier = lasting.modifier
            if isinstance(modifier, TurnLimit) and self.binds(lasting, seat):
                if modifier.cap:
                    cap = min(cap, modifier.amount)
                elif modifier.amount < 0 and (topic != SENDINGS or not is_perpetual(lasting)):
                    passing_penalty -= modifier.amount * self.times(lasting)
                else:
                    limit += modifier.amount * self.times(lasting)
        # Only a penalty that will expire may stop campaigning altogether.
        return min(max(0, max(1, limit) - passing_penalty), cap)

    def campaign_limit(self, seat: int) -> int:
        return self._limit(SENDINGS, seat, self.phase() + (1 if self.players == 2 else 0))

    def resources_left(self) -> int:
        """That the active player may still deploy."""
        if not self.in_force(DEPLOYMENTS):
            return max(self.resources_allowed, 0)
        return max(self.resources_allowed + self._limit(DEPLOYMENTS, self.active, 1) - 1, 0)

    # Campaigns

    def influence(self, card: int) -> list[int]:
        """What a Project brings, or what an Enclosure needs. Do not change the list."""
        design = self.design(card)
        points = design.influence
        for family in self._bent_families:
            reaching = [each for each in self._by_topic[FAMILIES[family]] if self._reaches(each, card, design)]
            if reaching:
                points = points.copy()
                points[family] = max(self._changed(points[family], reaching), 0)
        if DOUBLED in self._by_topic and design.kind is Kind.PROJECT and self.covering(DOUBLED, card) is not None:
            return [2 * each for each in points]
        return points

    def _reaches(self, lasting: Lasting, card: int, design: Card) -> bool:
        """`covers`, with a short way for the usual words. Bots ask for Influence more than for anything else."""
        cards = lasting.modifier.cards
        if lasting.card != NO_CARD or cards is None:
            return self.covers(lasting, card)
        fit = design.fit(cards)
        if fit is Fit.DEPENDS:
            return self.covers(lasting, card)
        return fit is Fit.ALWAYS and not (cards.other and card == lasting.cast.source) and self.works(lasting)

    def gathered(self, enclosure: int) -> list[int]:
        points = [0] * FAMILY_COUNT
        for project in self.attached_to(enclosure):
            brought = self.influence(project)
            for family in range(FAMILY_COUNT):
                points[family] += brought[family]
        for lasting in self.in_force(SUPPORT):
            support = lasting.modifier
            if isinstance(support, Support) and self.covers(lasting, enclosure):
                points[support.family] += support.amount * self.times(lasting)
        return points

    def shortfall(self, enclosure: int) -> list[int]:
        needed, gathered = self.influence(enclosure), self.gathered(enclosure)
        return _at_least_zero([needed[family] - gathered[family] for family in range(FAMILY_COUNT)])

    def is_met(self, enclosure: int) -> bool:
        """It is asked after every move, and mostly a family that no effect changes already says no."""
        projects = self.attached_to(enclosure)
        if not projects:
            return False
        if DOUBLED not in self._by_topic and SUPPORT not in self._by_topic:
            for family in range(FAMILY_COUNT):
                short = self.design(enclosure).influence[family]
                for project in projects:
                    short -= self.design(project).influence[family]
                if short > 0 and family not in self._bent_families:
                    return False
        return total(self.shortfall(enclosure)) == 0

    def is_won(self) -> bool:
        if self.count(ENCLOSURES) > 0 or self.turn == 0 or self.in_wave:
            return False
        return self.game.options["victory"] == "any_time" or self.phase() == LAST_PHASE

    # Leaving play

    def take_from_play(self, card: int, zone: Zone, shown: bool = False) -> None:
        """Its Perpetual effects end with it, and so does any effect aimed at it (C-39, C-46)."""
        only_for_its_effect = self.zone_of(card) is CRISES or self.zone_of(card) in ACTIONS
        switched_off = only_for_its_effect or (self.design(card).oppressive and self.is_blank(card))
        if self.zone_of(card) is not RESOLVING:
            self.happen(LEAVING, self.owner(card), card)
        for project in self.attached_to(card):
            self.detach(project)
        self.exhausted[card] = False
        self.refused = [other for other in self.refused if other != card]
        self.offered = [other for other in self.offered if other != card]
        self.looming = tuple([other for other in self.looming if other != card])
        if self._counters:
            self._counters = {key: count for key, count in self._counters.items() if key[0] != card}
        self.move(card, zone, shown=shown)
        if switched_off:
            self.end([lasting for lasting in self.lasting if lasting.cast.source == card])
        self.end_effects_of(card)

    def discard_from_play(self, card: int) -> None:
        self.take_from_play(card, SPENT_FORCES if self.design(card).oppressive else DISCARDS)

    def keep_in_force(self, remaining: list[Lasting]) -> None:
        """End every other effect, and discard the Actions and Crises that have none left."""
        super().keep_in_force(remaining)
        self._note_families()
        for zone in [CRISES] + ACTIONS[: self.players]:
            for card in self.cards_in(zone).copy():
                if self.zone_of(card) is zone and not self.has_lasting_effect(card):
                    self.tell(RAN_OUT, card)
                    self.discard_from_play(card)

    def has_lasting_effect(self, card: int) -> bool:
        return any(lasting.cast.source == card for lasting in self.lasting)

    # What card text can set going, which the rules further on supply

    def enter_play(self, owner: int, card: int) -> None:
        raise NotImplementedError

    def revive(self, enclosure: int) -> None:
        raise NotImplementedError

    def reveal_forces(self, count: int) -> None:
        raise NotImplementedError


def is_perpetual(lasting: Lasting) -> bool:
    return lasting.until.ends is None


def _at_least_zero(amount: list[int]) -> list[int]:
    for family in range(FAMILY_COUNT):
        if amount[family] < 0:
            amount[family] = 0
    return amount
