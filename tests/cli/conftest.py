import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

import gankai as package
from gankai.cli.app import run


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def gankai(capfd, tmp_path, monkeypatch):
    """Runs a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capfd.readouterr())

    return call


@pytest.fixture
def start(tmp_path):
    """Starts a command line in a new process, with this copy of gankai unless told otherwise."""
    processes = []

    def call(*arguments, **environment):
        site = {"PYTHONPATH": str(Path(package.__file__).parents[1])}
        process = subprocess.Popen(
            [sys.executable, "-m", "gankai", *map(str, arguments)],
            cwd=tmp_path,
            env=os.environ | site | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            start_new_session=True,
        )
        processes.append(process)
        return process

    yield call
    for process in processes:
        with process:
            process.kill()


@pytest.fixture
def spawn(start):
    """The same, to its end."""

    def call(*arguments, **environment):
        process = start(*arguments, **environment)
        out, err = process.communicate()
        return Outcome(process.returncode, out, err)

    return call
