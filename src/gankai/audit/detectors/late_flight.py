"""Dying without having tried to leave."""

# mypyc: compile

from typing import final

from gankai.audit.detector import Detector, victim_of
from gankai.audit.faults import Fault
from gankai.audit.hero import DamageRecord, HeroHistory, HeroSnapshot, activity
from gankai.audit.match_state import DeathRecord, MatchState
from gankai.audit.terrain import distance_between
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
class LateFlightDetector(Detector):
    """Flags a hero that stays on low health for no good reason, and dies untraded."""

    def watch(self, match: MatchState) -> None:
        for death in match.settled:
            hero = victim_of(match, death)
            if hero is not None and not match.was_traded(death):
                _judge(match, hero, death)


def _judge(match: MatchState, hero: HeroHistory, death: DeathRecord) -> None:
    hits = hero.hits_taken(death.time - LAST_FIGHT, death.time)
    if not hits or _was_committed(match, hero, death):
        return
    free = away = 0.0
    last: HeroSnapshot | None = None
    start = death.time
    for snapshot in hero.snapshots(hits[0].time, death.time):
        if snapshot.health > LATE_HEALTH:
            free = away = 0.0
            start = death.time
        elif snapshot.health > 0.0:
            start = min(start, snapshot.time)
            if snapshot.can_walk():
                free += match.tick
            if last is not None and (
                snapshot.is_walking() or activity(snapshot.unit) is Activity.DASHING
            ):
                away += _retreat(match, hits, last, snapshot)
        last = snapshot
    if free >= LATE_TIME - INSTANT and away < LATE_TRIED * match.terrain.length_unit:
        what = f"stayed for {death.time - start:.1f} s on low health, and died"
        match.flag(Fault.LATE_FLIGHT, hero, start, free, what)


def _retreat(
    match: MatchState, hits: list[DamageRecord], last: HeroSnapshot, snapshot: HeroSnapshot
) -> float:
    """How far one step took it from the attacker that it left the most behind."""
    best = 0.0
    for hit in hits:
        source = hit.source
        if source is not None:
            enemy = match.hero_of(source)
            place = source if enemy is None else enemy.at(last.time).unit
            best = max(
                best, distance_between(snapshot.unit, place) - distance_between(last.unit, place)
            )
    return best


def _was_committed(match: MatchState, hero: HeroHistory, death: DeathRecord) -> bool:
    """Whether it had a reason to stay: a gank with the numbers, a near kill, or its core."""
    then = death.time - match.tick
    enemies = match.heroes_near(death.unit, opponent(hero.team), then)
    fighting = 0
    for ally in match.heroes_near(death.unit, hero.team, then):
        for hit in ally.hits_dealt(death.time - AFTERMATH, death.time):
            victim = match.hero_of(hit.target)
            if victim is not None:
                if ally is hero and 0.0 < victim.at(then).health < LATE_CLOSE_CALL:
                    return True
                fighting += 1
                break
    if fighting > 1 and fighting >= len(enemies):
        return True
    for unit in match.world.units:
        ours = unit.kind is Kind.CORE and unit.team is hero.team
        if ours and match.within(unit, death.unit, NEAR):
            return True
    return False
