"""All of a server's tables: opening new ones, bringing stored ones into memory, and letting idle ones go."""

from __future__ import annotations

import asyncio
import logging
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
from cardwright.server.card_source import CardSource
from cardwright.server.host_pictures import HostPictures
from cardwright.server.storage.collections import Stake
from cardwright.server.storage.store import Store
from cardwright.server.storage.tables import TableSummary, Terms
from cardwright.server.tables.autoplay import BEAT, Autoplay
from cardwright.server.tables.bot_pool import BotPool
from cardwright.server.tables.seats import BOT_NAMES, HUMAN, Seat, checked_name
from cardwright.server.tables.table import Table
from cardwright.server.tokens import hashed, new_id, new_token

MOST_IN_MEMORY = 500
IDLE_SECONDS = 120.0
SWEEP_SECONDS = 1.0


class Tables:
    """Used from the event loop alone, so nothing here needs a lock."""

    def __init__(
        self, store: Store, beat: float = BEAT, card_files: Mapping[str, Path] | None = None, by_hand: bool = False
    ) -> None:
        self.store = store
        self.card_source = CardSource(store.card_sets, card_files or {}, by_hand)
        self.pictures = HostPictures(store.pictures, self.card_source.files)
        self.bot_pool = BotPool()
        self._beat = beat
        self._autoplays: OrderedDict[str, Autoplay] = OrderedDict()

    def game(
        self,
        name: str,
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        cards: Json | None = None,
    ) -> Game:
        return Game(rules := rules_of(name), self.card_source.cards(rules, cards), players, options)

    def prepare_pictures(self) -> None:
        """So that the first table does not wait for them."""
        for name in self.card_source.files:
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
        terms = replace(terms, hosts_cards=terms.cards is None and self.card_source.is_hosts(state.game))
        table = Table(table_id, self.store, state, TableSummary(state.game.name, seats, "playing", terms), [])
        self.store.tables.create(table_id, table.heading, state.record(), stakes)
        if terms.hosts_cards:
            self.pictures.in_background(self.pictures.of_table(table))
        return self._keep_in_memory(table).table

    def import_record(self, state: State[Any], record: str) -> str:
        """Keep a recorded game as a table at which nobody sits, so that it can be replayed."""
        seats = [Seat(HUMAN, f"Player {number + 1}") for number in range(state.players)]
        table_id = new_id()
        self.store.tables.create(
            table_id, TableSummary(state.game.name, seats, "over" if state.over else "void", Terms()), record
        )
        return table_id

    def autoplay(self, table_id: str) -> Autoplay | None:
        autoplay = self._autoplays.get(table_id)
        if autoplay is not None:
            self._autoplays.move_to_end(table_id)
            autoplay.table.presence.last_visit = monotonic()
            return autoplay
        heading = self.store.tables.heading(table_id)
        if heading is None:
            return None
        history = self.store.tables.history(table_id)
        return self._keep_in_memory(Table(table_id, self.store, restore(history.record), heading, history.automatic))

    async def sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            for table_id in list(self._autoplays):
                self._sweep_one(table_id)

    def _sweep_one(self, table_id: str) -> None:
        autoplay = self._autoplays[table_id]
        try:
            autoplay.absences.check()
        except Exception:
            logging.getLogger("cardwright").exception("Table %s could not be looked after.", table_id)
        if autoplay.idle and monotonic() - autoplay.table.presence.last_visit > IDLE_SECONDS:
            self._autoplays.pop(table_id).stop()

    def close(self) -> None:
        for autoplay in self._autoplays.values():
            autoplay.stop()
        self.pictures.close()
        self.bot_pool.close()
        self.store.close()

    def _keep_in_memory(self, table: Table) -> Autoplay:
        spare = len(self._autoplays) + 1 - MOST_IN_MEMORY
        if spare > 0:
            for table_id in [table_id for table_id, autoplay in self._autoplays.items() if autoplay.idle][:spare]:
                self._autoplays.pop(table_id).stop()
        autoplay = self._autoplays[table.id] = Autoplay(table, self.bot_pool, self._beat)
        autoplay.wake()
        return autoplay
