"""Changing a set, from one tab or several, and bringing sheets into it."""

import re

import pytest

from cardwright.library import package_file, rules_of
from tests.cards.books import xlsx, zipped
from tests.cards.test_untidy_workbooks import SAVED
from tests.server.conftest import Seat, serve
from tests.server.designing import Tab, sound, starter, uploaded

SHEET = "name,colour,value,copies,Notes\nGarden,green,3,30,a secret\nDogma,red,-2,10,\nSchool,blue,2,10,\n"


def test_cards_are_added_switched_off_and_deleted_and_a_repeat_makes_no_version(client):
    tab = uploaded(client, SHEET)
    stale, adding = tab.another(), {"added": [{"after": 0, "cells": {"name": "TODO"}}]}
    assert tab.post("changes", cards=adding)["places"]["cards"] == {"kept": [0, 2, 3], "added": [1]}
    assert (stale.post("changes", cards=adding)["version"], tab.check()["playable"]) == (2, False)
    tab.change(1, **{"switched off": "yes"})
    assert (tab.check()["playable"], len(tab.cells("name"))) == (True, 4)
    again = uploaded(client, client.get(f"{tab.path}/file?kind=xlsx").content, name="again.xlsx")
    assert again.cells("name", "switched off")[:2] == [("Garden", ""), ("TODO", "yes")]
    tab.post("changes", cards={"deleted": [1]})
    assert tab.summaries()[1:] == ["Added TODO", "Switched off TODO", "Deleted TODO"]
    assert "switched off" not in client.get(f"{tab.path}/file?kind=csv").text


def test_two_tabs_changes_to_different_cells_both_stand(client):
    first = uploaded(client, SHEET)
    second = first.another()
    first.post("changes", cards={"deleted": [0], "changed": [{"place": 2, "cells": {"name": "Academy"}}]})
    made = second.change(2, value="4")
    assert (made["clashes"], made["places"]["cards"]["kept"]) == ([], [None, 0, 1])
    assert second.cells("name", "value") == [("Dogma", "-2"), ("Academy", "4")]


def test_a_clash_is_handed_back_and_loses_neither_side(client):
    first = uploaded(client, SHEET)
    second, third = first.another(), first.another()
    first.post("changes", cards={"deleted": [1], "changed": [{"place": 0, "cells": {"value": "5"}}]})
    (clash,) = second.change(0, value="1")["clashes"]
    assert (clash["place"], clash["other"], second.cells("value")[0]) == (0, {"value": "5"}, ("1",))
    (clash,) = third.change(1, value="-3")["clashes"]
    assert (clash["other"], third.cells("name", "value")[1]) == (None, ("Dogma", "-3"))


def test_a_restore_from_a_stale_tab_keeps_what_it_has_not_seen(client):
    first = uploaded(client, SHEET)
    first.change(0, value="5")
    first.another().change(1, value="-4")
    for _ in range(2):
        made = sound(client.post(f"{first.home}/versions/1/restore?seen=2"))
    assert (made["version"], Tab(client, made).cells("value")) == (4, [("3",), ("-4",), ("2",)])


def test_an_upload_keeps_what_was_changed_in_the_studio_unless_told_not_to(client):
    tab = uploaded(client, SHEET)
    stale = tab.another()
    tab.change(0, value="5", art="flower")
    review, _ = stale.bring_in(SHEET.replace("-2", "-3"))
    assert [review["merge"][part]["changes"][0]["name"] for part in ("changes", "kept")] == ["Dogma", "Garden"]
    assert stale.cells("value", "art") == [("5", "flower"), ("-3", ""), ("2", "")]
    stale.bring_in(SHEET)  # the designer's own file goes back to an earlier value
    assert stale.cells("value", "art")[:2] == [("5", "flower"), ("-2", "")]
    stale.bring_in(SHEET, replace=True)
    assert stale.cells("value", "art")[0] == ("3", "")


def test_a_download_is_known_by_its_name_when_it_comes_back(client):
    tab = uploaded(client, SHEET)
    tab.change(0, value="5")
    download = client.get(f"{tab.path}/file?kind=csv")
    assert download.headers["Content-Disposition"].endswith("mine%20%28version%202%29.csv")
    tab.change(2, value="1")
    tab.bring_in(download.text.replace("green,5", "green,3"), "mine (version 2) (1).csv")
    assert tab.cells("value") == [("3",), ("-2",), ("1",)]


def test_any_two_versions_are_compared_cell_by_cell(client):
    tab = uploaded(client, SHEET)
    tab.change(0, name="Gardens", value="4")
    tab.post("changes", cards={"deleted": [1]})
    changes = sound(client.get(f"{tab.home}/versions/1/differences?since=3"))["changes"]
    assert [(each["verb"], each["name"]) for each in changes] == [("Changed", "Garden"), ("Added", "Dogma")]
    assert changes[0]["cells"][1] == {"column": "value", "old": "4", "new": "3"}


def test_a_review_asks_and_the_answers_are_remembered(client):
    def book(*title):
        cards = [*title, ["Name", "Colour", "Valeu", "Stock"], ["Garden", "green", 3, 30], ["Later", "red", 9, 30]]
        return xlsx(Cards=cards, Ideas=[["Name", "Colour"], ["Kite", "?"]])

    waiting = sound(client.post("/api/games/join-the-world/card-sets/imports?file=a.xlsx", content=book()))
    cards, ideas = waiting["review"]["tabs"]
    assert [(each["column"], each["meaning"]) for each in cards["questions"]] == [
        ("Valeu", "value"),
        ("Stock", "copies"),
    ]
    assert (ideas["cards"], len(ideas["questions"]), waiting["review"]["missing"]) == (False, 1, ["value"])
    answers = {"columns": {"Valeu": "value", "Stock": "copies"}, "rows": {"Later": False}}
    choices = {"tabs": {"Cards": answers, "Ideas": {"cards": False}}}
    made = [sound(client.post(f"/api/imports/{waiting['id']}/acceptance", json={"choices": choices})) for _ in range(2)]
    tab = Tab(client, made[0])
    assert (made[1], tab.cells("name", "value", "copies"), tab.check()["playable"]) == (
        made[0],
        [("Garden", "3", "30")],
        True,
    )
    review, made = tab.bring_in(book(["Draft 2"]), "b.xlsx")
    assert ([each.get("questions", []) for each in review["tabs"]], review["rows"], made["version"]) == ([[], []], 1, 1)


def test_a_review_of_a_file_that_cannot_be_used_keeps_the_controls_that_mend_it(client):
    waiting = sound(client.post("/api/workbooks/imports", content="Name,Text\nFire, Ice,Burn.\nLamp,Shine."))
    assert "more cells than the header" in waiting["review"]["obstacles"][0]
    assert client.post(f"/api/imports/{waiting['id']}/acceptance", json={}).status_code == 422
    review = sound(client.post(f"/api/imports/{waiting['id']}/choices", json={"tabs": {"": {"rows": {"Fire": False}}}}))
    assert (review["obstacles"], review["rows"]) == ([], 1)
    review = sound(client.post(f"/api/imports/{waiting['id']}/choices", json={"tabs": {"": {"cards": False}}}))
    assert (review["tabs"][0]["why"], "No cards were found" in review["obstacles"][0]) == ("you left it out", True)


@pytest.mark.parametrize("kind", ["xlsx", "ods", "xls"])
def test_a_workbook_that_libreoffice_saved_is_reviewed_and_edited(client, kind):
    data = (SAVED / f"untidy.{kind}").read_bytes() + zipped({"theme.xml": ""}) * (kind == "xls")  # as Excel adds
    review = sound(client.post(f"/api/workbooks/imports?file=a.{kind}", content=data))["review"]
    assert [(tab["name"], tab["cards"]) for tab in review["tabs"]] == [
        ("Notes", False),
        ("Bosses", True),
        ("Heroes", True),
        ("Removed Cards", False),
    ]
    assert "pictures inside it were not read" in review["notes"][0]
    tab = uploaded(client, data, "workbook", f"a.{kind}")
    tab.change(0, name="Giant")
    assert (tab.cells("name", "Chance"), tab.check()["playable"]) == (
        [("Giant", "25%"), ("Troll", "25%"), ("Scout", "")],
        True,
    )


def test_a_set_is_never_playable_while_a_misspelt_columns_values_are_stranded(client):
    sheet = package_file(rules_of("sleeper-archive"), "cards.csv").replace(",influence,", ",influance,", 1)
    tab = uploaded(client, sheet, "sleeper-archive")
    values = tab.cells("influance")
    place = values.index(("1",))
    tab.change(place, influence="1")
    assert (tab.check()["playable"], tab.check()["problems"][0]["slip"]) == (False, ["influance", "influence"])
    refusal = client.post("/api/lobbies", json={"game": "sleeper-archive", "name": "Ann", "cards": tab.cards})
    assert "meant to be “influence”" in refusal.json()["detail"]
    other = tab.another()
    tab.post("changes", columns=[{"column": "influance", "name": "influence"}])
    assert (tab.check()["playable"], tab.cells("influence"), "influance" in tab.check()["columns"]) == (
        True,
        values,
        False,
    )
    other.post("restore")
    other.post("changes", columns=[{"column": "influance", "name": "influance"}])
    assert (other.check()["playable"], other.check()["private"]) == (True, ["influance"])


def test_two_columns_are_not_joined_over_different_values(client):
    tab = uploaded(client, SHEET)
    refusal = client.post(f"{tab.path}/changes", json={"columns": [{"column": "Notes", "name": "Value"}]})
    assert "Garden has different values" in refusal.json()["detail"]


@pytest.mark.parametrize("game", ["join-the-world", "workbook"])
def test_a_designers_notes_reach_no_player(client, game):
    tab = uploaded(client, SHEET, game)
    table = sound(client.post("/api/tables", json={"game": game, "cards": tab.cards, "seats": ["human", "human"]}))
    ann = Seat(client, table["id"], table["tokens"][0])
    for token in table["tokens"]:
        client.post(f"{ann.path}/concede", json={}, headers={"Authorization": f"Bearer {token}"})
    record = client.get(f"{ann.path}/record")
    seen = record.text + client.get(f"{ann.path}/cards").text + client.get(f"/tables/{ann.id}/rules").text
    assert ("Garden" in record.text, "a secret" in seen, tab.check()["private"]) == (True, False, ["Notes"])
    sound(client.post("/api/records", content=record.content))


def test_any_column_of_a_whole_game_can_be_kept_private(client):
    tab = uploaded(client, "Name\nOld", "workbook")
    choices = {"tabs": {"": {"columns": {"Sam says": "private"}}}}
    tab.bring_in("Name,Sam says,Size\nWolf,too strong,big", choices=choices, replace=True)
    assert (tab.check()["cards"][0]["face"]["kind"], tab.cells("Private: Sam says")) == ("big", [("too strong",)])


def test_a_cell_that_is_not_understood_gets_an_example_and_no_grammar(client):
    tab = starter(client, "commons")
    cells = next(card["cells"] for card in tab.check()["cards"] if card["cells"]["cost"])
    (problem,) = tab.post("trial", cells=cells | {"cost": "lots"})["problems"]
    assert ("in the starter set, has" in problem["suggestion"], "<" in problem["suggestion"]) == (True, False)


def test_a_card_is_tried_and_its_text_completed_without_saving(client):
    tab = starter(client, "sleeper-archive")
    cells = tab.check()["cards"][-1]["cells"]
    assert tab.post("trial", cells=cells | {"text": "draw three cards"})["understood_as"] == "Draw 3 cards."
    (problem,) = tab.post("trial", cells=cells | {"text": "Drow 3 cards."})["problems"]
    assert (problem["suggestion"], problem["wording"]) == ("Try “Draw 3 cards.”", True)
    offered = sound(client.post(f"{tab.path}/completions", json={"text": "Draw 1 card. When played: supp"}))
    assert offered[0] == {"words": "suppress", "replaces": 4, "finishes": True}
    assert not any(
        each["finishes"] for each in client.post(f"{tab.path}/completions", json={"text": "Draw 1 card"}).json()
    )
    assert "suppress an opposing Figure." in [each["words"] for each in offered]
    assert sound(client.post(f"{tab.path}/completions", json={"text": "Draw xyzzy "})) == []
    assert len(tab.summaries()) == 1


@pytest.mark.parametrize("game", ["commons", "culturecapital", "sleeper-archive", "winter"])
def test_a_games_examples_are_drawn_as_cards(client, game):
    examples = sound(client.get(f"/api/games/{game}/examples"))
    assert examples
    assert all(each["face"]["name"] and each["understood_as"] for each in examples)


def test_no_remedy_in_the_studio_is_a_command(client):
    told = [
        client.post("/api/games/winter/card-sets/imports", content=sheet).text
        for sheet in ("a,b\nc,d", "Name,Qty,Count\nA,1,2")
    ]
    told += [
        str(uploaded(client, f"name,type,faction,cost,art\nA,Event,order,1,{art}", "sleeper-archive").check())
        for art in ("zzqq", "a.png")
    ]
    assert not re.search(r"--\w|cardwright \w", " ".join(told))


def test_a_set_is_named_and_deleted_and_its_games_go_on(tmp_path):
    with serve(tmp_path) as client:
        tab = uploaded(client, SHEET)
        assert client.get(tab.home).json()["name"] == "mine"
        sound(client.post(f"{tab.home}/name", json={"name": " <Spring>  set "}))
        tab.bring_in(SHEET.replace("-2", "-3"), "other.csv")
        ann = tab.lobby("join-the-world")
        assert ann.arrange("bots", bot="greedy").json()["set_name"] == "<Spring> set"
        assert "&lt;Spring&gt; set" in client.get(f"/card-sets/{tab.set}").text
        ann.arrange("start")
        sound(client.post(f"{tab.home}/delete"))
    with serve(tmp_path) as client:
        assert client.get(tab.home).status_code == 404
        assert list(client.get(f"{ann.path}/cards").json()) == ["garden", "dogma", "school"]
