"""Runs tasks in processes on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TypeVar

_T = TypeVar("_T")

_MAX_WINDOWS_WORKERS = 61
"""`ProcessPoolExecutor` refuses more: Windows waits on 63 handles, and it needs two itself."""


def usable_cores() -> int:
    """The number of cores that this process may use. A container may allow only some."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class LocalExecutor:
    """A process pool that starts on the first task, and restarts if a process is killed."""

    def __init__(self, jobs: int) -> None:
        self._jobs = min(jobs, _MAX_WINDOWS_WORKERS) if sys.platform == "win32" else jobs
        self._others = multiprocessing.active_children()
        self._pool = self._new_pool()

    def size(self) -> int:
        """The number of tasks that can run at once."""
        return self._jobs

    def submit(self, task: Callable[[], _T]) -> Future[_T]:
        """Queues a task, which must be picklable."""
        with _sigint_blocked():
            try:
                return self._pool.submit(task)
            except BrokenProcessPool:
                self._pool.shutdown()
                self._pool = self._new_pool()
                return self._pool.submit(task)

    def result(self, future: Future[_T]) -> _T:
        """What a finished task returned. Raises what it raised."""
        return future.result()

    def close(self, *, busy: bool) -> None:
        """Shuts the pool down. With `busy`, running tasks are terminated."""
        for worker in multiprocessing.active_children() if busy else ():
            if worker not in self._others:
                worker.terminate()
        self._pool.shutdown()

    def _new_pool(self) -> ProcessPoolExecutor:
        # Spawned, not forked: the caller may have threads, as a progress bar does.
        return ProcessPoolExecutor(self._jobs, multiprocessing.get_context("spawn"), _init_worker)


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """Workers inherit the signal mask, so a Ctrl-C while they start up prints no traceback."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _init_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # What a user's controller prints must not land in the caller's JSON.
    os.dup2(2, 1)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    """A worker whose parent was killed would otherwise wait for work forever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
