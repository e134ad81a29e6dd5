"""Fleeing at an enemy in plain sight."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import NEVER, Hero, Step
from gankai.audit.terrain import apart
from gankai.audit.thresholds import (
    FLIGHT_CLOSING,
    FLIGHT_CORNERED,
    FLIGHT_HEALTH,
    FLIGHT_TIME,
    NOTICE,
    REPEAT,
)


@final
class FlightIntoDanger(HeroDetector):
    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._flagged_at = NEVER

    def watch(self, field: Field) -> None:
        hero = self.hero
        if hero.fought_at != field.time or field.time - self._flagged_at <= REPEAT:
            return
        start = hero.at(field.time - FLIGHT_TIME)
        if not 0.0 < start.health <= FLIGHT_HEALTH:
            return
        for step in hero.steps(start.time, field.time):
            if not step.is_walking():
                return
        for blow in hero.blows_taken(field.time, field.time):
            enemy = field.hero_of(blow.source)
            if enemy is not None and enemy.alive and self._ran_at(field, start, enemy):
                self._flagged_at = field.time
                what = f"fled at {enemy.name} with {start.health:.0%} health"
                field.flag(Fault.FLIGHT_INTO_DANGER, hero, start.time, 1.0 - start.health, what)
                return

    def _ran_at(self, field: Field, start: Step, enemy: Hero) -> bool:
        hero = self.hero
        for step in enemy.steps(start.time - NOTICE, field.time):
            if not step.seen:
                return False
        # Towards both where the enemy was and where it is, so that being overtaken is no fault.
        enough = FLIGHT_CLOSING * field.terrain.unit
        for place in (enemy.at(start.time).unit, enemy.unit):
            if apart(start.unit, place) - apart(hero.unit, place) < enough:
                return False
        if apart(hero.unit, enemy.unit) >= apart(start.unit, enemy.at(start.time).unit):
            return False
        dx = hero.unit.x - start.unit.x
        dy = hero.unit.y - start.unit.y
        for other in field.around(start.unit, enemy.team, start.time, FLIGHT_CORNERED):
            place = other.at(start.time).unit
            if (place.x - start.unit.x) * dx + (place.y - start.unit.y) * dy < 0.0:
                return False
        return True
