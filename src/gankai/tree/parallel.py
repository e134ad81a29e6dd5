"""Nodes whose children run side by side."""
# mypyc: compile

from typing import final

from gankai.tree.node import Context, Node, Parts, Status


class SideBySide(Node):
    """Ticks each child until it has finished once, and counts how they ended."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.finished = [False] * len(parts.children)
        self.successes = 0
        self.failures = 0
        self.skipped = 0

    def begin_tick(self) -> None:
        self.skipped = 0
        if not self.running:
            self.successes = 0
            self.failures = 0
            for position in range(len(self.finished)):
                self.finished[position] = False

    def tick_child(self, position: int, context: Context) -> None:
        if self.finished[position]:
            return
        status = self.children[position].tick(context)
        if status is Status.SUCCESS:
            self.successes += 1
            self.finished[position] = True
        elif status is Status.FAILURE:
            self.failures += 1
            self.finished[position] = True
        elif status is Status.SKIPPED:
            self.skipped += 1

    def threshold(self, count: int) -> int:
        """A negative count is taken from the end: -1 is every child, -2 all but one."""
        return count if count >= 0 else max(len(self.children) + count + 1, 0)


@final
class Parallel(SideBySide):
    """Ends as soon as enough children have succeeded or failed, and halts the rest."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.success_count = parts.ports.integer("success_count")
        self.failure_count = parts.ports.integer("failure_count")

    def run(self, context: Context) -> Status:
        self.begin_tick()
        count = len(self.children)
        wanted = self.success_count.get()
        needed = self.threshold(wanted)
        fatal = self.threshold(self.failure_count.get())
        for position in range(count):
            self.tick_child(position, context)
            # "All of them" does not wait for a skipped child; "three of them" does not count it.
            if self.successes + (self.skipped if wanted < 0 else 0) >= needed:
                self.stop(context)
                return Status.SUCCESS
            if self.failures == fatal or count - self.failures < needed:
                self.stop(context)
                return Status.FAILURE
        return Status.SKIPPED if self.skipped == count else Status.RUNNING


@final
class ParallelAll(SideBySide):
    """Lets every child finish, and only then judges."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.max_failures = parts.ports.integer("max_failures")

    def run(self, context: Context) -> Status:
        self.begin_tick()
        count = len(self.children)
        fatal = self.threshold(self.max_failures.get())
        for position in range(count):
            self.tick_child(position, context)
        if self.skipped == count:
            return Status.SKIPPED
        if self.successes + self.failures + self.skipped < count:
            return Status.RUNNING
        return Status.FAILURE if self.failures >= fatal else Status.SUCCESS
