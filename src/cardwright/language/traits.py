"""The words that narrow a selection of cards: keywords, statuses, numbers and areas."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from cardwright.engine.errors import PhraseError
from cardwright.engine.tabletop import Tabletop
from cardwright.engine.zones import NO_CARD, Zone
from cardwright.language.cast import Cast
from cardwright.language.english import plural
from cardwright.language.scope import Scope
from cardwright.language.tree import Node
from cardwright.language.words import CardNumber, Keyword, Noun, Status

UNLIMITED: Final = 1_000_000


class Bound(Node):
    def __init__(self, least: int = -UNLIMITED, most: int = UNLIMITED) -> None:
        self.least = least
        self.most = most
        if least > most:
            raise PhraseError("no number is within that range")

    def admits(self, number: int) -> bool:
        return self.least <= number <= self.most

    def how_many(self) -> str:
        return "no" if self.least == -UNLIMITED and self.most == 0 else self.said()

    def said(self) -> str:
        if self.least == self.most:
            return f"exactly {self.least}"
        if self.most == UNLIMITED:
            return f"at least {self.least}"
        return f"at most {self.most}" if self.least == -UNLIMITED else f"between {self.least} and {self.most}"


class Counters(CardNumber):
    """Markers of one name, which mean only what cards say of them."""

    def __init__(self, label: str) -> None:
        super().__init__(f"{label.capitalize()} counter", lambda design: 0)
        self.label = label.capitalize()

    def of(self, state: Any, card: int) -> int:
        count: int = state.counters_on(card, self.label)
        return count


@mypyc_attr(allow_interpreted_subclasses=True)
class Trait(Node):
    """A `printed` one is told from the design alone, and so works for a card that is not in play."""

    def __init__(self, after: bool = False, printed: bool = False) -> None:
        self._after = after  # it is said after the noun
        self._printed = printed

    def fits(self, state: Any, cast: Cast, card: int, /) -> bool:
        return self.fits_design(state.design(card))

    def fits_design(self, design: Any, /) -> bool:
        raise NotImplementedError


class HasKeyword(Trait):
    def __init__(self, keyword: Keyword | Noun) -> None:
        super().__init__(False, True)
        self.keyword = keyword
        self._test = keyword.test

    def fits_design(self, design: Any, /) -> bool:
        return self._test(design)

    def said(self) -> str:
        return self.keyword.name


class HasStatus(Trait):
    def __init__(self, status: Status) -> None:
        super().__init__(status.after)
        self.status = status

    def fits(self, state: Any, cast: Cast, card: int, /) -> bool:
        return self.status.test(state, card)

    def said(self) -> str:
        return self.status.name


class Lacks(Trait):
    def __init__(self, trait: Trait) -> None:
        super().__init__(trait._after, trait._printed)
        self.trait = trait

    def fits(self, state: Any, cast: Cast, card: int, /) -> bool:
        return not self.trait.fits(state, cast, card)

    def fits_design(self, design: Any, /) -> bool:
        return not self.trait.fits_design(design)

    def bind(self, scope: Scope, /) -> None:
        self.trait.bind(scope)

    def said(self) -> str:
        return f"not {self.trait.said()}" if self._after else f"non-{self.trait.said()}"


class Either(Trait):
    def __init__(self, one: Trait, other: Trait) -> None:
        super().__init__(one._after, one._printed and other._printed)
        self.one = one
        self.other = other

    def fits(self, state: Any, cast: Cast, card: int, /) -> bool:
        return self.one.fits(state, cast, card) or self.other.fits(state, cast, card)

    def fits_design(self, design: Any, /) -> bool:
        return self.one.fits_design(design) or self.other.fits_design(design)

    def bind(self, scope: Scope, /) -> None:
        self.one.bind(scope)
        self.other.bind(scope)

    def said(self) -> str:
        return f"{self.one.said()} or {self.other.said()}"


class HasNumber(Trait):
    def __init__(self, number: CardNumber, bound: Bound) -> None:
        super().__init__(True, not isinstance(number, Counters))
        self.number = number
        self.bound = bound

    def fits(self, state: Any, cast: Cast, card: int, /) -> bool:
        if isinstance(self.number, Counters) or state.is_in_play(card):
            return self.bound.admits(self.number.of(state, card))
        return self.fits_design(state.design(card))

    def fits_design(self, design: Any, /) -> bool:
        return self.bound.admits(self.number.printed(design))

    def said(self) -> str:
        if isinstance(self.number, Counters):
            return f"with {self.bound.said()} {plural(self.number.name)}"
        return f"with {self.number.name} {self.bound.said()}"


@mypyc_attr(allow_interpreted_subclasses=True)
class Area(Node):
    """One or more of the shared zones in which cards are in play."""

    def includes(self, state: Any, cast: Cast, zone: Zone, /) -> bool:
        raise NotImplementedError


class NamedArea(Area):
    def __init__(self, zone: Zone) -> None:
        self.zone = zone

    def includes(self, state: Any, cast: Cast, zone: Zone, /) -> bool:
        return zone is self.zone

    def said(self) -> str:
        return f"the {self.zone.title}"


class ThisArea(Area):
    def __init__(self) -> None:
        self._word = "area"

    def includes(self, state: Any, cast: Cast, zone: Zone, /) -> bool:
        table: Tabletop[Any] = state
        return cast.source != NO_CARD and table.zone_of(cast.source) is zone

    def bind(self, scope: Scope, /) -> None:
        self._word = scope.language.area_word

    def said(self) -> str:
        return f"this {self._word}"


class ThatArea(Area):
    """The area last named, or else that of the card last named. If `chosen`, it is picked for this very effect."""

    def __init__(self, chosen: bool = False, of_it: bool = False) -> None:
        self.chosen = chosen
        self.of_it = of_it
        self.of_this_card = False
        self._word = "area"

    def includes(self, state: Any, cast: Cast, zone: Zone, /) -> bool:
        if not self.of_it:
            return zone is cast.there
        cards = (cast.source,) if self.of_this_card else cast.it
        return any(card != NO_CARD and state.zone_of(card) is zone for card in cards)

    def bind(self, scope: Scope, /) -> None:
        self._word = scope.language.area_word
        if self.chosen and "there" not in scope.fresh:
            raise PhraseError(f"No {self._word} is chosen here. Begin with “Choose a {self._word}”, or name one.")
        if self.of_it or not (self.chosen or "there" in scope.known):
            mention = scope.referent((), True, False)
            self.of_it, self.of_this_card = True, mention is None
        elif not self.chosen:
            scope.recall("there", "")

    def said(self) -> str:
        return (
            f"{'its' if self.of_it else 'a' if self.chosen else 'that'} {self._word}" + " of your choice" * self.chosen
        )
