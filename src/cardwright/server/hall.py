"""All of a server's tables: opening new ones, and bringing stored ones back into memory."""

from __future__ import annotations

import secrets
from collections import OrderedDict
from collections.abc import Mapping

from cardwright.bots.roster import bot
from cardwright.library import load, restore
from cardwright.server.dealer import BEAT, Dealer
from cardwright.server.seats import BOT_NAMES, HUMAN, Seat, hashed
from cardwright.server.store import Store
from cardwright.server.table import Table
from cardwright.server.thinkers import Thinkers

MOST_IN_MEMORY = 500


class Hall:
    """Used from the event loop alone, so nothing here needs a lock."""

    def __init__(self, store: Store, beat: float = BEAT) -> None:
        self._store = store
        self._beat = beat
        self.thinkers = Thinkers()
        self._dealers: OrderedDict[str, Dealer] = OrderedDict()

    def open(
        self, game: str, players: list[str], options: Mapping[str, object], first: object, setup: object
    ) -> tuple[str, list[str | None]]:
        """Start a game. Gives its id and each person's token, of which only hashes are kept."""
        for player in players:
            if player != HUMAN:
                bot(player)
        state = load(game, len(players), options).start(None, first, setup)
        tokens = [secrets.token_urlsafe(24) if player == HUMAN else None for player in players]
        seats = [
            Seat(HUMAN, f"Player {number + 1}", hashed(token)) if token else Seat(players[number], BOT_NAMES[number])
            for number, token in enumerate(tokens)
        ]
        table = Table(secrets.token_urlsafe(12), self._store, state, seats, [])
        self._store.create(table.id, game, state.record(), table.seats)
        self._seat_dealer(table)
        return table.id, tokens

    def dealer(self, table_id: str) -> Dealer | None:
        if table_id in self._dealers:
            self._dealers.move_to_end(table_id)
            return self._dealers[table_id]
        stored = self._store.load(table_id)
        if stored is None:
            return None
        return self._seat_dealer(Table(table_id, self._store, restore(stored.record), stored.seats, stored.automatic))

    def close(self) -> None:
        for dealer in self._dealers.values():
            dealer.stop()
        self.thinkers.close()
        self._store.close()

    def _seat_dealer(self, table: Table) -> Dealer:
        spare = len(self._dealers) + 1 - MOST_IN_MEMORY
        if spare > 0:
            for table_id in [table_id for table_id, dealer in self._dealers.items() if dealer.idle][:spare]:
                del self._dealers[table_id]
        dealer = self._dealers[table.id] = Dealer(table, self.thinkers, self._beat)
        dealer.wake()
        return dealer
