"""Keeping a CSV cell from being taken for a formula, in a way that reading undoes."""

import re

_LIVE = re.compile(r"'*(?![+-]?[0-9]+\Z)\s*[=+\-@]|'*[\t\r]")


def inert(cell: str) -> str:
    return f"'{cell}" if _LIVE.match(cell) else cell


def as_typed(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _LIVE.match(cell) else cell
