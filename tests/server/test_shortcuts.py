"""Turning shortcuts on and off. What each answers is tested with its game."""

import pytest

import cardwright
from cardwright.server.tables import shortcuts
from cardwright.server.tables.seats import HUMAN, Seat, automatic_move
from tests.server.conftest import open_table, serve


def table_answers(state, number, *names, since=None):
    """In words, what the table answers for a seat that turned these on, here or in the position `since`."""
    seat = Seat(HUMAN, "Ann")
    for name in names:
        seat = shortcuts.switched(since or state, seat, shortcuts.named(state, name), True, 0)
    move = automatic_move(state, number, seat)
    return None if move is None else state.describe(number, move)


def on(seen):
    return [each["name"] for each in seen["you"]["shortcuts"] if each["on"]]


def test_shortcuts_outlast_preferences_and_a_restart(tmp_path):
    with serve(tmp_path) as client:
        ann, bo = open_table(client, "commons")
        others = bo.view()
        for name in ("always-allow", "pass-cycle", "refill-deck", "refill-aside", "pay"):
            ann.post("shortcuts", name=name, on=True)
        ann.post("shortcuts", name="pay", on=False)
        assert on(ann.post("preferences", muted=[]).json()) == ["pass-cycle", "refill-aside"]
        assert bo.view() == others
        assert ann.post("shortcuts", name="win", on=True).status_code == 422
    with serve(tmp_path) as ann.client:
        assert on(ann.view()) == ["pass-cycle", "refill-aside"]


def test_one_that_is_on_by_default_can_be_turned_off(client):
    ann, _ = open_table(client, "culturecapital")
    assert on(ann.view()) == ["roll-alike"]
    assert on(ann.post("shortcuts", name="roll-alike", on=False).json()) == []


@pytest.mark.parametrize("name", cardwright.game_names())
def test_every_shortcut_has_its_own_name_and_fits_a_button(name):
    listed = shortcuts.of_game(cardwright.load(name).start(1))
    assert len({shortcut.name for shortcut in listed}) == len(listed)
    assert all(len(shortcut.label) <= 24 and shortcut.title.endswith(".") for shortcut in listed)
