"""The whole field at one moment, sorted for the questions that bots ask."""

# mypyc: compile

from typing import Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from gankai.bots.world.lanes import LanePath
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.game.observation import Observation
from gankai.game.terms import FOREVER, Kind, Team

_Unit = TypeVar("_Unit", bound=UnitInfo)


@final
@mypyc_attr(acyclic=True)
class LaneFront:
    """One lane's front line: where each side's wave is, and its minions and towers."""

    def __init__(self, path: LanePath) -> None:
        self.path: Final = path
        self.our_wave = -FOREVER
        """The progress of our foremost minion."""
        self.their_wave = FOREVER
        """The progress of the enemy minion that has come farthest."""
        self.our_minions = 0
        self.their_minions = 0
        self.our_towers = 0
        self.their_towers = 0
        self.our_structure: UnitInfo | None = None
        """Our foremost tower, or else our core."""
        self.their_structure: UnitInfo | None = None
        """Their next tower, or else their core."""

    def add_minion(self, minion: UnitInfo) -> None:
        """Counts a minion, and moves its side's wave up to it."""
        if minion.ours:
            self.our_minions += 1
            self.our_wave = max(self.our_wave, minion.progress)
        else:
            self.their_minions += 1
            self.their_wave = min(self.their_wave, minion.progress)

    def add_tower(self, tower: UnitInfo) -> None:
        """Counts a tower, and keeps it if it is its side's foremost."""
        if tower.ours:
            self.our_towers += 1
            if self.our_structure is None or tower.progress > self.our_structure.progress:
                self.our_structure = tower
        else:
            self.their_towers += 1
            if self.their_structure is None or tower.progress < self.their_structure.progress:
                self.their_structure = tower


@final
@mypyc_attr(acyclic=True)
class WorldState:
    """What one team sees at one moment: living units only, in lists sorted by id."""

    def __init__(self, observation: Observation, lanes: list[LanePath]) -> None:
        self.shots: Final = observation.shots
        self.players: Final = observation.players
        self.time: Final = observation.time
        self.allies: Final[list[HeroInfo]] = []
        self.enemies: Final[list[HeroInfo]] = []
        self.humans: Final[list[HeroInfo]] = []
        """The allies whom someone else is playing."""
        self.missing: Final[list[HeroInfo]] = []
        """Living enemy heroes out of sight, as they were last seen."""
        self.our_minions: Final[list[UnitInfo]] = []
        """With summons, as is `their_minions`."""
        self.their_minions: Final[list[UnitInfo]] = []
        self.our_structures: Final[list[UnitInfo]] = []
        self.their_structures: Final[list[UnitInfo]] = []
        self.monsters: Final[list[UnitInfo]] = []
        self.pickups: Final[list[UnitInfo]] = []
        self.points: Final[list[UnitInfo]] = []
        """Capture points, whoever holds them."""
        is_blue = observation.team is Team.BLUE
        self.our_score: Final = observation.blue_score if is_blue else observation.red_score
        self.their_score: Final = observation.red_score if is_blue else observation.blue_score
        self.fronts: Final = [LaneFront(path) for path in lanes]
        self.hits_gathered = False
        self.has_summons = False
        """Whether any of `our_minions` is a summon."""
        self.has_zones = False
        for shot in observation.shots:
            self.has_zones = self.has_zones or shot.until > observation.time

    def add(self, unit: UnitInfo) -> None:
        """Files a unit in its list and lane. Units must come in order of id."""
        kind = unit.kind
        if kind is Kind.MINION or kind is Kind.SUMMON:
            (self.our_minions if unit.ours else self.their_minions).append(unit)
            if kind is Kind.SUMMON:
                self.has_summons = self.has_summons or unit.ours
            elif unit.lane >= 0:
                self.fronts[unit.lane].add_minion(unit)
        elif kind is Kind.TOWER or kind is Kind.CORE:
            (self.our_structures if unit.ours else self.their_structures).append(unit)
            if kind is Kind.TOWER:
                self.fronts[unit.lane].add_tower(unit)
        elif isinstance(unit, HeroInfo):
            (self.allies if unit.ours else self.enemies).append(unit)
        elif kind is Kind.MONSTER:
            self.monsters.append(unit)
        else:
            (self.pickups if kind is Kind.PICKUP else self.points).append(unit)

    def complete(self) -> None:
        """Gives each lane with no tower its core. Call it after the last `add`."""
        for front in self.fronts:
            if front.our_structure is None:
                front.our_structure = core_of(self.our_structures)
            if front.their_structure is None:
                front.their_structure = core_of(self.their_structures)

    def enemy(self, id: int) -> HeroInfo | None:
        """The visible enemy hero with that id."""
        return find(self.enemies, id)

    def ally(self, id: int) -> HeroInfo | None:
        """Our living hero with that id."""
        return find(self.allies, id)

    def is_listed(self, id: int) -> bool:
        """Whether that hero is on the scoreboard, or there is none."""
        return not self.players or any(player.hero == id for player in self.players)

    def escort(self, tower: UnitInfo) -> int:
        """How many of our minions are within an enemy tower's range."""
        count = 0
        for minion in self.our_minions:
            if tower.covers(tower.range + minion.radius, minion):
                count += 1
        return count


def core_of(structures: list[UnitInfo]) -> UnitInfo | None:
    """The core among one side's structures."""
    for structure in structures:
        if structure.kind is Kind.CORE:
            return structure
    return None


def find(units: list[_Unit], id: int) -> _Unit | None:
    """The unit with that id, by binary search of a list that is sorted by id."""
    low: i64 = 0
    high: i64 = len(units) if id >= 0 else 0
    while low < high:
        middle = (low + high) >> 1
        there = units[middle].id
        if there == id:
            return units[middle]
        if there < id:
            low = middle + 1
        else:
            high = middle
    return None
