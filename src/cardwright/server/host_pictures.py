"""Bringing the pictures beside the host's own sheets into the store. No other sheet's cells ever reach the disk."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from pathlib import Path

from cardwright.cards.art import art_cells, contents, file_for, names_a_file
from cardwright.cards.pictures import Unusable, for_screen
from cardwright.engine.game import Game
from cardwright.server.storage.pictures import PictureList, PictureStore
from cardwright.server.tables.table import Table

_Version = tuple[Path, int, int, int]  # a file, and what changes when it is saved


class HostPictures:
    def __init__(self, store: PictureStore, sheets: Mapping[str, Path]) -> None:
        self._store = store
        self._sheets = sheets
        self._ids: dict[_Version, str | None] = {}
        self._decoding = asyncio.Lock()  # one at a time, which bounds the memory and repeats no work
        self._tasks: set[asyncio.Task[PictureList]] = set()

    async def of_game(self, game: Game) -> PictureList:
        """As the files are now. The game must have the host's cards, or the starter set."""
        if game.name not in self._sheets:
            return {}
        cells = filter(names_a_file, art_cells(game.cards.sheet))
        versions = await asyncio.to_thread(_versions, list(cells), self._sheets[game.name].parent)
        return {cell: found for cell, version in versions.items() if (found := await self._stored(version))}

    async def of_table(self, table: Table) -> PictureList:
        """As the files were when it was dealt."""
        game, kept = table.state.game, self._store.list_of(table.id)
        if kept is None and table.heading.terms.hosts_cards and game.name in self._sheets:
            self._store.keep_list(table.id, await self.of_game(game))
            kept = self._store.list_of(table.id)
        return kept or {}

    def in_background(self, work: Coroutine[None, None, PictureList]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _stored(self, version: _Version) -> str | None:
        if version in self._ids:
            return self._ids[version]
        async with self._decoding:
            if version not in self._ids:
                path = version[0]
                try:
                    self._ids[version] = self._store.add(await asyncio.to_thread(lambda: for_screen(contents(path))))
                except Unusable as why:
                    logging.getLogger("cardwright").warning("%s %s, so its card gets an emblem.", path, why)
                    self._ids[version] = None
        return self._ids[version]


def _versions(cells: list[str], folder: Path) -> dict[str, _Version]:
    versions = {}
    for cell in dict.fromkeys(cells):
        with suppress(Unusable, OSError):
            status = (path := file_for(cell, folder)).stat()
            versions[cell] = (path, status.st_mtime_ns, status.st_ctime_ns, status.st_size)
    return versions
