"""Reading a card sheet from a CSV or TSV file."""

from __future__ import annotations

import codecs
import csv
import io
import re
from pathlib import Path

from cardwright.engine.designs import Sheet
from cardwright.engine.errors import CardError

VERSION = 1
MAX_BYTES = 20_000_000

_VERSION_LINE = re.compile(r"#\s*cardwright cards\W+format (\d+)", re.IGNORECASE)
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATORS = ",;\t"


def read_sheet(path: Path) -> Sheet:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CardError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise CardError(f"{path.name} is larger than the limit of {MAX_BYTES // 1_000_000} MB.")
    if data.startswith(_WORKBOOK_MARKS):
        raise CardError(f"{path.name} is a workbook. Save the tab of cards as CSV.")
    return parse_sheet(_decoded(data, path.name), path.name)


def _decoded(data: bytes, source: str) -> str:
    encodings = ["utf-16"] if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text
    raise CardError(f"{source} is not text in a known encoding. Save it as CSV in UTF-8.")


def parse_sheet(text: str, source: str) -> Sheet:
    """The first row that is neither blank nor a `#` comment is the header."""
    rows = [(line, cells) for line, cells in _rows(text, source) if any(cell.strip() for cell in cells)]
    while rows and _is_comment(rows[0][1]):
        _check_version(" ".join(rows.pop(0)[1]), source)
    if not rows:
        raise CardError(f"{source} is empty.")
    header = tuple(cell.strip() for cell in rows[0][1])
    cards = [(line, cells) for line, cells in rows[1:] if not (_is_comment(cells) and not any(cells[1:]))]
    overlong = [
        f"{source}, row {line}: It has more cells than the header. Does a cell with a comma lack its quotes?"
        for line, cells in cards
        if any(cell.strip() for cell in cells[len(header) :])
    ]
    if overlong:
        raise CardError(*overlong)
    padded = tuple(tuple((cells + [""] * len(header))[: len(header)]) for _, cells in cards)
    return Sheet(header, padded, source, tuple(line for line, _ in cards))


def _rows(text: str, source: str) -> list[tuple[int, list[str]]]:
    header = next(
        (line for line in text.splitlines() if line.strip(_SEPARATORS + ' "') and not _is_comment([line.lstrip('"')])),
        "",
    )
    separator = max(_SEPARATORS, key=header.count)
    rows: list[list[str]] = []
    try:
        rows.extend(csv.reader(io.StringIO(text, newline=""), delimiter=separator, strict=True))
    except csv.Error as error:
        raise CardError(f"{source}, row {len(rows) + 1}: It cannot be read ({error}). Is a quote left open?") from None
    return list(enumerate(rows, 1))


def _is_comment(cells: list[str]) -> bool:
    return cells[0].startswith("# ")


def _check_version(comment: str, source: str) -> None:
    match = _VERSION_LINE.match(comment)
    if match and int(match[1]) > VERSION:
        raise CardError(f"{source} is in card format {match[1]}, and this Cardwright reads format {VERSION}.")
