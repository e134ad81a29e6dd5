"""Nodes that wait. They read game time, so a paused or fast match waits as long as any other."""
# mypyc: compile

from math import inf
from typing import Final, final

from gankai.tree.decorators import Decorator
from gankai.tree.node import Context, Node, Parts, Status

# Game time is a sum of floats. Without this slack, 300 ms at 10 Hz would take three ticks
# or four, depending on when the wait began.
_SLACK_SECONDS: Final = 1e-6


def _passed(context: Context, since: float, msec: int) -> bool:
    return context.now - since >= msec / 1000 - _SLACK_SECONDS


@final
class Sleep(Node):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.msec = parts.ports.integer("msec")
        self.began = 0.0
        self.wait = 0

    def run(self, context: Context) -> Status:
        if not self.running:
            self.began = context.now
            self.wait = self.msec.get()
        return Status.SUCCESS if _passed(context, self.began, self.wait) else Status.RUNNING


class Timed(Decorator):
    """A decorator that counts from its first tick. It reads its port then, and keeps to that."""

    def __init__(self, parts: Parts, port: str) -> None:
        super().__init__(parts)
        self.msec = parts.ports.integer(port)
        self.began = 0.0
        self.wait = 0

    def is_due(self, context: Context) -> bool:
        if not self.running:
            self.began = context.now
            self.wait = self.msec.get()
        return _passed(context, self.began, self.wait)


@final
class Delay(Timed):
    def run(self, context: Context) -> Status:
        return self.child.tick(context) if self.is_due(context) else Status.RUNNING


@final
class Timeout(Timed):
    def run(self, context: Context) -> Status:
        if self.is_due(context) and self.wait > 0:
            self.child.halt(context)
            context.note("timed out")
            return Status.FAILURE
        return self.child.tick(context)


@final
class Cooldown(Decorator):
    """Fails for a while after its child has succeeded or failed. A halt starts no cooldown."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.msec = parts.ports.integer("msec")
        self.finished = -inf
        self.wait = 0

    def run(self, context: Context) -> Status:
        if not _passed(context, self.finished, self.wait):
            context.below("waited", context.now - self.finished, "cooldown", self.wait / 1000)
            return Status.FAILURE
        status = self.child.tick(context)
        if status is Status.SUCCESS or status is Status.FAILURE:
            self.finished = context.now
            self.wait = self.msec.get()
        return status
