"""Routes over the waypoint graph of a game that keeps its walls to itself."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.map import Map
from gankai.game.routing.capsule import Capsule, distance
from gankai.game.routing.graph import Edge, PathGraph, PathResult
from gankai.game.routing.grid import CapsuleGrid
from gankai.game.routing.sharing import let_others_run

_ROUNDING: Final = 2.0**-30
"""Places that differ by less than this share of a length are the same."""


@final
class Junction:
    """Where a point joins the graph: the nearest place on any link, `off` away from it."""

    def __init__(self, link: int, x: float, y: float, off: float) -> None:
        self.link: Final = link
        self.x: Final = x
        self.y: Final = y
        self.off: Final = off


@final
class WaypointGraph:
    """Only the links are known to be open, so a route joins and leaves them by the shortest way."""

    def __init__(self, map: Map) -> None:
        self.graph: Final = PathGraph([(float(x), float(y)) for x, y in map.waypoints])
        self._ends: Final = [(link.a, link.b) for link in map.links]
        self._rates: Final[list[float]] = []
        """Each link's cost per distance."""
        capsules = []
        for index, link in enumerate(map.links):
            let_others_run()
            ax, ay = self.graph.places[link.a]
            bx, by = self.graph.places[link.b]
            length = distance(ax, ay, bx, by)
            cost = length if link.cost is None else link.cost
            self.graph.link(link.a, link.b, cost)
            self._rates.append(cost / length if length > 0 else 1.0)
            capsules.append(Capsule(ax, ay, bx, by, 0.0, index))
        self._grid: Final = CapsuleGrid(capsules)

    def path(self, ax: float, ay: float, bx: float, by: float) -> PathResult:
        """The cheapest path from a to b over the links."""
        start = self.junction(ax, ay)
        goal = self.junction(bx, by)
        straight = distance(ax, ay, bx, by)
        off = start.off + goal.off
        along = distance(start.x, start.y, goal.x, goal.y)
        one_link = start.link == goal.link or along == 0
        if one_link and straight <= off:
            # By way of the link, more unknown ground would be crossed.
            return PathResult(straight, [])
        # From the goal, so that one search serves a whole walk, and ties fall alike all along it.
        around = self.graph.shortest(self.edges(goal), self.edges(start))
        length = along * self._rates[start.link]
        corners: list[tuple[float, float]] = []
        if not one_link or around.length < length:
            if math.isinf(around.length):
                return self._approach(start, ax, ay, bx, by)
            length = around.length
            corners = around.corners[::-1]
        corners = [(start.x, start.y), *corners, (goal.x, goal.y)]
        return PathResult(length + off, turns(ax, ay, corners, bx, by))

    def junction(self, x: float, y: float) -> Junction:
        """Where the point joins the graph."""
        link = self._nearest_link(x, y)
        a, b = self._ends[link]
        ax, ay = self.graph.places[a]
        bx, by = self.graph.places[b]
        length = distance(ax, ay, bx, by)
        along = (x - ax) * (bx - ax) + (y - ay) * (by - ay)
        if along <= 0:
            return Junction(link, ax, ay, distance(x, y, ax, ay))
        if along >= (bx - ax) * (bx - ax) + (by - ay) * (by - ay):
            return Junction(link, bx, by, distance(x, y, bx, by))
        share = along / (length * length)
        on_x, on_y = ax + (bx - ax) * share, ay + (by - ay) * share
        off = distance(x, y, on_x, on_y)
        if off < length * _ROUNDING:
            return Junction(link, x, y, 0.0)
        return Junction(link, on_x, on_y, off)

    def edges(self, junction: Junction) -> list[Edge]:
        """From a junction to the two ends of its link."""
        edges = []
        for end in self._ends[junction.link]:
            x, y = self.graph.places[end]
            edges.append(
                Edge(end, distance(junction.x, junction.y, x, y) * self._rates[junction.link])
            )
        return edges

    def _approach(self, start: Junction, ax: float, ay: float, bx: float, by: float) -> PathResult:
        """The way to the reachable waypoint nearest to b, if any is nearer than a."""
        edges = self.edges(start)
        corners: list[tuple[float, float]] = []
        least = distance(ax, ay, bx, by)
        for index, (x, y) in enumerate(self.graph.places):
            gap = distance(x, y, bx, by)
            if gap < least:
                path = self.graph.shortest(edges, [Edge(index, 0.0)])
                if not math.isinf(path.length):
                    corners = [(start.x, start.y), *path.corners]
                    least = gap
        return PathResult(math.inf, corners)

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


def turns(
    ax: float, ay: float, corners: list[tuple[float, float]], bx: float, by: float
) -> list[tuple[float, float]]:
    """The corners between a and b, less those that lie on a straight stretch."""
    kept = []
    last_x, last_y = ax, ay
    for at, (x, y) in enumerate(corners):
        next_x, next_y = corners[at + 1] if at + 1 < len(corners) else (bx, by)
        ahead = (x - last_x) * (next_x - x) + (y - last_y) * (next_y - y)
        aside = (x - last_x) * (next_y - y) - (y - last_y) * (next_x - x)
        if abs(aside) > ahead * _ROUNDING:
            kept.append((x, y))
            last_x, last_y = x, y
    return kept
