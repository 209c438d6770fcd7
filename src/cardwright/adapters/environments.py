"""What the PettingZoo and the Gymnasium environments have in common."""

from __future__ import annotations

import json
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cardwright.adapters.observations import BOUND, observation_size
from cardwright.engine.display.narration import Narrator
from cardwright.engine.errors import IllegalMove, UserError
from cardwright.engine.game import Game
from cardwright.engine.state import State
from cardwright.library import require_rules
from cardwright.observing.actions import Actions

RENDER_MODES = ["ansi", "human"]


class Environment:
    """One game at a time, and the actions of the seat that is being asked."""

    game_state: State[Any]

    def __init__(self, game: Game, setup: object, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise UserError(f"render_mode cannot be {render_mode!r}. It can be None, 'ansi' or 'human'.")
        require_rules(game.rules)
        self.render_mode = render_mode
        self.game = game
        self._setup = json.loads(json.dumps(setup))
        self._actions = Actions(game, self._setup)
        self._legal: dict[int, int] = {}

    def action_name(self, action: int) -> str:
        return self._actions.name(action)

    def action_of(self, move: int) -> int:
        """The action that makes this move of `game_state`, such as one that a Cardwright bot has chosen."""
        for action, its_move in self._legal.items():
            if its_move == move:
                return action
        raise IllegalMove(f"{move!r} is not one of the moves of the seat that is being asked.")

    def render(self) -> str | None:
        """The end of a spectator's log."""
        players = self.game.players
        narrator = Narrator(players, None, [f"player_{seat}" for seat in range(players)])
        text = "\n".join(
            narrator.sentence(self.game.rules.messages, event) for event in self.game_state.log(None)[-10:]
        )
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _new_observation_space(self) -> Any:
        return spaces.Dict(
            observation=spaces.Box(-BOUND, BOUND, (observation_size(self.game),), np.float32),
            action_mask=spaces.Box(0, 1, (self._actions.count,), np.int8),
        )

    def _mask(self, is_asked: bool) -> NDArray[np.int8]:
        mask = np.zeros(self._actions.count, np.int8)
        if is_asked:
            mask[list(self._legal)] = 1
        return mask

    def _reward(self, seat: int) -> float:
        state = self.game_state
        return 0.0 if state.drawn or not state.over else 1.0 if seat in state.winners else -1.0
