"""The boards and tokens that a printed game needs besides its cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cardwright.engine.display.faces import Badge


@dataclass(frozen=True)
class Mat:
    """A strip of labelled spaces, each for a card or for a token. A label's later lines are in small print."""

    title: str
    spaces: Sequence[str]
    for_cards: bool = False
    note: str = ""


@dataclass(frozen=True)
class Kit:
    mats: Sequence[Mat] = ()
    tokens: Sequence[tuple[Badge, int]] = ()  # each with how many
    also: str = ""  # what cannot be printed, such as a die
    copies: Mapping[str, int] | None = None  # by design id, where a table needs other than the sheet's
    marks: Mapping[str, str] = field(default_factory=dict)  # by design id, added to its type line
