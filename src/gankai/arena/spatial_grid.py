"""Finds the units near a point without looking at the rest."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.arena.actor import BLUE, NEUTRAL, RED, Actor, GridCell, GridRow
from gankai.arena.actor_lists import remove_from

_CELL: Final = 700.0
_MOST_CELLS_ACROSS: Final = 48
"""A row's cells are the bits of one machine word."""
_SLACK: Final = 1.0
"""Widens every search, so that rounding at a cell's border never loses a unit."""
_NONE: Final[list[Actor]] = []
"""Most searches find nobody, and making a list for that would be a third of their cost."""


@final
class GridLayer:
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

    def add(self, actor: Actor) -> None:
        """Puts the unit in the cell that holds its place."""
        column: i64 = int(min(max((actor.x - self._left) * self._per_unit, 0.0), self._last))
        level: i64 = int(min(max((actor.y - self._bottom) * self._per_unit, 0.0), self._last))
        cell = actor.cell = self._rows[level].cells[column]
        cell.actors.append(actor)
        cell.row.occupied |= cell.bit
        self._widest = max(self._widest, actor.radius)
        self._longest_sight = max(self._longest_sight, actor.sight)

    def gather(
        self, x: float, y: float, reach: float, by_sight: bool, found: list[Actor]
    ) -> list[Actor]:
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
            row = self._rows[level]
            occupied = row.occupied & columns
            if occupied:
                column = first
                occupied >>= first
                while occupied:
                    if occupied & 1:
                        for actor in row.cells[column].actors:
                            dx = actor.x - x
                            dy = actor.y - y
                            limit = reach + (actor.sight if by_sight else actor.radius)
                            if dx * dx + dy * dy <= limit * limit:
                                if found is _NONE:
                                    found = []
                                found.append(actor)
                    occupied >>= 1
                    column += 1
            level += 1
        return found


@final
class SpatialGrid:
    """A uniform grid of the living units. Its results are unordered, and must not be changed."""

    def __init__(self, bounds: tuple[float, float, float, float]) -> None:
        self._blue = GridLayer(bounds)
        self._red = GridLayer(bounds)
        self._neutral = GridLayer(bounds)

    def place(self, actor: Actor) -> None:
        """Moves the unit to the cell that holds its place now."""
        self.remove(actor)
        side = actor.side
        (self._blue if side == BLUE else self._red if side == RED else self._neutral).add(actor)

    def remove(self, actor: Actor) -> None:
        """Takes the unit out of its cell, if it is in one."""
        cell = actor.cell
        if cell is not None:
            actor.cell = None
            remove_from(cell.actors, actor)
            if not cell.actors:
                cell.row.occupied &= ~cell.bit

    def near(self, sides: i64, x: float, y: float, reach: float) -> list[Actor]:
        """The units of these sides whose edge is within `reach` of the point."""
        found = _NONE
        if sides & BLUE:
            found = self._blue.gather(x, y, reach, False, found)
        if sides & RED:
            found = self._red.gather(x, y, reach, False, found)
        if sides & NEUTRAL:
            found = self._neutral.gather(x, y, reach, False, found)
        return found

    def watchers(self, side: i64, x: float, y: float, radius: float) -> list[Actor]:
        """The units of blue or of red whose sight reaches a disc, walls and brush aside."""
        return (self._blue if side == BLUE else self._red).gather(x, y, radius, True, _NONE)


def _rows(left: float, bottom: float, size: float, across: int) -> list[GridRow]:
    xs = _borders(left, size, across)
    ys = _borders(bottom, size, across)
    rows = [GridRow() for _ in range(across)]
    for level, row in enumerate(rows):
        for column in range(across):
            row.cells.append(
                GridCell(row, column, xs[column], xs[column + 1], ys[level], ys[level + 1])
            )
    return rows


def _borders(start: float, size: float, across: int) -> list[float]:
    return [-math.inf, *[start + size * step for step in range(1, across)], math.inf]
