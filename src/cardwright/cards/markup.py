"""The line breaks and emphasis that designers type into cells."""

from __future__ import annotations

import re
from typing import NamedTuple

_BREAK = re.compile(r" *(?:</?br ?/?>\n?|\\n|%n) *", re.IGNORECASE)
_STARS = (
    (re.compile(r"\*\*(?=\S)(.+?)(?<=\S)\*\*", re.DOTALL), "b"),
    (re.compile(r"(?<![\w*])\*(?=[^\s*])([^*\n]+?)(?<=\S)\*(?![\w*])"), "i"),
)
_TAG = re.compile(r"<(/?)(b|strong|i|em)>", re.IGNORECASE)
_UNKNOWN = re.compile(r"</?[A-Za-z][^<>\n]{0,30}>|\{[^{}\n]{1,30}\}|\[[^\[\]\s]{1,20}\]|:[a-z_]{2,20}:")


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False


def runs(text: str) -> list[Run]:
    text = _BREAK.sub("\n", text).strip()
    for stars, tag in _STARS:
        text = stars.sub(rf"<{tag}>\1</{tag}>", text)
    first, *rest = _TAG.split(text)
    found = [Run(first)]
    for closing, tag, words in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        last, bold = found[-1], tag.lower() in ("b", "strong")
        found.append(Run(words, not closing if bold else last.bold, last.italic if bold else not closing))
    return [run for run in found if run.text]


def plain(text: str) -> str:
    return (
        "".join(run.text for run in runs(text)) if "<" in text or "*" in text or "\\" in text or "%" in text else text
    )


def unknown_tokens(text: str) -> list[str]:
    return _UNKNOWN.findall(plain(text))
