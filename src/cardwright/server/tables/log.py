"""One viewer's log, in sentences."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from cardwright.engine.display.narration import Narrator
from cardwright.engine.messages import Json
from cardwright.engine.state import State
from cardwright.engine.zones import EVERYONE, SPECTATOR


class Log:
    def __init__(self, viewer: int | None, names: Sequence[str], all_faces: bool = False) -> None:
        self.lines: list[Json] = []
        self._narrator = Narrator(len(names), viewer, names)
        self._eyes = EVERYONE if all_faces else 1 << (SPECTATOR if viewer is None else viewer)
        self._read = 0

    def catch_up(self, state: State[Any]) -> list[Json]:
        """All the lines, with those that a later position of the same game adds."""
        events = state.events()
        for event in events[self._read :]:
            if event.audience & self._eyes:
                seen = event.seen_by(self._eyes)
                line = {
                    "kind": seen["kind"],
                    "text": self._narrator.sentence(state.game.rules.messages, seen),
                    "seat": seen.get("seat"),
                    "designs": [each["design"] for each in seen.values() if type(each) is dict and "design" in each],
                }
                befell = self._narrator.viewer is not None and event.befalls(self._narrator.viewer)
                self.lines.append(line | {"befell": True} if befell else line)
        self._read = len(events)
        return self.lines
