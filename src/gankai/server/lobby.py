"""What all the connections of one process share: the library, the places, and the metrics."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from gankai.game import Team
from gankai.server import limits, messages
from gankai.server.encoding import decode_open
from gankai.server.library import Library
from gankai.server.match import HostedMatch
from gankai.server.metrics import Metrics
from gankai.server.recordings import Recordings
from gankai.server.refusals import Code, RefusedError
from gankai.server.unknown_fields import Finding

_Result = TypeVar("_Result")


class Lobby:
    def __init__(
        self,
        library: Library,
        release: str,
        *,
        matches: int = limits.MATCHES,
        rate: int = limits.RATE,
        recordings: Recordings | None = None,
    ) -> None:
        self.library = library
        self.release = release
        """gankai's version."""
        self.rate = rate
        self.metrics = Metrics()
        self.playing = 0
        self.stopping = False
        self._capacity = matches
        self._recordings = recordings
        self.metrics.capacity.set(matches)
        self.metrics.matches.set_function(lambda: self.playing)
        # Only one, so that however many clients open at once, matches keep half of the time.
        self._opener = ThreadPoolExecutor(1, "gankai-opener")

    async def admit(self, data: bytes) -> tuple[messages.Open, HostedMatch, list[Finding]]:
        """Gives a place to the match that a first message opens. Raises RefusedError."""
        self._check_room()
        opening, ignored = await self._aside(lambda: decode_open(data))
        try:
            match = await self._aside(lambda: HostedMatch(opening, self.library))
            self._check_room()
        except RefusedError as refusal:
            refusal.id = opening.id
            raise
        self.playing += 1
        self.metrics.opened.inc()
        self.metrics.resumed.inc(bool(opening.resume))
        if recordings := self._recordings:
            start = partial(recordings.start, opening, self.release, self.metrics.unrecorded.inc)
            match.recording = await self._aside(start)
        return opening, match, ignored

    async def leave(self, match: HostedMatch, winner: Team | None) -> None:
        self.playing -= 1
        if match.recording:
            recording, match.recording = match.recording, None
            await asyncio.to_thread(recording.finish, winner)

    def close(self) -> None:
        self._opener.shutdown(cancel_futures=True)

    def _check_room(self) -> None:
        if self.stopping:
            raise RefusedError(Code.SHUTTING_DOWN, "this server is shutting down")
        if self.playing >= self._capacity:
            cause = f"this server is at its limit of {self._capacity} matches"
            raise RefusedError(Code.FULL, cause)

    async def _aside(self, work: Callable[[], _Result]) -> _Result:
        """Does slow work while matches go on."""
        return await asyncio.get_running_loop().run_in_executor(self._opener, work)
