import copy
import pickle
import random
import subprocess
import sys

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import ismcts, mcts
from pettingzoo.test import api_test, seed_test

import cardwright
from cardwright.adapters.observations import observation
from cardwright.observing.actions import Actions
from cardwright.testing import tables
from tests.quick import GAMES_LONG_BUT_ONE
from tests.sheets import edited

GAMES = cardwright.game_names()
make_env = cardwright.adapters.pettingzoo.env
make_gym = cardwright.adapters.gymnasium.env
COPIERS = [copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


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
    actions, state, seen = Actions(game), game.start(1), set()
    assert len({actions.name(action) for action in range(actions.count)}) == actions.count
    while not state.over:
        seat = state.to_act[0]
        legal = actions.legal(state, seat)
        assert list(legal.values()) == state.moves(seat)
        if len(state.deeds()) % 7 == 0:
            twin, observed = state.resample(seat, 1), observation(state, seat)
            assert actions.legal(twin, seat) == legal
            assert np.array_equal(observation(twin, seat), observed)
            seen.add(observed.tobytes())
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


def test_every_adapter_observes_through_the_features():
    env, gym, state = make_env("winter"), make_gym("winter"), dealt(spiel("winter"), 3)
    env.reset(seed=3)
    seen, info = gym.reset(seed=3)
    for observed, game_state, seat in [
        (env.observe("player_1")["observation"], env.unwrapped.game_state, 1),
        (seen["observation"], gym.unwrapped.game_state, info["seat"]),
        (np.array(state.observation_tensor(1)), state.game_state, 1),
    ]:
        found = cardwright.features(game_state, seat)
        assert np.allclose(observed, np.sign(found) * np.log1p(np.abs(found)))


def first_legal(mask):
    return np.flatnonzero(mask)[-1]


@pytest.mark.parametrize("copied", COPIERS)
@pytest.mark.parametrize("name", ["winter", "hearts"])
def test_a_copy_of_an_environment_plays_on_alike_and_apart(name, copied):
    def steps(env):
        seen = []
        for _ in range(12):
            seen.append(env.last()[0])
            env.step(first_legal(seen[-1]["action_mask"]))
        env.reset()
        return [each["observation"].tobytes() for each in [*seen, env.last()[0]]]

    env = make_env(name)
    env.reset(seed=1)
    env.step(first_legal(env.last()[0]["action_mask"]))
    assert steps(copied(env)) == steps(env)


@pytest.mark.parametrize("copied", COPIERS)
def test_a_copy_of_a_gymnasium_environment_keeps_its_bots_as_they_were(copied):
    def steps(env):
        return [env.step(first_legal(env.unwrapped.action_masks()))[0]["observation"].tobytes() for _ in range(6)]

    env = make_gym("winter", 3, bots="random,search:2")
    env.reset(seed=1)
    steps(env)
    assert steps(copied(env)) == steps(env)


@pytest.mark.parametrize("copied", COPIERS)
def test_an_openspiel_game_and_its_states_are_copied_with_their_cards(tmp_path, copied):
    sheet = edited(tmp_path / "cards.csv", "join-the-world", seed_swap={"name": "Mine"})
    game = spiel("join-the-world", players=3, cards=str(sheet))
    sheet.unlink()
    state = dealt(copied(game), 5).resample_from_infostate(0, lambda: 0.25)
    state.apply_action(state.legal_actions()[0])
    twin = copied(state)
    assert (str(twin.get_game()), twin.get_game().game.cards.designs[0].name) == (str(game), "Mine")
    assert twin.information_state_string(1) == state.information_state_string(1)
    twin.apply_action(twin.legal_actions()[0])
    assert len(twin.history()) == len(state.history()) + 1


def test_pickles_open_in_a_process_that_has_registered_nothing(tmp_path, run):
    run("new", tmp_path / "mine.xlsx", "--from", "hearts")
    workbook = spiel("workbook", file=str(tmp_path / "mine.xlsx"))
    things = [spiel("commons"), dealt(workbook, 1), make_env("winter"), make_gym("winter")]
    (tmp_path / "mine.xlsx").unlink()
    code = (
        "import pickle, sys; game, state, zoo, gym = pickle.load(sys.stdin.buffer); zoo.reset(); gym.reset();"
        "print(game.new_initial_state().is_chance_node(), len(state.legal_actions()))"
    )
    done = subprocess.run([sys.executable, "-c", code], input=pickle.dumps(things), capture_output=True, check=True)
    assert done.stdout.split() == [b"True", b"13"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [*GAMES, "hearts"])
def test_gymnasiums_own_checker(name):
    check_env(make_gym(name).unwrapped)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_gymnasiums_vector_form_plays_whole_games(mode):
    envs = gymnasium.make_vec(
        cardwright.adapters.gymnasium.ID, 2, mode, {"context": "spawn"} if mode == "async" else {}, name="leduc"
    )
    seen, _ = envs.reset(seed=1)
    rewards = []
    for _ in range(60):
        seen, reward, terminated, _, info = envs.step(np.argmax(seen["action_mask"], axis=1))
        rewards += reward[terminated].tolist()
        assert "masked action" not in info.get("ending", [])
    envs.close()
    assert rewards
    assert set(rewards) <= {-1, 0, 1}


def test_in_gymnasium_the_agent_has_its_seat_and_a_masked_action_ends_the_episode():
    env, greedy = make_gym("join-the-world", 3, {"preset": "balanced"}, seat=2), cardwright.bot("greedy", 1)
    env.reset(seed=2)
    state, over = env.unwrapped.game_state, False
    while not over:
        assert state.to_act == [2]
        _, reward, over, _, info = env.step(env.unwrapped.action_of(greedy.choose(state, 2)))
    assert (reward, info["ending"]) == (0 if state.drawn else 1 if state.winners else -1, state.ending)
    seen, _ = env.reset()
    _, reward, over, _, info = env.step(np.argmin(seen["action_mask"]))
    assert (reward, over, info["ending"]) == (-1, True, "masked action")
    with pytest.raises(cardwright.IllegalMove, match="reset"):
        env.step(0)
    with pytest.raises(cardwright.UserError, match="no seat 2"):
        make_gym("winter", seat=2)
    for bots, said in ((greedy, "takes names"), ("greedy,random", "one for each")):
        with pytest.raises(cardwright.UserError, match=said):
            make_gym("winter", bots=bots)
    env.reset()
    with pytest.raises(cardwright.IllegalMove, match="one whole number"):
        env.step(np.array([1, 2]))


@pytest.mark.parametrize("make", [make_env, make_gym])
def test_an_environment_can_take_cards_that_are_not_understood_for_blank(make, tmp_path):
    sheet = edited(tmp_path / "cards.csv", "sleeper-archive", held_for_questions={"text": "Sing a song."})
    with pytest.warns(cardwright.CardWarning, match="played by hand"):
        assert make("sleeper-archive", cards=sheet, by_hand=True).unwrapped.game.cards.has_cards_by_hand
