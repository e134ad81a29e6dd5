"""A hero's recent history: a snapshot of each tick, and the damage that it dealt and took."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.audit.terrain import or_default
from gankai.audit.thresholds import MEMORY
from gankai.game.command import Command
from gankai.game.observation import Unit
from gankai.game.terms import INSTANT, Activity
from gankai.game.trait_table import FORCED, STOPS_CASTING, STOPS_WALKING, WALKS, TraitTable

NEVER: Final = -math.inf


def activity(unit: Unit) -> Activity:
    """What a unit is doing, or UNKNOWN if the game does not say."""
    return Activity.UNKNOWN if unit.hero is None else unit.hero.activity


@final
@mypyc_attr(acyclic=True)
class HeroSnapshot:
    """A hero in one tick. `health` is a share of its full health, and 0 if dead or hidden."""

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
        """Whether it was alive, and neither held, taken over, casting nor dashing."""
        doing = activity(self.unit)
        if doing is Activity.CASTING or doing is Activity.DASHING or doing is Activity.STUNNED:
            return False
        return self.health > 0.0 and not self.has(STOPS_WALKING | FORCED)

    def can_cast(self) -> bool:
        """Whether it was free to walk, and not silenced."""
        return self.can_walk() and not self.has(STOPS_CASTING)

    def is_walking(self) -> bool:
        """Whether it was under a command to walk, even if it got nowhere."""
        command = self.standing
        return command is not None and self._traits.command(command.kind, command.name).has(WALKS)


@final
@mypyc_attr(acyclic=True)
class DamageRecord:
    """One hit: `amount` points of damage, at a match time."""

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
class HeroHistory:
    """One hero's snapshots and hits, for at least the last `MEMORY` seconds."""

    def __init__(self, traits: TraitTable, time: float, unit: Unit, name: str) -> None:
        self._traits: Final = traits
        self.id: Final = unit.id
        self.team: Final = unit.team
        self.name: Final = name
        self.unit = unit
        """As it was last shown."""
        self.max_health = or_default(unit.max_hp, unit.hp)
        self.now = HeroSnapshot(traits, time, unit, 0.0, False, None)
        self.before = self.now
        self._history: list[HeroSnapshot] = []
        self.taken: list[DamageRecord] = []
        self.dealt: list[DamageRecord] = []
        self.alive = False
        """And shown in this tick."""
        self.is_bot = True
        self.judged = False
        """Whether its faults count: a bot plays it, and the audit has its team's view."""
        self.respawn_at = NEVER
        self.standing: Command | None = None
        self.commanded_at = NEVER
        """When it was last given a standing command."""
        self.acted_at = NEVER
        """When it last dealt damage, cast or was paid for a death."""
        self.fought_at = NEVER
        """When it last hurt a hero or was hurt by one."""

    def advance(self, time: float, unit: Unit | None, seen: bool) -> None:
        """Adds this tick's snapshot. With no unit, the hero is dead or hidden."""
        self.alive = unit is not None and unit.hp > 0.0
        if unit is not None:
            self.unit = unit
            self.max_health = or_default(unit.max_hp, max(self.max_health, unit.hp))
        if not self.alive:
            self.standing = None
        health = self.unit.hp / self.max_health if self.alive and self.max_health > 0.0 else 0.0
        self.before = self.now
        self.now = HeroSnapshot(
            self._traits, time, self.unit, health, seen and self.alive, self.standing
        )
        self._history.append(self.now)
        if self._history[0].time < time - 2.0 * MEMORY:
            self._history = self.snapshots(time - MEMORY, time)
            self.taken = _between(self.taken, time - MEMORY, time)
            self.dealt = _between(self.dealt, time - MEMORY, time)

    def at(self, time: float) -> HeroSnapshot:
        """The last snapshot by that time, or else the first."""
        return self._history[max(0, self._count_by(time + INSTANT) - 1)]

    def snapshots(self, start: float, end: float) -> list[HeroSnapshot]:
        """The snapshots between two match times, both included."""
        return self._history[self._count_by(start - INSTANT) : self._count_by(end + INSTANT)]

    def hits_taken(self, start: float, end: float) -> list[DamageRecord]:
        """The hits that it took between two match times, both included."""
        return _between(self.taken, start, end)

    def hits_dealt(self, start: float, end: float) -> list[DamageRecord]:
        """The hits that it dealt between two match times, both included."""
        return _between(self.dealt, start, end)

    def share(self, amount: float) -> float:
        """Points of health as a share of its full health."""
        return amount / self.max_health if self.max_health > 0.0 else 0.0

    def _count_by(self, time: float) -> int:
        low = 0
        high = len(self._history)
        while low < high:
            middle = (low + high) // 2
            if self._history[middle].time <= time:
                low = middle + 1
            else:
                high = middle
        return low


def _between(hits: list[DamageRecord], start: float, end: float) -> list[DamageRecord]:
    last = len(hits)
    while last > 0 and hits[last - 1].time > end + INSTANT:
        last -= 1
    first = last
    while first > 0 and hits[first - 1].time >= start - INSTANT:
        first -= 1
    return hits[first:last]
