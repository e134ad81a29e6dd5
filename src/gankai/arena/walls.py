"""Walls that skills make. Routes do not know of them, so a unit that meets one feels its way."""

# mypyc: compile

import math
from typing import Final

from gankai.arena.actor import Actor, handedness
from gankai.arena.world import World
from gankai.game.kits.areas import Area
from gankai.game.trait_table import CROSSES_WALLS

_SAMPLE: Final = 40.0
"""A long move is tested for walls at points this far apart."""
_MOST_SAMPLES: Final = 100


def is_walled_off(world: World, actor: Actor, x: float, y: float) -> bool:
    """Whether a wall that a skill has made is in the way of a straight move."""
    if not world.walls:
        return False
    length = math.sqrt(actor.squared_distance(x, y))
    samples = min(_MOST_SAMPLES, int(length / _SAMPLE) + 1)
    for index in range(1, samples + 1):
        share = float(index) / float(samples)
        if _blocker(world, actor, actor.x + (x - actor.x) * share, actor.y + (y - actor.y) * share):
            return True
    return False


def is_kept_from(world: World, actor: Actor, x: float, y: float) -> bool:
    """Whether the unit has come up against a wall that covers the point."""
    reach = actor.radius + actor.move_speed * world.tick
    for zone in world.walls:
        area = zone.area
        if area and area.covers(x, y, actor.radius) and area.covers(actor.x, actor.y, reach):
            return True
    return False


def steer_round_walls(world: World) -> None:
    """Turns each planned step that would enter a wall along it, or else cancels it."""
    for actor in world.mobile:
        if not actor.stepping or (actor.hero is not None and actor.hero.dash is not None):
            continue
        area = _blocker(world, actor, actor.next_x, actor.next_y)
        if area is None:
            continue
        stride = math.sqrt(actor.squared_distance(actor.next_x, actor.next_y))
        along_x, along_y = _way_round(actor, area)
        x, y = actor.x + along_x * stride, actor.y + along_y * stride
        actor.forget_route()
        actor.next_x, actor.next_y = x, y
        # Nothing leads round a ring from inside.
        is_caged = area.inner_radius > 0.0 and _offset(area, actor.x, actor.y) < area.radius
        is_open = world.router.is_clear(actor.x, actor.y, x, y)
        actor.stepping = is_open and not is_caged and _blocker(world, actor, x, y) is None


def _blocker(world: World, actor: Actor, x: float, y: float) -> Area | None:
    """The wall that the point is deeper in than the unit is. One caught in a wall can walk out."""
    if actor.traits & CROSSES_WALLS:
        return None
    found: Area | None = None
    for zone in world.walls:
        area = zone.area
        if area is None or zone.follows is actor or not area.covers(x, y, actor.radius):
            continue
        middle = (area.inner_radius + area.radius) / 2.0 if area.inner_radius > 0.0 else 0.0
        before = _offset(area, actor.x, actor.y) - middle
        after = _offset(area, x, y) - middle
        if abs(after) < abs(before) - 1e-6 or before * after < 0.0:
            # Of two, its own side's: the list has blue's first, which is no mirror image.
            if zone.cast.caster.side == actor.side:
                return area
            found = found or area
    return found


def _nearest_on_line(area: Area, x: float, y: float) -> tuple[float, float]:
    share = area.share_along(x, y)
    return area.x + (area.to_x - area.x) * share, area.y + (area.to_y - area.y) * share


def _offset(area: Area, x: float, y: float) -> float:
    near_x, near_y = _nearest_on_line(area, x, y)
    return math.sqrt((x - near_x) * (x - near_x) + (y - near_y) * (y - near_y))


def _way_round(actor: Actor, area: Area) -> tuple[float, float]:
    """The direction along the wall's face: round the end that makes the shorter way, or onwards."""
    near_x, near_y = _nearest_on_line(area, actor.x, actor.y)
    off = max(1e-6, math.sqrt(actor.squared_distance(near_x, near_y)))
    # This is anticlockwise round the wall. In a tie, the two sides turn as mirror images.
    along_x, along_y = (near_y - actor.y) / off, (actor.x - near_x) / off
    lean = along_x * (actor.next_x - actor.x) + along_y * (actor.next_y - actor.y)
    if not math.isnan(actor.goal_x):
        goal_side = _left_of(area, actor.corner_x, actor.corner_y)
        # The same way of turning holds past the end, where the goal would draw it back.
        if goal_side * _left_of(area, actor.x, actor.y) < 0.0:
            saved = _by_way_of(actor, area.x, area.y) - _by_way_of(actor, area.to_x, area.to_y)
            lean = saved * goal_side
    sign = handedness(actor.side) if lean == 0.0 else 1.0 if lean > 0.0 else -1.0
    return along_x * sign, along_y * sign


def _left_of(area: Area, x: float, y: float) -> float:
    """Above 0 for a point to the left of the wall's line, and below 0 for one to the right."""
    return (area.to_x - area.x) * (y - area.y) - (area.to_y - area.y) * (x - area.x)


def _by_way_of(actor: Actor, x: float, y: float) -> float:
    dx, dy = actor.corner_x - x, actor.corner_y - y
    return math.sqrt(actor.squared_distance(x, y)) + math.sqrt(dx * dx + dy * dy)
