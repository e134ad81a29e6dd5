"""How a game measures a range, where that is not along a straight line between two points."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.world.vec2 import Vec2
from gankai.game.description import Actions

_ROUNDING: Final = 1e-9
"""In cells. Scaling to bot units must not put a unit on a cell's edge, or a range, a cell out."""


@final
class RangeMetric:
    """Ranges counted in the cells of a grid, or that cover a square, or both. In bot units."""

    def __init__(self, actions: Actions) -> None:
        self._cell: Final = actions.grid or 0.0
        self._square: Final = actions.square_ranges

    def span(self, a: Vec2, b: Vec2) -> float:
        """The least range that reaches from `a` to `b`."""
        cell = self._cell
        if cell == 0.0:
            return self._length(a.x - b.x, a.y - b.y)
        dx = (a.x / cell + _ROUNDING) // 1.0 - (b.x / cell + _ROUNDING) // 1.0
        dy = (a.y / cell + _ROUNDING) // 1.0 - (b.y / cell + _ROUNDING) // 1.0
        return (self._length(dx, dy) - _ROUNDING) * cell

    def approach(self, start: Vec2, target: Vec2, reach: float) -> Vec2:
        """A point on the line from `start` to `target` from which `reach` is enough."""
        if self.span(start, target) <= reach:
            return start
        # Rounding to cells can lengthen a line by a cell's diagonal, but never widens a square.
        cell = self._cell
        sure = reach
        if cell > 0.0:
            sure = (reach / cell + _ROUNDING) // 1.0 * cell if self._square else reach - 1.5 * cell
        length = self._length(start.x - target.x, start.y - target.y)
        return target.towards(start, start.distance(target) * max(0.0, sure) / length)

    def bounding_radius(self, reach: float) -> float:
        """The radius of a circle that holds all that is within `reach` of its centre."""
        diagonal = math.sqrt(2.0)
        return reach * (diagonal if self._square else 1.0) + self._cell * diagonal

    def _length(self, dx: float, dy: float) -> float:
        return max(abs(dx), abs(dy)) if self._square else math.sqrt(dx * dx + dy * dy)


def metric_of(actions: Actions) -> RangeMetric | None:
    """The game's metric, or None if a range is a plain circle."""
    return RangeMetric(actions) if actions.grid or actions.square_ranges else None
