"""A run's matches on disk, a line for each as it ends, so that an interrupted run can go on."""

import codecs
import os
from contextlib import suppress
from pathlib import Path

import msgspec
from filelock import lock_descriptor
from msgspec import Struct

from gankai.documents.integers import decode_json
from gankai.documents.names import excerpt
from gankai.errors import InputError, Problem
from gankai.files import write_error
from gankai.game import Team
from gankai.lab import heatmap
from gankai.lab.match_record import MatchRecord
from gankai.outputs import OR_FORCE

FORMAT = "gankai results"
VERSION = 1
MAX_LINE = 16 * 1024 * 1024

_UNREADABLE = (ValueError, RecursionError)
_SIDES = {Team.BLUE, Team.RED}
_LARGEST = 1e100
"""Above any id, and low enough to add up."""
_SHORTEST = 1e-6


class _Header(Struct, frozen=True):
    format: str
    version: int
    run: dict[str, object] = {}


class ResultsFile:
    """JSON Lines: a header that says which run it is, and then the matches in any order."""

    def __init__(self, path: Path, run: dict[str, str], *, force: bool = False) -> None:
        """Raises InputError, with the file as it was, if it holds anything else than this run.

        `force` writes over a file of another kind, but never over the matches of another run.
        """
        self.path, self._force = path, force
        self.matches: list[MatchRecord] = []
        if os.path.exists(path) and not os.path.isfile(path):
            raise self._error("is not an ordinary file", "Name a file to write.")
        try:
            self._file = path.open("a+b")
        except OSError as error:
            raise write_error(self.path, error) from None
        try:
            self._lock()
            self._read(run)
        except BaseException:
            self._file.close()
            raise

    def add(self, record: MatchRecord) -> None:
        """Appends a match. Raises InputError if it cannot be written."""
        self._append(msgspec.json.encode(record) + b"\n")
        self.matches.append(record)

    def close(self) -> None:
        """Closes the file, and removes it if it holds no match."""
        self._file.close()
        if not self.matches:
            self.path.resolve().unlink(missing_ok=True)

    def _lock(self) -> None:
        with suppress(OSError):  # Some network disks have no locks.
            if not lock_descriptor(self._file.fileno(), blocking=False):
                fix = "Wait for that run, or name another file."
                raise self._error("is in use by another run", fix)

    def _read(self, run: dict[str, str]) -> None:
        header = msgspec.json.encode(_Header(FORMAT, VERSION, dict(run))) + b"\n"
        self._file.seek(0)
        line = self._file.readline(MAX_LINE)
        unstarted = header.startswith(line) and line != header  # Empty, or torn in its first line.
        if unstarted or (self._force and _header_in(line) is None):
            self._file.truncate(0)
            self._append(header)
            return
        self._check(line, run)
        number = 1
        while more := self._file.readline(MAX_LINE):
            line, number = more, number + 1
            try:
                self.matches += [_validated(decode_json(line, MatchRecord))] if line.strip() else []
            except _UNREADABLE as error:
                if line.endswith(b"\n") or len(line) == MAX_LINE:
                    fix = "Delete that line, and its match is played again."
                    raise self._error(f"is damaged: {error}", fix, f"line {number}") from None
                self._file.truncate(self._file.tell() - len(line))
                return
        if not line.endswith(b"\n"):
            self._append(b"\n")

    def _check(self, line: bytes, run: dict[str, str]) -> None:
        header = _header_in(line)
        if header is None:
            raise self._error("does not hold gankai's results as UTF-8", OR_FORCE)
        if header.version != VERSION:
            cause = f"has version {header.version}, and this gankai reads version {VERSION}"
            raise self._error(cause, "Name another file, or use the gankai that wrote it.")
        for key in dict.fromkeys([*run, *header.run]):
            was, now = (excerpt(str(it.get(key, "not given"))) for it in (header.run, run))
            if header.run.get(key) != run.get(key):
                cause = f"holds another run: its {key} was {was}, and is now {now}"
                raise self._error(cause, "Name another file, or delete this one to start afresh.")

    def _append(self, data: bytes) -> None:
        # Unbuffered, so that nothing is left to fail again when the file is closed.
        try:
            while data:
                data = data[os.write(self._file.fileno(), data) :]
        except OSError as error:
            raise write_error(self.path, error) from None

    def _error(self, cause: str, fix: str, place: str = "") -> InputError:
        return InputError(Problem(cause, fix, str(self.path), place))


def _header_in(line: bytes) -> _Header | None:
    try:
        header = decode_json(line.removeprefix(codecs.BOM_UTF8), _Header)
    except _UNREADABLE:
        return None
    return header if header.format == FORMAT else None


def _validated(match: MatchRecord) -> MatchRecord:
    """Raises ValueError for what has the right types, but no match could have given."""
    result, findings = match.result, match.findings
    specs = match.spec(Team.BLUE), match.spec(Team.RED)
    if match.a_team not in _SIDES or (result.blue, result.red) != specs:
        raise ValueError("its teams are not those of its sides")
    if result.seconds < _SHORTEST or not _in_range(msgspec.to_builtins(match)):
        raise ValueError("a number is out of range")
    for sides in (findings.judged if findings else None, match.heat):
        if sides is not None and set(sides) != _SIDES:
            raise ValueError("its details are not of both sides")
    for side in (match.heat or {}).values():
        heatmap.unpack_counts(side.visits)
        heatmap.unpack_counts(side.deaths)
    return match


def _in_range(data: object) -> bool:
    if isinstance(data, dict | list | tuple):
        return all(map(_in_range, data.values() if isinstance(data, dict) else data))
    return not isinstance(data, int | float) or abs(data) < _LARGEST
