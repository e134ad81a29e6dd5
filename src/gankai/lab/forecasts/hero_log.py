"""What happened to the heroes of a match, from the teams' observations alone."""

from array import array
from bisect import bisect_right
from math import hypot, nan
from typing import NamedTuple

from gankai.audit.terrain import MapGeometry
from gankai.audit.thresholds import NEAR
from gankai.game import Description, EventKind, Kind, Observation, Team, Unit
from gankai.game.cleaning import ObservationCleaner
from gankai.game.terms import INSTANT
from gankai.replay import RecordedDeath
from gankai.replay.overview import overview
from gankai.replay.timeline import Timeline


class HeroBlow(NamedTuple):
    """One tick's damage to a hero by enemy heroes, or by their summons."""

    before: float
    """The time of the last observation that does not show it."""
    time: float
    attackers: frozenset[int]
    victim: int
    harm: float
    """The share of its full health that the victim lost in that tick."""


class HeroLog:
    """Each hero's health at every tick, the blows between heroes, and their deaths."""

    def __init__(self, description: Description) -> None:
        self.tick = description.tick
        self.teams: dict[int, Team] = {}
        self.blows: list[HeroBlow] = []
        self.deaths: list[tuple[float, int]] = []
        """Times and ids, oldest first."""
        self._near = NEAR * MapGeometry(description).length_unit
        self._cleaner, self._timeline = ObservationCleaner(), Timeline()
        self._times = array("d")
        self._health: dict[int, array[float]] = {}
        self._peak: dict[int, float] = {}
        self._last_seen: dict[int, Unit] = {}
        self._has_damage_events = False

    def add(self, blue: Observation, red: Observation) -> None:
        """Takes the next tick."""
        seen = self._cleaner.clean(overview([blue, red]))
        lost: list[RecordedDeath] = []
        self._timeline.observe(seen, [Team.BLUE, Team.RED], lost, {})
        died = {death.id for death in lost if death.kind is Kind.HERO}
        self.deaths += [(seen.time, hero) for hero in sorted(died)]
        alive = {unit.id: unit for unit in seen.units if unit.kind is Kind.HERO and unit.hp > 0}
        self._last_seen |= alive
        harms = self._note_health(alive, died)
        if self._times:
            self.blows += [
                HeroBlow(self._times[-1], seen.time, frozenset(by), hero, harms.get(hero, 0.0))
                for hero, by in self._attackers(seen, harms, {*alive, *died}).items()
            ]
        self._times.append(seen.time)

    def health(self, hero: int, time: float) -> float:
        """The hero's share of its full health at that time. NaN for one that was never seen."""
        tick = max(0, bisect_right(self._times, time + INSTANT) - 1)
        return self._health[hero][tick] if hero in self._health else nan

    def health_after(self, hero: int, time: float, seconds: float) -> float:
        """Its share `seconds` later, or at the match's end. 0 if it dies meanwhile."""
        first = bisect_right(self.deaths, time + INSTANT, key=lambda death: death[0])
        last = bisect_right(self.deaths, time + seconds + INSTANT, key=lambda death: death[0])
        died = any(dead == hero for _, dead in self.deaths[first:last])
        return 0.0 if died else self.health(hero, time + seconds)

    def _note_health(self, alive: dict[int, Unit], died: set[int]) -> dict[int, float]:
        """Returns the share that each hero who lost health has lost."""
        for hero in alive.keys() - self.teams.keys():
            self.teams[hero] = alive[hero].team
            self._health[hero] = array("d", [0.0] * len(self._times))
        harms = {}
        for hero, shares in self._health.items():
            share = 0.0
            if unit := alive.get(hero):
                self._peak[hero] = max(self._peak.get(hero, 0.0), unit.hp)
                share = unit.hp / (unit.max_hp if unit.max_hp > 0 else self._peak[hero])
            # A hero may respawn in the tick of its death.
            if shares and (harm := shares[-1] - (0.0 if hero in died else share)) > 0:
                harms[hero] = harm
            shares.append(share)
        return harms

    def _attackers(
        self, seen: Observation, harms: dict[int, float], present: set[int]
    ) -> dict[int, set[int]]:
        """The enemy heroes who hurt each hero. With no damage events, all who are near it."""
        hits = [(it.source, it.target) for it in seen.events if it.kind is EventKind.DAMAGE]
        self._has_damage_events |= bool(hits)
        if not self._has_damage_events:
            hits = [(by, hero) for hero in harms for by in present if self._are_near(by, hero)]
        found: dict[int, set[int]] = {}
        for source, victim in hits:
            if victim in present:
                hero = source if source in self.teams else _owner(source, seen)
                if hero in self.teams and self.teams[hero] is not self.teams[victim]:
                    found.setdefault(victim, set()).add(hero)
        return found

    def _are_near(self, one: int, other: int) -> bool:
        a, b = self._last_seen[one], self._last_seen[other]
        return hypot(a.x - b.x, a.y - b.y) <= self._near


def _owner(id: int, seen: Observation) -> int:
    return next((unit.owner for unit in seen.units if unit.id == id), id)
