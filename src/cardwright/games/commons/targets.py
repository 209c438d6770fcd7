"""The words on a card that pick out players and cards, and the conditions that it may set."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, ClassVar, Final

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.commons.families import ANY_FAMILY, overlap, present
from cardwright.games.commons.vocabulary import ENCLOSURES, HAND, LAST_PHASE, PROJECTS, RESOURCES, Need

if TYPE_CHECKING:
    from cardwright.games.commons.state import Arena

# More than any table can hold.
ALL: Final = 10_000


def above_zero(number: int) -> int:
    if number == 0:
        raise PhraseError("0 would do nothing")
    return number


class Quantity:
    phrase: ClassVar[str] = "{number} [of (your|their)] | all [of] [your|their]"

    def __init__(self, number: int = ALL) -> None:
        self.number = above_zero(number)


class Holding(Enum):
    RESOURCES = "Resources"
    PROJECTS = "Projects"
    CARDS = "cards [in hand]"


def held(arena: Arena, seat: int, holding: Holding) -> int:
    zones = RESOURCES if holding is Holding.RESOURCES else PROJECTS if holding is Holding.PROJECTS else HAND
    return arena.count(zones[seat])


class Players:
    """Whom an effect is about. With `one`, just one of the candidates is chosen."""

    def __init__(self, one: bool = False, need: Need | None = None) -> None:
        self.one = one
        self.needs: list[Need] = [] if need is None else [need]

    def candidates(self, arena: Arena, owner: int) -> list[int]:
        return arena.in_turn(arena.first)


class You(Players):
    def candidates(self, arena: Arena, owner: int) -> list[int]:
        return [owner]


class Teammates(Players):
    def candidates(self, arena: Arena, owner: int) -> list[int]:
        return arena.in_turn(owner)[1:]


class ActivePlayer(Players):
    def candidates(self, arena: Arena, owner: int) -> list[int]:
        return [] if arena.active == NOBODY else [arena.active]


class FirstPlayer(Players):
    def candidates(self, arena: Arena, owner: int) -> list[int]:
        return [arena.first]


class Foremost(Players):
    """Those with the most of something or, if `sign` is -1, the fewest."""

    def __init__(self, sign: int, holding: Holding) -> None:
        super().__init__(one=True)
        self.sign = sign
        self.holding = holding

    def candidates(self, arena: Arena, owner: int) -> list[int]:
        seats = arena.in_turn(arena.first)
        best = max([self.sign * held(arena, seat, self.holding) for seat in seats])
        return [seat for seat in seats if self.sign * held(arena, seat, self.holding) == best]


EVERYONE: Final = Players()
YOU: Final = You(need=Need.OWNER)
A_PLAYER: Final = Players(one=True)
EACH_TEAMMATE: Final = Teammates(need=Need.OWNER)
A_TEAMMATE: Final = Teammates(one=True, need=Need.OWNER)
THE_ACTIVE_PLAYER: Final = ActivePlayer(need=Need.TURN)
THE_FIRST_PLAYER: Final = FirstPlayer()


class Cards:
    """The Projects or Enclosures that a lasting effect is about.

    With `one`, a candidate is settled on as the effect begins. Otherwise it covers whichever cards fit at any moment.
    """

    def __init__(self, one: bool = False, need: Need | None = None, whose: Players = EVERYONE) -> None:
        self.one = one
        self.whose = whose
        self.needs: list[Need] = [] if need is None else [need]

    def candidates(self, arena: Arena, source: int) -> list[int]:
        return [source] if arena.in_play(source) else []

    def includes(self, arena: Arena, source: int, card: int) -> bool:
        return True


class Projects(Cards):
    pass


class ThisProject(Projects):
    phrase: ClassVar[str] = "this Project"

    def __init__(self) -> None:
        super().__init__(True, Need.PROJECT)


class OneProject(Projects):
    phrase: ClassVar[str] = "a [{campaigning}] Project [of your choice]"

    def __init__(self, campaigning: bool = False) -> None:
        super().__init__(True)
        self.campaigning = campaigning

    def candidates(self, arena: Arena, source: int) -> list[int]:
        return [card for card in arena.projects() if not self.campaigning or arena.is_campaigning(card)]


class ManyProjects(Projects):
    phrase: ClassVar[str] = "[all|each|every] [{whose}] [{other}] [{families}] Projects [{against}]"

    def __init__(
        self, whose: Players = EVERYONE, other: bool = False, families: int = ANY_FAMILY, against: bool = False
    ) -> None:
        super().__init__(False, Need.ENCLOSURE if against else None, whose)
        self.other = other
        self.families = families
        self.against = against
        if other:
            self.needs.append(Need.PROJECT)

    def includes(self, arena: Arena, source: int, card: int) -> bool:
        if self.against and (source == NO_CARD or arena.host_of(card) != source):
            return False
        return not (self.other and card == source) and overlap(self.families, present(arena.design(card).influence))


class Enclosures(Cards):
    pass


class ThisEnclosure(Enclosures):
    phrase: ClassVar[str] = "this Enclosure"

    def __init__(self) -> None:
        super().__init__(True, Need.ENCLOSURE)


class OneEnclosure(Enclosures):
    phrase: ClassVar[str] = "an Enclosure [of your choice] | the {age} Enclosure"

    def __init__(self, age: str = "") -> None:
        super().__init__(True)
        self.age = age

    def candidates(self, arena: Arena, source: int) -> list[int]:
        cards = arena.cards_in(ENCLOSURES)
        return cards[:1] if self.age == "oldest" else cards[-1:] if self.age == "newest" else cards.copy()


class ManyEnclosures(Enclosures):
    phrase: ClassVar[str] = "[all|each|every] [{other}] Enclosures"

    def __init__(self, other: bool = False) -> None:
        super().__init__(False, Need.ENCLOSURE if other else None)
        self.other = other

    def includes(self, arena: Arena, source: int, card: int) -> bool:
        return not (self.other and card == source)


class Bound:
    phrase: ClassVar[str] = "{number} or {sign:more_or_less}"

    def __init__(self, number: int, sign: int) -> None:
        self.number = number
        self.sign = sign

    def admits(self, count: int) -> bool:
        return self.sign * (count - self.number) >= 0


class Condition:
    def __init__(self, need: Need | None = None) -> None:
        self.needs: list[Need] = [] if need is None else [need]

    def holds(self, arena: Arena, owner: int, source: int) -> bool:
        raise NotImplementedError


class EnclosureCount(Condition):
    phrase: ClassVar[str] = "there are {bound} Enclosures"

    def __init__(self, bound: Bound) -> None:
        super().__init__()
        self.bound = bound

    def holds(self, arena: Arena, owner: int, source: int) -> bool:
        return self.bound.admits(arena.count(ENCLOSURES))


class PlayerCount(Condition):
    phrase: ClassVar[str] = "there are {bound} players"

    def __init__(self, bound: Bound) -> None:
        super().__init__()
        self.bound = bound

    def holds(self, arena: Arena, owner: int, source: int) -> bool:
        return self.bound.admits(arena.players)


class YouHave(Condition):
    phrase: ClassVar[str] = "you have {bound} {holding}"

    def __init__(self, bound: Bound, holding: Holding) -> None:
        super().__init__(Need.OWNER)
        self.bound = bound
        self.holding = holding

    def holds(self, arena: Arena, owner: int, source: int) -> bool:
        return self.bound.admits(held(arena, owner, self.holding))


class InPhase(Condition):
    phrase: ClassVar[str] = "it is phase {number} [{onwards}]"

    def __init__(self, number: int, onwards: bool = False) -> None:
        super().__init__()
        if not 1 <= number <= LAST_PHASE:
            raise PhraseError("the phases are 1, 2 and 3")
        self.number = number
        self.onwards = onwards

    def holds(self, arena: Arena, owner: int, source: int) -> bool:
        return arena.phase() >= self.number if self.onwards else arena.phase() == self.number


class Campaigning(Condition):
    phrase: ClassVar[str] = "this Project is [{negated}] campaigning"

    def __init__(self, negated: bool = False) -> None:
        super().__init__(Need.PROJECT)
        self.negated = negated

    def holds(self, arena: Arena, owner: int, source: int) -> bool:
        return arena.is_campaigning(source) != self.negated
