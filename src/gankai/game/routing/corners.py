"""The visibility graph: the corners that a short walk turns round, and which see each other.

Each bend and end of a wall is wrapped in an octagon, so a route keeps up to a tenth of the
wall's thickened radius more room than it must, and a gap narrower than that may count as shut.
"""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.game.map import Map, Shape
from gankai.game.routing.capsule import distance
from gankai.game.routing.frontier import Frontier, Stop
from gankai.game.routing.graph import Door, Trip
from gankai.game.routing.ground import Ground

_SLANT: Final = math.sqrt(0.5)
_FACES: Final = [
    (1.0, 0.0),
    (_SLANT, _SLANT),
    (0.0, 1.0),
    (-_SLANT, _SLANT),
    (-1.0, 0.0),
    (-_SLANT, -_SLANT),
    (0.0, -1.0),
    (_SLANT, -_SLANT),
]
"""The outward normals of the octagon's sides."""

_ROOM: Final = 1 + 2.0**-7
"""The octagon's sides lie this many radii out, so that walking one stays clear of the wall."""
_SIDEWAYS: Final = 2.0**-20
"""A point this share of its distance in front of a side still counts as level with it."""


@final
class _Corner:
    """Where two sides of an octagon meet; (`ux`, `uy`) and (`vx`, `vy`) are their normals."""

    def __init__(
        self, index: i64, x: float, y: float, u: tuple[float, float], v: tuple[float, float]
    ) -> None:
        self.index: Final = index
        self.x: Final = x
        self.y: Final = y
        self.ux: Final = u[0]
        self.uy: Final = u[1]
        self.vx: Final = v[0]
        self.vy: Final = v[1]
        self.links: Final[list[Door]] = []
        self.stop: Final = Stop(index)
        self.left = 0.0
        """In the search under way, the straight distance to the goal."""
        self.settled = False

    def squared_distance(self, x: float, y: float) -> float:
        return (x - self.x) * (x - self.x) + (y - self.y) * (y - self.y)

    def faces(self, x: float, y: float) -> bool:
        """Whether a walk from there would hit it head on, as no shortest walk does."""
        dx = x - self.x
        dy = y - self.y
        level = (abs(dx) + abs(dy)) * _SIDEWAYS
        return dx * self.ux + dy * self.uy > level and dx * self.vx + dy * self.vy > level


@final
class Corners:
    def __init__(self, map: Map, clearance: float, ground: Ground) -> None:
        corners: list[_Corner] = []
        for wall in map.walls:
            _wrap(wall, clearance, ground, corners)
        self._walls: Final = ground.walls
        self._corners: Final = corners
        for a in corners:
            for b in corners:
                if b is a:
                    break
                if not a.faces(b.x, b.y) and self._serves(b, a.x, a.y):
                    length = distance(a.x, a.y, b.x, b.y)
                    a.links.append(Door(b.index, length))
                    b.links.append(Door(a.index, length))

    def trip(self, ax: float, ay: float, bx: float, by: float) -> Trip:
        """The shortest walk between two open points, by A*.

        Lines of sight are most of the cost. So every corner is taken to be in sight of the start,
        and that is checked only for the few whose turn comes.
        """
        if self._walls.obstacle(ax, ay, bx, by) is None:
            return Trip(distance(ax, ay, bx, by), [])
        frontier = self._begin(ax, ay, bx, by)
        nearest: i64 = -1
        least = distance(ax, ay, bx, by)
        while True:
            stop = frontier.take()
            if stop is None:
                return Trip(math.inf, self._way_to(nearest))
            corner = self._corners[stop.index]
            if stop.before < 0 and not self._serves(corner, ax, ay):
                self._reach_otherwise(corner, frontier)
                continue
            if self._serves(corner, bx, by):
                return Trip(stop.promise, self._way_to(stop.index))
            if corner.left < least:
                nearest = stop.index
                least = corner.left
            corner.settled = True
            for link in corner.links:
                _relax(corner, self._corners[link.place], link.cost, frontier)

    def _begin(self, ax: float, ay: float, bx: float, by: float) -> Frontier:
        frontier = Frontier(distance(ax, ay, bx, by))
        for corner in self._corners:
            corner.settled = False
            corner.left = math.sqrt(corner.squared_distance(bx, by))
            stop = corner.stop
            stop.before = stop.slot = -1
            if corner.faces(ax, ay):
                stop.length = math.inf
            else:
                stop.length = math.sqrt(corner.squared_distance(ax, ay))
                stop.promise = stop.length + corner.left
                frontier.start_at(stop)
        return frontier

    def _serves(self, corner: _Corner, x: float, y: float) -> bool:
        """Whether a shortest walk from the point could turn round this corner first."""
        return not corner.faces(x, y) and self._walls.obstacle(x, y, corner.x, corner.y) is None

    def _reach_otherwise(self, corner: _Corner, frontier: Frontier) -> None:
        corner.stop.length = math.inf
        for link in corner.links:
            neighbour = self._corners[link.place]
            if neighbour.settled:
                _relax(neighbour, corner, link.cost, frontier)

    def _way_to(self, index: i64) -> list[tuple[float, float]]:
        way = []
        while index >= 0:
            corner = self._corners[index]
            way.append((corner.x, corner.y))
            index = corner.stop.before
        way.reverse()
        return way


def _relax(settled: _Corner, onward: _Corner, cost: float, frontier: Frontier) -> None:
    length = settled.stop.length + cost
    stop = onward.stop
    if length < stop.length and not onward.settled:
        stop.length = length
        stop.promise = length + onward.left
        stop.before = settled.index
        frontier.offer(stop)


def _wrap(wall: Shape, clearance: float, ground: Ground, corners: list[_Corner]) -> None:
    """Adds the wall's open corners that stick out."""
    points = wall.points
    out = (wall.radius + clearance) * _ROOM / (1 + _SLANT)
    for at, (x, y) in enumerate(points):
        onward = [(px - x, py - y) for px, py in points[max(at - 1, 0) : at + 2]]
        for side, v in enumerate(_FACES):
            u = _FACES[side - 1]
            buried = any(
                u[0] * dx + u[1] * dy > 0 and v[0] * dx + v[1] * dy > 0 for dx, dy in onward
            )
            corner_x = x + (u[0] + v[0]) * out
            corner_y = y + (u[1] + v[1]) * out
            if not buried and ground.is_open(corner_x, corner_y):
                corners.append(_Corner(len(corners), corner_x, corner_y, u, v))
