"""Matches as replays in the operator's folder. A recording may fail, but its match goes on."""

import logging
import os
import secrets
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from gankai.bots.params.profile import DEFAULT_PROFILE
from gankai.errors import InputError, Problem
from gankai.game import Command, Observation, Team
from gankai.reasons import Reason
from gankai.replay import MatchInfo, Recorder
from gankai.server import limits, messages
from gankai.server.notes import Began, Note
from gankai.server.shared_counters import SharedCounters

log = logging.getLogger("gankai.server")

_SUFFIX = ".replay"
_NOTES_BYTES = 8 * limits.MEGABYTE
"""Well within what a reader inflates when it opens a replay."""


class Recordings:
    """The folder of recordings. Nothing is replaced or deleted: when full, recording stops."""

    def __init__(
        self,
        folder: Path,
        megabytes: float = limits.RECORDINGS_MEGABYTES,
        counters: SharedCounters | None = None,
    ) -> None:
        self.folder = folder
        self.written = (counters or SharedCounters()).add()
        """The bytes that each worker has recorded."""
        self._full_at: float = int(megabytes * limits.MEGABYTE)
        """The total of `written` at which the folder will be full."""
        self._budget = self._full_at
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            cause = f"cannot hold recordings: {error.strerror}"
            fix = "Name a folder that you may write to."
            raise InputError(Problem(cause, fix, str(folder))) from None

    @property
    def is_full(self) -> bool:
        """Whether the workers have together used what was free at the last `rescan`."""
        return self.written.total() >= self._full_at

    def start(
        self, opening: messages.Open, release: str, stopped: Callable[[], None]
    ) -> "HostedRecording":
        """Calls `stopped` if the recording cannot start, or is cut short."""
        stamp = time.strftime("%Y%m%d-%H%M%S", time.gmtime())
        name = f"{stamp}-{opening.team.value}-{secrets.token_hex(4)}{_SUFFIX}"
        return HostedRecording(self, name, opening, release, stopped)

    def rescan(self) -> None:
        """Recounts what is free, since other servers and the operator share the folder."""
        sizes = []
        with os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):
                    if entry.name.endswith(_SUFFIX):
                        sizes.append(entry.stat().st_size)
        self._full_at = self.written.total() + self._budget - sum(sizes)
        if self.is_full or len(sizes) >= limits.RECORDINGS:
            raise _FullError("the folder is at its limit")


class _FullError(Exception):
    pass


class HostedRecording:
    """One match's recorder. On an error it logs and stops, and never raises."""

    def __init__(
        self,
        recordings: Recordings,
        name: str,
        opening: messages.Open,
        release: str,
        stopped: Callable[[], None],
    ) -> None:
        self.name = name
        self._recordings = recordings
        self._stopped = stopped
        self._team = team = opening.team
        self._recorder: Recorder | None = None
        self._size = 0
        self._notes_size = 0
        self._has_frames = False
        info = MatchInfo(opening.seed or 0, **{team.value: opening.profile or DEFAULT_PROFILE})
        with self._guarded():
            recordings.rescan()
            path = recordings.folder / name
            self._recorder = Recorder(path, opening.description, info, team, exact=True)
        self.note(
            Began(
                server=release,
                profile=opening.profile,
                seat=opening.seat,
                resume=opening.resume,
                label=opening.label,
            )
        )

    @property
    def is_running(self) -> bool:
        """Whether the match is still being recorded."""
        return self._recorder is not None

    def add(self, seen: Observation, commands: Sequence[Command], why: Sequence[Reason]) -> None:
        """Records one tick. The recording stops if it or its folder is full."""
        if (recorder := self._recorder) is None:
            return
        with self._guarded():
            recorder.add({self._team: seen}, {self._team: commands}, why)
            self._has_frames = True
            self._recordings.written.inc(recorder.size - self._size)
            self._size = recorder.size
            if self._size > limits.RECORDING_BYTES or self._recordings.is_full:
                raise _FullError("the file or the folder is at its limit")

    def note(self, note: Note) -> None:
        """Records a note, such as a setting or an error, as JSON."""
        if (recorder := self._recorder) is None:
            return
        with self._guarded():
            text = msgspec.json.encode(note)
            self._notes_size += len(text)
            if self._notes_size > _NOTES_BYTES:
                raise _FullError("the match has had too many settings and errors")
            recorder.note(text.decode())

    def finish(self, winner: Team | None) -> None:
        """Waits for the disk. A match that never had an observation leaves no file."""
        if (recorder := self._recorder) is None:
            return
        with self._guarded():
            if self._has_frames:
                recorder.finish(winner, hash="")
            recorder.close()
        self._recorder = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (_FullError, OSError, ValueError) as error:
            log.warning("%s: is not recorded from here on: %s", self.name, error)
            self._stopped()
            recorder, self._recorder = self._recorder, None
            if recorder is not None:
                with suppress(InputError):
                    recorder.close()
