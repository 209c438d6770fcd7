# Not compiled: a face is made once for each design.
"""A face for a workbook's card, made from the designer's own columns."""

from __future__ import annotations

from typing import Any

from cardwright.cards.headers import folded
from cardwright.cards.rows import whole_number_in
from cardwright.engine.display.faces import Badge, Face


def face_of(design: Any) -> Face:
    """`design.cells` has the designer's own columns, by header."""
    cells = {header: cell for header, cell in design.cells.items() if cell}
    numbers = [Badge(header, cell) for header, cell in cells.items() if whole_number_in(cell) is not None]
    return Face(
        " · ".join(cell for cell in cells.values() if whole_number_in(cell) is None),
        "plain",
        cost=tuple(badge for badge in numbers if folded(badge.label) == "cost"),
        stats=tuple(badge for badge in numbers if folded(badge.label) != "cost"),
    )
