"""The course of play."""

import pytest

from tests.workbook.rules.positions import WAIT, points, start
from tests.workbook.writing import do, names, offered


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("", [0, 1, 2, 3, 0]),
        ("The next player misses a turn.", [0, 2, 0, 2, 0]),
        ("Reverse the direction of play.", [0, 3, 0, 3, 0]),
        ("If the turn number is 2, go again.", [0, 1, 1, 2, 3]),
        ("If the turn number is 1, the next player is out of the game.", [0, 2, 3, 0, 2]),
    ],
)
def test_whose_turn_it_is(text, turns):
    table, seen = start(f"Turn | {WAIT} {text}", players=4), []
    for _ in turns:
        seen += table.to_act
        do(table, "red")
    assert seen == turns


@pytest.mark.parametrize("until", ["it is the Knocker's turn", "the next player is the Knocker"])
def test_everyone_else_has_one_more_turn(until):
    rules = f"""Marker | Knocker: a player, reset each round
    Round | Players take turns until {until}.
    Turn | {WAIT} If the turn number is 2, become the Knocker."""
    table = start(rules, players=3)
    do(table, "red", "red", "red")
    assert table.round == 1
    do(table, "red")
    assert table.round == 2


def test_otherwise_answers_a_run_of_ifs_about_one_number():
    rules = (
        "Setup | If there are 2 players, deal 9 cards each. If there are 3 or 4 players, deal 7 cards each. "
        "Otherwise, deal 5 cards each.\nTurn | Discard a card."
    )
    assert [len(names(start(rules, players=count), "hand-0")) for count in (2, 4, 5)] == [9, 7, 5]


def test_players_are_asked_until_someone_does():
    rules = f"""Step | Doubt: gain 1 Point.
    Turn | Each other player may Doubt until someone does. If someone does, they gain 10 Points. {WAIT}"""
    table = start(rules, players=4)
    do(table, "Decline", "Doubt")
    assert (points(table), table.to_act) == ([0, 0, 11, 0], [0])


def test_what_was_not_called_for_has_not_failed():
    rules = f"Turn | If the Pile is not empty, discard a card. If you cannot, gain 1 Point. {WAIT}"
    assert [points(start(rules, Pile=pile))[0] for pile in ("", "2C")] == [0, 1]


def test_an_offer_that_hangs_on_a_hand_tells_nothing():
    game = start(
        f"Setup | Deal 1 card to each player.\nTurn | If you hold a red card, you may gain 1 Point. {WAIT}"
    ).game
    tables = [game.start(seed, 0) for seed in range(8)]
    assert {tuple(offered(table)) for table in tables} == {("Decline", "Gain 1 Point"), ("Decline",)}
    for table in tables:
        do(table, "Decline")
    assert all(table.log(None) == tables[0].log(None) for table in tables)


def test_actions_are_offered_by_their_first_pick_and_their_limits():
    rules = """Turn | Take any number of Actions.
    Action | Shed: discard a card.
    Action | Rest: once per turn, gain 1 Point.
    Action | Boast: only if you have a Point. End the turn."""
    table = start(rules, "2C")
    assert offered(table) == ["Done", "Rest", "Shed: 2 of Clubs"]
    do(table, "Rest")
    assert offered(table) == ["Boast", "Done", "Shed: 2 of Clubs"]
    do(table, "Boast")
    assert table.to_act == [1]


@pytest.mark.parametrize(
    ("who", "gains"),
    [
        ("The player with the highest card in their Hand", [0, 1, 1]),
        ("The player with the highest card in their Hand outright", [0, 0, 0]),
        ("The player with the most cards", [1, 0, 0]),
        ("The player holding the 2 of Clubs", [1, 0, 0]),
        ("Each player who holds a King", [0, 1, 1]),
        ("Each player other than the first player", [0, 1, 1]),
    ],
)
def test_who_is_meant(who, gains):
    rules = f"Setup | Reveal every Hand. {who} gains 1 Point.\nTurn | {WAIT}"
    assert points(start(rules, "2C 3C 4C", "KH", "KS 5S")) == gains
