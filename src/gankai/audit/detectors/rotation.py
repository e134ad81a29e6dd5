"""Crossing the map, only to turn round."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import Hero, Step, activity
from gankai.audit.terrain import apart, is_structure
from gankai.audit.thresholds import (
    HEALTHY,
    ROTATION_BACK,
    ROTATION_CALLED,
    ROTATION_DIRECT,
    ROTATION_LENGTH,
    ROTATION_STAY,
    ROTATION_THERE,
)
from gankai.game.terms import Activity, opponent


@final
class WastedRotation(HeroDetector):
    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._start: Step | None = None
        """Where it last did anything."""
        self._end = hero.now
        """The furthest that it has been from there."""
        self._length = 0.0
        self._stay = 0.0
        self._trip: tuple[float, float, str] | None = None
        """The start and end of one that was for nothing, unless a fight now explains it."""

    def forget(self) -> None:
        self._start = None
        self._trip = None

    def watch(self, field: Field) -> None:
        hero = self.hero
        self._settle(field)
        start = self._start
        if start is None or max(hero.acted_at, hero.fought_at) == field.time:
            self._set_out(hero.now)
            return
        out = apart(hero.unit, start.unit)
        if field.terrain.in_fountain(hero.unit):
            # A walk home has its purpose. A recall from where it has only just arrived has none.
            if not field.within(hero.unit, hero.before.unit, ROTATION_BACK):
                self._judge(field, start, "recalled")
            self._set_out(hero.now)
        elif out > self._length:
            self._length = out
            self._end = hero.now
            self._stay = 0.0
        elif field.within(hero.unit, self._end.unit, ROTATION_THERE):
            if activity(hero.unit) is not Activity.RECALLING:
                self._stay += field.tick
        elif out <= self._length - ROTATION_BACK * field.terrain.unit:
            if self._length - out >= ROTATION_DIRECT * apart(hero.unit, self._end.unit):
                self._judge(field, start, "walked back")
            self._set_out(self._end)

    def _set_out(self, start: Step) -> None:
        self._start = self._end = start
        self._length = self._stay = 0.0

    def _judge(self, field: Field, start: Step, then: str) -> None:
        end = self._end
        if self._length < ROTATION_LENGTH * field.terrain.unit or self._stay >= ROTATION_STAY:
            return
        hero = self.hero
        enemy = opponent(hero.team)
        if start.health < HEALTHY or end.health < HEALTHY:
            return
        homeward = field.terrain.depth(end.unit) < field.terrain.depth(start.unit)
        if homeward and field.around(start.unit, enemy, start.time):
            return  # A retreat.
        # Enemies at the far end were either driven off or too many: both are worth the walk.
        if not field.around(end.unit, enemy, end.time):
            self._trip = (start.time, end.time, then)

    def _settle(self, field: Field) -> None:
        if self._trip is None:
            return
        start, end, then = self._trip
        if self.hero.fought_at > end or self._is_on_objective(field):
            self._trip = None
        elif field.time >= end + ROTATION_CALLED:
            self._trip = None
            what = f"walked for {end - start:.0f} s, did nothing, and {then}"
            field.flag(Fault.WASTED_ROTATION, self.hero, start, end - start, what)

    def _is_on_objective(self, field: Field) -> bool:
        for blow in self.hero.blows_dealt(field.time, field.time):
            if is_structure(blow.target) or field.terrain.is_epic(blow.target):
                return True
        return False
