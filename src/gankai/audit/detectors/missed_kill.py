"""Letting an enemy live that one blow would kill."""

# mypyc: compile

from typing import final

from gankai.audit.abilities import (
    attack_damage,
    attack_reach,
    effective_health,
    instant_damage,
    is_hostile,
    range_of,
    ready_abilities,
)
from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.findings import FaultCase
from gankai.audit.hero import HeroHistory
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_between, is_structure, or_default
from gankai.audit.thresholds import HEALTHY, KILL_MARGIN, KILL_SAFE_HEALTH, KILL_TIME, NEAR
from gankai.game.kits.specs import SkillSpec
from gankai.game.observation import Unit
from gankai.game.observed_casts import can_target
from gankai.game.terms import INSTANT, Targeting
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    BLOCKS_TARGETED,
    CANNOT_DIE,
    STOPS_ATTACKING,
    UNTARGETABLE,
)


@final
class MissedKillDetector(HeroDetector):
    """Flags a hero that could safely kill with one hit for `KILL_TIME`, and does not."""

    def __init__(self, hero: HeroHistory) -> None:
        super().__init__(hero)
        self._victim: HeroHistory | None = None
        self._since = 0.0
        self._case: FaultCase | None = None

    def reset(self) -> None:
        self._victim = None

    def watch(self, match: MatchState) -> None:
        victim = self._find_victim(match)
        if victim is None or victim is not self._victim or self._is_trying(match, victim):
            self._victim = victim
            self._since = match.time
            self._case = None
        elif match.time - self._since >= KILL_TIME - INSTANT:
            if self._case is None:
                self._case = match.flag(Fault.MISSED_KILL, self.hero, self._since, 0.0, "")
            seconds = self._case.severity = round(match.time - self._since, 3)
            self._case.what = f"let {victim.name} live on {victim.unit.hp:.0f} for {seconds:.1f} s"

    def _find_victim(self, match: MatchState) -> HeroHistory | None:
        hero = self.hero
        if hero.now.health < KILL_SAFE_HEALTH:
            return None
        for enemy in match.heroes:
            if enemy.team is hero.team or not enemy.now.seen or enemy.now.health > HEALTHY:
                continue
            near = match.within(hero.unit, enemy.unit, NEAR)
            if near and self._can_kill(match, enemy) and self._is_safe(match, enemy):
                return enemy
        return None

    def _can_kill(self, match: MatchState, enemy: HeroHistory) -> bool:
        me = self.hero.unit
        victim = enemy.unit
        if not self.hero.now.can_walk() or enemy.now.has(BLOCKS_DAMAGE | CANNOT_DIE | UNTARGETABLE):
            return False
        distance = distance_between(me, victim)
        needed = effective_health(victim) / KILL_MARGIN
        evades = victim.hero is not None and victim.hero.evasion > 0.0
        armed = not self.hero.now.has(STOPS_ATTACKING) and not evades
        if armed and distance <= attack_reach(me, victim) and attack_damage(me, victim) >= needed:
            return True
        if self.hero.now.can_cast():
            for spec in ready_abilities(match, me, match.time):
                if (
                    _is_sure(match, spec, me, enemy)
                    and distance <= range_of(me, spec) + or_default(victim.radius)
                    and instant_damage(match, spec, me, victim) >= needed
                ):
                    return True
        return False

    def _is_safe(self, match: MatchState, enemy: HeroHistory) -> bool:
        me = self.hero.unit
        for unit in match.world.units:
            guards = is_structure(unit) and unit.team is enemy.team
            if guards and min(
                distance_between(unit, me), distance_between(unit, enemy.unit)
            ) <= attack_reach(unit, me):
                return False
        others = len(match.heroes_near(me, enemy.team, match.time)) - 1
        return others <= len(match.heroes_near(me, me.team, match.time))

    def _is_trying(self, match: MatchState, victim: HeroHistory) -> bool:
        hero = self.hero
        for command in match.commands:
            if command.hero == hero.id and command.target == victim.id:
                return True
        for hit in hero.hits_dealt(match.time, match.time):
            if hit.target.id == victim.id:
                return True
        return hero.unit.target == victim.id


def _is_sure(match: MatchState, spec: SkillSpec, me: Unit, enemy: HeroHistory) -> bool:
    """Whether the ability cannot miss that enemy, or be blocked."""
    return (
        spec.targeting is Targeting.UNIT
        and is_hostile(spec)
        and not enemy.now.has(BLOCKS_TARGETED)
        and can_target(match.book, match.world.units, me, spec, enemy.unit, False)
    )
