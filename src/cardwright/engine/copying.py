"""Copying, written once for every game."""

from __future__ import annotations

from array import array
from typing import Any, Final, Self

from mypy_extensions import mypyc_attr

_FIELDS: Final[dict[type, tuple[str, ...]]] = {}


# Being serializable is what lets a compiled subclass be made without running its __init__.
@mypyc_attr(allow_interpreted_subclasses=True, serializable=True)
class Part:
    """A mutable piece of a position: the state itself, or one player's counters.

    Set every field in `__init__`. Lists, lists of lists, flat dicts and other Parts are copied.
    Any other value is shared between copies, and so must never change.
    """

    def copy(self) -> Self:
        kind: Any = type(self)
        twin: Self = kind.__new__(kind)
        twin._become(self)
        return twin

    def _become(self, other: Part) -> None:
        for name in field_names(other):
            setattr(self, name, _copied(getattr(other, name)))


def field_names(part: object) -> tuple[str, ...]:
    kind = type(part)
    names = _FIELDS.get(kind)
    if names is None:
        # A compiled class lists its fields; an interpreted one keeps them in the instance.
        found = [*getattr(kind, "__mypyc_attrs__", ()), *getattr(part, "__dict__", ())]
        names = _FIELDS[kind] = tuple(name for name in found if not name.startswith("__"))
    return names


def _copied(value: object) -> object:
    if isinstance(value, list):
        if value and isinstance(value[0], (list, dict, Part)):
            return [_copied(item) for item in value]
        return value.copy()
    if isinstance(value, dict):
        return value.copy()
    if isinstance(value, Part):
        return value.copy()
    if type(value) is array:
        return value[:]
    return value
