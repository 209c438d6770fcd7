# Not compiled: it runs once for each text.
"""Saying where a text is not understood, in the words that its designer wrote and not as they were respelled."""

from __future__ import annotations

import re
from difflib import SequenceMatcher

from cardwright.games.winter.spelling import without_feature
from cardwright.language.language import Language
from cardwright.language.phrasebook import Matching
from cardwright.language.reading import NotUnderstood, sentences_of

_WORD = re.compile(r"[+-]?[0-9]+|[^\W\d_]+(?:['’][^\W\d_]+)?|[^\s,.;()]")
_WHOLE_WORD = re.compile(r"[\w'’+-]+|\S")


def in_own_words(language: Language, error: NotUnderstood, written: str, text: str, name: str) -> NotUnderstood:
    """`text` is what was read of what was `written`."""
    if not error.what.endswith(("” on.", "stops too soon.")):
        return error
    sentences = sentences_of(language.respelled(text), language.name_in(text, name))
    spans = _spans(without_feature(written), [token.written for tokens in sentences for token in tokens])
    for tokens in sentences:
        matching = Matching(language.phrasebook, tokens)
        own, spans = spans[: len(tokens)], spans[len(tokens) :]
        if len(tokens) in matching.kind("sentence", 0):
            continue
        stuck = matching.furthest
        first = max([at + 1 for at, token in enumerate(tokens[:stuck]) if token.key == ":"], default=0)
        clause = written[own[first if first < len(own) else 0][0] : own[-1][1]].strip(" .")
        clause += ")" * (clause.count("(") > clause.count(")"))
        word = _WHOLE_WORD.search(written, own[stuck][0]) if stuck < len(own) else None
        if clause:
            what = f"is not understood from “{word[0]}” on" if word else "stops too soon"
            return NotUnderstood(f"“{clause}” {what}.", error.sentence)
        break
    return error


def _spans(written: str, read: list[str]) -> list[tuple[int, int]]:
    """For each word that was read, the stretch of the written text that it stands for."""
    words = list(_WORD.finditer(written))
    matcher = SequenceMatcher(None, [each.casefold() for each in read], [each[0].casefold() for each in words], False)
    spans: list[tuple[int, int]] = []
    for change, start, end, first, last in matcher.get_opcodes():
        if change == "equal":
            spans += [word.span() for word in words[first:last]]
        elif first < last:
            places = [first, *[max(first, last - end + at) for at in range(start + 1, end)]][: end - start]
            spans += [(words[place].start(), words[last - 1].end()) for place in places]
        else:
            spans += [words[min(first, len(words) - 1)].span()] * (end - start)
    return spans
