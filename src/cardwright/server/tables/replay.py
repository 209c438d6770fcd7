"""A finished game's record, log and graph. Each is a job for a worker, and comes back as JSON."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import orjson

from cardwright.engine import records
from cardwright.engine.display.graphs import Graph
from cardwright.engine.messages import Json
from cardwright.server.storage.tables import Maker
from cardwright.server.tables.history import Entry
from cardwright.server.tables.log import Log
from cardwright.server.tables.restoring import deed_of, replayed, stored_game


class Replay(NamedTuple):
    """A position is a number of deeds from the deal."""

    folder: Path
    table_id: str
    names: Sequence[str]
    bots: Sequence[str | None]  # None for a person

    def record(self) -> bytes:
        state, stored = stored_game(self.folder, self.table_id)
        deeds = [deed_of(state.game.rules, entry) for entry, _ in stored]
        stand_ins = [place for place, (_, maker) in enumerate(stored) if maker is Maker.STAND_IN]
        notes: Json = {"names": self.names, **({"bots": self.bots} if any(self.bots) else {})}
        return records.write(state.opening(), deeds, notes, stand_ins).encode()

    def script(self, viewer: int | None, all_faces: bool) -> bytes:
        """The viewer's whole log, and each position at which it grew."""
        state, stored = stored_game(self.folder, self.table_id)
        log, history = Log(viewer, self.names, all_faces), list[Entry]()
        steps = [{"position": 0, "lines": len(log.catch_up(state, history))}]
        for entry in replayed(state, stored, self.names):
            history.append(entry)
            if (lines := len(log.catch_up(state, history))) > steps[-1]["lines"]:
                steps.append({"position": len(history), "lines": lines})
        return orjson.dumps({"players": self.names, "steps": steps, "lines": log.lines})

    def graph(self) -> bytes:
        state, stored = stored_game(self.folder, self.table_id)
        gauge = state.game.rules.gauge
        if gauge is None:
            return b"null"
        graph = Graph(gauge)
        graph.follow(state)
        for entry, _ in stored:
            state.redo(deed_of(state.game.rules, entry))
            graph.follow(state)
        lines = [
            {"name": name, "values": [round(point.values[line], 2) for point in graph.points]}
            for line, name in enumerate(gauge.lines or self.names)
        ]
        clocks = [point.clock for point in graph.points]
        return orjson.dumps({"period": gauge.period, "measure": gauge.measure, "clocks": clocks, "lines": lines})
