"""Workbooks at the command line and from Python."""

import json
import pickle
import random

import openpyxl
import pytest

import cardwright
from cardwright.testing import check_hash_seeds
from tests.cards.books import xlsx

ANIMALS = [["Name", "Copies", "Text"], ["Fox", 4, "+1 Card, if you dare."], ["Owl", 3, "Hoot."]]
EVENTS = [["Name", "Copies"], ["Rain", 2]]


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wood.xlsx").write_bytes(xlsx(Animals=ANIMALS, Events=EVENTS))


def played(game, moves):
    state, rng = game.start(1), random.Random(1)
    while not state.over and len(state.deeds()) < moves:
        state.play(seat := state.to_act[0], rng.choice(state.moves(seat)))
    return state


@pytest.mark.filterwarnings("ignore::cardwright.CardWarning")
def test_a_free_table_is_recorded_and_pickled_with_its_decks_and_needs_no_file(tmp_path, run):
    state = played(cardwright.load("wood.xlsx", 2), 20)
    (tmp_path / "wood.xlsx").unlink()
    for again in (cardwright.restore(state.record()), pickle.loads(pickle.dumps(state))):
        assert [again.view(seat) for seat in (0, 1)] == [state.view(seat) for seat in (0, 1)]
    (tmp_path / "game.json").write_text(state.record())
    assert all(deck in run("replay", "game.json") for deck in ("Animals", "Events"))
    check_hash_seeds(state.game.rules)


@pytest.mark.filterwarnings("ignore::cardwright.CardWarning")
@pytest.mark.parametrize(
    "command", ["simulate wood.xlsx", "report wood.xlsx", "compare wood.xlsx starter starter", "play wood.xlsx"]
)
def test_bots_are_not_seated_at_a_free_table(run, command):
    assert "wood.xlsx has no Turn or Round row, so it is a free table" in run(
        *command.split(), "--players", 2, status=2
    )


@pytest.mark.filterwarnings("ignore::cardwright.CardWarning")
def test_nor_are_agents():
    with pytest.raises(cardwright.UserError, match="free table"):
        cardwright.adapters.pettingzoo.env("wood.xlsx")


def test_a_missing_file_is_told_from_an_unknown_name(run):
    assert "Cannot read woods.xlsx" in run("simulate", "woods.xlsx", status=2)
    assert "There is no game called 'woods'" in run("simulate", "woods", status=2)


def test_a_new_workbook_has_room_for_rules_and_keeps_what_is_typed_as_text(run):
    run("new", "mine.xlsx", "--from", "wood.xlsx")
    book = openpyxl.load_workbook("mine.xlsx")
    assert book.sheetnames == ["Rules", "Cards"]
    for column in (book["Rules"].column_dimensions["B"], book["Cards"].column_dimensions["C"]):
        assert (column.number_format, column.alignment.wrap_text) == ("@", True)
    assert json.loads(run("cards", "inspect", "mine.xlsx", "--json"))["copies"] == 9


def test_new_loses_nothing_that_was_added_to_a_file(run, tmp_path):
    for _ in range(2):
        run("new", "mine.csv", "--from", "wood.xlsx")
    edited = (mine := tmp_path / "mine.csv").read_bytes().replace(b"Section,Text", b"Section,Text\r\n# an idea")
    mine.write_bytes(edited)
    assert "add --force" in run("new", "mine.csv", "--from", "wood.xlsx", status=2)
    assert mine.read_bytes() == edited
    run("new", "mine.csv", "--from", "wood.xlsx", "--force")
    assert b"an idea" not in mine.read_bytes()


def test_cards_whose_rules_are_only_for_people_are_still_printed(run, tmp_path):
    prose = [["Players", "A few"], ["Setup", "As you please."]]
    (tmp_path / "old.xlsx").write_bytes(xlsx(Rules=prose, Cards=ANIMALS))
    assert "has 7 cards" in run("print", "old.xlsx")


def test_check_says_what_a_sheet_opens_as_or_where_it_is_wrong(run, tmp_path):
    assert "opens as a free table, with 9 cards" in run("check", "wood.xlsx")
    assert "Fox (tab Animals, row 2)\n  Text: +1 Card" in run("check", "wood.xlsx", "--explain")
    assert [card["name"] for card in json.loads(run("check", "wood.xlsx", "--json"))["cards"]] == ["Fox", "Owl", "Rain"]
    (tmp_path / "bad.xlsx").write_bytes(xlsx(Cards=[*ANIMALS, ["Elk", "lots"]]))
    for command in (["check"], ["cards", "check", "wood.xlsx"]):
        assert "bad.xlsx, tab Cards, row 4, column Copies: “lots”" in run(*command, "bad.xlsx", status=2)
    assert "cardwright cards check commons FILE" in run("check", "commons", status=2)
