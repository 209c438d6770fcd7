"""Moving cards."""

from tests.workbook.rules.positions import WAIT, cards, points, start
from tests.workbook.writing import do, names, offered


def test_looking_and_keeping_one():
    table = start("Turn | Look at the top 3 cards of the Deck. Put 1 of them in your Hand and the rest under the Deck.")
    top = names(table, "deck")[-3:]
    do(table, f"Move {top[0]}")
    assert (names(table, "hand-0"), sorted(names(table, "deck")[:2])) == (top[:1], sorted(top[1:]))


def test_a_pile_that_is_turned_over_comes_round_in_the_same_order():
    table = start(f"Turn | Turn the Discard over to form the Deck. {WAIT}", Discard="2C 3C 4C")
    assert names(table, "deck")[-3:] == cards("4C 3C 2C")


def test_a_place_after_discard_is_where_the_cards_are():
    assert names(start(f"Turn | Discard every Heart in the Pile. {WAIT}", "3H", Pile="2H 2C"), "discard") == cards("2H")


def test_discarding_down():
    table = start(f"Turn | Discard until you have 2 cards. {WAIT}", "2C 3C 4C 5C")
    do(table, "Discard 2 of Clubs", "Discard 5 of Clubs")
    assert names(table, "hand-0") == cards("3C 4C")


def test_it_is_the_card_of_whichever_way_was_chosen():
    rules = (
        f"Turn | Take a card from the Pile or take the top card of the Discard. Gain Points equal to its rank. {WAIT}"
    )
    table = start(rules, Pile="4C 9C", Discard="6D")
    do(table, "Take 9 of Clubs")
    assert points(table) == [9, 0]


def test_swapping_hands():
    table = start(f"Turn | Choose another player. Swap Hands with them. {WAIT}", "2C 3C", "KH")
    assert (names(table, "hand-0"), sorted(names(table, "hand-1"))) == (cards("KH"), cards("2C 3C"))


def test_cards_that_are_passed_round_are_chosen_before_any_arrives():
    table = start(
        "Round | Each player passes a card to the left. The first player names a colour.", "2C 3C", "KH QH", "9D"
    )
    do(table, "Give 2 of Clubs", seat=0)
    assert offered(table, 1) == ["Give King of Hearts", "Give Queen of Hearts"]
    do(table, "Give King of Hearts", seat=1)
    do(table, "Give 9 of Diamonds", seat=2)
    assert [names(table, f"hand-{seat}") for seat in range(3)] == [cards("3C 9D"), cards("QH 2C"), cards("KH")]


def test_a_rule_answers_a_discard_from_the_hand():
    table = start(
        f"Turn | Discard your Hand. {WAIT}\nRule | When a player discards the King of Hearts, they gain 5 Points.",
        "KH 2C",
    )
    assert points(table) == [5, 0]


def test_only_what_can_be_paid_for_is_on_offer():
    rules = "Number | Coins: each player, starts at 5\nTurn | Take a card from the Pile. Pay Coins equal to its rank."
    assert offered(start(rules, Pile="2C 5C 6C")) == ["Take 2 of Clubs", "Take 5 of Clubs"]


def test_the_log_does_not_say_that_cards_from_several_places_came_from_one():
    rules = """Place | Trick: each player, face up
    Setup | Each player puts their Hand in their Trick. The first player takes every Trick into the Pile."""
    table = start(f"{rules}\nTurn | {WAIT}", "2C", "3C")
    assert table.log(0)[-1]["kind"] == "put-named-shared"
