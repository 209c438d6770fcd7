"""Random steps that each come with an observation and a mask, ours beside RLCard's uno. See docs/performance.md.

python benchmarks/environments.py [--seconds 3]
"""

import argparse
import random
import statistics

import numpy as np
import pyspiel
import rlcard
from speed import Work, rates

import cardwright


def pettingzoo(name: str) -> Work:
    env, rng = cardwright.adapters.pettingzoo.env(name), random.Random(0)
    env.reset(seed=0)

    def work() -> int:
        env.reset()
        steps = 0
        while not env.terminations[env.agent_selection]:
            env.step(rng.choice(np.flatnonzero(env.last()[0]["action_mask"] == 1)))
            steps += 1
        return steps

    return work


def open_spiel(name: str) -> Work:
    cardwright.adapters.openspiel.register()
    game, rng = pyspiel.load_game(f"cardwright_{name.replace('-', '_')}"), random.Random(0)
    observer = game.make_py_observer()  # as open_spiel.python.observation makes it

    def work() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                observer.set_from(state, state.current_player())
                steps += 1
            state.apply_action(rng.choice(state.legal_actions()))
        return steps

    return work


def uno() -> Work:
    env, rng = rlcard.make("uno", {"seed": 0}), random.Random(0)

    def work() -> int:
        (state, _), steps = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return work


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=3, help="for each figure")
    names, adapters = cardwright.game_names(), (pettingzoo, open_spiel)
    works = {(name, adapter): adapter(name) for name in names for adapter in adapters} | {"uno": uno()}
    found = rates(works, parser.parse_args().seconds)
    print("| Game | Features | PettingZoo | OpenSpiel |\n|---|---|---|---|")
    for name in names:
        cells = [f"{found[name, each]:,.0f} ({found[name, each] / found['uno']:.2f}×)" for each in adapters]
        print(f"| {name} | {len(cardwright.feature_names(cardwright.load(name))):,} | {' | '.join(cells)} |")
    means = [statistics.geometric_mean(found[name, each] for name in names) / found["uno"] for each in adapters]
    print(f"| Geometric mean | | {means[0]:.2f}× | {means[1]:.2f}× |\n| RLCard uno | | {found['uno']:,.0f} | |")


if __name__ == "__main__":
    main()
