"""Keeping a folder equal to a set of files, touching only what differs."""

import hashlib
from collections.abc import Mapping
from pathlib import Path


def digest(*parts: str | bytes) -> str:
    """A fingerprint of the parts, in order."""
    state = hashlib.sha256()
    for part in parts:
        state.update(part.encode() if isinstance(part, str) else part)
        state.update(b"\0")
    return state.hexdigest()


def read_package(source: Path) -> dict[str, bytes]:
    """Every file of the package under `source`, by its path from there: `gankai/errors.py`."""
    return {
        path.relative_to(source).as_posix(): path.read_bytes()
        for path in sorted((source / "gankai").rglob("*"))
        if path.is_file()
        and path.suffix not in (".pyc", ".so", ".pyd")
        and not path.name.startswith(".")
    }


def mirror(files: Mapping[str, bytes], folder: Path) -> int:
    """Makes `folder` hold exactly `files`, and returns how many it wrote or removed."""
    changes = 0
    for path in sorted(folder.rglob("*"), reverse=True):
        if path.is_dir():
            # An empty folder would still import, as a namespace package.
            if not any(path.iterdir()):
                path.rmdir()
        elif path.parent.name == "__pycache__":
            source = path.parent.with_name(path.name.partition(".")[0] + ".py")
            if source.relative_to(folder).as_posix() not in files:
                path.unlink()
        elif path.relative_to(folder).as_posix() not in files:
            path.unlink()
            changes += 1
    for name, content in files.items():
        path = folder / name
        if not path.is_file() or path.read_bytes() != content:
            _replace(path, content)
            changes += 1
    return changes


def _replace(path: Path, content: bytes) -> None:
    # By renaming, because writing into a library crashes every process that has it loaded.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".part")
    draft.write_bytes(content)
    draft.replace(path)
    # Python trusts bytecode whose source has the same size and was saved in the same second.
    for bytecode in (path.parent / "__pycache__").glob(f"{path.stem}.*.pyc"):
        bytecode.unlink()
