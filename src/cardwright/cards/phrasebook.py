"""A game's phrasebook, which turns card text into effects. Text is matched against phrases, never evaluated.

Each kind of blank is one of:

- a class or a tuple of them, standing for every subclass with a `phrase`, which is built with its blanks as keywords;
- a dict from phrases to plain values;
- `Several` of another kind; or `FreeText`.

`number` and `signed` ("+2", "-1") are built in. A constructor refuses a senseless match by raising `PhraseError`.
Where text can be read in two ways, the phrase declared first wins. A phrase cannot begin with a blank of its own kind.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from cardwright.cards.templates import Blank, Choice, Piece, compile_template, readable
from cardwright.cards.tokens import FULL_STOP, Token, as_written, tokenise
from cardwright.engine.errors import UserError
from cardwright.engine.narration import listed

LARGEST_NUMBER = 99


class PhraseError(UserError):
    """Card text that is not understood, or that makes no sense."""

    def __init__(self, what: str, suggestion: str = "") -> None:
        super().__init__(f"{what} {suggestion}".rstrip())
        self.what = what
        self.suggestion = suggestion


@dataclass(frozen=True)
class Several:
    """One or more of a kind, as a tuple. `joints` is a phrase for what may stand between them."""

    kind: str
    joints: str = "[and]"


@dataclass(frozen=True)
class FreeText:
    """A few words that the card set itself defines, such as a keyword, kept as they were written."""

    most_words: int = 3


Kind = type | tuple[type, ...] | Mapping[str, Any] | Several | FreeText


@dataclass(frozen=True)
class Entry:
    phrase: str
    pattern: Choice
    build: Callable[..., Any]


class Phrasebook:
    def __init__(self, **kinds: Kind) -> None:
        self.kinds = kinds
        self._parsed = lru_cache(maxsize=20_000)(self._parse)

    @cached_property
    def entries(self) -> dict[str, list[Entry]]:
        """Every phrase, by kind. Gathered late, once all of a game's modules are loaded."""
        return {name: list(_entries(kind)) for name, kind in self.kinds.items()}

    def parse(self, kind: str, text: str) -> Any:
        """Effects never change once built, so cards with the same text share them."""
        meaning = self._parsed(kind, text)
        if isinstance(meaning, PhraseError):
            raise PhraseError(meaning.what, meaning.suggestion)
        return meaning

    def parts(self, kind: str, text: str) -> Iterator[tuple[Any, str]]:
        """Each stretch of a text that could be read as a phrase, with what it would mean."""
        reading = _Reading(self, tokens := _tokens(text))
        reading.kind(kind, 0)
        for (_, start), matches in reading.matches.items():
            yield from ((meaning, as_written(tokens[start:end])) for end, meaning in (matches or {}).items())

    def _parse(self, kind: str, text: str) -> Any:
        reading = _Reading(self, tokens := _tokens(text))
        matches = reading.kind(kind, 0)
        return (
            matches[len(tokens)] if len(tokens) in matches else PhraseError(*reading.complaint(max(matches, default=0)))
        )


def _tokens(text: str) -> list[Token]:
    tokens = tokenise(text.strip())
    while tokens and tokens[-1].key == FULL_STOP:
        tokens.pop()
    return tokens


def _entries(kind: Kind) -> Iterator[Entry]:
    if isinstance(kind, Several):
        yield Entry("", compile_template(kind.joints), tuple)
    elif isinstance(kind, Mapping):
        for phrase, value in kind.items():
            yield Entry(phrase, compile_template(phrase), _constant(value))
    elif isinstance(kind, tuple):
        for member in kind:
            yield from _entries(member)
    elif isinstance(kind, type):
        if own_phrase := vars(kind).get("phrase"):
            yield Entry(own_phrase, compile_template(own_phrase), kind)
        subclasses: list[type] = kind.__subclasses__()
        for subclass in subclasses:
            yield from _entries(subclass)


def _constant(value: Any) -> Callable[[], Any]:
    return lambda: value


class _Reading:
    """One attempt at one text. Matches map where they end to what they mean."""

    def __init__(self, book: Phrasebook, tokens: list[Token]) -> None:
        self._book = book
        self._tokens = tokens
        self.matches: dict[tuple[str, int], dict[int, Any] | None] = {}
        self._furthest = 0
        self._expected: dict[str, None] = {}
        self._refusal = (-1, "")

    def kind(self, name: str, start: int) -> dict[int, Any]:
        if (name, start) not in self.matches:
            self.matches[name, start] = None
            self.matches[name, start] = self._match_kind(name, start)
        matches = self.matches[name, start]
        if matches is None:
            raise ValueError(f"A phrase of the kind {name!r} begins with a blank of that same kind.")
        return matches

    def _match_kind(self, name: str, start: int) -> dict[int, Any]:
        if name in ("number", "signed"):
            return self._number(start, signed=name == "signed")
        kind = self._book.kinds[name]
        entries = self._book.entries[name]
        if isinstance(kind, Several):
            return self._several(kind.kind, entries[0].pattern, start)
        if isinstance(kind, FreeText):
            return self._free_text(start, kind.most_words)
        matches: dict[int, Any] = {}
        for entry in entries:
            for end, blanks in self._piece(entry.pattern, start):
                if end not in matches:
                    try:
                        matches[end] = entry.build(**blanks)
                    except PhraseError as error:
                        self._refuse(start, end, str(error))
        return matches

    def _several(self, kind: str, joints: Choice, start: int) -> dict[int, Any]:
        matches: dict[int, Any] = {end: (value,) for end, value in self.kind(kind, start).items()}
        for position in range(start + 1, len(self._tokens)):
            if position in matches:
                for after_joint, _ in self._piece(joints, position):
                    for end, value in self.kind(kind, after_joint).items():
                        matches.setdefault(end, (*matches[position], value))
        return matches

    def _number(self, start: int, signed: bool) -> dict[int, Any]:
        key = self._tokens[start].key if start < len(self._tokens) else ""
        digits = key[1:] if signed and key[:1] in ("+", "-") else "" if signed else key
        if not (digits.isascii() and digits.isdecimal()):
            self._expect(start, "a number with + or -" if signed else "a number")
        elif len(digits) > len(str(LARGEST_NUMBER)):
            self._refuse(start, len(self._tokens), f"numbers go up to {LARGEST_NUMBER}")
        else:
            return {start + 1: int(key)}
        return {}

    def _free_text(self, start: int, most_words: int) -> dict[int, Any]:
        matches = {}
        for end in range(start + 1, min(start + most_words, len(self._tokens)) + 1):
            if not self._tokens[end - 1].written.replace("'", "").isalpha():
                break
            matches[end] = as_written(self._tokens[start:end])
        if not matches:
            self._expect(start, "a name")
        return matches

    def _piece(self, piece: Piece, start: int) -> list[tuple[int, dict[str, Any]]]:
        if isinstance(piece, Blank):
            return [(end, {piece.name: value}) for end, value in self.kind(piece.kind, start).items()]
        if isinstance(piece, Choice):
            return [match for way in piece.ways for match in self._way(way, start)]
        if start < len(self._tokens) and self._tokens[start].key == piece.key:
            return [(start + 1, {})]
        self._expect(start, f"“{piece.written}”")
        return []

    def _way(self, pieces: tuple[Piece, ...], start: int) -> list[tuple[int, dict[str, Any]]]:
        partial: list[tuple[int, dict[str, Any]]] = [(start, {})]
        for piece in pieces:
            partial = [(end, blanks | more) for at, blanks in partial for end, more in self._piece(piece, at)]
            if not partial:
                break
        return partial

    def _expect(self, position: int, what: str) -> None:
        if position > self._furthest:
            self._furthest = position
            self._expected = {}
        if position == self._furthest:
            self._expected[what] = None

    def _refuse(self, start: int, end: int, why: str) -> None:
        if end > self._refusal[0]:
            self._refusal = (end, f"“{as_written(self._tokens[start:end])}” does not work: {why.rstrip('.')}.")

    def complaint(self, understood: int) -> tuple[str, str]:
        from rapidfuzz import fuzz, process

        stuck = max(self._furthest, understood)
        if self._refusal[0] >= stuck:
            return self._refusal[1], ""
        breaks = [at for at, token in enumerate(self._tokens) if token.key in (FULL_STOP, ":")]
        start = max((at + 1 for at in breaks if at < stuck), default=0)
        end = min((at for at in breaks if at > stuck), default=len(self._tokens))
        clause = as_written(self._tokens[start:end] or self._tokens)
        if stuck < len(self._tokens):
            word = self._tokens[stuck].written
            words = [f"“{clause}” is not understood from “{word}” on."]
            expected = [
                match
                for match, _, _ in process.extract(
                    f"“{word}”", list(self._expected), scorer=fuzz.ratio, processor=str.casefold, limit=4
                )
            ]
        else:
            words = [f"“{clause}” stops too soon."]
            expected = list(self._expected)[:4]
        if expected and stuck == self._furthest:
            words.append(f"What could come there: {listed(expected, 'or')}.")
        entries = [entry for entries in self._book.entries.values() for entry in entries]
        # The phrases of plain values are mere fragments.
        phrases = {readable(entry.phrase): None for entry in entries if isinstance(entry.build, type) and entry.phrase}
        nearest = process.extract(clause, list(phrases), scorer=_likeness, processor=str.casefold, limit=3)
        if nearest:
            words.append("Nearest phrases: " + "; ".join(f"“{phrase}”" for phrase, _, _ in nearest) + ".")
        return words[0], " ".join(words[1:])


def _likeness(clause: str, phrase: str, **_: Any) -> float:
    """Half by the opening word, which is usually the verb, and half by the whole."""
    from rapidfuzz import fuzz

    opening = fuzz.ratio(clause.partition(" ")[0], phrase.lstrip("([").partition(" ")[0].partition("|")[0])
    return (opening + fuzz.token_set_ratio(clause, phrase)) / 2
