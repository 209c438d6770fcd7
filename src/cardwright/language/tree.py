"""What a card's text means is a tree of nodes, each of which can say itself back in standard words."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING, Any

from mypy_extensions import mypyc_attr

from cardwright.engine.copying import field_names
from cardwright.engine.zones import Zone
from cardwright.language.templates import standard

if TYPE_CHECKING:
    from cardwright.language.scope import Scope


@mypyc_attr(allow_interpreted_subclasses=True)
class Node:
    """A piece of one card's text. Only `bind` may change it. A field whose name begins with `_` is no part of it."""

    def said(self) -> str:
        """Standard words that are read as this same node."""
        raise NotImplementedError

    def plainest(self) -> Node:
        """The node that stands for this one in a tree, where another means the same."""
        return self

    def bind(self, scope: Scope, /) -> None:
        """Settle what "it" and the like stand for, in reading order. Refuse with PhraseError what makes no sense."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Word:
    """Something that a game declares once. The first wording of its `phrase` is its name."""

    def __init__(self, phrase: str) -> None:
        self.phrase = phrase
        self.name = standard(phrase)


def fields_of(node: Node) -> list[str]:
    return sorted([name for name in field_names(node) if not name.startswith("_")])


def tree(value: object) -> Any:
    """A meaning as plain data. Two texts mean the same if their trees are equal."""
    if isinstance(value, Node):
        value = value.plainest()
        return {"is": type(value).__name__} | {name: tree(getattr(value, name)) for name in fields_of(value)}
    if isinstance(value, (list, tuple)):
        return [tree(item) for item in value]
    if isinstance(value, (Word, Enum)):
        return value.name
    return value.key if isinstance(value, Zone) else value


def nodes(value: object) -> list[Node]:
    """Every node in a meaning, outermost first."""
    if isinstance(value, Node):
        return [value] + [node for name in fields_of(value) for node in nodes(getattr(value, name))]
    return [node for item in value for node in nodes(item)] if isinstance(value, (list, tuple)) else []
