"""The words on a card that pick out cards.

What is printed on a card counts only if its face is public, or if whoever picks can see it. So a selection in play
gives the same answer whatever is hidden.
"""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Any, Final

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD, NOBODY, Zone
from cardwright.language.cast import Cast
from cardwright.language.english import with_article
from cardwright.language.players import Everyone, Players, They, You
from cardwright.language.scope import Mention, Scope
from cardwright.language.traits import UNLIMITED, Area, ThatArea, Trait
from cardwright.language.tree import Node
from cardwright.language.words import CardNumber, Noun, Place

if TYPE_CHECKING:
    from cardwright.language.state import TextState

ALL: Final = 0


class Ref(Enum):
    NONE = ""
    THIS = "this card"
    IT = "it"
    REST = "the rest"


class Selection(Node):
    """`count` of the cards that fit, or ALL of them: in play, in a `place`, or among those that a `ref` names."""

    def __init__(self, count: int = ALL, ref: Ref = Ref.NONE, nouns: tuple[Noun, ...] = ()) -> None:
        self.count = count
        self.ref = ref
        self.up_to = False
        self.random = False
        self.from_top = False
        self.owner: Players | None = None
        self.other = False  # not this card
        self.apart = False  # nor the card last named
        self.nouns = nouns
        self.traits: tuple[Trait, ...] = ()
        self.area: Area | None = None
        self.place: Place | None = None
        self.highest: CardNumber | None = None
        self.lowest: CardNumber | None = None
        self.chosen_owner: Players | None = None  # one of these is picked first, and is then the `owner`
        self._called: tuple[Noun, ...] = ()  # the noun of "this Figure" or "that Figure"
        self._many = False  # "them", not "it"
        self._in_play = False  # the words say so
        self.picked_by_you = False  # though another player acts on them
        self._choice = ""  # whose the words say it is
        self._by_pronoun = False  # "it" turned out to be this card
        self._bare = False  # a number with no noun
        self._any = False  # "any Figure"
        self._as_card = False  # "a Figure card"
        self._whereabouts: Place | None = None  # where the cards are as the text reaches them, if not in play
        self._kinds: tuple[Noun, ...] = ()  # what they are known to be
        self._unseen = False
        self._takes_share = False  # of cards named before, leaving "the rest"
        self._remembered = False  # a later "it" means these cards
        self._mention: Mention | None = None

    def twin(self) -> Selection:
        """The same words, before they are bound, for a second instruction."""
        twin = Selection(self.count, self.ref, self.nouns)
        twin.up_to, twin.random, twin.from_top, twin.other = self.up_to, self.random, self.from_top, self.other
        twin.owner, twin.traits, twin.area, twin.place = self.owner, self.traits, self.area, self.place
        twin.highest, twin.lowest, twin._called, twin._many = self.highest, self.lowest, self._called, self._many
        twin._in_play, twin._bare, twin._as_card = self._in_play, self._bare, self._as_card
        twin._choice, twin._any = self._choice, self._any
        return twin

    def again(self) -> Selection:
        """For a second verb that shares these words: the very same cards."""
        same = self.count == ALL and not self.chooses_area() and not (self.owner is not None and self.owner.one)
        return self.twin() if same else it(self.count != 1)

    def narrow(self, by: Selection) -> bool:
        """Add another description to this one, unless they say the same kind of thing."""
        if by.nouns or by.owner is not None or (by.area is not None and self.area is not None):
            return False
        self.traits, self.area = self.traits + by.traits, self.area or by.area
        return True

    # Reading

    def bind(self, scope: Scope, /) -> None:
        """As a description, which picks nothing."""
        self.refer(scope, True)
        if self.is_picked() or (isinstance(self.area, ThatArea) and self.area.chosen):
            raise PhraseError(f"Nothing is chosen here, so “{self.said()}” does not work.")
        self.bind_words(scope)

    def refer(self, scope: Scope, in_play: bool) -> None:
        """Settle a pronoun. With `in_play`, cards that are in play are the likelier meaning."""
        self._kinds, self._whereabouts = self.nouns, self.place
        if self.ref is Ref.THIS and not scope.language.names_itself(scope, self._called):
            self.ref = Ref.IT
        if self.ref is Ref.REST:
            scope.recall("rest", "Nothing has been left over for “the rest” to mean.")
            pooled = [mention for mention in scope.mentions if mention.many]
            if not pooled:
                raise PhraseError("Only one card has been named, so “the rest” means nothing.")
            self._whereabouts, self._unseen, self._many = pooled[-1].place, pooled[-1].hidden, True
        elif self.ref is Ref.IT:
            self._take_on(scope, scope.referent(self._called, in_play, self._many))
        if self.ref is Ref.THIS and scope.bearer.noun is not None:
            self._kinds = (scope.bearer.noun,)

    def _take_on(self, scope: Scope, mention: Mention | None) -> None:
        earlier = None if mention is None else mention.selection
        several = mention is not None and (mention.many or mention.seen)
        if self._many and (mention is None or (self.count != ALL and not several)):
            raise PhraseError("No cards have been named for “them” to mean.")
        if mention is None:
            self.ref, self._by_pronoun = Ref.THIS, True
        elif earlier is not None and mention.described:
            self.ref, self.place, self.area = Ref.NONE, earlier.place, earlier.area
            self.nouns, self.traits = self.nouns or earlier.nouns, self.traits + earlier.traits
            self.owner = They(acting=True) if scope.delegated else You()
            self._kinds, self._whereabouts = self.nouns, self.place
        else:
            self._mention = mention
            self._kinds = self.nouns or mention.nouns
            self._whereabouts, self._unseen, self._many = mention.place, mention.hidden, mention.many

    def bind_words(self, scope: Scope) -> None:
        if self.owner is not None:
            self.owner.bind(scope)
        if self.area is not None:
            self.area.bind(scope)
        for trait in self.traits:
            trait.bind(scope)
        if self.apart:
            scope.referent((), True, False)

    def is_filtered(self) -> bool:
        return len(self.nouns) > 0 or len(self.traits) > 0 or self.highest is not None or self.lowest is not None

    def is_printed(self) -> bool:
        """Can a design be told to fit, wherever its card is?"""
        plain = self.area is None and self.highest is None and self.lowest is None
        return plain and all(trait._printed for trait in self.traits)

    def is_picked(self) -> bool:
        return self.count != ALL and not self.random and not self.from_top

    def is_hidden(self) -> bool:
        """Do the others not see these cards' faces?"""
        return self._unseen or (self.ref is Ref.NONE and self.place is not None and self.place.hidden)

    def is_this_card(self) -> bool:
        return self.ref is Ref.THIS

    def is_known_when_aimed(self) -> bool:
        return self.is_picked() or self.ref is Ref.THIS

    def is_one(self) -> bool:
        return self.count == 1 or (self.count == ALL and self.ref is not Ref.NONE and not self._many)

    def chooses_area(self) -> bool:
        return isinstance(self.area, ThatArea) and self.area.chosen

    # Playing

    def cards(self, state: TextState[Any], cast: Cast, seen: bool = False) -> list[int]:
        """All that fit. With `seen`, hidden faces count, so the result is for the eyes of whoever picks."""
        found = [card for card in self.among(state, cast) if self._fits(state, cast, card, None, seen)]
        if self.from_top:
            return found[::-1][: self.count]
        number, sign = (self.highest, 1) if self.lowest is None else (self.lowest, -1)
        if number is None or not found:
            return found
        best = max([sign * number.of(state, card) for card in found])
        return [card for card in found if sign * number.of(state, card) == best]

    def remember(self, state: TextState[Any], cast: Cast, cards: list[int]) -> None:
        """These were the cards meant, for a later "it" or "the rest"."""
        if self._takes_share:
            cast.rest = tuple([card for card in cast.rest if card not in cards])
        elif self._remembered:
            cast.rest = tuple(cards)
        if self._remembered:
            cast.it = tuple(cards)
            cast.its_owner = state.owner(cards[0]) if cards else NOBODY

    def among(self, state: TextState[Any], cast: Cast) -> list[int]:
        """Where to look. Do not change the list."""
        if self.ref is not Ref.NONE:
            if self.ref is Ref.THIS:
                return [] if cast.source == NO_CARD else [cast.source]
            return list(cast.it if self.ref is Ref.IT and not self._takes_share else cast.rest)
        place = self.place
        if place is None:
            return state.cards_in_play(cast, self.nouns)
        if not place.personal:
            return place.cards(state, cast.seat)
        seats = state.all_players(cast) if self.owner is None else self.owner.seats(state, cast)
        return [card for seat in seats for card in place.cards(state, seat)]

    def piles(self, state: TextState[Any], cast: Cast) -> list[Zone]:
        """Those whose top cards it takes."""
        place = self.place
        if place is None or not self.from_top:
            return []
        seats = state.all_players(cast) if self.owner is None else self.owner.seats(state, cast)
        return [place.zone(seat) for seat in seats] if place.personal else place.zones

    def matches(self, state: TextState[Any], cast: Cast, card: int, at: Zone | None = None) -> bool:
        """Is this card one of them, or would it be in the zone `at`? Whether it is in play is not asked."""
        if self.ref is not Ref.NONE:
            return card == cast.source if self.ref is Ref.THIS else card in self.among(state, cast)
        if self.highest is not None or self.lowest is not None:
            return card in self.cards(state, cast)
        return self._fits(state, cast, card, at, False)

    def _fits(self, state: TextState[Any], cast: Cast, card: int, at: Zone | None, seen: bool) -> bool:
        owner = self.owner
        if owner is not None and self.place is None and not owner.includes(state, cast, state.owner(card)):
            return False
        if (self.other and card == cast.source) or (self.apart and card in cast.it):
            return False
        if self.area is not None and not self.area.includes(state, cast, state.zone_of(card) if at is None else at):
            return False
        if not self.nouns and not self.traits:
            return True
        visible = seen or state.is_public(card)
        if self.nouns and not (self.has_noun(state.design(card)) if visible else self._back_fits(state, card)):
            return False
        for trait in self.traits:  # noqa: SIM110 - a generator is slow interpreted
            if (trait._printed and not visible) or not trait.fits(state, cast, card):
                return False
        return True

    def has_noun(self, design: Any) -> bool:
        for noun in self.nouns:
            if noun.test(design):
                return True
        return not self.nouns

    def _back_fits(self, state: TextState[Any], card: int) -> bool:
        return any(state.back_shows(card, noun) for noun in self.nouns)

    def fits_design(self, design: Any) -> bool:
        """For a selection that `is_printed`."""
        return self.has_noun(design) and (not self.traits or all(trait.fits_design(design) for trait in self.traits))

    # Saying

    def said(self) -> str:
        if self.ref is not Ref.NONE:
            return self._said_by_ref()
        owner = self.owner if self.chosen_owner is None else self.chosen_owner
        if self.from_top:
            top = "card" if self.count == 1 else f"{self.count} cards"
            return f"the top {top} of {self._place_said(owner)}"
        if self.place is not None or owner is None:
            where = "" if self.place is None else f" from {self._place_said(owner)}"
            return self._counted_things() + where + self._how()
        if self.count == ALL and isinstance(owner, Everyone) and not owner.one:
            return f"{owner.whose()} {self.things()}"
        whose = owner.whose() if self.count == ALL else owner.whose_together()
        return f"{self._quantity()} of {whose} {self.things()}{self._how()}"

    def _said_by_ref(self) -> str:
        pronoun = "them" if self.ref is Ref.IT and self._many else self.ref.value
        if self.is_filtered():
            return f"{self._counted_things()} from among {pronoun}{self._how()}"
        return pronoun if self.count == ALL else f"{self._quantity()} of {pronoun}{self._how()}"

    def _quantity(self) -> str:
        if self.count == UNLIMITED:
            return "any number"
        return "all" if self.count == ALL else f"up to {self.count}" if self.up_to else str(self.count)

    def _counted_things(self) -> str:
        things = self.things(self.count != 1)
        if self.count == 1 and not self.up_to:
            return f"an{things}" if things.startswith("other ") else with_article(things)
        return f"{self._quantity()}{' of' if self.count == UNLIMITED else ''} {things}"

    def _how(self) -> str:
        in_play = self.ref is Ref.NONE and self.place is None and self.area is None
        in_play = in_play and (not self.nouns or (self._in_play and self.owner is None and self.chosen_owner is None))
        return (" in play" if in_play else "") + (
            " at random" if self.random else " of your choice" if self.picked_by_you else ""
        )

    def _place_said(self, owner: Players | None) -> str:
        assert self.place is not None
        if not self.place.personal:
            return f"the {self.place.name}"
        return f"{'any' if owner is None else owner.whose()} {self.place.name}"

    def things(self, many: bool = True) -> str:
        """The description without its quantity, owner or place: "other ready Figures in this zone"."""
        words = ["other"] if self.other or self.apart else []
        words += [trait.said() for trait in self.traits if not trait._after]
        words.append(
            " or ".join([noun.many if many else noun.name for noun in self.nouns]) or ("cards" if many else "card")
        )
        words += [trait.said() for trait in self.traits if trait._after]
        if self.area is not None:
            words.append(f"in {self.area.said()}")
        for extreme, number in (("highest", self.highest), ("lowest", self.lowest)):
            if number is not None:
                words.append(f"with the {extreme} {number.name}")
        return " ".join(words)

    def described(self, many: bool = True) -> str:
        """For counting: "Figures you control", "cards in your hand"."""
        if self.ref is not Ref.NONE:
            return f"{self.things(many)} among {'the rest' if self.ref is Ref.REST else 'them'}"
        if self.place is not None:
            return f"{self.things(many)} in {self._place_said(self.owner)}"
        if self.owner is None:
            return f"{self.things(many)} in play"
        return f"{self.things(many)} {self.owner.said()} control{'s' if self.owner.is_third_person() else ''}"


def this_card() -> Selection:
    return Selection(ALL, Ref.THIS)


def it(many: bool = False) -> Selection:
    selection = Selection(ALL, Ref.IT)
    selection._many = many
    return selection
