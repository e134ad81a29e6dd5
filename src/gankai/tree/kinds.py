"""Every kind of node that a file may name: the built-in ones, and a game's leaves."""

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from gankai.tree import builtin_leaves, controls, decorators, parallel, timers
from gankai.tree.leaf import Action, ActionNode, Condition, ConditionNode
from gankai.tree.node import Node, NodeConfig, Status
from gankai.tree.ports import Port

Category = Literal["Action", "Condition", "Control", "Decorator", "SubTree"]
LeafClass = type[Action[Any]] | type[Condition[Any]]
ANY_NUMBER = sys.maxsize
UNKNOWN_PORTS = (Port("unknown", str, "Might be any port.", output=True),)
"""The `ports` of a leaf whose own could not be read. Its element may have any attributes."""


@dataclass(frozen=True)
class NodeKind:
    """A type of node: its XML tag, its constructor, its ports and how many children it takes."""

    tag: str
    category: Category
    make: Callable[[NodeConfig], Node]
    ports: tuple[Port, ...] = ()
    fewest_children: int = 0
    most_children: int = 0
    about: str = ""
    """Only for nodes that Groot2 does not know by itself."""


def _control(
    tag: str,
    make: Callable[[NodeConfig], Node],
    *ports: Port,
    fewest: int = 1,
    most: int = ANY_NUMBER,
) -> NodeKind:
    return NodeKind(tag, "Control", make, ports, fewest, most)


def _decorator(
    tag: str, make: Callable[[NodeConfig], Node], *ports: Port, about: str = ""
) -> NodeKind:
    return NodeKind(tag, "Decorator", make, ports, 1, 1, about)


def _map_status(tag: str, success: Status, failure: Status) -> NodeKind:
    return _decorator(tag, partial(decorators.MapStatus, success=success, failure=failure))


def _loop(tag: str, repeat_on: Status, port: str) -> NodeKind:
    limit = Port(port, int, "Most rounds; -1 for no limit.", minimum=decorators.UNLIMITED)
    return _decorator(
        tag, partial(decorators.RepeatOrRetry, repeat_on=repeat_on, limit=port), limit
    )


def _msec(name: str) -> Port:
    return Port(name, int, "Milliseconds of game time.", minimum=0)


SUBTREE = NodeKind("SubTree", "SubTree", decorators.SubTree)
UNREAD = NodeKind("an unknown node", "Action", Node)
"""Holds the place of a node that could not be read, so that the rest of its tree can be checked."""
SET_BLACKBOARD = NodeKind(
    "SetBlackboard",
    "Action",
    builtin_leaves.SetBlackboard,
    (
        Port("value", str, "A literal, or an {entry} to copy."),
        Port("output_key", str, "The entry to write, without braces.", output=True),
    ),
)
COOLDOWN = _decorator(
    "Cooldown",
    timers.Cooldown,
    _msec("msec"),
    about="Fails without ticking its child until this long after the child last finished.",
)
PARALLEL = _control(
    "Parallel",
    parallel.Parallel,
    Port("success_count", int, "Successes that end it; -1 for all.", -1),
    Port("failure_count", int, "Failures that end it; -1 for all.", 1),
)
PARALLEL_ALL = _control(
    "ParallelAll",
    parallel.ParallelAll,
    Port("max_failures", int, "Failures that make it fail; -1 for all.", 1),
)
BUILT_IN = (
    _control("Sequence", partial(controls.SequenceOrFallback, continue_on=Status.SUCCESS)),
    _control("Fallback", partial(controls.SequenceOrFallback, continue_on=Status.FAILURE)),
    _control(
        "ReactiveSequence", partial(controls.ReactiveSequenceOrFallback, continue_on=Status.SUCCESS)
    ),
    _control(
        "ReactiveFallback", partial(controls.ReactiveSequenceOrFallback, continue_on=Status.FAILURE)
    ),
    _control("SequenceWithMemory", controls.SequenceWithMemory),
    _control("IfThenElse", controls.IfThenElse, fewest=2, most=3),
    _control("WhileDoElse", controls.WhileDoElse, fewest=2, most=3),
    PARALLEL,
    PARALLEL_ALL,
    _map_status("Inverter", Status.FAILURE, Status.SUCCESS),
    _map_status("ForceSuccess", Status.SUCCESS, Status.SUCCESS),
    _map_status("ForceFailure", Status.FAILURE, Status.FAILURE),
    _decorator("KeepRunningUntilFailure", decorators.KeepRunningUntilFailure),
    _loop("Repeat", Status.SUCCESS, "num_cycles"),
    _loop("RetryUntilSuccessful", Status.FAILURE, "num_attempts"),
    _decorator(
        "RunOnce",
        decorators.RunOnce,
        Port("then_skip", bool, "Afterwards be skipped, instead of repeating the answer.", True),
    ),
    _decorator("Timeout", partial(timers.Timeout, port="msec"), _msec("msec")),
    _decorator("Delay", partial(timers.Delay, port="delay_msec"), _msec("delay_msec")),
    COOLDOWN,
    NodeKind("Sleep", "Action", timers.Sleep, (_msec("msec"),)),
    NodeKind("AlwaysSuccess", "Action", builtin_leaves.AlwaysSuccess),
    NodeKind("AlwaysFailure", "Action", builtin_leaves.AlwaysFailure),
    SET_BLACKBOARD,
    SUBTREE,
)
EXPLICIT_TAGS = ("action", "condition", "control", "decorator")
"""Tags that give the node's kind as their `ID`."""


def leaf_kinds(leaves: Iterable[LeafClass]) -> list[NodeKind]:
    """The kinds of a game's leaves. A faulty class is a programming error, and raises at once."""
    taken = {*EXPLICIT_TAGS, *(kind.tag.casefold() for kind in BUILT_IN)}
    kinds = []
    for leaf in dict.fromkeys(leaves):
        kind = _leaf_kind(leaf)
        if kind.tag.casefold() in taken:
            raise ValueError(f"two kinds of node are named {kind.tag}; rename the leaf's class")
        if len({port.name.casefold() for port in kind.ports}) < len(kind.ports):
            raise ValueError(f"{kind.tag} declares two ports with one name")
        taken.add(kind.tag.casefold())
        kinds.append(kind)
    return kinds


def _leaf_kind(leaf: Any) -> NodeKind:
    if not isinstance(leaf, type) or not issubclass(leaf, (Action, Condition)):
        raise TypeError(f"a leaf is a subclass of Action or Condition, not {leaf!r}")
    acts = issubclass(leaf, Action)
    base, method = (Action, "act") if acts else (Condition, "check")
    if getattr(leaf, method) is getattr(base, method):
        raise TypeError(f"{leaf.__name__} does not define {method}()")
    holder: Callable[[NodeConfig, Any], Node] = ActionNode if acts else ConditionNode
    return NodeKind(
        leaf.__name__,
        "Action" if acts else "Condition",
        lambda config: holder(config, leaf(config.ports)),
        leaf.ports,
        about=leaf.about,
    )
