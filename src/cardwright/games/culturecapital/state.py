"""The position: Companies and their Projects, Grants, what is in force, and what is waiting to apply."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from cardwright.engine.designs import every_copy
from cardwright.engine.game import Opening
from cardwright.engine.state import State
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.culturecapital.modifiers import (
    ExtraKeyword,
    ExtraRoom,
    Force,
    Freeze,
    GrantPowerChange,
    KeepsGrants,
    Protection,
    ValueChange,
)
from cardwright.games.culturecapital.sums import Term, Verdict, total
from cardwright.games.culturecapital.vocabulary import (
    BOX,
    COMMUNITY_DECK,
    COMPANIES,
    DIE_FACES,
    FACTS,
    FREE_PRIORITIES,
    FUNDED,
    GRANT_TOKENS,
    HAND,
    LAID_PRIORITIES,
    NO_LETTER,
    OPENED,
    ORGANIZER,
    PROJECTS,
    SIP,
    STALLED,
    STARTING_PURSE,
    STOCKS,
    STRATEGIES,
    WON,
    Kind,
    Phase,
)

if TYPE_CHECKING:
    from cardwright.games.culturecapital.designs import Card
    from cardwright.games.culturecapital.scripts import Play

NOT_ROLLED: Final = 0


class Die:
    """A roll that has been made, for a Project's Grant or for a Fact, and does not count yet."""

    def __init__(self, seat: int, card: int, face: int) -> None:
        self.seat = seat
        self.card = card
        self.face = face


class Sector(State["Card"]):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        designs: list[Card] = every_copy(self.game.cards.designs)
        homes = [(stock.deck, stock.kind) for stock in STOCKS]
        for zone, kind in [*homes, (COMMUNITY_DECK, Kind.COMMUNITY), (BOX, Kind.PRIORITY)]:
            self.add_cards(zone, [design for design in designs if design.kind is kind])
        self.leader = self.first
        self.round = 0
        self.phase = Phase.SET_UP
        self.last_win = 0  # the latest round in which a Community was won
        self.grants = self.per_card()
        self.swings: dict[int, int] = {}  # each attached Fact's modifier, once it is known
        self.hardcore: bool = self.game.options["hardcore"] == "on"
        self.finite: bool = self.game.options["grant_supply"] == "box" and not self.hardcore
        self.pile = GRANT_TOKENS  # it limits Grants only when `finite`
        self.purses = [STARTING_PURSE] * self.players
        self.government = 0
        self.applications: dict[int, int] = {}  # this round's: Project -> the roll that counted, or NOT_ROLLED
        self.die: Die | None = None
        self.last_roll = NOT_ROLLED
        self.plays: list[Play] = []  # cards played that have yet to apply, latest last
        self.forces: list[Force] = []
        self.crowded = False  # a Company may hold more Projects than it has room for
        self.letter = NO_LETTER  # of the contest under way
        self.folded: list[int] = []  # the seats that have passed in it
        self.verdicts: list[Verdict] = []  # of the latest Competition
        self.unpitched = [NO_CARD] * self.players
        self.timing_limits_play = self.game.revision == 1
        self.no_fact_folds = self.game.revision == 1

    # Cards in play

    def owner(self, card: int) -> int:
        return self.zone_of(card).owner

    def in_play(self, card: int) -> bool:
        zone = self.zone_of(card)
        seat = zone.owner
        if seat == NOBODY:
            return zone is FACTS
        return zone is PROJECTS[seat] or zone is COMPANIES[seat] or zone is STRATEGIES[seat]

    def holds(self, seat: int, kind: Kind) -> bool:
        """Backs differ, so this is public."""
        for card in self.cards_in(HAND[seat]):  # noqa: SIM110 - asked of every seat at every window
            if self.design(card).kind is kind:
                return True
        return False

    def projects_of(self, company: int) -> list[int]:
        return [project for project in self.cards_in(PROJECTS[self.owner(company)]) if self.host_of(project) == company]

    def active(self, project: int) -> bool:
        return self.shortfall(project) == 0

    def shortfall(self, project: int) -> int:
        return self.design(project).grants_needed - self.grants[project]

    def active_projects(self, seat: int) -> list[int]:
        return [project for project in self.cards_in(PROJECTS[seat]) if self.active(project)]

    def swing(self, fact: int) -> int:
        return self.swings.get(fact, 0)

    def discard(self, card: int) -> None:
        """From anywhere. A card in play takes along all that is attached to it (K-29)."""
        if self.in_play(card):
            if self.design(card).kind is Kind.PROJECT:
                self.withdraw(card)
            for attached in self.attached_to(card):
                self.discard(attached)
            self.return_grants(card, self.grants[card])
            self.swings.pop(card, 0)
            self.applications.pop(card, NOT_ROLLED)
            self.end_forces([force for force in self.forces if card in (force.source, force.card)])
            if self.die is not None and self.die.card == card:
                self.die = None
            if card in self.unpitched:
                self.unpitched[self.owner(card)] = NO_CARD
        self.move(card, self.design(card).discards)

    # Strategies in force

    def end_forces(self, ended: list[Force]) -> None:
        for force in ended:
            self.forces.remove(force)
            self.crowded = self.crowded or isinstance(force.modifier, ExtraRoom)

    def grant_power(self, company: int) -> int:
        power = self.design(company).grant_power
        for force in self.forces:
            if isinstance(force.modifier, GrantPowerChange) and force.covers(self, company):
                power += force.modifier.amount
        return min(max(power, 0), DIE_FACES)

    def spare_room(self, company: int) -> int:
        room = 1
        for force in self.forces:
            if isinstance(force.modifier, ExtraRoom) and force.covers(self, company):
                room += force.modifier.amount
        return room - len(self.projects_of(company))

    def keywords(self, card: int) -> list[str]:
        design = self.design(card)
        keywords = design.keywords
        for force in self.forces:
            modifier = force.modifier
            if isinstance(modifier, ExtraKeyword) and design.kind is Kind.PROJECT and force.covers(self, card):
                keywords = keywords + [modifier.keyword]
        return keywords

    def frozen(self, project: int) -> bool:
        return any(isinstance(force.modifier, Freeze) and force.covers(self, project) for force in self.forces)

    def keeps_grants(self, company: int) -> bool:
        return any(isinstance(force.modifier, KeepsGrants) and force.covers(self, company) for force in self.forces)

    def protector(self, company: int) -> int:
        """The Strategy that would save this Company, or NO_CARD."""
        for force in self.forces:
            if isinstance(force.modifier, Protection) and force.covers(self, company):
                return force.source
        return NO_CARD

    # Grants

    def pile_empty(self) -> bool:
        return self.finite and self.pile == 0

    def can_gain_grant(self, project: int) -> bool:
        return not (self.active(project) or self.pile_empty() or self.frozen(project))

    def gain_grant(self, project: int) -> None:
        seat = self.owner(project)
        if self.hardcore:
            self.purses[seat] -= 1
        else:
            self.pile -= 1
        self.tell(FUNDED, seat, project, self.grants[project] + 1, self.design(project).grants_needed)
        self.put_grants(project, 1)
        trigger = self.game.options["drunkcore"]
        if trigger == "own_grant":
            self.whisper(seat, SIP, seat, "got")
        elif trigger == "opponent_grant":
            for rival in self.in_turn(seat)[1:]:
                self.whisper(rival, SIP, seat, "got")

    def put_grants(self, project: int, count: int) -> None:
        self.grants[project] += count
        if count > 0 and self.active(project):
            self.tell(OPENED, self.owner(project), project)

    def take_grants(self, project: int, count: int) -> None:
        """A Project left short goes back into development and out of its contest (K-39)."""
        if count > 0 and self.active(project):
            self.tell(STALLED, self.owner(project), project)
            self.withdraw(project)
        self.grants[project] -= count

    def return_grants(self, card: int, count: int) -> None:
        self.grants[card] -= count
        self.bank(count)

    def bank(self, count: int) -> None:
        if self.hardcore:
            self.government += count
        else:
            self.pile += count

    def throw(self, seat: int, card: int) -> None:
        self.last_roll = self.roll(seat)
        self.die = Die(seat, card, self.last_roll)

    # Priorities and contests

    def on_display(self) -> list[int]:
        return [self.top(slot) for slot in ORGANIZER if self.count(slot) > 0]

    def letter_of(self, community: int) -> int:
        return ORGANIZER.index(self.zone_of(community))

    def free_priority(self, seat: int, letter: int) -> int:
        """The seat's Priority card of this letter, or NO_CARD if it has been laid."""
        for card in self.cards_in(FREE_PRIORITIES[seat]):
            if self.design(card).letter == letter:
                return card
        return NO_CARD

    def priority_on(self, project: int) -> int:
        for card in self.cards_in(LAID_PRIORITIES[self.owner(project)]):
            if self.host_of(card) == project:
                return card
        return NO_CARD

    def aim_of(self, project: int) -> int:
        priority = self.priority_on(project)
        return NO_LETTER if priority == NO_CARD else self.design(priority).letter

    def aim(self, project: int, letter: int) -> None:
        seat = self.owner(project)
        priority = self.free_priority(seat, letter)
        self.move(priority, LAID_PRIORITIES[seat])
        self.attach(priority, project)

    def withdraw(self, project: int) -> None:
        """Its Priority card stays laid, on nothing, until Competition ends (K-62)."""
        self.detach(self.priority_on(project))

    def competing(self, project: int) -> bool:
        return self.letter != NO_LETTER and self.aim_of(project) == self.letter

    def contenders(self, letter: int) -> list[int]:
        """In Leader order."""
        projects: list[int] = []
        for seat in self.in_turn(self.leader):
            for card in self.cards_in(LAID_PRIORITIES[seat]):
                if self.design(card).letter == letter and self.host_of(card) != NO_CARD:
                    projects.append(self.host_of(card))
        return projects

    def terms(self, project: int, community: int) -> list[Term]:
        """K-47 and K-48. Outside a contest, `community` is NO_CARD."""
        design = self.design(project)
        keywords = self.keywords(project)
        terms = [Term(design, design.value)]
        for backer in (self.host_of(project), community):
            if backer != NO_CARD:
                source = self.design(backer)
                for keyword, boost in source.boosts.items():
                    if keyword in keywords:
                        terms.append(Term(source, boost, keyword))
        for fact in self.cards_in(FACTS):
            if self.host_of(fact) == project:
                source = self.design(fact)
                terms.append(Term(source, self.swing(fact), "", source.fleeting))
        for force in self.forces:
            if isinstance(force.modifier, ValueChange) and force.covers(self, project):
                terms.append(Term(self.design(force.source), force.modifier.amount, "", force.brief))
        return terms

    def value(self, project: int, community: int) -> int:
        return total(self.terms(project, community))

    def in_fact_round(self, seat: int) -> bool:
        """May this seat still play Facts in the contest under way, if it has any?"""
        if seat in self.folded:
            return False
        owners = [self.owner(project) for project in self.contenders(self.letter)]
        return seat in owners if self.game.options["fact_players"] == "contenders" else len(owners) > 0

    def contested(self) -> int:
        """The Community of the contest under way, or NO_CARD."""
        return NO_CARD if self.letter == NO_LETTER else self.top(ORGANIZER[self.letter])

    # Scores

    def groups(self, seat: int) -> dict[str, int]:
        """How many Communities of each group the seat has won."""
        sizes: dict[str, int] = {}
        for card in self.cards_in(WON[seat]):
            group = self.design(card).group
            sizes[group] = sizes.get(group, 0) + 1
        return sizes

    def group_bonus(self, size: int) -> int:
        if size < 2:
            return 0
        return size if self.game.options["group_bonus"] == "per_card" else size - 1

    def points(self, seat: int) -> int:
        return sum(self.design(card).points for card in self.cards_in(WON[seat]))

    def score(self, seat: int) -> int:
        return self.points(seat) + sum(self.group_bonus(size) for size in self.groups(seat).values())
