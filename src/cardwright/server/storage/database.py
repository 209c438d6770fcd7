"""Opening the database, and bringing it up to date."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib import resources
from importlib.resources.abc import Traversable
from pathlib import Path

from cardwright.engine.errors import UserError
from cardwright.server.storage.damage import Damaged, add_functions, check_sound, is_damage

FILE_NAME = "cardwright.sqlite3"
LOG_NAME = f"{FILE_NAME}-wal"
LOCK_NAME = "server.lock"

_OWN_FOLDER = "Give this one its own --data folder"


def lock_folder(folder: Path, if_busy: str = _OWN_FOLDER) -> sqlite3.Connection:
    """A server keeps its tables in memory, so a second one would overwrite their moves. Close this to unlock."""
    with _opening(folder / FILE_NAME, if_busy):
        if folder.is_file():
            raise UserError(f"{folder} is a file, and --data takes a folder.")
        folder.mkdir(parents=True, exist_ok=True)
        lock = sqlite3.connect(folder / LOCK_NAME, timeout=1, check_same_thread=False)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    return lock


def open_database(folder: Path) -> sqlite3.Connection:
    """The one connection that writes. A commit outlasts the process at once, and a power cut once it is synced."""
    with _opening(path := folder / FILE_NAME), ExitStack() as on_failure:
        path.touch(mode=0o600)  # it holds the seeds of games in progress
        refuse_a_stale_log(path)
        db = on_failure.enter_context(closing(connect(folder)))
        version = checked_version(db, path)
        check_sound(db)
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA wal_autocheckpoint = 0")  # the Syncer does it, in a thread
        db.execute("PRAGMA journal_size_limit = 64000000")
        db.execute("PRAGMA foreign_keys = ON")
        _migrate(db, version)
        on_failure.pop_all()
    return db


def connect(folder: Path) -> sqlite3.Connection:
    db = sqlite3.connect(folder / FILE_NAME, timeout=1, check_same_thread=False)
    try:
        db.execute("PRAGMA synchronous = NORMAL")
    except UnicodeDecodeError:  # SQLite's complaint quotes the damage
        raise Damaged("its schema cannot be read") from None
    db.execute("PRAGMA checkpoint_fullfsync = ON")  # on macOS, a plain sync stops at the disk's own cache
    return db


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """For a thread or a worker. It sees the database as it was at its first query."""
    with closing(connect(folder)) as db:
        db.execute("BEGIN")
        yield db


def header_of(path: Path) -> bytes:
    """Not for a database that this process has open: closing the file would drop SQLite's locks."""
    with path.open("rb") as file:
        return file.read(100)


def checked_version(db: sqlite3.Connection, path: Path) -> int:
    version, newest = int(db.execute("PRAGMA user_version").fetchone()[0]), len(_migrations())
    if version > newest:
        raise UserError(f"{path} is at version {version}, and this Cardwright stops at {newest}. Upgrade it.")
    return version


def remedy_for(path: Path, damage: Exception) -> str:
    return (
        f"{path} is damaged ({damage}). Put your latest backup in its place with: "
        f'cardwright restore BACKUP --data "{path.parent}". With no backup, begin afresh in another --data folder.'
    )


@contextmanager
def _opening(path: Path, if_busy: str = _OWN_FOLDER) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        if is_damage(error):
            raise UserError(remedy_for(path, error)) from None
        busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
        cause = f"another server is using it. {if_busy}" if busy else error
        raise UserError(f"Cannot open {path}: {cause}.") from None


def refuse_a_stale_log(path: Path) -> None:
    """A backup is marked as having no log. SQLite would still apply one that it found, and so spoil the backup."""
    log = path.with_name(LOG_NAME)
    if log.exists() and log.stat().st_size and header_of(path)[18:20] == b"\1\1":
        raise UserError(
            f"{path} is a backup, and {LOG_NAME} beside it belongs to the database that it replaced. "
            f'Put the backup in place with: cardwright restore BACKUP --data "{path.parent}"'
        )


def _migrations() -> list[Traversable]:
    return sorted(resources.files(__package__).joinpath("migrations").iterdir(), key=lambda script: script.name)


def _migrate(db: sqlite3.Connection, version: int) -> None:
    add_functions(db)
    for number, script in enumerate(_migrations()[version:], version + 1):
        db.executescript(f"BEGIN; {script.read_text(encoding='utf-8')}\nPRAGMA user_version = {number}; COMMIT;")
