"""Building what has to end up in this process, such as a card set or a restored game.

A thread that ran freely would take the interpreter's lock at each of the event loop's reads and writes. So one thread
runs at a time, for a short slice, and the loop makes a whole pass before the next.
"""

from __future__ import annotations

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")
Pause = Callable[[], None]

_SLICE = 0.002  # seconds


class Background:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[Pause], T]) -> T:
        """`work` calls the pause between its steps. Cancelling this ends it there."""
        outcome: Future[T] = Future()
        slices = _Slices()

        def whole() -> None:
            try:
                slices.wait_for_a_turn()
                outcome.set_result(work(slices.pause))
            except BaseException as error:
                outcome.set_exception(error)
            slices.hand_back()

        threading.Thread(target=whole, daemon=True).start()
        try:
            while not outcome.done():
                async with self._turn:
                    await slices.give_one()
            return outcome.result()
        finally:
            slices.drop()


class _Slices:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._go = threading.Semaphore(0)
        self._handed_back = asyncio.Event()
        self._dropped = False
        self._ends = 0.0

    async def give_one(self) -> None:
        self._handed_back.clear()
        self._go.release()
        await self._handed_back.wait()

    def drop(self) -> None:
        self._dropped = True
        self._go.release()

    def pause(self) -> None:
        if perf_counter() > self._ends:
            self.hand_back()
            self.wait_for_a_turn()

    def hand_back(self) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._handed_back.set)

    def wait_for_a_turn(self) -> None:
        self._go.acquire()
        if self._dropped:
            raise asyncio.CancelledError
        self._ends = perf_counter() + _SLICE
