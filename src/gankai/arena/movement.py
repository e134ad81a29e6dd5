"""Walking, pushing and placing. Every step is planned first, and then all are taken at once."""

# mypyc: compile

import math
from typing import Final

from gankai.arena.body import Body
from gankai.arena.world import World

_REPLAN: Final = 120.0
"""A route round a wall is kept until its goal has moved this far."""
_PUSH_HALVINGS: Final = 8


def walk_to(world: World, body: Body, x: float, y: float) -> bool:
    """Plans this tick's step on the way to a place, and says whether it gets there."""
    if body.rooted:
        return False
    if x != body.goal_x or y != body.goal_y:
        _plan_route(world, body, x, y)
    stride = body.move_speed * world.tick
    at_x = body.x
    at_y = body.y
    while True:
        dx = body.corner_x - at_x
        dy = body.corner_y - at_y
        length = math.sqrt(dx * dx + dy * dy)
        if length > stride:
            step(body, at_x + dx * (stride / length), at_y + dy * (stride / length))
            return False
        at_x = body.corner_x
        at_y = body.corner_y
        if not body.corners:
            step(body, at_x, at_y)
            # A route that was kept ends where the goal used to be.
            return x == body.goal_x and y == body.goal_y
        stride -= length
        body.corner_x, body.corner_y = body.corners.pop()


def _plan_route(world: World, body: Body, x: float, y: float) -> None:
    if body.corners:
        dx = x - body.goal_x
        dy = y - body.goal_y
        if dx * dx + dy * dy < _REPLAN * _REPLAN:
            return
        body.corners = []
    body.goal_x = x
    body.goal_y = y
    if world.router.is_clear(body.x, body.y, x, y):
        body.corner_x = x
        body.corner_y = y
        return
    corners = world.router.route(body.x, body.y, x, y)[::-1]
    body.corner_x, body.corner_y = corners.pop() if corners else (body.x, body.y)
    body.corners = corners


def steer(world: World, body: Body, along_x: float, along_y: float) -> None:
    """Plans a step in a direction of length 1, sliding along any wall in the way."""
    if body.rooted:
        return
    stride = body.move_speed * world.tick
    x = body.x + along_x * stride
    y = body.y + along_y * stride
    if not world.router.is_clear(body.x, body.y, x, y):
        x, y = world.router.nearest_open(x, y)
        if body.squared_distance(x, y) > stride * stride:
            return
    body.forget_route()
    step(body, x, y)


def step(body: Body, x: float, y: float) -> None:
    if x != body.x or y != body.y:
        body.next_x = x
        body.next_y = y
        body.stepping = True


def take_steps(world: World) -> None:
    rate = 1.0 / world.tick
    for body in world.rovers:
        if body.stepping:
            body.stepping = False
            body.vx = (body.next_x - body.x) * rate
            body.vy = (body.next_y - body.y) * rate
            _put(world, body, body.next_x, body.next_y)
        elif body.vx != 0.0 or body.vy != 0.0:
            body.vx = body.vy = 0.0
            body.stale = True


def shove(world: World, body: Body, dx: float, dy: float) -> None:
    """Moves a unit at once, as far as the first wall."""
    router = world.router
    free = 1.0
    if not router.is_clear(body.x, body.y, body.x + dx, body.y + dy):
        free = 0.0
        blocked = 1.0
        for _ in range(_PUSH_HALVINGS):
            middle = (free + blocked) / 2.0
            if router.is_clear(body.x, body.y, body.x + dx * middle, body.y + dy * middle):
                free = middle
            else:
                blocked = middle
    body.forget_route()
    _put(world, body, body.x + dx * free, body.y + dy * free)


def arrive(world: World, body: Body, x: float, y: float) -> None:
    """Sets a unit down, from nowhere or from afar, at the open place nearest to a point."""
    body.arrivals += 1
    body.vx = body.vy = 0.0
    body.forget_route()
    open_x, open_y = world.router.nearest_open(x, y)
    _put(world, body, open_x, open_y)


def spawn(world: World, body: Body, x: float, y: float) -> None:
    body.alive = True
    body.hp = body.max_hp
    arrive(world, body, x, y)


def _put(world: World, body: Body, x: float, y: float) -> None:
    body.x = x
    body.y = y
    dx = x - body.bare_x
    dy = y - body.bare_y
    if dx * dx + dy * dy >= body.bare_radius * body.bare_radius:
        body.bare_x = x
        body.bare_y = y
        body.bare_radius = world.router.brushless_round(x, y)
        body.brush = -1 if body.bare_radius > 0.0 else world.router.brush_at(x, y)
    body.stale = True
    cell = body.cell
    if cell is None or not (cell.left <= x < cell.right and cell.bottom <= y < cell.top):
        world.grid.place(body)
