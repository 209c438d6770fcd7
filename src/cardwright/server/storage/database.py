"""Opening the database, and bringing it up to date."""

from __future__ import annotations

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib import resources
from pathlib import Path

from cardwright.engine.errors import UserError

FILE_NAME = "cardwright.sqlite3"
LOG_NAME = f"{FILE_NAME}-wal"
LOCK_NAME = "server.lock"


def lock_folder(folder: Path) -> sqlite3.Connection:
    """A server keeps its tables in memory, so a second one would overwrite their moves. Close this to unlock."""
    with _opening(folder / FILE_NAME):
        folder.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / LOCK_NAME, timeout=1, check_same_thread=False)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    return lock


def open_database(folder: Path) -> sqlite3.Connection:
    """The one connection that writes. A commit outlasts the process at once, and a power cut once it is synced."""
    with _opening(path := folder / FILE_NAME):
        path.touch(mode=0o600)  # it holds the seeds of games in progress
        db = connect(folder)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA wal_autocheckpoint = 0")  # the Syncer does it, in a thread
        db.execute("PRAGMA journal_size_limit = 64000000")
        db.execute("PRAGMA foreign_keys = ON")
        _migrate(db, path)
    return db


def connect(folder: Path) -> sqlite3.Connection:
    db = sqlite3.connect(folder / FILE_NAME, timeout=1, check_same_thread=False)
    db.execute("PRAGMA synchronous = NORMAL")
    db.execute("PRAGMA checkpoint_fullfsync = ON")  # on macOS, a plain sync stops at the disk's own cache
    return db


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """For a thread or a worker. It sees the database as it was at its first query."""
    with closing(connect(folder)) as db:
        db.execute("BEGIN")
        yield db


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
        cause = "another server is using it. Give this one its own --data folder" if busy else error
        raise UserError(f"Cannot open {path}: {cause}.") from None


def _migrate(db: sqlite3.Connection, path: Path) -> None:
    scripts = sorted(resources.files(__package__).joinpath("migrations").iterdir(), key=lambda script: script.name)
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > len(scripts):
        db.close()
        raise UserError(f"{path} is at version {version}, and this Cardwright stops at {len(scripts)}. Upgrade it.")
    db.create_function("sha256", 1, lambda data: hashlib.sha256(data or b"").hexdigest())
    db.create_function("pack", 1, lambda data: zlib.compress(data or b""))
    db.create_function("unpack", 1, zlib.decompress)
    for number, script in enumerate(scripts[version:], version + 1):
        db.executescript(f"BEGIN; {script.read_text(encoding='utf-8')} PRAGMA user_version = {number}; COMMIT;")
