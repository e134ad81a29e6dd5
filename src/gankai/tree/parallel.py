"""Nodes whose children run in parallel."""
# mypyc: compile

from typing import final

from gankai.tree.node import Context, Node, NodeConfig, Status


class ParallelBase(Node):
    """Ticks each child until it has finished once, and counts how they ended."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.finished = [False] * len(config.children)
        self.successes = 0
        self.failures = 0
        self.skipped = 0

    def begin_tick(self) -> None:
        """Resets the count of skipped children, and all counts if the node starts afresh."""
        self.skipped = 0
        if not self.running:
            self.successes = 0
            self.failures = 0
            for position in range(len(self.finished)):
                self.finished[position] = False

    def tick_child(self, position: int, context: Context) -> None:
        """Ticks that child unless it has finished, and counts its status."""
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
        """A count port as a number of children: -1 is all of them, -2 all but one."""
        return count if count >= 0 else max(len(self.children) + count + 1, 0)


@final
class Parallel(ParallelBase):
    """Ends as soon as enough children have succeeded or failed, and halts the rest."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.success_count = config.ports.integer("success_count")
        self.failure_count = config.ports.integer("failure_count")

    def run(self, context: Context) -> Status:
        self.begin_tick()
        count = len(self.children)
        wanted = self.success_count.get()
        needed = self.threshold(wanted)
        failure_limit = self.threshold(self.failure_count.get())
        for position in range(count):
            self.tick_child(position, context)
            # "All of them" does not wait for a skipped child; "three of them" does not count it.
            if self.successes + (self.skipped if wanted < 0 else 0) >= needed:
                self.stop(context)
                return Status.SUCCESS
            if self.failures == failure_limit or count - self.failures < needed:
                self.stop(context)
                return Status.FAILURE
        return Status.SKIPPED if self.skipped == count else Status.RUNNING


@final
class ParallelAll(ParallelBase):
    """Lets every child finish, then fails if `max_failures` of them did."""

    def __init__(self, config: NodeConfig) -> None:
        super().__init__(config)
        self.max_failures = config.ports.integer("max_failures")

    def run(self, context: Context) -> Status:
        self.begin_tick()
        count = len(self.children)
        failure_limit = self.threshold(self.max_failures.get())
        for position in range(count):
            self.tick_child(position, context)
        if self.skipped == count:
            return Status.SKIPPED
        if self.successes + self.failures + self.skipped < count:
            return Status.RUNNING
        return Status.FAILURE if self.failures >= failure_limit else Status.SUCCESS
