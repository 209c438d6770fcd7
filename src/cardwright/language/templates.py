"""The notation in which a phrase is declared.

    draw {count:number} cards [from (the|your) deck]

`{name:kind}` is a blank, and `{kind}` one named after its kind. A blank named `_` must match, but is not passed on.
`[..]` may be left out. `(a|b)` and a bare `|` give alternatives. Everything else is literal.
"""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Final

from cardwright.language.tokens import Token, tokenise


class Blank:
    def __init__(self, name: str, kind: str) -> None:
        self.name = name
        self.kind = kind


class Choice:
    def __init__(self, ways: list[list[Token | Blank | Choice]]) -> None:
        self.ways = ways


Piece = Token | Blank | Choice

_MARKS: Final = re.compile(r"(\{[^{}]*\}|[\[\]()|])")
_CLOSES: Final = {"[": "]", "(": ")"}


@lru_cache(maxsize=50_000)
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
    return Choice(ways)


def alternatives(template: str) -> list[str]:
    """Split at each `|` that is inside no brackets."""
    found, depth = [""], 0
    for letter in template:
        depth += (letter in "([") - (letter in ")]")
        if letter == "|" and depth == 0:
            found.append("")
        else:
            found[-1] += letter
    return [each.strip() for each in found]


def readable(template: str) -> str:
    """A template as a designer should read it: "draw <number> cards"."""
    shown = re.sub(r"\{_:\w+\} ?", "", template)
    return re.sub(r"\{(?:\w+:)?(\w+)\}", lambda blank: f"<{blank[1].replace('_', ' ')}>", shown)


def standard(template: str) -> str:
    """A phrase's standard wording: the first of each choice, nothing optional, and `{}` for a blank."""
    return " ".join(_first_way(compile_template(template)))


def _first_way(choice: Choice) -> list[str]:
    words: list[str] = []
    for piece in choice.ways[0] if choice.ways[-1] else []:
        if isinstance(piece, Choice):
            words += _first_way(piece)
        else:
            words.append(piece.written if isinstance(piece, Token) else "{}")
    return words
