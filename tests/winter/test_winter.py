"""Winter's own rules: the Frozen City, Leaders, symbols, and the last Count."""

import pytest

from cardwright.games.winter.vocabulary import AGREEMENTS, ATTACHED, CITY, DEBRIS, SPOILS, STACKS
from cardwright.testing.scenes import rule
from tests.winter.table import NW, SW, N, duel, heap, instant, place

NEWS = "News from the Front"
SPACE = place("Annexe", agreement="space for 3")


@rule("W-105", "W-108")
def test_workers_fetch_the_face_up_cards_of_the_frozen_city():
    table, ann, _ = duel(NW)
    table.lookout()
    table.draft()
    offered = table.names(CITY)
    assert not ann.can("Fetch")
    ann.gets("4 Workers")
    for name in offered:
        ann.does(f"Fetch {name} for 1 Worker")
    assert (ann.hand[-3:], ann.goods, ann.can("Fetch")) == (offered, heap("1 Worker"), False)


@rule("W-145", "W-146")
@pytest.mark.parametrize("mode", ["51st-state+cards", "new-era+cards"])
def test_winters_cards_alone_bring_no_city_no_die_and_texas_only_by_choice(mode):
    table, ann, _ = duel(mode, factions=("texas", "new-york"))
    table.lookout()
    table.production()
    assert ann.goods == heap("4 Workers")
    assert not any(table.state.count(zone) for zone in (CITY, *STACKS))
    assert "texas" not in {table.state.game.start(seed).faction(seat).id for seed in range(15) for seat in (0, 1)}


@rule("W-109", "W-110", "W-111")
@pytest.mark.parametrize(
    ("name", "icon"),
    [("Insane Max", "Weapons"), ("Lady Gagazoline", "Fuel"), ("Quick Jenny", "Scrap"), ("Jill Cage", "BM")],
)
def test_a_winter_leader_brings_one_type_closer(name, icon):
    _, ann, _ = duel(SW)
    ann.has(place("Bell", "When you incorporate: gain 1 VP."))
    ann.holds(name, place("Near", icons=icon), place("Other", icons="VP")).does(f"Make {name}")
    assert ann.goods == heap(f"1 {icon}")
    assert not ann.can("Incorporate Other for nothing")
    ann.does("Incorporate Near for nothing")
    assert (ann.tokens("Bell"), ann.tokens(name)) == ([1], [])
    assert ann.gets("1 Scrap").can("Incorporate Other for 1 Scrap")


@rule("W-109", "W-E10")
def test_lady_gagazoline():
    table, ann, _ = duel(SW)
    table.place("Lady Gagazoline", CITY)
    ann.holds("Fuel Tank", "Refinery").gets("1 Worker").does("Fetch Lady Gagazoline")
    ann.does("Make Lady Gagazoline")
    ann.does("Incorporate Fuel Tank for nothing")
    assert ann.goods == heap("2 Fuel")
    ann.gets("Incorporation 1 + Conquest 1")
    assert (ann.can("Incorporate Refinery"), ann.can("Conquer Refinery")) == (True, False)


@rule("W-112")
def test_draw_and_choose():
    table, ann, _ = duel(SW)
    ann.holds(instant("Scouts", "Draw 3 cards and keep 1."))
    table.on_deck(place("Alpha"), place("Beta"), place("Gamma"))
    assert ann.begins("Play Scouts") == ["Keep Alpha", "Keep Beta", "Keep Gamma"]
    assert "Alpha" not in str(table.state.view(1))
    ann.answers("Keep Beta")
    assert (ann.hand, table.discards) == (["Beta"], ["Alpha", "Gamma", "Scouts"])
    assert "Beta" not in table.story(1)


@rule("W-113")
def test_either_or():
    _, ann, _ = duel(SW)
    ann.holds(place(agreement="1 Scrap + 1 Fuel or 1 VP")).gets("Cooperation 1")
    assert ann.begins("Cooperate") == ["Take 1 Scrap and 1 Fuel", "Take 1 VP"]
    ann.answers("Take 1 VP")
    assert (ann.goods, ann.base) == ({}, 1)


@rule("W-114", "W-115")
def test_a_space_agreement_makes_room_for_six_and_cannot_leave_a_crowded_base():
    _, ann, _ = duel(SW)
    ann.has("True Patriots").holds(SPACE, *map(place, "ABCDEF")).gets("Cooperation 1").does("Cooperate with Annexe")
    assert (ann.goods, len(ann.hand)) == ({}, 6)
    ann.gets("6 Conquest 1 + 1 Worker")
    for name in "ABC":
        ann.does(f"Conquer {name} ")
    assert ann.can("Use True Patriots")
    for name in "DE":
        ann.does(f"Conquer {name} ")
    assert not ann.can("Use True Patriots")
    assert ann.begins("Conquer F") == [f"Discard {name}" for name in "ABCDE"]


@rule("W-116", "W-117")
def test_an_incorporated_space_location_pays_cards():
    table, ann, bo = duel(NW)
    bo.has(SPACE)
    ann.gets("Cooperation 4").does("Cooperate with Annexe")
    assert (len(ann.hand), table.state.base_slots(0)) == (1, 3)
    table.next_production()
    ann.gets("Conquest 4").does("Conquer Annexe")
    assert (len(ann.hand), len(bo.hand)) == (2, 1)


@rule("W-119")
def test_a_contact_action_happens_at_once_and_can_be_topped_up():
    table, ann, _ = duel(SW)
    ann.has(place("Rig", "Action: a Conquest 2 action")).holds(place("Near", distance=2), place("Far", distance=3))
    assert ann.gets("3 Workers").begins("Use Rig") == ["Conquer Near for nothing", "Decline the action"]
    ann.answers("Decline")
    assert ann.goods == heap("2 Workers")
    ann.gets("1 Weapons").does("Use Rig", "Conquer Far for 1 Weapons")
    assert (ann.names(SPOILS), table.state.to_act) == (["Far"], [1])


@rule("W-119")
def test_a_redevelopment_action_is_free_and_immediate():
    _, ann, _ = duel(SW)
    ann.has("Quarry").holds("Pub", "Skyscraper", instant("Crew", "A Redevelopment action"))
    ann.holds(instant("Blast", "A Redevelopment action ignoring types"))
    assert ann.begins("Play Crew") == ["Redevelop into Skyscraper for nothing", "Decline the action"]
    ann.answers("Skyscraper")
    ann.does("Play Blast", "Redevelop into Pub")
    assert (ann.territory, ann.base) == (["Pub"], 4)


@rule("W-119")
def test_a_disabled_production_token_is_kept_for_an_action_of_its_own():
    table, ann, bo = duel(SW)
    bo.has("Quarry", "Dive")
    ann.holds(instant("Fuse", "Gain 2 Disabled Production tokens")).does("Play Fuse")
    ann.does("Disable Quarry")
    table.next_production()
    assert bo.goods == heap("3 Workers + 2 Weapons + 1 Universal")
    assert not ann.can("Disable")


@rule("W-120", "W-121", "W-124")
def test_up_to_three_news_go_under_a_location_that_earns_vp():
    table, ann, _ = duel(SW)
    ann.has("Quarry").holds(*[NEWS] * 4)
    assert not ann.gets("4 Cooperation 1").can("Cooperate")
    ann.has("Striner's Factory")
    for slots in (5, 7, 9):
        ann.does("Cooperate with News")
        assert table.state.slots(ann.card("Striner's Factory")) == slots
    assert (ann.names(AGREEMENTS), ann.can("Cooperate")) == ([], False)
    ann.has("Refinery", "Archive", "Power Station", "Caravaneers").gets("1 Worker")
    assert ann.begins("Cooperate") == ["Choose Refinery", "Choose Archive", "Choose Power Station"]
    assert not ann.can("Use Caravaneers")


@rule("W-120")
def test_striners_factory_takes_five_tokens_with_news():
    table, ann, _ = duel(N)
    ann.has("Striner's Factory").holds(NEWS).gets("2 Fuel").does("Cooperate with News from the Front for 2 Fuel")
    for _ in range(6):
        table.next_production()
    assert ann.tokens("Striner's Factory") == [2] * 5


@rule("W-122")
@pytest.mark.parametrize("fate", ["redeveloped", "conquered"])
def test_news_is_discarded_when_its_host_goes(fate):
    table, ann, bo = duel(NW)
    ann.has("Steel Eagle", tokens=[1, 1, 1]).holds(NEWS, "Skyscraper").gets("2 Fuel + 1 BM").does("Cooperate with News")
    if fate == "redeveloped":
        ann.does("into Skyscraper")
        assert (table.discards, ann.base, table.state.slots(ann.card("Skyscraper"))) == (["Steel Eagle", NEWS], 5, 3)
    else:
        bo.gets("1 Weapons").does("Conquer Steel Eagle")
        assert (table.discards, ann.base, ann.names(DEBRIS)) == ([NEWS], 3, ["Steel Eagle"])
    assert ann.names(ATTACHED) == []


@rule("W-123")
def test_incorporated_news_frees_a_slot_and_signs_with_nobody():
    _, ann, bo = duel(NW)
    assert not ann.has(NEWS).gets("1 Worker").can("Use")
    ann.has("Gun Shop", tokens=[2, 2, 2]).does("Use News")
    assert (ann.tokens("Gun Shop"), ann.base) == ([2, 2], 2)
    bo.gets("Cooperation 6 + Conquest 6")
    assert (bo.can("Cooperate with News"), bo.can("Conquer News")) == (False, True)


@rule("W-70", "W-72", "W-94", "W-E15")
def test_the_final_count():
    table, ann, bo = duel(NW, turn=5)
    ann.has(*[place()] * 8, "Quarry").has(place(), tokens=[5, 5, 4]).holds("Jill Cage").does("Make Jill Cage")
    bo.has(*[place()] * 11).gets("1 Weapons").does("Conquer Quarry")
    ann.player.points, bo.player.points = 12, 25
    table.everyone_passes()
    assert not table.state.over
    table.everyone_passes()
    assert (ann.score, bo.score, table.state.winners, table.state.ending) == (36, 36, [1], "six-turns")
