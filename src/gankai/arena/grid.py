"""Finds the units near a point without looking at the rest."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.arena.body import BLUE, NEUTRAL, RED, Body, take_out

_CELL: Final = 700.0
_MOST_CELLS_ACROSS: Final = 48
"""A row's cells are the bits of one machine word."""
_SLACK: Final = 1.0
"""Widens every search, so that rounding at a cell's border never loses a unit."""
_NONE: Final[list[Body]] = []
"""Most searches find nobody, and making a list for that would be a third of their cost."""


@final
class Cell:
    """One side's units in one square. The outermost squares reach for ever."""

    def __init__(
        self, row: "Row", column: i64, left: float, right: float, bottom: float, top: float
    ) -> None:
        self.row = row
        self.bit: i64 = 1 << column
        self.left = left
        self.right = right
        self.bottom = bottom
        self.top = top
        self.bodies: list[Body] = []


@final
class Row:
    def __init__(self) -> None:
        self.cells: list[Cell] = []
        self.occupied: i64 = 0
        """A bit for each cell with anyone in it: most searches find nobody, and end here."""


@final
class Layer:
    """One side's living units by square."""

    def __init__(self, bounds: tuple[float, float, float, float]) -> None:
        left, bottom, right, top = bounds
        extent = max(right - left, top - bottom)
        size = max(_CELL, extent / _MOST_CELLS_ACROSS)
        across = int(extent / size) + 1
        self._left = left
        self._bottom = bottom
        self._per_unit = 1.0 / size
        self._last = float(across - 1)
        self._rows = _rows(left, bottom, size, across)
        self._widest = 0.0
        self._longest_sight = 0.0

    def add(self, body: Body) -> None:
        column: i64 = int(min(max((body.x - self._left) * self._per_unit, 0.0), self._last))
        level: i64 = int(min(max((body.y - self._bottom) * self._per_unit, 0.0), self._last))
        cell = body.cell = self._rows[level].cells[column]
        cell.bodies.append(body)
        cell.row.occupied |= cell.bit
        self._widest = max(self._widest, body.radius)
        self._longest_sight = max(self._longest_sight, body.sight)

    def gather(
        self, x: float, y: float, reach: float, by_sight: bool, found: list[Body]
    ) -> list[Body]:
        """Adds to `found` those whose edge, or else whose sight, comes within `reach`."""
        extra = self._longest_sight if by_sight else self._widest
        span = (reach + extra + _SLACK) * self._per_unit
        across = (x - self._left) * self._per_unit
        up = (y - self._bottom) * self._per_unit
        last = self._last
        first: i64 = int(min(max(across - span, 0.0), last))
        last_column: i64 = int(min(max(across + span, 0.0), last))
        level: i64 = int(min(max(up - span, 0.0), last))
        last_level: i64 = int(min(max(up + span, 0.0), last))
        columns: i64 = (2 << last_column) - (1 << first)
        while level <= last_level:
            occupied = self._rows[level].occupied & columns
            if occupied:
                column = first
                occupied >>= first
                while occupied:
                    if occupied & 1:
                        for body in self._rows[level].cells[column].bodies:
                            dx = body.x - x
                            dy = body.y - y
                            limit = reach + (body.sight if by_sight else body.radius)
                            if dx * dx + dy * dy <= limit * limit:
                                if found is _NONE:
                                    found = []
                                found.append(body)
                    occupied >>= 1
                    column += 1
            level += 1
        return found


@final
class Grid:
    """What it finds is in no particular order, and must not be changed."""

    def __init__(self, bounds: tuple[float, float, float, float]) -> None:
        self._blue = Layer(bounds)
        self._red = Layer(bounds)
        self._neutral = Layer(bounds)

    def place(self, body: Body) -> None:
        self.remove(body)
        side = body.side
        (self._blue if side == BLUE else self._red if side == RED else self._neutral).add(body)

    def remove(self, body: Body) -> None:
        cell = body.cell
        if cell is not None:
            body.cell = None
            take_out(cell.bodies, body)
            if not cell.bodies:
                cell.row.occupied &= ~cell.bit

    def near(self, sides: i64, x: float, y: float, reach: float) -> list[Body]:
        """The units of these sides whose edge is within `reach` of the point."""
        found = _NONE
        if sides & BLUE:
            found = self._blue.gather(x, y, reach, False, found)
        if sides & RED:
            found = self._red.gather(x, y, reach, False, found)
        if sides & NEUTRAL:
            found = self._neutral.gather(x, y, reach, False, found)
        return found

    def watchers(self, side: i64, x: float, y: float, radius: float) -> list[Body]:
        """The units of blue or of red whose sight reaches a disc, walls and brush aside."""
        return (self._blue if side == BLUE else self._red).gather(x, y, radius, True, _NONE)


def _rows(left: float, bottom: float, size: float, across: int) -> list[Row]:
    xs = _borders(left, size, across)
    ys = _borders(bottom, size, across)
    rows = [Row() for _ in range(across)]
    for level, row in enumerate(rows):
        for column in range(across):
            row.cells.append(
                Cell(row, column, xs[column], xs[column + 1], ys[level], ys[level + 1])
            )
    return rows


def _borders(start: float, size: float, across: int) -> list[float]:
    return [-math.inf, *[start + size * step for step in range(1, across)], math.inf]
