"""Groups of cards."""

import pytest

from tests.workbook.rules.positions import WAIT, cards, plays, points, start
from tests.workbook.writing import do, names, offered

MELDS = """Place | Meld: shared, face up, 3 piles
Term | Set: 3 or more cards of the same rank
Term | Run: 3 or more cards of the same suit in sequence
Term | Spread: a Set or a Run
"""


def test_only_cards_that_can_be_part_of_a_group_are_offered():
    table = start(f"{MELDS}Turn | Play a Spread to an empty Meld.", "5H 6H 7H 8H 5C 5D KS KD 9S")
    assert offered(table) == plays("5H 6H 7H 8H 5C 5D")
    do(table, "Play 8 of Hearts")
    assert offered(table) == plays("5H 6H 7H")
    do(table, "Play 7 of Hearts")  # which leaves only the 6 to complete it, or the 5 and the 6
    do(table, "Play 6 of Hearts")
    assert offered(table) == ["Done", "Play 5 of Hearts"]
    do(table, "Done")
    assert sorted(names(table, "meld-pile1")) == cards("6H 7H 8H")


def test_a_wild_card_fills_a_gap_in_a_run():
    table = start(f"{MELDS}Turn | Play a Run to an empty Meld.\nRule | 2s are wild.", "5H 7H 2C KS 10D")
    assert offered(table) == plays("5H 7H 2C")


@pytest.mark.parametrize("proviso", ["it and that pile form a Spread", "that pile is still a Spread"])
def test_laying_off(proviso):
    laid = "".join(f"Setup | Put the {name} on Meld 2.\n" for name in cards("5H 6H 7H"))
    assert offered(start(f"{MELDS}{laid}Turn | Play a card to a Meld so that {proviso}.", "4H 8H 9H 8C")) == plays(
        "4H 8H"
    )


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("the total rank of the Pile that form no Spread", 5 + 5 + 13),
        ("the number of Sets in the Pile", 1),
        ("the number of cards of the same suit in the Pile", 3),
        ("the total rank of cards of the same suit in the Pile", 18),
        ("the number of different ranks in the Pile", 4),
        ("2 for each Heart in the Pile, and 10 for the King of Spades", 16),
        ("the highest rank in the Pile minus 2 times 3", 7),
        ("the highest of 3, the number of cards in the Pile and 4", 6),
    ],
)
def test_an_amount(amount, value):
    table = start(f"{MELDS}Turn | Gain Points equal to {amount}. {WAIT}", Pile="5H 6H 7H 5C 5D KS")
    assert points(table)[0] == value


def test_cards_with_a_total_are_picked_and_not_all_taken():
    table = start("Turn | Discard cards whose total rank is 10 or more.", "2C 9H KS")
    do(table, "Discard King of Spades", "Done")
    assert names(table, "discard") == cards("KS")
