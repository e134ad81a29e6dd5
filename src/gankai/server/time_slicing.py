"""Runs slow work in a thread, time-sliced so that the matches keep running."""

import asyncio
import math
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import monotonic, thread_time
from typing import TypeVar

_Result = TypeVar("_Result")

_TIME_SLICE = 0.002
_MAX_WAIT = 0.25
"""The loop may itself be waiting, for a lock that the work holds."""


class TimeBudgetExceeded(BaseException):
    """Aborts a job. It is not an Exception, which the job might catch."""


class TimeSlicedThread:
    """Runs one job at a time, in slices of 2 ms: one for each round of the event loop.

    An ordinary thread would take Python's lock whenever the loop read or wrote a socket, and keep
    it for 5 ms each time, so that the matches would all but stop.
    """

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._slice_ends = math.inf

    async def run(
        self,
        work: Callable[[], _Result],
        seconds: float = math.inf,
        is_abandoned: Callable[[], bool] = lambda: False,
    ) -> _Result:
        """Raises TimeBudgetExceeded after `seconds` of CPU, or once the job is abandoned."""
        loop = asyncio.get_running_loop()
        sliced = partial(self._run_time_sliced, work, seconds, is_abandoned, loop)
        return await loop.run_in_executor(self._thread, sliced)

    def is_stuck(self, seconds: float) -> bool:
        """Whether a job has gone so long without a call, at which alone it could be aborted."""
        return monotonic() > self._slice_ends + seconds

    def close(self) -> None:
        """Cancels the work that has not started, and does not wait for the rest."""
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _run_time_sliced(
        self,
        work: Callable[[], _Result],
        seconds: float,
        is_abandoned: Callable[[], bool],
        loop: asyncio.AbstractEventLoop,
    ) -> _Result:
        if is_abandoned():
            raise TimeBudgetExceeded
        spent_at = thread_time() + seconds
        self._slice_ends = monotonic() + _TIME_SLICE

        def yield_to_loop(_frame: object, _event: str, _argument: object) -> None:
            if monotonic() > self._slice_ends:
                if thread_time() > spent_at or is_abandoned():
                    raise TimeBudgetExceeded
                came_round = threading.Event()
                loop.call_soon_threadsafe(came_round.set)
                came_round.wait(_MAX_WAIT)
                self._slice_ends = monotonic() + _TIME_SLICE

        # The one hook that reaches any Python code: it runs at every call, in this thread only.
        sys.setprofile(yield_to_loop)
        try:
            return work()
        finally:
            sys.setprofile(None)
            self._slice_ends = math.inf
