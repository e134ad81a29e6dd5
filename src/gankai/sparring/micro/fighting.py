"""Meeting enemy heroes: whom to hit, when to commit, when to poke and when to leave."""

# mypyc: compile

from gankai.sparring.micro.agent import Agent, Duty
from gankai.sparring.micro.casting import cast_at, escape
from gankai.sparring.micro.kit import KitAbility
from gankai.sparring.micro.odds import seconds_to_live, standing_odds
from gankai.sparring.micro.seen_unit import SeenUnit, count_near, nearest
from gankai.sparring.micro.terrain import toward
from gankai.sparring.micro.walking import retreat, retreat_point, sidestep, step_back
from gankai.sparring.micro.world_model import WorldModel


def handle_enemies(hero: Agent, world: WorldModel, ready: list[KitAbility]) -> bool:
    """Deals with the enemy heroes near. False leaves the hero free to get on with its task."""
    me, style, now = hero.me, hero.style, world.now
    closest = world.threat_near(me.x, me.y, 1600.0)
    if closest is None:
        return False
    victim = _victim(hero, world)
    life = seconds_to_live(world, me)
    finishing = (
        victim is not None
        and victim.time_to_kill < min(life / 2, 1.5)
        and me.range_gap(victim) < 80
    )
    if (life < style.flee_seconds and me.health < 0.6) or (
        hero.going_home and me.health < style.recall_health + 0.1
    ):
        if not finishing:
            _flee(hero, world, ready, closest)
            return True
    elif (
        hero.task is Duty.HIDE and now >= hero.fighting_until and not _ambush_is_sprung(hero, world)
    ):
        return False
    if victim is not None:
        hero.fighting_until, hero.victim = now + 1.5, victim.id
        _fight(hero, world, ready, victim, closest)
        return True
    if standing_odds(world, me) < style.retreat_odds and not _is_last_stand(hero, world):
        hero.wary_until = now + 1.0
    if now < hero.wary_until:
        _withdraw(hero, world, ready, closest)
        return True
    return _trade(hero, world, ready)


def _is_last_stand(hero: Agent, world: WorldModel) -> bool:
    return world.last_stand and hero.task is Duty.GUARD


def _victim(hero: Agent, world: WorldModel) -> SeenUnit | None:
    """The enemy whose death would take most damage out of the fight soonest, if the odds allow."""
    me, style = hero.me, hero.style
    best, most = None, 0.0
    for enemy in world.enemies:
        short = max(me.range_gap(enemy), 0.0)
        begun = enemy.in_combat or world.now < hero.fighting_until
        needed = (
            0.0 if _is_last_stand(hero, world) else style.join_odds if begun else style.engage_odds
        )
        if enemy.invulnerable or short > 1100 or enemy.odds < needed:
            continue
        running = enemy.vx * (enemy.x - me.x) + enemy.vy * (enemy.y - me.y) > 250 * me.distance(
            enemy
        )
        if running and short > style.chase_distance * (2.0 if enemy.time_to_kill < 2 else 1.0):
            continue
        if enemy.time_to_kill > style.dive_seconds and _is_sheltered(hero, world, enemy):
            continue
        appeal = enemy.dps / (enemy.effective_hp * (enemy.time_to_kill + 2) * (1 + short / 150))
        if enemy.id == hero.victim:
            appeal *= 1.25
        if appeal > most:
            best, most = enemy, appeal
    return best


def _is_sheltered(hero: Agent, world: WorldModel, enemy: SeenUnit) -> bool:
    """Whether hitting it means standing under its tower, or behind it."""
    if hero.reckless:
        return False
    me = hero.me
    short = max(me.range_gap(enemy), 0.0)
    x, y = toward(me.x, me.y, enemy.x, enemy.y, short)
    if world.tower_over(x, y, me.radius + 40) is not None:
        return True
    if short == 0:
        return False
    lane, along, _ = world.terrain.lane_of(x, y)
    return along > lane.their_tower


def _ambush_is_sprung(hero: Agent, world: WorldModel) -> bool:
    for enemy in world.enemies:
        if hero.me.distance(enemy) < (1100 if enemy.in_combat else 700):
            return True
    return False


def _fight(
    hero: Agent, world: WorldModel, ready: list[KitAbility], victim: SeenUnit, closest: SeenUnit
) -> None:
    me = hero.me
    if not cast_at(hero, world, ready, victim, True):
        _cast_at_any(hero, world, ready)
    if hero.style.kites and hero.attack_wait(world.now) > 0.3:
        if hero.is_ranged() and closest.range < me.range and me.distance(closest) < me.range - 150:
            step_back(hero, world, closest)
            return
        leaving = victim.vx * (victim.x - me.x) + victim.vy * (victim.y - me.y) > 0
        if leaving and me.range_gap(victim) > -200:
            hero.controls.walk(me, victim.x + victim.vx / 2, victim.y + victim.vy / 2)
            return
    if not (hero.is_ranged() and sidestep(hero, world, closest)):
        hero.controls.attack(me, victim)


def _flee(hero: Agent, world: WorldModel, ready: list[KitAbility], closest: SeenUnit) -> None:
    if closest.range_gap(hero.me) < 150:
        x, y = retreat_point(hero, world)
        if not escape(hero, world, ready, x, y):
            _cast_at_any(hero, world, ready)
    retreat(hero, world)


def _withdraw(hero: Agent, world: WorldModel, ready: list[KitAbility], closest: SeenUnit) -> None:
    me = hero.me
    if me.distance(closest) < 600:
        _flee(hero, world, ready, closest)
    elif hero.task is Duty.LURE:
        x, y = hero.place
        hero.controls.walk(me, x, y)
    else:
        retreat(hero, world)


def _trade(hero: Agent, world: WorldModel, ready: list[KitAbility]) -> bool:
    """Neither side commits: takes the hits that are free."""
    me = hero.me
    enemy = nearest(world.enemies, me.x, me.y, 1200.0)
    if enemy is None or enemy.invulnerable:
        return False
    if not hero.reckless and world.tower_over(me.x, me.y, me.radius + 40) is not None:
        return False
    _cast_at_any(hero, world, ready)
    if sidestep(hero, world, enemy):
        return True
    attack_wait = hero.attack_wait(world.now) > 0.3
    short = me.range_gap(enemy)
    pokes = hero.style.pokes and hero.is_ranged()
    if short < (250 if pokes else 0) and not _is_sheltered(hero, world, enemy):
        if attack_wait and hero.is_ranged() and hero.style.kites:
            step_back(hero, world, enemy)
            return True
        if enemy.target == me.id or count_near(world.their_minions, me.x, me.y, 550.0) < 3:
            hero.controls.attack(me, enemy)
            return True
    if enemy.target == me.id and short > 0:
        step_back(hero, world, enemy)
        return True
    return False


def _cast_at_any(hero: Agent, world: WorldModel, ready: list[KitAbility]) -> None:
    if ready:
        for enemy in world.enemies:
            if not enemy.invulnerable and cast_at(hero, world, ready, enemy, False):
                return
