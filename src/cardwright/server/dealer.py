"""Keeps a table moving: plays its bots, and answers for people who have nothing to decide."""

from __future__ import annotations

import asyncio
import logging

from cardwright.bots.roster import bot
from cardwright.engine.history import Deed
from cardwright.server.seats import HUMAN, automatic_move, bot_for
from cardwright.server.table import Table

BEAT = 0.35  # seconds

_log = logging.getLogger("cardwright")


class Dealer:
    """Bots move at once. It is the browser that slows them down, each viewer at their own speed."""

    def __init__(self, table: Table, beat: float) -> None:
        self.table = table
        self.spectators = 0
        self._beat = beat
        self._task: asyncio.Task[None] | None = None
        table.listeners.append(self.wake)

    @property
    def idle(self) -> bool:
        return len(self.table.listeners) == 1 and (self._task is None or self._task.done())

    def wake(self) -> None:
        if not self.table.fault and (self._task is None or self._task.done()):
            self._task = asyncio.get_running_loop().create_task(self._run())

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()

    async def _run(self) -> None:
        try:
            while self._move_a_bot() or await self._answer_for_people():
                await asyncio.sleep(0)
        except Exception:
            _log.exception("Table %s has stopped.", self.table.id)
            self.table.report_fault("This table has stopped on a fault in the server. Its moves so far are kept.")

    def _move_a_bot(self) -> bool:
        state = self.table.state
        for number in state.to_act:
            if name := bot_for(state, number, self.table.seats[number]):
                self.table.do(Deed(number, bot(name).choose(state, number)))
                return True
        return False

    async def _answer_for_people(self) -> bool:
        table = self.table
        state = table.state
        idle = [number for number in state.to_act if automatic_move(state, number, table.seats[number]) is not None]
        if idle and (self.spectators or sum(seat.player == HUMAN for seat in table.seats) > 1):
            # An instant pass would tell onlookers that the hand holds no answer.
            await asyncio.sleep(self._beat)
            if table.state is not state:
                return True
        for number in idle:
            if (move := automatic_move(table.state, number, table.seats[number])) is not None:
                table.do(Deed(number, move), automatic=True)
        return bool(idle)
