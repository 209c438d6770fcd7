"""Playing a batch on several cores."""

from __future__ import annotations

import os
import signal
import time
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from dataclasses import dataclass
from itertools import islice
from multiprocessing import get_context

from cardwright.lab.batch import Batch, Outcome

_LARGEST_CHUNK = 50
_CHUNKS_A_JOB = 20


@dataclass(frozen=True)
class Chunk:
    outcomes: list[Outcome]
    began: float
    ended: float


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_batch(batch: Batch, jobs: int) -> Iterator[Chunk]:
    """Chunks of finished games, in no set order. Only a few are in hand at once, so memory stays flat."""
    jobs = min(jobs, batch.games)
    size = max(1, min(_LARGEST_CHUNK, batch.games // (jobs * _CHUNKS_A_JOB)))
    chunks = (range(start, min(start + size, batch.games)) for start in range(0, batch.games, size))
    if jobs == 1:
        yield from (_play(batch, numbers) for numbers in chunks)
        return
    # Spawned, since forking beside the progress bar's thread can hang. Ctrl-C is left to the parent.
    with ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        running: set[Future[Chunk]] = set()
        while running := running | {
            pool.submit(_play, batch, numbers) for numbers in islice(chunks, jobs + 1 - len(running))
        }:
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in finished)


def _play(batch: Batch, numbers: range) -> Chunk:
    began = time.time()
    outcomes = []
    for number in numbers:
        try:
            outcomes.append(batch.play(number))
        except Exception as error:
            error.add_note(f"In game {number} of the batch, with seed {batch.seed}.")
            raise
    return Chunk(outcomes, began, time.time())
