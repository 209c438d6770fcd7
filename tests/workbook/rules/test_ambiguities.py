"""Wordings that could be read in two ways."""

import pytest

from tests.workbook.rules.positions import NEVER, WAIT, cards, plays, points, start
from tests.workbook.writing import PLAIN, do, game_of, names, offered


@pytest.mark.parametrize(
    ("rule", "allowed"),
    [
        ("You may only play a card higher than a card in the Pile.", "6D 8H KH"),
        ("You may only play a card higher than every card in the Pile.", "KH"),
        ("You may only play a card higher than the lowest card in the Pile.", "6D 8H KH"),
        ("You may only play a card 1 rank higher than a card in the Pile.", "6D"),
        ("You cannot play a card of the same colour as a card in the Pile.", "6D 8H KH"),
        ("You may only play a card that is a multiple of 3.", "6D 3C"),
        ("A card played to the Pile must be a Club or match the top card of the Pile in rank.", "3C"),
    ],
)
def test_a_rule_about_several_cards_leaves_these(rule, allowed):
    table = start(f"Turn | Play a card to the Pile.\nRule | {rule}", "3C 6D 8H KH", Pile="5S 9S")
    assert offered(table) == plays(allowed)


@pytest.mark.parametrize(("led", "allowed"), [("9H", "KH"), ("AH", "8H KH")])
def test_a_trick_must_be_headed_if_it_can_be(led, allowed):
    rules = """Place | Trick: each player, face up
        Turn | Play a card to your Trick.
        Rule | You must follow suit.
        Rule | You must beat the highest card in the Trick if you can."""
    table = start(rules, f"{led} 2C", "8H KH AS")
    do(table, *plays(led))
    assert offered(table) == plays(allowed)


def test_a_full_pile_takes_no_more():
    rules = "Turn | Play a card to the Pile or discard a card.\nRule | The Pile can hold at most 2 cards."
    assert not any("Pile" in label or "Play" in label for label in offered(start(rules, "3C 6D", Pile="5S 9S")))
    assert any("Play" in label for label in offered(start(rules, "3C 6D", Pile="5S")))


@pytest.mark.parametrize(("change", "ends_after"), [("Lose 1 Life", 3), ("Gain 1 Life", None)])
def test_a_number_reaches_0_from_above(change, ends_after):
    rules = f"Number | Lives: shared, starts at 3\nTurn | {WAIT} {change}."
    table = start(rules, end="End | If the Lives reach 0, everyone loses.")
    turns = 0
    while not table.over and turns < 6:
        do(table, offered(table)[0])
        turns += 1
    assert (turns if table.over else None) == ends_after


def test_every_pair_is_discarded_and_the_odd_cards_stay():
    table = start(f"Term | Pair: 2 cards of the same rank\nTurn | Discard all Pairs. {WAIT}", "3C 3D 8H KH KS")
    while "Discard" in offered(table)[0]:
        do(table, offered(table)[0])
    assert names(table, "hand-0") == cards("8H")


def test_an_amount_that_depends_on_a_condition():
    rules = f"Term | Prize: 3 if the Pile is empty, otherwise 1\nTurn | Gain Points equal to your Prize. {WAIT}"
    assert (points(start(rules))[0], points(start(rules, Pile="2C"))[0]) == (3, 1)


def test_times_and_division_go_from_left_to_right():
    assert points(start(f"Turn | Gain Points equal to 7 times 3 divided by 2 times 2. {WAIT}"))[0] == 20


def test_a_tie_broken_at_random_has_one_winner_and_not_always_the_same():
    game = game_of(
        f"{PLAIN}Players | 3\nRound | Each player names a colour.\nEnd"
        f" | The most Points wins. Ties are broken at random."
    )
    winners = set()
    for seed in range(12):
        table = game.start(seed, 0)
        while not table.over:
            do(table, offered(table)[0])
        (winner,) = table.winners
        winners.add(winner)
    assert winners == {0, 1, 2}


def test_an_ending_counts_those_who_are_only_out_of_the_round():
    turn = f"Turn | {WAIT} If you are the first player, gain 5 Points and go out of the round."
    rules = f"Round | Each player takes a turn.\n{turn}"
    table = start(rules, end="End | After 1 round, the most Points wins.")
    while not table.over:
        do(table, offered(table)[0])
    assert list(table.winners) == [0]


def test_a_deck_a_hand_a_discard_and_points_need_no_row():
    rules = "Deck | A standard deck\nSetup | Deal 2 cards to each player.\nTurn | Discard a card. Gain 1 Point."
    table = game_of(f"{rules}\nEnd | If a player holds no cards, they win.").start(0, 0)
    do(table, offered(table)[0])
    assert (len(names(table, "hand-0")), len(names(table, "discard")), points(table)) == (1, 1, [1, 0])


def test_a_lone_action_is_still_asked():
    table = start("Action | Flip: turn up the top card of the Deck onto the Pile.\nTurn | Take an Action.")
    assert (offered(table), names(table, "pile")) == (["Flip"], [])


def test_a_place_starts_with_so_many_of_several_cards():
    rules = f"Place | Library: each player, face down, starts with 3 Coppers and 1 Estate\nTurn | {WAIT}\n{NEVER}"
    table = game_of(f"{PLAIN}{rules}", "name\nCopper\nEstate").start(0)
    assert sorted(names(table, "library-1")) == ["Copper", "Copper", "Copper", "Estate"]


@pytest.mark.parametrize(
    ("text", "at"), [("Put it on top.", -1), ("Put it back on top.", -1), ("Put it on the bottom.", 0)]
)
def test_top_and_bottom_are_of_the_pile_that_the_cards_came_from(text, at):
    rules = f"Place | Weather: shared, face down\nSetup | The first player does Peek.\nTurn | {WAIT}"
    table = start(f"{rules}\nStep | Peek: draw a card from the Weather. {text}", Weather="2C 3C 4C")
    assert (len(names(table, "weather")), names(table, "weather")[at]) == (3, "4 of Clubs")


@pytest.mark.parametrize(
    ("who", "scores"),
    [
        ("Each player who has the lowest card in their Shown gains", [0, 1, 1]),
        ("Each player with the highest card in their Shown gains", [1, 0, 0]),
        ("Each player with the highest Heart in their Shown gains", [0, 0, 1]),
    ],
)
def test_to_have_the_lowest_card_is_to_have_a_lower_one_than_the_others(who, scores):
    rules = f"Place | Shown: each player, face up\nSetup | Each player puts their Hand in their Shown. {who} 1 Point."
    assert points(start(f"{rules}\nTurn | {WAIT}", "KC 5H", "2D 9S", "2S 8H")) == scores
