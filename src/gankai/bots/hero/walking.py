"""Where a hero heads next on its way to a goal: along its route, and round what blocks it."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.hero.detours import DetourSearch
from gankai.bots.hero.obstacles import ObstacleGrid
from gankai.bots.hero.stalls import WalkProgress
from gankai.bots.world.distances import ARRIVAL_RADIUS, STEP_LENGTH
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.polylines import points_along, pursuit_point, straighten
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.description import Movement
from gankai.game.observation import Unit
from gankai.game.terms import FOREVER, Kind

_SAMPLES: Final = 4
"""A route is tested for obstacles at this many points in a cell's length."""

_UNITS_AHEAD: Final = 3
"""A hero turns aside for a unit within this many cells ahead. One farther off may yet move."""

_UNITS_AROUND: Final = 10
"""It looks for a way between the units that are within this many."""

_BUMPS_AHEAD: Final = 40
"""It turns aside for a cell that it failed to enter within this many, or stays on a detour."""

_TRIES: Final = 3
"""After so many bumps, a hero with no way round backs off to let others by."""

_TRIES_WITH_RIGHT_OF_WAY: Final = 12
"""Of two allies who meet in a passage, the one with the lower id waits for the other to."""

_BACKS_OFF: Final = 30.0
"""The most cells that it backs off by."""

_GIVES_WAY_FOR: Final = 1.5
"""Seconds for which it then stands aside."""


@final
class PathFollower:
    """One hero's path following. It learns of obstacles that it cannot see by bumping into them."""

    def __init__(self, rules: GameInfo, me: HeroInfo) -> None:
        actions = rules.game.actions
        self._rules: Final = rules
        self._routed: Final = actions.movement is Movement.ROUTED
        self._steered: Final = actions.movement is Movement.DIRECTION
        self._units_block: Final = actions.units_block
        self._grid: Final = ObstacleGrid(rules)
        self._search: Final = DetourSearch(self._grid, rules.router)
        self._progress: Final = WalkProgress(rules, me)
        self._me = me
        self._world: WorldState | None = None
        self._path: list[Vec2] = []
        """The route or detour that it last set out on."""
        self._detour_goal: Vec2 | None = None
        """The goal, while `_path` is a detour."""
        self._detour_cost = 0.0
        self._gives_way_until = -FOREVER

    def begin(self, me: HeroInfo, world: WorldState) -> None:
        """Starts a decision."""
        self._me = me
        self._world = world
        self._progress.begin(me)

    def arrival_radius(self) -> float:
        """How close to a goal the hero stops."""
        # A stick cannot stop between two ticks, so any closer would mean overshooting.
        step = self._me.speed * self._rules.tick if self._steered else 0.0
        return max(ARRIVAL_RADIUS, step / 2)

    def heading(self, goal: Vec2, busy_until: float) -> Vec2 | None:
        """In a decision: the point to move or steer to. None if the hero is as near as it gets.

        It is `goal` itself while nothing is in the way, as far as the game need be told.
        """
        me = self._me
        # Where the game finds the way, a stop short of the goal means a wall at the goal.
        trusts = self._rules.game_finds_way and me.within(STEP_LENGTH, goal)
        blocked = self._progress.is_blocked(me, goal, trusts or me.time < busy_until)
        return self._heading(me, me.time, goal, blocked)

    def position_of(self, unit: Unit) -> Vec2 | None:
        """Where the hero will be when a command reaches it. None if it is dead or nowhere."""
        rules = self._rules
        lead = rules.delay if math.isfinite(unit.vx + unit.vy) else 0.0
        x, y = (unit.x + unit.vx * lead, unit.y + unit.vy * lead) if lead else (unit.x, unit.y)
        is_there = unit.hp > 0 and math.isfinite(x + y)
        return Vec2(x * rules.scale, y * rules.scale) if is_there else None

    def heading_from(self, at: Vec2, now: float, goal: Vec2) -> Vec2 | None:
        """Between decisions: the same, from where the hero has got to."""
        if at.within(self.arrival_radius(), goal):
            return None
        return self._heading(at, now, goal, False)

    def _heading(self, at: Vec2, now: float, goal: Vec2, blocked: bool) -> Vec2 | None:
        grid = self._grid
        if self._rules.game_finds_way and not blocked and not grid.bumps:
            self._detour_goal = None
            return goal
        if self._detour_goal is None:
            grid.centre_on(at)
        if self._units_block and self._world is not None:
            cells = _UNITS_AROUND if self._detour_goal is None else _BUMPS_AHEAD
            grid.place_units(self._me, at, now, self._world, cells)
        grid.expire(now)
        if now < self._gives_way_until and not blocked:
            return self._give_way(at, now)
        place = self._standing_place(at, goal)
        if place is None:
            return None
        route = self._rules.route(at, place)
        if at.within(self.arrival_radius() if place is goal else 0.0, route[-1]):
            if self._routed:
                return goal
            # Short of an open goal, it may be in a nook whose mouth the map draws too narrow.
            shut_in = not at.within(STEP_LENGTH, goal) and self._rules.router.is_open(
                goal.x, goal.y
            )
            leaves = shut_in and self._search.is_cramped(at) and self._backs_off(at)
            return self._give_way(at, now) if leaves else None
        if blocked:
            self._bump(at, now, route)
        self._choose_path(at, now, place, route)
        if blocked and self._should_give_way(at, route) and self._backs_off(at):
            return self._give_way(at, now)
        if self._detour_goal is None and self._routed:
            return place
        aim = self._aim(at)
        return goal if aim.within(0.0, goal) else aim

    def _standing_place(self, at: Vec2, goal: Vec2) -> Vec2 | None:
        """`goal`, or a free place beside it if it is taken. None if the hero is there."""
        grid = self._grid
        cell = grid.cell_at(goal)
        if grid.cost(cell) == 0:
            return goal
        occupant = grid.occupants.get(cell)
        if occupant is not None and not grid.is_the_games:
            touching = occupant.radius + self._me.radius
            if at.within(touching + ARRIVAL_RADIUS, occupant):
                return None
            for taken in [one for one, unit in grid.occupants.items() if unit is occupant]:
                del grid.occupants[taken]
            return goal
        side = self._search.free_side(cell, at)
        if side is None:
            return None if at.within(2.5 * grid.size, goal) else goal
        return None if side == grid.cell_at(at) else grid.centre(side)

    def _bump(self, at: Vec2, now: float, route: list[Vec2]) -> None:
        """Blames the cell that the hero was trying to enter."""
        on_detour = self._detour_goal is not None or now < self._gives_way_until
        ahead = self._ahead(at, self._path if on_detour else route)
        self._grid.bump(self._grid.cell_at(ahead), now, self._me.speed)
        self._gives_way_until = -FOREVER
        self._detour_goal = None

    def _ahead(self, at: Vec2, path: list[Vec2]) -> Vec2:
        """A point in the cell that the next step along `path` enters."""
        grid = self._grid
        hops = self._steered and grid.is_the_games
        reach = self._me.speed * self._rules.tick if hops else grid.size * 0.75
        for further in range(2 * _SAMPLES):
            point = pursuit_point(at, path, reach + further * grid.size / _SAMPLES)
            if grid.cell_at(point) != grid.cell_at(at):
                return point
        return path[-1]

    def _choose_path(self, at: Vec2, now: float, goal: Vec2, route: list[Vec2]) -> None:
        """Takes the route if it is free, and otherwise keeps to a detour or looks for one."""
        grid = self._grid
        on_detour = self._detour_goal is not None and self._detour_goal.within(2 * grid.size, goal)
        self._detour_goal = None
        cells = _BUMPS_AHEAD if grid.bumps or on_detour else _UNITS_AHEAD
        if (not grid.bumps and not grid.occupants) or self._cost(at, route, cells) == 0:
            self._path = route
            return
        if on_detour:
            self._path = self._rest_of_path(at)
            on_detour = bool(self._path)
        if not on_detour or self._cost(at, self._path, _BUMPS_AHEAD) > self._detour_cost:
            self._path = self._way_round(at, route)
        if not self._path:
            self._path = route
            return
        self._detour_goal = goal
        self._detour_cost = self._cost(at, self._path, _BUMPS_AHEAD)
        if grid.bumps:
            grid.hindered_at = now

    def _way_round(self, at: Vec2, route: list[Vec2]) -> list[Vec2]:
        """A way to the route beyond its obstacles. Empty if pushing through them costs less."""
        grid = self._grid
        points = points_along(at, route, grid.size / _SAMPLES, _BUMPS_AHEAD * _SAMPLES)
        last = _SAMPLES
        for index, point in enumerate(points):
            if grid.cost(grid.cell_at(point)) > 0:
                last = index
        beyond = min(last + 2 * _SAMPLES, len(points) - 1)
        through = self._cost(at, route, _BUMPS_AHEAD) + beyond / _SAMPLES
        # Less a cell, or the route itself would be found again, walked from middle to middle.
        return self._search.way_to(at, points[beyond], through - 1.0)

    def _cost(self, at: Vec2, path: list[Vec2], cells: int) -> float:
        """Of the obstacles on the first so many cells of `path`."""
        grid = self._grid
        points = points_along(at, path, grid.size / _SAMPLES, cells * _SAMPLES)
        counted = {grid.cell_at(at)}
        cost = 0.0
        for point in [self._ahead(at, path), *points]:
            cell = grid.cell_at(point)
            if cell not in counted:
                counted.add(cell)
                cost += grid.cost(cell)
        return cost

    def _rest_of_path(self, at: Vec2) -> list[Vec2]:
        """What is left of the detour. Empty at its end, or if the hero has strayed from it."""
        path = self._path
        near = self._grid.size / 2
        for index in range(len(path) - 1, 0, -1):
            if at.distance_to_segment(path[index - 1], path[index]) < near / 2:
                path = path[index:]
                break
        if len(path) == 1 and at.within(near, path[0]):
            return []
        return path

    def _should_give_way(self, at: Vec2, route: list[Vec2]) -> bool:
        grid = self._grid
        if self._rules.router.blocks_sight(at.x, at.y, at.x, at.y):
            return True  # From inside a wall of the map, the route may leave on the wrong side.
        if grid.tries < _TRIES:
            return False
        for point in points_along(at, route, grid.size / _SAMPLES, _UNITS_AHEAD * _SAMPLES):
            blocker = grid.occupants.get(grid.cell_at(point))
            if blocker is not None and blocker.ours and blocker.kind is Kind.HERO:
                return blocker.id < self._me.id or grid.tries >= _TRIES_WITH_RIGHT_OF_WAY
        return self._detour_goal is None

    def _backs_off(self, at: Vec2) -> bool:
        """Makes `_path` the way to the nearest place with room, if there is one."""
        aside = self._search.way_aside(at, _BACKS_OFF)
        if aside:
            self._path, self._detour_goal, self._grid.tries = aside, None, 0
        return bool(aside)

    def _give_way(self, at: Vec2, now: float) -> Vec2 | None:
        """Backs off along `_path`, and waits at its end."""
        rest = [] if at.within(self._grid.size / 2, self._path[-1]) else self._rest_of_path(at)
        if not rest:
            return None
        self._path = rest
        self._gives_way_until = now + _GIVES_WAY_FOR
        return self._aim(at)

    def _aim(self, at: Vec2) -> Vec2:
        rules = self._rules
        path = straighten(at, self._path, rules.route_tolerance)
        # A stick takes a whole step. Aimed at a nearer corner, it would overshoot into a wall.
        step = self._me.speed * (rules.tick + rules.delay)
        if self._steered and at.within(step, path[0]):
            return pursuit_point(at, path, step)
        return path[0]
