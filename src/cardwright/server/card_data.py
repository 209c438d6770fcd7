"""A card set as a table stores it, and the jobs that check one before the server reads it."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardwright.engine.designs import Sheet
from cardwright.engine.errors import CardError
from cardwright.engine.rules import Rules
from cardwright.library import read_sheet, rules_of, starter_cards
from cardwright.server.storage.blobs import Blob, Packed, packed
from cardwright.server.studio.drafts import Draft

MOST_BYTES = 10_000_000
READING_SECONDS = 20
_MOST_TOLD = 5


class CardData(NamedTuple):
    source: str  # the name of its file
    blob: Packed


def card_data(sheet: Sheet) -> CardData:
    text = json.dumps({"columns": sheet.columns, "rows": sheet.rows}, separators=(",", ":"))
    return CardData(sheet.source, packed(text.encode()))


def sheet_from(data: bytes, source: str) -> Sheet:
    cards = json.loads(data)
    return Sheet(tuple(cards["columns"]), tuple(map(tuple, cards["rows"])), source)


@cache
def starter_data(rules: Rules) -> CardData:
    return card_data(starter_cards(rules).sheet)


def check_version(game: str, draft: Blob) -> CardData:
    return _checked(rules_of(game), Draft.read(draft).sheet)


def check_file(game: str, path: Path, by_hand: bool) -> tuple[CardData, list[str]]:
    """With what the reader had to say."""
    reading = read_sheet(rules := rules_of(game), path, by_hand=by_hand)
    return _checked(rules, reading.sound_sheet()), reading.warnings()


def in_brief(error: CardError) -> CardError:
    rest = len(error.problems) - _MOST_TOLD
    return CardError(
        "These cards cannot be played yet.", *error.problems[:_MOST_TOLD], *[f"There are {rest} more."] * (rest > 0)
    )


def _checked(rules: Rules, sheet: Sheet) -> CardData:
    data = card_data(sheet)
    if data.blob.size > MOST_BYTES:
        raise CardError(f"Their cells come to {data.blob.size / 1e6:.0f} MB, and a table takes {MOST_BYTES / 1e6:.0f}.")
    rules.cards.read(sheet)
    return data
