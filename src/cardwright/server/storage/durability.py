"""Nothing leaves the server until all that it has stored is on disk.

A commit only reaches the operating system. A thread then syncs the database's log, once for however many commits have
gathered, so a slow disk delays replies but never stops the event loop.
"""

from __future__ import annotations

import asyncio
import logging
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cardwright.server.storage.database import LOG_NAME


class Syncer:
    def __init__(self, db: sqlite3.Connection, folder: Path) -> None:
        self._db = db
        self._log = (folder / LOG_NAME).open("r+b", buffering=0)  # SQLite locks only the database itself
        self._synced = 0  # of the connection's changes
        self._failed = False  # for good: after a failure, a sync can succeed without the data
        self._thread = ThreadPoolExecutor(1)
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
            await asyncio.get_running_loop().run_in_executor(self._thread, os.fsync, self._log.fileno())
            self._synced = changes
        except OSError as error:
            logging.getLogger("cardwright").error("Cannot sync %s: %s. Restart the server.", self._log.name, error)
            self._failed = True
        finally:
            self._syncing = None

    def close(self) -> None:
        self._thread.shutdown()
        self._log.close()
