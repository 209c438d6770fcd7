"""Nothing leaves the server until all that it has stored is on disk.

A commit only reaches the operating system. A thread then syncs the database's log, once for however many commits have
gathered, so a slow disk delays replies but never stops the event loop.
"""

from __future__ import annotations

import asyncio
import logging
import os
import sqlite3
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from cardwright.server.storage.database import LOG_NAME, connect

_LONGEST_LOG = 4000  # pages
_CHECKPOINT_SECONDS = 2.0


class Syncer:
    def __init__(self, db: sqlite3.Connection, folder: Path) -> None:
        self._db = db
        self._checkpointer = connect(folder)
        self._log = (folder / LOG_NAME).open("r+b", buffering=0)  # SQLite holds no lock on this file
        self._synced = self._wanted = 0  # of the connection's changes
        self._queued = False  # a sync is yet to begin, and will cover all that is wanted by then
        self._waiting: deque[tuple[int, asyncio.Future[None]]] = deque()
        self._failed = False  # for good: after a failure, a sync can succeed without the data
        self._syncing, self._copying = ThreadPoolExecutor(1), ThreadPoolExecutor(1)

    async def catch_up(self) -> bool:
        """Wait until every commit so far is on disk. False if the disk has failed."""
        changes = self._db.total_changes
        if self._synced < changes and not self._failed:
            loop = asyncio.get_running_loop()
            self._waiting.append((changes, synced := loop.create_future()))
            if changes > self._wanted:
                self._wanted = changes
                if not self._queued:
                    self._queued = True
                    self._syncing.submit(self._sync, loop)
            await synced
        return not self._failed

    def _sync(self, loop: asyncio.AbstractEventLoop) -> None:
        """It goes from one sync to the next by itself, since each pass of a busy loop would add to a move's wait."""
        self._queued = False
        changes = self._wanted
        try:
            sync_file(self._log.fileno())
        except OSError as error:
            logging.getLogger("cardwright").error("Cannot sync %s: %s. Restart the server.", self._log.name, error)
            self._failed = True
        loop.call_soon_threadsafe(self._release, changes)

    def _release(self, changes: int) -> None:
        self._synced = changes
        while self._waiting and self._waiting[0][0] <= changes:
            if not (synced := self._waiting.popleft()[1]).cancelled():
                synced.set_result(None)

    async def keep_the_log_short(self) -> None:
        while True:
            await asyncio.sleep(_CHECKPOINT_SECONDS)
            try:
                await self.shorten_the_log()
            except sqlite3.Error as error:
                logging.getLogger("cardwright").error("Cannot bring the database up to its log: %s.", error)

    async def shorten_the_log(self) -> None:
        """Copy it into the database in a thread. It restarts only once it is all copied with no write between."""
        copy = partial(asyncio.get_running_loop().run_in_executor, self._copying, _checkpoint, self._checkpointer)
        if await copy() > _LONGEST_LOG:
            await copy()  # what came during the first, so that little is left
            _checkpoint(self._db)

    def close(self) -> None:
        self._syncing.shutdown()
        self._copying.shutdown()
        self._checkpointer.close()
        self._log.close()


def _checkpoint(db: sqlite3.Connection) -> int:
    """Gives the log's length in pages."""
    return int(db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()[1])


def sync_file(descriptor: int) -> None:
    if sys.platform == "darwin":  # where fsync stops at the disk's own cache
        import fcntl

        fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    else:
        os.fsync(descriptor)
