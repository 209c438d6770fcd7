"""A server's side of designing cards: its sets, and the jobs that read, check, print and measure them."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

from cardwright.server.errors import Conflict
from cardwright.server.storage.blobs import Blob, Packed
from cardwright.server.storage.store import Store
from cardwright.server.studio.experiments import Experiments
from cardwright.server.work.workers import Workers

T = TypeVar("T")

SECONDS = 60
PRINTING_SECONDS = 300
_LARGE = 1_000_000  # bytes


class Asker(NamedTuple):
    """Of a job: their address, and the size of the sheet that it works on."""

    address: Hashable
    size: int


class Studio:
    def __init__(self, store: Store, workers: Workers) -> None:
        self.sets = store.card_sets
        self.blobs = store.blobs
        self.experiments = Experiments(store, workers.reports)
        self._pool = workers.jobs

    async def run(self, asker: Asker, job: Callable[..., T], *arguments: Any, seconds: float | None = None) -> T:
        """Large sheets are worked on one at a time, which leaves a worker for the rest, and bounds the memory."""
        return await self._pool.run(
            job, *arguments, seconds=seconds or SECONDS, urgent=asker.size < _LARGE, owner=asker.address
        )

    def asker(self, address: Hashable, draft: Blob) -> Asker:
        return Asker(address, self.blobs.size(draft.id))

    def check_latest(self, set_id: str, number: int) -> None:
        if number != (latest := self.sets.latest(set_id)):
            raise Conflict(f"Version {latest} is newer. Change that one, or first restore this one.")

    async def add_after(self, set_id: str, game: str, number: int, summary: str, draft: Packed) -> int:
        """Add a version that was made from this one, which must still be the latest."""
        stored = await self.blobs.add(draft)
        self.check_latest(set_id, number)
        return self.sets.add_version(set_id, game, summary, stored)

    def close(self) -> None:
        self.experiments.close()
