"""Rules on what may be played."""

import pytest

from cardwright.workbook.ruled.board import obstacles
from tests.workbook.rules.positions import cards, plays, points, start
from tests.workbook.writing import do, names, offered


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        ("A card played to the Pile must match the top card of the Pile in suit or rank.", "7C 8H KH"),
        ("You may only play a card higher than the top card of the Pile.", "8H KH AS"),
        ("You may only play a card 1 rank higher or lower than the top card of the Pile.", "8H 6D"),
        ("A card must be lower than the top card of the Pile and of the opposite colour.", "2S"),
        ("You cannot play a Heart or an Ace.", "7C 6D 2S"),
        ("You may only play a Heart if the Pile is empty.", "7C 6D 2S AS"),
        ("If the Pile is not empty, you may only play a Heart.", "8H KH"),
        ("You must play a Queen if you can.", "7C 8H KH 6D 2S AS"),
        ("You must play a Spade if you can. You cannot play an Ace if you can help it.", "2S"),
        ("You may only play a Heart. 2s are wild.", "8H KH 2S"),
        ("Nothing can be played onto a 7. You may always play a King.", "KH"),
        ("If you hold the Ace of Spades and a King or a Queen, you must play the Ace of Spades.", "AS"),
        ("The next player cannot play a Heart.", "7C 8H KH 6D 2S AS"),
    ],
)
def test_a_rule_leaves_these_cards(rule, allowed):
    table = start(f"Turn | Play a card to the Pile.\nRule | {rule}", "7C 8H KH 6D 2S AS", Pile="7H")
    assert offered(table) == plays(allowed)


def test_a_barred_card_cites_the_row_that_bars_it():
    table = start("Turn | Play a card to the Pile.\nRule | You cannot play a Heart.", "7C 8H 2S")
    (rule,) = [rule for rule in table.game.rules.sheet.rules if rule.section == "Rule"]
    ((barred, why),) = obstacles(table, 0).items()
    assert (table.printed(barred).name, why.text, why.rule) == ("8 of Hearts", rule.text, f"R-{rule.line}")
    assert f"**{why.rule}**" in table.game.rules.files["rules.md"]
    assert obstacles(table, 1) == {}


def test_a_player_with_no_card_to_play_is_still_asked():
    table = start(
        "Turn | Play a card to the Pile. If you cannot, gain 1 Point.\nRule | You cannot play a 7.", "7C", "8C"
    )
    assert offered(table) == ["Pass"]
    do(table, "Pass")
    assert points(table) == [1, 0]


def test_a_rule_for_empty_piles_takes_over_from_one_about_the_top_card():
    table = start(
        """Place | Column: shared, face up, 2 piles
        Setup | Put the 9 of Clubs on Column 1.
        Turn | Play a card to a Column.
        Rule | A card moved to a Column must be 1 rank lower than the top card of that pile.
        Rule | Only a King may be moved to an empty Column.""",
        "8H KD 4S",
    )
    assert offered(table) == plays("8H KD")
    do(table, "Play King of Diamonds")
    assert names(table, "column-pile2") == cards("KD")


def test_only_a_card_taken_from_the_discard_is_barred():
    rules = """Turn | Draw a card. Take the top card of the Discard. Discard a card.
    Rule | You cannot discard a card taken from the Discard this turn."""
    table = start(rules, "2C", Discard="KH")
    assert len(offered(table)) == 2
    assert "Discard King of Hearts" not in offered(table)
