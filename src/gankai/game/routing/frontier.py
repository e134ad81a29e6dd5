"""The queue of a shortest-path search. `heapq` would box and compare a tuple at every step."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class Stop:
    """A place of a graph, with what the search under way knows of it."""

    def __init__(self, index: i64) -> None:
        self.index: Final = index
        self.length = math.inf
        """Of the best way to it that is known."""
        self.promise = math.inf
        """The least that a whole trip through it could be."""
        self.before: i64 = -1
        self.slot: i64 = -1
        """Where it is in the frontier's heap, or -1."""

    def precedes(self, other: "Stop") -> bool:
        return self.promise < other.promise or (
            self.promise == other.promise and self.index < other.index
        )


@final
class Frontier:
    """A binary heap of stops, the most promising first."""

    def __init__(self) -> None:
        self._heap: Final[list[Stop]] = []

    def offer(self, stop: Stop) -> None:
        """Adds a stop, or moves it up after its promise has shrunk."""
        heap = self._heap
        slot = stop.slot
        if slot < 0:
            slot = len(heap)
            heap.append(stop)
        while slot > 0:
            above = (slot - 1) >> 1
            if not stop.precedes(heap[above]):
                break
            self._put(heap[above], slot)
            slot = above
        self._put(stop, slot)

    def take(self) -> Stop | None:
        heap = self._heap
        if not heap:
            return None
        nearest = heap[0]
        last = heap.pop()
        size: i64 = len(heap)
        if size > 0:
            slot: i64 = 0
            while 2 * slot + 1 < size:
                below = 2 * slot + 1
                if below + 1 < size and heap[below + 1].precedes(heap[below]):
                    below += 1
                if not heap[below].precedes(last):
                    break
                self._put(heap[below], slot)
                slot = below
            self._put(last, slot)
        nearest.slot = -1
        return nearest

    def _put(self, stop: Stop, slot: i64) -> None:
        self._heap[slot] = stop
        stop.slot = slot
