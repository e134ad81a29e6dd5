"""What all the connections of one process share: the library, the places, and the metrics."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from gankai.server import limits
from gankai.server.library import Library
from gankai.server.metrics import Metrics
from gankai.server.refusals import Code, RefusedError

_Result = TypeVar("_Result")


class Lobby:
    def __init__(
        self,
        library: Library,
        release: str,
        *,
        matches: int = limits.MATCHES,
        rate: int = limits.RATE,
    ) -> None:
        self.library = library
        self.release = release
        """gankai's version."""
        self.capacity = matches
        self.rate = rate
        self.metrics = Metrics()
        self.playing = 0
        self.stopping = False
        self.metrics.capacity.set(matches)
        self.metrics.matches.set_function(lambda: self.playing)
        # Only one, so that however many clients open at once, matches keep half of the time.
        self._thread = ThreadPoolExecutor(1, "gankai-opener")

    def check_room(self) -> None:
        if self.stopping:
            raise RefusedError(Code.SHUTTING_DOWN, "this server is shutting down")
        if self.playing >= self.capacity:
            raise RefusedError(Code.FULL, f"this server is at its limit of {self.capacity} matches")

    async def aside(self, work: Callable[[], _Result]) -> _Result:
        """Does slow work while matches go on."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
