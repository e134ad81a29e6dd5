"""Where a unit of one size can stand, and the nearest such place to any other."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.map import Map
from gankai.game.routing.capsule import Capsule, capsules_of, distance
from gankai.game.routing.grid import CapsuleGrid
from gankai.game.schema import LARGEST

_SKIN: Final = 2.0**-16
"""A point put on an edge lies this share of the radius, or of the map, on its open side."""

_EVERYWHERE: Final = 4 * LARGEST
"""The bounds of a map that states none: beyond any wall, and small enough to square."""

Line = tuple[float, float, float, float]
"""A point and a unit direction."""
Circle = tuple[float, float, float]


@final
class WalkableArea:
    """The map's bounds less its walls, each thickened by a unit's radius `clearance`."""

    def __init__(self, map: Map, clearance: float) -> None:
        bounds = map.bounds or (-_EVERYWHERE, -_EVERYWHERE, _EVERYWHERE, _EVERYWHERE)
        self.walls: Final = CapsuleGrid(capsules_of(map.walls, clearance))
        self._left: Final = float(bounds[0])
        self._bottom: Final = float(bounds[1])
        self._right: Final = float(bounds[2])
        self._top: Final = float(bounds[3])
        self._inset: Final = min(self._right - self._left, self._top - self._bottom) * _SKIN**2
        self._intersections: list[tuple[float, float]] | None = None

    def in_bounds(self, x: float, y: float) -> bool:
        """Whether the point is within the map's bounds."""
        return self._left <= x <= self._right and self._bottom <= y <= self._top

    def is_open(self, x: float, y: float) -> bool:
        """Whether the point is in bounds and inside no wall."""
        return self.in_bounds(x, y) and self.walls.containing(x, y) is None

    def nearest_open(self, x: float, y: float) -> tuple[float, float]:
        """The nearest point in bounds, if walls cover the whole map."""
        if self.is_open(x, y):
            return x, y
        x = _clamp(x, -_EVERYWHERE, _EVERYWHERE)
        y = _clamp(y, -_EVERYWHERE, _EVERYWHERE)
        inside_x = _clamp(x, self._left + self._inset, self._right - self._inset)
        inside_y = _clamp(y, self._bottom + self._inset, self._top - self._inset)
        if self.is_open(inside_x, inside_y):
            return inside_x, inside_y
        for capsule in self.walls.cell(x, y).near:
            if capsule.contains(x, y):
                out_x, out_y = _edge_point(capsule, x, y)
                if self.is_open(out_x, out_y):
                    return out_x, out_y
        best = (inside_x, inside_y)
        least = math.inf
        for out_x, out_y in self._candidates(x, y, inside_x, inside_y):
            gap = distance(x, y, out_x, out_y)
            if gap < least and self.is_open(out_x, out_y):
                best = (out_x, out_y)
                least = gap
        return best

    def _candidates(
        self, x: float, y: float, inside_x: float, inside_y: float
    ) -> list[tuple[float, float]]:
        """The nearest open point is square on to some edge, or else where two edges meet."""
        ways = [
            (self._left + self._inset, inside_y),
            (self._right - self._inset, inside_y),
            (inside_x, self._bottom + self._inset),
            (inside_x, self._top - self._inset),
        ]
        for capsule in self.walls.capsules:
            ways.append(_edge_point(capsule, x, y))
            along = capsule.along(x, y)
            if abs(along) <= capsule.half:
                far_side = -_rim(capsule) if capsule.across(x, y) >= 0 else _rim(capsule)
                ways.append(capsule.place(along, far_side))
        if self._intersections is None:
            self._intersections = self._find_intersections()
        return ways + self._intersections

    def _find_intersections(self) -> list[tuple[float, float]]:
        left = self._left + self._inset
        bottom = self._bottom + self._inset
        right = self._right - self._inset
        top = self._top - self._inset
        border = [(left, 0.0, 0.0, 1.0), (right, 0.0, 0.0, 1.0)]
        border += [(0.0, bottom, 1.0, 0.0), (0.0, top, 1.0, 0.0)]
        found = [(left, bottom), (left, top), (right, bottom), (right, top)]
        capsules = self.walls.capsules
        for index, capsule in enumerate(capsules):
            lines = list(border)
            circles: list[Circle] = []
            for other in capsules[:index]:
                gap = math.sqrt(other.squared_distance(capsule.x, capsule.y))
                if gap <= capsule.half + _rim(capsule) + _rim(other):
                    lines += _sides(other)
                    circles += _ends(other)
            for side in _sides(capsule):
                for line in lines:
                    found += _lines_meet(side, line)
                for circle in circles:
                    found += _line_meets_circle(side, circle)
            for end in _ends(capsule):
                for line in lines:
                    found += _line_meets_circle(line, end)
                for circle in circles:
                    found += _circles_meet(end, circle)
        return [point for point in found if self.is_open(point[0], point[1])]


def _clamp(value: float, low: float, high: float) -> float:
    if value > high:
        return high
    return value if value >= low else low


def _rim(capsule: Capsule) -> float:
    return capsule.radius * (1 + _SKIN)


def _edge_point(capsule: Capsule, x: float, y: float) -> tuple[float, float]:
    along = capsule.along(x, y)
    across = capsule.across(x, y)
    foot = _clamp(along, -capsule.half, capsule.half)
    gap = distance(foot, 0.0, along, across)
    if gap == 0:
        return capsule.place(foot, _rim(capsule))
    stretch = _rim(capsule) / gap
    return capsule.place(foot + (along - foot) * stretch, across * stretch)


def _sides(capsule: Capsule) -> list[Line]:
    middles = [capsule.place(0.0, _rim(capsule)), capsule.place(0.0, -_rim(capsule))]
    return [(x, y, capsule.ux, capsule.uy) for x, y in middles]


def _ends(capsule: Capsule) -> list[Circle]:
    centres = [capsule.place(capsule.half, 0.0), capsule.place(-capsule.half, 0.0)]
    return [(x, y, _rim(capsule)) for x, y in centres]


def _lines_meet(first: Line, second: Line) -> list[tuple[float, float]]:
    ax, ay, ux, uy = first
    bx, by, vx, vy = second
    turn = ux * vy - uy * vx
    if turn == 0:
        return []
    along = ((bx - ax) * vy - (by - ay) * vx) / turn
    return [(ax + ux * along, ay + uy * along)]


def _line_meets_circle(line: Line, circle: Circle) -> list[tuple[float, float]]:
    ax, ay, ux, uy = line
    x, y, radius = circle
    across = (y - ay) * ux - (x - ax) * uy
    if abs(across) > radius:
        return []
    half = math.sqrt(radius * radius - across * across)
    x += across * uy
    y -= across * ux
    return [(x + ux * half, y + uy * half), (x - ux * half, y - uy * half)]


def _circles_meet(first: Circle, second: Circle) -> list[tuple[float, float]]:
    ax, ay, a_radius = first
    bx, by, b_radius = second
    apart = distance(ax, ay, bx, by)
    if apart == 0:
        return []
    ux = (bx - ax) / apart
    uy = (by - ay) / apart
    chord = (apart * apart + a_radius * a_radius - b_radius * b_radius) / (2 * apart)
    return _line_meets_circle((ax + ux * chord, ay + uy * chord, -uy, ux), first)
