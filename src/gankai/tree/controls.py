"""Nodes that run one child at a time: sequences, fallbacks and branches."""
# mypyc: compile

from typing import final

from mypy_extensions import i64

from gankai.tree.node import Context, Node, NodeConfig, Status


class SequenceOrFallback(Node):
    """Ticks its children while they return `continue_on`, and resumes at one that runs."""

    def __init__(self, config: NodeConfig, continue_on: Status) -> None:
        super().__init__(config)
        self.continue_on = continue_on
        self.current: i64 = 0
        self.skipped: i64 = 0

    def run(self, context: Context) -> Status:
        if not self.running:
            self.current = 0
            self.skipped = 0
        children = self.children
        count: i64 = len(children)
        while self.current < count:
            status = children[self.current].tick(context)
            if status is not self.continue_on:
                if status is not Status.SKIPPED:
                    return status
                self.skipped += 1
            self.current += 1
        return Status.SKIPPED if self.skipped == count else self.continue_on


class ReactiveSequenceOrFallback(Node):
    """Ticks its children while they return `continue_on`, from the first on every tick."""

    def __init__(self, config: NodeConfig, continue_on: Status) -> None:
        super().__init__(config)
        self.continue_on = continue_on
        self.first = config.children[0]
        self.last = config.children[0]

    def run(self, context: Context) -> Status:
        result = Status.SKIPPED
        child: Node | None = self.first
        while child is not None:
            status = child.tick(context)
            if status is self.continue_on:
                result = status
            elif status is not Status.SKIPPED:
                if child is not self.last:
                    # As in BehaviorTree.CPP, the newcomer has acted before the old one halts.
                    self.last.halt(context)
                    self.last = child
                return status
            child = child.sibling
        return result


@final
class SequenceWithMemory(Node):
    """A sequence that keeps its place through a failure and through a halt."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.wake_up = config.wake_up
        self.current: i64 = 0
        self.skipped: i64 = 0

    def run(self, context: Context) -> Status:
        if not self.running:
            self.skipped = 0
        count: i64 = len(self.children)
        while self.current < count:
            child = self.children[self.current]
            fresh = not child.running
            status = child.tick(context)
            if status is Status.RUNNING or status is Status.FAILURE:
                return status
            self.current += 1
            if status is Status.SKIPPED:
                self.skipped += 1
            elif fresh and self.current < count:
                self.wake_up.requested = True
                return Status.RUNNING
        self.current = 0
        return Status.SKIPPED if self.skipped == count else Status.SUCCESS


@final
class IfThenElse(Node):
    """Ticks its condition once, then stays with the branch that it chose."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.branch: i64 = 0

    def run(self, context: Context) -> Status:
        if not self.running:
            self.branch = 0
        if self.branch == 0:
            condition = self.children[0].tick(context)
            if condition is Status.SUCCESS:
                self.branch = 1
            elif condition is Status.FAILURE and len(self.children) == 3:
                self.branch = 2
            else:
                return condition
        return self.children[self.branch].tick(context)


@final
class WhileDoElse(Node):
    """Ticks its condition on every tick, and changes branch when its status changes."""

    def run(self, context: Context) -> Status:
        children = self.children
        condition = children[0].tick(context)
        if condition is Status.RUNNING:
            return condition
        if condition is Status.SUCCESS:
            if len(children) == 3:
                children[2].halt(context)
            return children[1].tick(context)
        if condition is Status.FAILURE and len(children) == 3:
            children[1].halt(context)
            return children[2].tick(context)
        self.stop(context)
        return condition
