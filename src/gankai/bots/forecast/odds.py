"""Who would win a fight."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.combatants import Combatant, presence
from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2

CERTAIN: Final = 10.0
"""The odds against nobody."""


@final
@mypyc_attr(acyclic=True)
class FightSide:
    """One side of a fight."""

    def __init__(self) -> None:
        self._forces: Final[list[Combatant]] = []
        self._shares: Final[list[float]] = []
        self._durability = 0.0
        self._heroes = 0.0
        self.fire = 0.0
        """The threat of its towers and minions, which outlast its heroes."""

    def add(self, force: Combatant, share: float) -> None:
        if share <= 0:
            return
        threat = force.threat * share
        durability = force.durability * share
        self._heroes += threat * durability
        for at, other in enumerate(self._forces):
            # Of any two, the enemy kills first the one that spares it more, and the other deals
            # damage for that long as well.
            pair = min(threat * other.durability, other.threat * durability)
            self._heroes += pair * self._shares[at]
        self._forces.append(force)
        self._shares.append(share)
        self._durability += durability

    def strength(self) -> float:
        """Each hero's threat, times the damage that the side takes before that hero falls."""
        return self._heroes + self.fire * self._durability


def odds_of(ours: FightSide, theirs: FightSide) -> float:
    """1 is even. Strength grows with the square of a side's size, so its root is compared."""
    against = theirs.strength()
    if not against > 0:
        return CERTAIN
    ratio = max(0.0, ours.strength()) / against
    return min(CERTAIN, math.sqrt(ratio))


def odds_at(
    place: Vec2,
    ours: list[Combatant],
    theirs: list[Combatant],
    world: WorldState,
    window: DamageModel,
) -> float:
    """Of a fight at `place`, among whoever can get there."""
    us = _side(place, ours, world.our_structures, world.our_minions, window)
    them = _side(place, theirs, world.their_structures, world.their_minions, window)
    return odds_of(us, them)


def _side(
    place: Vec2,
    forces: list[Combatant],
    towers: list[UnitInfo],
    minions: list[UnitInfo],
    window: DamageModel,
) -> FightSide:
    params = window.params
    side = FightSide()
    for force in forces:
        side.add(force, presence(force, place, params))
    for tower in towers:
        if tower.within(tower.range, place):
            side.fire += window.sustained(tower) * float(params.odds.towers)
    reach: float = params.harass.minion_reach
    weight: float = params.odds.minions
    for minion in minions:
        if minion.within(reach, place):
            side.fire += window.sustained(minion) * weight
    return side
