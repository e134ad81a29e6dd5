"""Walking, pushing and placing. Every step is planned first, and then all are taken at once."""

# mypyc: compile

import math
from typing import Final

from gankai.arena.actor import Actor
from gankai.arena.walls import is_walled_off, steer_round_walls
from gankai.arena.world import World
from gankai.game.trait_table import CROSSES_WALLS

_REPLAN: Final = 120.0
"""A route round a wall is kept until its goal has moved this far."""
_PUSH_HALVINGS: Final = 8


def walk_to(world: World, actor: Actor, x: float, y: float) -> bool:
    """Plans this tick's step on the way to a place, and says whether it gets there."""
    if actor.rooted:
        return False
    if x != actor.goal_x or y != actor.goal_y:
        _plan_route(world, actor, x, y)
    stride = actor.move_speed * world.tick
    at_x = actor.x
    at_y = actor.y
    while True:
        dx = actor.corner_x - at_x
        dy = actor.corner_y - at_y
        length = math.sqrt(dx * dx + dy * dy)
        if length > stride:
            step(actor, at_x + dx * (stride / length), at_y + dy * (stride / length))
            return False
        at_x = actor.corner_x
        at_y = actor.corner_y
        if not actor.corners:
            step(actor, at_x, at_y)
            # A route that was kept ends where the goal used to be.
            return x == actor.goal_x and y == actor.goal_y
        stride -= length
        actor.corner_x, actor.corner_y = actor.corners.pop()


def _plan_route(world: World, actor: Actor, x: float, y: float) -> None:
    if actor.corners:
        dx = x - actor.goal_x
        dy = y - actor.goal_y
        if dx * dx + dy * dy < _REPLAN * _REPLAN:
            return
        actor.corners = []
    actor.goal_x = x
    actor.goal_y = y
    if world.router.is_clear(actor.x, actor.y, x, y) or _flies_to(world, actor, x, y):
        actor.corner_x = x
        actor.corner_y = y
        return
    corners = world.router.route(actor.x, actor.y, x, y)[::-1]
    actor.corner_x, actor.corner_y = corners.pop() if corners else (actor.x, actor.y)
    actor.corners = corners


def _flies_to(world: World, actor: Actor, x: float, y: float) -> bool:
    return actor.traits & CROSSES_WALLS != 0 and world.router.in_bounds(x, y)


def steer(world: World, actor: Actor, along_x: float, along_y: float) -> None:
    """Plans a step in a direction of length 1, sliding along any wall in the way."""
    if actor.rooted:
        return
    stride = actor.move_speed * world.tick
    x = actor.x + along_x * stride
    y = actor.y + along_y * stride
    if not world.router.is_clear(actor.x, actor.y, x, y) and not _flies_to(world, actor, x, y):
        x, y = world.router.nearest_open(x, y)
        if actor.squared_distance(x, y) > stride * stride:
            return
    actor.forget_route()
    step(actor, x, y)


def step(actor: Actor, x: float, y: float) -> None:
    """Plans a move to the point, which `take_steps` makes."""
    if x != actor.x or y != actor.y:
        actor.next_x = x
        actor.next_y = y
        actor.stepping = True


def take_steps(world: World) -> None:
    """Makes all the planned moves at once, and sets each unit's velocity."""
    rate = 1.0 / world.tick
    if world.walls:
        steer_round_walls(world)
    for actor in world.mobile:
        if actor.stepping:
            actor.stepping = False
            actor.vx = (actor.next_x - actor.x) * rate
            actor.vy = (actor.next_y - actor.y) * rate
            _put(world, actor, actor.next_x, actor.next_y)
        elif actor.vx != 0.0 or actor.vy != 0.0:
            actor.heading_x, actor.heading_y = actor.vx, actor.vy
            actor.vx = actor.vy = 0.0
            actor.dirty = True


def free_share(world: World, actor: Actor, dx: float, dy: float) -> float:
    """The share of a straight move that a unit can make before a wall stops it."""
    if _is_free(world, actor, dx, dy):
        return 1.0
    free = 0.0
    blocked = 1.0
    for _ in range(_PUSH_HALVINGS):
        middle = (free + blocked) / 2.0
        if _is_free(world, actor, dx * middle, dy * middle):
            free = middle
        else:
            blocked = middle
    return free


def _is_free(world: World, actor: Actor, dx: float, dy: float) -> bool:
    x, y = actor.x + dx, actor.y + dy
    return world.router.is_clear(actor.x, actor.y, x, y) and not is_walled_off(world, actor, x, y)


def knock_back(world: World, actor: Actor, dx: float, dy: float) -> None:
    """Moves a unit at once, as far as the first wall."""
    free = free_share(world, actor, dx, dy)
    actor.forget_route()
    _put(world, actor, actor.x + dx * free, actor.y + dy * free)


def set_down(world: World, actor: Actor, x: float, y: float) -> None:
    """Moves a unit at once, over any wall, to the open place nearest to a point."""
    actor.forget_route()
    open_x, open_y = world.router.nearest_open(x, y)
    _put(world, actor, open_x, open_y)


def teleport(world: World, actor: Actor, x: float, y: float) -> None:
    """Sets a unit down, from nowhere or from afar, at the open place nearest to a point."""
    actor.teleports += 1
    actor.vx = actor.vy = 0.0
    set_down(world, actor, x, y)


def spawn(world: World, actor: Actor, x: float, y: float) -> None:
    """Brings a unit to life with full health, at the open place nearest to a point."""
    actor.alive = True
    actor.hp = actor.max_hp
    teleport(world, actor, x, y)
    if actor.triggers:
        world.list_triggers(actor)


def _put(world: World, actor: Actor, x: float, y: float) -> None:
    actor.x = x
    actor.y = y
    dx = x - actor.no_brush_x
    dy = y - actor.no_brush_y
    if dx * dx + dy * dy >= actor.no_brush_radius * actor.no_brush_radius:
        actor.no_brush_x = x
        actor.no_brush_y = y
        actor.no_brush_radius = world.router.brushless_round(x, y)
        actor.brush = -1 if actor.no_brush_radius > 0.0 else world.router.brush_at(x, y)
    actor.dirty = True
    cell = actor.cell
    if cell is None or not (cell.left <= x < cell.right and cell.bottom <= y < cell.top):
        world.grid.place(actor)
