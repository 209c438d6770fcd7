"""The shared card language in Winter: one card of each mechanic, played through the public moves."""

import pytest

import cardwright
from cardwright.cards.rows import Row
from cardwright.games.winter.designs import SCHEMA
from cardwright.games.winter.grammar import LANGUAGE
from cardwright.games.winter.vocabulary import AGREEMENTS, DEBRIS, SPOILS
from cardwright.language.tree import tree
from cardwright.testing import check_game
from tests.winter.sheets import small_sheet
from tests.winter.table import ALL, FACTIONS, N, Table, duel, heap, instant, leader, place


def read(cells, revision=None):
    row = Row({column: str(cell) for column, cell in cells.items()}, 0, revision)
    return SCHEMA.design(row), [what for _, what, _ in row.problems]


@pytest.mark.parametrize(
    ("text", "workers"),
    [
        ("Action: Spend 1 Worker and 1 Fuel to gain 1 VP.", 1),
        ("Action: Send a Worker here and pay 1 Fuel to gain 1 VP.", 1),
        ("Action: Pay 1 Fuel. Gain 1 VP.", 1),
        ("Action: Spend 1 more Worker and 1 Fuel to gain 1 VP.", 2),
        ("Action: 1 Worker + 1 Fuel → 1 VP.", 2),
    ],
)
def test_an_action_is_charged_its_printed_worker_once(text, workers):
    _, ann, _ = duel()
    ann.has(place("Stall", text)).gets("3 Workers + 1 Fuel").does("Use Stall")
    assert (ann.goods, ann.tokens("Stall")) == ({"Worker": 3 - workers}, [1])
    assert f"spend {workers} Worker" in read(place(text=text))[0].understood_as()


def test_old_records_keep_the_old_readings():
    assert "spend 2 Workers" in read(place(text="Action: spend 1 Worker to gain 1 VP"), 1)[0].understood_as()
    assert (
        "1 Scrap and 1 Fuel or 1 Weapons"
        in read(place(text="Open Production: 1 Scrap, 1 Fuel or 1 Weapons"), 1)[0].understood_as()
    )


def test_a_list_with_or_is_a_choice_of_each():
    table, ann, _ = duel()
    ann.has(place(text="Production: 1 BM, 1 Fuel or 1 Weapons."))
    table.production()
    assert ann.options == ["Take 1 Building Material", "Take 1 Fuel", "Take 1 Weapons"]


def test_a_plain_production_is_closed():
    _, ann, bo = duel()
    ann.has(place("Well", "Production: The player receives 1 Fuel."))
    assert not bo.gets("1 Worker").can("Visit Well")


def test_a_red_field_is_card_text():
    table, ann, bo = duel()
    ann.looted(place("Camp", spoils="1 Fuel. Each opponent loses 1 Worker"))
    table.production()
    ann.answers("Cash Camp")
    assert (ann.goods["Fuel"], bo.goods["Worker"]) == (1, 2)


def test_a_card_that_counts_resources_waits_for_one_that_asks_which():
    table, ann, _ = duel()
    ann.has(place("Barn", "Production: 1 VP for every 3 resources gained in Production."))
    ann.has(place("Bazaar", "Production: 2 resources of your choice."))
    table.production()
    ann.answers("Take 1 Fuel", "Take 1 Weapons")
    assert ann.tokens("Barn") == [1]


def test_an_opponents_action_sets_off_a_trigger_with_a_price():
    _, ann, bo = duel()
    ann.has(place("Gate", "Feature: Whenever an opponent conquers, you may pay 1 Fuel to gain 2 VP."))
    ann.gets("1 Universal")
    bo.holds("School").gets("Conquest 1").begins("Conquer School")
    ann.answers("Spend 1 Fuel")
    assert (ann.goods, ann.tokens("Gate")) == ({}, [2])


def test_a_card_hears_of_its_own_conquest():
    _, ann, bo = duel(N)
    ann.has(place("Mine", "When this Location is conquered, gain 3 VP."))
    bo.gets("Conquest 4").does("Conquer Mine")
    assert (ann.base, ann.names(DEBRIS)) == (3, ["Mine"])


def test_a_bonus_for_gaining_does_not_feed_itself():
    _, ann, _ = duel()
    ann.has(place(text="Whenever you gain Fuel, gain 1 extra Fuel.")).gets("2 Workers").does("Buy 1 Fuel")
    assert ann.goods == heap("2 Fuel")


def test_vp_at_the_end_of_the_game_need_no_slots():
    table, ann, _ = duel(ALL, turn=6)
    ann.has(place(text="At the end of the game, gain 1 VP for each Location."), *["Quarry"] * 4)
    table.everyone_passes()
    assert (table.state.over, ann.score) == (True, 10)


def test_a_ban_lasts_for_the_turn():
    table, ann, bo = duel()
    ann.holds(instant("Storm", "Opponents cannot conquer this turn.")).does("Play Storm")
    assert not bo.holds("School").gets("Conquest 1").can("Conquer School")
    table.everyone_passes()
    assert bo.gets("Conquest 1").can("Conquer School")


def test_a_shield_covers_the_territory_and_not_the_hand():
    _, ann, bo = duel(N)
    ann.has(place("Wall", "Your Locations cannot be conquered.")).holds("School").gets("Conquest 1")
    assert ann.can("Conquer School")
    assert not bo.gets("Conquest 6").can("Conquer Wall")


def test_only_the_first_contact_of_its_kind_is_nearer():
    _, ann, _ = duel()
    ann.has(place(text="The first Location you incorporate each turn needs 1 less Range."))
    ann.holds(place("A"), place("B"), place("C")).gets("Conquest 1").does("Conquer A")
    ann.does("Incorporate B for nothing")
    assert not ann.can("Incorporate C")


def test_one_resource_stands_in_for_another():
    _, ann, _ = duel()
    ann.has(place(text="You may spend Weapons instead of Fuel."), place("Stall", "Action: Pay 2 Fuel to gain 1 VP."))
    ann.gets("1 Worker + 1 Fuel + 1 Weapons").does("Use Stall")
    assert (ann.goods, ann.tokens("Stall")) == ({}, [1])


def test_a_faction_action_gets_cheaper():
    _, ann, _ = duel()
    ann.has(place(text="Redevelopment costs you no BM.")).holds(place("New")).does("into New for nothing")
    assert ann.territory == ["New"]


def test_a_limited_feature_takes_no_worker():
    _, ann, _ = duel()
    ann.has(place("Swap", "Feature: Once per turn, you may exchange 1 Scrap for 1 Fuel.")).gets("2 Scrap")
    ann.does("Use Swap")
    assert ann.goods == heap("1 Scrap + 1 Fuel")
    assert not ann.can("Use Swap")


def test_a_requirement_keeps_a_card_in_hand():
    _, ann, _ = duel()
    ann.holds(leader("Mayor", "Play this only if you have 2 Locations. Brings 1 Fuel.")).has("Quarry")
    assert not ann.can("Make Mayor")
    assert ann.has("School").can("Make Mayor")


def test_a_card_discarded_as_a_price_can_be_spoken_of():
    _, ann, _ = duel()
    ann.has(place("Fence", "Action: Discard a card to gain VP equal to its Distance.")).holds(place("Far", distance=3))
    ann.gets("1 Worker").does("Use Fence", "Far")
    assert (ann.tokens("Fence"), ann.hand) == ([3], [])


def test_a_free_conquest_from_hand():
    _, ann, _ = duel()
    ann.holds(instant("Rush", "Conquer a Location from your hand for free."), place("Far", distance=9))
    ann.does("Play Rush", "Far")
    assert ann.names(SPOILS) == ["Far"]


def test_a_location_that_returns_to_hand_leaves_its_vp_on_the_base():
    _, ann, _ = duel()
    ann.has("Gun Shop", tokens=(2,)).holds(instant("Pack", "Return one of your Locations to your hand."))
    ann.does("Play Pack")
    assert (ann.hand, ann.base) == (["Gun Shop"], 2)


def test_an_agreement_that_holds_others_up_cannot_be_discarded():
    _, ann, _ = duel()
    ann.signed(place("Room", agreement="space for 3"), *[place("Pact")] * 4)
    options = ann.holds(instant("Tear", "Discard one of your Agreements.")).begins("Play Tear")
    assert set(options) == {"Discard Pact"}
    assert "Room" in ann.names(AGREEMENTS)


def test_each_opponent_makes_their_own_choice():
    ann, bo, cy = Table(factions=FACTIONS[:3]).seats
    bo.gets("1 Fuel + 1 Scrap")
    cy.gets("1 Weapons")
    ann.holds(instant("Frost", "Each opponent discards 1 resource.")).begins("Play Frost")
    bo.answers("Fuel")
    assert (bo.goods, cy.goods) == (heap("1 Scrap"), {})


def test_an_instant_is_carried_out_by_hand():
    table, ann, _ = duel()
    ann.holds(instant("Wish", "Something odd.") | {"plays_as": "by hand"})
    ann.does("Play Wish", "Gain goods", "Gain 1 Fuel", "Done with this card")
    assert (ann.goods, table.discards[-1]) == (heap("1 Fuel"), "Wish")


def test_a_location_by_hand_stays_and_can_be_called_on():
    _, ann, _ = duel()
    ann.holds(place("Odd", "Something odd.", plays_as="by hand")).gets("Incorporation 1")
    ann.does("Incorporate Odd", "Done with this card")
    ann.does("Carry out Odd", "Victory Points", "Gain 2 VP", "Done with this card")
    assert ann.tokens("Odd") == [2]


def test_every_step_by_hand_is_understood():
    for step in range(len(LANGUAGE.vocabulary.instructions)):
        assert LANGUAGE.vocabulary.script_of(step).effects


@pytest.mark.parametrize(
    "cells",
    [
        place(text="During your turn, your Locations get +1 Defence."),
        place(text="Action: Put a card from your hand into your Agreements."),
        place(text="Your Leaders cost 1 less."),
        place(text="Action: Lose 1 Fuel and 1 card."),
        place(agreement="take the Profits of all your Agreements"),
        instant("Tent", "Store 2 Fuel."),
    ],
)
def test_what_the_rules_would_ignore_is_refused(cells):
    assert read(cells)[1]


@pytest.mark.parametrize("cells", [cells for _, cells in LANGUAGE.examples], ids=lambda cells: cells["name"])
def test_a_teaching_card_says_itself_back(cells):
    design, problems = read(cells)
    assert not problems
    assert tree(read(cells | {"text": design.understood_as()})[0].meaning) == tree(design.meaning)


def test_the_teaching_cards_give_a_sound_game(tmp_path):
    rows = [cells | {"copies": 2} for _, cells in LANGUAGE.examples]
    check_game(cardwright.load("winter", 3, {"mode": ALL}, small_sheet(tmp_path, *rows)), [0], samples=3)


def test_a_contact_card_is_played_and_a_conquest_comes_from_hand():
    _, ann, _ = duel()
    ann.has(place(text="Whenever you play a Contact card, gain 1 Fuel."))
    ann.has(place(text="When you conquer a Location from your hand, gain 1 Scrap."))
    ann.holds(instant("Gang", "Conquest 1"), "School").does("Conquer School")
    assert ann.goods == heap("1 Fuel + 1 Scrap")


def test_a_card_is_worth_more_while_it_stands():
    _, ann, _ = duel()
    ann.has(place(text="Your Fuel Locations are worth 1 more VP."), "Fuel Tank", "Quarry")
    assert ann.score == 4


@pytest.mark.parametrize(("which", "scores"), [("this", [2, 2]), ("the next", [0, 2])])
def test_the_end_of_a_later_turn_is_waited_for(which, scores):
    table, ann, _ = duel()
    ann.holds(instant("Promise", f"At the end of {which} turn, gain 2 VP.")).does("Play Promise")
    start = ann.score
    for gained in scores:
        table.everyone_passes()
        table.draft()
        assert ann.score - start == gained


def test_a_location_that_produces_again_holds_its_own_vp():
    _, ann, _ = duel()
    ann.has(place("Tower", "Production: 1 VP."))
    ann.holds(instant("Thaw", "One of your Production Locations produces again.")).does("Play Thaw")
    assert (ann.tokens("Tower"), ann.base) == ([1], 0)
