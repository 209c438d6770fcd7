"""Tables on disk. Each write is one transaction."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from cardwright.engine.messages import Json
from cardwright.server.storage.collections import Collections, Stake
from cardwright.server.tables.seats import Seat

Status = Literal["playing", "over", "void"]


@dataclass(frozen=True)
class Terms:
    """What a table's players have agreed besides the game. Stored as JSON, so a new field needs a default."""

    patience: int | None = None  # seconds after which a bot takes over from someone who has left
    stakes: list[str] = field(default_factory=list)  # each seat's staked design
    rematch: str = ""  # the id of the lobby or table that follows this one
    cards: Json | None = None  # the designer's set and version, kept from the players
    hosts_cards: bool = False  # dealt from the host's own sheet, so its art may name the host's files
    take_backs: bool | None = True  # beyond the free ones; None, which is off, if it was dealt before the setting
    request: Json | None = None  # for a take-back: the "seat" that asks, and the seats that have "agreed"


@dataclass(frozen=True)
class TableSummary:
    """A table without its game, which is slow to bring back."""

    game: str
    seats: list[Seat]
    status: Status
    terms: Terms

    def with_seat(self, number: int, seat: Seat | None = None, /, **changes: Any) -> TableSummary:
        """With this seat replaced, or some of its fields changed."""
        seats = self.seats.copy()
        seats[number] = replace(seat or seats[number], **changes)
        return replace(self, seats=seats)


@dataclass(frozen=True)
class History:
    record: str
    automatic: list[bool]


class StoredTables:
    def __init__(self, db: sqlite3.Connection, collections: Collections) -> None:
        self._db = db
        self._collections = collections

    def create(self, table_id: str, heading: TableSummary, record: str, stakes: Sequence[Stake] = ()) -> None:
        """Store a new table in place of its lobby, and lock its stakes."""
        whole = json.loads(record)
        with self._db:
            self._db.execute("DELETE FROM lobbies WHERE id = ?", (table_id,))
            self._db.execute(
                "INSERT INTO tables (id, game, seats, status, terms) VALUES (?, ?, ?, ?, ?)",
                (table_id, heading.game, *_columns(heading)),
            )
            self._db.execute("INSERT INTO openings VALUES (?, ?)", (table_id, json.dumps(whole | {"history": []})))
            self._add_deeds(table_id, 0, [(entry, False) for entry in whole["history"]])
            self._collections.lock(table_id, heading.game, stakes)

    def save(
        self, table_id: str, heading: TableSummary, kept: int, added: list[tuple[Json, bool]], winners: Sequence[int]
    ) -> None:
        """Keep the first `kept` deeds and add these entries, each with whether it was automatic."""
        with self._db:
            self._db.execute("DELETE FROM deeds WHERE table_id = ? AND number >= ?", (table_id, kept))
            self._add_deeds(table_id, kept, added)
            self._db.execute(
                "UPDATE tables SET seats = ?, status = ?, terms = ? WHERE id = ?", (*_columns(heading), table_id)
            )
            if heading.terms.stakes and heading.status != "playing":
                self._collections.settle(table_id, winners)

    def heading(self, table_id: str) -> TableSummary | None:
        row = self._db.execute("SELECT game, seats, status, terms FROM tables WHERE id = ?", (table_id,)).fetchone()
        if row is None:
            return None
        game, seats, status, terms = row
        agreed: Json = {"take_backs": None, **json.loads(terms)}
        return TableSummary(game, [Seat(**seat) for seat in json.loads(seats)], status, Terms(**agreed))

    def history(self, table_id: str) -> History:
        (opening,) = self._db.execute("SELECT opening FROM openings WHERE table_id = ?", (table_id,)).fetchone()
        deeds = self._db.execute(
            "SELECT entry, automatic FROM deeds WHERE table_id = ? ORDER BY number", (table_id,)
        ).fetchall()
        record = json.loads(opening) | {"history": [json.loads(entry) for entry, _ in deeds]}
        return History(json.dumps(record), [bool(automatic) for _, automatic in deeds])

    def _add_deeds(self, table_id: str, first: int, added: list[tuple[Json, bool]]) -> None:
        rows = [
            (table_id, number, json.dumps(entry), automatic) for number, (entry, automatic) in enumerate(added, first)
        ]
        self._db.executemany("INSERT INTO deeds VALUES (?, ?, ?, ?)", rows)


def _columns(heading: TableSummary) -> tuple[str, str, str]:
    return json.dumps([vars(seat) for seat in heading.seats]), heading.status, json.dumps(vars(heading.terms))
