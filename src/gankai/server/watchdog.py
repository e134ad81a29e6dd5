"""Shows the supervisor that a worker is making progress, and which match it is playing if not."""

import asyncio
import hashlib
import types
from collections.abc import Coroutine, Generator
from dataclasses import dataclass
from time import monotonic
from typing import Any

from msgspec.structs import replace

from gankai.server import limits, messages
from gankai.server.encoding import encode
from gankai.server.refusals import ErrorCode, RefusedError
from gankai.server.shared_counters import SharedCounters
from gankai.server.time_slicing import TimeSlicedThread

_BEAT_SECONDS = 0.1
_STRIKES_KEPT = 320
"""By each worker: more than it can have in `limits.STRIKE_SECONDS`, at the default hang limit."""


class MatchHung(BaseException):
    """Raised inside bots that do not return. It is not an Exception, which a leaf might catch."""


@dataclass
class Suspect:
    """A connection, as far as it takes to know its match again when it reconnects."""

    host: str
    fingerprint: int = 0
    """Its match's number. While that is being opened, a hash of the host and the `open` message."""

    def identify(self, opening: messages.Open) -> None:
        """Sets that hash. It leaves out what differs between one connection and the next."""
        data = self.host.encode() + encode(replace(opening, id=None, resume=None), packed=True)
        self.fingerprint = int.from_bytes(hashlib.sha256(data).digest()[:6])


class Strikes:
    """The matches that have lately hung or crashed a worker, which every worker can read."""

    def __init__(self, counters: SharedCounters) -> None:
        self._processes = range(len(counters.rows))
        self._count = counters.add()
        self._ring = [(counters.add(), counters.add()) for _ in range(_STRIKES_KEPT)]

    def add(self, process: int, fingerprint: float) -> None:
        """Notes one in the row of `process`, which must be the caller or dead."""
        if fingerprint:
            who, when = self._ring[int(self._count[process]) % _STRIKES_KEPT]
            who[process], when[process] = fingerprint, monotonic()
            self._count[process] += 1

    def check(self, suspect: Suspect) -> None:
        """Raises RefusedError for a match with too many, which would stop each worker in turn."""
        since = monotonic() - limits.STRIKE_SECONDS
        strikes = sum(
            who[process] == suspect.fingerprint and when[process] > since
            for process in self._processes
            for who, when in self._ring[: int(self._count[process])]
        )
        if strikes >= limits.STRIKES:
            cause = (
                f"this match's bots have hung or crashed {strikes} times in the last "
                f"{limits.STRIKE_SECONDS / 60:g} minutes. The server's log says where."
            )
            raise RefusedError(ErrorCode.LIMIT, cause)


class Watchdog:
    """A worker's signs of life. The supervisor reads them, and decides when it has hung."""

    def __init__(self, counters: SharedCounters) -> None:
        self.progress = counters.add()
        """Grows with each turn of a connection, and with time while the event loop runs."""
        self.running = counters.add()
        """The fingerprint of the match whose turn it is, or 0."""
        self.stalled_at = counters.add()
        """The progress that the supervisor saw stand still. It alone writes this one."""
        self.stuck = counters.add()
        """1 once a background thread has hung."""
        self.opening = counters.add()
        """The fingerprint of the match that a background thread is preparing, or 0."""
        self.strikes = Strikes(counters)
        self.threads: list[TimeSlicedThread] = []
        self.suspect: Suspect | None = None
        """The connection whose turn it is."""

    async def beat(self) -> None:
        """Makes progress while nothing else does, until it is cancelled."""
        while True:
            self.progress.inc()
            self.stuck.set(any(one.is_stuck(limits.PREPARING_SECONDS) for one in self.threads))
            await asyncio.sleep(_BEAT_SECONDS)

    @types.coroutine
    def watch(self, suspect: Suspect, work: Coroutine[Any, Any, None]) -> Generator[Any, Any]:
        """Awaits a connection's work, and marks each of its turns: from one `await` to the next."""
        progress, running = self.progress, self.running
        error: BaseException | None = None
        while True:
            progress.inc()
            running.set(suspect.fingerprint)
            self.suspect = suspect
            try:
                awaited = work.send(None) if error is None else work.throw(error)
            except StopIteration:
                return
            finally:
                self.suspect = error = None
                running.set(0)
            try:
                yield awaited
            except BaseException as thrown:  # noqa: BLE001 - such as a timeout, which `work` gets.
                error = thrown

    def interrupt(self, *_: object) -> None:
        """A signal handler. Raises MatchHung, unless the turn that hung has ended meanwhile."""
        if self.suspect is not None and self.progress.get() == self.stalled_at.get():
            raise MatchHung
