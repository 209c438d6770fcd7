"""Every game as a PettingZoo AEC environment."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from cardwright.adapters.environments import RENDER_MODES, Environment
from cardwright.adapters.observations import observation
from cardwright.engine.errors import IllegalMove
from cardwright.engine.game import Game, whole_number
from cardwright.library import load
from cardwright.observing.layout import FEATURES_VERSION

__all__ = ["env"]


def env(
    name: str | os.PathLike[str],
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    cards: str | os.PathLike[str] | None = None,
    *,
    by_hand: bool = False,
    setup: object = None,
    render_mode: str | None = None,
) -> Any:
    """The arguments are those of `cardwright.load` and `Game.start`, and hold for every reset."""
    return OrderEnforcingWrapper(
        CardwrightEnv(load(name, players, options, cards, by_hand=by_hand), setup, render_mode)
    )


class CardwrightEnv(Environment, AECEnv):  # type: ignore[misc]
    """An agent is asked only when it has two or more moves. A win is +1, a loss -1 and a draw 0."""

    def __init__(self, game: Game, setup: object, render_mode: str | None) -> None:
        super().__init__(game, setup, render_mode)
        self.metadata = {
            "name": f"cardwright_{game.name.replace('-', '_')}_v{game.revision}",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
            "features_version": FEATURES_VERSION,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._deals = np.random.default_rng()
        self.action_spaces = {agent: spaces.Discrete(self._actions.count) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals as `Game.start` does, and fixes the deals of the resets that follow."""
        if seed is not None:
            self._deals = np.random.default_rng(seed)
        self.game_state = self.game.start(self._deals.integers(1 << 62) if seed is None else seed, None, self._setup)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        return {
            "observation": observation(self.game_state, self.possible_agents.index(agent)),
            "action_mask": self._mask(agent == self.agent_selection),
        }

    def step(self, action: object) -> None:
        if self.game_state.over:
            self._was_dead_step(action)
            return
        number = whole_number(action)
        if number is None or number not in self._legal:
            raise IllegalMove(f"Action {action!r} is not in the action mask of {self.agent_selection}.")
        self.game_state.play(self.game_state.to_act[0], self._legal[number])
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def _move_on(self) -> None:
        state = self.game_state
        while not state.over and len(moves := state.moves(state.to_act[0])) == 1:
            state.play(state.to_act[0], moves[0])
        seat = 0 if state.over else state.to_act[0]
        self.agent_selection: str = self.possible_agents[seat]
        self._legal = self._actions.legal(state, seat)
        if state.over:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = self._reward(seat)
                self.terminations[agent] = True
                self.infos[agent] = {"ending": state.ending}
            self._accumulate_rewards()
