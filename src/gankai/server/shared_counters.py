"""Numbers in memory that all the processes of one server share."""

import mmap

_WIDTH = 1024
"""Numbers in one process's row."""


class SharedCounters:
    """A table with a row for each process: 0 is the one that made it, and the rest are workers.

    Each number has one writer at a time, so nothing is locked, and a process that is killed
    leaves nothing held. Add every counter before the workers are forked.
    """

    def __init__(self, workers: int = 0) -> None:
        table = memoryview(mmap.mmap(-1, 8 * _WIDTH * (1 + workers))).cast("d")
        self.rows = [table[at : at + _WIDTH] for at in range(0, len(table), _WIDTH)]
        self.workers = range(1, 1 + workers)
        self.process = 0
        """The number of this process's row. A worker sets it once it is forked."""
        self._columns = iter(range(_WIDTH))

    def add(self) -> "SharedCounter":
        """A new counter, which is 0 in every process."""
        return SharedCounter(self, next(self._columns))


class SharedCounter:
    """One number for each process. Indexing it with a process's number reads or sets that one's."""

    __slots__ = ("_column", "_counters")

    def __init__(self, counters: SharedCounters, column: int) -> None:
        self._counters = counters
        self._column = column

    def inc(self, amount: float = 1) -> None:
        """Adds to this process's number."""
        counters = self._counters
        counters.rows[counters.process][self._column] += amount

    def set(self, value: float) -> None:
        """Sets this process's number."""
        counters = self._counters
        counters.rows[counters.process][self._column] = value

    def get(self) -> float:
        """This process's number."""
        return self[self._counters.process]

    def total(self) -> float:
        """The sum over all processes."""
        return sum(row[self._column] for row in self._counters.rows)

    def __getitem__(self, process: int) -> float:
        return self._counters.rows[process][self._column]

    def __setitem__(self, process: int, value: float) -> None:
        self._counters.rows[process][self._column] = value
