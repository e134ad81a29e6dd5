"""A point on the map."""

# mypyc: compile

import math

from mypy_extensions import mypyc_attr


@mypyc_attr(acyclic=True)
class Vec2:
    """A point or a direction, in bot units."""

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y

    def distance(self, other: "Vec2") -> float:
        """The straight-line distance to `other`."""
        dx = other.x - self.x
        dy = other.y - self.y
        return math.sqrt(dx * dx + dy * dy)

    def within(self, reach: float, other: "Vec2") -> bool:
        """Whether `other` is at most `reach` away."""
        dx = other.x - self.x
        dy = other.y - self.y
        return dx * dx + dy * dy <= reach * reach

    def towards(self, other: "Vec2", length: float) -> "Vec2":
        """The point `length` along the line to `other`, or away from it if that is negative."""
        whole = self.distance(other)
        if whole == 0.0:
            return Vec2(self.x, self.y)
        share = length / whole
        return Vec2(self.x + (other.x - self.x) * share, self.y + (other.y - self.y) * share)

    def clamped_to(self, reach: float, centre: "Vec2") -> "Vec2":
        """This point, or else the nearest to it that is within `reach` of `centre`."""
        return self if self.within(reach, centre) else centre.towards(self, reach)

    def distance_to_segment(self, start: "Vec2", end: "Vec2") -> float:
        """The distance to the nearest point between `start` and `end`."""
        dx = end.x - start.x
        dy = end.y - start.y
        px = self.x - start.x
        py = self.y - start.y
        square = dx * dx + dy * dy
        share = 0.0 if square == 0.0 else max(0.0, min(1.0, (px * dx + py * dy) / square))
        px -= dx * share
        py -= dy * share
        return math.sqrt(px * px + py * py)
