"""A stun on the stunned, or an ultimate on the doomed."""

# mypyc: compile

from typing import Final, final

from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.field import Field
from gankai.audit.hero import Hero
from gankai.audit.skills import is_hostile, life, rank_of, stun_time
from gankai.audit.terrain import apart, beside_line, given, length
from gankai.audit.thresholds import (
    KILL_MARGIN,
    NOTICE,
    WASTE_DESPERATE,
    WASTE_DIES_IN,
    WASTE_DOOMED,
    WASTE_OVERLAP,
)
from gankai.game.event import Event, EventKind
from gankai.game.observation import Unit
from gankai.game.sheets import SkillSheet
from gankai.game.terms import Targeting
from gankai.game.trait_table import DAMAGES, stuns


@final
class _Overkill:
    """An ultimate on a hero that is nearly dead. What follows shows whether it was needed."""

    def __init__(self, caster: Hero, victim: Hero, cast: Event, time: float, sure: bool) -> None:
        self.caster: Final = caster
        self.victim: Final = victim
        self.skill: Final = cast.name
        self.time: Final = time
        self.sure: Final = sure
        """Whether what was already on its way would kill."""


@final
class WastedSkill(Detector):
    def __init__(self) -> None:
        self._overkills: list[_Overkill] = []

    def watch(self, field: Field) -> None:
        for event in field.world.events:
            if event.kind is EventKind.CAST:
                self._cast(field, event)
        if self._overkills:
            self._overkills = [it for it in self._overkills if _is_open(field, it)]

    def _cast(self, field: Field, cast: Event) -> None:
        hero = field.hero(cast.source)
        sheet = field.description.skills.get(cast.name)
        if hero is None or not hero.judged or sheet is None or not is_hostile(sheet):
            return
        victims = [it for it in field.heroes if _is_aimed_at(it, hero, cast, sheet)]
        if len(victims) != 1:
            return
        victim = victims[0]
        seen = victim.at(field.time - NOTICE)
        stun = stun_time(field.traits, sheet, rank_of(hero.unit, cast.name))
        lands = hero.before.time + _time_to_land(sheet, apart(hero.before.unit, victim.unit))
        covered = lands + WASTE_OVERLAP * stun
        lasting = [it for it in seen.unit.statuses if it.until >= covered]
        if stun > 0.0 and any(stuns(field.traits.status(it).mask) for it in lasting):
            what = f"cast {field.name(cast.name)} on {victim.name}, who was stunned anyway"
            field.flag(Fault.WASTED_SKILL, hero, field.time, stun, what)
        elif sheet.ultimate and hero.before.health >= WASTE_DESPERATE:
            sure = _coming(field, victim.unit) * KILL_MARGIN >= life(victim.unit)
            if sure or seen.health < WASTE_DOOMED:
                self._overkills.append(_Overkill(hero, victim, cast, field.time, sure))


def _is_open(field: Field, cast: _Overkill) -> bool:
    """Judges it once the victim is dead."""
    if not any(death.unit.id == cast.victim.id for death in field.deaths):
        return field.time - cast.time < WASTE_DIES_IN
    blows = cast.victim.blows_taken(cast.time, field.time)
    if cast.sure or all(blow.name != cast.skill for blow in blows):
        what = f"spent {field.name(cast.skill)} on {cast.victim.name}, who was dying anyway"
        severity = WASTE_DIES_IN - (field.time - cast.time)
        field.flag(Fault.WASTED_SKILL, cast.caster, cast.time, severity, what)
    return False


def _is_aimed_at(enemy: Hero, hero: Hero, cast: Event, sheet: SkillSheet) -> bool:
    if enemy.team is hero.team or not enemy.before.seen:
        return False
    unit = enemy.before.unit
    caster = hero.before.unit
    width = sheet.radius + given(unit.radius)
    if sheet.targeting is Targeting.SELF:
        return apart(unit, caster) <= width
    if sheet.targeting is Targeting.DIRECTION:
        return beside_line(unit, caster.x, caster.y, cast.x, cast.y) <= width
    if sheet.targeting is Targeting.UNIT and sheet.radius == 0:
        return enemy.id == cast.target
    return length(unit.x - cast.x, unit.y - cast.y) <= width


def _time_to_land(sheet: SkillSheet, distance: float) -> float:
    speed = float(sheet.dash_speed or sheet.projectile_speed)
    return float(sheet.cast_time + sheet.delay) + (distance / speed if speed > 0.0 else 0.0)


def _coming(field: Field, victim: Unit) -> float:
    """The damage that it can no longer escape, and that there has been time to notice."""
    total = 0.0
    for shot in field.world.shots:
        if shot.target == victim.id and shot.started_at <= field.time - NOTICE:
            total += given(shot.damage)
    for status in victim.statuses:
        if field.traits.status(status).has(DAMAGES):
            total += given(status.amount) * min(WASTE_DIES_IN, status.until - field.time)
    return total * (1.0 - max(given(victim.physical_resist), given(victim.magic_resist)))
