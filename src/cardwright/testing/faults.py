"""How a conformance check fails."""

from __future__ import annotations

from typing import Any


class ConformanceError(AssertionError):
    """`check` names the guarantee that was broken."""

    def __init__(self, check: str, what: str) -> None:
        super().__init__(f"{check}: {what}")
        self.check = check


def require(holds: object, check: str, what: str) -> None:
    if not holds:
        raise ConformanceError(check, what)


def require_same(one: Any, other: Any, check: str, what: str) -> None:
    if one != other:
        raise ConformanceError(check, f"{what} ({_first_difference(one, other, '')})")


def _first_difference(one: Any, other: Any, path: str) -> str:
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        key = next(key for key in one if one[key] != other[key])
        return _first_difference(one[key], other[key], f"{path}/{key}")
    if isinstance(one, (list, tuple)) and isinstance(other, (list, tuple)) and len(one) == len(other):
        for index, (mine, theirs) in enumerate(zip(one, other, strict=True)):
            if mine != theirs:
                return _first_difference(mine, theirs, f"{path}/{index}")
    return f"at {path or '/'}: {one!r:.200} against {other!r:.200}"
