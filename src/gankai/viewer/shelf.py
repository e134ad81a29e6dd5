"""The folder whose replays the lobby lists, and where matches from the page are saved."""

import time
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from urllib.parse import quote

from gankai.errors import InputError, Problem

_SUFFIX = ".replay"


@dataclass(frozen=True)
class Entry:
    name: str
    url: str
    bytes: int
    modified: float


class Shelf:
    def __init__(self, folder: Path) -> None:
        if folder.exists() and not folder.is_dir():
            raise InputError(Problem("is not a folder", "Name one.", str(folder), "--replays"))
        self.folder = folder

    def entries(self) -> list[Entry]:
        """The newest first."""
        found = []
        for name, path in self._paths().items():
            try:
                facts = path.stat()
            except OSError:
                continue
            found.append(Entry(name, url_of(path), facts.st_size, facts.st_mtime))
        return sorted(found, key=lambda entry: (-entry.modified, entry.name))

    def find(self, name: str) -> Path | None:
        """Only what is listed, so that no name leads out of the folder."""
        return self._paths().get(name)

    def new_path(self) -> Path:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            cause = f"cannot be created: {error.strerror}"
            fix = "Start the viewer with another --replays."
            raise InputError(Problem(cause, fix, str(self.folder))) from None
        stamp = time.strftime("%Y-%m-%d-%H%M%S")
        names = (stamp if number == 1 else f"{stamp}-{number}" for number in count(1))
        return next(path for name in names if not (path := self.folder / (name + _SUFFIX)).exists())

    def _paths(self) -> dict[str, Path]:
        """Without partial files: that of a match under way would show a player through the fog."""
        try:
            return {
                path.name: path
                for path in self.folder.iterdir()
                if path.suffix.lower() == _SUFFIX and not path.stem.endswith(".partial")
                if path.name == path.name.encode(errors="replace").decode() and path.is_file()
            }
        except OSError:
            return {}


def url_of(path: Path) -> str:
    return f"/replays/{quote(path.name, safe='')}"
