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
from gankai.lab.match_timer import MatchTimer, TickCost
from gankai.lab.scaling import CrowdScaling, LengthScaling, measure_crowds, measure_growth
from gankai.lab.tree_bench import TreeTimes, measure_trees
from gankai.match.fixture import Fixture, MatchSetup

PARTS = ("ticks", "memory", "growth", "crowds", "trees", "uncompiled")
UNCOMPILED_MINUTES = 3.0
"""A whole match would take minutes uncompiled."""

_PACKAGE = Path(__file__).resolve().parent.parent
_T = TypeVar("_T")


class UncompiledTimes(Struct, frozen=True, kw_only=True):
    """The speed of a match and of the trees, run from the Python sources."""

    compiled: bool
    """False, as the process that measured found it."""
    tick: TickCost
    trees: TreeTimes


class BenchReport(Struct, kw_only=True):
    """The measurements, with the keys of `gankai bench --json`. A skipped part is empty."""

    compiled: bool
    team: str
    seed: int
    machine: str
    ticks: list[TickCost] = []
    """Of a whole match on each map."""
    memory_mb: dict[str, float | None] = {}
    """By map, the peak of a process that plays only that match. None if the system does not say."""
    growth: LengthScaling | None = None
    crowds: CrowdScaling | None = None
    trees: TreeTimes | None = None
    uncompiled: UncompiledTimes | None = None
    """None if this copy is itself uncompiled."""


def bench(
    fixtures: Sequence[Fixture],
    seed: int,
    parts: Collection[str] = PARTS,
    on_status: Callable[[str], None] = lambda _: None,
) -> BenchReport:
    """Measures ticks and memory for every fixture, and the other `parts` for the first."""
    for part in parts:
        if part not in PARTS:
            raise InputError(
                Problem(f"there is no part {part!r}", suggest(part, PARTS), place="--only")
            )
    if find_spec("py_trees") is None:
        cause = "speed is measured against py_trees, which is not installed"
        raise InputError(Problem(cause, "Install the bench extra: pip install 'gankai[bench]'"))
    setups = [MatchSetup(fixture) for fixture in fixtures]
    machine = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    result = BenchReport(compiled=is_compiled(), team=fixtures[0].a, seed=seed, machine=machine)
    for setup in setups:
        if "ticks" in parts:
            on_status(f"Timing a match on {setup.map.name}")
            result.ticks.append(time_whole_match(setup, seed))
        if "memory" in parts:
            on_status(f"Measuring memory on {setup.map.name}")
            decoder = msgspec.json.Decoder(float | None)
            peak = _measure_in_subprocess("memory", setup.fixture, seed, _PACKAGE.parent, decoder)
            result.memory_mb[setup.map.name] = peak
    if "growth" in parts:
        on_status("Timing a long match")
        result.growth = measure_growth(setups[0], seed)
    if "crowds" in parts:
        on_status("Timing crowds")
        result.crowds = measure_crowds(setups[0], seed)
    if "trees" in parts:
        on_status("Timing the trees")
        result.trees = measure_trees()
    if "uncompiled" in parts and result.compiled:
        on_status("Timing a match and the trees uncompiled")
        result.uncompiled = _measure_uncompiled(fixtures[0], seed)
    return result


def time_whole_match(setup: MatchSetup, seed: int) -> TickCost:
    """The mean cost of a tick over one match."""
    return MatchTimer(setup, seed).time(0, setup.fixture.minutes * 60)


def _measure_uncompiled(fixture: Fixture, seed: int) -> UncompiledTimes:
    """Runs the sources that ship beside the compiled modules, from a copy without those."""
    short = msgspec.structs.replace(fixture, minutes=min(fixture.minutes, UNCOMPILED_MINUTES))
    libraries = shutil.ignore_patterns(*(f"*{suffix}" for suffix in EXTENSION_SUFFIXES))
    with TemporaryDirectory(prefix="gankai-") as folder:
        shutil.copytree(_PACKAGE, Path(folder, _PACKAGE.name), ignore=libraries)
        return _measure_in_subprocess(
            "speed", short, seed, Path(folder), msgspec.json.Decoder(UncompiledTimes)
        )


def _measure_in_subprocess(
    what: str, fixture: Fixture, seed: int, site: Path, decoder: "msgspec.json.Decoder[_T]"
) -> _T:
    """Asks a new process, which imports gankai from `site`."""
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    done = subprocess.run(
        [sys.executable, "-P", "-m", "gankai.lab.bench_process", what, str(seed)],
        input=msgspec.json.encode(fixture),
        capture_output=True,
        env=os.environ | {"PYTHONPATH": path},
        check=False,
    )
    if done.returncode:
        raise RuntimeError(f"measuring {what} failed:\n{done.stderr.decode(errors='replace')}")
    return decoder.decode(done.stdout)
