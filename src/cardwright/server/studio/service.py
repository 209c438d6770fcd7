"""A server's side of designing cards: its sets, and the workers that read, check, print and measure them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import Any, TypeVar

from cardwright.engine.errors import UserError
from cardwright.processes import process_pool
from cardwright.server.storage.card_sets import CardSets
from cardwright.server.studio.experiments import Experiments

T = TypeVar("T")


class Studio:
    def __init__(self, card_sets: CardSets) -> None:
        self.sets = card_sets
        self.experiments = Experiments(card_sets)
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        pool = self._pool = self._pool or process_pool(2, niceness=5)
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise UserError("That could not be done: the worker stopped, perhaps for want of memory.") from None

    def close(self) -> None:
        self.experiments.close()
        if self._pool is not None:
            self._pool.shutdown(wait=False)
