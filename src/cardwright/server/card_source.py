"""The cards that tables are dealt: the starter set, the host's own file, a designer's version, or a table's own.

A worker reads a set first, under its deadline and memory cap. Only then does the server read it, in the background.
"""

from __future__ import annotations

import asyncio
import logging
import zlib
from collections import OrderedDict
from collections.abc import Callable, Coroutine, Hashable, Mapping
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from cardwright.engine.designs import CardSet
from cardwright.engine.errors import CardError, UserError
from cardwright.engine.messages import Json
from cardwright.engine.rules import Rules
from cardwright.library import check_revision, rules_of, schema_of, starter_cards
from cardwright.server import card_data
from cardwright.server.card_data import READING_SECONDS, CardData
from cardwright.server.errors import Conflict
from cardwright.server.loaded_cards import LoadedCards
from cardwright.server.storage.blobs import Packed
from cardwright.server.storage.store import Store
from cardwright.server.storage.tables import StoredOpening
from cardwright.server.work.background import Pause
from cardwright.server.work.sharing import SharedWork
from cardwright.server.work.worker import Stopped
from cardwright.server.work.workers import Workers

MOST_IN_MEMORY = 20_000_000  # bytes of cells
_MOST_KEPT = 4_000_000  # with no table using them
_MOST_REFUSALS = 100


class CardSource:
    def __init__(self, store: Store, workers: Workers, files: Mapping[str, Path], by_hand: bool = False) -> None:
        self.files = files
        self._by_hand = by_hand
        self._store = store
        self._workers = workers
        self._starters: dict[str, LoadedCards] = {}
        self._in_memory: WeakValueDictionary[Hashable, LoadedCards] = WeakValueDictionary()
        self._kept: OrderedDict[Hashable, LoadedCards] = OrderedDict()
        self._refused: dict[Hashable, tuple[str, ...]] = {}
        self._loading = SharedWork[LoadedCards]()

    async def cards(self, name: str, version: Json | None = None) -> LoadedCards:
        """For a new table. `version` names a designer's set."""
        rules = rules_of(name)
        if version is not None:
            if self._store.card_sets.game_of(version["set"]) != name:
                raise UserError(f"There is no such card set for {rules.title} on this server.")
            draft = self._store.card_sets.draft(version["set"], version["version"])
            return await self._once((name, draft.id), lambda: self._from_version(rules, version))
        if name not in self.files:
            return await self._starter(rules)
        # A save with problems is refused, since dealing the last good one would hide that it had not been taken.
        try:
            status = self.files[name].stat()
        except OSError as error:
            raise card_data.in_brief(CardError(f"Cannot read {self.files[name].name}: {error.strerror}.")) from None
        stamp = (name, status.st_mtime_ns, status.st_size, status.st_ino)
        return await self._once(stamp, lambda: self._from_file(rules))

    async def of_table(self, opening: StoredOpening) -> LoadedCards:
        """What has been stored always opens, however long it takes."""
        rules, revision = rules_of(opening.head["game"]), opening.head["revision"]
        if revision == rules.revision:
            for loaded in [await self._starter(rules), *self._in_memory.values()]:
                if (loaded.rules, loaded.revision, loaded.data.blob.id) == (rules, revision, opening.cards):
                    return loaded
        return await self._once((rules.name, opening.cards, revision), lambda: self._from_table(rules, opening))

    async def _starter(self, rules: Rules) -> LoadedCards:
        if rules.name not in self._starters:
            data = await self._workers.background.run(lambda _: card_data.starter_data(rules))
            loaded = LoadedCards(rules, starter_cards(rules), data, rules.revision, self._workers.background)
            self._starters.setdefault(rules.name, loaded)
        return self._starters[rules.name]

    async def _once(self, key: Hashable, load: Callable[[], Coroutine[Any, Any, LoadedCards]]) -> LoadedCards:
        if key in self._refused:
            raise CardError(*self._refused[key])
        try:
            loaded = self._in_memory.get(key) or await self._loading.result(key, load)
        except CardError as error:
            brief = card_data.in_brief(error)
            self._refused = dict(list(self._refused.items())[-_MOST_REFUSALS:]) | {key: brief.problems}
            raise brief from None
        self._in_memory[key] = self._kept[key] = loaded
        self._kept.move_to_end(key)
        while len(self._kept) > 1 and sum(each.data.blob.size for each in self._kept.values()) > _MOST_KEPT:
            self._kept.popitem(last=False)
        return loaded

    async def _from_version(self, rules: Rules, version: Json) -> LoadedCards:
        draft = self._store.card_sets.draft(version["set"], version["version"])
        try:
            data = await self._workers.jobs.run(
                card_data.check_version, rules.name, draft, seconds=READING_SECONDS, owner=card_data.check_version
            )
        except Stopped as error:
            raise UserError(
                f"These cards could not be read for a table. {error} Try fewer, or shorter texts."
            ) from None
        if data.blob.size + sum(each.data.blob.size for each in self._in_memory.values()) > MOST_IN_MEMORY:
            raise Conflict("This server is holding as many designers' cards as it can. Try again later.")
        return await self._read(rules, data)

    async def _from_file(self, rules: Rules) -> LoadedCards:
        data, notes = await self._workers.jobs.run(
            card_data.check_file, rules.name, self.files[rules.name], self._by_hand, seconds=10 * READING_SECONDS
        )
        for note in notes:
            logging.getLogger("cardwright").warning("%s", note)
        loaded = await self._read(rules, data)
        loaded.hosts = True
        return loaded

    async def _from_table(self, rules: Rules, opening: StoredOpening) -> LoadedCards:
        revision = opening.head["revision"]
        check_revision(rules, revision)
        blob = self._store.blobs.get(opening.cards)
        stored = Packed(blob.id, await asyncio.to_thread(blob.packed), self._store.blobs.size(blob.id))
        return await self._read(rules, CardData("the record's cards", stored), revision)

    async def _read(self, rules: Rules, data: CardData, revision: int | None = None) -> LoadedCards:
        def read(pause: Pause) -> CardSet[Any]:
            sheet = card_data.sheet_from(zlib.decompress(data.blob.data), data.source)
            return schema_of(rules).read(sheet, None if revision == rules.revision else revision, pause)

        background = self._workers.background
        return LoadedCards(rules, await background.run(read), data, revision or rules.revision, background)
