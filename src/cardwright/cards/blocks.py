"""Tables of cards that lie side by side in one tab."""

from __future__ import annotations

from itertools import pairwise

from cardwright.cards.grids import HEADER_WITHIN, Grid
from cardwright.cards.headers import PLAIN_COLUMNS, candidates, letters

BLOCK = ": "  # between a tab's name and its table's. No tab's own name can hold it


def side_by_side(grid: Grid) -> list[Grid]:
    """Each as a tab of its own, with its cells where they were."""
    for at, cells in enumerate(grid.rows[:HEADER_WITHIN]):
        starts = [column for column, cell in enumerate(cells) if cell and (column == 0 or not cells[column - 1])]
        heads = [start for start, end in pairwise([*starts, len(cells)]) if _heads_cards(cells[start:end])]
        if len(heads) > 1:
            ends = pairwise([*heads, max(map(len, grid.rows))])
            blocks = [_block(grid, at, start, end) for start, end in ends]
            return blocks if len({block.tab for block in blocks}) == len(blocks) else [grid]
        if heads:
            break
    return [grid]


def _heads_cards(cells: list[str]) -> bool:
    found = candidates(cells, PLAIN_COLUMNS)
    return "name" in found and len(found) > 1


def _block(grid: Grid, header_at: int, start: int, end: int) -> Grid:
    rows = [[""] * start + cells[start:end] for cells in grid.rows]
    title = next((cell for cells in reversed(rows[:header_at]) for cell in cells if cell), f"column {letters(start)}")
    return grid._replace(tab=f"{grid.tab or 'Table'}{BLOCK}{title[:40]}", rows=rows)
