"""Fog of war: who sees whom.

A unit that is seen is checked every tick, so nothing is ever shown that should be hidden. A hidden
minion or monster is looked for only every few ticks, so it may appear a moment late.
"""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.body import BLUE, EVERYONE, NEUTRAL, RED, Body
from gankai.arena.world import World


def update_vision(world: World, everyone: bool) -> None:
    for body in world.bodies:
        if not body.alive:
            if body not in world.fallen:
                body.seen = body.side | NEUTRAL
        elif body.is_structure or not world.fog:
            body.seen = EVERYONE
        else:
            search = everyone or body.hero is not None or body.beat == world.beat
            seen: i64 = body.side | NEUTRAL
            if body.side != BLUE and (search or body.blue_spotter is not None):
                body.blue_spotter = _spotter(world, body, BLUE, body.blue_spotter)
                if body.blue_spotter is not None:
                    seen |= BLUE
            if body.side != RED and (search or body.red_spotter is not None):
                body.red_spotter = _spotter(world, body, RED, body.red_spotter)
                if body.red_spotter is not None:
                    seen |= RED
            body.seen = seen


def sees_place(world: World, side: i64, x: float, y: float) -> bool:
    if not world.fog:
        return True
    brush = world.router.brush_at(x, y)
    for viewer in world.grid.near(side, x, y, world.longest_sight):
        if (
            viewer.squared_distance(x, y) <= viewer.sight * viewer.sight
            and (brush < 0 or viewer.brush == brush)
            and not world.router.blocks_sight(viewer.x, viewer.y, x, y)
        ):
            return True
    return False


def _spotter(world: World, body: Body, side: i64, last: Body | None) -> Body | None:
    """One of the side who sees the unit. Whoever did last tick nearly always still does."""
    if last is not None and last.alive and _sees(world, last, body):
        return last
    for viewer in world.grid.near(side, body.x, body.y, world.longest_sight + body.radius):
        if _sees(world, viewer, body):
            return viewer
    return None


def _sees(world: World, viewer: Body, body: Body) -> bool:
    if not body.within(viewer.x, viewer.y, viewer.sight):
        return False
    if body.brush >= 0 and body.brush != viewer.brush and body.revealed_until <= world.now:
        return False
    if body.hero is None and viewer.hero is None:
        return True
    return not world.router.blocks_sight(viewer.x, viewer.y, body.x, body.y)
