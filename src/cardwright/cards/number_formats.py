"""A number as its cell's format shows it, for the formats that cards use: 25%, +2, $1.50 and 007."""

from __future__ import annotations

import re
from decimal import ROUND_HALF_UP, Context, Decimal

_PIECE = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]|(?P<condition>\[[<>=])|\[[^\]]*\]|[_*].'
    r"|(?P<number>General|@|[0#?](?:,?[0#?])*(?:\.[0#?]*)?|\.[0#?]+)|(?P<mark>.)",
    re.IGNORECASE,
)
_LONGEST = 255


def shown(value: float, code: str) -> str | None:
    """None for a format that is beyond this, such as a fraction."""
    sections: list[list[re.Match[str]]] = [[]]
    for piece in _PIECE.finditer(code[:_LONGEST]):
        if piece["mark"] == ";":
            sections.append([])
        else:
            sections[-1].append(piece)
    place = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    pieces = sections[place]
    if not code or sum(bool(piece["number"]) for piece in pieces) > 1:
        return None
    if any(piece["condition"] or piece["mark"] in (",", "/") for section in sections for piece in section):
        return None
    size = abs(Decimal(f"{value:.15g}")) * 100 ** sum(piece["mark"] == "%" for piece in pieces)
    parts = [
        _digits(size, piece["number"]) if piece["number"] else piece[piece.lastgroup] if piece.lastgroup else ""
        for piece in pieces
    ]
    return ("-" * (value < 0 and place == 0) + "".join(parts)).strip()


def _digits(size: Decimal, pattern: str) -> str:
    if pattern[0] in "Gg@":
        return f"{size.normalize():f}"
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(1).scaleb(-len(after)), ROUND_HALF_UP, Context(prec=1000))
    whole, _, decimals = f"{rounded:{',' * (',' in before)}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.lstrip("0").zfill(before.count("0")) + f".{decimals}" * bool(decimals)
