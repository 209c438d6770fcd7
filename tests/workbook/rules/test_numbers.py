"""Numbers and markers."""

import pytest

from tests.workbook.rules.positions import WAIT, points, start
from tests.workbook.writing import number


@pytest.mark.parametrize(
    ("text", "own", "coins", "pot"),
    [
        ("Take 2 Coins from the Pot.", 0, 5, 2),
        ("Take the Pot as Coins.", 0, 7, 0),
        ("Add 2 Coins to the Pot.", 0, 1, 6),
        ("Pay 9 Coins into the Pot.", 0, 3, 4),
        ("Lose 9 Coins and 9 Points.", -9, 0, 4),
        ("Gain 1 Point and 2 Coins for each card in the Pile.", 2, 7, 4),
        ("If a player has 3 Coins, gain 1 Point.", 1, 3, 4),
    ],
)
def test_changing_numbers(text, own, coins, pot):
    rules = f"Number | Coins: each player, starts at 3\nNumber | Pot: shared, starts at 4\nTurn | {text} {WAIT}"
    table = start(rules, Pile="2C 3C")
    assert (points(table), number(table, "Coins"), number(table, "Pot")) == ([own, 0], coins, pot)


def test_a_marker_steps_from_the_highest_round_to_the_lowest():
    table = start(f"Marker | Call: a rank\nSetup | Set the Call to Ace.\nTurn | Advance the Call. {WAIT}")
    assert number(table, "Call") == 2


@pytest.mark.parametrize(
    ("text", "pot", "flood"),
    [
        ("The Flood rises by 2.", 0, 5),
        ("The Flood goes down by 2.", 0, 1),
        ("Add 2 to the Pot and 1 to the Flood.", 2, 4),
    ],
)
def test_shared_numbers_rise_and_fall(text, pot, flood):
    table = start(f"Number | Pot: shared\nNumber | Flood: shared, starts at 3\nSetup | {text}\nTurn | {WAIT}")
    assert (number(table, "Pot"), number(table, "Flood")) == (pot, flood)
