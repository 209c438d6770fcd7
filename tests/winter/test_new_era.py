"""The New Era: opponents' Locations, Debris and defence."""

import pytest

from cardwright.games.winter.vocabulary import ATTACHED, DEBRIS
from cardwright.testing.scenes import rule
from tests.winter.table import ALL, FACTIONS, NW, SW, N, Table, duel, heap, instant, place

WALL = place("Wall", agreement="attach: 1 more Defence")


@rule("W-79", "W-80", "W-118")
@pytest.mark.parametrize(("card", "defence"), [("Quarry", 3), ("Arena", 4), ("Archive", 5), (place(defence=3), 3)])
@pytest.mark.parametrize(("kind", "verb"), [("Conquest", "Conquer"), ("Cooperation", "Cooperate")])
def test_an_opponents_location_is_as_far_as_its_defence_distance(card, defence, kind, verb):
    _, ann, bo = duel(NW)
    bo.has(card)
    assert not ann.gets(f"{kind} {defence - 1}").can(verb)
    assert ann.gets("Universal Contact 1").can(verb)
    _, ann, bo = duel(SW)
    bo.has(card)
    assert not ann.gets(f"{kind} 6").can(verb)


@rule("W-80")
def test_only_face_up_locations_are_targets_and_they_fire_triggers():
    _, ann, bo = duel(ALL)
    bo.holds("Tommy the Gun", WALL).has("Quarry").signed("School").looted("Dive").does("Make Tommy")
    bo.gets("Cooperation 1").does("Cooperate with Wall")
    ann.has(place("Drum", "When you conquer: gain 1 VP."), place("Pipe", "Whenever you cooperate: gain 2 VP."))
    ann.gets("2 Conquest 6 + Cooperation 6")
    assert [label.split(" for ")[0] for label in ann.takes_a_go().options] == [
        "Cooperate with Quarry",
        "Conquer Quarry",
        "Pass",
    ]
    ann.does("Cooperate")
    ann.does("Conquer")
    assert (ann.tokens("Drum"), ann.tokens("Pipe"), ann.can("Conquer")) == ([1], [2], False)


@rule("W-77", "W-81", "W-82", "W-84")
def test_up_to_three_agreements_with_opponents_pay_their_blue_fields():
    table, ann, bo = duel(N)
    bo.has("Quarry", "Dive", "Fuel Tank", "School")
    ann.signed(*[place(agreement="1 Universal")] * 3).gets("4 Cooperation 3").does("Cooperate with Quarry")
    assert not ann.can("Cooperate with Quarry")
    ann.does("Cooperate with Dive")
    ann.does("Cooperate with Fuel Tank")
    assert (ann.goods, bo.goods) == (heap("Cooperation 3 + 1 BM + 1 Weapons + 1 Fuel"), {})
    assert not ann.can("Cooperate with School")
    table.everyone_passes()
    ann.looted(place())
    table.production()
    assert ann.goods == heap("3 Workers + 1 Scrap + 3 Universal + 1 BM + 1 Weapons + 1 Fuel")


@rule("W-83", "W-84")
def test_an_agreement_is_broken_free_on_ones_own_go_and_can_be_signed_again():
    _, ann, bo = duel(N)
    bo.has("Quarry")
    ann.gets("2 Cooperation 3").does("Cooperate with Quarry")
    assert ann.options == []
    ann.does("Break your Agreement with Quarry", "Cooperate with Quarry")
    assert ann.goods == heap("2 BM")


@rule("W-83", "W-84")
def test_agreements_end_when_the_location_goes():
    table = Table(N, FACTIONS[:3])
    ann, bo, cy = table.seats
    bo.has("Quarry", "Watchtower").holds("Skyscraper").gets("1 BM")
    for seat in (ann, cy):
        seat.gets("2 Cooperation 3").does("Cooperate with Quarry")
        seat.does("Cooperate with Watchtower")
    bo.does("Redevelop Quarry")
    cy.gets("Conquest 3").does("Conquer Watchtower")
    table.next_production()
    assert (ann.goods, cy.goods) == (heap("3 Workers + 1 Scrap"), heap("3 Workers + 1 Fuel"))


@rule("W-85", "W-86", "W-87", "W-88", "W-89", "W-90", "W-E11")
def test_attack_and_reconstruction():
    table, ann, bo = duel(ALL)
    ann.has("Refinery", tokens=[1, 1]).holds("School", "Fuel Tank")
    assert ann.score == 3
    bo.signed(*["School"] * 3).gets("1 Weapons + Conquest 1").does("Conquer Refinery")
    assert table.story(1).splitlines()[-2:] == [
        "You earned 2 VP from Refinery.",
        "Player 1 gained 2 Fuel from Refinery.",
    ]
    assert (bo.base, ann.base, ann.score, ann.names(DEBRIS)) == (2, 2, 2, ["Refinery"])
    assert not ann.gets("1 BM").can("Redevelop")
    ann.gets("1 Scrap").does("Reconstruct as School for 1 Building Material")
    assert (ann.goods, ann.score, ann.base) == (heap("2 Fuel + 1 Worker + 1 Scrap"), 4, 3)
    assert (table.discards, ann.can("Reconstruct")) == (["Refinery"], False)


@rule("W-88", "W-90")
def test_debris_has_no_ability_and_reconstruction_is_no_redevelopment():
    _, ann, bo = duel(N)
    ann.has("Refinery", "Quarry", "Dive", "School")
    ann.has(
        place("Lodge", "When you redevelop: gain 1 VP."), place("Bell", "When you reconstruct a Location: gain 1 VP.")
    )
    for name in ("Refinery", "Quarry", "Dive"):
        bo.gets("Conquest 4").does(f"Conquer {name}")
    ann.holds("Fuel Tank", "Pub", "Skyscraper", "Generators").gets("2 BM + 1 Redevelopment token")
    ann.does("Reconstruct as Fuel Tank", "Spend 1 Redevelopment token")
    ann.does("Reconstruct as Pub")
    ann.does("Reconstruct as Skyscraper")
    assert (ann.base, ann.tokens("Lodge"), ann.tokens("Bell"), ann.score) == (3, [], [1, 1, 1], 12)
    assert ann.can("Redevelop School into Generators for 1 Building Material")


@rule("W-86", "W-88", "W-91")
def test_a_defensive_location():
    table, ann, bo = duel(N)
    assert not ann.holds(WALL).gets("Cooperation 1").can("Cooperate")
    ann.has("Quarry", place("Fence", agreement="attach: 1 more Defence")).does("Cooperate with Wall", "Choose Quarry")
    assert (table.state.under_base(0), ann.names(ATTACHED)) == ([], ["Wall"])
    assert not bo.gets("Conquest 3").can("Conquer Quarry")
    assert not bo.gets("Cooperation 6").can("Cooperate with Fence")
    bo.gets("Conquest 1").does("Conquer Quarry")
    bo.gets("Conquest 4").does("Conquer Fence")
    assert (table.discards, ann.goods) == (["Wall"], heap("1 BM"))


@rule("W-92")
def test_a_defence_token_lasts_until_clean_up_and_breaks_no_agreement():
    table, ann, bo = duel(N)
    ann.has("Quarry", "Dive").holds(instant("Alarm", "Gain 3 Defence tokens"))
    bo.gets("Cooperation 3 + Conquest 3").does("Cooperate with Quarry")
    ann.does("Play Alarm", "Choose Quarry")
    assert [table.state.defence(ann.card(name)) for name in ("Quarry", "Dive")] == [4, 4]
    assert not bo.can("Conquer")
    table.next_production()
    assert bo.goods["Building Material"] == 1
    assert bo.can("Conquer Quarry")


@rule("W-93")
def test_an_instant_is_an_action_of_its_own_and_is_no_location():
    table, ann, _ = duel(N)
    ann.holds(instant("Raid", "Pay 1 Fuel to gain 2 Scrap."), "Jill Cage").gets("1 Fuel + Universal Contact 6")
    assert [label.split()[0] for label in ann.takes_a_go().options] == ["Play", "Make", "Discard", "Pass"]
    ann.does("Play Raid for 1 Fuel")
    assert (ann.goods["Scrap"], table.discards, table.state.to_act) == (2, ["Raid"], [1])
