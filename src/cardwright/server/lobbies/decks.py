"""The saved decks that players bring to a lobby: from their collections or, at a designer's table, from its set."""

from __future__ import annotations

from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.server.lobbies.lobby import Lobby
from cardwright.server.storage.collections import copies_in, deck_building
from cardwright.server.storage.store import Store


def faults_in(game: Game, deck: Json) -> list[str]:
    try:
        return deck_building(game).faults(game, deck)
    except UserError as error:  # the card set has changed since it was saved
        return [str(error).rstrip(".")]


class SavedDecks:
    """A place remembers its deck as a "name", and the "collection" that it is in, which is blank for the set's own."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def where(self, lobby: Lobby, collection: str, name: str) -> Json:
        of_the_set = {"collection": "", "name": name}
        return of_the_set if self.deck(lobby, of_the_set) else {"collection": collection, "name": name}

    def deck(self, lobby: Lobby, saved: Json) -> Json | None:
        if saved["collection"]:
            return self._store.collections.deck(saved["collection"], lobby.game, saved["name"])
        return self._store.set_decks.deck((lobby.cards or {}).get("set", ""), saved["name"])

    def faults(self, collection: str, game: Game, deck: Json, at_a_designers: bool = False) -> list[str]:
        """A deck from a collection must be owned, and cannot bring back a card that a designer has taken out."""
        faults = faults_in(game, deck)
        if not collection:
            return faults
        used = copies_in(deck) if at_a_designers else {}
        gone = [
            f"{each.name} has no copies in this table's set"
            for each in game.cards.designs
            if each.id in used and not each.copies
        ]
        return faults + gone + self._store.collections.lacking(collection, game, deck)
