"""The ground that a skill covers: a disc, a ring, a line or a cone."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.game.kits.specs import SkillSpec
from gankai.game.terms import Targeting

_RADIANS: Final = 0.017453292519943295


@final
@mypyc_attr(acyclic=True)
class Area:
    """All within `radius` of a line, which may have no length. A cone opens from its start."""

    def __init__(
        self, spec: SkillSpec, x: float, y: float, to_x: float, to_y: float, radius: float
    ) -> None:
        self.x: Final = x
        self.y: Final = y
        self.to_x: Final = to_x
        self.to_y: Final = to_y
        self.length: Final = math.sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y))
        self.radius: Final = radius
        is_line = spec.targeting is Targeting.DIRECTION
        self.end_radius: Final = spec.end_radius if is_line else radius
        # A ring that grows keeps its thickness.
        grown = spec.inner_radius + radius - spec.radius
        self.inner_radius: Final = grown if spec.inner_radius > 0.0 else 0.0
        self.angle: Final = spec.angle

    def reach(self) -> float:
        """The farthest from its start that it covers."""
        return self.length + max(self.radius, self.end_radius)

    def share_along(self, x: float, y: float) -> float:
        """Where its line is nearest to a point, from 0 at its start to 1 at its end."""
        if self.length <= 0.0:
            return 0.0
        along = (x - self.x) * (self.to_x - self.x) + (y - self.y) * (self.to_y - self.y)
        return max(0.0, min(1.0, along / (self.length * self.length)))

    def covers(self, x: float, y: float, body: float) -> bool:
        """Whether it touches a unit of radius `body` that stands at the point."""
        if self.angle > 0.0 and self.length > 0.0:
            return self._cone_covers(x - self.x, y - self.y, body)
        share = self.share_along(x, y)
        dx = x - self.x - (self.to_x - self.x) * share
        dy = y - self.y - (self.to_y - self.y) * share
        off = math.sqrt(dx * dx + dy * dy)
        outer = self.radius + (self.end_radius - self.radius) * share
        return self.inner_radius - body <= off <= outer + body

    def _cone_covers(self, dx: float, dy: float, body: float) -> bool:
        off = math.sqrt(dx * dx + dy * dy)
        if not self.inner_radius - body <= off <= self.length + body:
            return False
        ahead_x, ahead_y = (self.to_x - self.x) / self.length, (self.to_y - self.y) / self.length
        ahead = dx * ahead_x + dy * ahead_y
        aside = abs(dx * ahead_y - dy * ahead_x)
        edge_x, edge_y = turned(1.0, 0.0, self.angle / 2.0)
        if ahead >= off * edge_x or off <= body:
            return True
        return ahead * edge_x + aside * edge_y > 0.0 and aside * edge_x - ahead * edge_y <= body


def area_at(
    spec: SkillSpec, x: float, y: float, ahead_x: float, ahead_y: float, seconds: float
) -> Area:
    """That of a skill centred on a point, or a line that starts there, so long after landing."""
    if spec.targeting is Targeting.DIRECTION:
        to_x, to_y = x + ahead_x * spec.range, y + ahead_y * spec.range
        return Area(spec, x, y, to_x, to_y, spec.radius)
    dx, dy = -ahead_y * spec.across / 2.0, ahead_x * spec.across / 2.0
    return Area(spec, x - dx, y - dy, x + dx, y + dy, spec.radius_after(seconds))


def heading_after(spec: SkillSpec, x: float, y: float, seconds: float) -> tuple[float, float]:
    """The direction of a lasting skill that was aimed so, after its orbit has turned it."""
    return (
        (x, y)
        if spec.orbit == 0.0
        else turned(x, y, (spec.orbit * seconds + 180.0) % 360.0 - 180.0)
    )


def is_in_front(x: float, y: float, to_x: float, to_y: float, angle: float) -> bool:
    """Whether the second vector is within a cone of that many degrees round the first."""
    edge = 0.0 if angle == 180.0 else turned(1.0, 0.0, angle / 2.0)[0]
    return x * to_x + y * to_y >= edge * math.sqrt((x * x + y * y) * (to_x * to_x + to_y * to_y))


def fan_angle(spec: SkillSpec, index: int) -> float:
    """The degrees by which one of a skill's lines turns from its aim."""
    if spec.spread >= 360.0:
        return 360.0 * float(index) / float(spec.shots)
    return spec.spread * (float(index) / float(spec.shots - 1) - 0.5) if spec.shots > 1 else 0.0


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    """A vector turned anticlockwise. By series, since `sin` differs between machines."""
    angle = degrees * _RADIANS
    sine = cosine = 0.0
    term = 1.0
    for n in range(0, 40, 2):
        cosine += term
        term *= angle / float(n + 1)
        sine += term
        term *= -angle / float(n + 2)
    return x * cosine - y * sine, x * sine + y * cosine
