"""Train a policy for Winter with JAX, by REINFORCE against a random player.

pip install 'cardwright[rl]' jax optax
python examples/train.py [ROUNDS]
"""

import sys

import jax
import numpy as np
import optax

import cardwright

GAMES_A_ROUND, BATCH, HIDDEN, TRIAL_GAMES = 16, 512, 16, 200
Weights = dict[str, jax.Array]

env = cardwright.adapters.pettingzoo.env("winter")
actions = range(env.action_space("player_0").n)
# Actions with the same verb share their weights, so what is learnt from one card carries over to the rest.
verbs, verb_of = np.unique([env.unwrapped.action_name(action).split()[0] for action in actions], return_inverse=True)
rng = np.random.default_rng(0)
optimiser = optax.adam(0.01)


@jax.jit
def log_policy(weights: Weights, observation: jax.Array, mask: jax.Array) -> jax.Array:
    by_verb = jax.nn.tanh(observation @ weights["hidden"] / 10) @ weights["out"] + 10 * weights["verb"]
    logits = by_verb[..., verb_of] + weights["action"]
    return jax.nn.log_softmax(jax.numpy.where(mask, logits, -1e9))


@jax.jit
def learn(weights: Weights, memory: optax.OptState, *batch: jax.Array) -> tuple[Weights, optax.OptState]:
    observations, masks, taken, rewards = batch

    def loss(weights: Weights) -> jax.Array:
        chosen = log_policy(weights, observations, masks)[np.arange(BATCH), taken]
        return -(chosen * (rewards - rewards.mean())).mean()

    updates, memory = optimiser.update(jax.grad(loss)(weights), memory)
    return optax.apply_updates(weights, updates), memory


def play(weights: Weights, me: str) -> tuple[list[tuple], float]:
    """One game against random play: my decisions, and my reward."""
    env.reset()
    decisions = []
    while not env.terminations[me]:
        agent = env.agent_selection
        seen = env.observe(agent)
        if agent == me:
            odds = np.asarray(log_policy(weights, seen["observation"], seen["action_mask"]))
            action = np.argmax(odds + rng.gumbel(size=odds.shape))
            decisions.append((seen["observation"], seen["action_mask"], action))
        else:
            action = rng.choice(np.flatnonzero(seen["action_mask"]))
        env.step(action)
    return decisions, env.rewards[me]


def wins(weights: Weights, games: int) -> int:
    return sum(play(weights, env.possible_agents[game % 2])[1] > 0 for game in range(games))


def train(rounds: int) -> Weights:
    env.reset(seed=0)
    inputs = env.observation_space("player_0")["observation"].shape[0]
    shapes = {"out": (HIDDEN, len(verbs)), "verb": len(verbs), "action": len(actions)}
    weights = {name: np.zeros(shape) for name, shape in shapes.items()} | {"hidden": rng.normal(size=(inputs, HIDDEN))}
    memory = optimiser.init(weights)
    for _ in range(rounds):
        games = [play(weights, env.possible_agents[game % 2]) for game in range(GAMES_A_ROUND)]
        steps = [(*decision, reward) for decisions, reward in games for decision in decisions]
        sample = [steps[index] for index in rng.integers(len(steps), size=BATCH)]
        weights, memory = learn(weights, memory, *map(np.array, zip(*sample, strict=True)))
    return weights


if __name__ == "__main__":
    for rounds in (0, int(sys.argv[1]) if sys.argv[1:] else 60):
        print(f"After {rounds} rounds it beats random in {wins(train(rounds), TRIAL_GAMES)} of {TRIAL_GAMES} games.")
