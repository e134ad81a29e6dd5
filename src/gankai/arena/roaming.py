"""Monsters that roam: they wander the map, and attack any hero who comes near."""

# mypyc: compile

from gankai.arena.actor import BLUE, RED, Actor
from gankai.arena.actor_lists import is_nearer
from gankai.arena.attacks import pursue
from gankai.arena.movement import walk_to
from gankai.arena.world import World


def move_roamers(world: World) -> None:
    """Has each chase its target, or else walk on to the next place that the seed picks."""
    for monster in world.roamers:
        actor = monster.actor
        if not actor.alive or actor.stunned:
            continue
        if actor.target is not None:
            pursue(world, actor, actor.target)
            continue
        goal = monster.bound_for or _somewhere(world)
        monster.bound_for = None if walk_to(world, actor, goal[0], goal[1]) else goal


def _somewhere(world: World) -> tuple[float, float]:
    left, bottom, right, top = world.description.map.bounds or world.bounds
    x = left + (right - left) * world.random.random()
    y = bottom + (top - bottom) * world.random.random()
    return world.router.nearest_open(x, y)


def retarget_roamers(world: World) -> None:
    """Each keeps its target until that gets away, and then takes the nearest hero that it sees."""
    for monster in world.roamers:
        actor = monster.actor
        if not actor.alive:
            continue
        sight = max(actor.sight, actor.attack_range)
        target = actor.target
        if target is not None and _is_prey(world, actor, target, max(sight, world.monster_leash)):
            continue
        target = None
        for other in world.grid.near(BLUE | RED, actor.x, actor.y, sight):
            if _is_prey(world, actor, other, sight) and is_nearer(other, target, actor.x, actor.y):
                target = other
        actor.set_target(target)


def _is_prey(world: World, monster: Actor, other: Actor, reach: float) -> bool:
    """A hero in its fountain is left alone, or it could be killed each time that it respawns."""
    return (
        other.hero is not None
        and monster.can_attack(other)
        and other.within(monster.x, monster.y, reach)
        and not world.side(other.side).home.contains(other)
    )
