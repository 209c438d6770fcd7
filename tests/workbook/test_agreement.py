"""The library's games against OpenSpiel's. benchmarks/agreement.py plays a thousand of each."""

import pytest

from benchmarks.agreement import DEALS, DisagreementError, compare
from cardwright.engine.game import Game
from cardwright.workbook.examples import example
from cardwright.workbook.games import rules_in


@pytest.mark.parametrize("games", [5, pytest.param(100, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", DEALS)
def test_every_choice_and_score_agrees(name, games):
    tally = compare(name, games)
    assert tally["scores"] >= games
    assert tally["choices"] > tally["scores"]


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("hearts", "unless a Penalty card has", "unless a Heart has"),
        ("hearts", "13 for the Queen", "12 for the Queen"),
        ("oh-hell", "the highest Trump", "the lowest Trump"),
        ("goofspiel", " outright", ""),
        ("leduc", "less than 2", "less than 3"),
    ],
)
def test_a_changed_rule_is_caught(name, right, wrong):
    sheet = example(name)
    sheet = sheet._replace(rules=tuple(rule._replace(text=rule.text.replace(right, wrong)) for rule in sheet.rules))
    rules = rules_in(sheet)
    with pytest.raises(DisagreementError):
        compare(name, 5, Game(rules, rules.cards.read(sheet)))
