"""The pictures of a designer's set, by version."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from cardwright.engine.errors import UserError


class SetPicture(NamedTuple):
    key: str
    name: str  # of its file, in a download
    screen: str  # a picture's id
    full: str  # a blob's


class NewPicture(NamedTuple):
    screen: str
    full: str
    ending: str


class SetPictures:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def at(self, set_id: str, version: int) -> list[SetPicture]:
        query = """
            SELECT key, name, screen, full, max(version) FROM set_pictures
            WHERE set_id = ? AND version <= ? GROUP BY key
        """
        return [SetPicture(*row[:4]) for row in self._db.execute(query, (set_id, version))]

    def add(self, set_id: str, version: int, pictures: Iterable[SetPicture]) -> None:
        """Call it inside the transaction that adds the version."""
        rows = [(set_id, version, *picture) for picture in pictures]
        self._db.executemany(
            "INSERT OR REPLACE INTO set_pictures (set_id, version, key, name, screen, full) VALUES (?, ?, ?, ?, ?, ?)",
            rows,
        )

    def keep_new(self, picture: NewPicture) -> None:
        with self._db:
            self._db.execute("INSERT OR REPLACE INTO new_pictures VALUES (?, ?, ?, strftime('%s'))", picture)

    def new(self, screen: str) -> NewPicture:
        row = self._db.execute("SELECT screen, full, ending FROM new_pictures WHERE screen = ?", (screen,)).fetchone()
        if row is None:
            raise UserError("That picture is no longer waiting on this server. Upload it again.")
        return NewPicture(*row)
