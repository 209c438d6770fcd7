"""The sides of a game, which are its decks, factions or unlike seats, and what their cards add up to."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardwright.cards.rows import whole_number_in
from cardwright.engine.game import Game
from cardwright.lab.batch import Outcome
from cardwright.lab.card_tally import CardFigures
from cardwright.lab.cells import cost_in
from cardwright.lab.wording import brought_title

_FEWEST_DEALS = 30  # after which a card that a seat has had in every one is its own
_SMALLEST_DECK = 5


class Side(NamedTuple):
    kind: str  # "brought" or "seat"
    name: str
    title: str
    cards: Counter[int]  # the copies of each design that it always starts with

    @staticmethod
    def of_seat(seat: int, cards: Counter[int] | None = None) -> Side:
        return Side("seat", str(seat), f"Seat {seat}", cards or Counter())

    def seats(self, outcome: Outcome) -> list[int]:
        if self.kind == "seat":
            return [int(self.name)]
        return [seat for seat, name in enumerate(outcome.brought) if name == self.name]


class OwnCards:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._deals = 0
        self._cards: dict[str, Counter[int]] = {}

    def add(self, outcome: Outcome) -> None:
        if outcome.course is None:
            return
        self._deals += 1
        for seat, own in enumerate(outcome.course.own):
            name = outcome.brought[seat] if outcome.brought else str(seat)
            cards = self._cards.setdefault(name, Counter(own))
            if not self._game.rules.deck_building:  # a listed deck is whole in its first deal
                cards &= Counter(own)

    def sides(self) -> list[Side]:
        """None where everybody has the same cards."""
        game, own = self._game, sorted(self._cards.items())
        if game.rules.cooperative:
            return []
        if game.rules.seat_choice:
            return [Side("brought", name, brought_title(game, name), cards) for name, cards in own]
        decks = {frozenset(cards) for _, cards in own if cards.total() >= _SMALLEST_DECK}
        if self._deals < _FEWEST_DEALS or len(decks) < 2:
            return []
        return [Side.of_seat(int(name), cards) for name, cards in own]


@dataclass(frozen=True)
class Totals:
    title: str
    cards: int
    types: Counter[str]
    numbers: Counter[str]  # as printed, by their labels
    costs: Counter[int]  # the cost curve

    @property
    def mean_cost(self) -> float | None:
        return sum(cost * copies for cost, copies in self.costs.items()) / self.costs.total() if self.costs else None


def deck_totals(game: Game, sides: Sequence[Side], cards: Sequence[CardFigures]) -> list[Totals]:
    """Of each side's deck or, where the cards are shared, of each type."""
    groups = defaultdict[str, Counter[int]](Counter)
    if sides and all(side.cards.total() >= _SMALLEST_DECK for side in sides):
        groups.update({side.title: side.cards for side in sides})
    else:
        for card in cards:
            groups[card.kind or "All cards"][card.design.index] = card.design.copies
    found = [_totals(game, title, copies, cards) for title, copies in groups.items()]
    # A deck that has none of something shows its 0, which may be the whole story.
    labels = dict.fromkeys(label for each in found for label in each.numbers) if len(found) == len(sides) else {}
    for each in found:
        each.numbers.update(dict.fromkeys(labels, 0))
    return found


def _totals(game: Game, title: str, copies: Counter[int], cards: Sequence[CardFigures]) -> Totals:
    totals = Totals(title, copies.total(), Counter(), Counter(), Counter())
    for card in (card for card in cards if copies[card.design.index]):
        count = copies[card.design.index]
        totals.types[card.kind] += count
        if (cost := cost_in(card.cost)) is not None:
            totals.costs[cost] += count
        for badge in game.rules.face(card.design).stats:
            if (number := whole_number_in(str(badge.value))) is not None:
                totals.numbers[badge.label] += count * number
    return totals
