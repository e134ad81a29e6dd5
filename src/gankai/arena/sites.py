"""Pickups and capture points: units that nothing can hit, and that heroes take by standing there.

They are not in the spatial grid, so no search for a target finds one.
"""

# mypyc: compile

from typing import Final

from gankai.arena.actor import BLUE, RED, Actor, ArenaHero, side_of
from gankai.arena.actor_lists import is_nearer
from gankai.arena.ids import FIRST_PICKUP, FIRST_POINT
from gankai.arena.npcs import PickupSpawner
from gankai.arena.rewards import grant_buff, reward_taking
from gankai.arena.world import World
from gankai.game.schema import Point
from gankai.game.terms import FOREVER, INSTANT, Kind, Team

_TAKEN: Final = 1e-9
"""The share of its health under which a point has none left but for rounding."""


def add_sites(world: World) -> None:
    """Adds the map's capture points, held by nobody, and its pickups, which are not yet up."""
    field = world.description.map
    for index, point in enumerate(field.capture_points):
        actor = _add_site(world, FIRST_POINT + index, Kind.POINT, point.unit, point.at)
        actor.alive = True
        world.points.append(actor)
    for index, pickup in enumerate(field.pickups):
        actor = _add_site(world, FIRST_PICKUP + index, Kind.PICKUP, pickup.unit, pickup.at)
        world.pickups.append(PickupSpawner(actor, pickup))


def _add_site(world: World, id: int, kind: Kind, name: str, at: Point) -> Actor:
    actor = Actor(id, kind, Team.NEUTRAL, FIRST_POINT, name, world.description.units[name])
    actor.x, actor.y = float(at[0]), float(at[1])
    actor.brush = world.router.brush_at(actor.x, actor.y)
    actor.hp = actor.max_hp = max(1.0, float(actor.sheet.stats.health))
    actor.invulnerable = actor.untargetable = True
    world.add_actor(actor)
    return actor


def spawn_pickups(world: World) -> None:
    """Puts up every pickup whose timer has run out."""
    for spawner in world.pickups:
        if spawner.spawn_at <= world.now + INSTANT:
            spawner.spawn_at = FOREVER
            spawner.actor.alive = spawner.actor.dirty = True


def take_pickups(world: World) -> None:
    """Gives each pickup to a hero who has stood on it for long enough, and queues its effects."""
    for spawner in world.pickups:
        actor = spawner.actor
        if not actor.alive:
            continue
        stood = spawner.stood
        present = _heroes_on(world, actor)
        spawner.stood = {it.actor.id: stood.get(it.actor.id, 0.0) + world.tick for it in present}
        needed = actor.sheet.capture_time - INSTANT
        taker = _nearest([it for it in present if spawner.stood[it.actor.id] >= needed], actor)
        if taker is None:
            continue
        actor.alive = False
        actor.dirty = True
        world.just_died.append(actor)
        spawner.stood = {}
        spawner.spawn_at = world.now + spawner.respawn if spawner.respawn > 0.0 else FOREVER
        reward_taking(world, actor, taker)
        world.side(taker.actor.side).score += actor.sheet.score
        if actor.sheet.buff:
            grant_buff(world, taker.actor, actor.sheet.buff)


def _nearest(heroes: list[ArenaHero], site: Actor) -> ArenaHero | None:
    """Nobody, in a dead heat between the sides."""
    best: Actor | None = None
    for hero in heroes:
        if is_nearer(hero.actor, best, site.x, site.y):
            best = hero.actor
    if best is None:
        return None
    gap = best.squared_distance(site.x, site.y)
    for hero in heroes:
        if hero.actor.side != best.side and hero.actor.squared_distance(site.x, site.y) == gap:
            return None
    return best.hero


def contest_points(world: World) -> None:
    """Pays each point's holder for this tick, and moves its capture on or back."""
    for point in world.points:
        if point.team is not Team.NEUTRAL:
            world.side(side_of(point.team)).score += point.sheet.score * world.tick
        present = _heroes_on(world, point)
        sides = {int(hero.actor.side) for hero in present}
        if BLUE in sides and RED in sides:
            continue
        step = point.max_hp * world.tick / max(world.tick, point.sheet.capture_time)
        if present and present[0].actor.team is not point.team:
            point.hp -= step
            point.dirty = True
            if point.hp <= point.max_hp * _TAKEN:
                point.team = present[0].actor.team
                point.hp = point.max_hp
                for hero in present:
                    reward_taking(world, point, hero)
        elif point.hp < point.max_hp:
            point.hp = min(point.max_hp, point.hp + step)
            point.dirty = True


def _heroes_on(world: World, site: Actor) -> list[ArenaHero]:
    return [
        hero
        for hero in world.heroes
        if hero.actor.alive and site.within(hero.actor.x, hero.actor.y, 0.0)
    ]
