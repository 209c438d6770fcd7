# Not compiled: it runs as a designer types.
"""What could be typed next in a card's text. The grammar says what may come, and other cards say what usually does."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from cardwright.engine.display.narration import capitalised
from cardwright.language.language import Language
from cardwright.language.phrasebook import Matching
from cardwright.language.reading import sentences_of
from cardwright.language.tokens import FULL_STOP, Token, as_written, tokenise

_MOST_WORDS, _MOST_ENDINGS = 6, 3
_LONGEST_SENTENCE = 60  # words
_NUMBERS = {"a number": ("1", "2"), "a number with + or -": ("+1", "-1")}
_WORD = re.compile(r"[^\W\d_]*\Z")


class Completion(NamedTuple):
    words: str
    replaces: int  # so many characters before the cursor
    finishes: bool  # a word that cannot stand as it has been typed


def _key(token: Token) -> str:
    return "#" if token.key.isdecimal() and token.key != "1" else token.key


def _last_clause(tokens: list[Token]) -> list[Token]:
    """What follows a heading such as "When played:"."""
    return tokens[max((at + 1 for at, token in enumerate(tokens) if token.key == ":"), default=0) :]


def _ending(clause: list[Token], start: int) -> str:
    words = as_written(clause[start:])
    return f"{words if start else words[:1].lower() + words[1:]}."


class Completer:
    def __init__(self, language: Language, texts: Iterable[str]) -> None:
        self._language = language
        sentences = [tokens for text in dict.fromkeys(texts) for tokens in sentences_of(language.respelled(text))]
        # How each word has been written after the two, one and no words before it.
        self._seen = defaultdict[tuple[str, ...], Counter[str]](Counter)
        whole = [tokens for tokens in sentences if all(token.key != FULL_STOP for token in tokens)]
        self._clauses = whole + [_last_clause(tokens) for tokens in whole if _last_clause(tokens) != tokens]
        for tokens in sentences:
            keys = ["", "", *map(_key, tokens)]
            for at, token in enumerate(tokens):
                for start in range(at, at + 3):
                    self._seen[(*keys[start : at + 2], token.key)][token.written if at else token.written.lower()] += 1

    def after(self, typed: str) -> list[Completion]:
        begun = match[0] if (match := _WORD.search(typed[-40:])) else ""
        before = typed[: len(typed) - len(begun)]
        sentences = [] if re.search(r"[.!;\n] *\Z", before) else sentences_of(self._language.respelled(before))
        tokens = next(reversed(sentences), [])
        if len(tokens) > _LONGEST_SENTENCE or (not begun and typed[-1:].strip()):
            return []
        words = [word for word in self._next_words(tokens, bool(begun)) if word.casefold().startswith(begun.casefold())]
        keys = {tokenise(word)[0].key for word in words}
        endings, finishes = self._endings(tokens, begun, keys), bool(begun) and tokenise(begun)[0].key not in keys
        offered = [word for word in words if word.casefold() != begun.casefold()][:_MOST_WORDS] + endings
        return [
            Completion(each if tokens else capitalised(each), len(begun), finishes) for each in dict.fromkeys(offered)
        ]

    def _next_words(self, tokens: list[Token], with_rare_ones: bool) -> list[str]:
        matching = Matching(self._language.phrasebook, tokens, thorough=True)
        matching.kind("sentence", 0)
        expected = matching.expected_at(len(tokens))
        written = [word for each in expected for word in _NUMBERS.get(each, [each[1:-1]] * each.startswith("“"))]
        before = ("", "", *map(_key, tokens))[-2:]
        ranked: dict[str, tuple[int, ...]] = {}
        for word in (word for word in written if word[-1].isalnum()):
            seen = [self._seen.get((*before[start:], tokenise(word)[0].key), Counter()) for start in range(3)]
            usual = next((each.most_common(1)[0][0] for each in seen if each), word)
            ranked[usual] = tuple(each.total() for each in seen)
            ranked.setdefault(word, (0, 0, 0))
        usual_here = [word for word in ranked if ranked[word][1]]
        return sorted(ranked if with_rare_ones or not usual_here else usual_here, key=ranked.__getitem__, reverse=True)

    def _endings(self, tokens: list[Token], begun: str, next_keys: set[str]) -> list[str]:
        """How other cards finish a clause that begins as this one does."""
        keys = list(map(_key, _last_clause(tokens)))
        count = len(keys)
        rests = Counter(
            _ending(other, count)
            for other in self._clauses
            if len(other) > count + 1
            and (count or begun)
            and list(map(_key, other[:count])) == keys
            and other[count].key in next_keys
        )
        likeliest = sorted(rests, key=lambda rest: (-rests[rest], len(rest)))
        fitting = [rest for rest in likeliest if rest.casefold().startswith(begun.casefold())][: 3 * _MOST_ENDINGS]
        return [rest for rest in fitting if self._parses([*tokens, *tokenise(rest[:-1])])][:_MOST_ENDINGS]

    def _parses(self, tokens: list[Token]) -> bool:
        return len(tokens) in Matching(self._language.phrasebook, tokens).kind("sentence", 0)
