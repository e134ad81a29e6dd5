"""Where a unit of one size can stand, and the nearest such place to any other."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.map import Map
from gankai.game.routing.capsule import Capsule, capsules, distance
from gankai.game.routing.grid import Grid
from gankai.game.schema import LARGEST

_SKIN: Final = 2.0**-16
"""A point put on an edge lies this share of the radius, or of the map, on its open side."""

_EVERYWHERE: Final = 4 * LARGEST
"""The bounds of a map that states none: beyond any wall, and small enough to square."""

Line = tuple[float, float, float, float]
"""A point and a unit direction."""
Circle = tuple[float, float, float]


@final
class Ground:
    def __init__(self, map: Map, clearance: float) -> None:
        bounds = map.bounds or (-_EVERYWHERE, -_EVERYWHERE, _EVERYWHERE, _EVERYWHERE)
        self.walls: Final = Grid(capsules(map.walls, clearance))
        self._left: Final = float(bounds[0])
        self._bottom: Final = float(bounds[1])
        self._right: Final = float(bounds[2])
        self._top: Final = float(bounds[3])
        self._inset: Final = min(self._right - self._left, self._top - self._bottom) * _SKIN**2
        self._nooks: list[tuple[float, float]] | None = None

    def in_bounds(self, x: float, y: float) -> bool:
        return self._left <= x <= self._right and self._bottom <= y <= self._top

    def is_open(self, x: float, y: float) -> bool:
        return self.in_bounds(x, y) and self.walls.holder(x, y) is None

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
        for piece in self.walls.cell(x, y).near:
            if piece.holds(x, y):
                out_x, out_y = _edge_point(piece, x, y)
                if self.is_open(out_x, out_y):
                    return out_x, out_y
        best = (inside_x, inside_y)
        least = math.inf
        for out_x, out_y in self._ways_out(x, y, inside_x, inside_y):
            gap = distance(x, y, out_x, out_y)
            if gap < least and self.is_open(out_x, out_y):
                best = (out_x, out_y)
                least = gap
        return best

    def _ways_out(
        self, x: float, y: float, inside_x: float, inside_y: float
    ) -> list[tuple[float, float]]:
        """The nearest open point is square on to some edge, or else where two edges meet."""
        ways = [
            (self._left + self._inset, inside_y),
            (self._right - self._inset, inside_y),
            (inside_x, self._bottom + self._inset),
            (inside_x, self._top - self._inset),
        ]
        for piece in self.walls.pieces:
            ways.append(_edge_point(piece, x, y))
            along = piece.along(x, y)
            if abs(along) <= piece.half:
                far_side = -_rim(piece) if piece.across(x, y) >= 0 else _rim(piece)
                ways.append(piece.place(along, far_side))
        if self._nooks is None:
            self._nooks = self._find_nooks()
        return ways + self._nooks

    def _find_nooks(self) -> list[tuple[float, float]]:
        left = self._left + self._inset
        bottom = self._bottom + self._inset
        right = self._right - self._inset
        top = self._top - self._inset
        border = [(left, 0.0, 0.0, 1.0), (right, 0.0, 0.0, 1.0)]
        border += [(0.0, bottom, 1.0, 0.0), (0.0, top, 1.0, 0.0)]
        found = [(left, bottom), (left, top), (right, bottom), (right, top)]
        pieces = self.walls.pieces
        for index, piece in enumerate(pieces):
            lines = list(border)
            circles: list[Circle] = []
            for other in pieces[:index]:
                gap = math.sqrt(other.squared_distance(piece.x, piece.y))
                if gap <= piece.half + _rim(piece) + _rim(other):
                    lines += _sides(other)
                    circles += _ends(other)
            for side in _sides(piece):
                for line in lines:
                    found += _lines_meet(side, line)
                for circle in circles:
                    found += _line_meets_circle(side, circle)
            for end in _ends(piece):
                for line in lines:
                    found += _line_meets_circle(line, end)
                for circle in circles:
                    found += _circles_meet(end, circle)
        return [point for point in found if self.is_open(point[0], point[1])]


def _clamp(value: float, low: float, high: float) -> float:
    if value > high:
        return high
    return value if value >= low else low


def _rim(piece: Capsule) -> float:
    return piece.radius * (1 + _SKIN)


def _edge_point(piece: Capsule, x: float, y: float) -> tuple[float, float]:
    along = piece.along(x, y)
    across = piece.across(x, y)
    foot = _clamp(along, -piece.half, piece.half)
    gap = distance(foot, 0.0, along, across)
    if gap == 0:
        return piece.place(foot, _rim(piece))
    stretch = _rim(piece) / gap
    return piece.place(foot + (along - foot) * stretch, across * stretch)


def _sides(piece: Capsule) -> list[Line]:
    middles = [piece.place(0.0, _rim(piece)), piece.place(0.0, -_rim(piece))]
    return [(x, y, piece.ux, piece.uy) for x, y in middles]


def _ends(piece: Capsule) -> list[Circle]:
    centres = [piece.place(piece.half, 0.0), piece.place(-piece.half, 0.0)]
    return [(x, y, _rim(piece)) for x, y in centres]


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
