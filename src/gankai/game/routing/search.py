"""The shortest walk round walls, by A* over their corners.

Lines of sight are most of the cost. So every corner is taken to be in sight of the start, and that
is checked only for the few whose turn comes. A wall's corners are not even looked at until a walk
past that wall could be the shortest.
"""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.game.routing.capsule import distance
from gankai.game.routing.graph import PathResult
from gankai.game.routing.open_list import OpenList
from gankai.game.routing.visibility_graph import Corner, VisibilityGraph


@final
class AStarSearch:
    """One A* search between two open points. It writes to the graph, so one runs at a time."""

    def __init__(
        self, corners: VisibilityGraph, ax: float, ay: float, bx: float, by: float
    ) -> None:
        corners.searches += 1
        self._number: Final[i64] = corners.searches
        self._corners: Final = corners
        self._ax: Final = ax
        self._ay: Final = ay
        self._bx: Final = bx
        self._by: Final = by
        self._open_list: Final = OpenList()
        self._has_closed = False
        """Whether any corner has been expanded, by way of which another might be reached."""

    def path(self) -> PathResult:
        """The shortest path or, if there is none, the one to the corner nearest to the goal.

        The straight line must be blocked.
        """
        corners = self._corners
        least = distance(self._ax, self._ay, self._bx, self._by)
        self._push_clusters()
        nearest: i64 = -1
        while True:
            node = self._open_list.pop()
            if node is None:
                return PathResult(math.inf, self._path_to(nearest))
            if node.index < 0:
                for corner in corners.clusters[-1 - node.index].corners:
                    self._visit(corner)
                continue
            corner = corners.all[node.index]
            if node.parent < 0 and not corners.is_tangent_from(corner, self._ax, self._ay):
                self._reach_otherwise(corner)
            elif corners.is_tangent_from(corner, self._bx, self._by):
                return PathResult(node.f_cost, self._path_to(node.index))
            else:
                if corner.left < least:
                    nearest = node.index
                    least = corner.left
                corner.closed_in = self._number
                self._has_closed = True
                for link in corner.links:
                    self._relax(corner, corners.all[link.place], link.cost)

    def _push_clusters(self) -> None:
        for cluster in self._corners.clusters:
            there = distance(self._ax, self._ay, cluster.x, cluster.y)
            onward = distance(cluster.x, cluster.y, self._bx, self._by)
            cluster.node.f_cost = there + onward - 2 * cluster.radius
            cluster.node.slot = -1
            self._open_list.push(cluster.node)

    def _visit(self, corner: Corner) -> None:
        if corner.visited_in == self._number:
            return
        corner.visited_in = self._number
        corner.left = distance(corner.x, corner.y, self._bx, self._by)
        node = corner.node
        node.parent = node.slot = -1
        if corner.faces(self._ax, self._ay):
            node.length = math.inf
        else:
            node.length = distance(self._ax, self._ay, corner.x, corner.y)
            node.f_cost = node.length + corner.left
            self._open_list.push(node)

    def _reach_otherwise(self, corner: Corner) -> None:
        corner.node.length = math.inf
        if not self._has_closed:
            return
        for link in corner.links:
            neighbour = self._corners.all[link.place]
            if neighbour.closed_in == self._number:
                self._relax(neighbour, corner, link.cost)

    def _relax(self, settled: Corner, onward: Corner, cost: float) -> None:
        self._visit(onward)
        length = settled.node.length + cost
        node = onward.node
        if length < node.length and onward.closed_in != self._number:
            node.length = length
            node.f_cost = length + onward.left
            node.parent = settled.index
            self._open_list.push(node)

    def _path_to(self, index: i64) -> list[tuple[float, float]]:
        way = []
        while index >= 0:
            corner = self._corners.all[index]
            way.append((corner.x, corner.y))
            index = corner.node.parent
        way.reverse()
        return way
