"""Designers' card sets on disk, with every version and report."""

from __future__ import annotations

import json
import sqlite3
import zlib
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardwright.cards.limits import MAX_ROWS
from cardwright.cards.tabs import tidy
from cardwright.engine.designs import Sheet
from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json

MOST_VERSIONS = 5000


@dataclass(frozen=True)
class Draft:
    """A sheet that may have problems."""

    sheet: Sheet
    notes: list[str] = field(default_factory=list)

    def edited(self, place: int, cells: dict[str, str]) -> Draft:
        """A place just past the last card adds one."""
        sheet = self.sheet
        if not 0 <= place <= min(len(sheet.rows), MAX_ROWS - 1):
            raise UserError(f"There is no card number {place} in this set.")
        added = [column for column, cell in cells.items() if column not in sheet.columns and tidy(cell)]
        rows = [(*row, *[""] * len(added)) for row in sheet.rows]
        columns, lines, tabs = (*sheet.columns, *added), sheet.lines, sheet.tabs
        if place == len(rows):
            rows.append(("",) * len(columns))
            lines, tabs = (*lines, lines[-1] + 1), (*tabs, tabs[-1])
        rows[place] = tuple(tidy(cells.get(column, cell)) for column, cell in zip(columns, rows[place], strict=True))
        return replace(self, sheet=Sheet(columns, tuple(rows), sheet.source, lines, tabs, (*sheet.headers, *added)))


class Upload(NamedTuple):
    name: str
    data: bytes


class CardSets:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def game_of(self, set_id: str) -> str | None:
        row = self._db.execute("SELECT game FROM card_sets WHERE id = ?", (set_id,)).fetchone()
        return None if row is None else str(row[0])

    def add_version(self, set_id: str, game: str, summary: str, draft: Draft, upload: bytes | None = None) -> int:
        number = len(self.versions(set_id)) + 1
        if number > MOST_VERSIONS:
            raise UserError(f"A set keeps at most {MOST_VERSIONS:,} versions. Download it, and upload it as a new one.")
        stored = zlib.compress(json.dumps({"sheet": draft.sheet._asdict(), "notes": draft.notes}).encode())
        with self._db:
            self._db.execute("INSERT OR IGNORE INTO card_sets VALUES (?, ?)", (set_id, game))
            self._db.execute(
                "INSERT INTO card_versions (set_id, number, summary, draft, upload) VALUES (?, ?, ?, ?, ?)",
                (set_id, number, summary, stored, upload),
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

    def draft(self, set_id: str, number: int) -> Draft:
        stored = json.loads(zlib.decompress(self._field("draft", set_id, number)))
        fields = {name: value if isinstance(value, str) else tuple(value) for name, value in stored["sheet"].items()}
        return Draft(Sheet(**fields)._replace(rows=tuple(map(tuple, fields["rows"]))), stored["notes"])  # type: ignore[arg-type]

    def upload(self, set_id: str, number: int) -> Upload:
        return Upload(self.draft(set_id, number).sheet.source, self._field("upload", set_id, number))

    def add_report(self, report_id: str, set_id: str, title: str, page: str) -> None:
        with self._db:
            self._db.execute(
                "INSERT INTO card_reports VALUES (?, ?, ?, ?)", (report_id, set_id, title, zlib.compress(page.encode()))
            )

    def reports(self, set_id: str) -> list[Json]:
        rows = self._db.execute("SELECT id, title FROM card_reports WHERE set_id = ? ORDER BY rowid", (set_id,))
        return [{"id": report_id, "title": title} for report_id, title in rows]

    def report(self, report_id: str) -> bytes | None:
        row = self._db.execute("SELECT page FROM card_reports WHERE id = ?", (report_id,)).fetchone()
        return None if row is None else zlib.decompress(row[0])

    def _field(self, name: str, set_id: str, number: int) -> bytes:
        query = f"SELECT {name} FROM card_versions WHERE set_id = ? AND number = ?"
        row = self._db.execute(query, (set_id, number)).fetchone() if 0 < number <= MOST_VERSIONS else None
        if row is None or row[0] is None:
            raise UserError(f"This card set has no {name} of version {number}.")
        return bytes(row[0])
