"""Nodes that wait. They read game time, so a paused or fast match waits as long as any other."""
# mypyc: compile

from math import inf
from typing import Final, final

from gankai.tree.decorators import Decorator
from gankai.tree.node import Context, Node, NodeConfig, Status

# Game time is a sum of floats. Without this slack, 300 ms at 10 Hz would take three ticks
# or four, depending on when the wait began.
_SLACK_SECONDS: Final = 1e-6


def _has_elapsed(context: Context, since: float, msec: int) -> bool:
    return context.now - since >= msec / 1000 - _SLACK_SECONDS


@final
class Sleep(Node):
    """A leaf that runs for `msec` milliseconds of game time, then succeeds."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.msec = config.ports.integer("msec")
        self.started_at = 0.0
        self.wait = 0

    def run(self, context: Context) -> Status:
        if not self.running:
            self.started_at = context.now
            self.wait = self.msec.get()
        return (
            Status.SUCCESS if _has_elapsed(context, self.started_at, self.wait) else Status.RUNNING
        )


class TimedDecorator(Decorator):
    """A decorator that counts from its first tick. It reads its port then, and keeps to that."""

    def __init__(self, config: NodeConfig, port: str) -> None:
        super().__init__(config)
        self.msec = config.ports.integer(port)
        self.started_at = 0.0
        self.wait = 0

    def is_due(self, context: Context) -> bool:
        """Whether the wait is over. On the node's first tick, this starts it."""
        if not self.running:
            self.started_at = context.now
            self.wait = self.msec.get()
        return _has_elapsed(context, self.started_at, self.wait)


@final
class Delay(TimedDecorator):
    """Waits `delay_msec` milliseconds of game time before it ticks its child."""

    def run(self, context: Context) -> Status:
        return self.child.tick(context) if self.is_due(context) else Status.RUNNING


@final
class Timeout(TimedDecorator):
    """Halts its child and fails after `msec` milliseconds of game time. 0 is no limit."""

    def run(self, context: Context) -> Status:
        if self.is_due(context) and self.wait > 0:
            self.child.halt(context)
            context.note("timed out")
            return Status.FAILURE
        return self.child.tick(context)


@final
class Cooldown(Decorator):
    """Fails for a while after its child has succeeded or failed. A halt starts no cooldown."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.msec = config.ports.integer("msec")
        self.finished = -inf
        self.wait = 0

    def run(self, context: Context) -> Status:
        if not _has_elapsed(context, self.finished, self.wait):
            context.below("waited", context.now - self.finished, "cooldown", self.wait / 1000)
            return Status.FAILURE
        status = self.child.tick(context)
        if status is Status.SUCCESS or status is Status.FAILURE:
            self.finished = context.now
            self.wait = self.msec.get()
        return status
