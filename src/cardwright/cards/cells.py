"""What spreadsheets do to a cell: taking it for a formula, which writing prevents, or giving it decimals."""

import re

_LIVE = re.compile(r"'*(?![+-]?[0-9]+\Z)\s*[=+\-@]|'*[\t\r]")
_WHOLE = re.compile(r"(-?[0-9]+)[.,]00?")  # "1,000" is not 1


def as_whole(cell: str) -> str:
    """4 for 4.0."""
    return whole[1] if (whole := _WHOLE.fullmatch(cell)) else cell


def inert(cell: str) -> str:
    return f"'{cell}" if _LIVE.match(cell) else cell


def as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIVE.match(cell) else cell
