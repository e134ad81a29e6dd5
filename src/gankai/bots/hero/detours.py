"""Short ways round obstacles, by A* over the cells of an `ObstacleGrid`."""

# mypyc: compile

import math
from heapq import heappop, heappush
from typing import Final, final

from gankai.bots.hero.obstacles import Cell, ObstacleGrid
from gankai.bots.world.vec2 import Vec2
from gankai.game.routes import Router

_SIDES: Final = ((1, 0), (0, 1), (-1, 0), (0, -1))
_AROUND: Final = (*_SIDES, (1, 1), (-1, 1), (-1, -1), (1, -1))

# In cells walked, as the costs of an `ObstacleGrid` are.
_WALL_COST: Final = 10_000.0
_DOUBTFUL_COST: Final = 1.0
"""For a cell that is close to a wall, or off a waypoint graph."""
_SQUEEZE_COST: Final = 1.0
"""For a diagonal step past the corner of an obstacle."""

_DOUBTED_WALL_COST: Final = 2.0
_DOUBTED_WITHIN: Final = 3.0
"""For a wall within that many cells of a hero whom the map places in a wall."""

_OFF_GRAPH: Final = 0.75
"""A cell is off a waypoint graph if its middle is more than this many cells from any link."""

_MOST_CELLS: Final = 3000
"""A search gives up after this many."""


@final
class DetourSearch:
    """Finds one hero's ways from cell to cell."""

    def __init__(self, grid: ObstacleGrid, router: Router) -> None:
        self._grid: Final = grid
        self._router: Final = router
        self._parents: dict[Cell, Cell] = {}
        self._start = Vec2(0.0, 0.0)
        self._doubts_walls = False

    def way_to(self, start: Vec2, end: Vec2, limit: float) -> list[Vec2]:
        """The corners of the cheapest way to `end`. Empty if it costs `limit` cells or more."""
        last = self._grid.cell_at(end)
        self._doubts_walls = False
        found = self._search(start, last, limit)
        return [] if found is None else [*self._corners(found), end]

    def way_aside(self, start: Vec2, limit: float) -> list[Vec2]:
        """The way to the nearest cell with room all round it, if that costs under `limit`."""
        # A hero who stands where the map says that none can has shown the map to be rough there.
        self._doubts_walls = not self._router.is_open(start.x, start.y)
        found = self._search(start, None, limit)
        return [] if found is None else self._corners(found)

    def is_cramped(self, point: Vec2) -> bool:
        """Whether a wall or an obstacle is next to the point's cell."""
        return not self._has_room(point, self._grid.cell_at(point))

    def free_side(self, cell: Cell, start: Vec2) -> Cell | None:
        """Of the free cells that share a side with `cell`, the nearest to `start`."""
        grid = self._grid
        best: Cell | None = None
        least = math.inf
        for i, j in _SIDES:
            side = (cell[0] + i, cell[1] + j)
            gap = grid.centre(side).distance(start)
            if gap < least and self._is_free(grid.centre(cell), side):
                best, least = side, gap
        return best

    def _search(self, start: Vec2, last: Cell | None, limit: float) -> Cell | None:
        first = self._grid.cell_at(start)
        self._start = start
        self._parents = {}
        costs = {first: 0.0}
        closed: set[Cell] = set()
        heap = [(0.0, first)]
        while heap and len(closed) < _MOST_CELLS:
            cell = heappop(heap)[1]
            if cell in closed:
                continue
            closed.add(cell)
            here = start if cell == first else self._grid.centre(cell)
            if cell != first and (self._has_room(here, cell) if last is None else cell == last):
                return cell
            for i, j in _AROUND:
                onward = (cell[0] + i, cell[1] + j)
                if onward in closed:
                    continue
                cost = costs[cell] + self._step_cost(here, cell, onward)
                whole = cost if last is None else cost + _cells_between(onward, last)
                if whole < limit and cost < costs.get(onward, math.inf):
                    costs[onward] = cost
                    self._parents[onward] = cell
                    heappush(heap, (whole, onward))
        return None

    def _step_cost(self, here: Vec2, cell: Cell, onward: Cell) -> float:
        grid = self._grid
        there = grid.centre(onward)
        cost = _cells_between(cell, onward) + grid.cost(onward)
        if self._is_walled(here, there):
            doubted = self._doubts_walls and there.within(_DOUBTED_WITHIN * grid.size, self._start)
            return cost + (_DOUBTED_WALL_COST if doubted else _WALL_COST)
        if self._is_squeeze(here, cell, onward):
            # Only where units hop from cell to cell can one pass a corner without touching it.
            cost += _SQUEEZE_COST if grid.is_the_games else _WALL_COST
        if not self._is_known_open(onward):
            cost += _DOUBTFUL_COST
        return cost

    def _is_squeeze(self, here: Vec2, cell: Cell, onward: Cell) -> bool:
        if cell[0] == onward[0] or cell[1] == onward[1]:
            return False
        return not (
            self._is_free(here, (cell[0], onward[1])) and self._is_free(here, (onward[0], cell[1]))
        )

    def _has_room(self, here: Vec2, cell: Cell) -> bool:
        around = [(cell[0] + i, cell[1] + j) for i, j in _AROUND]
        return all(self._is_free(here, one) and self._is_known_open(one) for one in around)

    def _is_known_open(self, cell: Cell) -> bool:
        middle = self._grid.centre(cell)
        return self._router.is_known_open(middle.x, middle.y, self._grid.size * _OFF_GRAPH)

    def _is_free(self, here: Vec2, cell: Cell) -> bool:
        return self._grid.cost(cell) == 0 and not self._is_walled(here, self._grid.centre(cell))

    def _is_walled(self, a: Vec2, b: Vec2) -> bool:
        router = self._router
        return not router.in_bounds(b.x, b.y) or router.blocks_sight(a.x, a.y, b.x, b.y)

    def _corners(self, last: Cell) -> list[Vec2]:
        """The middles of the cells up to `last`, but for those on a straight stretch."""
        cells = [last]
        while cells[-1] in self._parents:
            cells.append(self._parents[cells[-1]])
        cells.reverse()
        # From the edge of its cell, the hero would clip the obstacle that it squeezes past.
        squeezes = self._is_squeeze(self._start, cells[0], cells[1])
        corners = [self._grid.centre(cells[0])] if squeezes else []
        for at in range(1, len(cells) - 1):
            before, cell, after = cells[at - 1], cells[at], cells[at + 1]
            straight = before[0] + after[0] == 2 * cell[0] and before[1] + after[1] == 2 * cell[1]
            if at == 1 or not straight:
                corners.append(self._grid.centre(cell))
        return [*corners, self._grid.centre(last)]


def _cells_between(a: Cell, b: Cell) -> float:
    """The length of the shortest walk by straight and diagonal steps."""
    across, up = abs(a[0] - b[0]), abs(a[1] - b[1])
    return max(across, up) + (math.sqrt(2.0) - 1) * min(across, up)
