"""A digest of the code that a user's leaves, teams and games import, found without running it."""

import ast
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import blake2b, file_digest
from importlib.machinery import all_suffixes
from importlib.util import find_spec
from pathlib import Path

_INSTALLED = {"site-packages", "dist-packages"}


def imports_digest(modules: Iterable[str], sources: Iterable[Path]) -> str:
    """Of these modules' packages, and of every package that they or the `sources` import.

    An import counts even inside a function. Those of an installed package are not followed, since
    a large library's optional ones lead to everything that is installed.
    """
    waiting = {name.partition(".")[0] for name in modules}
    waiting.update(name for path in sources for name in _imported_by(path))
    seen = {"gankai", *sys.stdlib_module_names}
    files: set[Path] = set()
    while waiting := waiting - seen:
        seen |= waiting
        found = {path for name in waiting for path in _files_of(name)}
        files |= found
        own = (path for path in found if path.suffix == ".py" and _INSTALLED.isdisjoint(path.parts))
        waiting = {name for path in own for name in _imported_by(path)}
    state = blake2b(digest_size=8)
    for path in sorted(files):
        with suppress(OSError), path.open("rb") as file:
            state.update(file_digest(file, "sha256").digest())
    return state.hexdigest()


def _imported_by(source: Path) -> Iterator[str]:
    """The top-level names. A file that cannot be parsed cannot import anything."""
    with suppress(OSError, SyntaxError, ValueError, RecursionError):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]


def _files_of(package: str) -> list[Path]:
    """Its sources and extension modules. A top-level name is found without being imported."""
    try:
        spec = find_spec(package)
    except ValueError:  # It was made in memory, as `__main__` can be.
        return []
    if spec is None:
        return []
    if spec.submodule_search_locations is None:
        return [Path(spec.origin)] if spec.origin else []
    suffixes = tuple(it for it in all_suffixes() if it != ".pyc")
    found = (path for folder in spec.submodule_search_locations for path in Path(folder).rglob("*"))
    return [path for path in found if path.name.endswith(suffixes)]
