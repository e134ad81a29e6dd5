"""One tick of the reference tree, in gankai and in other engines.

The tree is a selector over five sequences of seven constant leaves, all without memory. Four
sequences fail at their second leaf and the last ends running: 41 nodes, of which 21 are visited.
Each engine gets the cheapest leaves that Python can give it, and is called as its manual says.
"""

import time
import timeit
from collections.abc import Callable, Mapping
from functools import partial
from importlib.util import find_spec
from typing import Any

import msgspec

from gankai.errors import InputError, Problem
from gankai.lab import bench_leaves
from gankai.lab.bench_leaves import BenchContext
from gankai.tree import Action, Condition, Forest, Status
from gankai.tree.kinds import LeafClass

Tick = Callable[[], object]

_FAILING = ("Passes", "Fails", *["Passes"] * 5)
_RUNNING = (*["Passes"] * 6, "Runs")
_SEQUENCES = (*[_FAILING] * 4, _RUNNING)


class TreeTimes(msgspec.Struct, frozen=True):
    """Nanoseconds of CPU time for one tick. None stands for an engine that is not installed."""

    gankai: float
    gankai_interpreted_leaves: float
    py_trees: float | None
    behaviortreepy: float | None
    behaviortreepy_cpp_leaves: float | None
    """With the engine's own C++ leaves, so that no Python runs within the tick."""
    bonsai_bt: float | None


def reference_tick_seconds(rounds: int = 9, seconds: float = 0.02) -> float:
    """The CPU seconds of one py_trees tick on this machine: the unit of every speed figure."""
    if find_spec("py_trees") is None:
        cause = "speed is measured against py_trees, which is not installed"
        raise InputError(Problem(cause, "Install it with: pip install py_trees"))
    return best_seconds({"py_trees": py_trees_tick()}, rounds, seconds)["py_trees"]


def measure_trees(rounds: int = 15, seconds: float = 0.02) -> TreeTimes:
    """Times every installed engine: the best of `rounds` turns of at least `seconds` each."""
    ticks = {"gankai": gankai_tick(), "gankai_interpreted_leaves": gankai_tick(interpreted=True)}
    if find_spec("py_trees"):
        ticks["py_trees"] = py_trees_tick()
    if find_spec("behaviortreepy"):
        ticks["behaviortreepy"] = behaviortreepy_tick()
        ticks["behaviortreepy_cpp_leaves"] = behaviortreepy_tick(cpp_leaves=True)
    if find_spec("bonsai_bt"):
        ticks["bonsai_bt"] = bonsai_tick()
    times: dict[str, Any] = dict.fromkeys(TreeTimes.__struct_fields__)
    times.update({name: best * 1e9 for name, best in best_seconds(ticks, rounds, seconds).items()})
    return TreeTimes(**times)


def best_seconds(ticks: Mapping[str, Tick], rounds: int, seconds: float) -> dict[str, float]:
    """The least CPU time of one call of each. They take turns, so that noise hits all alike."""
    timers = {name: timeit.Timer(tick, timer=time.process_time) for name, tick in ticks.items()}
    calls = dict.fromkeys(ticks, 1)
    for name, timer in timers.items():
        while timer.timeit(calls[name]) < seconds:
            calls[name] *= 2
    turns = [{name: timers[name].timeit(calls[name]) for name in ticks} for _ in range(rounds)]
    return {name: min(turn[name] for turn in turns) / calls[name] for name in ticks}


class InterpretedPasses(Condition[BenchContext]):
    """`bench_leaves.Passes`, in a module that is never compiled."""

    def check(self, board: BenchContext) -> bool:
        return True


class InterpretedFails(Condition[BenchContext]):
    """`bench_leaves.Fails`, in a module that is never compiled."""

    def check(self, board: BenchContext) -> bool:
        return False


class InterpretedRuns(Action[BenchContext]):
    """`bench_leaves.Runs`, in a module that is never compiled."""

    def act(self, board: BenchContext) -> Status:
        return Status.RUNNING


def gankai_tick(*, interpreted: bool = False, board: BenchContext | None = None) -> Tick:
    """A function that ticks the reference tree in gankai, with compiled or interpreted leaves."""
    compiled: list[LeafClass] = [bench_leaves.Passes, bench_leaves.Fails, bench_leaves.Runs]
    plain: list[LeafClass] = [InterpretedPasses, InterpretedFails, InterpretedRuns]
    forest = Forest(plain if interpreted else compiled)
    tags = {leaf: f"Interpreted{leaf}" for leaf in ("Passes", "Fails", "Runs") if interpreted}
    forest.load_text(_reference_xml(tags))
    return partial(forest.build("Reference").tick, board or BenchContext())


def py_trees_tick() -> Tick:
    """A function that ticks the reference tree in py_trees."""
    from py_trees import behaviours, composites

    leaves = {"Passes": behaviours.Success, "Fails": behaviours.Failure, "Runs": behaviours.Running}
    sequences = [
        composites.Sequence("sequence", False, [leaves[leaf](leaf) for leaf in sequence])
        for sequence in _SEQUENCES
    ]
    tick: Tick = composites.Selector("selector", False, sequences).tick_once
    return tick


def behaviortreepy_tick(*, cpp_leaves: bool = False) -> Tick:
    """A function that ticks the reference tree in BehaviorTree.CPP's Python binding."""
    from behaviortreepy import BehaviorTreeFactory, NodeStatus

    success, failure, running = NodeStatus.SUCCESS, NodeStatus.FAILURE, NodeStatus.RUNNING
    factory = BehaviorTreeFactory()
    factory.register_simple_condition("Passes", lambda _: success)
    factory.register_simple_condition("Fails", lambda _: failure)
    factory.register_simple_stateful_action("Runs", lambda _: running, lambda _: running)
    own = {"Passes": "AlwaysSuccess", "Fails": "AlwaysFailure", "Runs": 'Sleep msec="86400000"'}
    tree = factory.create_tree_from_text(_reference_xml(own if cpp_leaves else {}))
    # `tick_once` would also wait on a condition variable, which is no part of walking the tree.
    tick = partial(tree.tick_exactly_once)
    vars(tick)["factory"] = factory  # Its nodes point into the factory, which must outlive them.
    return tick


def bonsai_tick() -> Tick:
    """A function that ticks the reference tree in bonsai-bt."""
    import bonsai_bt as bonsai

    # Each leaf carries its own answer, so that the one callback has nothing to look up.
    answers = {
        "Passes": (bonsai.Status.Success, 0.0),
        "Fails": (bonsai.Status.Failure, 0.0),
        "Runs": bonsai.RUNNING,
    }
    sequences = [
        bonsai.Sequence([bonsai.Action(answers[leaf]) for leaf in sequence], memory=False)
        for sequence in _SEQUENCES
    ]
    tree = bonsai.BT(bonsai.Select(sequences, memory=False), None)
    return partial(tree.tick, 0.1, lambda args, _: args.action)


def _reference_xml(tags: Mapping[str, str]) -> str:
    rows = ("".join(f"<{tags.get(leaf, leaf)}/>" for leaf in sequence) for sequence in _SEQUENCES)
    sequences = "".join(f"<ReactiveSequence>{row}</ReactiveSequence>" for row in rows)
    return (
        '<root BTCPP_format="4"><BehaviorTree ID="Reference">'
        f"<ReactiveFallback>{sequences}</ReactiveFallback></BehaviorTree></root>"
    )
