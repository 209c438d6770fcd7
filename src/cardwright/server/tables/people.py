"""The people at a table: whose token is whose, and who is there."""

from __future__ import annotations

import hmac
from typing import TYPE_CHECKING

from cardwright.engine.messages import Json
from cardwright.server.tokens import hashed

if TYPE_CHECKING:
    from cardwright.server.tables.table import Table


def seat_of(table: Table, token: str) -> int | None:
    digest = hashed(token)
    for number, seat in enumerate(table.seats):
        if hmac.compare_digest(seat.next_token_hash, digest):
            table.amend(number, token_hash=digest, next_token_hash="")
        if hmac.compare_digest(table.seats[number].token_hash, digest):
            table.presence.hear_from(number)
            return number
    return None


def whereabouts(table: Table) -> list[str | None]:
    return [table.presence.of(number) if seat.token_hash else None for number, seat in enumerate(table.seats)]


def seen_by(table: Table, number: int | None) -> Json:
    """A snapshot's keys."""
    return {"presence": whereabouts(table), "spectators": table.presence.spectators}
