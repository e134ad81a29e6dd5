"""The cheapest walk past threats, by A*. Its cost is its length plus `price` times its damage."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.game.routing.capsule import distance
from gankai.game.routing.graph import PathResult
from gankai.game.routing.open_list import OpenList, PathNode
from gankai.game.routing.threats import Threat, damage_between, least_damage
from gankai.game.routing.visibility_graph import FACES, Corner, VisibilityGraph
from gankai.game.routing.walkable_area import WalkableArea
from gankai.game.routing.waypoints import WaypointGraph, turns

_RING: Final = 1.15
"""The corners of the octagon round a threat lie this many radii from its middle."""

_INNER_RINGS: Final = [1.01, 0.85, 0.65]
"""Where a wall covers such a corner, it moves in to the first of these that is open."""

_JOINS_WITHIN: Final = 3.0
"""A walk goes from a wall's corner to a threat's only if they are within this many radii."""

_NO_SIDE = (0.0, 0.0)  # Not Final: compiled code cannot read a final tuple of floats.
"""In place of a corner's normals: a walk may turn any way there."""


@final
class SafeSearch:
    """One search from a to b, for a path that costs less than `limit`. One runs at a time."""

    def __init__(
        self,
        threats: list[Threat],
        price: float,
        limit: float,
        a: tuple[float, float],
        b: tuple[float, float],
    ) -> None:
        self._threats: Final = threats
        self._at_goal: Final = [t for t in threats if distance(t.x, t.y, b[0], b[1]) < t.radius]
        self._price: Final = price
        self._limit = limit
        self._ax: Final = a[0]
        self._ay: Final = a[1]
        self._bx: Final = b[0]
        self._by: Final = b[1]
        self._open_list: Final = OpenList()

    def round_walls(self, graph: VisibilityGraph, area: WalkableArea) -> PathResult | None:
        """Turns at the corners of walls, and of an octagon round each threat."""
        graph.searches += 1
        corners = graph.all.copy()
        start = self._add(corners, self._ax, self._ay, _NO_SIDE, _NO_SIDE)
        goal = self._add(corners, self._bx, self._by, _NO_SIDE, _NO_SIDE)
        for threat in self._threats:
            self._add_ring(corners, threat, area)
        for corner in corners:
            corner.left = self._estimate(corner.x, corner.y)
            corner.node.length = math.inf
            corner.node.parent = corner.node.slot = -1
        useful = [
            corner
            for corner in corners
            if distance(self._ax, self._ay, corner.x, corner.y) + corner.left < self._limit
        ]
        walls: i64 = len(graph.all)
        added = [corner for corner in useful if corner.index >= walls]
        near = _JOINS_WITHIN * max([threat.radius for threat in self._threats])
        start.node.length = 0.0
        node: PathNode | None = start.node
        while node is not None and node is not goal.node:
            corner = corners[node.index]
            corner.closed_in = graph.searches
            for link in corner.links:
                self._relax(corner, corners[link.place], None)
            for onward in added if corner.index < walls else useful:
                if onward.closed_in == graph.searches:
                    continue
                dx, dy = onward.x - corner.x, onward.y - corner.y
                is_far = dx * dx + dy * dy > near * near and corner is not start
                if is_far and onward is not goal and min(corner.index, onward.index) < walls:
                    continue
                if _may_join(corner, onward):
                    self._relax(corner, onward, area)
            self._limit = min(self._limit, goal.node.length)
            node = self._open_list.pop()
        if node is None:
            return None
        way = []
        length = 0.0
        while goal is not start:
            before = corners[goal.node.parent]
            length += distance(before.x, before.y, goal.x, goal.y)
            way.append((before.x, before.y))
            goal = before
        return PathResult(length, way[-2::-1])

    def over_links(self, waypoints: WaypointGraph) -> PathResult | None:
        """Keeps to the links, as `WaypointGraph.path` does."""
        graph = waypoints.graph
        start = waypoints.junction(self._ax, self._ay)
        goal = waypoints.junction(self._bx, self._by)
        limit = self._limit - self._cost(self._ax, self._ay, start.x, start.y, start.off)
        last_leg = self._cost(goal.x, goal.y, self._bx, self._by, goal.off)
        nodes = graph.reset_nodes()
        lengths: dict[int, float] = {}
        exits = waypoints.edges(goal)
        last: i64 = -1
        length = 0.0
        index: i64 = -1
        x, y, so_far, edges = start.x, start.y, 0.0, waypoints.edges(start)
        while True:
            for edge in edges:
                to_x, to_y = graph.places[edge.place]
                onward = nodes[edge.place]
                if so_far + edge.cost < onward.length:
                    cost = so_far + self._cost(x, y, to_x, to_y, edge.cost)
                    if cost < onward.length:
                        onward.length, onward.parent = cost, index
                        onward.f_cost = cost + self._estimate(to_x, to_y)
                        lengths[edge.place] = lengths.get(index, 0.0) + edge.cost
                        self._open_list.push(onward)
            node = self._open_list.pop()
            if node is None or node.f_cost >= limit:
                break
            index, so_far, edges = node.index, node.length, graph.links[node.index]
            x, y = graph.places[index]
            for edge in exits:
                if edge.place == index:
                    cost = so_far + self._cost(x, y, goal.x, goal.y, edge.cost) + last_leg
                    if cost < limit:
                        limit, last, length = cost, index, lengths[index] + edge.cost
        if last < 0:
            return None
        way = [(goal.x, goal.y)]
        while last >= 0:
            way.append(graph.places[last])
            last = nodes[last].parent
        way.append((start.x, start.y))
        corners = turns(self._ax, self._ay, way[::-1], self._bx, self._by)
        return PathResult(start.off + length + goal.off, corners)

    def _cost(self, ax: float, ay: float, bx: float, by: float, length: float) -> float:
        return length + self._price * damage_between(self._threats, ax, ay, bx, by)

    def _estimate(self, x: float, y: float) -> float:
        """A lower bound on the cost from there to the goal."""
        damage = least_damage(self._at_goal, x, y, self._bx, self._by)
        return distance(x, y, self._bx, self._by) + self._price * damage

    def _relax(self, corner: Corner, onward: Corner, area: WalkableArea | None) -> None:
        """Tries the step. With an `area`, its line of sight is not yet known."""
        node = onward.node
        enough = min(node.length, self._limit - onward.left) - corner.node.length
        length = distance(corner.x, corner.y, onward.x, onward.y)
        if length >= enough:
            return
        if area is not None and area.walls.obstacle(corner.x, corner.y, onward.x, onward.y):
            return
        cost = self._cost(corner.x, corner.y, onward.x, onward.y, length)
        if cost < enough and corner.node.length + cost < node.length:
            node.length = corner.node.length + cost
            node.f_cost = node.length + onward.left
            node.parent = corner.index
            self._open_list.push(node)

    def _add(
        self,
        corners: list[Corner],
        x: float,
        y: float,
        u: tuple[float, float],
        v: tuple[float, float],
    ) -> Corner:
        corners.append(Corner(len(corners), x, y, u, v))
        return corners[-1]

    def _add_ring(self, corners: list[Corner], threat: Threat, area: WalkableArea) -> None:
        for side, v in enumerate(FACES):
            u = FACES[side - 1]
            out = threat.radius / distance(0.0, 0.0, u[0] + v[0], u[1] + v[1])
            dx, dy = (u[0] + v[0]) * out, (u[1] + v[1]) * out
            if area.is_open(threat.x + dx * _RING, threat.y + dy * _RING):
                self._add(corners, threat.x + dx * _RING, threat.y + dy * _RING, u, v)
                continue
            for share in _INNER_RINGS:
                x, y = threat.x + dx * share, threat.y + dy * share
                if area.is_open(x, y):
                    self._add(corners, x, y, _NO_SIDE, _NO_SIDE)
                    break
        # The least dangerous way to or from a place inside is straight in or out.
        for x, y in [(self._ax, self._ay), (self._bx, self._by)]:
            deep = distance(x, y, threat.x, threat.y)
            if 0 < deep < threat.radius:
                out = threat.radius * _RING / deep
                rim_x, rim_y = threat.x + (x - threat.x) * out, threat.y + (y - threat.y) * out
                if area.is_open(rim_x, rim_y):
                    self._add(corners, rim_x, rim_y, _NO_SIDE, _NO_SIDE)


def _may_join(a: Corner, b: Corner) -> bool:
    """Whether a short walk could go from one to the other, and turn round both."""
    if (a.ux == 0 and a.uy == 0) or (b.ux == 0 and b.uy == 0):
        return not a.faces(b.x, b.y) and not b.faces(a.x, a.y)
    return a.is_grazed_from(b.x, b.y) and b.is_grazed_from(a.x, a.y)
