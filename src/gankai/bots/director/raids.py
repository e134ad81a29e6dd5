"""Enemy heroes who are coming for our structures, and when those would fall."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.context import TeamContext
from gankai.bots.director.strengths import Strengths
from gankai.bots.director.tactic import Analyses, Analysis
from gankai.bots.forecast.combatants import Combatant
from gankai.bots.forecast.sieges import SiegeEstimate, siege
from gankai.bots.world.distances import BASE_RADIUS, WAVE_CONTACT
from gankai.bots.world.lanes import LanePath
from gankai.bots.world.state import LaneFront, WorldState, find
from gankai.bots.world.units import UnitInfo, any_near
from gankai.game.terms import FOREVER, Kind

_LANE_WIDTH: Final = 1100.0
"""Enemies this close to a lane's line may be raiding it."""

_BENEFIT_OF_DOUBT: Final = 3.0
"""Raiders are credited with this many seconds of full effort before they are seen."""

_LEAST_EFFORT: Final = 0.1

_BESIDE: Final = 600.0
"""An enemy this far outside its own range of a structure that is being hit is raiding it."""


@final
class Raid:
    """Enemy heroes in one lane, and when each of our structures there would fall to them."""

    def __init__(
        self, lane: LanePath, raiders: list[Combatant], sieges: list[SiegeEstimate], loses_in: float
    ) -> None:
        self.lane: Final = lane
        self.raiders: Final = raiders
        self.sieges: Final = sieges
        """From our front structure back to the core."""
        self.loses_in: Final = loses_in
        """Seconds until it would end the match, if it can."""

    def is_outraced(self, team: TeamContext) -> bool:
        """Whether a push of ours would win the match well before they do."""
        return team.wins_in() + float(team.params.defence.lead) < self.loses_in


@final
class Raids(Analysis):
    """The raids that would soon cost us a structure, with the soonest loss of the match first."""

    def __init__(self, shared: Analyses) -> None:
        self.strengths: Final = shared.get(Strengths)
        self.all: list[Raid] = []
        self._expected: dict[int, tuple[float, float, float]] = {}
        """For a structure with raiders at it: when, its health, and their damage a second."""
        self._dealt = self._possible = _BENEFIT_OF_DOUBT
        """Seconds' worth of damage that such raiders have dealt, and could have."""

    def update(self, team: TeamContext) -> None:
        self.all = []
        world = team.world
        self._learn(world)
        counted: list[Combatant] = []
        for line, lane, raiders in self._bypassing(team):
            counted += raiders
            self._add(lane, line, raiders, FOREVER, team)
        for front in world.fronts:
            raiders = [one for one in self._raiders(front, team) if one not in counted]
            line = team.worth.ours.line(front.path.index, world.our_structures) if raiders else []
            if line and not line[0].invulnerable:
                counted += raiders
                wave = _their_wave(front, raiders, team) - front.path.locate(line[0])[0]
                self._add(front.path, line, raiders, wave, team)
        if len(self.all) > 1:
            self.all.sort(key=lambda raid: (raid.loses_in, raid.sieges[0].destroyed))

    def _learn(self, world: WorldState) -> None:
        """Raiders who are seen to dawdle at an open structure are timed by what they do."""
        for id, (time, health, dps) in self._expected.items():
            structure = find(world.our_structures, id)
            if structure is not None and dps > 0:
                self._possible += world.time - time
                self._dealt += max(0.0, health - structure.hp) / dps
        self._expected = {}

    def _add(
        self,
        lane: LanePath,
        line: list[UnitInfo],
        raiders: list[Combatant],
        wave: float,
        team: TeamContext,
    ) -> None:
        arrival = min([enemy.distance(line[0]) / enemy.speed for enemy in raiders])
        arrival = max(0.0, arrival - line[0].range / raiders[0].speed)
        sieges = siege(
            line, raiders, arrival, wave, self.strengths.protection, team.params, wave == FOREVER
        )
        if wave == FOREVER:
            sieges = [self._as_seen(sieges[0], team)]
        if sieges[0].destroyed <= team.params.defence.soon or (wave == FOREVER and arrival <= 0):
            ends = team.worth.ours.ends_match(line)
            self.all.append(Raid(lane, raiders, sieges, sieges[-1].destroyed if ends else FOREVER))

    def _as_seen(self, ideal: SiegeEstimate, team: TeamContext) -> SiegeEstimate:
        structure, seconds = ideal.structure, ideal.destroyed - ideal.reached
        if ideal.reached <= 0 and not any_near(team.world.allies, structure, 2 * _BESIDE):
            self._expected[structure.id] = (
                team.world.time,
                structure.hp,
                structure.hp / max(seconds, 1e-6),
            )
        seconds /= max(_LEAST_EFFORT, min(1.0, self._dealt / self._possible))
        return SiegeEstimate(
            structure, ideal.reached, ideal.reached + seconds, True, ideal.health_lost
        )

    def _bypassing(
        self, team: TeamContext
    ) -> list[tuple[list[UnitInfo], LanePath, list[Combatant]]]:
        """Enemies at a structure that is open, though it is not the front one of a lane."""
        found: list[tuple[list[UnitInfo], LanePath, list[Combatant]]] = []
        fronts = [front.our_structure for front in team.world.fronts]
        behind = [
            one for one in team.world.our_structures if not one.invulnerable and one not in fronts
        ]
        if not behind:
            return found
        params = team.params.defence
        left = [enemy for enemy in self.strengths.theirs if 0 <= enemy.age <= params.hold]
        for structure in sorted(behind, key=lambda one: -team.worth.structure(one)):
            hit = structure.hurt_at > team.now - params.hold
            raiders: list[Combatant] = []
            for enemy in left:
                near = enemy.distance(structure)
                # One who is nearer to a front structure has yet to pass it.
                passed = all(one is None or near < enemy.distance(one) for one in fronts)
                coming = (
                    passed
                    and bool(team.worth.ours.final_set(structure))
                    and near <= 2 * params.near
                )
                if coming or (hit and near <= enemy.hero.range + _BESIDE):
                    raiders.append(enemy)
            if raiders:
                left = [enemy for enemy in left if enemy not in raiders]
                lane = team.rules.lanes[team.rules.nearest_lane(raiders[0], FOREVER)]
                found.append(([structure], lane, raiders))
        return found

    def _raiders(self, front: LaneFront, team: TeamContext) -> list[Combatant]:
        """The enemies who were just now in this lane, and near our front structure."""
        tower = front.our_structure
        raiders: list[Combatant] = []
        if tower is None:
            return raiders
        params = team.params.defence
        # The deeper the structure, the more warning a team needs to get back to it.
        near: float = params.near * (2.0 if team.worth.ours.is_vital(tower) else 1.0)
        # Whoever has yet to get past our wave, well out from the tower, is only laning.
        wave_is_out = front.our_wave > front.path.locate(tower)[0] + params.near
        for enemy in self.strengths.theirs:
            fresh = 0 <= enemy.age <= params.hold and enemy.within(near, tower)
            there = fresh and _is_bound_for(enemy, front, tower, team)
            if there and not (wave_is_out and front.path.locate(enemy)[0] > front.our_wave):
                raiders.append(enemy)
        return raiders


def _is_bound_for(enemy: Combatant, front: LaneFront, tower: UnitInfo, team: TeamContext) -> bool:
    """Whether it is in that lane, or at an open core, which can be hit from any side."""
    lane = team.rules.nearest_lane(enemy, _LANE_WIDTH)
    if lane == front.path.index or tower.kind is not Kind.CORE:
        return lane == front.path.index
    other = None if lane < 0 else team.world.fronts[lane].our_structure
    nearer = other is None or enemy.distance(tower) < enemy.distance(other)
    return nearer and enemy.within(BASE_RADIUS, tower)


def _their_wave(front: LaneFront, raiders: list[Combatant], team: TeamContext) -> float:
    """Its progress where it is seen, or else just out of sight behind the raiders."""
    nearest = min([front.path.locate(enemy)[0] for enemy in raiders])
    return min(front.their_wave, max(nearest, front.our_wave) + WAVE_CONTACT)
