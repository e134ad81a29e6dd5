"""Walking and seeing on a map: open ground, routes round walls, lines of sight and brush."""

# mypyc: compile

import math
from functools import lru_cache
from threading import Lock
from typing import Final, final

from gankai.game.map import Map
from gankai.game.routing.capsule import capsules_of, distance
from gankai.game.routing.graph import PathResult
from gankai.game.routing.grid import CapsuleGrid
from gankai.game.routing.safe_search import SafeSearch
from gankai.game.routing.search import AStarSearch
from gankai.game.routing.sharing import let_others_run
from gankai.game.routing.threats import Threat, damage_along
from gankai.game.routing.visibility_graph import VisibilityGraph
from gankai.game.routing.walkable_area import WalkableArea
from gankai.game.routing.waypoints import WaypointGraph

_WORTH_A_DETOUR: Final = 0.999
"""A way round must cost less than this share of the shortest route, which is so ruled out."""


@final
class Trip:
    """A route past threats: its corners as `Router.route` gives them, and what it costs."""

    def __init__(
        self, corners: list[tuple[float, float]], length: float, damage: float, is_detour: bool
    ) -> None:
        self.corners: Final = corners
        self.length: Final = length
        """Infinite if the goal is cut off."""
        self.damage: Final = damage
        self.is_detour: Final = is_detour
        """Whether it differs from the shortest route."""


@final
class Router:
    """Routes for units of radius `clearance`. No answer depends on what was asked before.

    A map with walls is routed round them; one with only waypoints and links, over those; any
    other is open ground. The map must be free of `gankai.game.check.problems`.
    """

    def __init__(self, map: Map, clearance: float) -> None:
        area = WalkableArea(map, clearance)
        self._area: Final = area
        self._graph: Final[VisibilityGraph | WaypointGraph] = (
            WaypointGraph(map)
            if map.links and not map.walls
            else VisibilityGraph(map, clearance, area)
        )
        self._searching: Final = Lock()
        """A search keeps its working in the graph, and threads may share a router."""
        self._sight: Final = CapsuleGrid(capsules_of(map.walls))
        self._brush: Final = CapsuleGrid(capsules_of(map.brush))
        self._symmetric: Final = _geometry(map, mirrored=False) == _geometry(map, mirrored=True)

    def is_open(self, x: float, y: float) -> bool:
        """Whether the point is in bounds and at least the clearance from every wall."""
        return self._area.is_open(x, y)

    def in_bounds(self, x: float, y: float) -> bool:
        """Whether the point is within the map's bounds."""
        return self._area.in_bounds(x, y)

    def is_known_open(self, x: float, y: float, slack: float) -> bool:
        """As `is_open`, but on a waypoint graph the point must be within `slack` of a link."""
        graph = self._graph
        if isinstance(graph, WaypointGraph) and graph.junction(x, y).off > slack:
            return False
        return self._area.is_open(x, y)

    def nearest_open(self, x: float, y: float) -> tuple[float, float]:
        """The open point nearest to this one, which may be itself."""
        if self._symmetric and x + y > 0:
            open_x, open_y = self._area.nearest_open(-y, -x)
            return -open_y, -open_x
        return self._area.nearest_open(x, y)

    def is_clear(self, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether every point of the straight line is open."""
        area = self._area
        return (
            area.in_bounds(ax, ay)
            and area.in_bounds(bx, by)
            and area.walls.obstacle(ax, ay, bx, by) is None
        )

    def route(self, ax: float, ay: float, bx: float, by: float) -> list[tuple[float, float]]:
        """The corners after the start, ending at the goal or the open point nearest to it.

        A start that is not open first steps to the nearest point that is. Where the goal is cut
        off, the route ends at the corner nearest to it.
        """
        if self._from_red(ax, ay, bx, by):
            return [(-y, -x) for x, y in self._route(-ay, -ax, -by, -bx)]
        return self._route(ax, ay, bx, by)

    def travel(self, ax: float, ay: float, bx: float, by: float) -> float:
        """The length of the route, with the costs of links. Infinite if the goal is cut off."""
        if self._from_red(ax, ay, bx, by):
            ax, ay, bx, by = -ay, -ax, -by, -bx
        start_x, start_y = self._area.nearest_open(ax, ay)
        goal_x, goal_y = self._area.nearest_open(bx, by)
        path = self._find_path(start_x, start_y, goal_x, goal_y)
        return distance(ax, ay, start_x, start_y) + path.length

    def trip(
        self, ax: float, ay: float, bx: float, by: float, threats: list[Threat], price: float
    ) -> Trip:
        """The route whose length plus `price` times its damage is least.

        A threat is passed by an octagon, so the cost may be a few percent above the true least.
        """
        if not self._from_red(ax, ay, bx, by):
            return self._trip(ax, ay, bx, by, threats, price)
        mirrored = [Threat(-one.y, -one.x, one.radius, one.damage) for one in threats]
        trip = self._trip(-ay, -ax, -by, -bx, mirrored, price)
        return Trip([(-y, -x) for x, y in trip.corners], trip.length, trip.damage, trip.is_detour)

    def blocks_sight(self, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether a wall itself, without the clearance, lies between."""
        return self._sight.obstacle(ax, ay, bx, by) is not None

    def brush_at(self, x: float, y: float) -> int:
        """The index in the map's `brush` of the first that holds the point, or -1."""
        capsule = self._brush.containing(x, y)
        return -1 if capsule is None else capsule.owner

    def brushless_round(self, x: float, y: float) -> float:
        """A distance from the point within which there is no brush. 0 where some may be near."""
        cell = self._brush.cell(x, y)
        return 0.0 if cell.near else cell.reach

    def _from_red(self, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether to answer the mirrored question, so that ties fall alike for both sides."""
        return self._symmetric and (ax + ay > 0 or (ax + ay == 0 and bx + by > 0))

    def _route(self, ax: float, ay: float, bx: float, by: float) -> list[tuple[float, float]]:
        start = self._area.nearest_open(ax, ay)
        goal = self._area.nearest_open(bx, by)
        return _corners(ax, ay, start, self._find_path(start[0], start[1], goal[0], goal[1]), goal)

    def _trip(
        self, ax: float, ay: float, bx: float, by: float, threats: list[Threat], price: float
    ) -> Trip:
        start = self._area.nearest_open(ax, ay)
        goal = self._area.nearest_open(bx, by)
        first_step = distance(ax, ay, start[0], start[1])
        path = self._find_path(start[0], start[1], goal[0], goal[1])
        corners = _corners(ax, ay, start, path, goal)
        damage = damage_along(threats, ax, ay, corners)
        if damage * price > 0 and not math.isinf(path.length):
            limit = (path.length + damage * price) * _WORTH_A_DETOUR
            search = SafeSearch(threats, price, limit, start, goal)
            graph = self._graph
            with self._searching:
                if isinstance(graph, WaypointGraph):
                    safer = search.over_links(graph)
                else:
                    safer = search.round_walls(graph, self._area)
            if safer is not None:
                corners = _corners(ax, ay, start, safer, goal)
                damage = damage_along(threats, ax, ay, corners)
                return Trip(corners, first_step + safer.length, damage, True)
        return Trip(corners, first_step + path.length, damage, False)

    def _find_path(self, ax: float, ay: float, bx: float, by: float) -> PathResult:
        graph = self._graph
        if isinstance(graph, VisibilityGraph) and graph.walls.obstacle(ax, ay, bx, by) is None:
            return PathResult(distance(ax, ay, bx, by), [])
        with self._searching:
            if isinstance(graph, WaypointGraph):
                return graph.path(ax, ay, bx, by)
            return AStarSearch(graph, ax, ay, bx, by).path()


@lru_cache(maxsize=8)
def router_for(map: Map, clearance: float) -> Router:
    """A router shared within the process. Looking it up hashes the map, so keep the result."""
    return Router(map, clearance)


def _corners(
    ax: float, ay: float, start: tuple[float, float], path: PathResult, goal: tuple[float, float]
) -> list[tuple[float, float]]:
    """The route from a, by way of the open points `start` and `goal` that `path` joins."""
    corners = path.corners
    if not math.isinf(path.length):
        corners.append(goal)
    last_x, last_y = start
    route = [] if last_x == ax and last_y == ay else [start]
    for x, y in corners:
        if x != last_x or y != last_y:
            route.append((x, y))
            last_x = x
            last_y = y
    return route or [start]


def _geometry(map: Map, *, mirrored: bool) -> set[object]:
    """All that decides routes, in no order, as it is or mirrored by (x, y) -> (-y, -x)."""

    def place(point: tuple[float, float]) -> tuple[float, float]:
        return (-point[1], -point[0]) if mirrored else point

    geometry: set[object] = set()
    for wall in map.walls:
        points = [place(point) for point in wall.points]
        geometry.add((wall.radius, tuple(min(points, points[::-1]))))
    for link in () if map.walls else map.links:
        let_others_run()
        ends = frozenset([place(map.waypoints[link.a]), place(map.waypoints[link.b])])
        geometry.add((link.cost, ends))
    if map.bounds is not None:
        left, bottom, right, top = map.bounds
        geometry.add(frozenset([place((left, bottom)), place((right, top))]))
    return geometry
