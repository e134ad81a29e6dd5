"""Finds the units near a point without looking at the rest."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.arena.body import BLUE, NEUTRAL, RED, Body

_CELL: Final = 700.0
_MOST_CELLS_ACROSS: Final = 48
"""A row's cells are the bits of one machine word."""
_SLACK: Final = 1.0
"""Widens every search, so that rounding at a cell's border never loses a unit."""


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
class Grid:
    """Living units by side and square. The order of what it finds means nothing."""

    def __init__(self, bounds: tuple[float, float, float, float]) -> None:
        left, bottom, right, top = bounds
        extent = max(right - left, top - bottom)
        size = max(_CELL, extent / _MOST_CELLS_ACROSS)
        across = int(extent / size) + 1
        self._left = left
        self._bottom = bottom
        self._per_unit = 1.0 / size
        self._last = float(across - 1)
        self._blue = _rows(left, bottom, size, across)
        self._red = _rows(left, bottom, size, across)
        self._neutral = _rows(left, bottom, size, across)
        self._widest = 0.0

    def place(self, body: Body) -> None:
        cell = body.cell
        if cell is not None:
            if cell.left <= body.x < cell.right and cell.bottom <= body.y < cell.top:
                return
            self.remove(body)
        rows = self._blue if body.side == BLUE else self._red if body.side == RED else self._neutral
        cell = rows[self._index(body.y - self._bottom)].cells[self._index(body.x - self._left)]
        body.cell = cell
        cell.bodies.append(body)
        cell.row.occupied |= cell.bit
        self._widest = max(self._widest, body.radius)

    def remove(self, body: Body) -> None:
        cell = body.cell
        if cell is not None:
            body.cell = None
            take_out(cell.bodies, body)
            if not cell.bodies:
                cell.row.occupied &= ~cell.bit

    def near(self, sides: i64, x: float, y: float, reach: float) -> list[Body]:
        """The units of these sides whose edge is within `reach` of the point."""
        found: list[Body] = []
        if sides & BLUE:
            self._gather(self._blue, x, y, reach, found)
        if sides & RED:
            self._gather(self._red, x, y, reach, found)
        if sides & NEUTRAL:
            self._gather(self._neutral, x, y, reach, found)
        return found

    def _gather(self, rows: list[Row], x: float, y: float, reach: float, found: list[Body]) -> None:
        span = reach + self._widest + _SLACK
        first = self._index(x - span - self._left)
        columns: i64 = (2 << (self._index(x + span - self._left) - first)) - 1
        level = self._index(y - span - self._bottom)
        last_level = self._index(y + span - self._bottom)
        while level <= last_level:
            occupied = (rows[level].occupied >> first) & columns
            column = first
            while occupied:
                if occupied & 1:
                    for body in rows[level].cells[column].bodies:
                        if body.within(x, y, reach):
                            found.append(body)
                occupied >>= 1
                column += 1
            level += 1

    def _index(self, offset: float) -> i64:
        scaled = offset * self._per_unit
        if scaled <= 0.0:
            return 0
        return int(scaled if scaled < self._last else self._last)


def take_out(bodies: list[Body], body: Body) -> None:
    """As `list.remove`, which would ask Python to compare it with each of the others."""
    for place, other in enumerate(bodies):
        if other is body:
            bodies.pop(place)
            return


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
