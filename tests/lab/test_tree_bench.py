import sys
from collections import Counter

import msgspec
import pytest

from gankai.errors import InputError
from gankai.lab import tree_bench
from gankai.lab.bench_leaves import BenchContext
from gankai.reasons import Trace
from gankai.tree import Status

LEAVES_VISITED = 4 * 2 + 7
NODES_VISITED = 1 + 5 + LEAVES_VISITED


def python_calls(tick):
    """The Python functions that a tick calls, once the tree is running."""
    calls = Counter()
    tick()
    sys.setprofile(lambda frame, event, _: event == "call" and calls.update([frame.f_code.co_name]))
    try:
        tick()
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("interpreted", [False, True])
def test_gankai_visits_the_reference_nodes_on_every_tick(interpreted):
    board = BenchContext()
    tick = tree_bench.gankai_tick(interpreted=interpreted, board=board)
    tick()
    board.trace = Trace()
    assert tick() is Status.RUNNING
    assert len(board.trace.nodes) == NODES_VISITED
    assert len(tick.func.__self__.outline.nodes) == 1 + 5 + 5 * 7


def test_every_peer_ticks_as_many_leaves():
    calls = python_calls(tree_bench.py_trees_tick())
    assert calls["success"] + calls["failure"] + calls["running"] == LEAVES_VISITED
    assert python_calls(tree_bench.behaviortreepy_tick()) == {"<lambda>": LEAVES_VISITED}
    assert python_calls(tree_bench.bonsai_tick()) == {"<lambda>": LEAVES_VISITED}


def test_cpp_leaves_keep_running_with_no_python():
    tick = tree_bench.behaviortreepy_tick(cpp_leaves=True)
    assert not python_calls(tick)
    assert tick().name == "RUNNING"


def test_every_installed_engine_gets_a_time():
    times = msgspec.structs.asdict(tree_bench.measure_trees(rounds=1, seconds=0.001))
    assert all(time > 0 for time in times.values())
    assert tree_bench.reference_tick_seconds(rounds=1, seconds=0.001) > 0


def test_missing_engine_gets_none_and_the_yardstick_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "py_trees", None)
    times = tree_bench.measure_trees(rounds=1, seconds=0.001)
    assert times.py_trees is None
    assert times.bonsai_bt is not None
    with pytest.raises(InputError, match="pip install"):
        tree_bench.reference_tick_seconds()
