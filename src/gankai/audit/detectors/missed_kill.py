"""Letting an enemy live that one blow would kill."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.findings import Case
from gankai.audit.hero import Hero
from gankai.audit.skills import (
    attack_damage,
    attack_reach,
    instant_damage,
    is_hostile,
    life,
    ready_skills,
)
from gankai.audit.terrain import apart, given, is_structure
from gankai.audit.thresholds import HEALTHY, KILL_MARGIN, KILL_SAFE_HEALTH, KILL_TIME, NEAR
from gankai.game.terms import INSTANT, Targeting
from gankai.game.trait_table import BLOCKS_DAMAGE, STOPS_ATTACKING


@final
class MissedKill(HeroDetector):
    def __init__(self, hero: Hero) -> None:
        super().__init__(hero)
        self._prey: Hero | None = None
        self._since = 0.0
        self._case: Case | None = None

    def forget(self) -> None:
        self._prey = None

    def watch(self, field: Field) -> None:
        prey = self._find_prey(field)
        if prey is None or prey is not self._prey or self._is_trying(field, prey):
            self._prey = prey
            self._since = field.time
            self._case = None
        elif field.time - self._since >= KILL_TIME - INSTANT:
            if self._case is None:
                self._case = field.flag(Fault.MISSED_KILL, self.hero, self._since, 0.0, "")
            seconds = self._case.severity = round(field.time - self._since, 3)
            self._case.what = f"let {prey.name} live on {prey.unit.hp:.0f} for {seconds:.1f} s"

    def _find_prey(self, field: Field) -> Hero | None:
        hero = self.hero
        if hero.now.health < KILL_SAFE_HEALTH:
            return None
        for enemy in field.heroes:
            if enemy.team is hero.team or not enemy.now.seen or enemy.now.health > HEALTHY:
                continue
            near = field.within(hero.unit, enemy.unit, NEAR)
            if near and self._can_kill(field, enemy) and self._is_safe(field, enemy):
                return enemy
        return None

    def _can_kill(self, field: Field, enemy: Hero) -> bool:
        me = self.hero.unit
        prey = enemy.unit
        if not self.hero.now.can_walk() or enemy.now.has(BLOCKS_DAMAGE):
            return False
        distance = apart(me, prey)
        needed = life(prey) / KILL_MARGIN
        armed = not self.hero.now.has(STOPS_ATTACKING)
        if armed and distance <= attack_reach(me, prey) and attack_damage(me, prey) >= needed:
            return True
        if self.hero.now.can_cast():
            for ability, sheet in ready_skills(field, me, field.time):
                sure = sheet.targeting is Targeting.UNIT and is_hostile(sheet)
                in_range = distance <= given(ability.range, sheet.range) + given(prey.radius)
                if (
                    sure
                    and in_range
                    and instant_damage(field.traits, ability, sheet, me, prey) >= needed
                ):
                    return True
        return False

    def _is_safe(self, field: Field, enemy: Hero) -> bool:
        me = self.hero.unit
        for unit in field.world.units:
            guards = is_structure(unit) and unit.team is enemy.team
            if guards and min(apart(unit, me), apart(unit, enemy.unit)) <= attack_reach(unit, me):
                return False
        others = len(field.around(me, enemy.team, field.time)) - 1
        return others <= len(field.around(me, me.team, field.time))

    def _is_trying(self, field: Field, prey: Hero) -> bool:
        hero = self.hero
        for command in field.commands:
            if command.hero == hero.id and command.target == prey.id:
                return True
        for blow in hero.blows_dealt(field.time, field.time):
            if blow.target.id == prey.id:
                return True
        return hero.unit.target == prey.id
