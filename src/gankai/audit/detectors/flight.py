"""Fleeing at an enemy in plain sight."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.hero import NEVER, HeroHistory, HeroSnapshot
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_between
from gankai.audit.thresholds import (
    FLIGHT_CLOSING,
    FLIGHT_CORNERED,
    FLIGHT_HEALTH,
    FLIGHT_TIME,
    NOTICE_TIME,
    REPEAT,
)


@final
class FlightIntoDangerDetector(HeroDetector):
    """Flags a hero on low health that walks at a visible enemy, and is hit."""

    def __init__(self, hero: HeroHistory) -> None:
        super().__init__(hero)
        self._flagged_at = NEVER

    def watch(self, match: MatchState) -> None:
        hero = self.hero
        if hero.fought_at != match.time or match.time - self._flagged_at <= REPEAT:
            return
        start = hero.at(match.time - FLIGHT_TIME)
        if not 0.0 < start.health <= FLIGHT_HEALTH:
            return
        for snapshot in hero.snapshots(start.time, match.time):
            if not snapshot.is_walking():
                return
        for hit in hero.hits_taken(match.time, match.time):
            enemy = match.hero_of(hit.source)
            if enemy is not None and enemy.alive and self._ran_at(match, start, enemy):
                self._flagged_at = match.time
                what = f"fled at {enemy.name} with {start.health:.0%} health"
                match.flag(Fault.FLIGHT_INTO_DANGER, hero, start.time, 1.0 - start.health, what)
                return

    def _ran_at(self, match: MatchState, start: HeroSnapshot, enemy: HeroHistory) -> bool:
        hero = self.hero
        for snapshot in enemy.snapshots(start.time - NOTICE_TIME, match.time):
            if not snapshot.seen:
                return False
        # Towards both where the enemy was and where it is, so that being overtaken is no fault.
        enough = FLIGHT_CLOSING * match.terrain.length_unit
        for place in (enemy.at(start.time).unit, enemy.unit):
            if distance_between(start.unit, place) - distance_between(hero.unit, place) < enough:
                return False
        if distance_between(hero.unit, enemy.unit) >= distance_between(
            start.unit, enemy.at(start.time).unit
        ):
            return False
        dx = hero.unit.x - start.unit.x
        dy = hero.unit.y - start.unit.y
        for other in match.heroes_near(start.unit, enemy.team, start.time, FLIGHT_CORNERED):
            place = other.at(start.time).unit
            if (place.x - start.unit.x) * dx + (place.y - start.unit.y) * dy < 0.0:
                return False
        return True
