"""Copying, written once for every game."""

from __future__ import annotations

from typing import Any, Final, Self

from mypy_extensions import mypyc_attr

_LEFT_TO_COPY: Final[dict[type, tuple[str, ...]]] = {}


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
        self._copy_own_fields(other)
        for name in _left_to_copy(other):
            setattr(self, name, _copied(getattr(other, name)))

    def _copy_own_fields(self, other: Part) -> None:
        """Copy some fields by name, which is quicker where it matters. The rest are found and copied anyway."""


def _left_to_copy(part: Part) -> tuple[str, ...]:
    kind: Any = type(part)
    names = _LEFT_TO_COPY.get(kind)
    if names is None:
        blank: Part = kind.__new__(kind)
        blank._copy_own_fields(part)
        names = _LEFT_TO_COPY[kind] = tuple([name for name in field_names(part) if not hasattr(blank, name)])
    return names


def field_names(part: object) -> list[str]:
    # A compiled class lists its fields; an interpreted one keeps them in the instance.
    found = [*getattr(type(part), "__mypyc_attrs__", ()), *getattr(part, "__dict__", ())]
    return [name for name in found if not name.startswith("__")]


def _is_number(value: object) -> bool:
    """Asked out of line: compiled code that has seen a bool to be an int hands it on as 0 or 1."""
    return isinstance(value, int)


def _copied(value: object) -> object:
    if _is_number(value):
        return value
    if isinstance(value, list):
        if value and not _is_number(value[0]) and isinstance(value[0], (list, dict, Part)):
            return [_copied(item) for item in value]
        return value.copy()
    if isinstance(value, dict):
        return value.copy()
    if isinstance(value, Part):
        return value.copy()
    return value
