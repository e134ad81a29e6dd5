"""How heroes carry out their standing commands, come home, recover and come back to life."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.arena.attacks import pursue
from gankai.arena.body import BLUE
from gankai.arena.casting import begin_cast, why_not
from gankai.arena.dashes import plan_dash
from gankai.arena.hero import Hero, Standing
from gankai.arena.levels import gain_experience
from gankai.arena.movement import arrive, spawn, steer, walk_to
from gankai.arena.pending import Blow
from gankai.arena.shop import earn
from gankai.arena.world import World
from gankai.game.command import Refusal
from gankai.game.event import EventKind
from gankai.game.terms import INSTANT, DamageType

_SPREAD: Final = 0.35
"""Heroes appear in a row across their fountain, up to this fraction of its radius each way."""


def move_heroes(world: World) -> None:
    for hero in world.heroes:
        body = hero.body
        engaged = False
        if hero.dash is not None:
            plan_dash(world, body, hero.dash)
        elif body.alive and not body.stunned and hero.cast is None:
            standing = hero.standing
            if standing is Standing.MOVE:
                if walk_to(world, body, hero.order_x, hero.order_y):
                    hero.standing = Standing.IDLE
            elif standing is Standing.STEER:
                steer(world, body, hero.order_x, hero.order_y)
            elif standing is Standing.APPROACH:
                _approach(world, hero)
            elif body.target is not None:
                engaged = pursue(world, body, body.target)
        hero.engaged = engaged


def _approach(world: World, hero: Hero) -> None:
    body = hero.body
    cast = hero.approach
    target = None if cast is None else cast.live_target()
    if cast is None or target is None or cast.skill not in hero.actives:
        hero.stand(Standing.IDLE)
    elif not target.within(body.x, body.y, cast.skill.sheet.range):
        walk_to(world, body, target.x, target.y)
    else:
        refusal = why_not(world, hero, cast.skill)
        if refusal is None:
            begin_cast(world, hero, cast.skill, target, target.x, target.y)
        if refusal is not Refusal.DISABLED:
            hero.stand(Standing.IDLE)


def drop_lost_targets(world: World) -> None:
    """A hero whose target has died or gone out of sight waits to be told what to do."""
    for hero in world.heroes:
        body = hero.body
        target = body.target if hero.approach is None else hero.approach.target
        if target is not None and not target.is_visible_to(body.side):
            hero.stand(Standing.IDLE)


def burn_intruders(world: World) -> None:
    for hero in world.heroes:
        body = hero.body
        home = world.red.home if body.side == BLUE else world.blue.home
        if body.alive and home.radius > 0.0 and home.holds(body):
            damage = body.max_hp * world.rules.fountain.burn * world.tick
            world.blows.append(Blow(None, body, damage, DamageType.TRUE, "fountain"))


def bring_home(world: World) -> None:
    """Ends the recalls and the deaths that are due."""
    due = world.now + INSTANT
    for hero in world.heroes:
        body = hero.body
        if not body.alive:
            # It stays dead for the tick of its death, so that the death can be seen.
            if hero.respawn_at <= due and body not in world.fallen:
                revive(world, hero)
                world.report(EventKind.RESPAWN, body)
        elif hero.standing is Standing.RECALL and hero.recall_at <= due:
            hero.standing = Standing.IDLE
            x, y = _spot(world, hero)
            arrive(world, body, x, y)
            for other in world.bodies:
                if other.target is body:
                    other.cancel_windup()
            world.report(EventKind.RECALL, body)


def revive(world: World, hero: Hero) -> None:
    x, y = _spot(world, hero)
    spawn(world, hero.body, x, y)
    hero.mana = hero.max_mana
    hero.hurt_by = {}
    hero.helped_by = {}
    hero.stale = True


def _spot(world: World, hero: Hero) -> tuple[float, float]:
    side = world.side(hero.body.side)
    count = len(side.heroes)
    place: i64 = hero.body.order
    across = side.home.radius * _SPREAD * float(2 * place - (count - 1)) / max(1, count - 1)
    return side.home.x + across, side.home.y - across


def pulse(world: World) -> None:
    """Pays what comes by the second. Doing so every tick would make every record new every tick."""
    rules = world.rules
    seconds = float(world.pulse_ticks) * world.tick
    gold = rules.gold.per_second * seconds
    experience = rules.experience.per_second * seconds
    fountain_heal = float(rules.fountain.heal)
    for body in world.bodies:
        hero = body.hero
        regen = body.health_regen
        if hero is not None:
            earn(world, hero, gold)
            gain_experience(world, hero, experience)
            if body.alive:
                fountain = fountain_heal if world.side(body.side).home.holds(body) else 0.0
                regen += fountain * body.max_hp
                mana = (hero.mana_regen + fountain * hero.max_mana) * seconds
                hero.mana = min(hero.max_mana, hero.mana + mana)
        if regen > 0.0 and body.alive and body.hp < body.max_hp:
            body.hp = min(body.max_hp, body.hp + regen * seconds)
            body.stale = True
