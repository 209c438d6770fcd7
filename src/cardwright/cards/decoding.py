"""Turning a text file's bytes into text."""

from __future__ import annotations

import codecs
import re

from cardwright.engine.errors import CardError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_WESTERN = ("cp1252", "cp850", "mac_roman")  # likeliest first
_ELSEWHERE = ["cp1250", "cp1251", "cp1253", "cp1254", "cp932", "gb18030", "cp949", "big5"]
_LOWER, _UPPER = "àáâãäåæçèéêëìíîïñòóôõöøùúûüÿœß", "ÀÁÂÄÅÆÇÈÉÊÍÎÑÓÔÖØÚÜŒ"
# Outside ASCII, what Western text does not have: a capital inside a word, a mark between letters, or anything rare.
_ODD = re.compile(
    rf"(?<=[a-z])[{_UPPER}]|(?<=[A-Za-z])[‘“”«»£€•°…–—¿¡](?=[a-z])|(?<![A-Za-z])[{_LOWER}]{{3}}"
    rf"|[^\x00-\x7f{_LOWER}{_UPPER}‘’“”«»£€•°…–—¿¡×½²©®™·\xa0]"
)
_STRAY_BYTES = re.compile("[\udc80-\udcff]+")


def decode(data: bytes, source: str, encoding: str | None = None) -> tuple[str, str]:
    """The text, and a note if its encoding had to be guessed."""
    certain = encoding or _certain_encoding(data)
    try:
        text, guess = (data.decode(certain), "") if certain else _guessed(data)
    except LookupError:
        raise CardError(f"There is no encoding called {encoding!r}. Try utf-8, cp1252 or cp850.") from None
    except UnicodeError as error:
        raise CardError(f"{source} is not text in {certain}: {error}.") from None
    if "\0" in text:
        raise CardError(f"{source} is not text. Save it as CSV, xlsx or ods.")
    text = text.removeprefix("\ufeff")
    samples = list(dict.fromkeys(re.findall(r"\w{0,12}[^\x00-\x7f]\w{0,12}", text[:200_000])))[:3] if guess else []
    return text, guess and f"It was read as {guess}, giving {', '.join(samples)}. If that is wrong, save it as UTF-8."


def _certain_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    start = data[:200]
    for zeros, others, encoding in ((start[1::2], start[::2], "utf-16-le"), (start[::2], start[1::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2 and 0 not in others:
            return encoding
    return None


def _guessed(data: bytes) -> tuple[str, str]:
    text = data.decode("utf-8", "surrogateescape")
    strays = sum(map(len, _STRAY_BYTES.findall(text)))
    if not strays:
        return text, ""
    if len(re.findall("[^\x00-\x7f\udc80-\udcff]", text)) >= strays:
        mended = _STRAY_BYTES.sub(
            lambda stray: stray[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"), text
        )
        return mended, "UTF-8 mixed with cp1252"
    oddities = {encoding: len(_ODD.findall(data.decode(encoding, "replace"))) for encoding in _WESTERN}
    best = min(oddities, key=oddities.__getitem__)
    if oddities[best] > strays / 4:
        from charset_normalizer import from_bytes

        match = from_bytes(data, cp_isolation=[best, *_ELSEWHERE]).best()
        best = match.encoding if match else best
    return data.decode(best, "replace"), best
