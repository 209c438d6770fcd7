"""One version of a designer's card set."""

from __future__ import annotations

import json
from dataclasses import dataclass, field, replace

from cardwright.cards.limits import MAX_ROWS
from cardwright.cards.tabs import tidy
from cardwright.engine.designs import RuleRow, Sheet
from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.server.storage.blobs import Blob, Packed, packed


@dataclass(frozen=True)
class Draft:
    """A sheet that may have problems."""

    sheet: Sheet
    notes: list[str] = field(default_factory=list)

    @staticmethod
    def read(blob: Blob) -> Draft:
        stored = json.loads(blob.read())
        fields: Json = {name: tuple(each) if isinstance(each, list) else each for name, each in stored["sheet"].items()}
        sheet = Sheet(**fields)
        rules = None if sheet.rules is None else tuple(RuleRow(*row) for row in sheet.rules)
        return Draft(sheet._replace(rows=tuple(map(tuple, sheet.rows)), rules=rules), stored["notes"])

    def packed(self) -> Packed:
        return packed(json.dumps({"sheet": self.sheet._asdict(), "notes": self.notes}).encode())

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
