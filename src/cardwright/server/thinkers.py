"""Where bots think. One that searches does so in a worker process, so that no other table waits for it."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from cardwright.bots.roster import bot
from cardwright.bots.search import SearchBot
from cardwright.engine.game import checked_seed
from cardwright.engine.state import State

SECONDS = 0.8
LEVELS = {"greedy": "Easy", "search:40": "Normal", "search:5000": "Hard"}
HINTER = "search:5000"


class Thinkers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def choose(self, name: str, state: State[Any], seat: int) -> int:
        player = bot(name)
        if not isinstance(player, SearchBot) or len(state.moves(seat)) == 1:
            return player.choose(state, seat)
        if state.asking is not None and state.asking.manner == "window":
            return bot("greedy").choose(state, seat)  # a pause for thought would show that it holds an answer
        return await self.search(name, state, seat)

    async def search(self, name: str, state: State[Any], seat: int) -> int:
        player = bot(name)
        assert isinstance(player, SearchBot)
        try:
            return await self._in_a_worker(player.iterations, state, seat)
        except BrokenProcessPool:  # a worker was killed
            self.close()
            return await self._in_a_worker(player.iterations, state, seat)

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False)
            self._pool = None

    async def _in_a_worker(self, iterations: int, state: State[Any], seat: int) -> int:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(None, multiprocessing.get_context("spawn"), _start_worker)
        return await asyncio.wrap_future(self._pool.submit(_search, checked_seed(None), iterations, state, seat))


def _search(seed: int, iterations: int, state: State[Any], seat: int) -> int:
    return SearchBot(seed, iterations, SECONDS).choose(state, seat)


def _start_worker() -> None:
    """A worker yields to the server, leaves Ctrl-C to it, and does not outlive it even when it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    server = multiprocessing.parent_process()

    def leave_with_the_server() -> None:
        assert server is not None
        server.join()
        os._exit(0)

    threading.Thread(target=leave_with_the_server, daemon=True).start()
