"""A finished game, to be stepped through from any seat or with everything shown."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from cardwright.engine.display import views
from cardwright.engine.display.graphs import Graph
from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.engine.state import State
from cardwright.server.tables.log import Log


class Replay:
    """A position is a number of deeds from the deal."""

    def __init__(self, state: State[Any], names: Sequence[str]) -> None:
        self._opening = state.opening()
        self._deeds = state.deeds()
        self._names = names

    def script(self, viewer: int | None, all_faces: bool) -> Json:
        """The viewer's whole log, and each position at which it grew."""
        log = Log(viewer, self._names, all_faces)
        steps: list[Json] = []
        for position, state in enumerate(self._states(logged=True)):
            lines = len(log.catch_up(state))
            if not steps or lines > steps[-1]["lines"]:
                steps.append({"position": position, "lines": lines})
        return {"players": list(self._names), "steps": steps, "lines": log.lines}

    def view(self, position: int, viewer: int | None, all_faces: bool) -> Json:
        if position > len(self._deeds):
            raise UserError(f"This game has positions 0 to {len(self._deeds)}.")
        state = next(state for reached, state in enumerate(self._states()) if reached == position)
        return views.view(state, viewer, self._names, all_faces)

    def graph(self) -> Json | None:
        gauge = self._opening.game.rules.gauge
        if gauge is None:
            return None
        graph = Graph(gauge)
        for state in self._states():
            graph.follow(state)
        lines = [
            {"name": name, "values": [round(point.values[line], 2) for point in graph.points]}
            for line, name in enumerate(gauge.lines or self._names)
        ]
        clocks = [point.clock for point in graph.points]
        return {"period": gauge.period, "measure": gauge.measure, "clocks": clocks, "lines": lines}

    def _states(self, logged: bool = False) -> Iterator[State[Any]]:
        state = self._opening.deal()
        if logged:
            state.events()
        yield state
        for deed in self._deeds:
            state.redo(deed)
            yield state
