"""Lab reports and comparisons asked for in a browser. They wait their turn, and each runs in a process of its own."""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
import sqlite3
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from time import monotonic

from cardwright.engine.errors import UserError
from cardwright.engine.messages import Json
from cardwright.lab.batch import Batch
from cardwright.lab.runner import Runner
from cardwright.lab.workers import all_cores, local_workers
from cardwright.processes import become_a_worker
from cardwright.server.errors import Conflict
from cardwright.server.storage.card_sets import CardSets
from cardwright.server.tokens import new_id

MOST_WAITING = 10
_HEED_SECONDS = 0.1


@dataclass
class Experiment:
    set_id: str
    title: str
    batches: list[Batch]  # one for a report, or the old and the new
    stage: str = "Waiting its turn"
    done: int = 0
    total: int = 0
    stopping: bool = False
    failure: str = ""


class Experiments:
    def __init__(self, card_sets: CardSets) -> None:
        self._card_sets = card_sets
        self._open: dict[str, Experiment] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._turn = asyncio.Lock()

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
            async with self._turn:
                page = await _follow(experiment)
            self._card_sets.add_report(report_id, experiment.set_id, experiment.title, page)
            del self._open[report_id]
        except (UserError, sqlite3.OperationalError) as error:
            experiment.failure = str(error)
        except (EOFError, OSError):
            logging.getLogger("cardwright").error("A report's process ended early.")
            experiment.failure = "The lab met a fault, which is in the server's log."


async def _follow(experiment: Experiment) -> str:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    worker = context.Process(target=_work, args=(theirs, experiment.batches))
    await asyncio.to_thread(worker.start)
    theirs.close()
    try:
        told = False
        while True:
            await asyncio.sleep(_HEED_SECONDS)
            if experiment.stopping and not told:
                told = True
                with suppress(OSError):  # it has just finished
                    ours.send("stop")
            while ours.poll():
                news = ours.recv()
                if isinstance(news, UserError):
                    raise news
                if isinstance(news, str):
                    return news
                experiment.stage, experiment.done, experiment.total = news
    finally:
        worker.kill()
        ours.close()


def _work(server: Connection, batches: list[Batch]) -> None:
    become_a_worker(niceness=10)
    from cardwright.lab.comparison import compare
    from cardwright.lab.report import comparison_page, make_report

    told = 0.0

    def tell(stage: str, done: int, total: int) -> None:
        nonlocal told
        if monotonic() - told > _HEED_SECONDS:
            told = monotonic()
            server.send((stage, done, total))
            runner.stopped = server.poll()

    server.send(("Starting", 0, 0))
    try:
        with local_workers(all_cores()) as workers:
            runner = Runner(workers, progress=tell)
            if len(batches) == 1:
                page = make_report(runner, batches[0]).page
            else:
                page = comparison_page(runner, batches[1], compare(runner, *batches))
        server.send(page)
    except UserError as error:
        server.send(error)
