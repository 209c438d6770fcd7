"""Every game as a PettingZoo AEC environment."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from cardwright.adapters.actions import Actions
from cardwright.adapters.observations import BOUND, Observations
from cardwright.engine.display.narration import Narrator
from cardwright.engine.errors import IllegalMove, UserError
from cardwright.engine.game import Game, whole_number
from cardwright.engine.state import State
from cardwright.library import load

__all__ = ["env"]


def env(
    name: str | os.PathLike[str],
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    cards: str | os.PathLike[str] | None = None,
    *,
    setup: object = None,
    render_mode: str | None = None,
) -> Any:
    """The arguments are those of `cardwright.load` and `Game.start`, and hold for every reset."""
    return OrderEnforcingWrapper(CardwrightEnv(load(name, players, options, cards), setup, render_mode))


class CardwrightEnv(AECEnv):  # type: ignore[misc]
    """An agent is asked only when it has two or more moves. A win is +1, a loss -1 and a draw 0."""

    metadata: dict[str, Any]
    _RENDER_MODES: ClassVar[list[str]] = ["ansi", "human"]

    def __init__(self, game: Game, setup: object, render_mode: str | None) -> None:
        if render_mode not in (None, *self._RENDER_MODES):
            raise UserError(f"render_mode cannot be {render_mode!r}. It can be None, 'ansi' or 'human'.")
        self.metadata = {
            "name": f"cardwright_{game.name.replace('-', '_')}_v{game.revision}",
            "render_modes": self._RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.game = game
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self._setup = json.loads(json.dumps(setup))
        self._actions, self._observations = Actions(game, setup), Observations(game)
        self._deals = np.random.default_rng()
        self.action_spaces = {agent: spaces.Discrete(self._actions.count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (self._observations.size,), np.float32),
                action_mask=spaces.Box(0, 1, (self._actions.count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_name(self, action: int) -> str:
        return self._actions.name(action)

    def action_of(self, move: int) -> int:
        """The action that makes this move of `game_state`, such as one that a Cardwright bot has chosen."""
        for action, its_move in self._legal.items():
            if its_move == move:
                return action
        raise IllegalMove(f"{move!r} is not one of {self.agent_selection}'s moves now.")

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals as `Game.start` does, and fixes the deals of the resets that follow."""
        if seed is not None:
            self._deals = np.random.default_rng(seed)
        self.game_state: State[Any] = self.game.start(
            self._deals.integers(1 << 62) if seed is None else seed, None, self._setup
        )
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(self._actions.count, np.int8)
        if agent == self.agent_selection:
            mask[list(self._legal)] = 1
        return {
            "observation": self._observations.of(self.game_state, self.possible_agents.index(agent)),
            "action_mask": mask,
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

    def render(self) -> str | None:
        """A spectator's log."""
        state, narrator = self.game_state, Narrator(self.game.players, None, self.possible_agents)
        text = "\n".join(narrator.sentence(self.game.rules.messages, event) for event in state.log(None)[-10:])
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _move_on(self) -> None:
        state = self.game_state
        while not state.over and len(moves := state.moves(state.to_act[0])) == 1:
            state.play(state.to_act[0], moves[0])
        seat = 0 if state.over else state.to_act[0]
        self.agent_selection: str = self.possible_agents[seat]
        self._legal: dict[int, int] = self._actions.legal(state, seat)
        if state.over:
            for seat, agent in enumerate(self.possible_agents):
                self.rewards[agent] = 0.0 if state.drawn else 1.0 if seat in state.winners else -1.0
                self.terminations[agent] = True
                self.infos[agent] = {"ending": state.ending}
            self._accumulate_rewards()
