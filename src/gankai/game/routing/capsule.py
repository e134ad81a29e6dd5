"""One straight piece of a thick line: the shape that walls and brush are made of."""

# mypyc: compile

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.game.map import Shape

_GRAZE: Final = 1.0 + 2.0**-32
"""A line that passes an end more closely than this share of the radius counts as touching it,
since points worked out along that line could round to the inside."""


@final
@mypyc_attr(acyclic=True)
class Capsule:
    """Everything nearer than `radius` to a segment.

    It is held as a centre and a direction, so that it rounds alike whichever end is named first
    and wherever it is mirrored to.
    """

    def __init__(
        self, ax: float, ay: float, bx: float, by: float, radius: float, owner: int
    ) -> None:
        length = distance(ax, ay, bx, by)
        self.x: Final = (ax + bx) / 2
        self.y: Final = (ay + by) / 2
        self.ux: Final = (bx - ax) / length if length > 0 else 1.0
        self.uy: Final = (by - ay) / length if length > 0 else 0.0
        self.half: Final = length / 2
        self.radius: Final = radius
        self.owner: Final = owner
        """The index of the shape or the link that it is part of."""

    def along(self, x: float, y: float) -> float:
        """The point's coordinate along the segment, from its centre."""
        return (x - self.x) * self.ux + (y - self.y) * self.uy

    def across(self, x: float, y: float) -> float:
        """The point's signed distance to the left of the segment's line."""
        return (y - self.y) * self.ux - (x - self.x) * self.uy

    def place(self, along: float, across: float) -> tuple[float, float]:
        """The point on the map that has these coordinates along and across."""
        return (
            self.x + (along * self.ux - across * self.uy),
            self.y + (along * self.uy + across * self.ux),
        )

    def squared_distance(self, x: float, y: float) -> float:
        """To the segment at its heart."""
        return self._squared(self.along(x, y), self.across(x, y))

    def contains(self, x: float, y: float) -> bool:
        """Whether the point is strictly inside."""
        return self.squared_distance(x, y) < self.radius * self.radius

    def intersects(self, ax: float, ay: float, bx: float, by: float) -> bool:
        """Whether the line from a to b enters it, or crosses it if it has no thickness."""
        radius = self.radius
        av = self.across(ax, ay)
        bv = self.across(bx, by)
        if (av >= radius and bv >= radius) or (av <= -radius and bv <= -radius):
            return False
        au = self.along(ax, ay)
        bu = self.along(bx, by)
        half = self.half
        reach = half + radius
        if (au > reach and bu > reach) or (au < -reach and bu < -reach):
            return False
        if av * bv < 0 and abs(au * bv - bu * av) <= half * abs(bv - av):
            return True
        limit = radius * radius
        if self._squared(au, av) < limit or self._squared(bu, bv) < limit:
            return True
        limit *= _GRAZE
        return _passes(au - half, av, bu - half, bv, limit) or _passes(
            au + half, av, bu + half, bv, limit
        )

    def _squared(self, along: float, across: float) -> float:
        beyond = abs(along) - self.half
        return across * across + beyond * beyond if beyond > 0 else across * across


def distance(ax: float, ay: float, bx: float, by: float) -> float:
    """The straight distance from a to b."""
    return math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay))


def capsules_of(shapes: Sequence[Shape], clearance: float = 0.0) -> list[Capsule]:
    """The capsules of the shapes, each thickened by `clearance`."""
    capsules = []
    for owner, shape in enumerate(shapes):
        points = shape.points if len(shape.points) > 1 else shape.points * 2
        for a, b in pairwise(points):
            capsules.append(Capsule(a[0], a[1], b[0], b[1], shape.radius + clearance, owner))
    return capsules


def _passes(ax: float, ay: float, bx: float, by: float, limit: float) -> bool:
    """Whether the line from a to b passes the origin at a squared distance under `limit`."""
    dx = bx - ax
    dy = by - ay
    if ax * dx + ay * dy >= 0 or bx * dx + by * dy <= 0:
        return False
    area = ax * by - ay * bx
    return area * area < limit * (dx * dx + dy * dy)
