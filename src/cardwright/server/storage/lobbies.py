"""Lobbies on disk."""

from __future__ import annotations

import json
import sqlite3

from cardwright.engine.messages import Json


class StoredLobbies:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def find(self, lobby_id: str) -> Json | None:
        row = self._db.execute("SELECT lobby FROM lobbies WHERE id = ?", (lobby_id,)).fetchone()
        return None if row is None else dict(json.loads(row[0]))

    def save(self, lobby_id: str, lobby: Json) -> None:
        with self._db:
            self._db.execute(
                "INSERT INTO lobbies (id, lobby, touched) VALUES (?, ?, strftime('%s')) "
                "ON CONFLICT DO UPDATE SET lobby = excluded.lobby, touched = excluded.touched",
                (lobby_id, json.dumps(lobby)),
            )
