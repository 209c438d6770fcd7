"""The requests behind “Make your own game”."""

import html
import time

import pytest

from cardwright.workbook.examples import example_names
from cardwright.workbook.files import read_workbook
from tests.server.conftest import Seat, serve
from tests.server.designing import Tab, starter, uploaded
from tests.server.hosting import host

EXAMPLES_LONG_BUT_ONE = [
    pytest.param(name, marks=[pytest.mark.long] * (at > 0)) for at, name in enumerate(example_names())
]
SHEET = "Title;Qty;Cost;Text\r\nScout;10;1;=Look\r\nKnight;many;3;<b>Fight</b>\r\n"


def upload(client, sheet=SHEET):
    return uploaded(client, sheet, "workbook", "skirmish.csv")


def begin(client, example=None):
    return Tab(client, client.post("/api/workbooks", json={"example": example}))


def add_rules(game, *rules):
    after = len(game.check()["rules"]) - 1
    added = [
        {"after": None if after < 0 else after, "cells": {"section": section, "text": text}} for section, text in rules
    ]
    return game.post("changes", rules={"added": added})


def test_an_upload_is_mended_in_place_kept_downloaded_and_played(tmp_path):
    with serve(tmp_path) as client:
        game = upload(client)
        assert [[each["column"] for each in card["problems"]] for card in game.check()["cards"]] == [[], ["copies"]]
        lobby = {"game": "workbook", "name": "Ann"}
        assert "row 3, column Qty" in client.post("/api/lobbies", json=lobby | {"cards": game.cards}).json()["detail"]
        game.change(1, copies="4")
    with serve(tmp_path) as client:
        game.client = client
        found = game.check()
        assert ([card["face"]["name"] for card in found["cards"]], found["playable"], found["free"]) == (
            ["Scout", "Knight"],
            True,
            True,
        )
        for kind in ("csv", "xlsx"):
            sheet = read_workbook(client.get(f"{game.path}/file?kind={kind}").content, f"a.{kind}").sound_sheet()
            assert sheet.rows == (("Scout", "10", "1", "=Look"), ("Knight", "4", "3", "<b>Fight</b>"))

        ann = game.lobby("workbook")
        assert game.set not in ann.arrange("bots", bot="greedy").text + client.get(f"/tables/{ann.id}").text
        ann.arrange("start")
        game.post("changes", cards={"deleted": [1]})
        assert list(client.get(f"{ann.path}/cards").json()) == ["scout", "knight"]
        assert game.set not in str(ann.view())


def test_two_tabs_changes_to_the_rules_are_merged(client):
    first = begin(client)
    add_rules(first, ("Note", "Be kind."), ("Note", "Be quick."))
    second, third = first.another(), first.another()
    first.post("changes", rules={"changed": [{"place": 0, "cells": {"text": "Something else altogether."}}]})
    assert add_rules(second, ("Players", "3"))["clashes"] == []
    assert [rule["cells"]["text"] for rule in second.check()["rules"]] == [
        "Something else altogether.",
        "Be quick.",
        "3",
    ]
    (clash,) = third.post("changes", rules={"changed": [{"place": 0, "cells": {"text": "Be fair."}}]})["clashes"]
    assert (clash["table"], clash["other"]) == ("rules", {"text": "Something else altogether."})


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"cards": {"deleted": [7]}}, "no card number 7"),
        ({"rules": {"added": [{"cells": {"section": "Note"}}] * 501}}, "501 rows of rules"),
        ({"rules": {"added": [{}]}}, "rules.added.0.cells"),
        ({"cards": {"added": [{"cells": {"text": "x" * 30_000}}] * 40}}, "characters"),
        ({"columns": [{"name": "Name"}]}, "already a column"),
    ],
)
def test_changes_that_cannot_be_kept_are_refused_with_the_reason(client, change, why):
    reply = client.post(f"{begin(client).path}/changes", json=change)
    assert (reply.status_code, why in reply.json()["detail"]) == (422, True)


@pytest.mark.parametrize(
    "change",
    [
        {"columns": [{"column": "name", "name": "Beast"}]},
        {"cards": {"changed": [{"place": 0, "cells": {"name": ""}}]}},
        {"columns": [{"column": column} for column in ("name", "copies", "text")]},
    ],
)
def test_any_state_of_a_game_half_typed_is_kept_and_checked(client, change):
    game = begin(client)
    game.post("changes", **change)
    assert (game.version, game.check()["playable"], client.get(f"{game.path}/file").status_code) == (2, False, 200)
    assert game.post("trial", place=0, cells={"text": "Hello."})["problems"] or game.check()["problems"]


def test_a_rule_with_no_text_yet_is_no_rule_and_the_others_keep_their_rows(client):
    game = upload(client, SHEET.replace("many", "2"))
    add_rules(game, ("Turn", " "))
    assert (game.check()["playable"], game.check()["free"]) == (True, True)
    add_rules(game, ("Rule", "Xyzzy the plugh."))
    assert [(rule["row"], len(rule["problems"])) for rule in game.check()["rules"]] == [(2, 0), (3, 1)]


def test_a_game_is_not_taken_for_a_card_set_nor_a_card_set_for_a_game(client):
    game, cards = upload(client), starter(client, "join-the-world")
    table = {"seats": ["human", "human"]}
    assert client.post("/api/tables", json=table | {"game": "workbook", "cards": cards.cards}).status_code == 422
    assert client.post("/api/tables", json=table | {"game": "join-the-world", "cards": game.cards}).status_code == 422
    assert client.post(f"{cards.path}/changes", json={"rules": {"added": [{"cells": {}}]}}).status_code == 422
    assert client.post(f"{game.path}/edits", json={"place": 0, "cells": {}}).status_code == 404


def test_a_free_table_is_printed(client):
    game = upload(client, SHEET.replace("many", "2"))
    assert client.post(f"{game.path}/print", json={}).content.startswith(b"%PDF")


def test_the_editor_leads_to_the_manual(client):
    assert 'href="/make/manual"' in client.get(f"/card-sets/{upload(client).set}").text
    assert '<h2 id="' in client.get("/make/manual").text


def test_with_the_studio_off_no_game_can_be_made(tmp_path):
    with host(tmp_path, designing=False) as client:
        assert "Make your own game" not in client.get("/").text
        assert [client.get("/make").status_code, client.post("/api/workbooks", json={}).status_code] == [404, 404]


@pytest.mark.parametrize("name", EXAMPLES_LONG_BUT_ONE)
def test_an_example_is_understood_as_it_stands_and_a_mistake_is_shown_at_its_row(client, name):
    game = begin(client, name)
    found = client.get(game.path).json()
    assert (found["playable"], found["free"], bool(found["rules"])) == (True, False, True)
    review, _ = game.bring_in(client.get(f"{game.path}/file").content, "back.xlsx")
    assert (
        [tab["questions"] for tab in review["tabs"] if tab.get("questions")],
        review["merge"]["changes"]["count"],
    ) == ([], 0)
    assert "card" in client.post(f"{game.path}/completions", json={"text": "Draw 1 ca"}).text
    table = {"game": "workbook", "cards": game.cards, "seats": ["random"] * found["players"][0]}
    assert (
        Seat(client, client.post("/api/tables", json=table).json()["id"], None).until(
            lambda seen: seen["fault"] or len(seen["log"]) > 20 or seen["over"]
        )["fault"]
        == ""
    )

    add_rules(game, ("Rule", "Xyzzy the plugh."))
    assert [rule["row"] for rule in game.check()["rules"] if rule["problems"]] == [len(found["rules"]) + 2]


@pytest.mark.long
@pytest.mark.parametrize("name", example_names()[:1])
def test_a_game_with_rules_is_printed_and_measured(client, name):
    game = begin(client, name)
    assert client.post(f"{game.path}/print", json={}).content.startswith(b"%PDF")
    report = client.post(f"{game.path}/reports", json={"games": 20, "bot": "random"}).json()["id"]
    while "stage" in (progress := client.get(f"/api/card-sets/{game.set}").json()["reports"][0]):
        assert not progress["failure"]
        time.sleep(0.02)
    assert game.check()["title"] in html.unescape(client.get(f"/reports/{report}").text)
