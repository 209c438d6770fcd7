# Not compiled: it runs once for each workbook.
"""The game that a workbook holds."""

from __future__ import annotations

from functools import lru_cache

from cardwright.engine.designs import Sheet
from cardwright.engine.errors import CardError
from cardwright.engine.rules import Rules
from cardwright.workbook.free_table.game import free_table


@lru_cache(maxsize=32)
def rules_in(sheet: Sheet) -> Rules:
    """A sheet with no rules is a free table."""
    if sheet.rules:
        raise CardError(f"{sheet.source} has rules, which this Cardwright cannot read.")
    return free_table(sheet)
