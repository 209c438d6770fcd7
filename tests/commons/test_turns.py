"""Set-up, the turn and drawing."""

import json

import pytest

import cardwright
from cardwright.games.commons.drawing import FillFromDeck
from cardwright.games.commons.turn import Turn
from cardwright.games.commons.vocabulary import (
    ASIDE,
    ATTITUDES,
    BOX,
    CRISES,
    DECK,
    DISCARDS,
    ENCLOSURES,
    FORCES,
    HAND,
    PROJECTS,
    RESOURCES,
    Kind,
)
from cardwright.testing.scenes import rule
from tests.commons.table import (
    ANA,
    BEN,
    CY,
    IDEAS,
    MEANS,
    PEOPLE,
    Table,
    action,
    attitude,
    crisis,
    enclosure,
    junk,
    lull,
    project,
)


def started(players=3, seed=1, first=0, **options):
    return cardwright.load("commons", players, options).start(seed, first)


def seen(state, seat):
    return json.dumps([state.view(seat), state.log(seat)])


@rule("C-01", "C-67")
def test_two_to_five_players_win_together():
    for players in (1, 6):
        with pytest.raises(cardwright.UserError, match="2 to 5 players"):
            cardwright.load("commons", players)
    table = Table(5, [enclosure(influence="1 People")])
    table.has(ANA, project())
    table.play(ANA, "Send Garden")
    assert (table.state.ending, table.state.winners) == ("cleared", [0, 1, 2, 3, 4])


@rule("C-02", "C-07", "C-08")
def test_the_forces_are_stacked_by_phase_and_both_decks_are_shuffled():
    orders, hands = [], set()
    for seed in range(4):
        state = started(2, seed)
        from_top = [state.design(card) for card in reversed(state.cards_in(FORCES))]
        backs = [design.back for design in from_top]
        assert backs == ["Phase 1"] * (len(backs) - 17) + ["Phase 2"] * 8 + ["Phase 3"] * 9
        assert {design.kind for design in from_top} == {Kind.ENCLOSURE, Kind.CRISIS}
        assert {state.design(card).kind for card in state.cards_in(DECK)} == set(Kind) - {Kind.ENCLOSURE, Kind.CRISIS}
        orders.append(from_top)
        hands.add(tuple(state.design(card).id for card in state.cards_in(HAND[ANA])))
    for phase in (1, 2, 3):
        assert len({tuple(design.id for design in order if design.phase == phase) for order in orders}) == 4
    assert len(hands) == 4


@rule("C-09")
@pytest.mark.parametrize("challenge", [0, 2, 4])
def test_a_challenge_removes_early_forces_unseen(challenge):
    state = started(challenge=challenge)
    removed = state.cards_in(BOX)
    assert sorted(state.design(card).phase for card in removed) == [1] * challenge + [2] * challenge
    assert not any(state.knows(seat, card) for card in removed for seat in range(3))


@rule("C-05", "C-06")
def test_hands_are_closed_and_the_rest_is_public():
    table = Table()
    table.holds(ANA, junk("Secret"), action("Each player discards 1 card.", "Spill"), junk("Dropped"))
    table.holds(BEN)
    table.has(ANA, project("Orchard"))
    table.forces(enclosure("Wall", phase=2))
    table.play(ANA, "Deploy Spill", "Discard Dropped")
    table.state.say(CY, "Shall we start with the Fence?")
    assert "Secret" in seen(table.state, ANA)
    for viewer in (BEN, None):
        sight = seen(table.state, viewer)
        assert "Secret" not in sight and "Wall" not in sight
        assert all(words in sight for words in ("Orchard", "Dropped", "1 in hand", "Phase 2", "start with the Fence"))


@rule("C-10", "C-11", "C-17")
def test_the_named_player_starts_every_cycle_and_play_goes_clockwise():
    assert {started(seed=seed, first=None).first for seed in range(12)} == {0, 1, 2}
    assert {started(seed=seed, first=[0, 2]).first for seed in range(12)} == {0, 2}
    state, greedy = started(first=2), cardwright.bot("greedy", 1)
    while state.cycle < 3:
        state.play(state.to_act[0], greedy.choose(state, state.to_act[0]))
    assert [event["seat"] for event in state.log(None) if event["kind"] == "turn"] == [2, 0, 1, 2, 0, 1, 2]


@rule("C-12", "C-13", "C-42")
def test_everyone_is_dealt_four_in_turn_and_no_hand_ever_has_an_attitude():
    state = started(5, seed=3, first=3)
    events = state.log(None)
    dealt = events[: [event["kind"] for event in events].index("wave")]
    assert [event["seat"] for event in dealt if event["kind"] == "drew"] == [
        s for s in (3, 4, 0, 1, 2) for _ in range(4)
    ]
    assert "attitude" in [event["kind"] for event in dealt]
    for world in (state, *(state.resample(ANA, seed) for seed in range(10))):
        assert all(world.design(card).kind is not Kind.ATTITUDE for hand in HAND for card in world.cards_in(hand))


@rule("C-E2", "C-13", "C-43")
@pytest.mark.parametrize(("option", "kept", "discarded"), [("replace", ["Y"], ["X"]), ("keep_all", ["X", "Y"], [])])
def test_attitudes_in_the_deal(option, kept, discarded):
    table = Table(attitudes=option)
    table.holds(ANA)
    rousing = "You may send 1 more Project each turn."
    table.deck(MEANS, attitude(rousing, "X"), project(), attitude(rousing, "Y"), action("Draw 1 card."), IDEAS, junk())
    table.resume(FillFromDeck(ANA), Turn(ANA))
    assert table.hand(ANA) == ["Means", "Garden", "Deed", "Ideas"]
    assert (table.names(ATTITUDES[ANA]), table.names(DISCARDS), table.names(DECK)) == (kept, discarded, ["Junk"])
    assert table.state.campaign_limit(ANA) == 1 + len(kept)


@rule("C-E1", "C-14", "C-15", "C-16")
@pytest.mark.parametrize(
    ("players", "option", "revealed"),
    [(2, "players_minus_one", 3), (4, "players_minus_one", 3), (5, "players_minus_one", 4), (4, "players", 4)],
)
def test_the_opening_wave(players, option, revealed):
    table = Table(players, opening_wave=option)
    dearer = crisis("This cycle, Projects cost 1 more Means.")
    table.forces(dearer, crisis("Each player draws 1 card."), enclosure(), *[lull()] * 22)
    table.holds(ANA, project())
    table.open_again()
    table.pass_windows()
    assert (table.state.count(FORCES), table.names(ENCLOSURES)) == (25 - revealed, ["Fence"])
    assert (table.state.active, table.hand_sizes(), table.names(CRISES)) == (ANA, [2] * players, ["Shock"])
    assert not table.can(ANA, "Deploy Garden")


@rule("C-18", "C-19")
def test_only_the_active_players_resources_renew():
    table = Table()
    table.has(ANA, MEANS)
    table.has(BEN, PEOPLE)
    table.has(CY, IDEAS)
    table.holds(ANA, project(cost="1 Means, 1 People, 1 Ideas"), junk())
    table.play(ANA, "Deploy Garden")
    table.play(BEN, "Allow")
    table.play(CY, "Allow")
    table.end_turn()
    assert [table.ready(seat) for seat in (ANA, BEN, CY)] == [[], ["People"], []]


@rule("C-20")
def test_the_four_turn_moves_belong_to_the_active_player():
    table = Table()
    for seat in (ANA, BEN):
        table.holds(seat, MEANS, project("Plan"))
    table.has(BEN, project())
    hold = "Ask for a hold after this turn"
    assert table.labels(ANA) == ["Deploy Means", "Deploy Plan", "Send Garden", "Set cards aside", "End turn", hold]
    assert table.labels(BEN) == [hold]
    assert table.shown(BEN, "Plan")["why"]["rule"] == "C-20"


@rule("C-04", "C-21", "C-22", "C-23")
def test_one_resource_and_any_number_of_projects_and_actions_in_any_order():
    table = Table()
    deeds = [action("The next wave has 1 fewer card.", name) for name in "XY"]
    table.holds(ANA, MEANS, IDEAS, project("A", cost="1 Means"), project("B"), project("C"), junk(), *deeds)
    table.play(ANA, "Deploy B", "Send B", "Set cards aside", "Junk", "Done", "Deploy X", "Deploy Means")
    table.play(ANA, "Deploy A", "Deploy Y")
    assert (table.names(RESOURCES[ANA]), table.names(PROJECTS[ANA])) == (["Means"], ["B", "A"])
    assert not table.can(ANA, "Deploy Ideas")
    assert table.shown(ANA, "Ideas")["why"]["rule"] == "C-22"
    assert table.can(ANA, "Deploy C")
    table.end_cycle()
    assert table.can(ANA, "Deploy Ideas")


@rule("C-24", "C-25", "C-59", "C-60")
def test_the_refill_is_chosen_card_by_card_from_the_deck_or_the_top_of_ones_own_pile():
    table = Table()
    table.holds(ANA, junk("A"), junk("B"), junk("C"))
    table.aside(BEN, junk("Ben's"))
    table.play(ANA, "Set cards aside")
    assert table.labels(ANA) == ["Set aside A", "Set aside B", "Set aside C"]
    table.play(ANA, "Set aside B", "Set aside C", "Set aside A", "End turn")
    sources = ["Draw from the Commoner deck", "Draw from the Set Aside pile"]
    assert table.labels(ANA) == [*sources, "Draw them all from the deck"]
    table.play(ANA, "Set Aside pile", "Commoner deck", "Set Aside pile")
    assert table.labels(ANA) == sources
    table.play(ANA, "Commoner deck")
    assert (table.hand(ANA), table.names(ASIDE[ANA]), table.state.active) == (["A", "Junk", "C", "Junk"], ["B"], BEN)


@rule("C-25")
def test_a_refill_from_the_deck_takes_at_most_one_more_move_and_a_full_hand_none():
    table = Table()
    table.aside(BEN, junk())
    table.holds(CY, *[junk()] * 6)
    table.aside(CY, junk())
    table.play(ANA, "End turn")
    table.play(BEN, "End turn", "Draw them all")
    table.play(CY, "End turn")
    assert table.in_window
    assert table.hand_sizes() == [4, 4, 6]


@rule("C-58", "C-60")
def test_cards_are_set_aside_once_a_turn_and_not_even_their_owner_can_look():
    table = Table()
    table.holds(ANA, junk("Secret"), junk())
    table.play(ANA, "Set cards aside", "Secret", "Done")
    assert table.names(ASIDE[ANA]) == ["Secret"]
    assert not table.can(ANA, "Set cards aside")
    assert all("Secret" not in seen(table.state, viewer) for viewer in (ANA, BEN, None))
    table.end_cycle()
    assert table.can(ANA, "Set cards aside")


def a_hand_that_can_be_played_out():
    table = Table()
    table.turn_of(BEN)
    table.holds(BEN, MEANS, project("A"), project("B"), action("The next wave has 1 fewer card."))
    table.deck(IDEAS, project("C"), *[junk()] * 9)
    table.play(BEN, "Deploy Means", "Deploy A", "Deploy B")
    return table


@rule("C-E8", "C-26", "C-27")
def test_an_emptied_hand_earns_four_more_cards():
    table = a_hand_that_can_be_played_out()
    table.play(BEN, "Deploy Deed", "Draw 4 from the deck")
    assert (table.hand(BEN), table.state.active) == (["Ideas", "C", "Junk", "Junk"], BEN)
    assert not table.can(BEN, "Deploy Ideas")
    table.play(BEN, "Deploy C", "End turn")
    assert (table.hand_sizes()[BEN], table.state.count(DECK)) == (4, 6)


@rule("C-E8", "C-26")
def test_setting_a_card_aside_forfeits_the_bonus():
    table = a_hand_that_can_be_played_out()
    table.play(BEN, "Set cards aside")
    assert (table.hand(BEN), table.can(BEN, "Draw")) == ([], False)
    table.end_turn()
    assert (table.hand_sizes()[BEN], table.state.active) == (4, CY)
    table.holds(CY, junk(), project("Last"))
    table.play(CY, "Set cards aside", "Junk", "Done", "Deploy Last")
    assert not table.can(CY, "Draw")


@rule("C-27")
def test_the_bonus_recurs_draws_from_either_source_and_may_be_declined():
    table = Table()
    table.holds(ANA, project("A"))
    table.aside(ANA, project("B"))
    table.deck(project("C"), project("D"), project("E"), junk(), junk())
    table.play(ANA, "Deploy A", "Set Aside pile", "Deploy B", "Deploy C", "Deploy D", "Deploy E", "Draw nothing")
    table.play(ANA, "Send A")
    assert (table.hand(ANA), table.can(ANA, "Draw"), table.can(ANA, "End turn")) == ([], False, True)


@rule("C-27")
@pytest.mark.parametrize(
    ("seat", "text"),
    [
        (ANA, "Draw 1 card."),
        (ANA, "Draw 1 card, then set aside 1 card."),
        (BEN, "Each teammate discards all their cards."),
    ],
)
def test_no_bonus_unless_the_active_players_own_move_leaves_the_hand_empty(seat, text):
    table = Table()
    table.holds(seat, action(text))
    table.play(seat, "Deploy Deed")
    assert table.state.to_act == [ANA]
    assert table.can(ANA, "End turn")


@rule("C-41", "C-44")
def test_an_attitude_takes_effect_as_it_is_drawn_and_counts_only_in_a_fixed_draw():
    table = Table()
    table.holds(ANA, action("Draw 2 cards."), junk())
    first, second = attitude("When drawn: each teammate discards 1 card.", "X"), attitude(name="Y")
    table.deck(first, MEANS, second, IDEAS, PEOPLE, junk())
    table.play(ANA, "Deploy Deed")
    assert (table.hand(ANA), table.names(ATTITUDES[ANA]), table.hand_sizes()) == (["Junk", "Means"], ["X"], [2, 0, 0])
    table.end_turn()
    assert (table.hand(ANA), table.names(ATTITUDES[ANA])) == (["Junk", "Means", "Ideas", "People"], ["Y"])


@rule("C-E9", "C-61", "C-62")
def test_the_set_aside_piles_become_the_deck_as_its_last_card_is_drawn():
    table = Table()
    table.deck(junk("Last"))
    table.aside(ANA, junk("A"), junk("B"))
    table.aside(CY, junk("C"), junk("D"), junk("E"))
    for _ in range(9):
        table.put(table.design(**junk("Gone")), DISCARDS, BOX)
    table.turn_of(CY)
    table.play(CY, "End turn", "Commoner deck")
    assert [table.state.count(zone) for zone in (DECK, *ASIDE[:3], DISCARDS)] == [3, 0, 0, 0, 9]
    assert table.hand(CY)[1] == "Last"
    assert sorted(table.hand(CY)[2:] + table.names(DECK)) == list("ABCDE")
    assert not any(table.state.knows(seat, card) for card in table.state.cards_in(DECK) for seat in range(3))


@rule("C-62")
def test_with_nothing_to_shuffle_a_draw_ends_short_and_the_shuffle_waits():
    table = Table()
    table.deck(junk("Last"))
    table.end_turn()
    assert (table.hand(ANA), table.state.active) == (["Junk", "Last"], BEN)
    table.holds(BEN, junk("Kept"), junk("Spare"))
    table.holds(CY, action("Draw 3 cards."))
    table.play(BEN, "Set cards aside", "Spare", "Done")
    assert table.names(ASIDE[BEN]) == ["Spare"]
    table.play(CY, "Deploy Deed")
    assert (table.hand(CY), table.names(ASIDE[BEN]), table.names(DISCARDS)) == (["Spare"], [], ["Deed"])


@rule("C-47")
def test_a_card_is_deployed_at_most_once_a_cycle():
    table = Table()
    table.holds(ANA, project(), junk(), action("Discard 1 Project, then take 1 Project from the discards."))
    table.play(ANA, "Deploy Garden", "Deploy Deed")
    assert (table.hand(ANA), table.can(ANA, "Deploy Garden")) == (["Junk", "Garden"], False)
    assert table.shown(ANA, "Garden")["why"]["rule"] == "C-47"
    table.end_cycle()
    assert table.can(ANA, "Deploy Garden")
