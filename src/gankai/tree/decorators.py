"""Nodes with one child that change its status or how often it runs."""
# mypyc: compile

from typing import Final, final

from gankai.tree.node import Context, Node, NodeConfig, Status

UNLIMITED: Final = -1


class Decorator(Node):
    """The base of nodes with exactly one child."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.child = config.children[0]


@final
class SubTree(Decorator):
    """Marks where another tree begins. Its blackboard was wired when the tree was built."""

    def run(self, context: Context) -> Status:
        return self.child.tick(context)


@final
class MapStatus(Decorator):
    """Inverter, ForceSuccess and ForceFailure: replaces its child's success and failure."""

    def __init__(self, config: NodeConfig, success: Status, failure: Status) -> None:
        super().__init__(config)
        self.success = success
        self.failure = failure

    def run(self, context: Context) -> Status:
        status = self.child.tick(context)
        if status is Status.SUCCESS:
            return self.success
        return self.failure if status is Status.FAILURE else status


@final
class KeepRunningUntilFailure(Decorator):
    """Returns RUNNING until its child fails."""

    def run(self, context: Context) -> Status:
        return Status.FAILURE if self.child.tick(context) is Status.FAILURE else Status.RUNNING


@final
class RepeatOrRetry(Decorator):
    """Reruns its child while it returns `repeat_on`, as often as the port `limit` allows."""

    def __init__(self, config: NodeConfig, repeat_on: Status, limit: str) -> None:
        super().__init__(config)
        self.wake_up = config.wake_up
        self.repeat_on = repeat_on
        self.limit = config.ports.integer(limit)
        self.rounds = 0

    def run(self, context: Context) -> Status:
        if not self.running:
            self.rounds = 0
        limit = self.limit.get()
        while limit == UNLIMITED or self.rounds < limit:
            fresh = not self.child.running
            status = self.child.tick(context)
            if status is not self.repeat_on:
                return status
            self.rounds += 1
            if fresh and self.rounds != limit:
                self.wake_up.requested = True
                return Status.RUNNING
        self.child.halt(context)  # A limit on the blackboard may have dropped in mid-round.
        return self.repeat_on


@final
class RunOnce(Decorator):
    """Lets its child finish once in the life of the tree."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.then_skip = config.ports.flag("then_skip")
        self.result = Status.IDLE

    def run(self, context: Context) -> Status:
        if self.result is not Status.IDLE:
            return Status.SKIPPED if self.then_skip.get() else self.result
        status = self.child.tick(context)
        if status is Status.SUCCESS or status is Status.FAILURE:
            self.result = status
        return status
