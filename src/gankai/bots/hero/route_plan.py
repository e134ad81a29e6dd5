"""The way round danger that one hero keeps to."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.distances import ARRIVAL_RADIUS, STEP_LENGTH
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.routing.threats import Threat, damage_between, least_damage
from gankai.game.terms import FOREVER

_LEAST_GAIN: Final = 0.75
"""A hero changes its way only for one that is better by this many seconds."""

_SEARCH_INTERVAL: Final = 6.0
"""Seconds between searches for a better way, unless the one in use has grown more dangerous."""

_NEAR: Final = 700.0
_GIVES_UP: Final = 1.5
"""A corner within those units is passed once the hero has got no nearer for this many seconds."""

_HEADING_LASTS: Final = 1.0
"""Seconds for which the first corner of the shortest way is taken to stay the first."""

_GOAL_SLACK: Final = 150.0
_GOAL_SLACK_SHARE: Final = 0.15
"""A goal is the same while it shifts by less than those units, or this share of the way left."""


@final
class RoutePlan:
    """The corners that a hero walks by, of which there are none while the shortest way will do."""

    def __init__(self, rules: GameInfo, me: HeroInfo) -> None:
        self._rules: Final = rules
        self._goal: Vec2 = me
        self._corners: list[Vec2] = []
        self._way: list[Vec2] = []
        """The whole of it as last reviewed, with both ends. Empty if it met no threat."""
        self._damage = 0.0
        """What it would take, as of the last search."""
        self._search_at = -FOREVER
        self._nearest = FOREVER
        """The nearest that the hero has come to the next corner, which was at `_nearer_at`."""
        self._nearer_at = -FOREVER
        self.reviewed_at = -FOREVER
        self.used_at = -FOREVER
        self._heading: Vec2 = me
        self._heading_for: Vec2 = me
        self._heading_until = -FOREVER

    def first_corner(self, me: HeroInfo, goal: Vec2) -> Vec2:
        """Where the shortest way to `goal` first turns, as found within the last second."""
        is_ahead = not me.within(STEP_LENGTH, self._heading)
        if not (is_ahead and me.time < self._heading_until and goal.within(0.0, self._heading_for)):
            self._heading, self._heading_for = self._rules.next_waypoint(me, goal), goal
            self._heading_until = me.time + _HEADING_LASTS
        return self._heading

    def is_for(self, me: HeroInfo, goal: Vec2) -> bool:
        """Whether it leads to much the same place as `goal`."""
        return self._goal.within(max(_GOAL_SLACK, me.distance(goal) * _GOAL_SLACK_SHARE), goal)

    def review(self, me: HeroInfo, goal: Vec2, threats: list[Threat], price: float) -> None:
        """Keeps its way, or takes a better one. A unit of damage is worth `price` units walked."""
        if not self.is_for(me, goal):
            self._corners, self._search_at = [], -FOREVER
        self._goal = goal
        self.reviewed_at = me.time
        shortest = [me, *self._rules.route(me, goal)] if threats else []
        gain = _LEAST_GAIN * me.speed
        avoidable = _damage(shortest, threats) - least_damage(threats, me.x, me.y, goal.x, goal.y)
        if avoidable * price < gain:
            self._corners, self._way, self._search_at = [], shortest, -FOREVER
            return
        way = shortest
        if self._corners:
            way = [me, *self._rules.route(me, self._corners[0]), *self._corners[1:], goal]
        damage = _damage(way, threats)
        if me.time >= self._search_at or (damage - self._damage) * price > gain:
            self._search_at = me.time + _SEARCH_INTERVAL
            trip = self._rules.router.trip(me.x, me.y, goal.x, goal.y, threats, price)
            found = [me, *[Vec2(x, y) for x, y in trip.corners]]
            if _length(found) + trip.damage * price + gain < _length(way) + damage * price:
                self._corners = found[1:-1] if trip.is_detour else []
                self._nearest = FOREVER
                way, damage = found, trip.damage
            self._damage = damage
        self._way = way

    def next_corner(self, me: HeroInfo, reached: float) -> Vec2 | None:
        """Where to head, or None for the goal. A corner within `reached` units is passed."""
        corners = self._corners
        # A unit may stand on a corner, or a wall that the map does not show.
        if corners and me.time - self.used_at < _GIVES_UP and me.within(_NEAR, corners[0]):
            if me.distance(corners[0]) < self._nearest - ARRIVAL_RADIUS:
                self._nearest, self._nearer_at = me.distance(corners[0]), me.time
            elif me.time > self._nearer_at + _GIVES_UP:
                reached = me.distance(corners[0]) + 1.0
                # A search from here would only find that corner again.
                self._damage, self._search_at = FOREVER, me.time + _SEARCH_INTERVAL
        else:
            self._nearest = FOREVER
        self.used_at = me.time
        while corners and me.within(reached, corners[0]):
            del corners[0]
            self._nearest = FOREVER
        return corners[0] if corners else None

    def passes_under(self, tower: UnitInfo, reach: float) -> bool:
        """Whether the way leads within `reach` of the tower, and out again."""
        way = self._way
        for at in range(1, len(way)):
            if tower.distance_to_segment(way[at - 1], way[at]) < reach:
                return not tower.within(reach, self._goal)
        return False


def _length(way: list[Vec2]) -> float:
    length = 0.0
    for at in range(1, len(way)):
        length += way[at - 1].distance(way[at])
    return length


def _damage(way: list[Vec2], threats: list[Threat]) -> float:
    damage = 0.0
    for at in range(1, len(way)):
        damage += damage_between(threats, way[at - 1].x, way[at - 1].y, way[at].x, way[at].y)
    return damage
