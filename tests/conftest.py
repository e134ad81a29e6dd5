"""Settings for the whole suite."""

import gc
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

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
