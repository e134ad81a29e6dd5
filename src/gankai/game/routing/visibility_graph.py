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
from gankai.game.routing.graph import Edge
from gankai.game.routing.open_list import PathNode
from gankai.game.routing.sharing import let_others_run
from gankai.game.routing.walkable_area import WalkableArea

_SLANT: Final = math.sqrt(0.5)
FACES: Final = [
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
class Corner:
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
        self.links: tuple[Edge, ...] = ()
        self.node: Final = PathNode(index)
        self.visited_in: i64 = 0
        """The last search that visited it. `node` and `left` belong to that one."""
        self.closed_in: i64 = 0
        self.left = 0.0
        """The straight distance to the goal."""

    def faces(self, x: float, y: float) -> bool:
        """Whether a walk from there would hit it head on, as no shortest walk does."""
        dx = x - self.x
        dy = y - self.y
        level = (abs(dx) + abs(dy)) * _SIDEWAYS
        return dx * self.ux + dy * self.uy > level and dx * self.vx + dy * self.vy > level

    def is_grazed_from(self, x: float, y: float) -> bool:
        """Whether the line from there only touches the octagon, as one that turns round it does."""
        dx = x - self.x
        dy = y - self.y
        level = (dx * dx + dy * dy) * _SIDEWAYS
        return (dx * self.ux + dy * self.uy) * (dx * self.vx + dy * self.vy) <= level


@final
class CornerCluster:
    """One wall's corners, and a disc that holds them."""

    def __init__(self, index: i64, corners: list[Corner]) -> None:
        xs = [corner.x for corner in corners]
        ys = [corner.y for corner in corners]
        self.corners: Final = corners
        self.x: Final = (min(xs) + max(xs)) / 2
        self.y: Final = (min(ys) + max(ys)) / 2
        self.radius: Final = distance(min(xs), min(ys), max(xs), max(ys)) / 2 * _ROOM
        self.node: Final = PathNode(-1 - index)


@final
class VisibilityGraph:
    """The walls' corners, with an edge between each two that a shortest path could join."""

    def __init__(self, map: Map, clearance: float, area: WalkableArea) -> None:
        self.walls: Final = area.walls
        self.all: Final[list[Corner]] = []
        self.clusters: Final[list[CornerCluster]] = []
        self.searches: i64 = 0
        for wall in map.walls:
            let_others_run()
            first = len(self.all)
            _wrap(wall, clearance, area, self.all)
            if len(self.all) > first:
                self.clusters.append(CornerCluster(len(self.clusters), self.all[first:]))
        links: list[list[Edge]] = [[] for _ in self.all]
        for a in self.all:
            let_others_run()
            for b in self.all:
                if b is a:
                    break
                if not a.faces(b.x, b.y) and self.is_tangent_from(b, a.x, a.y):
                    length = distance(a.x, a.y, b.x, b.y)
                    links[a.index].append(Edge(b.index, length))
                    links[b.index].append(Edge(a.index, length))
        for a in self.all:
            let_others_run()
            a.links = tuple(links[a.index])
            links[a.index].clear()

    def is_tangent_from(self, corner: Corner, x: float, y: float) -> bool:
        """Whether a shortest walk from the point could turn round this corner first."""
        return not corner.faces(x, y) and self.walls.obstacle(x, y, corner.x, corner.y) is None


def _wrap(wall: Shape, clearance: float, area: WalkableArea, corners: list[Corner]) -> None:
    """Adds the wall's open corners that stick out."""
    points = wall.points
    out = (wall.radius + clearance) * _ROOM / (1 + _SLANT)
    for at, (x, y) in enumerate(points):
        onward = [(px - x, py - y) for px, py in points[max(at - 1, 0) : at + 2]]
        for side, v in enumerate(FACES):
            u = FACES[side - 1]
            buried = any(
                u[0] * dx + u[1] * dy > 0 and v[0] * dx + v[1] * dy > 0 for dx, dy in onward
            )
            corner_x = x + (u[0] + v[0]) * out
            corner_y = y + (u[1] + v[1]) * out
            if not buried and area.is_open(corner_x, corner_y):
                corners.append(Corner(len(corners), corner_x, corner_y, u, v))
