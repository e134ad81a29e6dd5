"""A coarse grid over capsules, so that a query looks only at those nearby."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.game.routing.capsule import Capsule
from gankai.game.routing.sharing import let_others_run

_SIDE: Final = 64
_LISTED_WITHIN: Final = 1.0
"""In cells, as is `_HORIZON`."""
_HORIZON: Final = 6.0
_HALF_DIAGONAL: Final = 0.71
"""Rounded up, which also covers a point that rounds into the next cell."""


@final
@mypyc_attr(acyclic=True)
class CapsuleCell:
    """The capsules that are near one square of the grid."""

    def __init__(self, near: tuple[Capsule, ...], reach: float) -> None:
        self.near: Final = near
        self.reach: Final = reach
        """Every capsule that is not in `near` is farther than this from all of the cell."""


@final
class CapsuleGrid:
    """Covers every capsule. A point outside it is served by the nearest cell."""

    def __init__(self, capsules: list[Capsule]) -> None:
        left, bottom, right, top = _box(capsules[0]) if capsules else (0.0, 0.0, 0.0, 0.0)
        for capsule in capsules:
            let_others_run()
            box = _box(capsule)
            left, bottom = min(left, box[0]), min(bottom, box[1])
            right, top = max(right, box[2]), max(top, box[3])
        extent = max(right - left, top - bottom)
        self.capsules: Final = tuple(capsules)
        self._left: Final = left
        self._bottom: Final = bottom
        self._size: Final = extent / _SIDE if extent > 1e-150 else 1.0
        self._per_unit: Final = 1 / self._size
        self._cells: list[CapsuleCell] = []
        self._fill()

    def cell(self, x: float, y: float) -> CapsuleCell:
        """The cell that holds the point, or else the nearest."""
        across = (x - self._left) * self._per_unit
        up = (y - self._bottom) * self._per_unit
        # As `_step`, written out because every line of sight comes here several times.
        column: i64 = _SIDE - 1 if across >= _SIDE else int(across) if across > 0.0 else 0
        row: i64 = _SIDE - 1 if up >= _SIDE else int(up) if up > 0.0 else 0
        return self._cells[row * _SIDE + column]

    def containing(self, x: float, y: float) -> Capsule | None:
        """The first capsule that holds the point."""
        for capsule in self.cell(x, y).near:
            if capsule.contains(x, y):
                return capsule
        return None

    def obstacle(self, ax: float, ay: float, bx: float, by: float) -> Capsule | None:
        """A capsule that the line from a to b meets."""
        cell = self.cell(ax, ay)
        near = cell.near
        for capsule in near:
            if capsule.intersects(ax, ay, bx, by):
                return capsule
        dx = bx - ax
        dy = by - ay
        squared = dx * dx + dy * dy
        if squared <= cell.reach * cell.reach:
            return None
        length = math.sqrt(squared)
        if not length < self._size * (4 * _SIDE):
            # From far outside the grid, marching would take longer than looking at everything.
            for capsule in self.capsules:
                if capsule.intersects(ax, ay, bx, by):
                    return capsule
            return None
        dx /= length
        dy /= length
        gone = cell.reach
        while gone < length:
            cell = self.cell(ax + dx * gone, ay + dy * gone)
            if cell.near is not near:
                near = cell.near
                for capsule in near:
                    if capsule.intersects(ax, ay, bx, by):
                        return capsule
            gone += cell.reach
        return None

    def _step(self, offset: float) -> i64:
        cells = offset * self._per_unit
        if cells >= _SIDE:
            return _SIDE - 1
        if cells > 0:
            return int(cells)
        return 0

    def _fill(self) -> None:
        size = self._size
        horizon = size * _HORIZON
        near: list[list[Capsule]] = [[] for _ in range(_SIDE * _SIDE)]
        reach = [horizon] * (_SIDE * _SIDE)
        for capsule in self.capsules:
            let_others_run()
            left, bottom, right, top = _box(capsule)
            for row in self._span(bottom - self._bottom, top - self._bottom):
                y = self._bottom + (row + 0.5) * size
                for column in self._span(left - self._left, right - self._left):
                    x = self._left + (column + 0.5) * size
                    gap = math.sqrt(capsule.squared_distance(x, y))
                    gap -= capsule.radius + size * _HALF_DIAGONAL
                    index = row * _SIDE + column
                    if gap < size * _LISTED_WITHIN:
                        near[index].append(capsule)
                    elif gap < reach[index]:
                        reach[index] = gap
        # Cells that list the same capsules share one tuple, which `obstacle` then tests once.
        shared: dict[tuple[Capsule, ...], tuple[Capsule, ...]] = {}
        # With reaches rounded down, so few cells differ that they stay in the processor's cache.
        alike: dict[tuple[int, int], CapsuleCell] = {}
        for index, listed in enumerate(near):
            let_others_run()
            key = tuple(listed)
            key = shared.setdefault(key, key)
            # Freeing all the lists at once, on return, would be one long pause.
            listed.clear()
            halves = max(2, int(2 * reach[index] / size))
            self._cells.append(
                alike.setdefault((id(key), halves), CapsuleCell(key, halves * size / 2))
            )

    def _span(self, low: float, high: float) -> list[int]:
        horizon = self._size * _HORIZON
        return list(range(self._step(low - horizon), self._step(high + horizon) + 1))


def _box(capsule: Capsule) -> tuple[float, float, float, float]:
    wide = abs(capsule.ux) * capsule.half + capsule.radius
    high = abs(capsule.uy) * capsule.half + capsule.radius
    return capsule.x - wide, capsule.y - high, capsule.x + wide, capsule.y + high
