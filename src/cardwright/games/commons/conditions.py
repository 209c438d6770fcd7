"""The players, descriptions, amounts and conditions that only this game has."""

from __future__ import annotations

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD, NOBODY
from cardwright.games.commons.arena import Arena
from cardwright.games.commons.families import FAMILY_COUNT, joined, members
from cardwright.games.commons.vocabulary import LAST_PHASE
from cardwright.games.commons.words import ENCLOSURE, PROJECT
from cardwright.language.amounts import Amount, Measure
from cardwright.language.cast import Cast
from cardwright.language.conditions import Condition
from cardwright.language.english import with_article
from cardwright.language.players import ActivePlayer, Players
from cardwright.language.scope import Scope
from cardwright.language.selections import Selection
from cardwright.language.traits import Bound, Trait
from cardwright.language.words import Noun


class FirstPlayer(Players):
    def seats(self, arena: Arena, cast: Cast, /) -> list[int]:
        return [arena.first]

    def said(self) -> str:
        return "the first player"


class Neighbour(Players):
    """Of whoever is acting: to the left for a `step` of 1, and to the right for -1."""

    def __init__(self, step: int) -> None:
        super().__init__()
        self.step = step
        self._whose = "your"

    def bind(self, scope: Scope, /) -> None:
        scope.need_doer()
        self._whose = "their" if scope.delegated else "your"

    def seats(self, arena: Arena, cast: Cast, /) -> list[int]:
        return [(cast.seat + self.step) % arena.players]

    def side(self) -> int:
        return -1

    def said(self) -> str:
        return f"the player to {self._whose} {'left' if self.step > 0 else 'right'}"


class ActiveNow(Players):
    """The active player, settled as an effect on their cards begins."""

    def __init__(self) -> None:
        super().__init__(True)

    def seats(self, arena: Arena, cast: Cast, /) -> list[int]:
        return [] if arena.active == NOBODY else [arena.active]

    def said(self) -> str:
        return ActivePlayer().said()


class Qualified(Players):
    """Each player who has so much of something."""

    def __init__(self, bound: Bound, measure: Measure) -> None:
        super().__init__()
        self.bound = bound
        self.measure = measure

    def bind(self, scope: Scope, /) -> None:
        self.measure.bind(scope)

    def seats(self, arena: Arena, cast: Cast, /) -> list[int]:
        return [seat for seat in arena.all_players(cast) if self.bound.admits(self.measure.of_seat(arena, cast, seat))]

    def is_single(self) -> bool:
        return False

    def said(self) -> str:
        return f"each player with {self.bound.how_many()} {self.measure.things()}"


class YouAnd(Players):
    def bind(self, scope: Scope, /) -> None:
        scope.need_owner()
        scope.recall("them", "No player has been named for “that player” to mean.")

    def seats(self, arena: Arena, cast: Cast, /) -> list[int]:
        return [cast.you] if cast.them in (NOBODY, cast.you) else [cast.you, cast.them]

    def is_single(self) -> bool:
        return False

    def is_third_person(self) -> bool:
        return False

    def side(self) -> int:
        return 1

    def said(self) -> str:
        return "you and that player"


class OfTheDoer(Amount):
    """Worked out from how many cards of a kind are in the doer's Network, or with no `noun`, in their hand."""

    def __init__(self, noun: Noun | None) -> None:
        self.noun = noun
        self._who = "you"

    def bind(self, scope: Scope, /) -> None:
        scope.need_doer()
        self._who = "they" if scope.delegated else "you"

    def held(self, arena: Arena, cast: Cast) -> int:
        if self.noun is None:
            return len(arena.hand_of(cast.seat))
        return len([card for card in arena.cards_in_play(cast, (self.noun,)) if arena.owner(card) == cast.seat])

    def things(self) -> str:
        return f"{'cards in hand' if self.noun is None else self.noun.many} {self._who} have"


class Beyond(OfTheDoer):
    def __init__(self, noun: Noun | None, kept: int) -> None:
        super().__init__(noun)
        self.kept = kept

    def value(self, arena: Arena, cast: Cast, /) -> int:
        return max(self.held(arena, cast) - self.kept, 0)

    def each(self, many: bool, /) -> str:
        return f"{self.things().replace('s ', ' ', 0 if many else 1)} beyond {self.kept}"


class Half(OfTheDoer):
    def __init__(self, noun: Noun | None, up: bool) -> None:
        super().__init__(noun)
        self.up = up

    def value(self, arena: Arena, cast: Cast, /) -> int:
        return (self.held(arena, cast) + (1 if self.up else 0)) // 2

    def each(self, many: bool, /) -> str:
        return f"{'pairs' if many else 'pair'} of {self.things()}, rounded {'up' if self.up else 'down'}"


class Against(Trait):
    """Campaigning against an Enclosure that has been named, or else in this Project's own campaign."""

    def __init__(self, enclosure: Selection | None = None) -> None:
        super().__init__(after=True)
        self.enclosure = enclosure

    def bind(self, scope: Scope, /) -> None:
        if self.enclosure is None:
            if scope.bearer.noun is not PROJECT:
                raise PhraseError("This card is not a Project, so it has no campaign of its own.")
            return
        self.enclosure._called = (ENCLOSURE,)
        self.enclosure.bind(scope)

    def fits(self, arena: Arena, cast: Cast, card: int, /) -> bool:
        host = arena.campaign_of(card)
        if host == NO_CARD:
            return False
        if self.enclosure is None:
            return host == arena.host_of(cast.source)
        return self.enclosure.matches(arena, cast, host)

    def said(self) -> str:
        return f"campaigning against {'the same Enclosure' if self.enclosure is None else self.enclosure.said()}"


class AgainstSuch(Against):
    """Campaigning against any Enclosure that fits a printed description."""

    def __init__(self, enclosure: Selection) -> None:
        super().__init__(enclosure)
        self._clipped = False  # a bare "against ...", which must be about the Projects that a sentence changes

    def said(self) -> str:
        assert self.enclosure is not None
        return f"campaigning against {with_article(self.enclosure.things(False))}"


class Opposed(Trait):
    def __init__(self, bound: Bound) -> None:
        super().__init__(after=True)
        self.bound = bound

    def fits(self, arena: Arena, cast: Cast, card: int, /) -> bool:
        return self.bound.admits(len(arena.attached_to(card)))

    def said(self) -> str:
        return f"with {self.bound.said()} Projects campaigning against it"


class OpposedByPlayers(Opposed):
    def fits(self, arena: Arena, cast: Cast, card: int, /) -> bool:
        return self.bound.admits(len({arena.owner(project) for project in arena.attached_to(card)}))

    def said(self) -> str:
        return f"with {self.bound.said()} players campaigning against it"


class Hosting(Trait):
    """The Enclosure that this Project is campaigning against."""

    def __init__(self) -> None:
        super().__init__(after=True)

    def bind(self, scope: Scope, /) -> None:
        Against().bind(scope)

    def fits(self, arena: Arena, cast: Cast, card: int, /) -> bool:
        return arena.host_of(cast.source) == card

    def said(self) -> str:
        return "that this card is campaigning against"


class InPhase(Condition):
    def __init__(self, first: int, last: int) -> None:
        if not 1 <= first <= last <= LAST_PHASE:
            raise PhraseError("the phases are 1, 2 and 3")
        self.first = first
        self.last = last

    def holds(self, arena: Arena, cast: Cast, /) -> bool:
        return self.first <= arena.phase() <= self.last

    def said(self) -> str:
        return f"it is phase {self.first}" + (
            "" if self.first == self.last else " or later" if self.last == LAST_PHASE else f" or {self.last}"
        )


class Phase(Amount):
    def value(self, arena: Arena, cast: Cast, /) -> int:
        return arena.phase()

    def said(self) -> str:
        return "the current phase"


class FamiliesAmong(Amount):
    """How many of the four families some cards have between them."""

    def __init__(self, cards: Selection) -> None:
        self.cards = cards

    def bind(self, scope: Scope, /) -> None:
        self.cards.bind(scope)
        if self.cards.is_hidden():
            raise PhraseError("The others cannot see the families of those cards.")

    def value(self, arena: Arena, cast: Cast, /) -> int:
        families = 0
        for card in self.cards.cards(arena, cast):
            families = joined(families, arena.design(card).belongs_to)
        return min(len(members(families)), FAMILY_COUNT)

    def each(self, many: bool, /) -> str:
        return f"{'families' if many else 'family'} among {self.cards.described()}"
