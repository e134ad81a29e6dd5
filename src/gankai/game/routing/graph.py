"""Shortest paths between places, each worked out when first needed and then kept."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.game.routing.open_list import OpenList, PathNode

_MOST_KEPT: Final = 1_000_000
"""Distances, of about 40 bytes each."""


@final
@mypyc_attr(acyclic=True)
class Edge:
    """A link to the node at index `place`, and the cost of walking it."""

    def __init__(self, place: i64, cost: float) -> None:
        self.place: Final = place
        self.cost: Final = cost


@final
@mypyc_attr(acyclic=True)
class PathResult:
    """A path's length and its corners."""

    def __init__(self, length: float, corners: list[tuple[float, float]]) -> None:
        self.length: Final = length
        """Infinite where there is no way."""
        self.corners: Final = corners
        """Between the ends or, where there is no way, up to the nearest to the goal."""


@final
class _Paths:
    """From one place to all the others."""

    def __init__(self, lengths: list[float], parent: list[int]) -> None:
        self.lengths: Final = lengths
        self.parent: Final = parent


@final
class PathGraph:
    """An undirected weighted graph that caches Dijkstra's search from each node."""

    def __init__(self, places: list[tuple[float, float]]) -> None:
        self.places: Final = places
        self.links: Final[list[list[Edge]]] = [[] for _ in places]
        self._paths: list[_Paths | None] = [None] * len(places)
        self._kept = 0
        self._nodes: Final = [PathNode(index) for index in range(len(places))]

    def link(self, a: int, b: int, cost: float) -> None:
        """Joins the nodes at two indices, in both directions."""
        self.links[a].append(Edge(b, cost))
        self.links[b].append(Edge(a, cost))

    def shortest(self, entrances: list[Edge], exits: list[Edge]) -> PathResult:
        """The cheapest path that joins the graph by any entrance and leaves by any exit."""
        least = math.inf
        first: i64 = -1
        last: i64 = -1
        for entrance in entrances:
            lengths = self._from(entrance.place).lengths
            for way_out in exits:
                length = entrance.cost + way_out.cost + lengths[way_out.place]
                if length < least:
                    least = length
                    first = entrance.place
                    last = way_out.place
        return PathResult(least, self._between(first, last))

    def _between(self, first: i64, last: i64) -> list[tuple[float, float]]:
        if first < 0:
            return []
        parent = self._from(first).parent
        corners = []
        place: int = last
        while place >= 0:
            corners.append(self.places[place])
            place = parent[place]
        corners.reverse()
        return corners

    def _from(self, place: i64) -> _Paths:
        paths = self._paths[place]
        if paths is None:
            self._kept += len(self.places)
            if self._kept > _MOST_KEPT:
                self._paths = [None] * len(self.places)
                self._kept = len(self.places)
            paths = self._search(place)
            self._paths[place] = paths
        return paths

    def reset_nodes(self) -> list[PathNode]:
        """The nodes, ready for a new search."""
        for each in self._nodes:
            each.length = math.inf
            each.parent = each.slot = -1
        return self._nodes

    def _search(self, source: i64) -> _Paths:
        nodes = self.reset_nodes()
        open_list = OpenList()
        nodes[source].length = 0.0
        node: PathNode | None = nodes[source]
        while node is not None:
            for link in self.links[node.index]:
                further = node.length + link.cost
                onward = nodes[link.place]
                if further < onward.length:
                    onward.length = onward.f_cost = further
                    onward.parent = node.index
                    open_list.push(onward)
            node = open_list.pop()
        return _Paths([each.length for each in nodes], [each.parent for each in nodes])
