"""What each viewer of a live table sees, kept until the table changes."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any
from weakref import proxy

import orjson

from cardwright.engine.display import views
from cardwright.engine.display.board import Board
from cardwright.engine.display.narration import Narrator
from cardwright.engine.messages import Json
from cardwright.engine.state import State
from cardwright.server.errors import VOID
from cardwright.server.tables import people, shortcuts, take_backs
from cardwright.server.tables.history import Entry
from cardwright.server.tables.log import Log
from cardwright.server.tables.seats import bot_for
from cardwright.server.work.background import Background, Pause

if TYPE_CHECKING:
    from cardwright.server.tables.table import Table

_NO_BOARD = orjson.Fragment('{"status":"","table":[],"hand":[],"result":[]}')
_FEW_DEEDS = 100


class Views:
    def __init__(self, table: Table) -> None:
        self._table: Table = proxy(table)  # or a table that has left memory would wait for the garbage collector
        self._logs: dict[int | None, Log] = {}
        self._views: dict[int | None, Json] = {}
        self._boards: dict[int | None, orjson.Fragment] = {}

    def outdate(self, moved: bool, kept: int, added: Sequence[Entry]) -> None:
        """Before a change takes effect."""
        self._views = {}
        if taken_back := kept < len(self._table.history):
            for log in self._logs.values():
                log.go_back(self._table.history, kept)
        if not taken_back and len(added) == 1 and added[0].chained:
            self._boards.pop(added[0].deed.seat, None)  # a chain changes nobody else's
        elif moved:
            self._boards = {}

    def snapshot(self, number: int | None) -> Json:
        """All that a seat or a spectator is sent, bar the log. It is for orjson to encode."""
        state, terms = self._table.state, self._table.heading.terms
        snapshot: Json = {
            "view": self._view(number),
            "over": not self._table.playing,
            "decision": None,
            "moves": [],
            "you": None,
            "bots": [bot_for(state, each, seat) for each, seat in enumerate(self._table.seats)],
            **people.seen_by(self._table, number),
            "stakes": terms.stakes,
            "rematch": terms.rematch or None,
            "fault": self._table.fault if self._table.playing else "",
            **take_backs.seen_by(self._table, number),
        }
        if number is not None:
            seat = self._table.seats[number]
            snapshot["decision"], snapshot["moves"] = seat.decision, self._table.questions[number].offers
            snapshot["you"] = {
                "asked": seat.waited_for,
                "in_chain": state.in_chain(number),
                **take_backs.open_to(self._table, number),
                "shortcuts": shortcuts.listed(state, number, seat),
                "always_allow": seat.always_allow,
                "muted": seat.muted,
                "away": bool(seat.absence),
            }
        return snapshot

    def log(self, number: int | None) -> list[Json]:
        """The viewer's log in sentences. The list only grows; an undo starts a new one."""
        if number not in self._logs:
            self._logs[number] = Log(number, self._table.names)
        return self._logs[number].catch_up(self._table.state, self._table.history)

    async def word_the_log(self, number: int | None, background: Background) -> None:
        """For a viewer who comes late to a long game, so that `log` has little left to do."""
        table = self._table
        while len(table.history) - (self._logs[number].deeds if number in self._logs else 0) > _FEW_DEEDS:
            rewinds = table.rewinds
            log = await background.run(partial(_worded, Log(number, table.names), table.state, table.history.copy()))
            if table.rewinds == rewinds:
                self._logs[number] = log

    def _view(self, number: int | None) -> Json:
        if number not in self._views:
            narrator = Narrator(self._table.state.players, number, self._table.names)
            view = views.outline(self._table.state, narrator) | {"board": self._board(narrator)}
            if self._table.heading.status == "void":
                view["prompt"], view["waiting"] = VOID, []
            elif number is not None:
                view["prompt"] = self._table.questions[number].prompt
            self._views[number] = view
        return self._views[number]

    def _board(self, narrator: Narrator) -> orjson.Fragment:
        """Kept encoded: as objects, every table's boards together would hold up the garbage collector."""
        if narrator.viewer not in self._boards:
            try:
                board = self._table.state.game.rules.board(self._table.state, Board(self._table.state, narrator))
                self._boards[narrator.viewer] = orjson.Fragment(orjson.dumps(board))
            except Exception as error:
                self._boards[narrator.viewer] = _NO_BOARD
                self._table.report_fault(error)
        return self._boards[narrator.viewer]


def _worded(log: Log, state: State[Any], history: Sequence[Entry], pause: Pause) -> Log:
    while log.deeds < len(history):
        pause()
        log.catch_up(state, history, most=10)
    return log
