"""All of a server's tables: opening new ones, bringing stored ones into memory, and letting idle ones go."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import Any

from cardwright.bots.roster import bot
from cardwright.engine.errors import UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.engine.state import State
from cardwright.library import restore, rules_of
from cardwright.server.collection import Stake
from cardwright.server.dealer import BEAT, Dealer
from cardwright.server.host_pictures import HostPictures
from cardwright.server.seats import BOT_NAMES, HUMAN, Seat, checked_name, hashed, new_token
from cardwright.server.shelf import Shelf
from cardwright.server.store import Store, TableSummary, Terms
from cardwright.server.table import Table
from cardwright.server.thinkers import Thinkers

MOST_IN_MEMORY = 500
IDLE_SECONDS = 120.0
ROUND_SECONDS = 1.0


def new_id() -> str:
    return secrets.token_urlsafe(12)


class Hall:
    """Used from the event loop alone, so nothing here needs a lock."""

    def __init__(
        self, store: Store, beat: float = BEAT, card_files: Mapping[str, Path] | None = None, by_hand: bool = False
    ) -> None:
        self.store = store
        self.shelf = Shelf(store.card_sets, card_files or {}, by_hand)
        self.pictures = HostPictures(store.pictures, self.shelf.files)
        self.thinkers = Thinkers()
        self._beat = beat
        self._dealers: OrderedDict[str, Dealer] = OrderedDict()

    def game(
        self,
        name: str,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        cards: Json | None = None,
    ) -> Game:
        return Game(rules := rules_of(name), self.shelf.cards(rules, cards), players, options)

    def prepare_pictures(self) -> None:
        """So that the first table does not wait for them."""
        for name in self.shelf.files:
            with suppress(UserError):  # whoever asks for a table is told
                self.pictures.in_background(self.pictures.of_game(self.game(name)))

    def open(
        self, state: State[Any], players: list[str], names: list[str | None] | None, take_backs: bool = True
    ) -> tuple[str, list[str | None]]:
        """Start a game at once. Gives its id and each person's token, of which only hashes are kept."""
        if names is not None and len(names) != len(players):
            raise UserError(f"Give one name, or null, for each of the {len(players)} seats.")
        seats, tokens = [], []
        for number, player in enumerate(players):
            if player != HUMAN:
                bot(player)
            token = new_token() if player == HUMAN else None
            name = names[number] if names else None
            unnamed = f"Player {number + 1}" if token else BOT_NAMES[number]
            seats.append(Seat(player, unnamed if name is None else checked_name(name), hashed(token) if token else ""))
            tokens.append(token)
        return self.deal(new_id(), state, seats, Terms(take_backs=take_backs)).id, tokens

    def deal(
        self, table_id: str, state: State[Any], seats: list[Seat], terms: Terms, stakes: Sequence[Stake] = ()
    ) -> Table:
        terms = replace(terms, hosts_cards=terms.cards is None and self.shelf.is_hosts(state.game))
        table = Table(table_id, self.store, state, TableSummary(state.game.name, seats, "playing", terms), [])
        self.store.create(table_id, table.heading, state.record(), stakes)
        if terms.hosts_cards:
            self.pictures.in_background(self.pictures.of_table(table))
        return self._seat_dealer(table).table

    def shelve(self, state: State[Any], record: str) -> str:
        """Keep a recorded game as a table at which nobody sits, so that it can be replayed."""
        seats = [Seat(HUMAN, f"Player {number + 1}") for number in range(state.players)]
        table_id = new_id()
        self.store.create(
            table_id, TableSummary(state.game.name, seats, "over" if state.over else "void", Terms()), record
        )
        return table_id

    def dealer(self, table_id: str) -> Dealer | None:
        dealer = self._dealers.get(table_id)
        if dealer is not None:
            self._dealers.move_to_end(table_id)
            dealer.table.presence.last_visit = monotonic()
            return dealer
        heading = self.store.heading(table_id)
        if heading is None:
            return None
        history = self.store.history(table_id)
        return self._seat_dealer(Table(table_id, self.store, restore(history.record), heading, history.automatic))

    async def make_rounds(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            for table_id in list(self._dealers):
                self._look_in_on(table_id)

    def _look_in_on(self, table_id: str) -> None:
        dealer = self._dealers[table_id]
        try:
            dealer.look_round()
        except Exception:
            logging.getLogger("cardwright").exception("Table %s could not be looked after.", table_id)
        if dealer.idle and monotonic() - dealer.table.presence.last_visit > IDLE_SECONDS:
            self._dealers.pop(table_id).stop()

    def close(self) -> None:
        for dealer in self._dealers.values():
            dealer.stop()
        self.pictures.close()
        self.thinkers.close()
        self.store.close()

    def _seat_dealer(self, table: Table) -> Dealer:
        spare = len(self._dealers) + 1 - MOST_IN_MEMORY
        if spare > 0:
            for table_id in [table_id for table_id, dealer in self._dealers.items() if dealer.idle][:spare]:
                self._dealers.pop(table_id).stop()
        dealer = self._dealers[table.id] = Dealer(table, self.thinkers, self._beat)
        dealer.wake()
        return dealer
