from tests.server.test_shortcuts import table_answers
from tests.winter.table import duel, place


def test_triggers_can_be_left_in_the_order_listed():
    table, ann, _ = duel()
    ann.has("Arena").has("Murderers' Pub", tokens=[1, 1, 1]).holds("Trophy Hall").gets("1 Scrap")
    ann.begins("Incorporate Trophy Hall")
    assert table_answers(table.state, ann.seat) is None
    assert table_answers(table.state, ann.seat, "trigger-order") == "Resolve Murderers' Pub"


def test_spoils_can_be_cashed_unasked():
    table, ann, _ = duel()
    ann.looted(place())
    table.production()
    assert table_answers(table.state, ann.seat, "cash-spoils") == "Cash Shed for 2 Fuel"
