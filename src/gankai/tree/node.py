"""What every node of a running tree shares: the tick, the halt and the context."""
# mypyc: compile

from __future__ import annotations

from typing import final

from mypy_extensions import mypyc_attr

from gankai.reasons.record import NodeStatus as Status
from gankai.reasons.record import Trace
from gankai.tree.ports import Ports

__all__ = ["Context", "Node", "NodeConfig", "Status", "WakeUp"]


@mypyc_attr(allow_interpreted_subclasses=True)
class Context:
    """What a tick hands to the leaves. Subclass it to carry what yours need."""

    def __init__(self) -> None:
        self.now: float = 0.0
        """Game time in seconds: the only clock that a tree reads."""
        self.trace: Trace | None = None
        """Set a fresh trace before a tick to record that tick."""

    def at_least(self, label: str, value: float, other_label: str, other: float) -> bool:
        """Whether `value >= other`. A listener gets both numbers."""
        holds = value >= other
        trace = self.trace
        if trace is not None:
            trace.note(label, value, ">=" if holds else "<", other_label, other)
        return holds

    def below(self, label: str, value: float, other_label: str, other: float) -> bool:
        """Whether `value < other`. A listener gets both numbers."""
        holds = value < other
        trace = self.trace
        if trace is not None:
            trace.note(label, value, "<" if holds else ">=", other_label, other)
        return holds

    def note(self, text: str) -> None:
        """Leave a listener a short remark. Keep it constant: formatting costs on every tick."""
        trace = self.trace
        if trace is not None:
            trace.note(text)


@final
class WakeUp:
    """A node's request that the tree be walked again within this tick.

    Loops return to the root between rounds, so that the conditions above them can interrupt.
    """

    def __init__(self) -> None:
        self.requested = False


@final
class NodeConfig:
    """The arguments of every node's constructor."""

    def __init__(self, index: int, children: list[Node], ports: Ports, wake_up: WakeUp) -> None:
        self.index = index
        self.children = children
        self.ports = ports
        self.wake_up = wake_up


class Node:
    """One node of one tree.

    A node that is not `running` starts afresh on its next tick, so a halt has no counters to
    clear. It never finishes with a child still running.
    """

    def __init__(self, config: NodeConfig) -> None:
        self.index = config.index
        self.children = config.children
        self.running = False
        self.sibling: Node | None = None
        """The next child of its parent. Compiled code follows this faster than it reads a list."""
        for at in range(1, len(config.children)):
            config.children[at - 1].sibling = config.children[at]

    def tick(self, context: Context) -> Status:
        """Runs the node once, and records its status in the trace, if there is one."""
        status = self.run(context)
        self.running = status is Status.RUNNING
        trace = context.trace
        if trace is not None:
            trace.visit(self.index, status)
        return status

    def halt(self, context: Context) -> None:
        """Interrupt this node if it is running."""
        if self.running:
            self.running = False
            self.stop(context)
            trace = context.trace
            if trace is not None:
                trace.visit(self.index, Status.IDLE)

    def run(self, context: Context) -> Status:
        """The logic of this kind of node. Here `running` is still that of the previous tick."""
        raise NotImplementedError

    def stop(self, context: Context) -> None:
        """Halt whatever runs below this node."""
        for child in self.children:
            child.halt(context)
