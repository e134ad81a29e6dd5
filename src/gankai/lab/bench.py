"""What a match and a tree cost here, beside a yardstick that is timed in the same run.

A shared machine's speed swings from one second to the next. So everything is CPU time, and the
yardstick is timed again after every stretch of the match.
"""

import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import TypeVar

import msgspec
from msgspec import Struct

from gankai.compiled import is_compiled
from gankai.errors import InputError, Problem
from gankai.game import Command, Controller, ControllerFactory, Description, Observation, Team
from gankai.lab.tree_bench import TreeTimes, measure_trees, reference_tick_seconds
from gankai.match import Match
from gankai.match.fixture import Fixture, Venue

UNCOMPILED_MINUTES = 3.0
"""A whole match would take minutes uncompiled."""

_STRETCHES_A_MINUTE = 2
_YARDSTICK_SECONDS = 0.01
_PACKAGE = Path(__file__).resolve().parent.parent
_T = TypeVar("_T")


class TickCost(Struct, frozen=True, kw_only=True):
    """One tick of a match, on average over `seconds` of game time."""

    seconds: float
    reference_ticks: float
    """Its cost over the yardstick's: `arena` and `bots` together."""
    arena: float
    """With the observations that it makes, and the match's own loop."""
    bots: float
    """Both teams."""
    microseconds: float
    reference_microseconds: float
    times_real_time: float


class Figures(Struct, frozen=True, kw_only=True):
    compiled: bool
    tick: TickCost
    trees: TreeTimes


class Bench(Figures, frozen=True, kw_only=True):
    """Its fields are the keys of `gankai bench --json`."""

    map: str
    seed: int
    machine: str
    peak_memory_mb: float | None
    """Of a process that plays only that match. None where the system does not say."""
    uncompiled: Figures | None
    """Over the match's first minutes. None if this copy is itself uncompiled."""


def bench(fixture: Fixture, seed: int, tell: Callable[[str], None] = lambda _: None) -> Bench:
    """Every figure of `gankai bench`. `tell` hears what is being measured."""
    if find_spec("py_trees") is None:
        cause = "speed is measured against py_trees, which is not installed"
        raise InputError(Problem(cause, "Install the bench extra: pip install 'gankai[bench]'"))
    venue = Venue(fixture)
    tell("Timing a match and the trees")
    here = measure(venue, seed)
    tell("Measuring memory")
    memory = _probe("memory", fixture, seed, _PACKAGE.parent, msgspec.json.Decoder(float | None))
    uncompiled = None
    if is_compiled():
        tell("Timing them uncompiled")
        uncompiled = _measure_uncompiled(fixture, seed)
    return Bench(
        **msgspec.structs.asdict(here),
        map=venue.map.name,
        seed=seed,
        machine=f"{platform.system()} {platform.machine()}, Python {platform.python_version()}",
        peak_memory_mb=memory,
        uncompiled=uncompiled,
    )


def measure(venue: Venue, seed: int) -> Figures:
    return Figures(compiled=is_compiled(), tick=tick_cost(venue, seed), trees=measure_trees())


def tick_cost(venue: Venue, seed: int) -> TickCost:
    blue, red = _Timed(venue.a), _Timed(venue.b)
    match = Match(venue.arena(), blue.make, red.make, seed=seed, minutes=venue.fixture.minutes)
    stretch = max(1, round(60 / _STRETCHES_A_MINUTE / match.description.tick))
    yardsticks = [reference_tick_seconds(1, _YARDSTICK_SECONDS)]
    result = None
    while result is None:
        result = match.step(stretch)
        yardsticks.append(reference_tick_seconds(1, _YARDSTICK_SECONDS))
    reference = fmean(yardsticks)
    whole = result.cpu_seconds / result.ticks
    bots = (blue.cpu_seconds + red.cpu_seconds) / result.ticks
    return TickCost(
        seconds=result.seconds,
        reference_ticks=whole / reference,
        arena=(whole - bots) / reference,
        bots=bots / reference,
        microseconds=whole * 1e6,
        reference_microseconds=reference * 1e6,
        times_real_time=match.description.tick / whole,
    )


class _Timed:
    """A controller with a stopwatch, whose own few microseconds count against the match."""

    _controller: Controller

    def __init__(self, factory: ControllerFactory) -> None:
        self._factory = factory
        self.cpu_seconds = 0.0

    def make(self, description: Description, team: Team, seed: int) -> Controller:
        self._controller = self._factory(description, team, seed)
        return self

    def step(self, observation: Observation) -> Sequence[Command]:
        start = time.process_time()
        commands = self._controller.step(observation)
        self.cpu_seconds += time.process_time() - start
        return commands


def _measure_uncompiled(fixture: Fixture, seed: int) -> Figures:
    """Runs the sources that ship beside the compiled modules, from a copy without those."""
    short = msgspec.structs.replace(fixture, minutes=min(fixture.minutes, UNCOMPILED_MINUTES))
    libraries = shutil.ignore_patterns(*(f"*{suffix}" for suffix in EXTENSION_SUFFIXES))
    with TemporaryDirectory(prefix="gankai-") as folder:
        shutil.copytree(_PACKAGE, Path(folder, _PACKAGE.name), ignore=libraries)
        return _probe("speed", short, seed, Path(folder), msgspec.json.Decoder(Figures))


def _probe(
    what: str, fixture: Fixture, seed: int, site: Path, decoder: "msgspec.json.Decoder[_T]"
) -> _T:
    """Asks a new process, which imports gankai from `site`."""
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    done = subprocess.run(
        [sys.executable, "-P", "-m", "gankai.lab.probe", what, str(seed)],
        input=msgspec.json.encode(fixture),
        capture_output=True,
        env=os.environ | {"PYTHONPATH": path},
        check=False,
    )
    if done.returncode:
        raise RuntimeError(f"measuring {what} failed:\n{done.stderr.decode(errors='replace')}")
    return decoder.decode(done.stdout)
