"""The least that counts as playing: walk down a lane and hit whatever is nearest."""

# mypyc: compile

import math
from typing import Final

from gankai.game.command import Command, CommandKind
from gankai.game.description import Description, Movement
from gankai.game.observation import Observation, Unit
from gankai.game.terms import BOT, Kind, Team, opponent
from gankai.game.trait_table import BLOCKS_DAMAGE, traits_of

NOTICE_SECONDS: Final = 1.5
"""It goes for an enemy that it could be hitting after this much walking."""

NOTICE_SHARE: Final = 0.1
"""The same distance as a share of the lane, in a game that has no hero sheets."""

_NO_TARGETS: Final = (Kind.OTHER, Kind.PICKUP, Kind.POINT)


class Walker:
    """Sends every hero down the middle lane of any game. It never casts, buys or retreats."""

    def __init__(
        self, description: Description, team: Team, seed: int = 0, seat: str = BOT
    ) -> None:
        lanes = description.map.lanes
        points = [(float(x), float(y)) for x, y in lanes[len(lanes) // 2].points]
        self._points = points if team is Team.BLUE else points[::-1]
        self._team = team
        self._traits = traits_of(description)
        self._steers = description.actions.movement is Movement.DIRECTION
        self._picks_target = description.actions.picks_target
        sheets = [sheet.stats for sheet in description.heroes.values()]
        reach = max([0.0] + [s.attack_range + s.move_speed * NOTICE_SECONDS for s in sheets])
        self._notice = reach or NOTICE_SHARE * math.dist(points[0], points[-1])

    def step(self, observation: Observation) -> list[Command]:
        """One command for each living hero."""
        them = opponent(self._team)
        enemies = [unit for unit in observation.units if unit.team is them and self._can_hit(unit)]
        return [
            self._command(unit, enemies, observation.time)
            for unit in observation.units
            if unit.kind is Kind.HERO and unit.team is self._team and unit.hp > 0
        ]

    def _can_hit(self, unit: Unit) -> bool:
        invulnerable = self._traits.active(unit) & BLOCKS_DAMAGE != 0
        return unit.hp > 0 and unit.kind not in _NO_TARGETS and not invulnerable

    def _command(self, hero: Unit, enemies: list[Unit], time: float) -> Command:
        x, y = self._next_point(hero)
        # At the end of the lane there is nowhere left to walk, so it hunts whatever remains.
        arrived = _distance(hero, x, y) < self._notice / 2
        enemy = _nearest(hero, enemies, math.inf if arrived else self._notice)
        if enemy is not None:
            if self._picks_target:
                return Command(CommandKind.ATTACK, hero.id, target=enemy.id, answers=time)
            if _distance(hero, enemy.x, enemy.y) <= self._notice:
                return Command(CommandKind.ATTACK_NEAREST, hero.id, answers=time)
            x, y = enemy.x, enemy.y
        if self._steers:
            return Command(CommandKind.STEER, hero.id, x=x - hero.x, y=y - hero.y, answers=time)
        return Command(CommandKind.MOVE, hero.id, x=x, y=y, answers=time)

    def _next_point(self, hero: Unit) -> tuple[float, float]:
        """The far end of the stretch of lane that the hero is on, or of the next if it is there."""
        points = self._points
        ahead, least = 1, math.inf
        for index in range(1, len(points)):
            gap = _distance_to_stretch(hero, points[index - 1], points[index])
            if gap <= least:
                ahead, least = index, gap
        while ahead + 1 < len(points) and _distance(hero, *points[ahead]) < self._notice / 2:
            ahead += 1
        return points[ahead]


def _nearest(hero: Unit, units: list[Unit], within: float) -> Unit | None:
    nearest: Unit | None = None
    for unit in units:
        gap = _distance(hero, unit.x, unit.y)
        if gap < within or (gap == within and (nearest is None or unit.id < nearest.id)):
            nearest, within = unit, gap
    return nearest


def _distance(unit: Unit, x: float, y: float) -> float:
    dx, dy = x - unit.x, y - unit.y
    return math.sqrt(dx * dx + dy * dy)


def _distance_to_stretch(unit: Unit, start: tuple[float, float], end: tuple[float, float]) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    squared = dx * dx + dy * dy
    along = ((unit.x - start[0]) * dx + (unit.y - start[1]) * dy) / squared if squared else 0.0
    along = min(1.0, max(0.0, along))
    return _distance(unit, start[0] + dx * along, start[1] + dy * along)
