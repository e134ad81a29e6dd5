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
from gankai.game.routing.corners import Corner, Corners
from gankai.game.routing.frontier import Frontier
from gankai.game.routing.graph import Trip


@final
class Search:
    """Between two open points. It works in the corners' own fields, so only one runs at a time."""

    def __init__(self, corners: Corners, ax: float, ay: float, bx: float, by: float) -> None:
        corners.searches += 1
        self._number: Final[i64] = corners.searches
        self._corners: Final = corners
        self._ax: Final = ax
        self._ay: Final = ay
        self._bx: Final = bx
        self._by: Final = by
        self._frontier: Final = Frontier()

    def trip(self) -> Trip:
        corners = self._corners
        least = distance(self._ax, self._ay, self._bx, self._by)
        if corners.walls.obstacle(self._ax, self._ay, self._bx, self._by) is None:
            return Trip(least, [])
        self._offer_clusters()
        nearest: i64 = -1
        while True:
            stop = self._frontier.take()
            if stop is None:
                return Trip(math.inf, self._way_to(nearest))
            if stop.index < 0:
                for corner in corners.clusters[-1 - stop.index].corners:
                    self._meet(corner)
                continue
            corner = corners.all[stop.index]
            if stop.before < 0 and not corners.serves(corner, self._ax, self._ay):
                self._reach_otherwise(corner)
            elif corners.serves(corner, self._bx, self._by):
                return Trip(stop.promise, self._way_to(stop.index))
            else:
                if corner.left < least:
                    nearest = stop.index
                    least = corner.left
                corner.settled_in = self._number
                for link in corner.links:
                    self._relax(corner, corners.all[link.place], link.cost)

    def _offer_clusters(self) -> None:
        for cluster in self._corners.clusters:
            there = distance(self._ax, self._ay, cluster.x, cluster.y)
            onward = distance(cluster.x, cluster.y, self._bx, self._by)
            cluster.stop.promise = there + onward - 2 * cluster.radius
            cluster.stop.slot = -1
            self._frontier.offer(cluster.stop)

    def _meet(self, corner: Corner) -> None:
        if corner.met_in == self._number:
            return
        corner.met_in = self._number
        corner.left = distance(corner.x, corner.y, self._bx, self._by)
        stop = corner.stop
        stop.before = stop.slot = -1
        if corner.faces(self._ax, self._ay):
            stop.length = math.inf
        else:
            stop.length = distance(self._ax, self._ay, corner.x, corner.y)
            stop.promise = stop.length + corner.left
            self._frontier.offer(stop)

    def _reach_otherwise(self, corner: Corner) -> None:
        corner.stop.length = math.inf
        for link in corner.links:
            neighbour = self._corners.all[link.place]
            if neighbour.settled_in == self._number:
                self._relax(neighbour, corner, link.cost)

    def _relax(self, settled: Corner, onward: Corner, cost: float) -> None:
        self._meet(onward)
        length = settled.stop.length + cost
        stop = onward.stop
        if length < stop.length and onward.settled_in != self._number:
            stop.length = length
            stop.promise = length + onward.left
            stop.before = settled.index
            self._frontier.offer(stop)

    def _way_to(self, index: i64) -> list[tuple[float, float]]:
        way = []
        while index >= 0:
            corner = self._corners.all[index]
            way.append((corner.x, corner.y))
            index = corner.stop.before
        way.reverse()
        return way
