"""Worker processes that leave Ctrl-C to their parent, and do not outlive it even when it is killed."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

T = TypeVar("T")


class _Pool(ProcessPoolExecutor):
    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        with shielded_from_ctrl_c():  # a worker may be started here
            return super().submit(task, *args, **kwargs)


@contextmanager
def shielded_from_ctrl_c() -> Iterator[None]:
    """A process inherits the signal mask, which shields it until it can ignore Ctrl-C."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def pool_size(wanted: int) -> int:
    """Windows cannot wait on more processes than this at once."""
    return min(wanted, 61) if sys.platform == "win32" else wanted


def process_pool(size: int) -> ProcessPoolExecutor:
    # Spawned, since forking beside other threads can hang.
    return _Pool(size, multiprocessing.get_context("spawn"), become_a_worker, (0,))


def become_a_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # there is a worker for each core, so NumPy needs no more
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
