"""Every figure of `gankai bench`: what matches and trees cost here."""

import os
import platform
import shutil
import subprocess
import sys
from collections.abc import Callable, Collection, Sequence
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import msgspec
from msgspec import Struct

from gankai.compiled import is_compiled
from gankai.errors import InputError, Problem, suggest
from gankai.lab.growth import Crowds, Growth, crowds, growth
from gankai.lab.stopwatch import Stopwatch, TickCost
from gankai.lab.tree_bench import TreeTimes, measure_trees
from gankai.match.fixture import Fixture, Venue

PARTS = ("ticks", "memory", "growth", "crowds", "trees", "uncompiled")
UNCOMPILED_MINUTES = 3.0
"""A whole match would take minutes uncompiled."""

_PACKAGE = Path(__file__).resolve().parent.parent
_T = TypeVar("_T")


class Uncompiled(Struct, frozen=True, kw_only=True):
    compiled: bool
    """False, as the process that measured found it."""
    tick: TickCost
    trees: TreeTimes


class Bench(Struct, kw_only=True):
    """Its fields are the keys of `gankai bench --json`. A part that was left out is empty."""

    compiled: bool
    team: str
    seed: int
    machine: str
    ticks: list[TickCost] = []
    """Of a whole match on each map."""
    memory_mb: dict[str, float | None] = {}
    """By map, the peak of a process that plays only that match. None if the system does not say."""
    growth: Growth | None = None
    crowds: Crowds | None = None
    trees: TreeTimes | None = None
    uncompiled: Uncompiled | None = None
    """None if this copy is itself uncompiled."""


def bench(
    fixtures: Sequence[Fixture],
    seed: int,
    parts: Collection[str] = PARTS,
    tell: Callable[[str], None] = lambda _: None,
) -> Bench:
    """Ticks and memory for every fixture, the rest for the first. `tell` hears what is going on."""
    for part in parts:
        if part not in PARTS:
            raise InputError(
                Problem(f"there is no part {part!r}", suggest(part, PARTS), place="--only")
            )
    if find_spec("py_trees") is None:
        cause = "speed is measured against py_trees, which is not installed"
        raise InputError(Problem(cause, "Install the bench extra: pip install 'gankai[bench]'"))
    venues = [Venue(fixture) for fixture in fixtures]
    machine = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    result = Bench(compiled=is_compiled(), team=fixtures[0].a, seed=seed, machine=machine)
    for venue in venues:
        if "ticks" in parts:
            tell(f"Timing a match on {venue.map.name}")
            result.ticks.append(whole_match(venue, seed))
        if "memory" in parts:
            tell(f"Measuring memory on {venue.map.name}")
            decoder = msgspec.json.Decoder(float | None)
            peak = _probe("memory", venue.fixture, seed, _PACKAGE.parent, decoder)
            result.memory_mb[venue.map.name] = peak
    if "growth" in parts:
        tell("Timing a long match")
        result.growth = growth(venues[0], seed)
    if "crowds" in parts:
        tell("Timing crowds")
        result.crowds = crowds(venues[0], seed)
    if "trees" in parts:
        tell("Timing the trees")
        result.trees = measure_trees()
    if "uncompiled" in parts and result.compiled:
        tell("Timing a match and the trees uncompiled")
        result.uncompiled = _measure_uncompiled(fixtures[0], seed)
    return result


def whole_match(venue: Venue, seed: int) -> TickCost:
    return Stopwatch(venue, seed).time(0, venue.fixture.minutes * 60)


def _measure_uncompiled(fixture: Fixture, seed: int) -> Uncompiled:
    """Runs the sources that ship beside the compiled modules, from a copy without those."""
    short = msgspec.structs.replace(fixture, minutes=min(fixture.minutes, UNCOMPILED_MINUTES))
    libraries = shutil.ignore_patterns(*(f"*{suffix}" for suffix in EXTENSION_SUFFIXES))
    with TemporaryDirectory(prefix="gankai-") as folder:
        shutil.copytree(_PACKAGE, Path(folder, _PACKAGE.name), ignore=libraries)
        return _probe("speed", short, seed, Path(folder), msgspec.json.Decoder(Uncompiled))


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
