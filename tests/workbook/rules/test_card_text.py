"""Card text."""

import pytest

from tests.workbook.rules.positions import points
from tests.workbook.writing import do, game_of, number

UNITS = """Players | 2
Place | Deck: shared, face down
Place | Hand: each player, private, starts with every Unit
Place | Field: each player, face up, in play
Place | Discard: shared, face up
Number | Points: each player
Step | Cheer: gain 100 Points.
Turn | Take an Action. Gain Points equal to the total attack of your Field.
Action | Play: play a card.
Action | Use: use an ability.
End | If a player has 999 Points, they win."""


@pytest.mark.parametrize(
    ("text", "gained"),
    [
        ("", 3),
        ("Do Cheer.", 103),
        ("Your other Units get +5 attack.", 8),
        ("Whenever you play a Unit with attack 2, gain 20 Points.", 23),
        ("At the start of your turn, gain 30 Points.", 33),
    ],
)
def test_card_text_is_carried_out(text, gained):
    table = game_of(UNITS, f"name|type|attack|text\nFirst|Unit|1|{text}\nSecond|Unit|2|").start(0, 0)
    do(table, "Play: First", "Play: Second", "Play: Second")
    assert number(table, "Points") - 1 == gained


def test_a_card_may_be_left_to_the_players():
    table = game_of(UNITS, "name|type|attack|text|plays as\nOdd|Unit|0|Sing.|by hand\nPlain|Unit|0||").start(0, 0)
    do(table, "Play: Odd", "Points…", "Gain 1 Point", "Done with this card")
    assert (points(table), table.to_act) == ([1, 0], [1])
