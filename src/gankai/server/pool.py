"""The matches of one server process."""

import asyncio
from collections.abc import Callable
from functools import partial

from gankai.game import Team
from gankai.server import limits, messages
from gankai.server.encoding import decode_open
from gankai.server.library import ProfileLibrary
from gankai.server.match import HostedMatch
from gankai.server.metrics import Metrics
from gankai.server.recordings import Recordings
from gankai.server.refusals import ErrorCode, RefusedError
from gankai.server.unknown_fields import IgnoredField
from gankai.server.worker import TimeBudgetExceeded, TimeSlicedWorker

Admission = tuple[messages.Open, HostedMatch, list[IgnoredField]]
"""What was asked for, the match, and what was ignored."""


class MatchPool:
    """Admits matches up to a limit, and holds what they share: profiles, recordings, metrics."""

    def __init__(
        self,
        library: ProfileLibrary,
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
        self._opener = TimeSlicedWorker("gankai-opener")

    async def admit(self, data: bytes, has_gone: Callable[[], bool]) -> Admission:
        """Makes the match that an `open` message asks for. Raises RefusedError."""
        self._check_room()
        seconds = limits.PREPARING_SECONDS
        try:
            # A client that has hung up must hold up neither other opens nor the server's exit.
            admission = await self._opener.run(partial(self._prepare, data), seconds, has_gone)
        except TimeBudgetExceeded:
            cause = f"takes over {seconds:g} s to check and prepare. Look for misspelt ids in it."
            raise RefusedError(ErrorCode.LIMIT, cause, "description") from None
        opening, _, _ = admission
        self._check_room()
        self.playing += 1
        self.metrics.opened.inc()
        self.metrics.resumed.inc(bool(opening.resume))
        return admission

    async def record(self, opening: messages.Open, match: HostedMatch) -> None:
        """Starts the match's recording, if the server records."""
        if recordings := self._recordings:
            start = partial(recordings.start, opening, self.release, self.metrics.unrecorded.inc)
            match.recording = await self._opener.run(start)

    async def leave(self, match: HostedMatch, winner: Team | None) -> None:
        """Frees the match's place, and finishes its recording."""
        self.playing -= 1
        if match.recording:
            recording, match.recording = match.recording, None
            await asyncio.to_thread(recording.finish, winner)

    def close(self) -> None:
        """Shuts down the worker that opens matches."""
        self._opener.close()

    def _prepare(self, data: bytes) -> Admission:
        opening, ignored = decode_open(data)
        try:
            return opening, HostedMatch(opening, self.library), ignored
        except RefusedError as refusal:
            refusal.id = opening.id
            raise

    def _check_room(self) -> None:
        if self.stopping:
            raise RefusedError(ErrorCode.SHUTTING_DOWN, "this server is shutting down")
        if self.playing >= self._capacity:
            cause = f"this server is at its limit of {self._capacity} matches"
            raise RefusedError(ErrorCode.FULL, cause)
