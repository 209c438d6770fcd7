"""The record that a host is left when a table meets a fault."""

from __future__ import annotations

import logging
from itertools import islice
from pathlib import Path

from cardwright.engine import records
from cardwright.engine.errors import UserError
from cardwright.engine.history import Deed
from cardwright.engine.messages import Json
from cardwright.server.storage.database import reading
from cardwright.server.storage.tables import read_deeds, read_opening
from cardwright.server.tables.restoring import dealt_in_a_worker, deed_of
from cardwright.server.tables.table import Table
from cardwright.server.work.pool import Pool
from cardwright.server.work.worker import JobFailed

_SECONDS = 60
_log = logging.getLogger("cardwright")


async def keep_fault(pool: Pool, folder: Path, table: Table, deeds: int, failed: Deed | None, error: Exception) -> None:
    """The record opens just before the fault, after this many deeds."""
    path = folder / "faults" / f"{table.id}.json"
    _log.error("Table %s met a fault. Its record goes to %s.", table.id, path, exc_info=error)
    fault = records.fault_note(table.state.game.rules, failed, error)
    try:
        await pool.run(_write, folder, table.id, deeds, fault, path, seconds=_SECONDS, owner=keep_fault)
    except (JobFailed, UserError) as failure:
        _log.error("The record could not be written. %s", failure)


def _write(folder: Path, table_id: str, count: int, fault: Json, path: Path) -> None:
    with reading(folder) as db:
        stored, entries = read_opening(db, table_id), list(islice(read_deeds(db, table_id), count))
    opening = dealt_in_a_worker(folder, stored).opening()
    text = records.write(opening, [deed_of(opening.game.rules, entry) for entry, _ in entries], fault)
    path.parent.mkdir(mode=0o700, exist_ok=True)
    (partial := path.with_suffix(".part")).write_text(text, encoding="utf-8")
    partial.replace(path)
