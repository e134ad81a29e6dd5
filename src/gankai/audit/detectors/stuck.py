"""Trying to walk, and getting nowhere."""

# mypyc: compile

import math
from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.findings import Case
from gankai.audit.hero import Hero, Step
from gankai.audit.terrain import apart, length
from gankai.audit.thresholds import ARRIVED, STUCK_DRIFT, STUCK_TIME
from gankai.game.command import CommandKind
from gankai.game.terms import INSTANT


@final
class Stuck(HeroDetector):
    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._spot: Step | None = None
        self._case: Case | None = None

    def forget(self) -> None:
        self._spot = None

    def watch(self, field: Field) -> None:
        hero = self.hero
        spot = self._spot
        if (
            spot is None
            or not field.within(hero.unit, spot.unit, STUCK_DRIFT)
            or not hero.now.is_walking()
            or not hero.now.can_walk()
            or hero.acted_at == field.time
            or self._has_arrived(field)
        ):
            self._spot = hero.now
            self._case = None
        elif field.time - spot.time >= STUCK_TIME - INSTANT:
            if self._case is None:
                self._case = field.flag(Fault.STUCK, hero, spot.time, 0.0, "")
            self._case.severity = round(field.time - spot.time, 3)
            self._case.what = f"walked for {self._case.severity:.0f} s and got nowhere"

    def _has_arrived(self, field: Field) -> bool:
        """A goal inside a wall is reached at the wall."""
        hero = self.hero
        command = hero.now.standing
        if command is None or apart(hero.unit, hero.before.unit) > 0.0:
            return False
        if command.kind is CommandKind.STEER:
            return not length(command.x, command.y) > 0.0
        if not math.isfinite(command.x + command.y):
            return False
        x, y = field.terrain.router.nearest_open(command.x, command.y)
        return length(x - hero.unit.x, y - hero.unit.y) <= ARRIVED * field.terrain.unit
