"""Recorded games. A rules change that alters one must raise that game's revision, and leave the record as it is."""

import hashlib
import json
from pathlib import Path

import pytest

import cardwright
from cardwright.engine.records import result_of
from cardwright.library import replay

FOLDER = Path(__file__).with_name("records")
RECORDS = sorted(FOLDER.glob("*.json"))


def course(record):
    """A digest of where every card was, and who was waited for, after every move. Wording has no part in it."""
    digest = hashlib.sha256()
    for state in replay(record):
        zones = {
            zone.key: [state.design(card).id for card in state.cards_in(zone)]
            for zone in state.game.rules.zones.all
            if state.count(zone)
        }
        digest.update(json.dumps([zones, state.to_act], sort_keys=True).encode())
    return digest.hexdigest()[:16], result_of(state)


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_recorded_game_replays_as_it_was_played(path):
    record = path.read_text(encoding="utf-8")
    assert course(record) == (json.loads(record)["course"], json.loads(record)["result"])


def test_every_game_has_records_of_its_present_revision():
    recorded = {(record["game"], record["revision"]) for path in RECORDS for record in [json.loads(path.read_bytes())]}
    assert {(name, cardwright.load(name).revision) for name in cardwright.game_names()} <= recorded
