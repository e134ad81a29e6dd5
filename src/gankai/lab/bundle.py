"""The files that a run's matches are made from, as they were when it began.

Workers play from this copy, so they need no shared disk, and an edit in mid-run changes nothing.
"""

import os
import sys
import tempfile
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from hashlib import blake2b
from itertools import takewhile
from pathlib import Path
from types import ModuleType

from msgspec import structs

from gankai.content.layout import is_built_in, scan_pack
from gankai.errors import InputError, Problem
from gankai.files import redirect_references
from gankai.match.fixture import Fixture, MatchSetup
from gankai.match.spec import relocate_paths

MAX_BYTES = 64 * 1024 * 1024


@dataclass(frozen=True)
class Bundle:
    """A snapshot of the packs, profiles and maps that some matches need, to send to workers."""

    contents: dict[str, bytes]
    """By path within the bundle, as are the values of the next three."""
    packs: dict[str, str]
    """By the name that a fixture gives."""
    files: dict[str, str]
    """By the path that each was read from."""
    absolute: dict[str, str]
    """The same, by the absolute path by which a profile or a tree may name each."""
    digest: str
    """A hash of every file that affects a match."""

    @classmethod
    def of(cls, setups: Sequence[MatchSetup]) -> "Bundle":
        """Reads the files of these setups. Raises InputError past `MAX_BYTES`."""
        packs = _packs(setups)
        read = sorted({path for setup in setups for path in setup.files if not is_built_in(path)})
        # A pack that holds only situations has nothing read, and must still not be empty.
        data = _read(dict.fromkeys([*read, *files_in(map(Path, packs))]))
        inside = _inner_paths(data, list(map(Path, packs)))
        return cls(
            contents={inside[path]: data[path] for path in sorted(data)},
            packs={name: inside[Path(name)] for name in packs},
            files={path.as_posix(): inside[path] for path in read},
            absolute={os.path.abspath(path): inside[path] for path in read},  # noqa: PTH100
            digest=_digest(part for path in read for part in (bytes(path), data[path])),
        )

    def unpack(self, folder: Path) -> Path:
        """Writes the files under `folder`, and returns their root. Workers may do so at once."""
        root = folder / f"gankai-{_digest(map(os.fsencode, [self.digest, *self.contents]))}"
        if self.contents and not root.is_dir():
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                draft = Path(scratch, "files")
                for name, content in self.contents.items():
                    (draft / name).parent.mkdir(parents=True, exist_ok=True)
                    (draft / name).write_bytes(content)
                with suppress(OSError):  # Another was first.
                    draft.rename(root)
        return root

    def setup(self, fixture: Fixture, root: Path, like: MatchSetup | None) -> MatchSetup:
        """Loads a fixture from the copy in `root`. Its teams keep their original names."""
        packs = {name: str(root / inner) for name, inner in self.packs.items()}
        files = {Path(name): str(root / inner) for name, inner in self.files.items()}
        here = structs.replace(
            fixture,
            a=relocate_paths(fixture.a, files, packs),
            b=relocate_paths(fixture.b, files, packs),
            map=fixture.map and files.get(Path(fixture.map), fixture.map),
            packs=tuple(packs[name] for name in fixture.packs),
        )
        with redirect_references(
            {Path(name): root / inner for name, inner in self.absolute.items()}
        ):
            setup = MatchSetup(here, like)
        setup.fixture, setup.a.text, setup.b.text = fixture, fixture.a.strip(), fixture.b.strip()
        return setup

    def with_original_path(self, problem: Problem, root: Path) -> Problem:
        """The problem, naming the user's file in place of its copy under `root`."""
        homes = {root / inner: name for name, inner in self.files.items()}
        return replace(problem, file=homes.get(Path(problem.file), problem.file))


def inputs_of(setups: Sequence[MatchSetup]) -> list[Path]:
    """Every file that was read for these setups, and every other file of their packs."""
    read = (path for setup in setups for path in setup.files)
    return [*read, *files_in(map(Path, _packs(setups)))]


def files_in(packs: Iterable[Path]) -> list[Path]:
    """The files of these packs that gankai can read."""
    return [path for pack in packs for files in scan_pack(pack).files.values() for path in files]


def _packs(setups: Sequence[MatchSetup]) -> set[str]:
    shared = (pack for setup in setups for pack in setup.fixture.packs)
    own = (pack for setup in setups for spec in (setup.a, setup.b) for pack in spec.packs)
    return {*shared, *own}


def code_digests(setup: MatchSetup) -> dict[str, str]:
    """Hashes of the code that workers must have themselves: gankai, and each `py:` module."""
    modules = {name: _module_digest(sys.modules[name]) for name in setup.modules}
    return modules | {"gankai": _own_digest()}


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


def _inner_paths(files: Iterable[Path], packs: Sequence[Path]) -> dict[Path, str]:
    """They keep their places among each other, since one may name another."""
    parts = {path: Path(os.path.abspath(path)).parts for path in (*files, *packs)}  # noqa: PTH100
    # What a pack of one file holds can depend on the name of its folder.
    above = (each[: -2 if path in packs and path.is_file() else -1] for path, each in parts.items())
    levels = zip(*above, strict=False)
    shared = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return {
        path: "/".join(part.strip(":\\/") or "root" for part in each[shared:])
        for path, each in parts.items()
    }
