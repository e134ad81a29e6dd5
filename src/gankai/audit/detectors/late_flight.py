"""Dying without having tried to leave."""

# mypyc: compile

from typing import final

from gankai.audit.detector import Detector, victim_of
from gankai.audit.faults import Fault
from gankai.audit.field import Death, Field
from gankai.audit.hero import Blow, Hero, Step, activity
from gankai.audit.terrain import apart
from gankai.audit.thresholds import (
    AFTERMATH,
    LAST_FIGHT,
    LATE_CLOSE_CALL,
    LATE_HEALTH,
    LATE_TIME,
    LATE_TRIED,
    NEAR,
)
from gankai.game.terms import INSTANT, Activity, Kind, opponent


@final
class LateFlight(Detector):
    def watch(self, field: Field) -> None:
        for death in field.settled:
            hero = victim_of(field, death)
            if hero is not None and not field.was_traded(death):
                _judge(field, hero, death)


def _judge(field: Field, hero: Hero, death: Death) -> None:
    blows = hero.blows_taken(death.time - LAST_FIGHT, death.time)
    if not blows or _was_committed(field, hero, death):
        return
    free = away = 0.0
    last: Step | None = None
    start = death.time
    for step in hero.steps(blows[0].time, death.time):
        if step.health > LATE_HEALTH:
            free = away = 0.0
            start = death.time
        elif step.health > 0.0:
            start = min(start, step.time)
            if step.can_walk():
                free += field.tick
            if last is not None and (step.is_walking() or activity(step.unit) is Activity.DASHING):
                away += _retreat(field, blows, last, step)
        last = step
    if free >= LATE_TIME - INSTANT and away < LATE_TRIED * field.terrain.unit:
        what = f"stayed for {death.time - start:.1f} s on low health, and died"
        field.flag(Fault.LATE_FLIGHT, hero, start, free, what)


def _retreat(field: Field, blows: list[Blow], last: Step, step: Step) -> float:
    """How far one step took it from the attacker that it left the most behind."""
    best = 0.0
    for blow in blows:
        source = blow.source
        if source is not None:
            enemy = field.hero_of(source)
            place = source if enemy is None else enemy.at(last.time).unit
            best = max(best, apart(step.unit, place) - apart(last.unit, place))
    return best


def _was_committed(field: Field, hero: Hero, death: Death) -> bool:
    """Whether it had a reason to stay: a gank with the numbers, a near kill, or its core."""
    then = death.time - field.tick
    enemies = field.around(death.unit, opponent(hero.team), then)
    fighting = 0
    for ally in field.around(death.unit, hero.team, then):
        for blow in ally.blows_dealt(death.time - AFTERMATH, death.time):
            victim = field.hero_of(blow.target)
            if victim is not None:
                if ally is hero and 0.0 < victim.at(then).health < LATE_CLOSE_CALL:
                    return True
                fighting += 1
                break
    if fighting > 1 and fighting >= len(enemies):
        return True
    for unit in field.world.units:
        ours = unit.kind is Kind.CORE and unit.team is hero.team
        if ours and field.within(unit, death.unit, NEAR):
            return True
    return False
