"""Card text."""

import pytest

from cardwright.engine.display import views
from tests.workbook.rules.positions import NEVER, points
from tests.workbook.writing import PLAIN, do, game_of, number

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


def test_playing_a_card_whose_text_has_nothing_to_act_on_warns():
    cards = """name | type | text
    Bolt | Spell | Discard a Unit from the Pile.
    Push | Spell | Discard a Spell from the Pile.
    Dud | Spell |
    Ogre | Unit |"""
    setup = "Setup | The first player takes the Bolt from the Deck. The first player takes the Push from the Deck."
    rules = f"{PLAIN}{setup} Put the Dud in the Pile.\nTurn | Play a card to the Pile.\n{NEVER}"
    table = game_of(rules, cards).start(0, 0)
    warned = {offer["label"]: bool(offer.get("warning")) for offer in views.offers(table, 0)}
    assert warned == {"Play Bolt": True, "Play Push": False}
