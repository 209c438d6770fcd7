import pytest

import cardwright
from cardwright.engine.game import Game
from cardwright.testing.conformance import check_game, tables
from cardwright.testing.playing import play_through
from cardwright.workbook.checking import check_workbook
from cardwright.workbook.examples import example, example_names
from cardwright.workbook.games import read, rules_in
from tests.workbook.writing import names

NAMES = [
    *("crazy-eights", "deck-builder", "draft", "duel", "go-fish", "golf"),
    *("goofspiel", "hearts", "leduc", "oh-hell", "president", "scopa"),
]
every_game = pytest.mark.parametrize("name", NAMES)


def test_the_library_has_these_games_under_their_own_names():
    assert example_names() == NAMES
    assert [cardwright.load(name).name for name in NAMES] == NAMES


@every_game
def test_it_is_short_and_has_no_mistakes(name):
    assert len(example(name).rules) <= 40
    assert check_workbook(example(name)).problems == []


@every_game
def test_it_conforms(name):
    check_game(tables(name)[0], seeds=[0], samples=3)


@pytest.mark.long
@every_game
def test_it_conforms_at_every_table(name):
    for game in tables(name):
        check_game(game, seeds=range(1, 4))


@every_game
def test_its_rules_as_understood_are_the_same_game(name):
    sheet = example(name)
    said = read(sheet).understood
    rows = [
        rule if rule.section == "Deck" else rule._replace(text=said.get(rule.line, rule.text)) for rule in sheet.rules
    ]
    again = sheet._replace(rules=tuple(rows))
    rules = rules_in(again)
    played = [play_through(game, 0)[0] for game in (cardwright.load(name), Game(rules, rules.cards.read(again)))]
    assert played[0].deeds() == played[1].deeds()
    assert (played[0].numbers, played[0].winners) == (played[1].numbers, played[1].winners)


def test_a_card_shown_in_go_fish_stays_in_its_hand_in_every_world_that_a_rival_imagines():
    table = cardwright.load("go-fish", 3).start(0, 0)
    table.play(0, table.moves(0)[0])
    table.play(0, table.moves(0)[0])
    shown = next(event for event in table.log(2) if event["kind"] == "text-revealed")["card"]["name"]
    assert all(shown in names(table.resample(2, seed), "hand-0") for seed in range(10))
