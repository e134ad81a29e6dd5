"""Finds the units near a point without looking at the rest."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from gankai.arena.body import BLUE, NEUTRAL, RED, Body

_CELL: Final = 700.0
_MOST_CELLS_ACROSS: Final = 48


@final
class Grid:
    """Living units by side and square. The order of what it finds means nothing."""

    def __init__(self, bounds: tuple[float, float, float, float]) -> None:
        self._left = bounds[0]
        self._bottom = bounds[1]
        extent = max(bounds[2] - bounds[0], bounds[3] - bounds[1])
        self._per_unit = 1.0 / max(_CELL, extent / _MOST_CELLS_ACROSS)
        self._across: i64 = int(extent * self._per_unit) + 1
        self._last = float(self._across - 1)
        squares = self._across * self._across
        self._cells: list[list[Body]] = [[] for _ in range(3 * squares)]
        self._sides = bytearray(squares)
        """Which sides have anyone in each square: most searches find nobody, and end here."""
        self._widest = 0.0

    def _index(self, offset: float) -> i64:
        scaled = offset * self._per_unit
        if scaled <= 0.0:
            return 0
        return int(scaled if scaled < self._last else self._last)

    def place(self, body: Body) -> None:
        square = self._index(body.y - self._bottom) * self._across
        square += self._index(body.x - self._left)
        cell = 3 * square + (body.side >> 1)
        if cell != body.cell:
            self.remove(body)
            body.cell = cell
            self._cells[cell].append(body)
            self._sides[square] |= body.side
            if body.radius > self._widest:
                self._widest = body.radius

    def remove(self, body: Body) -> None:
        if body.cell >= 0:
            cell = self._cells[body.cell]
            cell.remove(body)
            if not cell:
                self._sides[body.cell // 3] &= ~body.side
            body.cell = -1

    def near(self, sides: i64, x: float, y: float, reach: float) -> list[Body]:
        """The units of these sides whose edge is within `reach` of the point."""
        found: list[Body] = []
        span = reach + self._widest
        first = self._index(x - span - self._left)
        last = self._index(x + span - self._left)
        row = self._index(y - span - self._bottom)
        last_row = self._index(y + span - self._bottom)
        while row <= last_row:
            square = row * self._across + first
            end = row * self._across + last
            while square <= end:
                present: i64 = self._sides[square]
                present &= sides
                if present:
                    if present & BLUE:
                        _gather(self._cells[3 * square], x, y, reach, found)
                    if present & RED:
                        _gather(self._cells[3 * square + 1], x, y, reach, found)
                    if present & NEUTRAL:
                        _gather(self._cells[3 * square + 2], x, y, reach, found)
                square += 1
            row += 1
        return found


def _gather(cell: list[Body], x: float, y: float, reach: float, found: list[Body]) -> None:
    for body in cell:
        if body.within(x, y, reach):
            found.append(body)
