"""Looking at, passing and taking hidden cards leaves nothing in a resampled world that its viewer could not know."""

from collections import Counter

import pytest

from cardwright.engine.moves import DONE
from cardwright.testing import check_game, secrecy
from cardwright.testing.playing import random_move, stream
from cardwright.testing.scenes import Scene
from tests.engine.parlour import DISCARDS, EVERYTHING, HAND, STOCK, game

ANN, BO, CY = range(3)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in (0, 2, 3))])
@pytest.mark.parametrize(
    ("players", "doing", "copies"),
    [
        (3, "glance expose find play", 1),
        (3, "search find play", 4),
        (4, "trade expose play", 1),
        (3, "peek swap flip lift lay mix", 1),
        (3, "steal expose find play", 12),
        (3, "buy draw play steal bury", 12),
    ],
)
def test_every_move_keeps_its_secrets_from_every_seat(players, doing, copies, seed, monkeypatch):
    monkeypatch.setattr(secrecy, "_PLAYOUT", 3)
    state, rng = game(players, doing, copies).start(seed), stream("looks", seed)
    for number in range(30):
        mover, move = random_move(state, rng)
        for seat in range(players):
            secrecy.check_twin_worlds(state, mover, move, seat, number)
            assert state.resample(seat, number).moves(seat) == state.moves(seat)
        state.play(mover, move)


@pytest.mark.parametrize("copies", [1, 6])
def test_a_game_that_does_it_all_conforms(copies):
    check_game(game(4, EVERYTHING, copies), seeds=[copies])


@pytest.mark.parametrize("viewer", [BO, CY])
@pytest.mark.parametrize("seed", range(3))
def test_a_card_that_another_looked_at_could_be_any_of_the_hand(viewer, seed):
    scene = Scene(game(3, "glance"), seed)
    state = scene.state
    for card in state.cards_in(HAND[BO]):
        state.reveal(card)
    scene.play(ANN, "glance Player 2")
    taken = Counter()
    for number in range(90):
        world = state.resample(viewer, number)
        world.play(ANN, DONE.move)
        taken[world.design(world.top(HAND[ANN])).name] += 1
    assert set(taken) == set(scene.names(HAND[BO]))
    assert min(taken.values()) > 15


def test_whoever_looked_at_a_card_remembers_which():
    scene = Scene(game(3, "glance"))
    scene.play(ANN, "glance Player 2")
    seen = scene.state.design(scene.state.asking.card)
    assert {scene.state.resample(ANN, seed).design(scene.state.asking.card) for seed in range(10)} == {seen}


@pytest.mark.parametrize("played", [0, 1])
def test_nobody_learns_of_a_second_copy_when_one_is_played(played):
    scene = Scene(game(3))
    state, coin = scene.state, scene.design(name="Coin", value=1)
    coins = [scene.put(coin, HAND[BO], STOCK) for _ in range(2)]
    state.reveal(coins[0])
    state.move(coins[played], DISCARDS[BO])
    assert [state.knows(seat, coins[1 - played]) for seat in (ANN, BO, CY)] == [False, True, False]


def test_a_card_passed_face_down_is_seen_by_whoever_gets_it():
    state = game(3).start(1)
    card = state.top(HAND[ANN])
    state.move(card, HAND[BO], face_down=True)
    assert [state.knows(seat, card) for seat in (ANN, BO, CY)] == [True, True, False]
