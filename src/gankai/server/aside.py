"""Slow work in a thread that takes short turns with the matches."""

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

_TURN = 0.002
_PATIENCE = 0.25
"""The loop may itself be waiting, for a lock that the work holds."""


class OutOfTime(BaseException):
    """Not an Exception, which the work might catch."""


class Aside:
    """Does one piece of work at a time, in turns of 2 ms, one to each round of the event loop.

    An ordinary thread would take Python's lock whenever the loop read or wrote a socket, and keep
    it for 5 ms each time, so that the matches would all but stop.
    """

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)

    async def do(
        self,
        work: Callable[[], _Result],
        seconds: float = math.inf,
        is_abandoned: Callable[[], bool] = lambda: False,
    ) -> _Result:
        """Raises OutOfTime once the work has used so many seconds of CPU, or is abandoned."""
        loop = asyncio.get_running_loop()
        in_turns = partial(_in_turns, work, seconds, is_abandoned, loop)
        return await loop.run_in_executor(self._thread, in_turns)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


def _in_turns(
    work: Callable[[], _Result],
    seconds: float,
    is_abandoned: Callable[[], bool],
    loop: asyncio.AbstractEventLoop,
) -> _Result:
    if is_abandoned():
        raise OutOfTime
    spent_at = thread_time() + seconds
    ends = monotonic() + _TURN

    def give_way(_frame: object, _event: str, _argument: object) -> None:
        nonlocal ends
        if monotonic() > ends:
            if thread_time() > spent_at or is_abandoned():
                raise OutOfTime
            came_round = threading.Event()
            loop.call_soon_threadsafe(came_round.set)
            came_round.wait(_PATIENCE)
            ends = monotonic() + _TURN

    # The one hook that reaches any Python code: it runs at every call, in this thread only.
    sys.setprofile(give_way)
    try:
        return work()
    finally:
        sys.setprofile(None)
