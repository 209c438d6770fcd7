"""Adding up Range, and being asked only what is a real choice."""

import itertools
import random

import pytest

from cardwright.games.winter.goods import INCORPORATION
from cardwright.games.winter.ranges import reach, ways_to_reach
from cardwright.testing.scenes import rule
from tests.winter.table import SW, duel, heap, instant, leader, place

APPALACHIA = ("appalachian-federation", "new-york")


@rule("W-02")
def test_a_universal_resource_stands_in_for_a_basic_one_only():
    _, ann, _ = duel()
    ann.has("Bunker", "Archive").gets("1 Worker + 1 Fuel + 3 Universal")
    assert not ann.can("Use Archive")
    ann.does("Use Bunker")
    assert ann.goods == heap("1 Universal")


@rule("W-34")
def test_cooperation_needs_range_equal_to_the_distance():
    _, ann, _ = duel()
    ann.holds(place(distance=3)).gets("Cooperation 2 + Conquest 3")
    assert not ann.can("Cooperate")
    ann.gets("Cooperation 1").does("Cooperate with Shed")
    assert ann.goods == heap("Conquest 3 + 1 Scrap")


@rule("W-35", "W-93")
def test_contact_tokens_and_cards_of_one_kind_add_up():
    table, ann, _ = duel()
    ann.holds(place(distance=6), instant("Gang", "Conquest 2"), instant("Envoy", "Cooperation 3"))
    ann.gets("1 Weapons + Conquest 1")
    assert not any(ann.can(words) for words in ("Conquer", "Gang", "Envoy"))
    ann.gets("Universal Contact 1").does("Conquer Shed")
    assert (ann.goods, ann.hand, table.discards) == ({}, ["Envoy"], ["Gang"])


@rule("W-35")
def test_without_mixing_the_faction_contact_stands_alone():
    _, ann, _ = duel(mix_range="off")
    ann.holds(place("Far", distance=3), place("Near", distance=2)).gets("1 Weapons + Conquest 2")
    assert not ann.can("Conquer Far")
    assert len(ann.begins("Conquer Near")) == 2
    ann.holds(instant("Gang", "Conquest 1")).does("Conquer Far")
    assert ann.goods == heap("1 Weapons")


@rule("W-36")
def test_a_token_is_spent_whole_and_a_profit_of_range_is_one_token():
    _, ann, _ = duel()
    ann.has("Convoy").holds(place("A"), place("B")).gets("1 Worker + 1 Fuel").does("Use Convoy")
    assert ann.goods == {"Cooperation 3 token": 1}
    ann.does("Cooperate with A")
    assert not ann.can("Cooperate with B")


@pytest.mark.parametrize(
    ("goods", "cards", "distance", "left", "cards_left"),
    [
        ("Conquest 1 + Conquest 3", [], 1, "Conquest 3", []),
        ("Conquest 1 + Conquest 3", [], 3, "Conquest 1", []),
        ("Conquest 1 + Universal Contact 1", [], 1, "Universal Contact 1", []),
        ("3 Conquest 1", [], 2, "Conquest 1", []),
        ("Conquest 2 + 1 Weapons", [], 2, "1 Weapons", []),
        ("Conquest 2", [2], 1, "", [2]),
        ("", [2, 3], 2, "", [3]),
        ("", [2, 2], 2, "", [2]),
        ("1 Weapons + 1 Universal", [], 2, "1 Universal", []),
    ],
)
def test_range_is_paid_in_one_tap_when_one_way_is_plainly_best(goods, cards, distance, left, cards_left):
    _, ann, _ = duel()
    ann.holds(place(distance=distance), *[instant(str(value), f"Conquest {value}") for value in cards]).gets(goods)
    ann.does("Conquer Shed for")
    assert (ann.goods, ann.hand) == (heap(left), [str(value) for value in cards_left])


def test_only_ways_that_differ_are_offered_and_what_they_share_is_not_asked():
    table, ann, _ = duel()
    ann.holds(place(distance=3), instant("Gang", "Conquest 2")).gets("1 Weapons + Conquest 1")
    assert ann.begins("Conquer Shed…") == [
        "Use your faction’s Conquest: 1 Weapons for Range 2",
        "Play Gang for Range 2",
    ]
    assert (
        table.state.view(0)["prompt"]
        == "Pay for Shed with your faction’s Conquest or Gang, besides a Conquest 1 token."
    )
    assert ann.goods == heap("1 Weapons + Conquest 1")
    ann.answers("Play Gang")
    assert (ann.goods, table.state.to_act) == (heap("1 Weapons"), [1])


def test_the_appalachian_contact_needs_a_card_besides_the_target_and_the_contact_cards():
    _, ann, _ = duel(factions=APPALACHIA)
    ann.holds(place("Far", distance=3)).gets("1 BM")
    ann.holds(instant("Path", "Incorporation 1"))
    assert not ann.can("Incorporate Far")
    ann.holds(place("A"), place("B"))
    assert ann.begins("Incorporate Far") == ["Discard A", "Discard B"]
    ann.answers("Discard B")
    assert (ann.hand, ann.territory) == (["A"], ["Far"])


@pytest.mark.parametrize("mixing", ["on", "off"])
def test_every_distance_within_reach_can_be_paid_and_no_other(mixing):
    chance = random.Random(1)
    for _ in range(25):
        table, ann, _ = duel(factions=APPALACHIA, mix_range=mixing)
        for good in ("1 BM", "Incorporation 1", "Incorporation 1", "Incorporation 2", "Universal Contact 1"):
            ann.gets(good if chance.random() < 0.6 else "")
        ann.holds(*chance.sample(["Footpath", "Road", "Pontoon", "Interstate", "School"], chance.randrange(3)))
        for distance, given in itertools.product(range(1, 10), (0, 2)):
            ways = ways_to_reach(table.state, 0, INCORPORATION, distance, len(ann.hand), given)
            assert bool(ways) == (distance <= reach(table.state, 0, INCORPORATION, len(ann.hand), given))


def test_any_resource_asks_only_between_different_basic_resources():
    _, ann, _ = duel()
    ann.has("Market", place("Fair", "Action: any 2 resources → 1 VP")).gets("9 Workers + 2 Fuel + 1 Universal")
    ann.does("Use Market for 1 Worker and 1 Fuel")
    assert ann.gets("1 Scrap").begins("Use Market") == ["Spend 1 Scrap", "Spend 1 Fuel"]
    ann.does("Use Fair")
    assert ann.goods == heap("7 Workers + 1 Universal")


@pytest.mark.parametrize(("turn", "asked"), [(5, True), (6, False)])
def test_a_universal_resource_may_spare_one_that_would_be_kept(turn, asked):
    table, ann, _ = duel(SW, turn=turn)
    ann.holds(leader("Boss", "Brings 1 Weapons."), place()).does("Make Boss")
    assert ann.gets("1 Universal").can("Conquer Shed…") == asked
    if asked:
        ann.does("Conquer Shed", "Spend 1 Universal")
        table.everyone_passes()
        assert ann.goods == heap("1 Weapons")


def test_loose_goods_are_spent_before_the_leaders():
    table, ann, _ = duel()
    ann.holds(leader("Boss", "Brings 1 Weapons."), place()).does("Make Boss")
    ann.gets("1 Weapons + 1 Universal").does("Conquer Shed for 1 Weapons")
    table.everyone_passes()
    assert ann.goods == heap("1 Weapons")


def test_a_redevelopment_token_goes_first_unless_it_could_be_kept():
    _, ann, _ = duel()
    ann.has(place("A")).holds(place("B"), place("C"), "Mr. President").gets("1 BM + 1 Redevelopment token")
    ann.does("into B for 1 Redevelopment token")
    ann.does("Make Mr. President")
    assert ann.begins("into C") == [
        "Spend 1 Redevelopment token",
        "Use your faction’s Redevelopment: 1 Building Material",
    ]
