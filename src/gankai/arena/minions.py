"""How minions march, whom they fight, and how they spread into a line."""

# mypyc: compile

import math
from typing import Final

from gankai.arena.attacks import attack, in_range
from gankai.arena.body import BLUE, RED, Body, is_nearer
from gankai.arena.movement import steer, walk_to
from gankai.arena.pieces import Minion
from gankai.arena.world import World
from gankai.game.terms import Kind

_SIDESTEPS: Final = 8
"""The most steps that a minion spends on finding room before it fights from where it is."""
_INWARD: Final = 0.28
_ROUND: Final = 0.96
"""A sidestep goes round the target and a little towards it, so that it stays in range."""
_CALM: Final = 1.5
"""Seconds for which a minion that was led too far walks back without looking round."""


def move_minions(world: World) -> None:
    for minion in world.minions:
        body = minion.body
        if body.stunned:
            continue
        target = body.target
        if target is None:
            if walk_to(world, body, minion.waypoint_x, minion.waypoint_y):
                head_for(world, minion, minion.waypoint + 1)
        elif body.winding:
            attack(world, body)
        elif not in_range(body, target):
            minion.sidesteps = _SIDESTEPS
            walk_to(world, body, target.x, target.y)
        elif minion.sidesteps == 0 or not _make_room(world, minion, target):
            attack(world, body)


def head_for(world: World, minion: Minion, waypoint: int) -> None:
    """Sends a minion to a point of its lane or, past the last, to the enemy's core."""
    course = minion.course
    minion.waypoint = min(waypoint, len(course.points))
    if waypoint < len(course.points):
        x, y = course.beside(waypoint, minion.offset)
    else:
        x, y = course.points[-1]
        for tower in world.towers:
            if tower.body.kind is Kind.CORE and tower.body.side != minion.body.side:
                x, y = tower.body.x, tower.body.y
    minion.waypoint_x = x
    minion.waypoint_y = y


def aim_minions(world: World, everyone: bool) -> None:
    for minion in world.minions:
        body = minion.body
        target = body.target
        if target is None:
            if everyone or body.beat == world.beat:
                _look_around(world, minion)
        elif not body.can_attack(target):
            body.aim(None)
            body.angry_until = 0.0
            _look_around(world, minion)
        elif not minion.fighting:
            _leave_march(minion)
        elif body.beat == world.beat and not body.winding:
            _reconsider(world, minion, target)


def _reconsider(world: World, minion: Minion, target: Body) -> None:
    body = minion.body
    if in_range(body, target) and target.kind is Kind.MINION:
        return
    if (
        body.squared_distance(minion.left_x, minion.left_y)
        > world.minion_leash * world.minion_leash
    ):
        minion.calm_until = world.now + _CALM
    elif target.within(body.x, body.y, world.chase_range):
        if body.angry_until <= world.now:
            _look_around(world, minion)
        return
    body.aim(None)
    body.angry_until = 0.0
    _look_around(world, minion)


def _look_around(world: World, minion: Minion) -> None:
    """The nearest minion, or else the nearest structure, or else the nearest hero."""
    body = minion.body
    best = body.target
    if minion.calm_until <= world.now:
        reach = max(world.aggro_range, body.attack_range)
        for other in world.grid.near((BLUE | RED) ^ body.side, body.x, body.y, reach):
            if body.can_attack(other) and (
                best is None
                or _priority(other) > _priority(best)
                or (other.kind is best.kind and is_nearer(other, best, body.x, body.y))
            ):
                best = other
    body.aim(best)
    if best is None:
        if minion.fighting:
            _rejoin_march(world, minion)
    elif not minion.fighting:
        _leave_march(minion)
    elif best.kind is not Kind.HERO:
        # Only heroes lead minions astray; a fight that rolls down the lane takes the leash along.
        minion.left_x = body.x
        minion.left_y = body.y


def _priority(body: Body) -> int:
    if body.kind is Kind.MINION:
        return 3
    if body.kind is Kind.TOWER:
        return 2
    return 1 if body.kind is Kind.CORE else 0


def _leave_march(minion: Minion) -> None:
    minion.fighting = True
    minion.sidesteps = _SIDESTEPS
    minion.left_x = minion.body.x
    minion.left_y = minion.body.y


def _rejoin_march(world: World, minion: Minion) -> None:
    minion.fighting = False
    ahead, _ = minion.course.locate(minion.body.x, minion.body.y)
    if ahead > minion.waypoint:
        head_for(world, minion, ahead)


def _make_room(world: World, minion: Minion, target: Body) -> bool:
    """Steps round the target if an ally has this spot, and says whether it did."""
    body = minion.body
    blocker: Body | None = None
    for other in world.grid.near(body.side, body.x, body.y, body.radius * 0.75):
        settled = other.vx == 0.0 and other.vy == 0.0 and other.target is not None
        if (
            other is not body
            and other.kind is Kind.MINION
            and (settled or other.order < body.order)
            and is_nearer(other, blocker, body.x, body.y)
        ):
            blocker = other
    distance = math.sqrt(body.squared_distance(target.x, target.y))
    if blocker is None or distance <= 0.0:
        minion.sidesteps = 0
        return False
    ux = (target.x - body.x) / distance
    uy = (target.y - body.y) / distance
    # It keeps going the way that it started, or it would shuffle between two neighbours.
    lean = ux * body.vy - uy * body.vx if minion.sidesteps < _SIDESTEPS else 0.0
    if lean == 0.0:
        lean = ux * (body.y - blocker.y) - uy * (body.x - blocker.x)
    if lean == 0.0:
        lean = 1.0 if body.side == BLUE else -1.0
    turn = _ROUND if lean > 0.0 else -_ROUND
    minion.sidesteps -= 1
    steer(world, body, ux * _INWARD - uy * turn, uy * _INWARD + ux * turn)
    return True
