"""Things that happen, and the words that describe them: for triggers, for bans, and for looking back."""

from __future__ import annotations

from typing import Any

from mypy_extensions import mypyc_attr

from cardwright.engine.errors import PhraseError
from cardwright.engine.zones import NO_CARD, NOBODY, Zone
from cardwright.language.amounts import Amount
from cardwright.language.cast import Cast
from cardwright.language.english import agreeing, with_article
from cardwright.language.players import Everyone, Players
from cardwright.language.scope import Mention, Scope
from cardwright.language.selections import Ref, Selection
from cardwright.language.templates import standard
from cardwright.language.traits import Area
from cardwright.language.tree import Node
from cardwright.language.words import CardNumber, Duration, Moment


class Happening:
    """What `seat` did, or whose turn it concerns. It may be several `moments` at once, and then triggers only once."""

    def __init__(
        self,
        moments: tuple[Moment, ...],
        seat: int = NOBODY,
        card: int = NO_CARD,
        area: Zone | None = None,
        number: int = 0,
        others: tuple[int, ...] = (),
    ) -> None:
        self.moments = moments
        self.seat = seat
        self.card = card
        self.area = area
        self.number = number
        self.others = others  # further cards, for the game's own cues
        self.design: Any = None  # the card's, if it was public then

    def showed(self, state: Any, cards: Selection) -> bool:
        """Could everyone see that its card fitted this description of what is printed?"""
        if self.design is not None:
            return cards.fits_design(self.design)
        return not cards.traits and (not cards.nouns or any(state.back_shows(self.card, noun) for noun in cards.nouns))


class Payment(Happening):
    """A card was paid for: in any of its `currencies`, unless some are named."""

    def __init__(self, seat: int, card: int, currencies: tuple[CardNumber, ...]) -> None:
        super().__init__((), seat, card)
        self.currencies = currencies


@mypyc_attr(allow_interpreted_subclasses=True)
class Cue(Node):
    """Any of `moments`, done by `who` to one of `cards` in an `area`. What is None does not matter."""

    def __init__(
        self,
        moments: tuple[Moment, ...],
        who: Players | None = None,
        cards: Selection | None = None,
        area: Area | None = None,
    ) -> None:
        self.moments = moments
        self.who = who
        self.cards = cards
        self.area = area
        self.next_only = False  # as in "your next turn"
        self.later = False  # the end of the period under way does not count
        self._every = False  # the words say "each"

    def answers(self, state: Any, cast: Cast, event: Happening, /) -> bool:
        if not self.concerns(state, cast, event):
            return False
        return self.cards is None or (event.card != NO_CARD and self.cards.matches(state, cast, event.card))

    def concerns(self, state: Any, cast: Cast, event: Happening) -> bool:
        """All but the card."""
        for moment in self.moments:
            if moment in event.moments:
                if self.who is not None and not self.who.includes(state, cast, event.seat):
                    return False
                return self.area is None or (event.area is not None and self.area.includes(state, cast, event.area))
        return False

    def note(self, state: Any, cast: Cast, event: Happening, /) -> None:
        """Put on a new cast what `introduce` has promised."""
        if event.card != NO_CARD and not self.is_about_itself():
            cast.it, cast.its_owner = (event.card,), state.owner(event.card)
        no_other = self.who is None or self.who.side() > 0
        cast.them = cast.its_owner if no_other and self.cards is not None and self.cards.owner else event.seat
        cast.there = event.area or cast.there
        cast.number = event.number

    def is_about_itself(self) -> bool:
        return self.cards is not None and self.cards.ref is Ref.THIS

    def bind(self, scope: Scope, /) -> None:
        for part in (self.who, self.cards, self.area):
            if part is not None:
                part.bind(scope)
        for moment in self.moments:
            self.check_cards(moment, scope)

    def check_cards(self, moment: Moment, scope: Scope) -> None:
        cards = self.cards
        if cards is None:
            return
        if (
            moment.secret
            and (cards.is_filtered() or cards.ref is not Ref.NONE)
            and not scope.language.backs_tell(cards)
        ):
            raise PhraseError(f"The others cannot see which card is {standard(moment.done)}.")
        if moment.nouns and cards._kinds and not any(noun.overlaps(moment.nouns) for noun in cards._kinds):
            raise PhraseError(f"That never happens to {with_article(cards._kinds[0].name)}.")
        if cards.place is not None:
            raise PhraseError(f"It cannot matter here whether the card comes from the {cards.place.name}.")

    def introduce(self, scope: Scope, /) -> None:
        """Let the instructions that follow speak of its card, player and area."""
        moment, cards = self.moments[0], self.cards
        if moment.of_a_card and not self.is_about_itself():
            mention = Mention(None, moment.nouns if cards is None else cards.nouns or moment.nouns)
            mention.hidden = moment.secret
            scope.mentions.append(mention)
        if moment.of_a_card or self.who is not None or "{" in moment.at:
            scope.learn("them", True)
        if moment.placed:
            scope.learn("there", True)

    def said(self) -> str:
        """With its opening word: "when ..." or "at ..."."""
        first = self.moments[0]
        if not first.at:
            return ("the next time " if self.next_only else "when ") + self.event_said()
        if first.closes and self.next_only and not self.later:
            return standard(first.at).replace("{}", "this" if self.who is None else self.who.whose())
        whose = self.who.whose() if self.who is not None else "the" if self.next_only else "each"
        return standard(first.at).replace("{}", f"{whose} next" if self.next_only else whose)

    def event_said(self) -> str:
        cards = self.one_card_said()
        who = self.who if self.who is not None or self.moments[0].of_a_card else Everyone(True)
        if who is not None and all(moment.does for moment in self.moments):
            verbs = [agreeing(standard(moment.does), who.is_third_person()) for moment in self.moments]
            words = f"{who.said()} {' or '.join(verbs)} {cards}".rstrip()
        else:
            verbs = [
                agreeing(standard(moment.happens)) if moment.happens else f"is {standard(moment.done)}"
                for moment in self.moments
            ]
            words = f"{cards} {' or '.join(verbs)}"
            words += "" if self.who is None else f" by {self.who.said()}"
        return words + self.area_said()

    def area_said(self) -> str:
        return "" if self.area is None else f" {standard(self.moments[0].placed)} {self.area.said()}"

    def one_card_said(self) -> str:
        cards = self.cards
        if cards is None:
            return "a card" if self.moments[0].of_a_card else ""
        if cards.ref is not Ref.NONE:
            return cards.said()
        if cards.owner is not None:
            return f"one of {cards.owner.whose()} {cards.things()}"
        return with_article(cards.things(False)).replace("an other ", "another ", 1)


class Happened(Amount):
    """How often something has happened in the present turn or round."""

    def __init__(self, cue: Cue, period: Duration) -> None:
        self.cue = cue
        self.period = period

    def value(self, state: Any, cast: Cast, /) -> int:
        events: list[Happening] = state.happened_in(self.period)
        return len(
            [event for event in events if self.cue.concerns(state, cast, event) and self._fits(state, cast, event)]
        )

    def _fits(self, state: Any, cast: Cast, event: Happening) -> bool:
        cards = self.cue.cards
        if cards is None:
            return True
        if cards.ref is not Ref.NONE:
            return cards.matches(state, cast, event.card)
        return not (cards.other and event.card == cast.source) and event.showed(state, cards)

    def bind(self, scope: Scope, /) -> None:
        self.cue.bind(scope)
        cards = self.cue.cards
        if cards is not None and (not cards.is_printed() or cards.owner is not None):
            raise PhraseError("Of what happened earlier, only who did it and what is printed on the card can matter.")
        if not all(moment.watchable for moment in self.cue.moments):
            raise PhraseError("No count is kept of that.")

    def each(self, many: bool, /) -> str:
        return f"{'times' if many else 'time'} {self.cue.event_said()} {self.period.name}"
