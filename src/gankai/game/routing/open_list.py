"""The open list of a shortest-path search. `heapq` would box and compare a tuple at every step."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr


@final
@mypyc_attr(acyclic=True)
class PathNode:
    """A node of a graph, with its costs in the search under way."""

    def __init__(self, index: i64) -> None:
        self.index: Final = index
        self.length = math.inf
        """Of the best way to it that is known."""
        self.f_cost = math.inf
        """A lower bound on the length of a whole path through it."""
        self.parent: i64 = -1
        self.slot: i64 = -1
        """Where it is in the open list's heap, or -1."""

    def precedes(self, other: "PathNode") -> bool:
        """Whether it is expanded first: by `f_cost`, and then by index."""
        return self.f_cost < other.f_cost or (
            self.f_cost == other.f_cost and self.index < other.index
        )


@final
class OpenList:
    """A binary heap of nodes, the lowest `f_cost` first."""

    def __init__(self) -> None:
        self._heap: Final[list[PathNode]] = []

    def push(self, node: PathNode) -> None:
        """Adds a node, or moves it up after its `f_cost` has shrunk."""
        heap = self._heap
        slot = node.slot
        if slot < 0:
            slot = len(heap)
            heap.append(node)
        while slot > 0:
            above = (slot - 1) >> 1
            if not node.precedes(heap[above]):
                break
            self._put(heap[above], slot)
            slot = above
        self._put(node, slot)

    def pop(self) -> PathNode | None:
        """Removes and returns the first node, or None if there is none."""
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

    def _put(self, node: PathNode, slot: i64) -> None:
        self._heap[slot] = node
        node.slot = slot
