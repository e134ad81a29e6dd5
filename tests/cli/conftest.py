import json
import os
import shutil
import signal
import subprocess
import sys
import time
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


def heed_signals():
    """Tests that were started in the background would pass on their being ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGHUP, signal.SIG_DFL)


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
            preexec_fn=heed_signals if os.name == "posix" else None,  # noqa: PLW1509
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


STALLING = """
import os, pathlib, time
from gankai.sparring import OPPONENTS

def make(description, team, seed):
    '''A walker that notes each match that it starts. The fourth stalls, if there is a `stall`.'''
    here = pathlib.Path(__file__).parent
    with (here / "started").open("a") as log:
        log.write(f"{seed} {team.value}\\n")
    if len((here / "started").read_text().splitlines()) >= 4:
        try:
            (here / "stall").unlink()
        except FileNotFoundError:
            pass
        else:
            (here / "pid.part").write_text(str(os.getpid()))
            (here / "pid.part").rename(here / "pid")
            time.sleep(600)
    return OPPONENTS["walker"](description, team, seed)
"""


class Stall:
    """The team `spec`, one of whose matches never ends, so that a test can strike in mid-run."""

    spec = "py:stalling:make"

    def __init__(self, folder):
        self.folder = folder
        (folder / "stalling.py").write_text(STALLING)
        (folder / "stall").touch()

    def pid(self, process):
        """Of whoever plays that match, once it has begun."""
        while not (self.folder / "pid").exists():
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.05)
        return int((self.folder / "pid").read_text())

    def started(self):
        return (self.folder / "started").read_text().splitlines()


@pytest.fixture
def stall(tmp_path):
    yield Stall(tmp_path)
    sys.modules.pop("stalling", None)


@pytest.fixture
def footbridge(tmp_path, monkeypatch):
    """The options that choose the example's game."""
    shutil.copy(Path(__file__).parents[2] / "examples" / "footbridge.py", tmp_path)
    # The example itself is on the tests' path too, and another test may have imported it.
    monkeypatch.syspath_prepend(tmp_path)
    sys.modules.pop("footbridge", None)
    yield ("--game", "py:footbridge:Footbridge", "--minutes", 10)
    sys.modules.pop("footbridge", None)


SPRINT = """
from footbridge import DESCRIPTION, Footbridge
from gankai import Actions, Team
from msgspec.structs import replace


class Sprint(Footbridge):
    def describe(self):
        # With one command a turn the bots would search ahead, which takes most of a match's time.
        return replace(DESCRIPTION, actions=Actions(persist=False))

    def winner(self):
        lead = sum(it.hp if it.team is Team.BLUE else -it.hp for it in self.pieces.values())
        return None if self.turn < 65 else Team.BLUE if lead > 0 else Team.RED
"""


@pytest.fixture
def sprint(footbridge, tmp_path):
    """The options that choose a Footbridge which the healthier side wins after 65 turns."""
    (tmp_path / "sprint.py").write_text(SPRINT)
    yield ("--game", "py:sprint:Sprint")
    sys.modules.pop("sprint", None)
