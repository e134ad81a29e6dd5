"""Walking along a route: a line from a start through a list of corners."""

# mypyc: compile

import math

from gankai.bots.world.vec2 import Vec2


def straighten(start: Vec2, corners: list[Vec2], tolerance: float) -> list[Vec2]:
    """The route less the first corners, as far as a straight line passes within `tolerance`."""
    first = 0
    while first + 1 < len(corners):
        for at in range(first + 1):
            if corners[at].distance_to_segment(start, corners[first + 1]) > tolerance:
                return corners[first:]
        first += 1
    return corners[first:]


def pursuit_point(start: Vec2, corners: list[Vec2], reach: float) -> Vec2:
    """Pure pursuit: where the route first is `reach` away from `start`, or else its end."""
    before = start
    for corner in corners:
        if not start.within(reach, corner):
            length = before.distance(corner)
            if length == 0:
                return corner
            x, y = start.x - before.x, start.y - before.y
            along = (x * (corner.x - before.x) + y * (corner.y - before.y)) / length
            beyond = math.sqrt(max(0.0, reach * reach - (x * x + y * y - along * along)))
            return before.towards(corner, along + beyond)
        before = corner
    return before


def points_along(start: Vec2, corners: list[Vec2], spacing: float, count: int) -> list[Vec2]:
    """Up to `count` points of the route, one in every `spacing`, and its end if they reach it."""
    points: list[Vec2] = []
    before = start
    along = spacing
    for corner in corners:
        length = before.distance(corner)
        while along < length:
            if len(points) == count:
                return points
            points.append(before.towards(corner, along))
            along += spacing
        along -= length
        before = corner
    return [*points, before]
