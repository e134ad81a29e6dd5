"""Routes over the waypoint graph of a game that keeps its walls to itself."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.map import Map
from gankai.game.routing.capsule import Capsule, distance
from gankai.game.routing.graph import Edge, PathGraph, PathResult
from gankai.game.routing.grid import CapsuleGrid
from gankai.game.routing.sharing import let_others_run


@final
class WaypointGraph:
    """A point belongs to the link nearest to it, and moves at that link's cost per distance."""

    def __init__(self, map: Map) -> None:
        self._graph: Final = PathGraph([(float(x), float(y)) for x, y in map.waypoints])
        self._ends: Final = [(link.a, link.b) for link in map.links]
        self._rates: Final[list[float]] = []
        capsules = []
        for index, link in enumerate(map.links):
            let_others_run()
            ax, ay = self._graph.places[link.a]
            bx, by = self._graph.places[link.b]
            length = distance(ax, ay, bx, by)
            cost = length if link.cost is None else link.cost
            self._graph.link(link.a, link.b, cost)
            self._rates.append(cost / length if length > 0 else 1.0)
            capsules.append(Capsule(ax, ay, bx, by, 0.0, index))
        self._grid: Final = CapsuleGrid(capsules)

    def path(self, ax: float, ay: float, bx: float, by: float) -> PathResult:
        """The cheapest path from a to b over the links."""
        start = self._nearest_link(ax, ay)
        goal = self._nearest_link(bx, by)
        around = self._graph.shortest(self._edges(start, ax, ay), self._edges(goal, bx, by))
        direct = distance(ax, ay, bx, by) * self._rates[start]
        if start == goal and direct <= around.length:
            return PathResult(direct, [])
        return self._approach(start, ax, ay, bx, by) if math.isinf(around.length) else around

    def _approach(self, link: int, ax: float, ay: float, bx: float, by: float) -> PathResult:
        """The way to the reachable waypoint nearest to b, if any is nearer than a."""
        edges = self._edges(link, ax, ay)
        corners: list[tuple[float, float]] = []
        least = distance(ax, ay, bx, by)
        for index, (x, y) in enumerate(self._graph.places):
            gap = distance(x, y, bx, by)
            if gap < least:
                path = self._graph.shortest(edges, [Edge(index, 0.0)])
                if not math.isinf(path.length):
                    corners = path.corners
                    least = gap
        return PathResult(math.inf, corners)

    def _edges(self, link: int, x: float, y: float) -> list[Edge]:
        a, b = self._ends[link]
        ax, ay = self._graph.places[a]
        bx, by = self._graph.places[b]
        rate = self._rates[link]
        return [Edge(a, distance(x, y, ax, ay) * rate), Edge(b, distance(x, y, bx, by) * rate)]

    def _nearest_link(self, x: float, y: float) -> int:
        cell = self._grid.cell(x, y)
        nearest = 0
        least = math.inf
        for capsule in cell.near:
            squared = capsule.squared_distance(x, y)
            if squared < least:
                nearest = capsule.owner
                least = squared
        if least > cell.reach * cell.reach:
            for capsule in self._grid.capsules:
                squared = capsule.squared_distance(x, y)
                if squared < least:
                    nearest = capsule.owner
                    least = squared
        return nearest
