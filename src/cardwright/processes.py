"""Worker processes that leave Ctrl-C to their parent, and do not outlive it even when it is killed."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def process_pool(size: int | None, niceness: int = 0) -> ProcessPoolExecutor:
    # Spawned, since forking beside other threads can hang.
    return ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), become_a_worker, (niceness,))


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
