"""What a game's cards can say, worked out from its phrasebook, with an example of each phrase."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, NamedTuple

from cardwright.cards.rows import Row
from cardwright.engine.errors import PhraseError
from cardwright.language.phrasebook import Entry, FreeText, Phrasebook, Several
from cardwright.language.templates import Blank, Piece, readable
from cardwright.language.tokens import Token

NOTATION = "<blank> is any phrase of that kind, [words] may be left out, and (this|that) is a choice."
_TRIES = 300
_LONGEST_EXAMPLE = 90


class Phrase(NamedTuple):
    kind: str
    phrase: str
    example: str


def glossary(book: Phrasebook, rows: list[Row]) -> list[Phrase]:
    """Examples come from these cards where one has the phrase. The others are made up, and checked by parsing."""
    seen: dict[type, list[str]] = {}
    for parsed in dict.fromkeys(phrase for row in rows for phrase in row.phrases):
        for meaning, words in book.parts(*parsed):
            seen.setdefault(type(meaning), []).append(words)
    maker = _Maker(book, seen)
    phrases = []
    for name, kind in book.kinds.items():
        title = name.replace("_", " ")
        if isinstance(kind, Several):
            joints = f", joined by {kind.joints}"
            phrases.append(Phrase(title, f"one or more of <{kind.kind.replace('_', ' ')}>{joints}", ""))
        elif isinstance(kind, FreeText):
            phrases.append(Phrase(title, f"up to {kind.most_words} words of your own", ""))
        else:
            phrases += [
                Phrase(title, readable(entry.phrase), "" if isinstance(kind, Mapping) else maker.example(name, entry))
                for entry in book.entries[name]
            ]
    return phrases


class _Maker:
    def __init__(self, book: Phrasebook, seen: dict[type, list[str]]) -> None:
        self._book = book
        self._seen = seen
        self._made: dict[tuple[str, str], str] = {}

    def example(self, kind: str, entry: Entry) -> str:
        key = (kind, entry.phrase)
        if key not in self._made:
            self._made[key] = ""  # so that a phrase is not its own example
            real = [words for words in self._seen.get(entry.build, []) if len(words) <= _LONGEST_EXAMPLE]  # type: ignore[call-overload]
            made_up = (" ".join(words).replace(" :", ":") for words in islice(self._wordings((entry.pattern,)), _TRIES))
            found = sorted(real, key=lambda words: abs(len(words) - 40))[:1] or made_up
            self._made[key] = next((words for words in found if self._means(kind, words, entry)), "")
        return self._made[key]

    def _means(self, kind: str, words: str, entry: Entry) -> bool:
        try:
            meaning: Any = self._book.parse(kind, words)
        except PhraseError:
            return False
        return not isinstance(entry.build, type) or isinstance(meaning, entry.build)

    def _wordings(self, pieces: tuple[Piece, ...]) -> Iterator[list[str]]:
        if not pieces:
            yield []
            return
        first = pieces[0]
        if isinstance(first, Blank):
            starts: Iterator[list[str]] = ([words] for words in self._fillings(first.kind) if words)
        elif isinstance(first, Token):
            starts = iter([[first.written]])
        else:
            starts = (words for way in sorted(first.ways, key=bool) for words in self._wordings(tuple(way)))
        for start in starts:
            yield from (start + rest for rest in self._wordings(pieces[1:]))

    def _fillings(self, name: str) -> list[str]:
        if name in ("number", "signed"):
            return ["2", "1"] if name == "number" else ["+1", "-1"]
        kind = self._book.kinds[name]
        if isinstance(kind, Several):
            return self._fillings(kind.kind)
        if isinstance(kind, FreeText):
            return self._seen.get(str, ["Anything"])[:1]
        entries = self._book.entries[name]
        real = [
            words for entry in entries if isinstance(entry.build, type) for words in self._seen.get(entry.build, [])
        ]
        return list(
            dict.fromkeys([self.example(name, entry) for entry in entries] + sorted(real, key=len, reverse=True))
        )
