"""The folder whose replays the lobby lists, and where matches from the page are saved."""

import os
import time
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from urllib.parse import quote

from gankai.errors import InputError, Problem

_SUFFIX = ".replay"


@dataclass(frozen=True)
class ReplayListing:
    """One row of the lobby's list of replays. `modified` is a Unix time."""

    name: str
    url: str
    bytes: int
    modified: float


class ReplayStore:
    """Lists and finds the replays in a folder, and names new ones."""

    def __init__(self, folder: Path) -> None:
        if folder.exists() and not folder.is_dir():
            raise InputError(Problem("is not a folder", "Name one.", str(folder), "--replays"))
        self.folder = folder
        self._newest: Path | None = None
        """Where the match that was started last is saved, once it is over."""

    def entries(self) -> list[ReplayListing]:
        """The replays, newest first."""
        found = []
        for name, path in self._paths().items():
            try:
                facts = path.stat()
            except OSError:
                continue
            found.append(ReplayListing(name, url_of(path), facts.st_size, facts.st_mtime))
        return sorted(found, key=lambda entry: (-entry.modified, entry.name))

    def find(self, name: str) -> Path | None:
        """The listed replay of that name. So no name leads out of the folder."""
        return self._paths().get(name)

    def new_path(self) -> Path:
        """An unused path for a new match's replay, named after the time."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = f"cannot be created: {error.strerror}"
            fix = "Start the viewer with another --replays."
            raise InputError(Problem(cause, fix, str(self.folder))) from None
        stamp = time.strftime("%Y-%m-%d-%H%M%S")
        names = (stamp if number == 1 else f"{stamp}-{number}" for number in count(1))
        paths = (self.folder / (name + _SUFFIX) for name in names)
        self._newest = next(path for path in paths if not _is_taken(path))
        return self._newest

    def _paths(self) -> dict[str, Path]:
        try:
            return {
                path.name: path
                for path in self.folder.iterdir()
                if path.suffix.lower() == _SUFFIX and not self._is_being_recorded(path)
                if path.name == path.name.encode(errors="replace").decode() and path.is_file()
            }
        except OSError:
            return {}

    def _is_being_recorded(self, path: Path) -> bool:
        """The partial file of the running match would show its player through the fog."""
        newest = self._newest
        return newest is not None and path.match(_partials_of(newest))


def _is_taken(path: Path) -> bool:
    """By anything at all, or by a match that another viewer is recording into this folder."""
    return os.path.lexists(path) or any(path.parent.glob(_partials_of(path)))


def _partials_of(path: Path) -> str:
    return f"{path.stem}.*.partial{_SUFFIX}"


def url_of(path: Path) -> str:
    """The path at which the viewer serves a replay of its folder."""
    return f"/replays/{quote(path.name, safe='')}"
