"""Work with no hero to fight: last hits, waves, towers and camps."""

# mypyc: compile

import math
from typing import Final

from gankai.game.terms import Kind
from gankai.sparring.micro.agent import Agent, Duty
from gankai.sparring.micro.casting import cast_to_farm
from gankai.sparring.micro.kit import KitAbility
from gankai.sparring.micro.seen_unit import SeenUnit, count_near, nearest, or_default
from gankai.sparring.micro.terrain import WALK, toward
from gankai.sparring.micro.walking import travel, travel_or_recall
from gankai.sparring.micro.world_model import WorldModel

_MINION_SHOT: Final = 900.0
"""About how fast the shots of minions fly."""

_RAMP: Final = 1.8
"""About how much harder than its first shot a tower hits a hero that stays."""


def work_lane(hero: Agent, world: WorldModel, ready: list[KitAbility]) -> None:
    """Farms or pushes the hero's lane: last hits, then a tower, then the wave."""
    me, lane = hero.me, hero.lane
    along, off = lane.locate(me.x, me.y)
    front = min(lane.wave, lane.their_wave)
    if hero.task is Duty.PUSH and along > lane.their_wave + 1200:
        front = lane.wave
    goal = min(front - (350 if hero.is_ranged() else 200), hero.limit)
    if along < hero.limit + 300 and (off < 900 or along > lane.length - 1500):
        tower = _tower_to_hit(hero, world)
        if _last_hit(hero, world, tower is None):
            return
        if tower is not None:
            hero.controls.attack(me, tower)
            return
        if _thin_wave(hero, world, ready):
            return
    x, y = lane.at(goal)
    for _ in range(8):
        if _may_stand(hero, world, x, y):
            break
        goal -= 250
        x, y = lane.at(goal)
    travel(hero, world, x, y)


def guard(hero: Agent, world: WorldModel, ready: list[KitAbility]) -> None:
    """Goes to the hero's place, and clears the enemy minions there."""
    x, y = hero.place
    if hero.me.distance_to(x, y) < 1700:
        if _last_hit(hero, world, False) or _thin_wave(hero, world, ready):
            return
        minion = nearest(world.their_minions, x, y, 1500.0)
        if minion is not None:
            hero.controls.attack(hero.me, minion)
            return
    travel_or_recall(hero, world, x, y)


def take_camp(hero: Agent, world: WorldModel, ready: list[KitAbility]) -> None:
    """Goes to the camp at the hero's place, and kills its weakest monster first."""
    x, y = hero.place
    target: SeenUnit | None = None
    for monster in world.monsters:
        if monster.distance_to(x, y) < 700 and (target is None or monster.hp < target.hp):
            target = monster
    if target is None or hero.me.distance(target) > 900:
        travel(hero, world, x, y)
    else:
        cast_to_farm(hero, world, ready, target, 1)
        hero.controls.attack(hero.me, target)


def outlasts(hero: Agent, world: WorldModel, tower: SeenUnit) -> bool:
    """Whether the tower will fall before it has done this hero serious harm."""
    harm = _seconds_to_fell(world, tower) * tower.dps * hero.me.vulnerability * 1.3
    return harm < hero.me.hp * (0.9 if tower.unit.kind is Kind.CORE else 0.5)


def _seconds_to_fell(world: WorldModel, tower: SeenUnit) -> float:
    dps = 0.0
    for ally in world.allies:
        if ally.range_gap(tower) < 900:
            dps += ally.attack_dps
    return tower.effective_hp / dps if dps > 0 and not tower.invulnerable else math.inf


def _may_enter(hero: Agent, world: WorldModel, tower: SeenUnit) -> bool:
    if hero.reckless or outlasts(hero, world, tower):
        return True
    cover = 0.0
    for minion in world.our_minions:
        if tower.range_gap(minion) < 0:
            cover += minion.hp
    if cover > tower.damage * 1.5:
        return True
    if hero.task is not Duty.PUSH or hero.me.health < 0.5:
        return False
    # With no minions, heroes can take the shots in turn.
    spare = 0.0
    for ally in world.allies:
        if ally.range_gap(tower) < 900:
            spare += ally.effective_hp * max(0.0, 1 - 0.5 / ally.health)
    return (
        _seconds_to_fell(world, tower) * tower.dps * _RAMP < spare
        and world.threat_near(tower.x, tower.y, 1500.0) is None
    )


def _may_stand(hero: Agent, world: WorldModel, x: float, y: float) -> bool:
    tower = world.tower_over(x, y, hero.me.radius + 80)
    return tower is None or _may_enter(hero, world, tower)


def _may_hit(hero: Agent, world: WorldModel, target: SeenUnit) -> bool:
    me = hero.me
    x, y = toward(me.x, me.y, target.x, target.y, max(me.range_gap(target), 0.0))
    return not target.invulnerable and _may_stand(hero, world, x, y)


def _tower_to_hit(hero: Agent, world: WorldModel) -> SeenUnit | None:
    me = hero.me
    best: SeenUnit | None = None
    for tower in world.their_towers:
        if (
            not tower.invulnerable
            and me.distance(tower) < 1400
            and (best is None or me.distance(tower) < me.distance(best))
        ):
            best = tower
    if best is None or not _may_enter(hero, world, best):
        return None
    if hero.task is not Duty.PUSH and world.threat_near(me.x, me.y, 1100.0) is not None:
        return None
    # Their wave would kill the minions that take the tower's shots for us.
    crowded = count_near(world.their_minions, me.x, me.y, 600.0) >= 3
    return None if crowded and _seconds_to_fell(world, best) > 8 else best


def _last_hit(hero: Agent, world: WorldModel, patient: bool) -> bool:
    """Attacks a minion that the attack will kill, or waits for one that it soon would."""
    me, now = hero.me, world.now
    soon: SeenUnit | None = None
    for minion in world.their_minions:
        damage = me.damage * minion.vulnerability
        if minion.hp > damage * 4:
            continue
        short = max(me.range_gap(minion), 0.0)
        if short > (450 if patient else 100) or not _may_hit(hero, world, minion):
            continue
        lands = now + max(short / WALK, hero.attack_wait(now)) + hero.kit.windup
        if hero.kit.shot_speed > 0:
            lands += min(me.distance(minion), me.range) / hero.kit.shot_speed
        hp = minion.hp + hero.hp_error * damage
        left = hp - _damage_until(world, minion, lands)
        if left <= damage and (left > 0 or hero.unit.target == minion.id or hero.hp_error < 0):
            hero.controls.attack(me, minion)
            return True
        if patient and left > 0 and hp - _damage_until(world, minion, lands + 1.0) <= damage:
            soon = minion
    if soon is None:
        return False
    x, y = toward(me.x, me.y, soon.x, soon.y, max(me.range_gap(soon) + 30, 0.0))
    hero.controls.walk(me, x, y)
    return True


def _damage_until(world: WorldModel, minion: SeenUnit, until: float) -> float:
    damage = 0.0
    for shot in world.shots:
        if shot.target == minion.id and shot.lands_at < until:
            damage += or_default(shot.damage, 0.0)
    for group in (world.our_minions, world.our_towers):
        for other in group:
            if other.target == minion.id and other.range_gap(minion) < 30:
                lands = max(or_default(other.unit.strikes_at, until), world.seen_at)
                if other.range > 300:
                    lands += other.distance(minion) / _MINION_SHOT
                if lands < until:
                    damage += other.damage + other.dps * math.floor(until - lands)
    return damage * minion.vulnerability


def _thin_wave(hero: Agent, world: WorldModel, ready: list[KitAbility]) -> bool:
    me = hero.me
    target, least = None, math.inf
    for minion in world.their_minions:
        short = max(me.range_gap(minion), 0.0)
        cost = short + minion.hp / max(me.damage, 1e-9) * 20
        if short < 600 and cost < least and _may_hit(hero, world, minion):
            target, least = minion, cost
    if target is None:
        return False
    enemy = nearest(world.enemies, target.x, target.y, 500.0)
    if enemy is not None and enemy.odds < hero.style.join_odds and me.range_gap(target) > 100:
        return False
    cast_to_farm(hero, world, ready, target, 3)
    hero.controls.attack(me, target)
    return True
