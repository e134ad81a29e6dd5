"""Jungle camps: they spawn, fight back together, and give up when led too far."""

# mypyc: compile

import math

from gankai.arena.attacks import pursue
from gankai.arena.body import Body, is_nearer
from gankai.arena.movement import spawn, walk_to
from gankai.arena.pieces import Den
from gankai.arena.stats import grow, restat
from gankai.arena.world import World
from gankai.game.terms import INSTANT


def spawn_camps(world: World) -> None:
    for den in world.dens:
        if den.spawn_at <= world.now + INSTANT:
            fill(world, den)


def fill(world: World, den: Den) -> None:
    den.spawn_at = math.inf
    den.foes = []
    for monster in den.monsters:
        body = monster.body
        grow(world, body, world.now / 60.0)
        restat(world, body)
        body.ready_at = 0.0
        spawn(world, body, monster.home_x, monster.home_y)


def den_of(world: World, body: Body) -> Den:
    for den in world.dens:
        for monster in den.monsters:
            if monster.body is body:
                return den
    raise LookupError(body.id)


def provoke(world: World, monster: Body, hero: Body) -> None:
    den = den_of(world, monster)
    den.awake = True
    if hero not in den.foes:
        den.foes.append(hero)


def note_loss(world: World, body: Body) -> None:
    """Starts a camp's clock when its last monster dies. With no respawn time it stays empty."""
    den = den_of(world, body)
    if den.camp.respawn > 0 and not any(monster.body.alive for monster in den.monsters):
        den.spawn_at = world.now + den.camp.respawn


def move_monsters(world: World) -> None:
    for den in world.dens:
        if not den.awake:
            continue
        den.awake = bool(den.foes)
        for monster in den.monsters:
            body = monster.body
            if not body.alive:
                continue
            target = body.target
            if target is not None:
                if not body.stunned:
                    pursue(world, body, target)
                continue
            home = not body.stunned and walk_to(world, body, monster.home_x, monster.home_y)
            if body.hp < body.max_hp:
                healed = body.max_hp * world.rules.monsters.reset_heal * world.tick
                body.hp = min(body.max_hp, body.hp + healed)
                body.stale = True
            if not home or body.hp < body.max_hp:
                den.awake = True


def aim_monsters(world: World) -> None:
    """Each monster stays on its target, and then takes the nearest hero who has hurt the camp."""
    leash = world.monster_leash
    for den in world.dens:
        if not den.foes:
            continue
        den.foes = [foe for foe in den.foes if foe.alive and foe.within(den.x, den.y, leash)]
        for monster in den.monsters:
            body = monster.body
            if body.alive and (body.target is None or body.target not in den.foes):
                nearest: Body | None = None
                for foe in den.foes:
                    if is_nearer(foe, nearest, body.x, body.y):
                        nearest = foe
                body.aim(nearest)
