"""A description as a TOML or JSON file."""

from pathlib import Path
from typing import Final

import msgspec

from gankai.documents import convert, fold, read_toml
from gankai.documents.json import read_json
from gankai.documents.writing import toml_text
from gankai.errors import MAX_PROBLEMS, InputError, Problem
from gankai.files import atomic_write
from gankai.game.check import problems, require_sound
from gankai.game.description import Description

VERSION: Final = 1


def load_description(path: Path | str) -> Description:
    """Raises InputError with every problem, each at its line."""
    path = Path(path)
    read = read_json if _is_json(path) else read_toml
    document = read(path, version=VERSION)
    description = convert(document, Description)
    if flaws := problems(description)[:MAX_PROBLEMS]:
        raise InputError(*(document.problem(*flaw) for flaw in flaws))
    return description


def save_description(description: Description, path: Path | str) -> None:
    """Leaves out whatever has its default. Raises InputError for one that could not be loaded."""
    path = Path(path)
    text = description_bytes(description, as_json=_is_json(path))
    with atomic_write(path) as file:
        file.write(text)


def description_bytes(description: Description, *, as_json: bool = False) -> bytes:
    """The contents of its TOML or JSON file."""
    require_sound(description)
    data = {"version": VERSION, **msgspec.to_builtins(description)}
    if as_json:
        return msgspec.json.format(msgspec.json.encode(data)) + b"\n"
    return toml_text(data).encode()


def _is_json(path: Path) -> bool:
    if fold(path.suffix) not in (".json", ".toml"):
        fix = "End its name with .toml or .json."
        raise InputError(Problem("is not a kind of file that holds a description", fix, str(path)))
    return fold(path.suffix) == ".json"
