"""Decks that are built from a designer's set, at its tables and in its reports."""

import time

import pytest

from tests.server.designing import sound, starter

GAME = "sleeper-archive"


def with_a_new_card(client):
    """A set with a card of its own, and a deck that has it in place of another."""
    tab = starter(client, GAME)
    cells = {
        "name": "Zeppelin",
        "type": "Event",
        "faction": "neutral",
        "cost": "1",
        "copies": "0",
        "text": "Draw 1 card.",
    }
    tab.post("changes", cards={"added": [{"after": 0, "cells": cells}]})
    deck = sound(client.get(f"{tab.home}/collection"))["starters"][0]["deck"]
    deck["cards"]["zeppelin"] = deck["cards"].pop(next(iter(deck["cards"])))
    return tab, deck


def player(client):
    return {"Authorization": f"Bearer {client.post('/api/collections').json()['key']}"}


def test_a_deck_built_at_a_table_is_of_its_set_and_is_saved_with_it(client):
    tab, deck = with_a_new_card(client)
    ann, mine, others = tab.lobby(GAME), player(client), player(client)
    here = f"/api/tables/{ann.id}/collection"
    pages = client.get(f"/tables/{ann.id}").text + client.get(f"/tables/{ann.id}/decks").text
    assert (f"/tables/{ann.id}/decks" in pages, tab.set in pages + client.get(here).text) == (True, False)
    assert "zeppelin" in client.get(f"{here}/cards").json()
    assert (
        sound(client.post(f"{here}/decks", json={"name": "Air", "deck": deck}, headers=mine))["decks"][0]["faults"]
        == []
    )
    assert (
        "somebody else’s" in client.post(f"{here}/decks/delete", json={"name": "Air"}, headers=others).json()["detail"]
    )
    assert client.get(tab.home).json()["decks"] == ["Air"]

    sound(ann.arrange("places/0", saved_deck="Air"))
    ann.arrange("bots", bot="greedy")
    sound(ann.arrange("start"))
    assert deck in client.get(f"{ann.path}/decks").json()
    assert sound(client.post(f"{tab.home}/collection/decks/delete", json={"name": "Air"}))["decks"] == []


def test_a_card_that_is_renamed_stays_in_its_decks(client):
    tab, deck = with_a_new_card(client)
    sound(client.post(f"{tab.home}/collection/decks", json={"name": "Air", "deck": deck}))
    tab.change(1, name="Airship")
    assert sound(client.get(f"{tab.home}/collection"))["decks"][0]["faults"] == []


def test_no_deck_brings_back_a_card_that_is_switched_off(client):
    tab, deck = with_a_new_card(client)
    sound(client.post(f"{tab.home}/collection/decks", json={"name": "Air", "deck": deck}))
    tab.change(1, **{"switched off": "yes"})
    listed = sound(client.get(f"{tab.home}/collection"))
    assert ("zeppelin" in listed["cards"], "not in the card set" in listed["decks"][0]["faults"][0]) == (False, True)
    assert "cannot be played" in tab.lobby(GAME).arrange("places/0", saved_deck="Air").json()["detail"]
    assert "“Air” cannot be played" in client.post(f"{tab.path}/reports", json={"decks": ["Air"]}).json()["detail"]


def test_a_collections_deck_brings_back_no_card_that_the_designer_has_taken_out(client):
    tab, deck = with_a_new_card(client)
    mine, usual = player(client), sound(client.get(f"{tab.home}/collection"))["starters"][0]["deck"]
    sound(client.post(f"/api/collections/{GAME}/decks", json={"name": "Old", "deck": usual}, headers=mine))
    changed = [
        {"place": 0, "cells": {"copies": "0"}},
        {"place": 1, "cells": {"copies": str(deck["cards"]["zeppelin"])}},
    ]
    tab.post("changes", cards={"changed": changed})
    refusal = tab.lobby(GAME).arrange("places/0", collection=mine["Authorization"].split()[1], saved_deck="Old")
    assert "has no copies in this table's set" in refusal.json()["detail"]


def test_a_card_that_is_in_no_starter_deck_is_printed_when_it_is_new_or_in_a_deck(client):
    tab, deck = with_a_new_card(client)
    sound(client.post(f"{tab.home}/collection/decks", json={"name": "Air", "deck": deck}))
    assert [tab.post("preview", **order)["summary"] for order in ({"since": 1}, {"deck": "Air"})] == [
        "2 cards.",
        "31 cards.",
    ]


@pytest.mark.long
def test_a_report_plays_the_sets_decks(client):
    tab, deck = with_a_new_card(client)
    sound(client.post(f"{tab.home}/collection/decks", json={"name": "Air power", "deck": deck}))
    report = sound(client.post(f"{tab.path}/reports", json={"games": 12, "bot": "random", "decks": ["Air power"]}))[
        "id"
    ]
    while "stage" in (progress := client.get(tab.home).json()["reports"][0]):
        assert not progress["failure"]
        time.sleep(0.05)
    body = client.get(f"/reports/{report}").text.partition("<h1>")[2]
    assert ("Air power" in body, "Zeppelin" in body) == (True, True)
