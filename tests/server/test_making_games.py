"""The requests behind “Make your own game”."""

import html
import time

import pytest

from cardwright.workbook.examples import example_names
from cardwright.workbook.files import read_workbook
from tests.server.conftest import Seat, serve
from tests.server.hosting import host

EXAMPLES_LONG_BUT_ONE = [
    pytest.param(name, marks=[pytest.mark.long] * (at > 0)) for at, name in enumerate(example_names())
]
SHEET = "Title;Qty;Cost;Text\r\nScout;10;1;=Look\r\nKnight;many;3;<b>Fight</b>\r\n"


class Making:
    def __init__(self, client, reply):
        assert reply.status_code == 200, reply.text
        self.client, self.set, self.version = client, reply.json()["set"], reply.json()["version"]

    @property
    def path(self):
        return f"/api/card-sets/{self.set}/versions/{self.version}"

    @property
    def cards(self):
        return {"set": self.set, "version": self.version}

    def cells(self):
        return self.client.get(f"{self.path}/cells").json()

    def check(self):
        return self.client.get(self.path).json()

    def save(self, cells):
        reply = self.client.post(f"{self.path}/cells", json=cells)
        self.version = reply.json().get("version", self.version)
        return reply


def upload(client, sheet=SHEET, name="skirmish.csv"):
    return Making(client, client.post(f"/api/workbooks/uploads?file={name}", content=sheet))


def test_an_upload_is_mended_in_place_kept_downloaded_and_played(tmp_path):
    with serve(tmp_path) as client:
        game = upload(client)
        found = game.check()
        assert [(each["tab"], each["row"], each["cell"]) for each in found["problems"]] == [("cards", 3, 1)]
        lobby = {"game": "workbook", "name": "Ann"}
        assert "row 3, column Qty" in client.post("/api/lobbies", json=lobby | {"cards": game.cards}).json()["detail"]
        cells = game.cells()
        cells["rows"][1][1] = "4"
        cells["rows"].insert(1, [""] * 4)
        game.save(cells)
    with serve(tmp_path) as client:
        game.client = client
        found = game.check()
        assert (game.cells(), found["playable"], found["free"]) == (cells, True, True)
        assert {row: face["name"] for row, face in found["faces"].items()} == {"2": "Scout", "4": "Knight"}
        for kind in ("csv", "xlsx"):
            sheet = read_workbook(client.get(f"{game.path}/file?kind={kind}").content, f"a.{kind}").sound_sheet()
            assert sheet.rows == (("Scout", "10", "1", "=Look"), ("Knight", "4", "3", "<b>Fight</b>"))

        opened = client.post("/api/lobbies", json=lobby | {"cards": game.cards}).json()
        ann = Seat(client, opened["id"], opened["token"])
        assert game.set not in ann.arrange("bots", bot="greedy").text + client.get(f"/tables/{ann.id}").text
        ann.arrange("start")
        game.save(cells | {"rows": cells["rows"][:1]})
        assert list(client.get(f"{ann.path}/cards").json()) == ["scout", "knight"]
        assert game.set not in str(ann.view())


def test_a_save_may_be_repeated_but_never_overwrites_a_newer_one(client):
    game = Making(client, client.post("/api/workbooks", json={}))
    cells, first = game.cells(), game.path
    mine = cells | {"rows": [["Mine", "1", ""]]}
    assert [client.post(f"{first}/cells", json=mine).json()["version"] for _ in range(2)] == [2, 2]
    assert client.post(f"{first}/cells", json=cells | {"rows": [["Theirs", "1", ""]]}).status_code == 409
    versions = client.get(f"/api/card-sets/{game.set}").json()["versions"]
    assert [each["summary"] for each in versions] == ["The beginning", "Cards, row 2"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"rows": [["Short"]]}, "3 cells"),
        ({"rules": [["Note", "Again"]] * 501}, "501 rows of rules"),
        ({"rules": [["Note"]]}, "rules.0.1"),
        ({"rows": [["Long", "1", "x" * 30_000]] * 40}, "characters"),
    ],
)
def test_cells_that_cannot_be_kept_are_refused_with_the_reason(client, change, why):
    game = Making(client, client.post("/api/workbooks", json={}))
    reply = game.save(game.cells() | change)
    assert (reply.status_code, why in reply.json()["detail"]) == (422, True)


def test_any_state_of_a_game_half_typed_is_kept_and_checked(client):
    game = Making(client, client.post("/api/workbooks", json={}))
    for columns, rows in [
        (["Name", "Name"], [["a", "b"]]),
        (["", "Cost"], [["a", "1"]]),
        (["Name", "Copies"], [["", "2"]]),
        ([], []),
    ]:
        assert game.save({"rules": [], "columns": columns, "rows": rows}).status_code == 200
        found = game.check()
        assert (found["playable"], bool(found["problems"])) == (False, True), columns
        assert game.cells()["rows"] == rows
        assert client.get(f"{game.path}/file").status_code == 200


def test_a_rule_with_no_text_yet_is_no_rule_and_the_others_keep_their_rows(client):
    game = upload(client, SHEET.replace("many", "2"))
    game.save(game.cells() | {"rules": [["Turn", " "]]})
    assert (game.check()["playable"], game.check()["free"]) == (True, True)
    game.save(game.cells() | {"rules": (rules := [["Note", ""], ["Note", "Be kind."]])})
    assert game.cells()["rules"] == rules


def test_a_game_is_not_taken_for_a_card_set_nor_a_card_set_for_a_game(client):
    game = upload(client)
    cards = Making(client, client.post("/api/games/join-the-world/card-sets"))
    table = {"seats": ["human", "human"]}
    assert client.post("/api/tables", json=table | {"game": "workbook", "cards": cards.cards}).status_code == 422
    assert client.post("/api/tables", json=table | {"game": "join-the-world", "cards": game.cards}).status_code == 422
    assert client.get(f"{cards.path}/cells").status_code == 404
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
    game = Making(client, client.post("/api/workbooks", json={"example": name}))
    game.save(cells := game.cells())
    found = game.check()
    assert (found["problems"], found["free"], bool(found["rules"])) == ([], False, True)
    table = {"game": "workbook", "cards": game.cards, "seats": ["random"] * found["players"][0]}
    assert (
        Seat(client, client.post("/api/tables", json=table).json()["id"], None).until(
            lambda seen: seen["fault"] or len(seen["log"]) > 20 or seen["over"]
        )["fault"]
        == ""
    )

    game.save(cells | {"rules": [*cells["rules"], ["Rule", "Xyzzy the plugh."]]})
    assert [(each["tab"], each["row"]) for each in game.check()["problems"]] == [("rules", len(cells["rules"]) + 2)]


@pytest.mark.long
@pytest.mark.parametrize("name", example_names()[:1])
def test_a_game_with_rules_is_printed_and_measured(client, name):
    game = Making(client, client.post("/api/workbooks", json={"example": name}))
    assert client.post(f"{game.path}/print", json={}).content.startswith(b"%PDF")
    report = client.post(f"{game.path}/reports", json={"games": 20, "bot": "random"}).json()["id"]
    while "stage" in (progress := client.get(f"/api/card-sets/{game.set}").json()["reports"][0]):
        assert not progress["failure"]
        time.sleep(0.02)
    assert game.check()["name"] in html.unescape(client.get(f"/reports/{report}").text)
