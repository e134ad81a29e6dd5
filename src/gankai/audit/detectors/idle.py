"""Standing about with nothing to wait for."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.findings import Case
from gankai.audit.hero import NEVER, Hero, Step, activity
from gankai.audit.thresholds import (
    IDLE_AMBUSH,
    IDLE_DRIFT,
    IDLE_HEALED,
    IDLE_OPENING,
    IDLE_POST,
    IDLE_POST_WAIT,
    IDLE_TIME,
    IDLE_WAVE,
)
from gankai.game.terms import INSTANT, Activity, opponent
from gankai.game.trait_table import HEALS


@final
class Idle(HeroDetector):
    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._spot: Step | None = None
        """Where and when it came to a stand."""
        self._excused_at = NEVER
        self._case: Case | None = None

    def forget(self) -> None:
        self._spot = None

    def watch(self, field: Field) -> None:
        hero = self.hero
        spot = self._spot
        if spot is None or self._is_busy(field, spot):
            self._spot = hero.now
            self._excused_at = field.time
            self._case = None
        elif self._is_waiting(field, field.time - spot.time):
            self._excused_at = field.time
            self._case = None
        elif field.time - self._excused_at >= IDLE_TIME - INSTANT:
            if self._case is None:
                self._case = field.flag(Fault.IDLE, hero, self._excused_at, 0.0, "")
            self._case.severity = round(field.time - self._excused_at, 3)
            where = " in the fountain" if field.terrain.in_fountain(hero.unit) else ""
            self._case.what = f"stood{where} for {self._case.severity:.0f} s"

    def _is_busy(self, field: Field, spot: Step) -> bool:
        hero = self.hero
        doing = activity(hero.unit)
        return (
            not field.within(hero.unit, spot.unit, IDLE_DRIFT)
            or hero.acted_at == field.time
            or doing is Activity.ATTACKING
            or doing is Activity.RECALLING
            or not hero.now.can_walk()
        )

    def _is_waiting(self, field: Field, stood: float) -> bool:
        hero = self.hero
        unit = hero.unit
        terrain = field.terrain
        if terrain.in_fountain(unit):
            state = unit.hero
            drained = state is not None and state.mana < IDLE_HEALED * state.max_mana
            if drained or hero.now.health < IDLE_HEALED:
                return True
        elif field.time < IDLE_OPENING:
            return True
        if hero.now.has(HEALS) or field.minion_near(unit, IDLE_WAVE):
            return True
        if stood < IDLE_POST_WAIT and terrain.by_post(unit, IDLE_POST):
            return True
        if stood >= IDLE_AMBUSH or hero.fought_at >= field.time - IDLE_TIME:
            return False
        # In ambush, or holding its ground against an enemy.
        in_brush = terrain.router.brush_at(unit.x, unit.y) >= 0
        return in_brush or len(field.around(unit, opponent(hero.team), field.time)) > 0
