"""Once installed, the game has everything. Run it with: pip install ./examples/kites && pytest examples/kites"""

import pytest
from fastapi.testclient import TestClient
from pettingzoo.test import api_test
from typer.testing import CliRunner

import cardwright
from cardwright.cli.main import app
from cardwright.server.app import create_app
from cardwright.server.hall import Hall
from cardwright.server.store import Store
from cardwright.testing import check_game, check_hash_seeds, tables


def test_it_conforms():
    for game in tables("kites"):
        check_game(game)
    check_hash_seeds("kites")


@pytest.mark.parametrize(
    ("command", "printed"),
    [
        ("simulate kites --games 20 --bots search:20,greedy", "Bot search:20"),
        ("report kites --games 200", "Skill matters."),
        ("cards phrases kites", "Land a rival"),
        ("cards export kites kites.xlsx", "8 rows and 32 copies"),
        ("print kites", "cards.pdf has 32 cards"),
    ],
)
def test_the_commands_take_it(command, printed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert printed in CliRunner().invoke(app, command, catch_exceptions=False).output


def test_it_has_a_table(tmp_path):
    with TestClient(create_app(Hall(Store(tmp_path)))) as client:
        assert 'data-game="kites"' in client.get("/").text
        table = client.post("/api/tables", json={"game": "kites", "seats": ["greedy", "random"]}).json()["id"]
        while not (seen := client.get(f"/api/tables/{table}/view").json())["over"]:
            assert not seen["fault"]
        assert client.get(f"/tables/{table}").status_code == 200
        assert client.get(f"/api/tables/{table}/graph").json()["clocks"] == list(range(7))


@pytest.mark.filterwarnings("ignore:Observation")
def test_it_is_an_environment():
    api_test(cardwright.adapters.pettingzoo.env("kites"))
