"""Routes over the waypoint graph of a game that keeps its walls to itself."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.map import Map
from gankai.game.routing.capsule import Capsule, distance
from gankai.game.routing.graph import Door, Graph, Trip
from gankai.game.routing.grid import Grid


@final
class Waypoints:
    """A point belongs to the link nearest to it, and moves at that link's cost per distance."""

    def __init__(self, map: Map) -> None:
        self.graph: Final = Graph([(float(x), float(y)) for x, y in map.waypoints])
        self._ends: Final = [(link.a, link.b) for link in map.links]
        self._rates: Final[list[float]] = []
        pieces = []
        for index, link in enumerate(map.links):
            ax, ay = self.graph.places[link.a]
            bx, by = self.graph.places[link.b]
            length = distance(ax, ay, bx, by)
            cost = length if link.cost is None else link.cost
            self.graph.link(link.a, link.b, cost)
            self._rates.append(cost / length if length > 0 else 1.0)
            pieces.append(Capsule(ax, ay, bx, by, 0.0, index))
        self._grid: Final = Grid(pieces)

    def trip(self, ax: float, ay: float, bx: float, by: float) -> Trip:
        start = self._nearest_link(ax, ay)
        goal = self._nearest_link(bx, by)
        around = self.graph.shortest(self._doors(start, ax, ay), self._doors(goal, bx, by))
        direct = distance(ax, ay, bx, by) * self._rates[start]
        return Trip(direct) if start == goal and direct <= around.length else around

    def doors(self, x: float, y: float) -> list[Door]:
        return self._doors(self._nearest_link(x, y), x, y)

    def _doors(self, link: int, x: float, y: float) -> list[Door]:
        a, b = self._ends[link]
        ax, ay = self.graph.places[a]
        bx, by = self.graph.places[b]
        rate = self._rates[link]
        return [Door(a, distance(x, y, ax, ay) * rate), Door(b, distance(x, y, bx, by) * rate)]

    def _nearest_link(self, x: float, y: float) -> int:
        cell = self._grid.cell(x, y)
        nearest = 0
        least = math.inf
        for piece in cell.near:
            squared = piece.squared_distance(x, y)
            if squared < least:
                nearest = piece.owner
                least = squared
        if least > cell.reach * cell.reach:
            for piece in self._grid.pieces:
                squared = piece.squared_distance(x, y)
                if squared < least:
                    nearest = piece.owner
                    least = squared
        return nearest
