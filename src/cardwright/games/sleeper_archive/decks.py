"""Decks: the starter decks that a card set implies, a player's own list, and what makes either legal (S-04)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Final

from cardwright.cards.schema import Schema
from cardwright.engine.designs import every_copy
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.games.sleeper_archive import examples as examples  # it declares them
from cardwright.games.sleeper_archive.designs import POWER_COLUMNS, Card
from cardwright.games.sleeper_archive.grammar import LANGUAGE

DECK_SIZE: Final = 30
MOST_OF_A_NAME: Final = 2


class Deck:
    def __init__(self, leader: Card, cards: list[Card]) -> None:
        self.leader = leader
        self.cards = cards

    def faults(self) -> Iterator[str]:
        if not self.leader.leader:
            yield f"{self.leader.name} is not a leader"
        if len(self.cards) != DECK_SIZE:
            yield f"it has {len(self.cards)} cards, not {DECK_SIZE}"
        for name, count in Counter([card.name for card in self.cards]).items():
            if count > MOST_OF_A_NAME:
                yield f"it has {count} of {name}, and the limit is {MOST_OF_A_NAME}"
        for card in dict.fromkeys(self.cards):
            if card.leader:
                yield f"{card.name} is a leader, which stays out of the deck"
            elif not suits(self.leader, card):
                yield f"{card.name} is neither Neutral nor of the leader's faction"


def suits(leader: Card, card: Card) -> bool:
    return not card.leader and card.faction in ("neutral", leader.faction)


def starter_decks(designs: list[Card]) -> dict[str, Deck]:
    """For each faction: its first leader, with every copy of its own and the Neutral cards."""
    decks: dict[str, Deck] = {}
    for leader in designs:
        if leader.leader and leader.copies > 0 and leader.faction not in decks:
            decks[leader.faction] = Deck(leader, every_copy([card for card in designs if suits(leader, card)]))
    return decks


def deck_titles(game: Game) -> dict[str, str]:
    return {faction: faction.title() for faction in starter_decks(game.cards.designs)}


def deck_for(game: Game, seat: int, wanted: object) -> Deck:
    """`wanted` is a starter deck's name, {"leader": id, "cards": {id: copies}}, or None for the seat's default."""
    starters = starter_decks(game.cards.designs)
    if wanted is None:
        return list(starters.values())[seat % len(starters)]
    if isinstance(wanted, str):
        return starters[wanted]
    deck = _listed_deck(game.cards.designs, wanted)
    found = list(deck.faults())
    if found:
        raise UserError(f"Seat {seat}'s deck is not legal: {'; '.join(found)}.")
    return deck


def listed(game: Game, seat: int, wanted: object) -> Json:
    deck = deck_for(game, seat, wanted)
    return {"leader": deck.leader.id, "cards": dict(Counter([card.id for card in deck.cards]))}


def faults(game: Game, wanted: object) -> list[str]:
    return list(_listed_deck(game.cards.designs, wanted).faults())


def _listed_deck(designs: list[Card], wanted: object) -> Deck:
    if (
        not isinstance(wanted, dict)
        or not isinstance(wanted.get("cards"), dict)
        or not isinstance(wanted.get("leader"), str)
    ):
        raise UserError('A deck is a starter deck\'s name, or {"leader": id, "cards": {id: copies}}.')
    by_id = {card.id: card for card in designs}
    for card_id in [wanted["leader"], *wanted["cards"]]:
        if card_id not in by_id:
            raise UserError(f"The deck names a card {card_id!r}, which is not in the card set.")
    for card_id, copies in wanted["cards"].items():
        if type(copies) is not int or not 0 <= copies <= DECK_SIZE:
            raise UserError(f"The deck cannot have {copies!r} copies of {by_id[card_id].name}.")
    return Deck(by_id[wanted["leader"]], [card for card in designs for _ in range(wanted["cards"].get(card.id, 0))])


def _check_set(designs: list[Card]) -> Iterator[str]:
    decks = starter_decks(designs)
    if not decks:
        yield "There is no leader. Mark a Figure of each faction in the leader column."
    for faction, deck in decks.items():
        for fault in deck.faults():
            yield f"The {faction.title()} deck, made of its own and the Neutral cards, is not legal: {fault}."


SCHEMA: Final = Schema(
    required=("type", "faction", "cost"),
    optional=(*POWER_COLUMNS, "leader", "sealed", "tags", "rarity"),
    design=Card,
    check=_check_set,
    language=LANGUAGE,
)
