"""The whole field at one moment, sorted for the questions that bots ask."""

# mypyc: compile

from typing import Final, TypeVar, final

from mypy_extensions import i64, mypyc_attr

from gankai.bots.knowledge.lanes import Path
from gankai.bots.knowledge.seen import Hero, Seen
from gankai.game.observation import Observation
from gankai.game.terms import FOREVER

_Seen = TypeVar("_Seen", bound=Seen)


@final
@mypyc_attr(acyclic=True)
class Front:
    """How things stand in one lane."""

    def __init__(self, path: Path) -> None:
        self.path: Final = path
        self.our_wave = -FOREVER
        """The progress of our foremost minion."""
        self.their_wave = FOREVER
        """The progress of the enemy minion that has come farthest."""
        self.our_minions = 0
        self.their_minions = 0
        self.our_towers: Final[list[Seen]] = []
        self.their_towers: Final[list[Seen]] = []
        self.guard: Seen | None = None
        """Our foremost tower, or else our core."""
        self.goal: Seen | None = None
        """Their next tower, or else their core."""


@final
@mypyc_attr(acyclic=True)
class World:
    """Living units only."""

    def __init__(self, observation: Observation, lanes: list[Path]) -> None:
        self.observation: Final = observation
        self.time: Final = observation.time
        self.units: Final[list[Seen]] = []
        """By id, as is every list here."""
        self.allies: Final[list[Hero]] = []
        self.enemies: Final[list[Hero]] = []
        self.missing: Final[list[Hero]] = []
        """Living enemy heroes out of sight, as they were last seen."""
        self.our_minions: Final[list[Seen]] = []
        """With summons, as is `their_minions`."""
        self.their_minions: Final[list[Seen]] = []
        self.our_structures: Final[list[Seen]] = []
        self.their_structures: Final[list[Seen]] = []
        self.monsters: Final[list[Seen]] = []
        self.fronts: Final = [Front(path) for path in lanes]
        self.blows_known = False

    def unit(self, id: int) -> Seen | None:
        return find(self.units, id)

    def enemy(self, id: int) -> Hero | None:
        return find(self.enemies, id)

    def ally(self, id: int) -> Hero | None:
        return find(self.allies, id)

    def escort(self, tower: Seen) -> int:
        """How many of our minions are within an enemy tower's range."""
        count = 0
        for minion in self.our_minions:
            if tower.within(tower.range + minion.radius, minion):
                count += 1
        return count


def find(units: list[_Seen], id: int) -> _Seen | None:
    """In a list that is sorted by id."""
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
