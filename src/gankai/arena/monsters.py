"""Jungle camps: they spawn, fight back together, and give up when led too far."""

# mypyc: compile

import math

from gankai.arena.actor import Actor
from gankai.arena.actor_lists import is_nearer
from gankai.arena.attacks import pursue
from gankai.arena.movement import spawn, walk_to
from gankai.arena.npcs import CampSpawner
from gankai.arena.stats import set_base_stats, update_stats
from gankai.arena.world import World
from gankai.game.terms import INSTANT
from gankai.game.trait_table import INVISIBLE, UNTARGETABLE


def spawn_camps(world: World) -> None:
    """Spawns every camp whose timer has run out."""
    for spawner in world.spawners:
        if spawner.spawn_at <= world.now + INSTANT:
            spawn_camp(world, spawner)


def spawn_camp(world: World, spawner: CampSpawner) -> None:
    """Spawns all of a camp's monsters, with the stats of this minute."""
    spawner.spawn_at = math.inf
    spawner.attackers = []
    for monster in spawner.monsters:
        actor = monster.actor
        set_base_stats(world, actor, world.now / 60.0)
        update_stats(world, actor)
        actor.ready_at = 0.0
        spawn(world, actor, monster.home_x, monster.home_y)


def spawner_of(world: World, actor: Actor) -> CampSpawner:
    """The camp that a monster belongs to."""
    for spawner in world.spawners:
        for monster in spawner.monsters:
            if monster.actor is actor:
                return spawner
    raise LookupError(actor.id)


def provoke(world: World, monster: Actor, hero: Actor) -> None:
    """Gives the monster's whole camp aggro on the hero. One that roams fights alone."""
    if monster.sheet.roams:
        if monster.target is None and monster.alive:
            monster.set_target(hero)
        return
    spawner = spawner_of(world, monster)
    spawner.awake = True
    if hero not in spawner.attackers:
        spawner.attackers.append(hero)


def start_respawn_timer(world: World, actor: Actor) -> None:
    """Starts a camp's clock when its last monster dies. With no respawn time it stays empty."""
    spawner = spawner_of(world, actor)
    if spawner.camp.respawn > 0 and not any(monster.actor.alive for monster in spawner.monsters):
        spawner.spawn_at = world.now + spawner.camp.respawn


def move_monsters(world: World) -> None:
    """Has monsters chase their targets, or else walk home and heal."""
    for spawner in world.spawners:
        if not spawner.awake:
            continue
        spawner.awake = bool(spawner.attackers)
        for monster in spawner.monsters:
            actor = monster.actor
            if monster.roams or not actor.alive:
                continue
            target = actor.target
            if target is not None:
                if not actor.stunned:
                    pursue(world, actor, target)
                continue
            home = not actor.stunned and walk_to(world, actor, monster.home_x, monster.home_y)
            if actor.hp < actor.max_hp:
                healed = actor.max_hp * world.rules.monsters.reset_heal * world.tick
                actor.hp = min(actor.max_hp, actor.hp + healed)
                actor.dirty = True
            if not home or actor.hp < actor.max_hp:
                spawner.awake = True


def retarget_monsters(world: World) -> None:
    """Each monster stays on its target, and then takes the nearest hero who has hurt the camp."""
    leash = world.monster_leash
    for spawner in world.spawners:
        if not spawner.attackers:
            continue
        spawner.attackers = [
            attacker
            for attacker in spawner.attackers
            if attacker.alive
            and attacker.within(spawner.x, spawner.y, leash)
            and not attacker.traits & (INVISIBLE | UNTARGETABLE)
        ]
        for monster in spawner.monsters:
            actor = monster.actor
            if monster.roams:
                continue
            if actor.alive and (actor.target is None or actor.target not in spawner.attackers):
                nearest: Actor | None = None
                for attacker in spawner.attackers:
                    if is_nearer(attacker, nearest, actor.x, actor.y):
                        nearest = attacker
                actor.set_target(nearest)
