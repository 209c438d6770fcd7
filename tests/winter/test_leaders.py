"""Playing and changing Leaders, and those of 51st State."""

import pytest

from cardwright.games.winter.vocabulary import LEADER
from cardwright.testing.scenes import rule
from tests.winter.table import NW, SW, S, duel, heap, instant, place


@rule("W-59", "W-60", "W-61", "W-62", "W-63", "W-64", "W-106", "W-146", "W-E9")
@pytest.mark.parametrize(("mode", "base"), [(S, 4), (SW, 3), (NW, 3), ("51st-state+cards", 4), ("new-era+cards", 3)])
def test_changing_leader(mode, base):
    table, ann, _ = duel(mode)
    ann.holds("Tommy the Gun", "Nitro Belle").does("Make Tommy the Gun your Leader for nothing")
    assert (table.state.to_act, ann.score) == ([1], 1)
    table.everyone_passes()
    assert ann.goods == heap("2 Weapons")
    table.state.tokens[ann.card("Tommy the Gun")] = (1, 1, 1)
    assert ann.score == 4
    ann.does("Make Nitro Belle your Leader for 1 Weapons")
    assert (ann.base, ann.score, ann.names(LEADER)) == (base, base + 1, ["Nitro Belle"])
    assert (ann.goods, "Tommy the Gun" in table.discards) == (heap("1 Weapons + 2 Fuel"), True)
    table.everyone_passes()
    assert ann.goods == heap("2 Fuel")


@rule("W-55", "W-61")
@pytest.mark.parametrize(("others", "kept"), [("", "2 Fuel"), ("2 Weapons", "2 Fuel + 2 Weapons")])
def test_a_replaced_leaders_resources_cannot_be_stored(others, kept):
    table, ann, _ = duel()
    ann.has(place(text="Store 3 Weapons.")).holds("Tommy the Gun", "Nitro Belle").does("Make Tommy")
    ann.does("Make Nitro Belle")
    ann.gets(others)
    table.everyone_passes()
    assert ann.goods == heap(kept)


@rule("W-61")
def test_a_replaced_leaders_resources_are_spent_before_those_that_could_be_stored():
    table, ann, _ = duel()
    ann.has(place(text="Store 3 Fuel.")).holds("Nitro Belle", "Tommy the Gun", instant("Drive", "2 Fuel → gain 1 VP"))
    ann.gets("1 Weapons + 1 Fuel").does("Make Nitro Belle")
    ann.does("Make Tommy")
    ann.does("Play Drive")
    table.everyone_passes()
    assert ann.goods == heap("2 Weapons + 1 Fuel")


@rule("W-62")
def test_a_new_leader_cannot_pay_for_the_change():
    _, ann, _ = duel()
    ann.holds("Nitro Belle", "Tommy the Gun").does("Make Nitro Belle")
    assert not ann.can("Make Tommy")


@rule("W-65")
@pytest.mark.parametrize(
    ("name", "icon"),
    [("Tommy the Gun", "Weapons"), ("Nitro Belle", "Fuel"), ("Junky Joe", "Scrap"), ("Uncle Hammer", "BM")],
)
def test_the_four_leaders_of_a_resource(name, icon):
    _, ann, _ = duel()
    ann.holds(name, place("A", icons=icon), place("B", icons=icon), place("Other")).does(f"Make {name}")
    assert ann.goods == heap(f"2 {icon}")
    ann.gets("2 Incorporation 1 + 1 Redevelopment token").does("Incorporate A")
    ann.does("Incorporate Other")
    ann.does("Redevelop A into B")
    assert ann.tokens(name) == [1, 1]


@rule("W-66", "W-67")
@pytest.mark.parametrize(
    ("name", "brings", "action"),
    [
        ("Mr. President", "1 Redevelopment token", "Redevelop"),
        ("Borgo the Almighty", "1 Weapons", "Conquer"),
        ("Greedy Pete", "1 Fuel", "Cooperate"),
    ],
)
def test_leaders_of_an_action(name, brings, action):
    _, ann, _ = duel(factions=("merchants-guild", "new-york"))
    ann.has(place()).holds(name, place("Barn")).does(f"Make {name}")
    assert ann.goods == heap(brings)
    ann.does(action)
    assert ann.tokens(name) == [1]


@rule("W-64", "W-67")
def test_baby_swift_turns_cards_into_five_vp_at_most():
    _, ann, _ = duel()
    ann.holds("Baby Swift", *["School"] * 12).does("Make Baby Swift")
    for _ in range(5):
        ann.does("Use Baby Swift")
    assert (ann.tokens("Baby Swift"), len(ann.hand), ann.goods) == ([1] * 5, 2, heap("1 Universal"))
    assert not ann.can("Use")
