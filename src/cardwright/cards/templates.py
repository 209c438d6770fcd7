"""The notation in which a phrase is declared.

    draw {count:number} cards [from (the|your) deck]

`{name:kind}` is a blank, and `{kind}` one named after its kind. `[..]` may be left out. `(a|b)` and a bare `|` give
alternatives. Everything else is literal.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from cardwright.cards.tokens import Token, tokenise


@dataclass(frozen=True)
class Blank:
    name: str
    kind: str


@dataclass(frozen=True)
class Choice:
    ways: tuple[tuple[Piece, ...], ...]


Piece = Token | Blank | Choice

_MARKS = re.compile(r"(\{[^{}]*\}|[\[\]()|])")
_CLOSES = {"[": "]", "(": ")"}


def compile_template(template: str) -> Choice:
    marks = [mark for mark in _MARKS.split(template) if mark.strip()]
    marks.reverse()
    try:
        return _choice(marks, closer="")
    except ValueError:
        raise ValueError(f"The brackets of the phrase {template!r} do not match.") from None


def _choice(marks: list[str], closer: str) -> Choice:
    ways: list[list[Piece]] = [[]]
    while (mark := marks.pop() if marks else "") != closer:
        if mark in ("", "]", ")"):
            raise ValueError
        if mark == "|":
            ways.append([])
        elif mark in _CLOSES:
            ways[-1].append(_choice(marks, _CLOSES[mark]))
        elif mark.startswith("{"):
            name, _, kind = mark[1:-1].partition(":")
            ways[-1].append(Blank(name, kind or name))
        else:
            ways[-1].extend(tokenise(mark))
    if closer == "]":
        ways.append([])
    return Choice(tuple(tuple(way) for way in ways))


def readable(template: str) -> str:
    """A template as a designer should read it: "draw <number> cards"."""
    return re.sub(r"\{(?:\w+:)?(\w+)\}", lambda blank: f"<{blank[1].replace('_', ' ')}>", template)
