"""Opening the database, and bringing it up to date."""

from __future__ import annotations

import sqlite3
from importlib import resources
from pathlib import Path

from cardwright.engine.errors import UserError

FILE_NAME = "cardwright.sqlite3"
LOG_NAME = f"{FILE_NAME}-wal"


def open_database(folder: Path) -> sqlite3.Connection:
    """A commit on it outlasts the process at once, and a power cut once a Syncer has caught up."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it holds the seeds of games in progress
        db = sqlite3.connect(path, timeout=1, check_same_thread=False)
        # A server keeps its tables in memory, so a second one on the same file would overwrite their moves.
        db.execute("PRAGMA locking_mode = EXCLUSIVE")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA wal_autocheckpoint = 10000")  # pages; each checkpoint holds up every table
        db.execute("PRAGMA foreign_keys = ON")
        _migrate(db, path)
    except (OSError, sqlite3.DatabaseError) as error:
        busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
        cause = "another server is using it. Give this one its own --data folder" if busy else error
        raise UserError(f"Cannot open {path}: {cause}.") from None
    return db


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    scripts = sorted(resources.files(__package__).joinpath("migrations").iterdir(), key=lambda script: script.name)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(scripts):
        db.close()
        raise UserError(f"{path} is at version {version}, and this Cardwright stops at {len(scripts)}. Upgrade it.")
    for number, script in enumerate(scripts[version:], version + 1):
        db.executescript(f"BEGIN; {script.read_text(encoding='utf-8')} PRAGMA user_version = {number}; COMMIT;")
