"""The map's capture points, for a game whose fog hides them."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import UnitInfo
from gankai.game.observation import Unit
from gankai.game.terms import NOBODY, Kind, Team

_SAME_PLACE: Final = 100.0


@final
class PointMemory:
    """Each point as it was last seen. One that never has been is taken to be neutral."""

    def __init__(self, rules: GameInfo) -> None:
        self._last: Final[list[UnitInfo]] = []
        for point in rules.game.map.capture_points:
            unit = Unit(NOBODY, Kind.POINT, Team.NEUTRAL, point.at[0], point.at[1], 1.0, max_hp=1.0)
            self._last.append(
                UnitInfo(unit, rules.type_of(Kind.POINT, point.unit), False, 1.0, 0.0)
            )

    def complete(self, world: WorldState) -> None:
        """Adds to the world the points that it lacks."""
        for at, last in enumerate(self._last):
            seen = [point for point in world.points if point.within(_SAME_PLACE, last)]
            if seen:
                self._last[at] = seen[0]
            else:
                world.points.append(last)
