"""Settings for the whole suite."""

import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from gankai import Arena

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# The workers keep every core busy, and numpy's threads would spin while they wait for one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

TESTS = Path(__file__).parent
SLOW = ("viewer", "tools", "cli", "clients", "games", "examples", "lab", "server", "bots")
"""The folders with long tests run first, so that no worker is left alone with one at the end."""
PINNED_LINEUPS = {
    ("5v5", 1): ("hodrek ilvane quillon solenne wrenna", "calloway teska tobbin brindle oszric"),
    ("5v5", 2): ("brindle hodrek wrenna oszric nyssel", "korrum solenne ilvane calloway teska"),
    ("5v5", 3): ("tobbin quillon oszric korrum teska", "solenne brindle nyssel calloway hodrek"),
    ("5v5", 4): ("brindle quillon hodrek oszric solenne", "calloway nyssel ilvane tobbin teska"),
    ("5v5", 5): ("tobbin quillon ilvane hodrek brindle", "calloway solenne nyssel oszric teska"),
    ("5v5", 6): ("teska korrum tobbin quillon calloway", "oszric nyssel hodrek wrenna brindle"),
    ("10v10", 1): (
        "hodrek ilvane quillon solenne wrenna brindle teska tobbin korrum oszric",
        "calloway nyssel korrum hodrek oszric solenne tobbin teska ilvane quillon",
    ),
    ("10v10", 2): (
        "brindle hodrek wrenna oszric nyssel tobbin solenne quillon ilvane korrum",
        "teska calloway nyssel oszric tobbin brindle korrum hodrek solenne quillon",
    ),
    ("10v10", 4): (
        "brindle quillon hodrek oszric solenne calloway nyssel ilvane tobbin wrenna",
        "teska korrum tobbin calloway ilvane quillon hodrek oszric solenne wrenna",
    ),
}
"""Blue's and red's, by map and seed. A drawn line-up would change with each new hero."""


@pytest.fixture
def pinned_arena():
    """Makes the arena of a match whose hash is pinned."""

    def make(map, seed):
        blue, red = PINNED_LINEUPS[map, seed]
        return Arena(map, blue=blue.split(), red=red.split())

    return make


@pytest.fixture(autouse=True)
def run_cache(tmp_path_factory, monkeypatch):
    """Where unfinished runs are kept, which must not be the cache of whoever runs the tests."""
    folder = tmp_path_factory.getbasetemp() / "cache"
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a browser, a C# build or a module's fixture go to one process."""
    for item in items:
        shared = {"clients", "viewer"} & set(item.path.parts[-3:])
        group = shared.pop() if shared else f"{item.path.parent.name}-{item.path.stem}"
        item.add_marker(pytest.mark.xdist_group(group))
    items.sort(key=turn)


def turn(item):
    folder = item.path.relative_to(TESTS).parts[0]
    return SLOW.index(folder) if folder in SLOW else len(SLOW)


def pytest_collection_finish():
    """Spares every later collection of garbage a walk over thousands of tests and their modules."""
    gc.freeze()
