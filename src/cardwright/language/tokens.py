"""Card text as tokens, so that case, spacing, commas, plurals and "a"/"one"/"1" make no difference."""

from __future__ import annotations

import re
import unicodedata
from typing import Final

FULL_STOP: Final = "."

_TOKEN = re.compile(r"[+-]?[0-9]+|[^\W\d_]+(?:'[^\W\d_]+|(?<=s)')?|->|\n|\S")
_LOOK_ALIKES = str.maketrans({"’": "'", "‘": "'", "−": "-", "–": "-", "“": '"', "”": '"', ";": ".", "\r": "\n"})
_HYPHEN_IN_A_WORD = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])")
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SAME_AS = {word: str(value) for value, word in enumerate(_NUMBERS)} | {
    "a": "1",
    "an": "1",
    "->": "→",
    "\n": FULL_STOP,
    "are": "is",
    "have": "has",
}


class Token:
    def __init__(self, key: str, written: str, after_comma: bool = False) -> None:
        self.key = key  # what is compared
        self.written = written
        self.after_comma = after_comma

    def ends_in_s(self) -> bool:
        """Is it a plural, or a verb in the third person? The key does not say."""
        word = self.written.casefold()
        return word.endswith(("s", "s'")) and not word.endswith(("ss", "'s"))


def tokenise(text: str) -> list[Token]:
    plain = _HYPHEN_IN_A_WORD.sub(" ", unicodedata.normalize("NFKC", text).translate(_LOOK_ALIKES))
    tokens: list[Token] = []
    after_comma = False
    for written in _TOKEN.findall(plain):
        key = _key(written.casefold())
        if key != "," and not (key == FULL_STOP and tokens and tokens[-1].key in (FULL_STOP, ":")):
            tokens.append(Token(key, written, after_comma))
        after_comma = key == ","
    return tokens


def _key(word: str) -> str:
    if word in _SAME_AS:
        return _SAME_AS[word]
    word = word.replace("'", "")
    if len(word) <= 3 or not word.isalpha():
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    if word.endswith(("sses", "shes", "ches", "xes")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith("ss") else word


def as_written(tokens: list[Token]) -> str:
    words = [(", " if token.after_comma else " ") + token.written.replace("\n", ".") for token in tokens]
    return re.sub(r" ([.:)])", r"\1", "".join(words).lstrip(", "))
