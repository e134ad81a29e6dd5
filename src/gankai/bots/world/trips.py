"""What a walk past the enemy's towers costs, for those who weigh one errand against another."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.scale import WALKING_SPEED
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.routes import Trip
from gankai.game.routing.threats import Threat

_CELL: Final = 400.0
"""Places in one square of this many units a side share their trips."""

_MOST_KEPT: Final = 4096

_PRICE: Final = 14.0
"""Units that a hero walks to be spared a point of damage: 40 seconds for 1000 points."""


@final
class TowerTrips:
    """A cache of trips, which lasts until the set of towers changes."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules: Final = rules
        self._radius: Final = max([0.0] + [hero.radius for hero in rules.game.heroes.values()])
        self._towers: list[int] = []
        self._threats: list[Threat] = []
        self._trips: Final[dict[tuple[int, int, int, int], Trip]] = {}

    def trip(self, start: Vec2, goal: Vec2, structures: list[UnitInfo]) -> Trip:
        """The way that a hero would take past those of `structures` that shoot.

        Its damage is in points before resistance, at `WALKING_SPEED`, with no minions to take the
        shots and no rise from shot to shot. Its ends are those of the first trip that was asked for
        between the same two squares.
        """
        towers = [tower.id for tower in structures]
        if towers != self._towers or len(self._trips) >= _MOST_KEPT:
            self._towers = towers
            self._trips.clear()
            self._threats = [
                Threat(t.x, t.y, t.range + self._radius, t.damage * t.attack_speed / WALKING_SPEED)
                for t in structures
                if t.damage > 0
            ]
        key = (_square(start.x), _square(start.y), _square(goal.x), _square(goal.y))
        trip = self._trips.get(key)
        if trip is None:
            trip = self._rules.router.trip(start.x, start.y, goal.x, goal.y, self._threats, _PRICE)
            self._trips[key] = trip
        return trip


def _square(coordinate: float) -> int:
    return round(coordinate / _CELL)
