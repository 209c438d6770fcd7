"""Worker processes that leave Ctrl-C to their parent, and do not outlive it even when it is killed."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


class _Pool(ProcessPoolExecutor):
    def submit(self, task: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        """A worker is started here, and inherits the signal mask, which shields it until it can ignore Ctrl-C."""
        if not hasattr(signal, "pthread_sigmask"):
            return super().submit(task, *args, **kwargs)
        usual = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(task, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, usual)


def process_pool(size: int | None, niceness: int = 0) -> ProcessPoolExecutor:
    # Spawned, since forking beside other threads can hang.
    return _Pool(size, multiprocessing.get_context("spawn"), become_a_worker, (niceness,))


def become_a_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_leave_with_the_parent, daemon=True).start()


def _leave_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
