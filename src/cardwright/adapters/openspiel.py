"""Every game as an OpenSpiel game."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import pyspiel

from cardwright.adapters.observations import observation, observation_size
from cardwright.engine.errors import IllegalMove, UserError
from cardwright.engine.game import Game
from cardwright.engine.messages import Json
from cardwright.engine.rules import Rules
from cardwright.engine.state import State
from cardwright.engine.zones import MAX_SEATS
from cardwright.library import known_names, load, require_rules, rules_of
from cardwright.observing.actions import Actions

__all__ = ["register"]

_SEED_BYTES = 4
_BYTE = range(256)


def register() -> None:
    """Register each installed game, and each of the library, as `cardwright_NAME`, with underscores for hyphens.

    `cardwright_workbook` is the game in the workbook that its parameter `file` names.
    """
    for name in known_names():
        # OpenSpiel drops its factories after Python has stopped, which only a class survives.
        _register(_type_of(name, rules_of(name)), _class_for(name))
    _register(_workbook_type("A Cardwright workbook", range(1, MAX_SEATS + 1)), WorkbookGame)


@cache
def _class_for(name: str) -> type[CardwrightGame]:
    return type(_short_name(name), (CardwrightGame,), {"name": name})


def _register(kind: Any, factory: type) -> None:
    if kind.short_name not in pyspiel.registered_names():
        pyspiel.register_game(kind, factory)


def _short_name(name: str) -> str:
    return f"cardwright_{name.replace('-', '_')}"


def _type_of(name: str, rules: Rules) -> Any:
    parameters = {"players": rules.players[0], "cards": ""} | dict(rules.settle_options(None))
    return _game_type(name, rules.title, rules.players, parameters)


def _workbook_type(title: str, players: range) -> Any:
    return _game_type("workbook", title, players, {"file": "", "players": 0, "cards": ""})


def _game_type(name: str, title: str, players: range, parameters: Json) -> Any:
    kinds = pyspiel.GameType
    return kinds(
        short_name=_short_name(name),
        long_name=title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=players[-1],
        min_num_players=players[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=parameters,
    )


class CardwrightGame(pyspiel.Game):  # type: ignore[misc]
    name: str

    def __init__(self, params: Json | None = None, loaded: Game | None = None) -> None:
        self._params = dict(params or {})
        self.game = loaded or self._loaded(dict(self._params))
        require_rules(self.game.rules)
        self.actions = Actions(self.game)
        info = pyspiel.GameInfo(
            num_distinct_actions=self.actions.count,
            max_chance_outcomes=len(_BYTE),
            num_players=self.game.players,
            min_utility=0.0,
            max_utility=1.0,
            max_game_length=self.game.rules.max_moves,
        )
        super().__init__(self._kind(), info, self._params)

    def _loaded(self, options: Json) -> Game:
        return load(self.name, options.pop("players", None), cards=options.pop("cards", "") or None, options=options)

    def _kind(self) -> Any:
        return _type_of(self.name, self.game.rules)

    def __reduce__(self) -> tuple[Any, ...]:
        """With its cards and rules, so that it opens where their files are not."""
        return (_unpickled_game, (self.name, self._params, self.game))

    def new_initial_state(self) -> CardwrightState:
        return CardwrightState(self)

    def max_chance_nodes_in_history(self) -> int:
        return _SEED_BYTES

    def make_py_observer(self, iig_obs_type: Any = None, params: Json | None = None) -> Observer:
        if params:
            raise UserError(f"An observer takes no parameters, and was given {params}.")
        if iig_obs_type and (
            not iig_obs_type.public_info or iig_obs_type.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS
        ):
            raise UserError("An observer sees what one seat sees, or what a spectator sees.")
        private = not iig_obs_type or iig_obs_type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        return Observer(observation_size(self.game), bool(iig_obs_type and iig_obs_type.perfect_recall), private)


class WorkbookGame(CardwrightGame):
    name = ""

    def _loaded(self, options: Json) -> Game:
        if not options.get("file"):
            raise UserError('cardwright_workbook needs a workbook\'s path, as in {"file": "mine.xlsx"}.')
        return load(Path(options["file"]), options.get("players") or None, cards=options.get("cards") or None)

    def _kind(self) -> Any:
        return _workbook_type(self.game.rules.title, self.game.rules.players)


def _unpickled_game(name: str, params: Json, game: Game) -> CardwrightGame:
    register()
    return (_class_for(name) if name else WorkbookGame)(params, game)


def _unpickled_state(
    game: CardwrightGame, history: list[int], resamplings: list[tuple[int, int, int]]
) -> CardwrightState:
    state, done = game.new_initial_state(), 0
    for moves, player, seed in resamplings:
        for action in history[done:moves]:
            state.apply_action(action)
        state, done = state._resampled(player, seed), moves
    for action in history[done:]:
        state.apply_action(action)
    return state


class CardwrightState(pyspiel.State):  # type: ignore[misc]
    """Four chance nodes give the seed, from which all later chance follows. Seat 0 starts."""

    def __init__(self, game: CardwrightGame) -> None:
        super().__init__(game)
        self._seed = b""
        self._dealt: State[Any] | None = None
        self._legal: dict[int, int] | None = None
        self._own_actions = [""] * game.num_players()
        self._earlier_logs: dict[int | None, str] = {}  # a resampled state's log starts afresh
        self._resamplings: list[tuple[int, int, int]] = []  # after how many actions, for whom, and from what seed

    def __reduce__(self) -> tuple[Any, ...]:
        return (_unpickled_state, (self.get_game(), self.history(), self._resamplings))

    def __deepcopy__(self, memo: object) -> CardwrightState:
        twin: CardwrightState = self.clone()
        return twin

    @property
    def game_state(self) -> State[Any]:
        """Dealt only when it is needed, since OpenSpiel makes a new initial state for every clone."""
        if self._dealt is None:
            self._dealt = self.get_game().game.start(int.from_bytes(self._seed), 0)
        return self._dealt

    def current_player(self) -> Any:
        if len(self._seed) < _SEED_BYTES:
            return pyspiel.PlayerId.CHANCE
        return pyspiel.PlayerId.TERMINAL if self.game_state.over else self.game_state.next_to_act()

    def is_terminal(self) -> bool:
        return len(self._seed) == _SEED_BYTES and self.game_state.over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(byte, 1 / len(_BYTE)) for byte in _BYTE]

    def returns(self) -> list[float]:
        """A shared win is split, and a team's counts in full for each."""
        game = self.get_game().game
        winners = self.game_state.winners if self.is_terminal() else []
        return [
            (seat in winners) / (1 if game.rules.cooperative else len(winners) or 1) for seat in range(game.players)
        ]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> CardwrightState:
        """Its `history()` is still the true one, seed and all. The others remember only what was public."""
        return self._resampled(player, int(sampler() * 2**53))

    def _resampled(self, player: int, seed: int) -> CardwrightState:
        twin: CardwrightState = self.clone()
        if len(self._seed) == _SEED_BYTES:
            twin._dealt = self.game_state.resample(player, seed)
            twin._resamplings = [*self._resamplings, (len(self.history()), player, seed)]
            twin._dealt._events = []
            twin._legal = None
            twin._own_actions = [own * (seat == player) for seat, own in enumerate(self._own_actions)]
            twin._earlier_logs = dict.fromkeys([None, *range(self.num_players())], self.log(None)) | {
                player: self.log(player)
            }
        return twin

    def log(self, viewer: int | None) -> str:
        return self._earlier_logs.get(viewer, "") + "".join(
            f"{json.dumps(event)}\n" for event in self.game_state.log(viewer)
        )

    def memory(self, viewer: int | None) -> str:
        return self.log(viewer) + ("" if viewer is None else f"{self._own_actions[viewer]}\n")

    def _moves(self) -> dict[int, int]:
        if self._legal is None:
            self._legal = self.get_game().actions.legal(self.game_state, self.current_player())
        return self._legal

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self._moves())

    def _apply_action(self, action: int) -> None:
        if len(self._seed) < _SEED_BYTES:
            self._seed += bytes([action])
            return
        if self.is_terminal() or action not in self._moves():
            raise IllegalMove(f"Action {action} is not legal now.")
        seat = self.current_player()
        self.game_state.play(seat, self._moves()[action])
        self._own_actions[seat] += f"{action} "
        self._legal = None

    def _action_to_string(self, player: int, action: int) -> str:
        return f"seed byte {action}" if player == pyspiel.PlayerId.CHANCE else str(self.get_game().actions.name(action))

    def __str__(self) -> str:
        return "\n".join([f"seed {self._seed.hex()}", *self._own_actions])


class Observer:
    def __init__(self, size: int, perfect_recall: bool, private: bool) -> None:
        self.tensor = np.zeros(0 if perfect_recall else size, np.float32)
        self.dict = {} if perfect_recall else {"observation": self.tensor}
        self._perfect_recall = perfect_recall
        self._private = private

    def set_from(self, state: CardwrightState, player: int) -> None:
        if state.is_chance_node() or self._perfect_recall:
            self.tensor.fill(0)
        else:
            self.tensor[:] = observation(state.game_state, player if self._private else None)

    def string_from(self, state: CardwrightState, player: int) -> str:
        if state.is_chance_node():
            return f"Seat {player}, before the deal"
        viewer = player if self._private else None
        return state.memory(viewer) * self._perfect_recall + json.dumps(state.game_state.view(viewer))
