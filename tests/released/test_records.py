"""Recorded games. A rules change that alters one must raise that game's revision, and leave the record as it is."""

import copy

import pytest

import cardwright
from tests.released import GAMES
from tests.released.digests import difference, recordings


@pytest.mark.parametrize("name", recordings())
def test_a_recorded_game_replays_as_it_was_played(name):
    if found := difference(recordings()[name]):
        pytest.fail(f"{found}\nFor a whole position: python -m tests.released.digests {name} ENTRY", pytrace=False)


def test_every_game_has_records_of_its_present_revision():
    recorded = {(each["record"]["game"], each["record"]["revision"]) for each in recordings().values()}
    assert {(name, cardwright.load(name).revision) for name in cardwright.game_names()} <= recorded
    assert {(name, 1) for name in GAMES} <= recorded


def test_a_changed_card_is_reported_at_the_first_move_that_shows_it():
    recording = copy.deepcopy(recordings()["join-the-world-r1-greedy"])
    cards = recording["record"]["cards"]
    value = cards["columns"].index("value")
    for row in cards["rows"]:
        row[value] = row[value].replace("-1", "-2")
    found = difference(recording)
    assert "first differs after entry" in found
    assert "Part “scores” differs" in found
    assert "Part “cards”" not in found
    assert "value: -2" in found.partition("Cards that they name:")[2]
