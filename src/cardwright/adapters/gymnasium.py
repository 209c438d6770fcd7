"""Every game as a Gymnasium environment, in which Cardwright's bots take the other seats."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from cardwright.adapters.environments import RENDER_MODES, Environment
from cardwright.adapters.observations import observation
from cardwright.bots.roster import maker
from cardwright.bots.simple import Bot
from cardwright.engine.errors import IllegalMove, UserError
from cardwright.engine.game import whole_number
from cardwright.library import load
from cardwright.observing.layout import FEATURES_VERSION

__all__ = ["ID", "env"]

ID = f"cardwright/Game-v{FEATURES_VERSION}"
_MOST_DEALS = 100


def env(name: Any, players: int | None = None, options: Any = None, cards: Any = None, **more: Any) -> Any:
    """`gymnasium.make(ID, ...)`, with the arguments of `AgainstBots`."""
    return gymnasium.make(ID, name=name, players=players, options=options, cards=cards, **more)


class AgainstBots(Environment, gymnasium.Env):  # type: ignore[misc]
    """The agent is asked only when it has two or more moves. A win is +1, a loss -1 and a draw 0.

    With no `seat`, it gets one by lot at each reset. Gymnasium's own tools try any action, so one that is masked
    raises nothing: it concedes the episode.
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": RENDER_MODES, "render_fps": 1}

    def __init__(
        self,
        name: str | os.PathLike[str],
        players: int | None = None,
        options: Mapping[str, object] | None = None,
        cards: str | os.PathLike[str] | None = None,
        *,
        by_hand: bool = False,
        bots: str | Sequence[str] = "greedy",
        seat: int | None = None,
        setup: object = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(game := load(name, players, options, cards, by_hand=by_hand), setup, render_mode)
        if seat is not None and whole_number(seat) not in range(game.players):
            raise UserError(f"There is no seat {seat!r}: this game has seats 0 to {game.players - 1}.")
        names = bots.split(",") if isinstance(bots, str) else bots
        if not isinstance(names, Sequence) or not all(isinstance(each, str) for each in names):
            raise UserError(f"`bots` takes names, such as 'greedy' or 'my_agent:Agent', not {bots!r}.")
        if not 1 <= len(names) <= max(game.players - 1, 1):
            raise UserError(f"Name one bot for all the other seats, or one for each. There are {game.players - 1}.")
        self._makers = [maker(each.strip(), game) for each in names]
        self._own_seat = seat
        self._bots: list[Bot] = []
        self.seat = 0
        self.action_space = gymnasium.spaces.Discrete(self._actions.count)
        self.observation_space = self._new_observation_space()

    def reset(self, *, seed: int | None = None, options: object = None) -> tuple[dict[str, Any], dict[str, Any]]:
        """A deal that ends before the agent has had a choice is dealt again."""
        gymnasium.Env.reset(self, seed=seed)
        players = self.game.players
        for _ in range(_MOST_DEALS):
            deal, lot, *seeds = self.np_random.integers(1 << 62, size=players + 2).tolist()
            self.game_state = self.game.start(deal, None, self._setup)
            self.seat = lot % players if self._own_seat is None else int(self._own_seat)
            self._bots = [
                self._makers[(other - self.seat - 1) % players % len(self._makers)](seeds[other])
                for other in range(players)
            ]
            self._move_on()
            if self._legal:
                return self._observe(), {"seat": self.seat}
        raise UserError(f"In {_MOST_DEALS} deals of {self.game.rules.title}, the agent never had a choice to make.")

    def step(self, action: object) -> tuple[dict[str, Any], float, bool, bool, dict[str, Any]]:
        if not self._legal:
            raise IllegalMove("The episode is over, or has not begun. Call reset().")
        number = whole_number(action)
        if number is None:
            raise IllegalMove(f"An action is one whole number, not {action!r}.")
        if number not in self._legal:
            self._legal = {}
            return self._observe(), -1.0, True, False, {"seat": self.seat, "ending": "masked action"}
        self.game_state.play(self.seat, self._legal[number])
        self._move_on()
        if self.render_mode == "human":
            self.render()
        state = self.game_state
        info = {"seat": self.seat} | ({"ending": state.ending} if state.over else {})
        return self._observe(), self._reward(self.seat), state.over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that Stable-Baselines3's MaskablePPO asks for."""
        return self._mask(True).astype(np.bool_)

    def _observe(self) -> dict[str, Any]:
        return {"observation": observation(self.game_state, self.seat), "action_mask": self._mask(True)}

    def _move_on(self) -> None:
        state = self.game_state
        while not state.over:
            seat = state.next_to_act()
            if seat == self.seat and len(state.unaided(seat)) > 1:
                break
            state.play(seat, self._bots[seat].choose(state, seat))
        self._legal = self._actions.legal(state, self.seat)


gymnasium.register(ID, f"{__name__}:AgainstBots")
