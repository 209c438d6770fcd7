# Not compiled: it runs once a page view or less.
"""Sentences, made from events at the edge of the program."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from cardwright.engine.messages import BLANK, Catalogue, Json, kind_of_blank


class Narrator:
    """Words things for one viewer, who is "you"."""

    def __init__(self, players: int, viewer: int | None, names: Sequence[str] | None = None) -> None:
        self.viewer = viewer
        self.names = list(names or (f"Player {seat + 1}" for seat in range(players)))

    def who(self, seat: int) -> str:
        return "you" if seat == self.viewer else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.viewer else f"{self.names[seat]}’s"

    def sentence(self, catalogue: Catalogue, event: Json) -> str:
        return self.fill(catalogue.messages[event["kind"]].template, event)

    def fill(self, template: str, values: Json) -> str:
        def word(blank: re.Match[str]) -> str:
            name = blank[1]
            if name not in values:  # braces in a card's name
                return blank[0]
            kind = kind_of_blank(name, blank[2])
            text = self._word(kind, values[name])
            opens_sentence = blank.start() == 0 or template[: blank.start()].endswith(". ")
            is_a_name = kind in ("seat", "whose") and values[name] != self.viewer
            return capitalised(text) if opens_sentence and not is_a_name else text

        return BLANK.sub(word, template)

    def _word(self, kind: str, value: Any) -> str:
        if kind == "seat":
            return self.who(value)
        if kind == "whose":
            return self.whose(value)
        if kind == "card":
            return str(value["name"]) if "name" in value else unseen(value["back"])
        if kind == "zone":
            return str(value["title"])
        if "|" in kind:
            one, many = kind.split("|")
            return f"{value} {one if value == 1 else many}"
        return str(value)


def unseen(back: str) -> str:
    if not back:
        return "a card"
    return f"{'an' if back[0] in 'AEIOUaeiou' else 'a'} {back} card"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)
