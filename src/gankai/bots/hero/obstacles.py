"""What blocks a hero's way nearby, as costs on a grid of cells."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER

Cell = tuple[int, int]

_CELL: Final = 70.0
"""The side of a cell in units, where the game has no grid that a hero fills a cell of."""

_FINEST_GRID: Final = 25.0
"""A game's grid with smaller cells than this is taken for open ground."""

_WIDEST_UNIT: Final = 10.0
"""A unit is taken to reach at most this many cells from its middle."""

# Costs are in cells walked. None is infinite, because whatever blocks a cell may move away.
_UNIT_COST: Final = 25.0
_BUMP_COST: Final = 4.0

_LEAST_MEMORY: Final = 1.5
_MOST_MEMORY: Final = 120.0
"""Seconds for which a bump is remembered."""

_FREE_AFTER: Final = 3.0
"""Seconds with no bump and no detour after which a hero is free, and forgets its bumps."""


@final
class ObstacleGrid:
    """The cells round one hero that units stand in, and those that it has failed to enter.

    What it bumped into may be a wall or a passer-by. So the longer it has been blocked, the longer
    it remembers a bump and the farther it will go round: each way is tried again, ever more rarely.
    """

    def __init__(self, rules: GameInfo) -> None:
        grid = rules.game.actions.grid or 0.0
        self.is_the_games: Final = grid >= _FINEST_GRID
        """Whether these are the cells that the game's units stand in."""
        self.size: Final = grid if self.is_the_games else _CELL
        self._origin = Vec2(0.0, 0.0)
        self.bumps: Final[dict[Cell, float]] = {}
        """Until when each cell that the hero has failed to enter is avoided."""
        self._bumped_units: Final[set[Cell]] = set()
        """Those of them in which it saw a unit."""
        self._bump_cost = _BUMP_COST
        self._blocked_since = -FOREVER
        self.tries = 0
        """Its bumps since it was last free."""
        self.hindered_at = -FOREVER
        """When it last bumped into something, or was on a detour."""
        self.occupants: Final[dict[Cell, UnitInfo]] = {}

    def cell_at(self, point: Vec2) -> Cell:
        """The cell that holds the point."""
        origin = self._origin
        return (
            math.floor((point.x - origin.x) / self.size),
            math.floor((point.y - origin.y) / self.size),
        )

    def centre(self, cell: Cell) -> Vec2:
        """The middle of a cell."""
        origin = self._origin
        return Vec2(origin.x + (cell[0] + 0.5) * self.size, origin.y + (cell[1] + 0.5) * self.size)

    def centre_on(self, point: Vec2) -> None:
        """Shifts cells that are not the game's, so that one has its middle at `point`."""
        if not self.is_the_games and not self.bumps:
            self._origin = Vec2(point.x - self.size / 2, point.y - self.size / 2)

    def cost(self, cell: Cell) -> float:
        """What entering the cell costs beyond the walk, in cells. 0 if it is free."""
        bumped = self._bump_cost if cell in self.bumps else 0.0
        return bumped + (_UNIT_COST if cell in self.occupants else 0.0)

    def bump(self, cell: Cell, now: float, speed: float) -> None:
        """Records a failure to enter the cell, by a hero who walks at `speed`."""
        if now > self.hindered_at + _FREE_AFTER:
            self._blocked_since = now
            self.tries = 0
        self.tries += 1
        memory = min(_MOST_MEMORY, 2 * (now - self._blocked_since))
        self.hindered_at = now
        self._bump_cost = _BUMP_COST + memory * speed / self.size
        self.bumps[cell] = now + max(_LEAST_MEMORY, memory)
        if cell in self.occupants:
            self._bumped_units.add(cell)

    def expire(self, now: float) -> None:
        """Forgets the bumps whose time is up, and those with a unit that has since left."""
        is_free = now > self.hindered_at + _FREE_AFTER
        for cell, until in list(self.bumps.items()):
            has_left = cell in self._bumped_units and cell not in self.occupants
            if is_free or has_left or now > until:
                del self.bumps[cell]
                self._bumped_units.discard(cell)

    def place_units(
        self, me: HeroInfo, at: Vec2, now: float, world: WorldState, cells: int
    ) -> None:
        """Fills `occupants` with the units within `cells` of `at`, as they should be by `now`."""
        self.occupants.clear()
        units: list[UnitInfo] = [*world.allies, *world.enemies]
        units += world.our_minions + world.their_minions + world.monsters
        units += world.our_structures + world.their_structures
        for unit in units:
            if unit.id != me.id and unit.within(self.size * cells + unit.radius, at):
                self._occupy(unit, unit.predict(now - world.time), me.radius)
        self.occupants.pop(self.cell_at(at), None)

    def _occupy(self, unit: UnitInfo, place: Vec2, own_radius: float) -> None:
        column, row = self.cell_at(place)
        self.occupants[column, row] = unit
        # A walk between two cells passes nearer to a unit than their middles are.
        reach = unit.radius + own_radius + self.size / 4
        if self.is_the_games:
            reach = unit.radius if unit.radius >= self.size else 0.0
        cells = math.ceil(min(_WIDEST_UNIT, reach / self.size))
        for i in range(column - cells, column + cells + 1):
            for j in range(row - cells, row + cells + 1):
                if self.centre((i, j)).within(reach, place):
                    self.occupants[i, j] = unit
