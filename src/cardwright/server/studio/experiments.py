"""Lab reports, comparisons and tunings asked for in a browser. They wait their turn, and run one at a time."""

from __future__ import annotations

import asyncio
import logging
import sqlite3
from dataclasses import dataclass

from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.server.errors import Conflict
from cardwright.server.storage.store import Store
from cardwright.server.studio.plans import Plan, carry_out
from cardwright.server.tokens import new_id
from cardwright.server.work.pool import Pool
from cardwright.server.work.worker import JobFailed

MOST_WAITING = 10
SECONDS = 3600  # after which it ends with the games that have finished
_TIME_TO_FINISH = 120


@dataclass
class Experiment:
    set_id: str
    title: str
    plan: Plan
    stage: str = "Waiting its turn"
    done: int = 0
    total: int = 0
    stopping: bool = False
    failure: str = ""

    def heed(self, news: tuple[str, int, int]) -> bool:
        self.stage, self.done, self.total = news
        return self.stopping


class Experiments:
    def __init__(self, store: Store, pool: Pool) -> None:
        self._card_sets = store.card_sets
        self._blobs = store.blobs
        self._pool = pool
        self._open: dict[str, Experiment] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, experiment: Experiment) -> str:
        if len(self._tasks) >= MOST_WAITING:
            raise Conflict(
                f"{MOST_WAITING} reports are already waiting on this server. Try again when one has finished."
            )
        self._open = {
            key: each for key, each in self._open.items() if not each.failure or each.set_id != experiment.set_id
        }
        self._open[report_id := new_id()] = experiment
        self._tasks.add(task := asyncio.create_task(self._run(report_id, experiment)))
        task.add_done_callback(self._tasks.discard)
        return report_id

    def stop(self, report_id: str) -> None:
        if report_id in self._open:
            self._open[report_id].stopping = True

    def of(self, set_id: str) -> list[Json]:
        shown = ("title", "stage", "done", "total", "failure")
        unfinished = [
            {"id": report_id} | {name: getattr(each, name) for name in shown}
            for report_id, each in self._open.items()
            if each.set_id == set_id
        ]
        return self._card_sets.reports(set_id) + unfinished

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _run(self, report_id: str, experiment: Experiment) -> None:
        try:
            seconds = SECONDS + _TIME_TO_FINISH
            made = await self._pool.run(carry_out, experiment.plan, SECONDS, seconds=seconds, heed=experiment.heed)
            page = await self._blobs.add(made.page)
            self._card_sets.add_report(report_id, experiment.set_id, experiment.title, page, made.proposals)
            del self._open[report_id]
        except (UserError, sqlite3.Error) as error:
            experiment.failure = str(error)
        except JobFailed:
            logging.getLogger("cardwright").exception("A report met a fault.")
            experiment.failure = "The lab met a fault, which is in the server's log."
