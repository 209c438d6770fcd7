"""Any-time moves, windows, waves and the end of the game."""

import pytest

import cardwright
from cardwright.engine.moves import PASS
from cardwright.games.commons.vocabulary import (
    ACTIONS,
    COUNTDOWN,
    CRISES,
    DISCARDS,
    ENCLOSURES,
    FORCES,
    PROJECTS,
    SPENT_FORCES,
)
from cardwright.server.tables.seats import HUMAN, Seat, automatic_move
from cardwright.testing.scenes import rule
from tests.commons.table import (
    ANA,
    BEN,
    CY,
    IDEAS,
    MEANS,
    Table,
    action,
    attitude,
    crisis,
    enclosure,
    junk,
    lull,
    project,
)

CANCEL = action("In answer to a Crisis: cancel it.", "Veto")


@rule("C-40", "C-49")
def test_actions_and_abilities_work_on_anyones_turn_without_being_waited_for():
    table = Table()
    table.holds(BEN, action("Draw 2 cards.", cost="1 Means"))
    table.has(BEN, MEANS)
    table.has(CY, attitude("Once a cycle, pay 1 Ideas: draw 1 card."), IDEAS)
    assert table.state.to_act == [ANA]
    table.play(CY, "Use Mood")
    table.play(BEN, "Deploy Deed")
    assert (table.hand_sizes(), table.ready(BEN), table.ready(CY), table.state.to_act) == ([1, 2, 2], [], [], [ANA])


@rule("C-49")
def test_nothing_cuts_into_a_move_an_effect_or_a_refill():
    table = Table()
    table.holds(BEN, action("Draw 2 cards, then discard 1 card.", "Sift"))
    table.holds(CY, action("Draw 1 card."))
    table.holds(ANA, junk("A"), junk("B"))
    table.play(BEN, "Deploy Sift")
    assert (table.state.to_act, table.labels(ANA), table.labels(CY)) == ([BEN], [], [])
    assert table.shown(CY, "Deed")["why"]["rule"] == "C-49"
    table.play(BEN, "Discard Junk")
    table.play(ANA, "Set cards aside", "Set aside A")
    assert table.labels(CY) == []
    table.play(ANA, "Done")
    assert table.can(CY, "Deploy Deed")
    table.play(ANA, "End turn")
    assert table.labels(CY) == []


@rule("C-47")
def test_an_ability_works_once_a_cycle_and_a_wave_belongs_to_the_next():
    table = Table()
    table.has(BEN, attitude("Once a cycle: draw 1 card."))
    table.play(BEN, "Use Mood")
    table.end_turns()
    assert not table.can(BEN, "Use Mood")
    table.all_pass()
    table.all_pass()
    table.play(BEN, "Use Mood")
    table.all_pass()
    assert (table.state.cycle, table.can(BEN, "Use Mood")) == (2, False)


@rule("C-45", "C-46")
def test_instant_one_cycle_and_perpetual_effects():
    table = Table()
    texts = {"Now": "Draw 1 card.", "Brief": "This cycle, Projects get +1 Means.", "Long": "Projects get +1 Ideas."}
    table.holds(ANA, *(action(text, name) for name, text in texts.items()))
    table.has(ANA, project(text="This cycle, this Project gets +1 Methods."))
    table.play(ANA, "Deploy Now", "Deploy Brief", "Deploy Long")
    table.end_turns()
    assert (table.names(DISCARDS), table.names(ACTIONS[ANA])) == (["Now"], ["Brief", "Long"])
    assert table.influence("Garden") == [1, 1, 1, 1]
    table.pass_windows()
    assert (table.names(DISCARDS), table.names(ACTIONS[ANA])) == (["Now", "Brief"], ["Long"])
    assert (table.influence("Garden"), table.names(PROJECTS[ANA])) == ([0, 0, 1, 1], ["Garden"])
    face = table.state.game.rules.face
    boxes = [face(table.state.design(table.find(name))).style.split()[-1] for name in texts]
    assert boxes == ["single-cycle", "single-cycle", "perpetual"]


@rule("C-46", "C-57")
def test_a_crisis_lasts_the_whole_next_cycle_and_is_no_enclosure():
    table = Table(arena=[enclosure()] * 5)
    table.has(ANA, project())
    table.suffer(crisis("This cycle, Projects get -1 People."))
    table.end_turns()
    assert (table.names(CRISES), table.influence("Garden"), table.state.over) == (["Shock"], [0, 0, 0, 0], False)
    table.pass_windows()
    assert (table.names(SPENT_FORCES), table.influence("Garden")) == (["Shock", "Lull"], [0, 0, 1, 0])


@rule("C-46")
def test_an_action_ends_with_the_card_it_was_aimed_at_and_a_one_cycle_effect_outlives_its_card():
    table = Table()
    table.has(ANA, project(text="This cycle, each Enclosure needs 1 less Ideas."))
    table.holds(ANA, action("A Project gets +1 Ideas.", "Boost"), action("Discard 1 Project."), junk())
    table.play(ANA, "Deploy Boost", "Deploy Deed")
    assert (table.names(DISCARDS), table.influence("Fence")) == (["Garden", "Boost", "Deed"], [0, 0, 0, 8])
    table.end_cycle()
    assert table.influence("Fence") == [0, 0, 0, 9]


@rule("C-46", "C-56")
def test_an_enclosure_and_its_effect_stay_until_it_is_neutralized():
    table = Table()
    table.suffer(enclosure("Toll", "1 People", "Projects cost 1 more Means."))
    table.end_cycle()
    table.holds(ANA, project("Plan"))
    table.has(ANA, project())
    assert not table.can(ANA, "Deploy Plan")
    table.play(ANA, "Send Garden", "against Toll")
    assert table.can(ANA, "Deploy Plan")


@rule("C-48")
def test_modifiers_add_up_and_a_prohibition_beats_a_permission():
    table = Table(arena=[enclosure(text="Means Resources do not renew. Projects get -1 People.")])
    table.has(ANA, project(influence="2 People", text="This Project gets +3 People."))
    table.has(ANA, MEANS, IDEAS, exhausted=True)
    table.holds(ANA, action("Renew 5 Resources."), junk())
    table.play(ANA, "Deploy Deed")
    assert (table.influence("Garden"), table.ready(ANA)) == ([0, 0, 4, 0], ["Ideas"])


@rule("C-48")
def test_the_first_player_breaks_a_tie_and_the_affected_player_chooses():
    table = Table()
    table.has(BEN, MEANS, IDEAS)
    table.has(CY, MEANS, IDEAS)
    table.suffer(crisis("The player with the most Resources discards 1 Resource."))
    assert (table.state.to_act, table.labels(ANA)) == ([ANA], ["Choose Player 2", "Choose Player 3"])
    table.play(ANA, "Player 3")
    table.play(CY, "Discard Ideas")
    assert (table.ready(BEN), table.ready(CY)) == (["Means", "Ideas"], ["Means"])


@rule("C-50", "C-52", "C-54")
def test_the_end_of_a_cycle_in_order():
    table = Table()
    table.holds(BEN, action("This cycle, Projects get +1 Means.", "Brief"), action("Draw 1 card."), CANCEL)
    table.play(BEN, "Deploy Brief")
    table.end_turn()
    table.end_turn()
    assert not table.in_window
    table.end_turn()
    steps = []
    while table.in_window:
        steps.append((table.prompt(BEN).partition(":")[0], table.labels(BEN)[:-1], table.names(ACTIONS[BEN])))
        table.all_pass()
    assert steps == [
        ("The cycle is ending", ["Deploy Deed"], ["Brief"]),
        ("Lull is about to strike", ["Deploy Veto"], []),
        ("The wave is over", ["Deploy Deed"], []),
    ]
    assert (table.state.cycle, table.state.active, table.can(BEN, "Deploy Veto")) == (2, ANA, False)


@rule("C-50")
def test_a_hold_opens_one_window_between_the_refill_and_the_next_renewal():
    table = Table(4)
    table.has(BEN, MEANS, exhausted=True)
    table.deck(action("Draw 1 card."), *[junk()] * 20)
    table.play(CY, "Ask for a hold")
    assert not table.can(BEN, "hold")
    table.end_turn()
    assert (table.in_window, table.ready(BEN), table.can(ANA, "Deploy Deed")) == (True, [], True)
    table.all_pass()
    assert (table.state.active, table.ready(BEN)) == (BEN, ["Means"])
    table.end_turn()
    assert table.state.active == CY


@rule("C-51")
def test_a_window_asks_everyone_names_nobody_and_reopens_after_a_move():
    table = Table()
    table.holds(CY, action("Draw 1 card."))
    table.end_turns()
    assert (table.state.to_act, table.labels(ANA)) == ([ANA, BEN, CY], ["Pass"])
    table.play(ANA, "Pass")
    table.play(BEN, "Pass")
    assert (table.state.view(ANA)["waiting"], table.prompt(ANA)) == ([], "Play pauses for responses.")
    table.play(CY, "Deploy Deed")
    assert (table.state.to_act, table.state.count(FORCES)) == ([ANA, BEN, CY], 12)


@rule("C-51")
def test_a_table_passes_for_whoever_has_nothing_worth_stopping_for():
    table = Table()
    table.holds(BEN, action("Renew 1 Resource."))
    table.holds(CY, action("Draw 1 card."))
    table.end_turns()
    person = Seat(HUMAN, "Anyone")
    assert table.can(BEN, "Deploy Deed")
    assert [automatic_move(table.state, seat, person) for seat in (ANA, BEN, CY)] == [PASS.move, PASS.move, None]
    muted = [table.shown(CY, "Deed")["design"]]
    assert automatic_move(table.state, CY, Seat(HUMAN, "Cy", muted=muted)) == PASS.move


@rule("C-50", "C-57")
@pytest.mark.parametrize(("answered", "hands"), [(True, [4, 3, 4]), (False, [0, 0, 0])])
def test_a_crisis_strikes_unless_it_is_cancelled(answered, hands):
    table = Table()
    table.holds(BEN, CANCEL)
    table.forces(crisis("Each player discards all their cards."), lull())
    table.end_turns()
    table.all_pass()
    assert table.hand_sizes() == [4, 4, 4]
    if answered:
        table.play(BEN, "Deploy Veto")
    else:
        table.all_pass()
    assert (table.hand_sizes(), table.names(SPENT_FORCES)) == (hands, ["Shock"])
    assert table.prompt(ANA).startswith("The wave is over")


@rule("C-E6", "C-52", "C-53", "C-55")
def test_phase_borders():
    table = Table()
    table.forces(*map(lull, (1, 2, 2, 2, 3, 3, 3, 3)))
    limits, waves = [], []
    for _ in range(4):
        limits.append(table.state.campaign_limit(ANA))
        spent = table.state.count(SPENT_FORCES)
        table.end_cycle()
        waves.append([table.state.design(card).phase for card in table.state.cards_in(SPENT_FORCES)[spent:]])
    assert (limits, waves) == ([1, 2, 2, 3], [[1], [2, 2], [2, 3], [3, 3, 3]])
    assert (table.state.count(FORCES), table.state.phase()) == (0, 3)


@rule("C-E7", "C-69", "C-70")
def test_the_sixth_enclosure_loses_at_once():
    table = Table(arena=[enclosure()] * 5, phase=3)
    sixth = enclosure("Sixth", text="When revealed: each player draws 5 cards.", phase=3)
    table.forces(crisis("Each player draws 1 card.", phase=3), sixth, lull(3))
    table.end_turns()
    table.all_pass()
    table.all_pass()
    assert (table.state.ending, table.state.winners) == ("enclosed", [])
    assert (table.hand_sizes(), table.names(FORCES)) == ([5, 5, 5], ["Lull"])


@rule("C-68")
@pytest.mark.parametrize(("last", "ending"), [(lull(2), "cleared"), (enclosure("Wall", phase=2), None)])
def test_the_win_waits_for_the_end_of_a_wave(last, ending):
    table = Table(arena=[enclosure(influence="2 People")])
    table.campaigning(ANA, project())
    table.forces(crisis("This cycle, Projects get +1 People.", phase=2), last, lull(3))
    table.end_cycle()
    assert (table.names(SPENT_FORCES)[:2], table.state.count(FORCES)) == (["Fence"] + ["Lull"] * bool(ending), 1)
    assert table.state.ending == ending


@rule("C-68")
def test_an_effect_running_out_can_win_before_the_wave():
    table = Table(arena=[enclosure(influence="1 People", text="This cycle, this Enclosure needs 1 more Means.")])
    table.campaigning(ANA, project())
    table.end_turns()
    table.all_pass()
    assert (table.state.ending, table.state.count(FORCES)) == ("cleared", 12)


@rule("C-68")
def test_a_table_may_put_off_victory_until_phase_three():
    table = Table(arena=[enclosure(influence="1 People")], victory="from_phase_3")
    table.forces(lull(1), lull(2), lull(2), lull(3))
    table.has(ANA, project())
    table.play(ANA, "Send Garden")
    table.end_cycle()
    assert (table.names(ENCLOSURES), table.state.over, table.can(ANA, "Send")) == ([], False, False)
    table.end_cycle()
    assert table.state.ending == "cleared"


def counting_down(*hands):
    table = Table(arena=[enclosure(influence="2 People")])
    table.state.cycle = 13
    table.forces(lull(3))
    table.end_turns()
    for seat, size in enumerate(hands):
        table.holds(seat, *[junk()] * size)
    table.all_pass()
    table.all_pass()
    return table


@rule("C-E11", "C-55", "C-71", "C-72", "C-73", "C-74")
def test_the_countdown():
    table = counting_down(4, 5, 4)
    assert (table.hand_sizes(), table.state.count(COUNTDOWN)) == ([4, 0, 4], 5)
    assert table.prompt(ANA).startswith("The wave is over")
    table.all_pass()
    table.end_turn()
    assert table.hand_sizes() == [4, 0, 4]
    markers = {}
    while not table.state.over:
        table.end_turns()
        markers[table.state.cycle] = table.state.count(COUNTDOWN)
        table.all_pass()
    assert markers == {14: 5, 15: 4, 16: 3, 17: 2, 18: 1}
    assert (table.state.ending, table.state.winners, table.hand_sizes()) == ("countdown", [], [4, 4, 4])
    assert (table.story(None).count("Oppressive Wave"), table.names(DISCARDS)) == (1, [])


@rule("C-72", "C-73", "C-74")
def test_the_team_picks_among_tied_hands_and_can_win_in_the_last_window():
    table = counting_down(0, 1, 1)
    assert table.labels(ANA) == ["Choose Player 2", "Choose Player 3"]
    table.play(ANA, "Player 3")
    assert table.hand_sizes() == [0, 1, 0]
    table.all_pass()
    table.campaigning(ANA, project())
    table.holds(BEN, action("This cycle, Projects get +1 People."))
    table.end_turns()
    table.play(BEN, "Deploy Deed")
    assert table.state.ending == "cleared"


@rule("C-74")
def test_with_every_hand_empty_the_countdown_is_lost_at_once():
    assert counting_down(0, 0, 0).state.ending == "countdown"


@rule("C-75")
def test_the_game_goes_on_when_nobody_can_act():
    table = Table()
    table.deck()
    table.forces(*[enclosure()] * 7)
    for seat in range(3):
        table.holds(seat)
    assert table.labels(ANA) == ["End turn", "Ask for a hold after this turn"]
    while not table.state.over:
        table.end_cycle()
    assert (table.state.ending, table.state.cycle, table.state.drawn) == ("enclosed", 5, False)


@rule("C-76")
def test_no_card_can_stop_the_clock():
    table = Table(phase=2)
    table.holds(BEN, action("The next wave has 5 fewer cards."))
    table.play(BEN, "Deploy Deed")
    table.end_cycle()
    assert table.state.count(FORCES) == 11
    for text in (
        "Take an extra turn.",
        "Add 1 countdown marker.",
        "Shuffle the Oppressive Forces.",
        "Take 1 Crisis from the discards.",
    ):
        with pytest.raises(cardwright.CardError, match=r"not understood|stops too soon|Oppressive Force"):
            table.design(**action(text))
