"""The matches of one worker, and the limit on those of the whole server."""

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
from gankai.server.shared_counters import SharedCounters
from gankai.server.time_slicing import TimeBudgetExceeded, TimeSlicedThread
from gankai.server.unknown_fields import IgnoredField
from gankai.server.watchdog import Suspect, Watchdog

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
        counters: SharedCounters | None = None,
    ) -> None:
        self.counters = counters or SharedCounters()
        self.library = library
        self.release = release
        """gankai's version."""
        self.rate = rate
        self.metrics = Metrics(self.counters)
        self.watchdog = Watchdog(self.counters)
        self.stopping = False
        self._capacity = matches
        self._recordings = recordings
        self.metrics.capacity.set(matches)
        self._opener = TimeSlicedThread("gankai-opener")
        self.watchdog.threads.append(self._opener)

    @property
    def playing(self) -> int:
        """The number of matches in this process."""
        return int(self.metrics.matches.get())

    async def admit(self, data: bytes, has_gone: Callable[[], bool]) -> Admission:
        """Makes the match that an `open` message asks for. Raises RefusedError."""
        self._check_room()
        seconds = limits.PREPARING_SECONDS
        prepare = partial(self._prepare, data, self.watchdog.suspect or Suspect(""))
        try:
            # A client that has hung up must hold up neither other opens nor the server's exit.
            admission = await self._opener.run(prepare, seconds, has_gone)
        except TimeBudgetExceeded:
            cause = f"takes over {seconds:g} s to check and prepare. Look for misspelt ids in it."
            raise RefusedError(ErrorCode.LIMIT, cause, "description") from None
        opening, _, _ = admission
        self._take_place()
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
        self.metrics.matches.inc(-1)
        if match.recording:
            recording, match.recording = match.recording, None
            await asyncio.to_thread(recording.finish, winner)

    def close(self) -> None:
        """Shuts down the thread that opens matches."""
        self._opener.close()

    def _prepare(self, data: bytes, suspect: Suspect) -> Admission:
        opening, ignored = decode_open(data)
        suspect.identify(opening)
        self.watchdog.opening.set(suspect.fingerprint)
        try:
            self.watchdog.strikes.check(suspect)
            match = HostedMatch(opening, self.library)
            suspect.fingerprint = match.number
            self.watchdog.strikes.check(suspect)
            return opening, match, ignored
        except RefusedError as refusal:
            refusal.id = opening.id
            raise
        finally:
            self.watchdog.opening.set(0)

    def _take_place(self) -> None:
        # Taken before it is checked, so that two workers cannot both take the last.
        self.metrics.matches.inc()
        try:
            self._check_room(taken=1)
        except RefusedError:
            self.metrics.matches.inc(-1)
            raise

    def _check_room(self, taken: int = 0) -> None:
        if self.stopping:
            raise RefusedError(ErrorCode.SHUTTING_DOWN, "this server is shutting down")
        if self.metrics.matches.total() - taken >= self._capacity:
            cause = f"this server is at its limit of {self._capacity} matches"
            raise RefusedError(ErrorCode.FULL, cause)
