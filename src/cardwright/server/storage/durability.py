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
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cardwright.server.storage.database import LOG_NAME, connect

_LONGEST_LOG = 4000  # pages
_CHECKPOINT_SECONDS = 2.0


class Syncer:
    def __init__(self, db: sqlite3.Connection, folder: Path) -> None:
        self._db = db
        self._checkpointer = connect(folder)
        self._log = (folder / LOG_NAME).open("r+b", buffering=0)  # SQLite holds no lock on this file
        self._synced = 0  # of the connection's changes
        self._failed = False  # for good: after a failure, a sync can succeed without the data
        self._threads = ThreadPoolExecutor(2)
        self._syncing: asyncio.Task[None] | None = None

    async def catch_up(self) -> bool:
        """Wait until every commit so far is on disk. False if the disk has failed."""
        wanted = self._db.total_changes
        while self._synced < wanted and not self._failed:
            if self._syncing is None:
                self._syncing = asyncio.create_task(self._sync())
            await asyncio.shield(self._syncing)
        return not self._failed

    async def _sync(self) -> None:
        changes = self._db.total_changes
        try:
            await asyncio.get_running_loop().run_in_executor(self._threads, sync_file, self._log.fileno())
            self._synced = changes
        except OSError as error:
            logging.getLogger("cardwright").error("Cannot sync %s: %s. Restart the server.", self._log.name, error)
            self._failed = True
        finally:
            self._syncing = None

    async def keep_the_log_short(self) -> None:
        """Copy the log into the database in a thread. It restarts only once no write has come between."""
        while True:
            await asyncio.sleep(_CHECKPOINT_SECONDS)
            try:
                if await self._copy_the_log() > _LONGEST_LOG:
                    await self._copy_the_log()  # what came during the first, so that little is left
                    _checkpoint(self._db)
            except sqlite3.Error as error:
                logging.getLogger("cardwright").error("Cannot bring the database up to its log: %s.", error)

    async def _copy_the_log(self) -> int:
        return await asyncio.get_running_loop().run_in_executor(self._threads, _checkpoint, self._checkpointer)

    def close(self) -> None:
        self._threads.shutdown()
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
