"""The words that pick out players and cards, and set conditions."""

from itertools import permutations

import pytest

from cardwright.games.commons.families import FAMILIES
from tests.commons.table import (
    ANA,
    BEN,
    CY,
    IDEAS,
    MEANS,
    METHODS,
    PEOPLE,
    Table,
    enclosure,
    junk,
    project,
)


@pytest.mark.parametrize(
    ("who", "choice", "drawn"),
    [
        ("", (), [0, 2, 0]),
        ("You", (), [0, 2, 0]),
        ("Each player", (), [2, 2, 2]),
        ("A player", ("Choose yourself",), [0, 2, 0]),
        ("Each teammate", (), [2, 0, 2]),
        ("A teammate", ("Player 3",), [0, 0, 2]),
        ("The active player", (), [0, 0, 2]),
        ("The first player", (), [2, 0, 0]),
        ("The player with the most Resources", (), [2, 0, 0]),
        ("The player with the fewest Resources", (), [0, 0, 2]),
        ("The player with the most Projects", (), [0, 0, 2]),
        ("The player with the fewest Projects", ("Player 1",), [2, 0, 0]),
        ("The player with the most cards in hand", (), [0, 2, 0]),
        ("The player with the fewest cards", (), [2, 0, 0]),
    ],
)
def test_who(who, choice, drawn):
    table = Table()
    table.turn_of(CY)
    table.has(ANA, MEANS, MEANS)
    table.has(BEN, MEANS)
    table.has(CY, project())
    table.holds(ANA)
    table.holds(BEN, junk(), junk())
    table.acts(f"{who} draws 2 cards.", *choice, seat=BEN)
    assert [now - was for now, was in zip(table.hand_sizes(), [0, 2, 1], strict=True)] == drawn


@pytest.mark.parametrize(
    ("whose", "choice", "people"),
    [
        ("", (), [2, 2, 2]),
        ("Your", (), [1, 2, 1]),
        ("Each player's", (), [2, 2, 2]),
        ("A player's", ("Player 1",), [2, 1, 1]),
        ("Your teammates'", (), [2, 1, 2]),
        ("A teammate's", ("Player 3",), [1, 1, 2]),
        ("The active player's", (), [1, 1, 2]),
        ("The first player's", (), [2, 1, 1]),
    ],
)
def test_whose(whose, choice, people):
    table = Table()
    table.turn_of(CY)
    table.acts(f"{whose} Projects get +1 People this cycle.", *choice, seat=BEN)
    for seat, name in enumerate("ABC"):
        table.has(seat, project(name))
    assert [table.influence(name)[2] for name in "ABC"] == people


@pytest.mark.parametrize(
    ("which", "choice", "changed"),
    [
        ("This Project", (), "S"),
        ("A Project", ("Choose B",), "B"),
        ("A campaigning Project", (), "A"),
        ("All Projects", (), "ABS"),
        ("Your other Projects", (), "A"),
        ("Ideas Projects", (), "B"),
        ("Methods or People Projects", (), "AS"),
    ],
)
def test_which_projects(which, choice, changed):
    table = Table()
    table.campaigning(ANA, project("A"))
    table.has(BEN, project("B", "1 Ideas"))
    table.adds(ANA, project("S", text=f"{which} get +2 Means."))
    table.play(ANA, "Deploy S", *choice)
    assert "".join(name for name in "ABS" if table.influence(name)[0] == 2) == changed


def test_projects_campaigning_against_this_enclosure():
    table = Table(
        arena=[enclosure(text="Projects campaigning against this Enclosure get -1 People."), enclosure("Wall")]
    )
    table.campaigning(ANA, project("A"))
    table.campaigning(ANA, project("B"), "Wall")
    table.has(ANA, project("C"))
    assert [table.influence(name)[2] for name in "ABC"] == [0, 1, 1]


@pytest.mark.parametrize(
    ("which", "choice", "changed"),
    [
        ("This Enclosure", (), "C"),
        ("An Enclosure", ("Choose B",), "B"),
        ("The oldest Enclosure", (), "A"),
        ("The newest Enclosure", (), "C"),
        ("Each Enclosure", (), "ABC"),
        ("Other Enclosures", (), "AB"),
    ],
)
def test_which_enclosures(which, choice, changed):
    table = Table(arena=[enclosure("A"), enclosure("B")])
    table.suffer(enclosure("C", text=f"{which} needs 2 more Means."))
    table.play(ANA, *choice)
    assert "".join(name for name in "ABC" if table.influence(name)[0] == 2) == changed


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("there are 2 or more Enclosures", "there are 1 or fewer Enclosures"),
        ("there are 3 or fewer players", "there are 4 or more players"),
        ("it is phase 2", "it is phase 1"),
        ("it is phase 1 or later", "it is phase 3 or later"),
        ("you have 1 or more Resources", "you have 2 or more Resources"),
        ("you have 1 or fewer Projects", "you have 4 or more cards in hand"),
        ("this Project is not campaigning", "this Project is campaigning"),
    ],
)
def test_conditions(true, false):
    table = Table(arena=[enclosure()] * 2, phase=2)
    table.has(ANA, MEANS, project(text=f"If {true}, draw 1 card. If {false}, draw 2 cards."))
    assert table.hand_sizes()[ANA] == 2


def test_while_is_tested_all_along():
    table = Table()
    table.has(ANA, project(text="This Project gets +2 Ideas while this Project is campaigning."))
    assert table.influence("Garden") == [0, 0, 1, 0]
    table.play(ANA, "Send Garden")
    assert table.influence("Garden") == [0, 0, 1, 2]


@pytest.mark.parametrize(("one", "other"), list(permutations(FAMILIES, 2)))
def test_two_families_may_be_named_together(one, other):
    table = Table()
    table.has(ANA, MEANS, METHODS, PEOPLE, IDEAS)
    table.acts(f"Exhaust all your {one} and {other} Resources.")
    assert set(table.ready(ANA)) == set(FAMILIES) - {one, other}
