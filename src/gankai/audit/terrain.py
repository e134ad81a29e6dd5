"""Distances and places on the map of the game that is audited."""

# mypyc: compile

import math
from statistics import median
from typing import Final, final

from gankai.audit.thresholds import NEAR, WALK_SPEED
from gankai.game.description import Description
from gankai.game.map import Structure
from gankai.game.observation import Unit
from gankai.game.routes import router_for
from gankai.game.schema import Point
from gankai.game.sheets import UnitSheet
from gankai.game.terms import Kind, Team


def length(x: float, y: float) -> float:
    """The length of a vector."""
    return math.sqrt(x * x + y * y)


def distance_between(a: Unit, b: Unit) -> float:
    """Between two units' centres, in the game's units."""
    return length(a.x - b.x, a.y - b.y)


def or_default(value: float, otherwise: float = 0.0) -> float:
    """The value, or `otherwise` if the game did not send it (NaN)."""
    return otherwise if math.isnan(value) else value


def distance_to_segment(unit: Unit, x: float, y: float, to_x: float, to_y: float) -> float:
    """From the unit to the nearest point of a line segment, in the game's units."""
    dx = to_x - x
    dy = to_y - y
    squared = dx * dx + dy * dy
    along = ((unit.x - x) * dx + (unit.y - y) * dy) / squared if squared > 0.0 else 0.0
    along = min(1.0, max(0.0, along))
    return length(x + dx * along - unit.x, y + dy * along - unit.y)


def is_structure(unit: Unit) -> bool:
    """Whether it is a tower or a core."""
    return unit.kind is Kind.TOWER or unit.kind is Kind.CORE


@final
class MapGeometry:
    """Answers where units are on a game's map, and how long it takes them to travel."""

    def __init__(self, description: Description) -> None:
        heroes = list(description.heroes.values())
        speeds = [hero.stats.move_speed for hero in heroes if hero.stats.move_speed > 0]
        scale = description.scale or (WALK_SPEED / median(speeds) if speeds else 1.0)
        self.length_unit: Final[float] = 1.0 / scale
        """A threshold's unit of distance, in the game's own."""
        self._map: Final = description.map
        self.structure_count: Final = len(description.map.structures)
        self._recall: Final = description.recall
        self.router: Final = router_for(
            description.map, max([float(hero.radius) for hero in heroes], default=0.0)
        )
        self._fountains: Final = [
            (it.team, float(it.at[0]), float(it.at[1]), float(it.radius))
            for it in description.map.fountains
        ]
        units = description.units
        self._points: Final = [(it.at, units[it.unit]) for it in self._map.capture_points]
        self._pickups: Final = [(it.at, units[it.unit]) for it in self._map.pickups]
        self._epics: Final = {
            name for camp in description.map.camps if camp.epic for name in camp.monsters
        }

    def in_fountain(self, unit: Unit) -> bool:
        """Whether the unit touches its own team's fountain."""
        for team, x, y, radius in self._fountains:
            if team is unit.team and length(unit.x - x, unit.y - y) <= radius + or_default(
                unit.radius
            ):
                return True
        return False

    def at_home(self, unit: Unit) -> bool:
        """Whether it is near its spawn point, else its fountain, or else its end of the lanes."""
        for spawn in self._map.spawn_points:
            if spawn.team is unit.team:
                return length(unit.x - spawn.at[0], unit.y - spawn.at[1]) <= NEAR * self.length_unit
        for team, x, y, radius in self._fountains:
            if team is unit.team:
                return length(unit.x - x, unit.y - y) <= radius + NEAR * self.length_unit
        return self.depth(unit) <= NEAR * self.length_unit

    def near_camp_or_structure(self, unit: Unit, within: float) -> bool:
        """Whether it is at a camp, or where its team has or had a structure."""
        for site in self._map.structures:
            near = length(unit.x - site.at[0], unit.y - site.at[1]) <= within * self.length_unit
            if near and site.team is unit.team:
                return True
        for camp in self._map.camps:
            if length(unit.x - camp.at[0], unit.y - camp.at[1]) <= within * self.length_unit:
                return True
        return False

    def point_near(self, unit: Unit, within: float) -> UnitSheet | None:
        """The sheet of a capture point whose edge is within that threshold of the unit."""
        return self._sheet_near(self._points, unit, within)

    def pickup_near(self, unit: Unit, within: float) -> UnitSheet | None:
        """The same for a place where a pickup or a shrine appears."""
        return self._sheet_near(self._pickups, unit, within)

    def near_objective(self, unit: Unit, within: float) -> bool:
        """Whether it is that near to either."""
        return (
            self.point_near(unit, within) is not None or self.pickup_near(unit, within) is not None
        )

    def _sheet_near(
        self, places: list[tuple[Point, UnitSheet]], unit: Unit, within: float
    ) -> UnitSheet | None:
        for (x, y), sheet in places:
            if length(unit.x - x, unit.y - y) <= sheet.radius + within * self.length_unit:
                return sheet
        return None

    def is_epic_monster(self, unit: Unit) -> bool:
        """Whether it is a monster of an epic camp."""
        return unit.kind is Kind.MONSTER and unit.name in self._epics

    def speed(self, unit: Unit) -> float:
        """The unit's speed in the game's units per second, or a typical hero's if unknown."""
        return unit.move_speed if unit.move_speed > 0.0 else WALK_SPEED * self.length_unit

    def time_to(self, hero: Unit, goal: Unit) -> float:
        """The hero's seconds to the goal: on foot, or by a recall where that is quicker."""
        speed = self.speed(hero)
        best = self.router.travel(hero.x, hero.y, goal.x, goal.y) / speed
        for team, x, y, _ in self._fountains:
            if team is hero.team and self._recall is not None:
                best = min(best, self._recall + self.router.travel(x, y, goal.x, goal.y) / speed)
        return best

    def lane_of(self, tower: Unit) -> str:
        """The name of a tower's lane, or "" if the map does not say."""
        site = self._site(tower)
        return "" if site is None else site.lane

    def is_inner(self, tower: Unit) -> bool:
        """Whether another tower of its lane stood nearer to the enemy."""
        site = self._site(tower)
        if site is None:
            return False
        depth = self._depth(site.team, site.at)
        for other in self._map.structures:
            beside = other.kind is Kind.TOWER and other.team is site.team
            if beside and other.lane == site.lane and self._depth(other.team, other.at) > depth:
                return True
        return False

    def depth(self, unit: Unit) -> float:
        """How far it is from its own end of the lanes."""
        return self._depth(unit.team, (unit.x, unit.y))

    def _depth(self, team: Team, at: tuple[float, float]) -> float:
        x, y = self._map.lanes[0].points[0 if team is Team.BLUE else -1]
        return length(at[0] - x, at[1] - y)

    def _site(self, unit: Unit) -> Structure | None:
        best: Structure | None = None
        least = math.inf
        for site in self._map.structures:
            distance = length(site.at[0] - unit.x, site.at[1] - unit.y)
            if site.team is unit.team and site.kind is unit.kind and distance < least:
                best = site
                least = distance
        return best
