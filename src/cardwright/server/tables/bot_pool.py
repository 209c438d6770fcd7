"""Where bots think. One that searches does so in a worker process, so that no other table waits for it."""

from __future__ import annotations

import asyncio
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from cardwright.bots.roster import bot
from cardwright.bots.search import SearchBot
from cardwright.engine.game import checked_seed
from cardwright.engine.state import State
from cardwright.processes import process_pool

SECONDS = 0.8
LEVELS = {"greedy": "Easy", "search:40": "Normal", "search:5000": "Hard"}
HINTER = "search:5000"


class BotPool:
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
            self._pool = process_pool(None, niceness=5)
        return await asyncio.wrap_future(self._pool.submit(_search, checked_seed(None), iterations, state, seat))


def _search(seed: int, iterations: int, state: State[Any], seat: int) -> int:
    return SearchBot(seed, iterations, SECONDS).choose(state, seat)
