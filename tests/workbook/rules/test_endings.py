"""Teams and endings."""

import pytest

from cardwright.engine.display import views
from cardwright.engine.errors import CardError
from tests.workbook.rules.positions import WAIT, start
from tests.workbook.writing import do, number

TEAMS = """Teams | 2 teams
Number | Score: each team
Setup | Each player gains Points equal to the number of cards in their Hand.
"""


@pytest.mark.parametrize(
    "scoring",
    [
        "Setup | Each team gains Score equal to their Points.",
        "Setup | Each team does Count.\nStep | Count: gain Score equal to your Points.",
    ],
)
def test_a_team_acts_once_with_what_its_members_have(scoring):
    table = start(f"{TEAMS}{scoring}\nTurn | {WAIT}", "2C", "3C 4C", "5C 6C 7C", "8C 9C 10C JC")
    assert [number(table, "Score", seat) for seat in range(4)] == [4, 6, 4, 6]


@pytest.mark.parametrize(
    ("end", "winners"),
    [
        ("If a player has 4 Points, they win.", [1, 3]),
        ("If a team has 6 Points, the other team wins.", [0, 2]),
        ("If there is no tie for the most Score, the team with the fewest Score wins.", [0, 2]),
    ],
)
def test_partners_win_together(end, winners):
    rules = f"{TEAMS}Setup | Each team gains Score equal to their Points.\nTurn | {WAIT}"
    table = start(rules, "2C", "3C 4C", "5C 6C 7C", "8C 9C 10C JC", end=f"End | {end}")
    do(table, "red")
    assert table.winners == winners


@pytest.mark.parametrize(
    ("end", "winners"),
    [
        ("If the Pile is empty, the most Points wins.", [0, 1, 2]),
        ("If the Pile is empty, the most Points wins. Ties go to the most cards in their Hand.", [1, 2]),
        ("If a player holds 2 cards, they win.", [1, 2]),
        ("If a player holds only 1 card, they lose.", [1, 2]),
        ("The game ends when the Pile is empty. The fewest cards in their Hand wins.", [0]),
        ("If the Pile is empty, the game is a draw.", []),
    ],
)
def test_who_wins_and_why(end, winners):
    table = start(f"Turn | {WAIT}", "2C", "3C 4C", "5C 6C", end=f"End | {end}")
    do(table, "red")
    assert (table.over, table.winners) == (True, winners)
    assert end in views.view(table, 0)["prompt"]


def test_players_are_knocked_out_until_one_is_left():
    rules = """Number | Lives: each player, starts at 1
    Turn | Another player loses 1 Life.
    Rule | A player with no Lives is out."""
    table = start(rules, players=3, end="End | When only one player is left, they win.")
    do(table, "Choose Player 2")
    assert (table.winners, table.gone) == ([2], 0b011)


HAUL = """Place | Won: each team, face up
Term | Haul: the total rank of your Won
Term | Booty: your Haul times 2
Setup | Each player puts their Hand in their Won.
"""


@pytest.mark.parametrize(("term", "scores"), [("Haul", [6, 8]), ("Booty", [12, 16])])
def test_a_term_counts_what_a_team_shares_once(term, scores):
    rules = f"{TEAMS}{HAUL}Setup | Each team gains Score equal to their {term}.\nTurn | {WAIT}"
    table = start(rules, "2C", "3C", "4C", "5C")
    assert [number(table, "Score", seat) for seat in range(2)] == scores


def test_a_term_that_is_partly_the_teams_and_partly_the_players_is_refused_for_a_team():
    rules = f"{TEAMS}{HAUL}Term | Total: your Haul plus your Points\nTurn | {WAIT}\n"
    rules += "Setup | Each {} gains Score equal to their Total."
    assert number(start(rules.format("player"), "2C", "3C", "4C", "5C"), "Score") == 14
    with pytest.raises(CardError, match="mixes what a team shares with what each player has"):
        start(rules.format("team"), "2C", "3C", "4C", "5C")
