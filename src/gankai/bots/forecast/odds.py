"""Who would win a fight that has yet to form: the forecast in closed form, with no positions."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.combatants import Combatant

CERTAIN: Final = 10.0
"""The odds against nobody."""


@final
@mypyc_attr(acyclic=True)
class FightSide:
    """Sums one side's heroes, towers and minions into the strength that fight odds compare."""

    def __init__(self) -> None:
        self._combatants: Final[list[Combatant]] = []
        self._shares: Final[list[float]] = []
        self._durability = 0.0
        self._strength = 0.0
        self.threat = 0.0
        """That of its heroes, each counted by its share."""
        self.fire = 0.0
        """The threat of its towers and minions, which outlast its heroes."""

    def add(self, combatant: Combatant, share: float) -> None:
        """Adds a hero who takes part in that share of the fight."""
        if share <= 0:
            return
        threat = combatant.threat * share
        durability = combatant.durability * share
        self._strength += threat * durability
        for at, other in enumerate(self._combatants):
            # Of any two, the enemy kills first the one that spares it more, and the other deals
            # damage for that long as well.
            pair = min(threat * other.durability, other.threat * durability)
            self._strength += pair * self._shares[at]
        self._combatants.append(combatant)
        self._shares.append(share)
        self.threat += threat
        self._durability += durability

    def strength(self) -> float:
        """Each hero's threat, times the damage that the side takes before that hero falls."""
        return self._strength + self.fire * self._durability


def odds_of(ours: FightSide, theirs: FightSide) -> float:
    """Our odds in a fight. 1 is even, and 2 is like two heroes against one.

    Strength grows with the square of a side's size (Lanchester's law), so its root is compared.
    """
    against = theirs.strength()
    if not against > 0:
        return CERTAIN
    ratio = max(0.0, ours.strength()) / against
    return min(CERTAIN, math.sqrt(ratio))
