"""What a hero has lately done, and had done to it."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.audit.terrain import given
from gankai.audit.thresholds import MEMORY
from gankai.game.command import Command
from gankai.game.observation import Unit
from gankai.game.terms import INSTANT, Activity
from gankai.game.trait_table import STOPS_CASTING, STOPS_WALKING, WALKS, TraitTable

NEVER: Final = -math.inf


def activity(unit: Unit) -> Activity:
    return Activity.UNKNOWN if unit.hero is None else unit.hero.activity


@final
@mypyc_attr(acyclic=True)
class Step:
    """A hero in one tick."""

    def __init__(
        self,
        traits: TraitTable,
        time: float,
        unit: Unit,
        health: float,
        seen: bool,
        standing: Command | None,
    ) -> None:
        self._traits: Final = traits
        self.time: Final = time
        self.unit: Final = unit
        self.health: Final = health
        self.seen: Final = seen
        """By its enemies."""
        self.standing: Final = standing
        """The command that it was carrying out."""

    def has(self, traits: i64) -> bool:
        """Whether it had a status with any of these traits."""
        return self._traits.until(self.unit, traits) > self.time

    def can_walk(self) -> bool:
        doing = activity(self.unit)
        if doing is Activity.CASTING or doing is Activity.DASHING or doing is Activity.STUNNED:
            return False
        return self.health > 0.0 and not self.has(STOPS_WALKING)

    def can_cast(self) -> bool:
        return self.can_walk() and not self.has(STOPS_CASTING)

    def is_walking(self) -> bool:
        """Whether it was told to, wherever that got it."""
        command = self.standing
        return command is not None and self._traits.command(command.kind, command.name).has(WALKS)


@final
@mypyc_attr(acyclic=True)
class Blow:
    def __init__(
        self, time: float, source: Unit | None, target: Unit, amount: float, name: str
    ) -> None:
        self.time: Final = time
        self.source: Final = source
        self.target: Final = target
        self.amount: Final = amount
        self.name: Final = name
        """Of the ability, and empty for an attack."""


@final
class Hero:
    def __init__(self, traits: TraitTable, time: float, unit: Unit, name: str) -> None:
        self._traits: Final = traits
        self.id: Final = unit.id
        self.team: Final = unit.team
        self.name: Final = name
        self.unit = unit
        """As it was last shown."""
        self.full = given(unit.max_hp, unit.hp)
        self.now = Step(traits, time, unit, 0.0, False, None)
        self.before = self.now
        self.trail: list[Step] = []
        self.taken: list[Blow] = []
        self.dealt: list[Blow] = []
        self.alive = False
        """And shown in this tick."""
        self.is_bot = True
        self.judged = False
        self.respawn_at = NEVER
        self.standing: Command | None = None
        self.commanded_at = NEVER
        """When it was last given a standing command."""
        self.acted_at = NEVER
        """When it last dealt damage, cast or was paid for a death."""
        self.fought_at = NEVER
        """When it last hurt a hero or was hurt by one."""

    def move_on(self, time: float, unit: Unit | None, seen: bool) -> None:
        """With no unit, it is dead or hidden."""
        self.alive = unit is not None and unit.hp > 0.0
        if unit is not None:
            self.unit = unit
            self.full = given(unit.max_hp, max(self.full, unit.hp))
        if not self.alive:
            self.standing = None
        health = self.unit.hp / self.full if self.alive and self.full > 0.0 else 0.0
        self.before = self.now
        self.now = Step(self._traits, time, self.unit, health, seen and self.alive, self.standing)
        self.trail.append(self.now)
        if self.trail[0].time < time - 2.0 * MEMORY:
            self.trail = self.steps(time - MEMORY, time)
            self.taken = _between(self.taken, time - MEMORY, time)
            self.dealt = _between(self.dealt, time - MEMORY, time)

    def at(self, time: float) -> Step:
        """The last step by then, or else the first."""
        return self.trail[max(0, self._count_by(time + INSTANT) - 1)]

    def steps(self, start: float, end: float) -> list[Step]:
        return self.trail[self._count_by(start - INSTANT) : self._count_by(end + INSTANT)]

    def blows_taken(self, start: float, end: float) -> list[Blow]:
        return _between(self.taken, start, end)

    def blows_dealt(self, start: float, end: float) -> list[Blow]:
        return _between(self.dealt, start, end)

    def share(self, amount: float) -> float:
        """Of its full health."""
        return amount / self.full if self.full > 0.0 else 0.0

    def _count_by(self, time: float) -> int:
        low = 0
        high = len(self.trail)
        while low < high:
            middle = (low + high) // 2
            if self.trail[middle].time <= time:
                low = middle + 1
            else:
                high = middle
        return low


def _between(blows: list[Blow], start: float, end: float) -> list[Blow]:
    last = len(blows)
    while last > 0 and blows[last - 1].time > end + INSTANT:
        last -= 1
    first = last
    while first > 0 and blows[first - 1].time >= start - INSTANT:
        first -= 1
    return blows[first:last]
