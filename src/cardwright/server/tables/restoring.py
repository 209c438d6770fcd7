"""Bringing a stored game back, in the server or in a worker."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardwright.engine import records
from cardwright.engine.designs import CardSet
from cardwright.engine.game import Game
from cardwright.engine.history import Deed
from cardwright.engine.messages import Json
from cardwright.engine.rules import Rules
from cardwright.engine.state import State
from cardwright.library import game_names, rules_for, rules_of, starter_cards
from cardwright.server.card_data import sheet_from, starter_data
from cardwright.server.storage.blobs import Blob
from cardwright.server.storage.database import reading
from cardwright.server.storage.tables import StoredDeed, StoredOpening, read_deeds, read_opening
from cardwright.server.tables.history import Entry, perform


def dealt(game: Game, head: Json) -> State[Any]:
    return game.start(head["seed"], head.get("first"), head["setup"])


def deed_of(rules: Rules, entry: str) -> Deed:
    return records.deed_for(rules, json.loads(entry))


def replayed(state: State[Any], deeds: Iterable[StoredDeed], names: Sequence[str]) -> Iterator[Entry]:
    """Carries the deeds out on a state that has just been dealt."""
    for place, (entry, maker) in enumerate(deeds):
        yield perform(state, deed_of(state.game.rules, entry), maker, names, place)


def dealt_in_a_worker(folder: Path, opening: StoredOpening) -> State[Any]:
    head = opening.head
    rules, cards = _rules_and_cards(head["game"], Blob(folder, opening.cards), head["revision"])
    return dealt(Game(rules, cards, head["players"], head["options"], head["revision"]), head)


def stored_game(folder: Path, table_id: str) -> tuple[State[Any], list[StoredDeed]]:
    """For a worker: the table as it was dealt, and all its deeds."""
    with reading(folder) as db:
        opening, deeds = read_opening(db, table_id), list(read_deeds(db, table_id))
    return dealt_in_a_worker(folder, opening), deeds


@lru_cache(maxsize=16)
def _rules_and_cards(name: str, blob: Blob, revision: int) -> tuple[Rules, CardSet[Any]]:
    if name in game_names() and (revision, blob.id) == (
        (rules := rules_of(name)).revision,
        starter_data(rules).blob.id,
    ):
        return rules, starter_cards(rules)
    sheet = sheet_from(blob.read(), "the record's cards")
    rules = rules_for(name, sheet)
    return rules, rules.cards.read(sheet, None if revision == rules.revision else revision)
