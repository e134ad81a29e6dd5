"""Fog of war: who sees whom.

A unit that is seen is checked every tick, so nothing is ever shown that should be hidden. A hidden
minion or monster is looked for only every few ticks, so it may appear a moment late.
"""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.actor import BLUE, EVERYONE, NEUTRAL, RED, Actor
from gankai.arena.actor_lists import is_nearer
from gankai.arena.world import World
from gankai.game.terms import INSTANT
from gankai.game.trait_table import INVISIBLE, REVEALED, TRUE_SIGHT


def update_vision(world: World, everyone: bool) -> None:
    """Works out which sides see each unit. `everyone` skips no hidden minion or monster."""
    think_phase = world.think_phase
    for actor in world.mobile:
        hidden: i64 = actor.side | NEUTRAL
        if not actor.alive:
            if actor.seen_by != hidden and actor not in world.just_died:
                actor.seen_by = hidden
                actor.blue_spotter = actor.red_spotter = None
        elif not world.fog:
            actor.seen_by = EVERYONE
        elif everyone or actor.think_phase == think_phase or actor.hero is not None:
            _look_for(world, actor, EVERYONE ^ hidden)
        elif actor.seen_by != hidden:
            _look_for(world, actor, actor.seen_by ^ hidden)
    for zone in world.zones:
        area = zone.area
        if zone.cast.spec.reveals and zone.has_begun and area is not None:
            for actor in world.grid.near(EVERYONE, area.x, area.y, area.reach()):
                if area.covers(actor.x, actor.y, actor.radius):
                    actor.seen_by |= zone.cast.caster.side
    if world.lookouts:
        world.lookouts = [one for one in world.lookouts if one.until + INSTANT >= world.now]
        for lookout in world.lookouts:
            for actor in world.grid.near(EVERYONE, lookout.x, lookout.y, lookout.radius):
                actor.seen_by |= lookout.side
    for actor in world.modified:
        if actor.alive and actor.traits & REVEALED:
            actor.seen_by = EVERYONE
        elif actor.alive and actor.traits & INVISIBLE and not actor.is_structure:
            actor.seen_by = actor.side | NEUTRAL | _true_sight_of(world, actor)


def _true_sight_of(world: World, actor: Actor) -> i64:
    """The sides that see an invisible unit."""
    sides: i64 = 0
    for side in (BLUE, RED):
        for viewer in world.grid.watchers(side, actor.x, actor.y, actor.radius):
            guards = viewer.is_structure and actor.within(viewer.x, viewer.y, viewer.attack_range)
            if guards or (viewer.traits & TRUE_SIGHT and _sees(world, viewer, actor)):
                sides |= viewer.side
    return sides


def sees_place(world: World, side: i64, x: float, y: float) -> bool:
    """Whether a skill or a unit of the side sees the point."""
    if not world.fog:
        return True
    for lookout in world.lookouts:
        dx, dy = x - lookout.x, y - lookout.y
        if lookout.side == side and dx * dx + dy * dy <= lookout.radius * lookout.radius:
            return True
    for viewer in world.grid.watchers(side, x, y, 0.0):
        brush = world.router.brush_at(x, y)
        if (brush < 0 or viewer.brush == brush) and not world.router.blocks_sight(
            viewer.x, viewer.y, x, y
        ):
            return True
    return False


def _look_for(world: World, actor: Actor, sides: i64) -> None:
    """Whoever of a side saw it last tick nearly always still does."""
    seen_by: i64 = actor.side | NEUTRAL
    if sides & BLUE:
        last = actor.blue_spotter
        if last is None or not _sees(world, last, actor):
            last = actor.blue_spotter = _spotter(world, actor, BLUE)
        if last is not None:
            seen_by |= BLUE
    if sides & RED:
        last = actor.red_spotter
        if last is None or not _sees(world, last, actor):
            last = actor.red_spotter = _spotter(world, actor, RED)
        if last is not None:
            seen_by |= RED
    actor.seen_by = seen_by


def _spotter(world: World, actor: Actor, side: i64) -> Actor | None:
    """One of the side who sees the unit: the nearest, who is likely to for longest."""
    best: Actor | None = None
    for viewer in world.grid.watchers(side, actor.x, actor.y, actor.radius):
        if is_nearer(viewer, best, actor.x, actor.y) and _sees(world, viewer, actor):
            best = viewer
    return best


def _sees(world: World, viewer: Actor, actor: Actor) -> bool:
    if not viewer.alive or not actor.within(viewer.x, viewer.y, viewer.sight):
        return False
    if actor.brush >= 0 and actor.brush != viewer.brush and actor.revealed_until <= world.now:
        return False
    if actor.hero is None and viewer.hero is None:
        return True
    return not world.router.blocks_sight(viewer.x, viewer.y, actor.x, actor.y)
