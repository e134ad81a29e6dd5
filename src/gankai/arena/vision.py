"""Fog of war: who sees whom.

A unit that is seen is checked every tick, so nothing is ever shown that should be hidden. A hidden
minion or monster is looked for only every few ticks, so it may appear a moment late.
"""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.body import BLUE, EVERYONE, NEUTRAL, RED, Body, is_nearer
from gankai.arena.world import World


def update_vision(world: World, everyone: bool) -> None:
    beat = world.beat
    for body in world.rovers:
        hidden: i64 = body.side | NEUTRAL
        if not body.alive:
            if body.seen != hidden and body not in world.fallen:
                body.seen = hidden
                body.blue_spotter = body.red_spotter = None
        elif not world.fog:
            body.seen = EVERYONE
        elif everyone or body.beat == beat or body.hero is not None:
            _look_for(world, body, EVERYONE ^ hidden)
        elif body.seen != hidden:
            _look_for(world, body, body.seen ^ hidden)


def sees_place(world: World, side: i64, x: float, y: float) -> bool:
    if not world.fog:
        return True
    for viewer in world.grid.watchers(side, x, y, 0.0):
        brush = world.router.brush_at(x, y)
        if (brush < 0 or viewer.brush == brush) and not world.router.blocks_sight(
            viewer.x, viewer.y, x, y
        ):
            return True
    return False


def _look_for(world: World, body: Body, sides: i64) -> None:
    """Whoever of a side saw it last tick nearly always still does."""
    seen: i64 = body.side | NEUTRAL
    if sides & BLUE:
        last = body.blue_spotter
        if last is None or not _sees(world, last, body):
            last = body.blue_spotter = _spotter(world, body, BLUE)
        if last is not None:
            seen |= BLUE
    if sides & RED:
        last = body.red_spotter
        if last is None or not _sees(world, last, body):
            last = body.red_spotter = _spotter(world, body, RED)
        if last is not None:
            seen |= RED
    body.seen = seen


def _spotter(world: World, body: Body, side: i64) -> Body | None:
    """One of the side who sees the unit: the nearest, who is likely to for longest."""
    best: Body | None = None
    for viewer in world.grid.watchers(side, body.x, body.y, body.radius):
        if is_nearer(viewer, best, body.x, body.y) and _sees(world, viewer, body):
            best = viewer
    return best


def _sees(world: World, viewer: Body, body: Body) -> bool:
    if not viewer.alive or not body.within(viewer.x, viewer.y, viewer.sight):
        return False
    if body.brush >= 0 and body.brush != viewer.brush and body.revealed_until <= world.now:
        return False
    if body.hero is None and viewer.hero is None:
        return True
    return not world.router.blocks_sight(viewer.x, viewer.y, body.x, body.y)
