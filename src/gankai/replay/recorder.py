"""Writes a replay while the match is played, so that little is lost however it ends."""

import math
import os
import secrets
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import Self

import msgspec

from gankai.errors import InputError, Problem
from gankai.files import replace_file, require_writable, write_error
from gankai.game import Command, Description, Observation, Team
from gankai.game.cleaning import ObservationCleaner
from gankai.output_kinds import REPLAY
from gankai.outputs import overwrite_problem
from gankai.reasons import Reason
from gankai.replay import blocks
from gankai.replay.chunk import Chunk
from gankai.replay.frames import VIEWS
from gankai.replay.layouts import COLUMNS
from gankai.replay.overview import overview
from gankai.replay.quantize import amount_steps, length_steps
from gankai.replay.reasons import Outlines
from gankai.replay.schema import Footer, Header, MatchInfo, RecordedResult
from gankai.replay.timeline import Timeline


class Recorder:
    """Records one match. With a team as `view`, nothing that only the other side knew is stored.
    With `exact`, no number of an observation is rounded, which makes the file larger.

    It writes to a partial file beside `path`, which `finish` moves into place. If it is closed
    unfinished, what was played goes to `path` only if nothing is there, and otherwise stays in the
    partial file. `saved_to` names the file that holds it.

    A file at `path` that is not a replay, or is read-only, is replaced only with `force`.
    """

    def __init__(
        self,
        path: Path | str,
        description: Description,
        info: MatchInfo,
        view: Team = Team.NEUTRAL,
        *,
        exact: bool = False,
        force: bool = False,
    ) -> None:
        self._force = force
        self._name = str(path)
        self._path = Path(os.path.realpath(path))
        self._header = _header(description, info, view, exact)
        opening = blocks.PREAMBLE + blocks.json_block(blocks.HEADER, self._header)
        self._outlines = Outlines()
        self._timeline = Timeline()
        self._cleaner = ObservationCleaner()
        self._chunk = Chunk(self._header, self._outlines, 0, len(opening))
        self._heroes: set[int] = set()
        self._torn = False
        require_writable(Path(path))
        if cause := self._loss():
            fix = "Name another file, or pass force=True to replace it."
            raise InputError(Problem(cause, fix, self._name))
        try:
            name = f"{self._path.stem[:50]}.{secrets.token_hex(4)}.partial{self._path.suffix[:10]}"
            self.saved_to = self._path.with_name(name)
            self._file = self.saved_to.open("xb")
        except OSError as error:
            raise write_error(Path(self._name), error) from None
        try:
            self._write(0, opening)
        except InputError:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        if error is None:
            self.close()
            return
        # The error that stopped the match matters more than a full disk met while cleaning up.
        with suppress(InputError):
            self.close()
        if self.saved_to.exists():
            error.add_note(f"What was played is recorded in {self.saved_to}")

    def add(
        self,
        observations: Mapping[Team, Observation],
        commands: Mapping[Team, Sequence[Command]],
        reasons: Sequence[Reason] = (),
    ) -> None:
        """One tick: what was seen, and what was decided in answer."""
        self._check_open()
        view = self._header.view
        everything = view is Team.NEUTRAL
        seen = [observations.get(team) if everything or team is view else None for team in VIEWS]
        given = [commands.get(team, ()) if everything or team is view else () for team in VIEWS]
        views = [observation for observation in seen if observation is not None]
        if not views:
            raise ValueError(f"there is no observation for the {view.value} view")
        for observation in views:
            if not math.isfinite(observation.time):
                cause = f"an observation's time is {observation.time}"
                raise InputError(Problem(cause, "Send the seconds on the game's clock."))
        if seen[0] is not None:
            widest, fully_seen = seen[0], VIEWS
        else:
            widest = views[0]
            fully_seen = [one.team for one in views] if self._header.description.fog else VIEWS
            if everything:
                widest = seen[0] = overview(views)
        if not self._chunk.has_room_at(widest.time):
            self._flush()
        chunk = self._chunk
        # Half a tick at the end of a recording is ignored, but in the middle it would garble it.
        self._torn = True
        chunk.add(widest, seen, given)
        self._timeline.observe(self._cleaner.clean(widest), fully_seen, chunk.deaths, chunk.damage)
        for reason in reasons if everything else self._own(reasons, widest):
            chunk.reasons.add(reason)
        self._torn = False
        if chunk.number == 0 and chunk.frames.count == 1:
            # A process that is killed in its first seconds then leaves a replay that opens.
            self._write(chunk.offset, chunk.pack())

    def note(self, text: str) -> None:
        """Keeps a text between the last frame and the next, such as a change of settings."""
        self._check_open()
        self._chunk.notes.append((self._chunk.frames.count, text))

    @property
    def size(self) -> int:
        """The bytes written so far."""
        return self._chunk.offset

    def finish(self, winner: Team | None, hash: str) -> None:
        """Ends the recording, and only now replaces any replay at the path."""
        self._check_open()
        self._flush()
        footer = Footer(RecordedResult(winner, hash), self._chunk.number)
        self._write(self._chunk.offset, blocks.json_block(blocks.FOOTER, footer))
        cause = self._loss()  # The file may have been put there during the match.
        self._sync_and_close(move=not cause)
        if cause:
            raise InputError(Problem(cause, f"The whole match is in {self.saved_to}", self._name))

    def close(self) -> None:
        """Keeps what was played of a match that did not finish."""
        if self._file.closed:
            return
        try:
            self._flush()
        finally:
            played = self._chunk.number > 0
            try:
                self._sync_and_close(move=played and not self._path.exists())
            finally:
                if not played:
                    self.saved_to.unlink(missing_ok=True)

    def _check_open(self) -> None:
        if self._file.closed or self._torn:
            raise ValueError("the recording has ended")

    def _own(self, reasons: Sequence[Reason], seen: Observation) -> list[Reason]:
        """A reason need not name its team, and its hero may be dead and out of sight."""
        view = self._header.view
        if any(not reason.team and reason.hero not in self._heroes for reason in reasons):
            self._heroes.update(player.hero for player in seen.players if player.team is view)
            self._heroes.update(unit.id for unit in seen.units if unit.team is view)
        return [
            reason
            for reason in reasons
            if (reason.team == view.value if reason.team else reason.hero in self._heroes)
        ]

    def _flush(self) -> None:
        """Safe to interrupt and repeat: a chunk is written to its own offset until one follows."""
        chunk = self._chunk
        if chunk.frames.count:
            data = chunk.pack()
            self._write(chunk.offset, data)
            end = chunk.offset + len(data)
            self._chunk = Chunk(self._header, self._outlines, chunk.number + 1, end)

    def _write(self, offset: int, data: bytes) -> None:
        try:
            self._file.seek(offset)
            self._file.truncate()
            self._file.write(data)
            self._file.flush()
        except OSError as error:
            raise write_error(Path(self._name), error) from None

    def _sync_and_close(self, move: bool) -> None:
        try:
            with self._file:
                os.fsync(self._file.fileno())
            if move:
                replace_file(self.saved_to, self._path)
                self.saved_to = self._path
        except OSError as error:
            raise write_error(Path(self._name), error) from None

    def _loss(self) -> str | None:
        return None if self._force else overwrite_problem(self._path, REPLAY)


def _header(description: Description, info: MatchInfo, view: Team, exact: bool) -> Header:
    """Structs built in Python are unchecked, and one out of range would spoil the file."""
    try:
        msgspec.convert(msgspec.to_builtins(description), Description)
        msgspec.convert(msgspec.to_builtins(info), MatchInfo)
    except msgspec.ValidationError as error:
        cause = f"the match cannot be recorded: {error}"
        raise InputError(Problem(cause, "Correct the game's description or info.")) from None
    steps = length_steps(description), amount_steps(description)
    return Header(description, info, view, *steps, exact, COLUMNS)
