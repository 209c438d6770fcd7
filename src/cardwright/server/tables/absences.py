"""Noticing who keeps a table waiting."""

from __future__ import annotations

from time import monotonic

from cardwright.server.tables import people, take_backs
from cardwright.server.tables.table import Table


class Absences:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._whereabouts = people.whereabouts(table)
        self._waiting_since: dict[int, float] = {}

    def check(self) -> None:
        """Every second or so: tell the table who has gone, and seat a bot for anyone who keeps it waiting too long."""
        table, now = self._table, monotonic()
        whereabouts = people.whereabouts(table)
        if whereabouts != self._whereabouts:
            self._whereabouts = whereabouts
            table.announce()
        patience = table.heading.terms.patience
        if patience is None or "here" not in whereabouts:  # so a game that everyone leaves is kept for them
            self._waiting_since = {}
            return
        awaited = [number for number, seat in enumerate(table.seats) if seat.waited_for]
        self._waiting_since = {
            number: self._waiting_since.get(number, now) for number in awaited + take_backs.yet_to_agree(table)
        }
        for number, since in self._waiting_since.items():
            if min(now - since, table.presence.absent_for(number)) >= patience:
                table.amend(number, absence="left")
