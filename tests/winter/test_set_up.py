"""Modes, factions, set-up and the Lookout."""

from collections import Counter

import pytest

import cardwright
from cardwright.games.winter.modes import MODES
from cardwright.games.winter.vocabulary import (
    BOXED,
    CITY,
    DECK,
    DISCARDS,
    DISPLAY,
    HAND,
    STACKS,
    Kind,
    Phase,
)
from cardwright.testing.scenes import Scene, rule
from tests.winter.table import ALL, FACTIONS, NW, SW, N, S, Table, duel, heap, place

EVERY_FACTION = (*FACTIONS, "hegemony", "texas")


def dealt(mode, players=2, seed=0, **start):
    return cardwright.load("winter", players, {"mode": mode}).start(seed, **start)


def deck_before_the_deal(land):
    return [land.design(card) for zone in (DECK, DISPLAY, *HAND) for card in land.cards_in(zone)]


def stacks(land):
    """Each stack's designs, with the card that the first Lookout turned up."""
    piles = [stack for stack in STACKS if land.count(stack)]
    return [
        [land.design(card) for card in [*land.cards_in(pile), top]]
        for pile, top in zip(piles, land.cards_in(CITY), strict=True)
    ]


def names(designs):
    return sorted(design.name for design in designs)


@rule("W-06", "W-75", "W-95", "W-148")
@pytest.mark.parametrize(
    ("mode", "factions"),
    [
        (S, FACTIONS),
        (N, (*FACTIONS, "hegemony")),
        (SW, (*FACTIONS, "texas")),
        (NW, EVERY_FACTION),
        (ALL, EVERY_FACTION),
        ("51st-state+cards", (*FACTIONS, "texas")),
        ("new-era+cards", EVERY_FACTION),
    ],
)
def test_a_mode_seats_as_many_as_it_has_factions(mode, factions):
    land = dealt(mode, len(factions))
    assert sorted(land.faction(seat).id for seat in range(len(factions))) == sorted(factions)
    for players in (1, len(factions) + 1):
        with pytest.raises(cardwright.UserError, match=f"2 to {len(factions)} players"):
            cardwright.load("winter", players, {"mode": mode})


@rule("W-07", "W-08", "W-100")
@pytest.mark.parametrize("mode", [S, SW])
def test_everyone_starts_with_four_cards_and_no_goods(mode):
    games = [dealt(mode, 3, seed) for seed in range(20)]
    for land in games:
        assert [land.count(HAND[seat]) for seat in range(3)] == [4, 4, 4]
        assert not any(any(player.goods) for player in land.player)
        assert land.to_act == [land.first]
    assert {land.first for land in games} == {0, 1, 2}
    assert {land.faction(0).id for land in games} >= set(FACTIONS)


def test_seats_may_choose_factions_and_the_rest_are_dealt():
    for seed in range(8):
        land = dealt(SW, 3, seed, setup=[None, {"faction": "texas"}, {}])
        assert [land.faction(seat).id == "texas" for seat in range(3)] == [False, True, False]
    for setup, why in [
        ([{"faction": "texas"}] * 2, "Only one seat"),
        ([{"faction": "hegemony"}, {}], "no faction 'hegemony'"),
        ([{"faction": ["texas"]}, {}], "given by its name"),
    ]:
        with pytest.raises(cardwright.UserError, match=why):
            dealt(SW, setup=setup)


@rule("W-08", "W-77", "W-100", "W-145", "W-146", "W-148")
def test_each_mode_has_its_own_deck():
    decks = {mode: deck_before_the_deal(dealt(mode)) for mode in MODES}
    assert [len(deck) for deck in decks.values()] == [122, 131, 209, 94, 95, 146, 147]
    assert Counter(design.kind for design in decks[S]) == {Kind.LOCATION: 72, Kind.INSTANT: 14, Kind.LEADER: 8}
    assert Counter(design.kind for design in decks[N]) == {Kind.LOCATION: 83, Kind.INSTANT: 12}
    assert Counter(design.kind for design in decks[ALL]) == {Kind.LOCATION: 195, Kind.INSTANT: 14}


@rule("W-97", "W-98")
def test_the_frozen_city_of_51st_state():
    conquest, cooperation, leaders, more_leaders = stacks(dealt(SW))
    assert names(conquest) == ["Indians", "Mercenaries", "Motorcycle Gang", "Mutants", "Punks", "Thugs"]
    assert names(cooperation) == ["Courier", "Junk Train", "Merchants", "Merchants", "Missionaries", "Pilgrims"]
    assert (len(leaders), len(more_leaders), len(set(leaders + more_leaders))) == (6, 6, 12)
    assert {design.kind for design in leaders + more_leaders} == {Kind.LEADER}
    assert names(stacks(dealt(SW, seed=1))[2]) != names(leaders)


@rule("W-99")
def test_the_frozen_city_of_the_new_era():
    conquest, cooperation, leaders = stacks(dealt(NW))
    assert names(conquest) == ["Freelancers", "Indians", "Machine Guns", "Mercenaries", "Motorcycle Gang", "Raiders"]
    assert names(cooperation) == ["Merchants", "Missionaries", "Trading Post", "Truck", "Truck", "Tunnels"]
    assert names(leaders) == ["Insane Max", "Jill Cage", "Lady Gagazoline", "Quick Jenny"]


@rule("W-147")
def test_with_all_three_boxes_the_spare_contacts_are_boxed_unseen():
    land = dealt(ALL)
    assert [len(stack) for stack in stacks(land)] == [6, 6, 6, 6]
    assert [land.knows(0, card) for card in land.cards_in(BOXED)] == [False] * 8
    assert land.mode.new_era
    assert names(stacks(dealt(ALL, seed=1))[0]) != names(stacks(land)[0])


@rule("W-09", "W-94", "W-101", "W-107", "W-148")
@pytest.mark.parametrize(("mode", "offered"), [(SW, [4] * 6), (ALL, [4] * 6), (NW, [3, 3, 3, 3, 2, 2])])
def test_six_turns_each_open_the_frozen_city(mode, offered):
    land = dealt(mode)
    phases, city = [], []
    while not land.over:
        if (land.turn, land.phase) not in phases:
            phases.append((land.turn, land.phase))
            if land.phase is Phase.LOOKOUT:
                assert all(land.zone_of(card) is DISCARDS for cards in city for card in cards)
                city.append(land.cards_in(CITY).copy())
                assert not any("Fetch" in land.describe(land.starter, move) for move in land.moves(land.starter))
        land.play(land.to_act[0], land.moves(land.to_act[0])[-1])
    assert [len(cards) for cards in city] == offered
    assert phases == [(turn, phase) for turn in range(1, 7) for phase in (Phase.LOOKOUT, Phase.ACTIONS)]
    kinds = [event["kind"] for event in land.log(None)]
    marks = ["turn", "city-offered", "picked", "gained", "passed", "counted"]
    assert sorted(marks, key=kinds.index) == marks
    assert land.ending == "six-turns"


@rule("W-10", "W-11", "W-12", "W-13", "W-14", "W-15", "W-16", "W-17", "W-18", "W-19", "W-76", "W-96")
@pytest.mark.parametrize(
    ("faction", "produces", "conquest", "cooperation", "incorporation"),
    [
        ("new-york", "3 Workers + 1 Scrap", ("1 Weapons", 2), ("2 Fuel", 2), ("1 Scrap", 1)),
        ("mutants-union", "3 Workers + 1 Weapons", ("1 Weapons", 3), ("1 Fuel", 1), ("2 Scrap", 2)),
        ("merchants-guild", "3 Workers + 1 Fuel", ("1 Weapons", 2), ("1 Fuel", 3), ("2 Scrap", 2)),
        ("appalachian-federation", "3 Workers + 1 BM", ("1 Weapons", 2), ("1 Fuel", 2), ("1 BM", 2)),
        ("hegemony", "3 Workers + Universal Contact 1", ("1 Weapons", 2), ("1 Fuel", 1), ("1 Scrap", 1)),
        ("texas", "4 Workers", ("1 Weapons", 2), ("1 Fuel", 2), ("1 Scrap", 1)),
    ],
)
@pytest.mark.parametrize("mode", ["51st-state+cards", "new-era+cards"])
def test_a_faction_produces_and_has_four_actions(mode, faction, produces, conquest, cooperation, incorporation):
    mode = N if faction == "hegemony" and mode.startswith(S) else mode
    factions = (faction, "new-york" if faction != "new-york" else "texas")
    table, ann, _ = duel(mode, factions=factions)
    table.production()
    assert ann.goods == heap(produces)
    uses = {"Conquer": conquest, "Cooperate with": cooperation, "Incorporate": incorporation}
    for verb, (cost, reach) in uses.items():
        table, ann, _ = duel(mode, factions=factions)
        ann.holds(place("Near", distance=reach, agreement="1 Worker"), place("Far", distance=reach + 1)).gets(cost)
        assert not ann.can(f"{verb} Far")
        ann.does(f"{verb} Near")
        assert not ann.goods.keys() & heap(cost).keys()
        assert ann.hand == ([] if cost == "1 BM" else ["Far"])
        ann.holds(place("Next"), place("Spare")).gets(cost)
        assert ann.can(f"{verb} Next") == (faction == "texas")
    assert ann.gets("1 BM").can("Redevelop Near into Next for 1 Building Material")


@rule("W-20", "W-E14")
def test_texas_repeats_one_action_a_turn():
    table, tex, _ = duel(SW, factions=("texas", "new-york"))
    tex.gets("4 Workers").holds(place("Barn"), place("Ranch"), place("Well"), place("Mine"))
    tex.does("Buy 1 Scrap")
    tex.does("Buy 1 Scrap")
    tex.does("Incorporate Barn for 1 Scrap")
    tex.does("Incorporate Ranch for 1 Scrap")
    tex.gets("2 Weapons + 1 Scrap").does("Conquer Well")
    assert not tex.can("Conquer Mine")
    assert not tex.can("Incorporate Mine")
    table.everyone_passes()
    tex.gets("2 BM").holds(place("Depot")).does("Redevelop into Mine", "Replace Barn")
    tex.does("Redevelop into Depot", "Replace Ranch")
    assert tex.territory == ["Mine", "Depot"]


@rule("W-21", "W-22", "W-23", "W-24", "W-E1")
@pytest.mark.parametrize(
    ("sizes", "spent"), [([5, 4, 3, 2], 7), ([5, 4, 4, 4, 3, 3, 3, 2], 13), ([5, *[4] * 5, *[3] * 5, 2], 19)]
)
def test_the_draft(sizes, spent):
    players = len(sizes) // 2
    table = Table("new-era+cards", EVERY_FACTION[:players])
    table.state.starter = 1
    before = table.state.count(DECK)
    table.lookout()
    assert all(label.startswith("Take") for label in table.labels(1))
    assert table.draft() == list(zip(table.state.in_turn(1) * 2, sizes, strict=True))
    assert before - table.state.count(DECK) == spent
    assert len(table.discards) == 1
    for seat in range(players):
        assert [table.state.is_public(card) for card in table.state.cards_in(HAND[seat])] == [True, True, False]


@rule("W-25", "W-26", "W-77", "W-102", "W-146", "W-E2")
@pytest.mark.parametrize(
    ("mode", "sizes"), [(S, (10, 12)), ("51st-state+cards", (10, 12)), (SW, (12, 15)), (N, (12, 15))]
)
def test_only_51st_state_limits_a_hand_and_only_in_lookout(mode, sizes):
    table, ann, bo = duel(mode)
    ann.holds(*["School"] * 9)
    bo.holds(*["School"] * 12)
    table.lookout()
    table.draft()
    assert (len(ann.hand), len(bo.hand)) == sizes
    assert len(table.discards) == (4 if sizes[0] == 10 else 1)
    ann.has(place(text="Action: draw 2 cards")).gets("1 Worker").does("Use Shed")
    assert len(ann.hand) == sizes[0] + 2


@rule("W-04")
def test_hands_and_face_down_piles_are_secret_and_all_else_is_public():
    table, ann, _ = duel(SW)
    table.on_deck(place("Top Secret"))
    ann.holds(place("My Secret")).looted(place("Loot")).signed(place("Pact")).has(place("Home"))
    table.place(place("Junk"), DISCARDS)
    for viewer in (0, 1, None):
        seen = str(table.state.view(viewer))
        assert all(name in seen for name in ("Loot", "Pact", "Home", "Junk"))
        assert ("My Secret" in seen, "Top Secret" in seen) == (viewer == 0, False)


@rule("W-05", "W-108", "W-149")
def test_the_discards_become_the_deck_and_then_draws_and_picks_are_skipped():
    table, ann, bo = duel(SW)
    table.lookout()
    table.draft()
    frozen = table.names(CITY)
    table.bury(DISCARDS, DECK)
    ann.has(place(text="Action: draw 9 cards"))
    for zone in (DECK, *HAND):
        table.state.move_all(zone, BOXED)
    table.everyone_passes()
    table.draft()
    assert sorted(ann.hand + bo.hand) == sorted(frozen)
    ann.gets("1 Worker").does("Use Shed")
    assert len(ann.hand) == 2


def test_a_bot_cannot_tell_where_a_frozen_city_card_lies_once_it_is_shuffled_in():
    scene = Scene(cardwright.load("winter"))
    land = scene.state
    thawed = land.design(land.top(CITY))
    land.move(land.top(CITY), DECK)
    land.shuffle(DECK)
    places = set()
    for seed in range(10):
        world = land.resample(0, seed)
        assert all(world.design(card).stack is not None for stack in STACKS for card in world.cards_in(stack))
        hidden = world.cards_in(DECK) + world.cards_in(HAND[1])
        places.add([world.design(card) for card in hidden].index(thawed))
    assert len(places) > 5
