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
from gankai.game.routing.graph import Door, Graph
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
_PATCHES: Final = 32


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
        places = [(corner.x, corner.y) for corner in corners]
        xs = [place[0] for place in places] or [0.0]
        ys = [place[1] for place in places] or [0.0]
        extent = max(max(xs) - min(xs), max(ys) - min(ys)) or 1.0
        self.graph: Final = Graph(places)
        self._walls: Final = ground.walls
        self._corners: Final = corners
        # The patches reach past the outermost corners, since units walk there too.
        self._left: Final = min(xs) - extent / 8
        self._bottom: Final = min(ys) - extent / 8
        self._size: Final = extent * 1.25 / _PATCHES
        self._patches: Final[list[list[_Corner] | None]] = [None] * (_PATCHES * _PATCHES)
        self._link()

    def doors(self, x: float, y: float) -> list[Door]:
        """The corners that a shortest walk from an open point could turn round first."""
        doors = []
        for corner in self._candidates(x, y):
            if not corner.faces(x, y) and self._walls.obstacle(x, y, corner.x, corner.y) is None:
                doors.append(Door(corner.index, distance(x, y, corner.x, corner.y)))
        return doors

    def _link(self) -> None:
        for a in self._corners:
            for b in self._corners:
                if b is a:
                    break
                if a.faces(b.x, b.y) or b.faces(a.x, a.y):
                    continue
                if self._walls.obstacle(a.x, a.y, b.x, b.y) is None:
                    self.graph.link(a.index, b.index, distance(a.x, a.y, b.x, b.y))

    def _candidates(self, x: float, y: float) -> list[_Corner]:
        across = (x - self._left) / self._size
        up = (y - self._bottom) / self._size
        if not (0 <= across < _PATCHES and 0 <= up < _PATCHES):
            return self._corners
        column = int(across)
        row = int(up)
        found = self._patches[row * _PATCHES + column]
        if found is None:
            left = self._left + column * self._size
            bottom = self._bottom + row * self._size
            found = [corner for corner in self._corners if self._may_serve(corner, left, bottom)]
            self._patches[row * _PATCHES + column] = found
        return found

    def _may_serve(self, corner: _Corner, left: float, bottom: float) -> bool:
        """False if no point of the patch has this corner as a door.

        The area that a corner faces and the shadow of one capsule are both convex, so either
        covers the patch if it covers the patch's four vertices.
        """
        right = left + self._size
        top = bottom + self._size
        if (
            corner.faces(left, bottom)
            and corner.faces(right, bottom)
            and corner.faces(left, top)
            and corner.faces(right, top)
        ):
            return False
        x = corner.x
        y = corner.y
        for piece in self._walls.pieces:
            if (
                piece.meets(x, y, left, bottom)
                and piece.meets(x, y, right, top)
                and piece.meets(x, y, right, bottom)
                and piece.meets(x, y, left, top)
            ):
                return False
        return True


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
