"""Players' collections and saved decks. There are no accounts: whoever holds a collection's key owns it."""

from __future__ import annotations

import json
import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.engine.errors import UserError
from cardwright.engine.extras import DeckBuilding
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.server.tokens import hashed, new_token

MOST_DECKS = 100


@dataclass(frozen=True)
class Stake:
    giver: str
    design: str


def deck_building(game: Game) -> DeckBuilding:
    if game.rules.deck_building is None:
        raise UserError(f"{game.rules.title} has no decks to build and no cards to stake.")
    return game.rules.deck_building


def copies_in(deck: Json) -> Counter[str]:
    return Counter(deck["cards"]) + Counter([deck["leader"]])


def _less(many: Counter[str], few: Counter[str]) -> Counter[str]:
    """In place, since a set may have thousands of designs."""
    for design, count in few.items():
        many[design] = max(many[design] - count, 0)
    return many


class Collections:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def create(self) -> str:
        key = new_token()
        with self._db:
            self._db.execute("INSERT INTO collections (id) VALUES (?)", (hashed(key),))
        return key

    def find(self, key: str) -> str | None:
        """The id of the collection that this key opens."""
        row = self._db.execute("SELECT id FROM collections WHERE id = ?", (hashed(key),)).fetchone()
        return None if row is None else str(row[0])

    def owned(self, owner: str, game: Game) -> Counter[str]:
        """Copies of each design, locked ones included."""
        first_copies = deck_building(game).first_copies
        owned = Counter({design.id: first_copies(design) for design in game.cards.designs})
        gained = self._staked("keeper = ?", owner, game)
        gained.subtract(self._staked("giver = ? AND keeper IS NOT NULL", owner, game))
        for design in gained.keys() & owned.keys():
            owned[design] = max(owned[design] + gained[design], 0)
        return owned

    def locked(self, owner: str, game: Game) -> Counter[str]:
        return self._staked("giver = ? AND keeper IS NULL", owner, game)

    def spare(self, owner: str, game: Game, deck: Json) -> Counter[str]:
        """The copies that are neither locked nor in this deck."""
        return _less(self.owned(owner, game), self.locked(owner, game) + copies_in(deck))

    def lacking(self, owner: str, game: Game, deck: Json) -> list[str]:
        """In words, each card of a deck of which the collection has too few copies free."""
        free = _less(self.owned(owner, game), self.locked(owner, game))
        needed = copies_in(deck)
        return [
            f"it needs {needed[design.id]} of {design.name}, and the collection has {free[design.id]} free"
            for design in game.cards.designs
            if needed[design.id] > free[design.id]
        ]

    def decks(self, owner: str, game: str) -> dict[str, Json]:
        rows = self._db.execute(
            "SELECT name, deck FROM decks WHERE collection = ? AND game = ? ORDER BY name", (owner, game)
        )
        return {name: json.loads(deck) for name, deck in rows}

    def deck(self, owner: str, game: str, name: str) -> Json | None:
        query = "SELECT deck FROM decks WHERE collection = ? AND game = ? AND name = ?"
        row = self._db.execute(query, (owner, game, name)).fetchone()
        return None if row is None else dict(json.loads(row[0]))

    def save_deck(self, owner: str, game: str, name: str, deck: Json) -> None:
        if len(self.decks(owner, game).keys() | {name}) > MOST_DECKS:
            raise UserError(f"A collection keeps at most {MOST_DECKS} decks. Delete one first.")
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?)", (owner, game, name, json.dumps(deck)))

    def delete_deck(self, owner: str, game: str, name: str) -> None:
        with self._db:
            self._db.execute("DELETE FROM decks WHERE collection = ? AND game = ? AND name = ?", (owner, game, name))

    def lock(self, table_id: str, game: str, stakes: Sequence[Stake]) -> None:
        """Call it inside the transaction that starts the game."""
        rows = [(table_id, seat, game, stake.design, stake.giver) for seat, stake in enumerate(stakes)]
        self._db.executemany("INSERT INTO stakes VALUES (?, ?, ?, ?, ?, NULL)", rows)

    def has_staked(self, key: str, table_id: str, seat: int) -> bool:
        """Does this key open the collection from which the seat's stake came?"""
        query = "SELECT 1 FROM stakes WHERE table_id = ? AND seat = ? AND giver = ?"
        return self._db.execute(query, (table_id, seat, hashed(key))).fetchone() is not None

    def settle(self, table_id: str, winners: Sequence[int]) -> None:
        """Call it inside the transaction that ends the game. Without a sole winner, each keeps their own."""
        self._db.execute(
            """UPDATE stakes
            SET keeper = coalesce((SELECT giver FROM stakes WHERE table_id = :id AND seat = :won), giver)
            WHERE table_id = :id AND keeper IS NULL""",
            {"id": table_id, "won": winners[0] if len(winners) == 1 else None},
        )

    def _staked(self, condition: str, owner: str, game: Game) -> Counter[str]:
        rows = self._db.execute(f"SELECT design FROM stakes WHERE {condition} AND game = ?", (owner, game.name))
        return Counter(design for (design,) in rows)
