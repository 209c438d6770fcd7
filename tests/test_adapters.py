import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.test import api_test, seed_test

import cardwright
from cardwright.adapters.actions import Actions
from cardwright.adapters.observations import Observations
from cardwright.testing import tables
from tests.quick import GAMES_LONG_BUT_ONE
from tests.sheets import edited

GAMES = cardwright.game_names()
make_env = cardwright.adapters.pettingzoo.env


def spiel(name, **parameters):
    cardwright.adapters.openspiel.register()
    return pyspiel.load_game(f"cardwright_{name.replace('-', '_')}", parameters)


def dealt(game, seed):
    state = game.new_initial_state()
    for byte in seed.to_bytes(4):
        state.apply_action(byte)
    return state


# PettingZoo knows its own games with an action mask by name, and warns of any other.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent probably)")
@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_own_tests(name):
    api_test(make_env(name), num_cycles=200)
    seed_test(lambda: make_env(name), num_cycles=40)


def test_an_environment_keeps_its_options_and_cards_and_takes_a_bots_moves(tmp_path):
    sheet = edited(tmp_path / "cards.csv", "join-the-world", seed_swap={"name": "Mine"})
    env, greedy, deals = (
        make_env("join-the-world", 3, {"track_length": 3}, sheet, render_mode="ansi"),
        cardwright.bot("greedy", 1),
        set(),
    )
    sheet.unlink()
    for seed in (1, None, None):
        env.reset(seed, options={"anything": 1})
        state = env.unwrapped.game_state
        deals.add(state.opening().seed)
        assert (state.players, state.route, state.game.cards.designs[0].name) == (3, 3, "Mine")
    with pytest.raises(cardwright.IllegalMove, match="not in the action mask"):
        env.step(np.int64(1))
    while not state.over:
        env.step(env.unwrapped.action_of(greedy.choose(state, state.to_act[0])))
    assert (len(deals), set(env.rewards.values())) == (3, {0 if state.drawn else 1 if state.winners else -1})
    assert "The game ended" in env.render()


@pytest.mark.parametrize("name", GAMES)
def test_every_move_has_its_own_action_and_hidden_cards_change_no_action_and_no_observation(name):
    game, rng = tables(name)[-1], random.Random(1)
    actions, observations, state, seen = Actions(game), Observations(game), game.start(1), set()
    assert len({actions.name(action) for action in range(actions.count)}) == actions.count
    while not state.over:
        seat = state.to_act[0]
        legal = actions.legal(state, seat)
        assert list(legal.values()) == state.moves(seat)
        if len(state.deeds()) % 7 == 0:
            twin, observation = state.resample(seat, 1), observations.of(state, seat)
            assert actions.legal(twin, seat) == legal
            assert np.array_equal(observations.of(twin, seat), observation)
            seen.add(observation.tobytes())
        state.play(seat, rng.choice(state.moves(seat)))
    assert len(seen) >= 0.9 * len(state.deeds()) / 7


@pytest.mark.parametrize("name", GAMES_LONG_BUT_ONE)
def test_openspiels_own_test(name):
    game = spiel(name)
    assert game.max_game_length() == cardwright.load(name).rules.max_moves
    pyspiel.random_sim_test(game, num_sims=1, serialize=name == "join-the-world", verbose=False)


@pytest.mark.parametrize("name", GAMES)
def test_openspiels_bots_play_and_resampling_keeps_an_information_state(name):
    game, rng = spiel(name), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bots = [
        ismcts.ISMCTSBot(game, evaluator, 2, 3, random_state=rng),
        mcts.MCTSBot(game, 2, 3, evaluator, random_state=rng),
    ]
    bots[0].set_resampler(lambda state, player: state.resample_from_infostate(player, rng.random))
    state, turns = dealt(game, 1), [0, 0]
    while min(turns) < 2:
        seat = state.current_player()
        twin = state.resample_from_infostate(seat, rng.random)
        assert twin.information_state_string(seat) == state.information_state_string(seat)
        state.apply_action(bots[seat].step(state) if turns[seat] < 2 else state.legal_actions()[-1])
        turns[seat] += len(twin.legal_actions()) > 1
    assert state.resample_from_infostate(0, rng.random).observation_string(1) != state.observation_string(1)


def test_an_openspiel_game_takes_parameters_and_deals_as_its_seed_does():
    state = dealt(spiel("commons", players=3, challenge=2), 70_000)
    ours = cardwright.load("commons", 3, {"challenge": 2}).start(70_000, first=0)
    assert state.game_state.view(0) == ours.view(0)
    assert pickle.loads(pickle.dumps(state)).observation_string(0) == state.observation_string(0)
