"""What the team's own bots have just cast, which they tell each other at once."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.units import UnitInfo
from gankai.game.terms import FOREVER


@final
class CrowdControlClaims:
    def __init__(self) -> None:
        self._held_until: Final[dict[int, float]] = {}

    def hold(self, victim: UnitInfo, until: float) -> None:
        self._held_until[victim.id] = until

    def immobile_until(self, victim: UnitInfo) -> float:
        """By what is on it already, or on its way."""
        return max(victim.immobile_until(), self._held_until.get(victim.id, -FOREVER))
