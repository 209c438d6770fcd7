"""The words on a card that pick out other cards, and the conditions that it may set."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, ClassVar

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD
from cardwright.games.culturecapital.vocabulary import COMPANIES, FACTS, PROJECTS, STRATEGIES, Kind

if TYPE_CHECKING:
    from cardwright.games.culturecapital.state import Sector


class Reach(Enum):
    ONE = "(one|another) [of]"
    ALL = "(all|each|every) [of]"
    SAME = "it"


class Side(Enum):
    OWN = "your"
    RIVAL = "[a|your] rival's"


class Stage(Enum):
    DEVELOPING = "in development"
    ACTIVE = "active"
    COMPETING = "competing"


def on_side(side: Side | None, seat: int, owner: int) -> bool:
    return side is None or (owner == seat) == (side is Side.OWN)


def keyword_named(words: str) -> str:
    """One spelling for a keyword or a group, however a cell writes it."""
    return " ".join([word.capitalize() for word in words.replace("-", " ").split()])


class Target:
    """Cards in play. `named` is the card that "it" stands for."""

    def __init__(
        self,
        kind: Kind | None,
        reach: Reach,
        side: Side | None = None,
        stage: Stage | None = None,
        keyword: str = "",
    ) -> None:
        self.kind = kind  # None for a bare "it"
        self.reach = reach
        self.side = side
        self.stage = stage
        self.keyword = keyword_named(keyword)
        self.contradictory = False

    def check(self) -> None:
        """Called once the whole text is read. Refused any sooner, "active" would be tried as a keyword instead."""
        if self.stage is not None and self.kind is not Kind.PROJECT:
            raise PhraseError(f"Only a Project is ever {self.stage.value}.")
        if self.keyword and self.kind is Kind.STRATEGY:
            raise PhraseError("A Strategy has no keywords.")
        if self.contradictory:
            raise PhraseError("A Project in development is not active, and cannot compete.")

    def cards(self, sector: Sector, seat: int, named: int) -> list[int]:
        if self.reach is Reach.SAME:
            return [named] if sector.in_play(named) else []
        zones = PROJECTS if self.kind is Kind.PROJECT else COMPANIES if self.kind is Kind.COMPANY else STRATEGIES
        cards: list[int] = []
        for owner in sector.in_turn(seat):
            if on_side(self.side, seat, owner):
                for card in sector.cards_in(zones[owner]):
                    if self._fits(sector, card):
                        cards.append(card)
        return cards

    def covers(self, sector: Sector, seat: int, card: int) -> bool:
        """Is this Company or Project one of the group?"""
        return on_side(self.side, seat, sector.owner(card)) and self._fits(sector, card)

    def _fits(self, sector: Sector, card: int) -> bool:
        if self.keyword and self.keyword not in sector.keywords(card):
            return False
        if self.stage is Stage.COMPETING:
            return sector.competing(card)
        return self.stage is None or sector.active(card) == (self.stage is Stage.ACTIVE)

    def host(self) -> Target | None:
        """The Projects on which the cards must lie, if the words say."""
        return None


class Counted(Target):
    phrase: ClassVar[str] = (
        "{reach} [{side}] [{stage}] {kind:type} [{late:developing}]"
        " | {reach} [{side}] [{stage}] {keyword} {kind:type} [{late:developing}]"
    )

    def __init__(
        self,
        kind: Kind,
        reach: Reach = Reach.ALL,
        side: Side | None = None,
        stage: Stage | None = None,
        keyword: str = "",
        late: Stage | None = None,
    ) -> None:
        super().__init__(kind, reach, side, stage or late, keyword)
        self.contradictory = stage is not None and late is not None


class Group(Counted):
    """A bare plural, which means all."""

    phrase: ClassVar[str] = (
        "[{side}] [{stage}] {kind:type} [{late:developing}]"
        " | [{side}] [{stage}] {keyword} {kind:type} [{late:developing}]"
    )


class TheSame(Target):
    phrase: ClassVar[str] = "it | (this|that) {kind:type}"

    def __init__(self, kind: Kind | None = None) -> None:
        super().__init__(kind, Reach.SAME)


class AttachedFacts(Target):
    phrase: ClassVar[str] = "{reach} [{sign}] Fact [(on|from) {project:target}]"

    def __init__(self, reach: Reach, sign: int = 0, project: Target | None = None) -> None:
        super().__init__(Kind.FACT, reach)
        self.sign = sign
        self.project = project
        if project is not None and project.kind not in (None, Kind.PROJECT):
            raise PhraseError("Facts lie only on Projects")

    def cards(self, sector: Sector, seat: int, named: int) -> list[int]:
        facts = [fact for fact in sector.cards_in(FACTS) if self.sign == 0 or sector.swing(fact) * self.sign > 0]
        if self.project is None or not facts:
            return facts
        projects = self.project.cards(sector, seat, named)
        return [fact for fact in facts if sector.host_of(fact) in projects]

    def host(self) -> Target | None:
        return self.project


class Condition:
    def holds(self, sector: Sector, seat: int) -> bool:
        raise NotImplementedError


class Leads(Condition):
    phrase: ClassVar[str] = "you are [{negated}] the Leader"

    def __init__(self, negated: bool = False) -> None:
        self.negated = negated

    def holds(self, sector: Sector, seat: int) -> bool:
        return (sector.leader == seat) != self.negated


class Trails(Condition):
    phrase: ClassVar[str] = "a rival has more points [than you]"

    def holds(self, sector: Sector, seat: int) -> bool:
        return max([sector.score(other) for other in range(sector.players)]) > sector.score(seat)


class Exists(Condition):
    phrase: ClassVar[str] = "there (is|are) [at least] {number} [of] {target:group} [in play]"

    def __init__(self, number: int, target: Target) -> None:
        self.number = number
        self.target = target

    def holds(self, sector: Sector, seat: int) -> bool:
        return len(self.target.cards(sector, seat, NO_CARD)) >= self.number
