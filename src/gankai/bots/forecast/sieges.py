"""How long heroes would take to fell a lane's structures, one after another."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.combatants import Combatant
from gankai.bots.params.resolved import Params
from gankai.bots.world.scale import WALKING_SPEED
from gankai.bots.world.state import WorldState, core_of
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import Kind

_JUMP: Final = 1.3
"""Resistance that changes by this factor at a stroke has been switched, and has not just grown."""


@final
class BackdoorProtection:
    """Learns by watching how much softer this game's structures are with minions at them."""

    def __init__(self) -> None:
        self._taken: Final[dict[int, float]] = {}
        self._soft: Final[dict[int, bool]] = {}
        self.softening = 1.0

    def watch(self, world: WorldState) -> None:
        for structure in world.our_structures + world.their_structures:
            taken = structure.physical_taken
            before = self._taken.get(structure.id, taken)
            self._taken[structure.id] = taken
            if min(taken, before) > 0 and max(taken, before) > _JUMP * min(taken, before):
                self._soft[structure.id] = taken > before
                self.softening = max(taken, before) / min(taken, before)

    def bare(self, structure: UnitInfo) -> float:
        """The share of an attack that it takes with no minions at it."""
        soft = self._soft.get(structure.id, False)
        return structure.physical_taken / (self.softening if soft else 1.0)


@final
@mypyc_attr(acyclic=True)
class SiegeEstimate:
    def __init__(
        self, structure: UnitInfo, reached: float, felled: float, stormed: bool, worn: float
    ) -> None:
        self.structure: Final = structure
        self.reached: Final = reached
        """Seconds from now, as is `felled`."""
        self.felled: Final = felled
        self.stormed: Final = stormed
        """Whether that is without waiting for minions."""
        self.worn: Final = worn
        """The share of the party's health that towers will have taken by then."""


def structures_in_lane(structures: list[UnitInfo], lane: int) -> list[UnitInfo]:
    """One side's towers in a lane from the front one back, and then its core."""
    line: list[UnitInfo] = []
    for tower in structures:
        if tower.kind is Kind.TOWER and tower.lane == lane:
            at = 0
            while at < len(line) and (line[at].progress > tower.progress) == tower.ours:
                at += 1
            line.insert(at, tower)
    core = core_of(structures)
    if core is not None:
        line.append(core)
    return line


def siege(
    line: list[UnitInfo],
    party: list[Combatant],
    there: float,
    wave_at: float,
    walls: BackdoorProtection,
    params: Params,
) -> list[SiegeEstimate]:
    """When each of `line` falls, to a party that reaches the first in `there` seconds.

    Its minions are `wave_at` short of that one.
    """
    dealing = 0.0
    durability = 1e-6
    for force in party:
        dealing += force.hero.damage * force.hero.attack_speed
        durability += force.durability
    pace = WALKING_SPEED * float(params.plan.wave)
    falls: list[SiegeEstimate] = []
    wave = max(0.0, wave_at - line[0].range) / pace
    worn = 0.0
    for at, structure in enumerate(line):
        if at > 0:
            apart = structure.distance(line[at - 1])
            there = falls[-1].felled + apart / WALKING_SPEED
            wave += apart / pace
        bare = structure.total_hp() / max(1e-6, dealing * walls.bare(structure))
        toll = (
            bare * structure.damage * structure.attack_speed * float(params.storm.ramp) / durability
        )
        escorted = max(there, wave) + bare / walls.softening
        stormed = worn + toll <= params.storm.toll and there + bare < escorted
        if stormed:
            worn += toll
        else:
            wave = escorted
        falls.append(
            SiegeEstimate(structure, there, there + bare if stormed else escorted, stormed, worn)
        )
    return falls
