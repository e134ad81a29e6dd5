"""How much nearer to a win each structure's fall brings the team that destroys it."""

# mypyc: compile

from typing import Final, final

from gankai.bots.perception.protection import ProtectionModel
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import core_of, find
from gankai.bots.world.units import UnitInfo
from gankai.game.arithmetic import total
from gankai.game.match_rules import Victory
from gankai.game.terms import Kind

_VITAL: Final = 0.2
"""A structure is vital if its fall leaves the attackers with this share of a win."""

_BYPASSED: Final = 0.4
"""A tower that heroes can walk past counts for this much, since it still stops waves."""

_INNER: Final = 0.13
"""The same for one that is at least past the outer defences."""


def nearness(health_left: float, goal_health: float) -> float:
    """The share of a win that a team has, with so much structure health between it and the end."""
    # It rises steeply at the end, where one won fight is enough to finish.
    share = goal_health / (goal_health + health_left)
    return share * share


@final
class Defences:
    """One side's structures: the order in which each lane's fall, and their shares of a win."""

    def __init__(
        self, structures: list[UnitInfo], rules: GameInfo, protection: ProtectionModel
    ) -> None:
        self._structures = structures
        self._protection: Final = protection
        self._protects: Final = protection.protects()
        victories = rules.game.victories()
        cores = [one for one in structures if one.kind is Kind.CORE]
        towers = [one for one in structures if one.kind is Kind.TOWER]
        has_cores = bool(cores) or any(one.kind is Kind.CORE for one in rules.game.map.structures)
        by_cores = Victory.CORE in victories and has_cores
        by_towers = Victory.TOWERS in victories or (Victory.CORE in victories and not has_cores)
        self._lines: Final = [self._line(lane.index) for lane in rules.lanes]
        self._shares: Final[dict[int, float]] = {}
        self._after: Final[dict[int, float]] = {}
        """The attackers' share of a win once it has fallen, with those before it in its line."""
        self._ways_in: Final[list[list[int]]] = []
        """For each lane, the places in `_structures` of all that must fall for the cores to."""
        self._core_health: Final = total([core.max_hp for core in cores])
        self._exposure_by_towers = 0.0
        self.exposure = 0.0
        """The share that they have already."""
        self.goals: Final[list[list[UnitInfo]]] = []
        """The sets of structures whose fall ends the match, as they were when first seen."""
        if by_cores and cores:
            self.goals.append(cores)
            for line in self._lines:
                self._price_line(line, cores)
        if by_towers and towers:
            self.goals.append(towers)
            self._price_all(towers)
        self._measure_exposure()

    def renew(self, structures: list[UnitInfo]) -> bool:
        """Takes a newer look at the structures, unless it would change their order or shares."""
        known, protection = self._structures, self._protection
        # Of several protectors on a list, the weakest fall first, so there health matters too.
        if len(structures) != len(known) or protection.has_lists:
            return False
        for at, structure in enumerate(structures):
            if not _is_alike(structure, known[at]):
                return False
        if protection.protects() != self._protects:
            return False
        self._structures = structures
        self._measure_exposure()
        return True

    def _measure_exposure(self) -> None:
        exposure = self._exposure_by_towers
        for way in self._ways_in:
            health = 0.0
            for at in way:
                health += self._structures[at].hp
            exposure = max(exposure, nearness(health, self._core_health))
        self.exposure = exposure

    def line(self, lane: int, seen: list[UnitInfo]) -> list[UnitInfo]:
        """Those of `seen` that a push down that lane would take, in order."""
        line: list[UnitInfo] = []
        for structure in self._lines[lane]:
            found = find(seen, structure.id)
            if found is not None:
                line.append(found)
        return line

    def share(self, structure: UnitInfo) -> float:
        """The share of a win that its fall gives, once those before it in its line are down."""
        return self._shares.get(structure.id, 0.0)

    def is_vital(self, structure: UnitInfo) -> bool:
        """Whether its fall ends the match, or lays open what does."""
        return self._after.get(structure.id, 0.0) >= _VITAL

    def is_inner(self, structure: UnitInfo) -> bool:
        """Whether it is vital, or little stands behind it."""
        return self._after.get(structure.id, 0.0) >= _INNER

    def final_set(self, structure: UnitInfo) -> list[UnitInfo]:
        """The cores, or the last tower, if it is one of those and the match ends with them."""
        for goal in self.goals:
            if (structure.kind is Kind.CORE or len(goal) == 1) and find(goal, structure.id):
                return goal
        return []

    def ends_match(self, fallen: list[UnitInfo]) -> bool:
        """Whether the match is over once these have fallen."""
        for goal in self.goals:
            if _includes(fallen, goal):
                return True
        return False

    def _line(self, lane: int) -> list[UnitInfo]:
        towers = [one for one in self._structures if one.kind is Kind.TOWER and one.lane == lane]
        towers.sort(key=lambda one: -one.progress if one.ours else one.progress)
        line: list[UnitInfo] = []
        core = core_of(self._structures)
        for structure in towers if core is None else towers + [core]:
            self._add(structure, line, 0)
        return line

    def _add(self, structure: UnitInfo, line: list[UnitInfo], depth: int) -> None:
        """Adds it after whatever protects it, which may be in another lane."""
        if structure.invulnerable and self._protection.has_lists and depth < len(self._structures):
            standing = [one for one in self._structures if one not in line]
            for protector in self._protection.protectors(structure, standing):
                self._add(protector, line, depth + 1)
        if structure not in line:
            line.append(structure)

    def _price_line(self, line: list[UnitInfo], cores: list[UnitInfo]) -> None:
        whole = line + [core for core in cores if core not in line]
        goal = self._core_health
        left = total([one.max_hp for one in whole])
        self._ways_in.append([self._structures.index(one) for one in whole])
        for structure in whole:
            before = nearness(left, goal)
            left = max(0.0, left - structure.max_hp)
            after = nearness(left, goal)
            weight = _BYPASSED if self._can_be_passed(structure, cores) else 1.0
            self._record(structure, (after - before) * weight, after * weight)

    def _can_be_passed(self, structure: UnitInfo, cores: list[UnitInfo]) -> bool:
        """Whether it neither protects a core nor shoots at whoever attacks one."""
        if structure.kind is Kind.CORE or self._protects:
            return False
        return not any(structure.covers(structure.range + core.radius, core) for core in cores)

    def _price_all(self, towers: list[UnitInfo]) -> None:
        """Each must fall, so each is its part of what is left."""
        left = total([tower.max_hp for tower in towers])
        for tower in towers:
            after = nearness(left - tower.max_hp, tower.max_hp)
            self._record(tower, (tower.max_hp / left + after) / 2, after)
            self._exposure_by_towers = max(self._exposure_by_towers, nearness(left, tower.max_hp))

    def _record(self, structure: UnitInfo, share: float, after: float) -> None:
        self._shares[structure.id] = max(share, self.share(structure))
        self._after[structure.id] = max(after, self._after.get(structure.id, 0.0))


def _is_alike(one: UnitInfo, other: UnitInfo) -> bool:
    """Whether two looks show the same structure, in all that decides its order and its share."""
    return one is other or (
        one.id == other.id
        and one.kind is other.kind
        and one.x == other.x
        and one.y == other.y
        and one.max_hp == other.max_hp
        and one.range == other.range
        and one.radius == other.radius
    )


def _includes(units: list[UnitInfo], wanted: list[UnitInfo]) -> bool:
    for one in wanted:
        found = False
        for unit in units:
            found = found or unit.id == one.id
        if not found:
            return False
    return True
