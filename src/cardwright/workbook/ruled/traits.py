"""The words that narrow a workbook's cards by the position: by comparison, by a term, or by how they lie."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from cardwright.language.amounts import Amount
from cardwright.language.cast import Cast
from cardwright.language.conditions import Condition
from cardwright.language.english import with_article
from cardwright.language.scope import Mention, Scope
from cardwright.language.selections import ALL, Ref
from cardwright.workbook.ruled.cards import Cards, Sieve
from cardwright.workbook.ruled.relations import EQUAL, LESS, MORE, RELATION_WORDS, related
from cardwright.workbook.ruled.values import ONE, Arithmetic, Literal, OfCards, column_of, in_terms_of
from cardwright.workbook.ruled.verbs import FETCHING
from cardwright.workbook.ruled.words import Column, Spot, Term

if TYPE_CHECKING:
    from cardwright.workbook.ruled.state import Table

FACE_UP: Final = "face-up"
FACE_DOWN: Final = "face-down"
_UNLIKE: Final = {MORE: "a higher", LESS: "a lower", LESS | MORE: "a different"}


def bind_with_it(node: Any, scope: Scope, many: bool = False) -> None:
    """Bind something that is read with a card under test as "it"."""
    outer, scope.mentions = scope.mentions, [Mention(None, (), many)]
    if not many:
        scope.mentions.insert(0, Mention(None, (), True))
    node.bind(scope)
    scope.mentions = outer


def _is_several(cards: Cards) -> bool:
    """A whole place, as in "the same suit as the Pile", stands for its last card."""
    if cards.ref is not Ref.NONE or cards.definite:
        return False
    return cards.count != ALL or cards.is_filtered() or cards._many or abs(cards.depth) > 1


class Compared(Sieve):
    """A card's number against an amount. A blank cell of words is equal to nothing."""

    def __init__(self, column: Column, relation: int, amount: Amount) -> None:
        super().__init__()
        self.column = column
        self.relation = relation
        self.amount = in_terms_of(column, amount)
        self._printed = isinstance(self.amount, Literal) and column.index >= 0 and not column.modifiable
        self._others: OfCards | None = None  # the cards, where the amount is theirs
        self._gap = 0
        theirs = self.amount
        if isinstance(theirs, Arithmetic) and theirs.operation in ("+", "-") and isinstance(theirs.other, Literal):
            self._gap = theirs.other.number * (1 if theirs.operation == "+" else -1)
            theirs = theirs.one
        if isinstance(theirs, OfCards) and theirs.how == ONE:
            self._others = theirs

    def bind(self, scope: Scope, /) -> None:
        self.amount.bind(scope)

    def fits_design(self, design: Any, /) -> bool:
        amount = self.amount
        return isinstance(amount, Literal) and related(self.column.on_design(design), self.relation, amount.number)

    def sift(self, state: Table, cast: Cast, cards: list[int]) -> list[int]:
        if self._others is not None and _is_several(self._others.cards):
            return self._against_each(state, cast, cards, self._others)
        column, relation, value = self.column, self.relation, self.amount.value(state, cast)
        if value == 0 and relation == EQUAL and column.words:
            return []
        return [card for card in cards if state.can_read(card) and related(column.of(state, card), relation, value)]

    def _against_each(self, state: Table, cast: Cast, cards: list[int], others: OfCards) -> list[int]:
        """ "A card in the Pile" is any other one of them, and "every card in the Pile" is each."""
        values = {card: others.of.of(state, card) + self._gap for card in others.cards.cards(state, cast)}
        state.spend(len(values) * len(cards) // 4, cast)
        found: list[int] = []
        for card in cards:
            own = self.column.of(state, card)
            results = [related(own, self.relation, value) for other, value in values.items() if other != card]
            if state.can_read(card) and (all(results) if others.cards.count == ALL else any(results)):
                found.append(card)
        return found

    def said(self) -> str:
        others, name, gap = self._others, self.column.name, self._gap
        if others is not None and others.of is self.column and gap and self.relation == EQUAL:
            return f"{abs(gap)} {name} {'higher' if gap > 0 else 'lower'} than {others.cards.said()}"
        if others is not None and others.of is self.column and not gap and self.relation in _UNLIKE:
            return f"of {_UNLIKE[self.relation]} {name} than {others.cards.said()}"
        words = self.amount.said()
        if self.relation == EQUAL and column_of(self.amount) is self.column and not words.isdigit():
            if not isinstance(self.amount, OfCards):
                return f"of {words}"
            return f"of the same {self.column.name} as {self.amount.cards.said()}"
        return f"whose {self.column.name} is {RELATION_WORDS[self.relation]}{self.amount.said()}"


class AnyOf(Sieve):
    """It fits one of several descriptions or, if `denied`, none of them. They may be a `term`'s."""

    def __init__(self, kinds: tuple[Cards, ...], denied: bool = False, term: Term | None = None) -> None:
        super().__init__()
        self.kinds = kinds if term is None else ()
        self.denied = denied
        self.term = term
        self._kinds = kinds
        self._printed = all(kind.is_printed() and kind.is_unplaced() and kind.owner is None for kind in kinds)
        self._reads = any(kind.is_filtered() for kind in kinds)

    def bind(self, scope: Scope, /) -> None:
        for kind in self.kinds:
            kind.bind(scope)

    def fits_design(self, design: Any, /) -> bool:
        return any(kind.fits_design(design) for kind in self._kinds) != self.denied

    def sift(self, state: Table, cast: Cast, cards: list[int]) -> list[int]:
        state.spend(1, cast)
        fitting: list[int] = []
        for kind in self._kinds:
            if kind.is_unplaced() and kind.owner is None:
                fitting += kind.sift(state, cast, cards)
            else:
                fitting += [card for card in cards if kind.matches(state, cast, card)]
        if self.denied:
            return [card for card in cards if card not in fitting and (not self._reads or state.can_read(card))]
        return [card for card in cards if card in fitting]

    def as_a_noun(self) -> str:
        return "" if self.term is None or self.denied else self.term.name

    def said(self) -> str:
        kinds = [with_article(kind.described(False)) for kind in self.kinds]
        words = " or ".join(kinds) if self.term is None else with_article(self.term.name)
        return f"that is {'not ' if self.denied else ''}{words}"


class Such(Sieve):
    """A condition holds with the card as "it"."""

    def __init__(self, condition: Condition) -> None:
        super().__init__()
        self.condition = condition

    def bind(self, scope: Scope, /) -> None:
        bind_with_it(self.condition, scope)

    def sift(self, state: Table, cast: Cast, cards: list[int]) -> list[int]:
        trial, found = cast.twin(), []
        for card in cards:
            state.spend(1, cast)
            trial.it = trial.rest = (card,)
            if self.condition.holds(state, trial):
                found.append(card)
        return found

    def said(self) -> str:
        return f"for which {self.condition.said()}"


class Lying(Sieve):
    def __init__(self, side: str) -> None:
        super().__init__(False, False)
        self.side = side

    def sift(self, state: Table, cast: Cast, cards: list[int]) -> list[int]:
        up = self.side == FACE_UP
        return [card for card in cards if (state.is_public(card) and not state.is_face_down(card)) == up]

    def said(self) -> str:
        return self.side


class Paired(Sieve):
    """Another card in its pile has the same value."""

    def __init__(self, column: Column) -> None:
        super().__init__()
        self.column = column

    def sift(self, state: Table, cast: Cast, cards: list[int]) -> list[int]:
        return [card for card in cards if self._has_a_twin(state, card)]

    def _has_a_twin(self, state: Table, card: int) -> bool:
        value, others = self.column.of(state, card), state.cards_in(state.zone_of(card))
        state.work += len(others)
        return any(each != card and state.can_read(each) and self.column.of(state, each) == value for each in others)

    def said(self) -> str:
        return f"that is paired in {self.column.name}"


class JustMoved(Sieve):
    """It was `done` this turn, from a `source` if one is named. A card drawn from a face-up place is also taken."""

    def __init__(self, done: str, source: Spot | None = None) -> None:
        super().__init__(False)
        self.done = done
        self.source = source

    def sift(self, state: Table, cast: Cast, cards: list[int]) -> list[int]:
        return [card for card in cards if card in state.stamps and self._fits(*state.stamps[card])]

    def _fits(self, deed: str, source: Spot) -> bool:
        if self.source is not None and source is not self.source:
            return False
        if self.done == "played":
            return deed == "play"
        return deed in FETCHING and (
            self.source is not None or self.done == "drawn" or deed != "draw" or not source.hidden
        )

    def said(self) -> str:
        return self.done + ("" if self.source is None else f" from the {self.source.title}") + " this turn"
