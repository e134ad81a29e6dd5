"""A stun on the stunned, or an ultimate on the doomed."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from gankai.audit.abilities import effective_health, is_hostile, rank_of, stun_time
from gankai.audit.detector import Detector
from gankai.audit.faults import Fault
from gankai.audit.hero import HeroHistory
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_between, distance_to_segment, length, or_default
from gankai.audit.thresholds import (
    KILL_MARGIN,
    NOTICE_TIME,
    WASTE_DESPERATE,
    WASTE_DIES_IN,
    WASTE_DOOMED,
    WASTE_OVERLAP,
)
from gankai.game.event import Event, EventKind
from gankai.game.kits.specs import SkillSpec
from gankai.game.observation import Unit
from gankai.game.sheets import SkillSheet
from gankai.game.terms import EffectKind, Targeting
from gankai.game.trait_table import DAMAGES, ENDS_ON_DAMAGE, stuns

_OUTLIVE_A_HIT: Final = (EffectKind.SUMMON, EffectKind.CAST)


@final
class _Overkill:
    """An ultimate on a hero that is nearly dead. What follows shows whether it was needed."""

    def __init__(
        self, caster: HeroHistory, victim: HeroHistory, cast: Event, time: float, sure: bool
    ) -> None:
        self.caster: Final = caster
        self.victim: Final = victim
        self.ability: Final = cast.name
        self.time: Final = time
        self.sure: Final = sure
        """Whether what was already on its way would kill."""


@final
class WastedAbilityDetector(Detector):
    """Flags a stun that an earlier one covers, or an ultimate on a dying hero."""

    def __init__(self) -> None:
        self._overkills: list[_Overkill] = []

    def watch(self, match: MatchState) -> None:
        for event in match.world.events:
            if event.kind is EventKind.CAST:
                self._cast(match, event)
        if self._overkills:
            self._overkills = [it for it in self._overkills if _is_open(match, it)]

    def _cast(self, match: MatchState, cast: Event) -> None:
        hero = match.hero(cast.source)
        if hero is None or not hero.judged or cast.name not in match.description.skills:
            return
        spec = match.book.skill(cast.name, max(1, rank_of(hero.before.unit, cast.name)))
        sheet = spec.sheet
        if not is_hostile(spec) or _could_hit_several(match, hero, spec):
            return
        victims = [it for it in match.heroes if _is_aimed_at(it, hero, cast, sheet)]
        if len(victims) != 1:
            return
        victim = victims[0]
        seen = victim.at(match.time - NOTICE_TIME)
        stun = stun_time(spec)
        lands = hero.before.time + _time_to_land(
            sheet, distance_between(hero.before.unit, victim.unit)
        )
        covered = lands + WASTE_OVERLAP * stun
        lasting = [it for it in seen.unit.statuses if it.until >= covered]
        if stun > 0.0 and any(_holds_fast(match.traits.status(it).mask) for it in lasting):
            what = f"cast {match.name(cast.name)} on {victim.name}, who was stunned anyway"
            match.flag(Fault.WASTED_SKILL, hero, match.time, stun, what)
        elif sheet.ultimate and not _goes_on(spec) and hero.before.health >= WASTE_DESPERATE:
            sure = _incoming_damage(match, victim.unit) * KILL_MARGIN >= effective_health(
                victim.unit
            )
            if sure or seen.health < WASTE_DOOMED:
                self._overkills.append(_Overkill(hero, victim, cast, match.time, sure))


def _holds_fast(traits: i64) -> bool:
    """Whether it is a stun that the next hit will not end."""
    return stuns(traits) and traits & ENDS_ON_DAMAGE == 0


def _goes_on(spec: SkillSpec) -> bool:
    """Whether it leaves a zone, a summon or another skill in play, whoever dies."""
    return spec.lasts or any(effect.kind in _OUTLIVE_A_HIT for effect in spec.effects)


def _could_hit_several(match: MatchState, hero: HeroHistory, spec: SkillSpec) -> bool:
    """Whether it is a cone, a fan, a wall or a bounce, with two enemy heroes within its reach."""
    if not (spec.angle > 0.0 or spec.shots > 1 or spec.across > 0.0 or spec.bounces > 0):
        return False
    farthest = spec.range + spec.radius + spec.across / 2.0 + spec.bounce_range
    near = 0
    for enemy in match.heroes:
        if enemy.team is not hero.team and enemy.before.seen:
            gap = distance_between(enemy.before.unit, hero.before.unit)
            near += 1 if gap <= farthest + or_default(enemy.unit.radius) else 0
    return near > 1


def _is_open(match: MatchState, cast: _Overkill) -> bool:
    """Judges it once the victim is dead."""
    if not any(death.unit.id == cast.victim.id for death in match.deaths):
        return match.time - cast.time < WASTE_DIES_IN
    hits = cast.victim.hits_taken(cast.time, match.time)
    if cast.sure or all(hit.name != cast.ability for hit in hits):
        what = f"spent {match.name(cast.ability)} on {cast.victim.name}, who was dying anyway"
        severity = WASTE_DIES_IN - (match.time - cast.time)
        match.flag(Fault.WASTED_SKILL, cast.caster, cast.time, severity, what)
    return False


def _is_aimed_at(enemy: HeroHistory, hero: HeroHistory, cast: Event, sheet: SkillSheet) -> bool:
    if enemy.team is hero.team or not enemy.before.seen:
        return False
    unit = enemy.before.unit
    caster = hero.before.unit
    width = sheet.radius + or_default(unit.radius)
    if sheet.targeting is Targeting.SELF:
        # The way that its caster faced is not observed.
        return not sheet.offset and distance_between(unit, caster) <= width
    if sheet.targeting is Targeting.DIRECTION:
        return distance_to_segment(unit, caster.x, caster.y, cast.x, cast.y) <= width
    if sheet.targeting is Targeting.UNIT and sheet.radius == 0:
        return enemy.id == cast.target
    return length(unit.x - cast.x, unit.y - cast.y) <= width


def _time_to_land(sheet: SkillSheet, distance: float) -> float:
    speed = float(sheet.dash_speed or sheet.projectile_speed)
    return float(sheet.cast_time + sheet.delay) + (distance / speed if speed > 0.0 else 0.0)


def _incoming_damage(match: MatchState, victim: Unit) -> float:
    """The damage that it can no longer escape, and that there has been time to notice."""
    total = 0.0
    for shot in match.world.shots:
        if shot.target == victim.id and shot.started_at <= match.time - NOTICE_TIME:
            total += or_default(shot.damage)
    for status in victim.statuses:
        if match.traits.status(status).has(DAMAGES):
            total += or_default(status.amount) * min(WASTE_DIES_IN, status.until - match.time)
    return total * (1.0 - max(or_default(victim.physical_resist), or_default(victim.magic_resist)))
