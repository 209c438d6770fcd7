"""Designers' card sets on disk, with every version and report."""

from __future__ import annotations

import json
import sqlite3

from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.server.storage.blobs import Blob, Blobs

MOST_VERSIONS = 5000
WORKBOOK = "workbook"  # the game of a set that has rules of its own


class CardSets:
    def __init__(self, db: sqlite3.Connection, blobs: Blobs) -> None:
        self._db = db
        self._blobs = blobs

    def game_of(self, set_id: str) -> str | None:
        row = self._db.execute("SELECT game FROM card_sets WHERE id = ?", (set_id,)).fetchone()
        return None if row is None else str(row[0])

    def latest(self, set_id: str) -> int:
        return int(
            self._db.execute("SELECT max(number) FROM card_versions WHERE set_id = ?", (set_id,)).fetchone()[0] or 0
        )

    def add_version(self, set_id: str, game: str, summary: str, draft: str, upload: str | None = None) -> int:
        """`draft` and `upload` name blobs."""
        number = self.latest(set_id) + 1
        if number > MOST_VERSIONS:
            raise UserError(f"A set keeps at most {MOST_VERSIONS:,} versions. Download it, and upload it as a new one.")
        with self._db:
            self._db.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (set_id, game))
            self._db.execute(
                "INSERT INTO card_versions (set_id, number, summary, draft, upload) VALUES (?, ?, ?, ?, ?)",
                (set_id, number, summary, draft, upload),
            )
        return number

    def versions(self, set_id: str) -> list[Json]:
        rows = self._db.execute(
            "SELECT number, summary, created, upload IS NOT NULL FROM card_versions WHERE set_id = ? ORDER BY number",
            (set_id,),
        )
        return [
            {"number": number, "summary": summary, "created": created, "uploaded": bool(up)}
            for number, summary, created, up in rows
        ]

    def draft(self, set_id: str, number: int) -> Blob:
        return self._blob("draft", set_id, number)

    def upload(self, set_id: str, number: int) -> Blob:
        return self._blob("upload", set_id, number)

    def add_report(self, report_id: str, set_id: str, title: str, page: str, proposals: Json | None) -> None:
        """`page` names a blob."""
        row = (report_id, set_id, title, page, proposals and json.dumps(proposals))
        with self._db:
            self._db.execute("INSERT INTO card_reports VALUES (?, ?, ?, ?, ?)", row)

    def reports(self, set_id: str) -> list[Json]:
        query = """
            SELECT id, title, json_array_length(proposals, '$.changes') FROM card_reports
            WHERE set_id = ? ORDER BY rowid
        """
        return [
            {"id": report_id, "title": title} | ({} if count is None else {"proposals": count})
            for report_id, title, count in self._db.execute(query, (set_id,))
        ]

    def proposals(self, set_id: str, report_id: str) -> Json | None:
        query = "SELECT proposals FROM card_reports WHERE set_id = ? AND id = ? AND proposals IS NOT NULL"
        row = self._db.execute(query, (set_id, report_id)).fetchone()
        return None if row is None else dict(json.loads(row[0]))

    def report(self, report_id: str) -> Blob | None:
        row = self._db.execute("SELECT page FROM card_reports WHERE id = ?", (report_id,)).fetchone()
        return None if row is None else self._blobs.get(row[0])

    def _blob(self, name: str, set_id: str, number: int) -> Blob:
        query = f"SELECT {name} FROM card_versions WHERE set_id = ? AND number = ?"
        row = self._db.execute(query, (set_id, number)).fetchone() if 0 < number <= MOST_VERSIONS else None
        if row is None or row[0] is None:
            raise UserError(f"This card set has no {name} of version {number}.")
        return self._blobs.get(row[0])
