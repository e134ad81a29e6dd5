"""Packs written to disk, and the smallest map that the arena plays."""

import itertools

import pytest

from gankai.content import load_content
from gankai.errors import InputError

STRIP = """\
mirror = true
team_size = 2
bounds = [-1500, -1500, 1500, 1500]
fountains = [{ team = "blue", at = [-1300, -1300], radius = 200 }]
structures = [{ kind = "core", team = "blue", unit = "core", at = [-1000, -1000] }]
lanes = [{ name = "mid", points = [[-1000, -1000], [0, 0]] }]
"""


@pytest.fixture
def pack(tmp_path):
    """Writes {path: text} as a new pack. Each TOML file gets `version = 1` as its line 1."""
    numbers = itertools.count(1)

    def write(files):
        root = tmp_path / f"pack{next(numbers)}"
        root.mkdir()
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            header = "version = 1\n" if name.lower().endswith(".toml") else ""
            (root / name).write_text(header + text, encoding="utf-8")
        return root

    return write


@pytest.fixture
def refused():
    """The problems of packs that must not load. Each has to name a file and a fix."""

    def load(*packs):
        with pytest.raises(InputError) as caught:
            load_content(*packs)
        for problem in caught.value.problems:
            assert problem.fix, problem
        assert all(problem.file for problem in caught.value.problems[:200])
        return caught.value.problems

    return load


@pytest.fixture
def strip():
    """The text of a one-lane map with keys replaced, added or, given None, removed."""

    def text(**changes):
        keys = dict(line.split(" = ", 1) for line in STRIP.splitlines()) | changes
        return "".join(f"{key} = {value}\n" for key, value in keys.items() if value is not None)

    return text
