"""A copy of a library game goes through the lab, the press and the adapters."""

import json
import pickle
import subprocess
import sys
from pathlib import Path

import pyspiel
import pytest
from pettingzoo.test import api_test

import cardwright
from cardwright.workbook.examples import example, example_names
from tests.workbook.test_commands import played

GAMES = example_names()[:2]  # a standard deck, and rows of cards
pytestmark = pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.long] * (name != GAMES[0])) for name in GAMES]
)


@pytest.fixture(autouse=True)
def a_copy(name, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run("new", "mine.csv", "--from", name)


def simulated(run, *words):
    return json.loads(run("simulate", *words, "--games", 4, "--json")) | {"seconds": 0}


def test_the_library_is_listed_last_and_offered_by_new(run, name):
    listing = run("games")
    assert listing.index(f"\n{name}  ") > listing.index("\nwinter  ")
    for start in ([], ["--from", "nothing"], ["--from", "commons"]):
        assert name in run("new", "other.csv", *start, status=2)
    assert not Path("other.csv").exists()


def test_a_copy_plays_as_its_original_in_any_process(run, name):
    results = simulated(run, name, "--jobs", 1)
    assert (results["games"], results["crashes"]) == (4, 0)
    assert simulated(run, "mine.csv", "--jobs", 2) == results
    assert simulated(run, name, "--cards", "mine.csv", "--jobs", 1) == results


def test_a_game_outlasts_its_file(name):
    state = played(cardwright.load("mine.csv"), 10)
    Path("mine.csv").unlink()
    for again in (cardwright.restore(state.record()), pickle.loads(pickle.dumps(state))):
        assert again.view(0) == state.view(0)


def test_check_explains_every_rule_and_names_the_row_of_a_mistake(run, name):
    rules = json.loads(run("check", "mine.csv", "--json"))["rules"]
    assert [rule["text"] for rule in rules] == [rule.text for rule in example(name).rules]
    Path("mine.csv").write_bytes(Path("mine.csv").read_bytes().replace(b"Text\r\n", b"Text\r\nRule,Wibble.\r\n", 1))
    assert "row 3" in run("check", "mine.csv", status=2)
    assert "row 3" in run("simulate", "mine.csv", status=2)


def test_a_comparison_plays_each_side_by_its_own_rules(run, name):
    Path("mine.csv").write_bytes(Path("mine.csv").read_bytes().replace(b"Text\r\n", b"Text\r\nNote,Mine.\r\n", 1))
    results = json.loads(run("compare", name, "starter", "mine.csv", "--games", 2, "--jobs", 1, "--json"))
    assert (results["rules"], results["cards"]["changed"]) == (["New row 3, Note: Mine."], [])


@pytest.mark.long
def test_it_is_played_reported_and_printed(run, name, monkeypatch):
    monkeypatch.setattr("cardwright.lab.study.SEARCHER", "search:1")
    game = cardwright.load(name)
    assert "\n  1  " in run("play", "mine.csv", "--seed", 1, typed="1\n")
    assert game.rules.title in run("rules", "mine.csv")
    assert json.loads(run("report", "mine.csv", "--games", 2, "--jobs", 1, "--json"))["crashes"] == 0
    assert "The cards are from mine.csv" in Path("report.html").read_text(encoding="utf-8")
    card = game.cards.designs[0]
    run("print", "mine.csv", "--only", card.name, "--png", "out")
    assert Path(f"out/{card.id}.png").exists()


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
def test_the_adapters_take_it(name):
    api_test(cardwright.adapters.pettingzoo.env(Path("mine.csv")), num_cycles=20)
    cardwright.adapters.openspiel.register()
    mine = pyspiel.load_game("cardwright_workbook", {"file": "mine.csv"})
    pyspiel.random_sim_test(mine, num_sims=1, serialize=False, verbose=False)
    original = pyspiel.load_game(f"cardwright_{name.replace('-', '_')}")
    assert pickle.loads(pickle.dumps(mine)).num_distinct_actions() == original.num_distinct_actions()


@pytest.mark.long
def test_the_conformance_suite_takes_it(name):
    command = [sys.executable, "-m", "cardwright.testing", "mine.csv", "--seeds", "1"]
    assert b"ok mine.csv under any" in subprocess.run(command, capture_output=True, check=True).stdout
