"""The files that a run's matches are made from, as they were when it began.

Workers play from this copy, so they need no shared disk, and an edit in mid-run changes nothing.
"""

import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from itertools import takewhile
from pathlib import Path
from types import ModuleType

from msgspec import structs

from gankai.content.layout import FOLDERS, survey
from gankai.documents import fold
from gankai.errors import InputError, Problem
from gankai.match.fixture import Fixture, Venue
from gankai.match.spec import moved

MAX_BYTES = 64 * 1024 * 1024


@dataclass(frozen=True)
class Bundle:
    files: dict[str, bytes]
    """By path within the bundle, as are the values of the next three."""
    packs: dict[str, str]
    """By the name that a fixture gives, as are the next two."""
    profiles: dict[str, str]
    maps: dict[str, str]
    digest: str
    """Of all that bears on a match, wherever on a disk it lies."""

    @classmethod
    def of(cls, venues: Sequence[Venue]) -> "Bundle":
        specs = [spec for venue in venues for spec in (venue.a, venue.b)]
        shared = (pack for venue in venues for pack in venue.fixture.packs)
        packs = sorted({*shared, *(pack for spec in specs for pack in spec.packs)})
        profiles = sorted({spec.file for spec in specs if spec.file})
        named = ((venue.fixture.map, venue.content.maps) for venue in venues)
        maps = sorted({name for name, known in named if name and fold(name) not in known})

        bearing: list[tuple[str, Path]] = [(name, Path(name)) for name in (*profiles, *maps)]
        idle: list[Path] = []
        for pack in packs:
            for folder, paths in survey(Path(pack)).files.items():
                if folder == FOLDERS["situation"]:
                    idle += paths
                else:
                    bearing += [(path.as_posix(), path) for path in paths]
        books = [*(venue.playbook for venue in venues), *(spec.playbook for spec in specs)]
        included = {path for book in books if book for path in book.files}
        bearing += [(path.as_posix(), path) for path in sorted(included)]

        data = _read(dict.fromkeys([*(path for _, path in bearing), *idle]))
        inside = _inner_paths([*data, *map(Path, packs)])
        return cls(
            files={inside[path]: content for path, content in data.items()},
            packs={name: inside[Path(name)] for name in packs},
            profiles={name: inside[Path(name)] for name in profiles},
            maps={name: inside[Path(name)] for name in maps},
            digest=_digest(part for name, path in bearing for part in (name.encode(), data[path])),
        )

    def unpack(self, folder: Path) -> Path:
        """Returns where it lies. Several workers may unpack one bundle at once."""
        root = folder / f"gankai-{_digest(map(os.fsencode, [self.digest, *self.files]))}"
        if self.files and not root.is_dir():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                draft = Path(scratch, "files")
                for name, content in self.files.items():
                    (draft / name).parent.mkdir(parents=True, exist_ok=True)
                    (draft / name).write_bytes(content)
                with suppress(OSError):  # Another was first.
                    draft.rename(root)
        return root

    def venue(self, fixture: Fixture, root: Path, like: Venue | None) -> Venue:
        """Reads from `root`, and still goes by the fixture's names."""
        packs, profiles, maps = (
            {name: str(root / path) for name, path in places.items()}
            for places in (self.packs, self.profiles, self.maps)
        )
        here = structs.replace(
            fixture,
            a=moved(fixture.a, profiles, packs),
            b=moved(fixture.b, profiles, packs),
            map=maps.get(fixture.map or "", fixture.map),
            packs=tuple(packs[name] for name in fixture.packs),
        )
        venue = Venue(here, like)
        venue.fixture, venue.a.text, venue.b.text = fixture, fixture.a.strip(), fixture.b.strip()
        return venue


def code_digests(fixture: Fixture) -> dict[str, str]:
    """Of the code that does not travel: gankai, and each module that was imported for `py:`."""
    digests = {"gankai": _own_digest()}
    for text in (fixture.game or "", fixture.a, fixture.b):
        scheme, name, *_ = f"{text}:".split(":")
        if fold(scheme) == "py":
            digests[name.strip()] = _module_digest(sys.modules[name.strip()])
    return digests


@cache
def _own_digest() -> str:
    package = Path(__file__).parents[1]
    sources = (path for path in package.rglob("*") if path.suffix in (".py", ".toml", ".xml"))
    return _digest(_source(path) for path in sorted(sources, key=Path.as_posix))


@cache
def _module_digest(module: ModuleType) -> str:
    """Remembered, since a process goes on running what it first imported."""
    file = getattr(module, "__file__", None) or ""
    return _digest([_source(Path(file))] if file.endswith(".py") else [])


def _source(path: Path) -> bytes:
    return path.read_bytes().replace(b"\r\n", b"\n")


def _digest(parts: Iterable[bytes]) -> str:
    state = blake2b(digest_size=8)
    for part in parts:
        state.update(len(part).to_bytes(8) + part)
    return state.hexdigest()


def _read(paths: Iterable[Path]) -> dict[Path, bytes]:
    data, size = {}, 0
    for path in paths:
        try:
            data[path] = path.read_bytes()
        except OSError as error:
            raise InputError(Problem(f"cannot be read: {error.strerror}", "", str(path))) from None
        size += len(data[path])
        if size > MAX_BYTES:
            cause = f"takes the content over the limit of {MAX_BYTES:,} bytes"
            raise InputError(Problem(cause, "Leave out the packs that are not needed.", str(path)))
    return data


def _inner_paths(paths: Sequence[Path]) -> dict[Path, str]:
    """They keep their places among each other, for includes, and their folders' names."""
    parts = {path: Path(os.path.abspath(path)).parts for path in paths}  # noqa: PTH100
    levels = zip(*(each[:-2] for each in parts.values()), strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return {
        path: "/".join(part.strip(":\\/") or "root" for part in each[shared:])
        for path, each in parts.items()
    }
