"""Tables on disk. Each write is one transaction, synced before it returns."""

from __future__ import annotations

import json
import sqlite3
from dataclasses import asdict, dataclass
from importlib import resources
from pathlib import Path

from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.server.seats import Seat

FILE_NAME = "cardwright.sqlite3"


@dataclass(frozen=True)
class StoredTable:
    record: str
    seats: list[Seat]
    automatic: list[bool]


class Store:
    def __init__(self, folder: Path) -> None:
        path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # it holds the seeds of games in progress
            self._db = sqlite3.connect(path, timeout=1, check_same_thread=False)
            # A server keeps its tables in memory, so a second one on the same file would overwrite their moves.
            self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
            self._db.execute("PRAGMA foreign_keys = ON")
            self._migrate(path)
        except (OSError, sqlite3.DatabaseError) as error:
            busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
            cause = "another server is using it. Give this one its own --data folder" if busy else error
            raise UserError(f"Cannot open {path}: {cause}.") from None

    def _migrate(self, path: Path) -> None:
        scripts = sorted(resources.files(__package__).joinpath("migrations").iterdir(), key=lambda script: script.name)
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            self.close()
            raise UserError(f"{path} is at version {version}, and this Cardwright stops at {len(scripts)}. Upgrade it.")
        for number, script in enumerate(scripts[version:], version + 1):
            self._db.executescript(
                f"BEGIN; {script.read_text(encoding='utf-8')} PRAGMA user_version = {number}; COMMIT;"
            )

    def close(self) -> None:
        self._db.close()

    def create(self, table_id: str, game: str, opening: str, seats: list[Seat]) -> None:
        with self._db:
            self._db.execute(
                "INSERT INTO tables (id, game, opening, seats) VALUES (?, ?, ?, ?)",
                (table_id, game, opening, _seats_json(seats)),
            )

    def save(self, table_id: str, seats: list[Seat], kept: int, added: list[tuple[Json, bool]]) -> None:
        """Keep the first `kept` deeds, add these entries, each with whether it was automatic, and store the seats."""
        with self._db:
            self._db.execute("DELETE FROM deeds WHERE table_id = ? AND number >= ?", (table_id, kept))
            rows = [
                (table_id, number, json.dumps(entry), automatic)
                for number, (entry, automatic) in enumerate(added, kept)
            ]
            self._db.executemany("INSERT INTO deeds VALUES (?, ?, ?, ?)", rows)
            self._db.execute("UPDATE tables SET seats = ? WHERE id = ?", (_seats_json(seats), table_id))

    def load(self, table_id: str) -> StoredTable | None:
        row = self._db.execute("SELECT opening, seats FROM tables WHERE id = ?", (table_id,)).fetchone()
        if row is None:
            return None
        deeds = self._db.execute(
            "SELECT entry, automatic FROM deeds WHERE table_id = ? ORDER BY number", (table_id,)
        ).fetchall()
        record = json.loads(row[0]) | {"history": [json.loads(entry) for entry, _ in deeds]}
        return StoredTable(
            json.dumps(record),
            [Seat(**seat) for seat in json.loads(row[1])],
            [bool(automatic) for _, automatic in deeds],
        )


def _seats_json(seats: list[Seat]) -> str:
    return json.dumps([asdict(seat) for seat in seats])
