"""Nodes with one child that change its answer or how often it runs."""
# mypyc: compile

from typing import Final, final

from gankai.tree.node import Context, Node, Parts, Status

FOR_EVER: Final = -1


class Decorator(Node):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.child = parts.children[0]


@final
class SubTree(Decorator):
    """Marks where another tree begins. Its blackboard was wired when the tree was built."""

    def run(self, context: Context) -> Status:
        return self.child.tick(context)


@final
class Recast(Decorator):
    """Gives other answers for its child's success and failure."""

    def __init__(self, parts: Parts, success: Status, failure: Status) -> None:
        super().__init__(parts)
        self.success = success
        self.failure = failure

    def run(self, context: Context) -> Status:
        status = self.child.tick(context)
        if status is Status.SUCCESS:
            return self.success
        return self.failure if status is Status.FAILURE else status


@final
class KeepRunningUntilFailure(Decorator):
    def run(self, context: Context) -> Status:
        return Status.FAILURE if self.child.tick(context) is Status.FAILURE else Status.RUNNING


@final
class Loop(Decorator):
    """Runs its child again while it answers `again`, as many times as the port `limit` says."""

    def __init__(self, parts: Parts, again: Status, limit: str) -> None:
        super().__init__(parts)
        self.wake_up = parts.wake_up
        self.again = again
        self.limit = parts.ports.integer(limit)
        self.rounds = 0

    def run(self, context: Context) -> Status:
        if not self.running:
            self.rounds = 0
        limit = self.limit.get()
        while limit == FOR_EVER or self.rounds < limit:
            fresh = not self.child.running
            status = self.child.tick(context)
            if status is not self.again:
                return status
            self.rounds += 1
            if fresh and self.rounds != limit:
                self.wake_up.requested = True
                return Status.RUNNING
        self.child.halt(context)  # A limit on the blackboard may have dropped in mid-round.
        return self.again


@final
class RunOnce(Decorator):
    """Lets its child finish once in the life of the tree."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.then_skip = parts.ports.flag("then_skip")
        self.result = Status.IDLE

    def run(self, context: Context) -> Status:
        if self.result is not Status.IDLE:
            return Status.SKIPPED if self.then_skip.get() else self.result
        status = self.child.tick(context)
        if status is Status.SUCCESS or status is Status.FAILURE:
            self.result = status
        return status
