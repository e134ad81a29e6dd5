"""How long heroes would take to destroy a lane's structures, one after another."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.combatants import Combatant
from gankai.bots.params.resolved import Params
from gankai.bots.world.scale import WALKING_SPEED
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import UnitInfo

_WAVE_PACE: Final = 0.75
"""An escorted wave advances at this share of a hero's walking speed."""

_SWITCH_FACTOR: Final = 1.3
"""Resistance that changes by this factor at a stroke has been switched, and has not just grown."""


@final
class BackdoorProtection:
    """Learns by watching how much more damage structures take with minions at them."""

    def __init__(self) -> None:
        self._last: Final[dict[int, UnitInfo]] = {}
        """Each structure as it was when its resistance last changed."""
        self._unprotected: Final[dict[int, bool]] = {}
        self.softening = 1.0

    def watch(self, world: WorldState) -> None:
        """Looks for a structure whose resistance has just been switched."""
        for structure in world.our_structures + world.their_structures:
            taken = structure.physical_taken
            last = self._last.get(structure.id)
            before = taken if last is None else last.physical_taken
            if last is None or before != taken:
                self._last[structure.id] = structure
            if min(taken, before) > 0 and max(taken, before) > _SWITCH_FACTOR * min(taken, before):
                self._unprotected[structure.id] = taken > before
                self.softening = max(taken, before) / min(taken, before)

    def bare(self, structure: UnitInfo) -> float:
        """The share of an attack that the structure takes with no minions at it."""
        unprotected = self._unprotected.get(structure.id, False)
        return structure.physical_taken / (self.softening if unprotected else 1.0)


@final
@mypyc_attr(acyclic=True)
class SiegeEstimate:
    """When a party would reach and destroy one structure, and at what cost."""

    def __init__(
        self,
        structure: UnitInfo,
        reached: float,
        destroyed: float,
        stormed: bool,
        health_lost: float,
    ) -> None:
        self.structure: Final = structure
        self.reached: Final = reached
        """Seconds from now until the party is there. `destroyed` is from now too."""
        self.destroyed: Final = destroyed
        self.stormed: Final = stormed
        """Whether the party attacks without waiting for minions."""
        self.health_lost: Final = health_lost
        """The share of the party's health that towers will have taken by then."""


def siege(
    line: list[UnitInfo],
    party: list[Combatant],
    there: float,
    wave_at: float,
    protection: BackdoorProtection,
    params: Params,
    regardless: bool = False,
) -> list[SiegeEstimate]:
    """When each of `line` falls, to a party that reaches the first in `there` seconds.

    The party's minions are `wave_at` units short of that first structure. With `regardless`, the
    party storms each one whatever that costs.
    """
    dps = 0.0
    durability = 1e-6
    for combatant in party:
        dps += combatant.hero.damage * combatant.hero.attack_speed
        durability += combatant.durability
    pace = WALKING_SPEED * _WAVE_PACE
    estimates: list[SiegeEstimate] = []
    wave = max(0.0, wave_at - line[0].range) / pace
    health_lost = 0.0
    for at, structure in enumerate(line):
        if at > 0:
            apart = structure.distance(line[at - 1])
            there = estimates[-1].destroyed + apart / WALKING_SPEED
            wave += apart / pace
        bare = structure.total_hp() / max(1e-6, dps * protection.bare(structure))
        health_cost = (
            bare * structure.damage * structure.attack_speed * float(params.storm.ramp) / durability
        )
        escorted = max(there, wave) + bare / protection.softening
        stormed = regardless or (
            health_lost + health_cost <= params.storm.toll and there + bare < escorted
        )
        if stormed:
            health_lost = min(1.0, health_lost + health_cost)
        else:
            wave = escorted
        estimates.append(
            SiegeEstimate(
                structure, there, there + bare if stormed else escorted, stormed, health_lost
            )
        )
    return estimates
