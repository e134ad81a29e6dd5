"""What the team's own bots have just cast, which they tell each other at once."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.units import UnitInfo
from gankai.game.terms import FOREVER


@final
class CrowdControlClaims:
    """The stuns and roots that our bots have cast, so that the next does not overlap them."""

    def __init__(self) -> None:
        self._claimed_until: Final[dict[int, float]] = {}

    def claim(self, victim: UnitInfo, until: float) -> None:
        """Notes that a cast should keep `victim` immobile until that time."""
        self._claimed_until[victim.id] = until

    def immobile_until(self, victim: UnitInfo) -> float:
        """When `victim` can walk again, counting casts that have yet to land."""
        return max(victim.immobile_until(), self._claimed_until.get(victim.id, -FOREVER))
