import pytest

from cardwright.games.sleeper_archive.vocabulary import COUNCIL, DECK, DISCARDS, LOWER_CITY, SPINE
from cardwright.testing.scenes import rule
from tests.sleeper_archive.table import Table, event, figure, place, record, system


@rule("S-15", "S-16", "S-21", "S-E1")
def test_resources_grow_and_everyone_but_the_opener_draws():
    table = Table()
    ann, bo = table.seats
    assert (ann.resources, bo.resources, len(ann.hand)) == (2, 2, 0)
    table.next_turn()
    assert (bo.resources, len(bo.hand)) == (2, 1)
    table.next_turn()
    maxima = []
    for _ in range(7):
        maxima.append((table.state.turn, ann.resources))
        ann.resources = 0
        table.next_turn(2)
    assert maxima == [(3, 3), (5, 4), (7, 5), (9, 6), (11, 7), (13, 8), (15, 8)]


@rule("S-17")
def test_costs_are_paid_in_full_and_gains_stop_at_eight():
    table = Table()
    table.ann.holds(figure("Dear", cost=3))
    assert not table.ann.can("Dear")
    table.ann.casts("Gain 3 Resources.")
    assert table.ann.resources == 5
    table.ann.casts("Gain 5 Resources.")
    assert table.ann.resources == 8
    table.next_turn(2)
    assert table.ann.resources == 3


@rule("S-17", "S-26", "S-27", "S-E5")
def test_spending_off_turn():
    table = Table()
    ann, bo = table.seats
    table.next_turn(5)
    assert bo.resources == 4
    bo.resources = 2
    table.next_turn()
    ann.has(figure("Clerk"), zone=COUNCIL)
    bo.holds(event("Suppress an opposing Figure.", "Arrest", cost=2))
    ann.does("End Develop", "Pass")
    bo.does("Arrest")
    assert bo.resources == 0
    ann.does("Move Clerk")
    bo.does("Pass")
    assert table.state.turn == 7
    ann.does("Pass")
    assert (table.state.turn, bo.resources) == (8, 5)


@rule("S-18", "S-23", "S-24", "S-25")
def test_each_kind_of_play_has_its_phase():
    table = Table()
    ann, bo = table.seats
    ann.holds(figure("Clerk", "1/0/0/0", "Exhaust: draw 1."), figure("Spare"), event("Draw 1.", "News"))
    bo.holds(figure("Rival"))
    bo.holds_zones(COUNCIL)
    assert (ann.can("News"), bo.labels) == (False, [])
    ann.does("Play Clerk", "Council")
    assert (ann.can("Spare"), ann.can("Move"), ann.can("Use")) == (True, False, False)
    ann.does("End Develop")
    assert ann.labels == ["Play News for 0", "Move Clerk to the Industrial Spine", "Use Clerk", "Pass"]
    ann.does("Pass")
    assert (bo.labels, table.controllers[0]) == (["Pass"], bo)
    bo.does("Pass")
    assert (table.controllers[0], table.state.active) == (ann, bo.seat)


@rule("S-19", "S-20")
def test_the_order_of_the_start_of_a_turn():
    table = Table()
    ann, bo = table.seats
    ann.has(figure("Clerk", text="At the start of your turn: gain 1 Resource."), zone=COUNCIL)
    bo.has(figure("Rival"), zone=COUNCIL)
    ann.casts("Exhaust all Figures.")
    table.next_turn()
    assert (table.statuses("Clerk"), table.statuses("Rival"), ann.resources) == ({"Exhausted"}, set(), 2)
    bo.casts("Disable an opposing Figure until its controller's next turn. Exhaust all your Figures.")
    table.next_turn()
    assert (table.statuses("Clerk"), table.statuses("Rival"), ann.resources) == (set(), {"Exhausted"}, 4)


@rule("S-22")
@pytest.mark.parametrize(("deck_out", "ending"), [("continue", None), ("lose", "deck-out")])
def test_an_empty_deck(deck_out, ending):
    table = Table(deck_out=deck_out)
    table.state.move_all(DECK[1], DISCARDS[1])
    table.next_turn()
    assert (table.state.ending, table.bo.hand, table.state.count(DECK[1])) == (ending, [], 0)
    assert table.winner is (table.ann if ending else None)


@rule("S-27")
@pytest.mark.parametrize(("option", "allowed"), [("allowed", True), ("forbidden", False)])
def test_moving_off_turn(option, allowed):
    table = Table(off_turn_moves=option)
    table.bo.has(figure(text="Exhaust: draw 1."), zone=COUNCIL)
    assert (table.bo.gets_a_go().can("Move"), table.bo.can("Use")) == (allowed, True)


@rule("S-28", "S-29")
def test_an_event_needs_its_targets_and_then_resolves_whole():
    table = Table()
    ann, bo = table.seats
    ann.holds(event("Suppress an opposing Figure. The opponent discards 2 cards. Draw 1 card.", cost=1))
    bo.holds(event("Restore one of your cards.", "Answer"))
    assert not ann.gets_a_go().can("Event")
    bo.has(figure("Rival"), zone=SPINE)
    ann.does("Event")
    assert (bo.labels, ann.hand) == (["Discard Answer"], [])
    bo.does("Discard")
    assert (table.statuses("Rival"), len(ann.hand), ann.resources) == ({"Suppressed"}, 1, 1)
    assert table.names(DISCARDS[0]) == ["Event"]


@rule("S-29")
def test_a_trigger_without_a_target_is_skipped():
    table = Table()
    table.ann.holds(figure(text="When played: exhaust an opposing Figure. Draw 1 card."))
    table.ann.does("Play Figure", "Council")
    assert (table.ann.hand, table.ann.can("End Develop")) == ([], True)


@rule("S-30")
def test_a_player_orders_their_own_triggers():
    table = Table()
    table.ann.has(
        figure("Giver", text="At the end of your turn: draw 1."),
        figure("Taker", text="At the end of your turn: discard 1."),
        zone=COUNCIL,
    )
    table.reach_end_phase()
    assert table.ann.labels == ["Resolve Giver", "Resolve Taker"]
    table.ann.does("Taker")
    assert (len(table.ann.hand), table.state.turn) == (1, 2)


@rule("S-30")
def test_a_trigger_waits_for_the_action_that_caused_it():
    table = Table()
    table.ann.holds(record(text="When revealed: draw 1.", sealed="yes"))
    table.ann.does("Play Record")
    table.ann.casts("Reveal one of your Hidden Records. Discard 1 card.")
    assert len(table.ann.hand) == 1


@rule("S-14", "S-30")
def test_an_ability_is_used_at_most_twice_in_each_game_turn():
    table = Table()
    table.ann.has(figure(text="Action: gain 1 Resource."), zone=COUNCIL)
    for _ in range(2):
        table.ann.acts("Use")
        table.ann.acts("Use")
        assert not table.ann.gets_a_go().can("Use")
        table.next_turn()
    assert table.story(0).count("You used Figure") == 4


@rule("S-32", "S-33")
def test_the_end_phase_triggers_then_declares_then_discards_then_expires():
    table = Table()
    ann, bo = table.seats
    ann.has(
        figure("Clerk", "4/3/0/0", "At the end of your turn: this Figure gets +1 Influence this turn."), zone=COUNCIL
    )
    ann.holds(*(figure(f"Card {number}") for number in range(9)))
    bo.holds(*[figure()] * 9)
    ann.declares("Legitimacy")
    ann.does("Discard Card 3")
    assert table.power("Clerk") == "4/4/0/0"
    ann.does("Discard Card 5")
    assert (table.power("Clerk"), len(ann.hand), len(bo.hand)) == ("4/3/0/0", 7, 10)
    assert table.names(DISCARDS[0]) == ["Card 3", "Card 5"]


@rule("S-10", "S-12", "S-13", "S-E3")
@pytest.mark.parametrize(("first", "second"), [("Vane for 3", "Levels for 2"), ("Levels for 1", "Vane for 4")])
def test_discounts(first, second):
    table = Table()
    table.ann.holds_zones(COUNCIL, LOWER_CITY)
    table.ann.resources = 6
    table.ann.holds("Census of the Levels")
    for play in (first, second):
        table.ann.does(play, *["Council"] * ("Vane" in play))
    assert table.ann.resources == 1


@rule("S-10", "S-13", "S-14")
def test_only_the_first_card_of_a_turn_is_cheaper_and_never_below_nothing():
    table = Table()
    ann = table.ann
    ann.holds(
        figure("Free", "1/1/0/0"), event("Draw 1.", "Decree", cost=2, tags="authority"), place(power="0/0/1/0", cost=1)
    )
    ann.holds_zones(LOWER_CITY)
    assert ann.can("Place for 1")
    ann.does("Free for 0", "Council")
    ann.holds_zones(COUNCIL)
    assert ann.gets_a_go().can("Decree for 2")
    table.next_turn()
    assert ann.gets_a_go().can("Decree for 1")


@rule("S-11", "S-14", "S-E4")
def test_the_spine_spares_the_first_system():
    table = Table()
    bo = table.bo
    bo.has("Pirate Loudspeakers", figure("Orator", "0/1/0/0"), zone=COUNCIL)
    table.ann.has(system(power="0/0/3/0"), zone=COUNCIL)
    bo.holds_zones(SPINE)
    bo.acts("Use Pirate")
    assert table.statuses("Pirate Loudspeakers") == set()
    bo.acts("Use Pirate")
    assert (table.statuses("Pirate Loudspeakers"), table.power("Orator")) == ({"Exhausted"}, "0/3/0/0")
    table.next_turn()
    assert (table.controllers[0], table.power("Orator")) == (bo, "0/1/0/0")


@rule("S-14")
def test_the_spine_still_needs_a_ready_system_and_its_cost():
    table = Table()
    table.ann.holds_zones(SPINE)
    table.ann.has(
        system("Dear", text="Exhaust, pay 3: draw 1."), system("Tired", text="Exhaust: draw 1."), zone=COUNCIL
    )
    table.ann.has(figure("Clerk", text="Exhaust: exhaust a System."), zone=COUNCIL)
    table.ann.acts("Use Clerk", "Tired")
    assert (table.statuses("Clerk"), table.ann.gets_a_go().can("Use")) == ({"Exhausted"}, False)
