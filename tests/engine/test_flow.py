"""The shapes of asking, chains and interjections."""

import json

import pytest

from cardwright import RulesFault
from cardwright.engine.shapes import UntilAllPass, Window
from cardwright.engine.steps import Link
from cardwright.testing.scenes import Scene
from tests.engine.bazaar import CELLAR, DECK, HAND, STALL, STORE, Answer, Bid, Score, Store, Trade, game


def scene(step, *hands):
    table = Scene(game())
    for seat, values in enumerate(hands):
        table.bury(HAND[seat], DECK)
        for value in values:
            table.put(table.design(name=f"Card {value}", value=value), HAND[seat], DECK)
    table.resume(step, Score())
    return table


def seen_by(table, seat):
    return table.state.view(seat)["board"], table.state.log(seat), table.state.moves(seat)


def test_a_secret_choice_is_made_at_once_and_shown_together():
    table = scene(Bid(), [1, 2], [3, 4], [])
    assert table.state.to_act == [0, 1]
    before = seen_by(table, 0)
    table.play(1, "Bid Card 4", "For yourself")
    assert (table.state.to_act, seen_by(table, 0)) == ([0], before)
    table.play(0, "Bid Card 1", "For Player 3")
    assert (table.names(STALL), table.state.points) == (["Card 1", "Card 4"], [0, 4, 1])


def test_resampling_redraws_others_secret_choices_and_keeps_ones_own():
    table = scene(Bid(), [1, 2], [3, 4], [5, 6])
    table.play(0, "Bid Card 2")
    table.play(1, "Bid Card 4", "For yourself")
    table.play(2, "Bid Card 5")
    worlds = [table.state.resample(0, seed) for seed in range(20)]
    assert {world.asking.sealed(0) for world in worlds} == {table.state.asking.sealed(0)}
    assert len({world.asking.sealed(1)[1] for world in worlds}) == 3
    assert {world.asking.sealed(2) for world in worlds} == {()}


def test_a_window_asks_everyone_and_opens_again_after_an_answer():
    table = scene(Window(Answer(), 1), [3, 1], [1], [])
    assert (table.state.to_act, table.labels(1)) == ([1, 0], ["Pass"])
    watching = table.state.view(None), table.state.log(None)
    table.play(1, "Pass")
    assert (table.state.view(None), table.state.log(None)) == watching
    table.play(0, "Answer with Card 3", "For yourself")
    assert table.state.to_act == [1, 0]
    table.play(0, "Pass")
    table.play(1, "Pass")
    assert table.state.over


@pytest.mark.parametrize(("final", "order"), [(False, [0, 1, 2, 0, 1]), (True, [0, 1, 2, 1])])
def test_until_all_pass(final, order):
    table = scene(UntilAllPass(Trade(), 0, final), [], [], [])
    asked = []
    while not table.state.over:
        asked.append(seat := table.state.to_act[0])
        table.play(seat, "Gamble" if len(asked) == 2 else "Pass")
    assert asked == order


def test_consent_is_asked_of_the_owner():
    table = scene(UntilAllPass(Trade(), 0), [], [], [])
    table.play(0, "Beg")
    assert (table.labels(1), table.state.view(1)["manner"]) == (["Allow", "Refuse"], "consent")
    table.play(1, "Allow")
    assert table.state.points == [1, 0, 0]
    assert table.story(0).endswith("Player 2 allowed your request.")


def test_several_cards_are_chosen_one_at_a_time_and_in_private():
    table = scene(Store(0, STORE, 1, 3), [1, 2, 3], [], [])
    assert not table.can(0, "Done")
    before = table.state.view(1)
    table.play(0, "Card 3")
    assert (table.labels(0), table.state.view(1)) == (["Store Card 1", "Store Card 2", "Done"], before)
    assert json.dumps(table.state.view(0)).count('"picked"') == 1
    table.play(0, "Card 1", "Done")
    assert table.names(CELLAR) == ["Card 3", "Card 1"]


def test_an_interjection_takes_the_floor_and_gives_it_back():
    table = scene(UntilAllPass(Trade(), 0), [4], [8], [12])
    assert (table.state.to_act, table.labels(2)) == ([0], ["Pawn Card 12"])
    table.play(2, "Pawn")
    assert (table.state.to_act, table.labels(0), table.labels(1)) == ([2], [], [])
    assert "Card 12" not in json.dumps(table.state.view(0))
    table.play(2, "For yourself")
    assert (table.state.to_act, table.can(0, "Gamble"), table.can(1, "Pawn")) == ([0], True, True)


def test_a_resampled_interjection_can_always_be_played_on():
    table = scene(UntilAllPass(Trade(), 0), [], [], [12])
    table.play(2, "Pawn")
    worlds = [table.state.resample(0, seed) for seed in range(30)]
    assert {world.describe(2, world.moves(2)[0]).split()[0] for world in worlds} == {"Pawn", "Pass"}
    for world in worlds:
        while world.to_act == [2]:
            world.play(2, world.moves(2)[0])
        assert world.to_act == [0]


def test_a_chain_that_cannot_be_completed_is_a_fault():
    class DeadEnd(Link):
        def moves(self, state, seat):
            return []

    with pytest.raises(RulesFault, match="DeadEnd has no moves"):
        scene(DeadEnd(0))
