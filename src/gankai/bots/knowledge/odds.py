"""Who would win a fight."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.knowledge.forces import Force, presence
from gankai.bots.knowledge.seen import Seen
from gankai.bots.knowledge.spot import Spot
from gankai.bots.knowledge.threat import Window
from gankai.bots.knowledge.world import World

CERTAIN: Final = 10.0
"""The odds against nobody."""


@final
@mypyc_attr(acyclic=True)
class Side:
    """One side of a fight."""

    def __init__(self) -> None:
        self._forces: Final[list[Force]] = []
        self._shares: Final[list[float]] = []
        self._durability = 0.0
        self._heroes = 0.0
        self.fire = 0.0
        """The threat of its towers and minions, which outlast its heroes."""

    def add(self, force: Force, share: float) -> None:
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


def odds_of(ours: Side, theirs: Side) -> float:
    """1 is even. Strength grows with the square of a side's size, so its root is compared."""
    against = theirs.strength()
    if not against > 0:
        return CERTAIN
    ratio = max(0.0, ours.strength()) / against
    return min(CERTAIN, math.sqrt(ratio))


def odds_at(
    place: Spot, ours: list[Force], theirs: list[Force], world: World, window: Window
) -> float:
    """Of a fight at `place`, among whoever can get there."""
    us = _side(place, ours, world.our_structures, world.our_minions, window)
    them = _side(place, theirs, world.their_structures, world.their_minions, window)
    return odds_of(us, them)


def _side(
    place: Spot, forces: list[Force], towers: list[Seen], minions: list[Seen], window: Window
) -> Side:
    params = window.params
    side = Side()
    for force in forces:
        side.add(force, presence(force, place, params))
    for tower in towers:
        if tower.within(tower.range, place):
            side.fire += window.fire(tower) * float(params.odds.towers)
    reach: float = params.harass.minion_reach
    weight: float = params.odds.minions
    for minion in minions:
        if minion.within(reach, place):
            side.fire += window.fire(minion) * weight
    return side
