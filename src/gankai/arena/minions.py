"""How minions march, whom they fight, and how they spread into a line."""

# mypyc: compile

import math
from typing import Final

from gankai.arena.actor import BLUE, RED, Actor
from gankai.arena.actor_lists import is_nearer
from gankai.arena.attacks import attack, in_range
from gankai.arena.movement import steer, walk_to
from gankai.arena.npcs import Minion
from gankai.arena.walls import is_kept_from
from gankai.arena.world import World
from gankai.game.terms import Kind

_SIDESTEPS: Final = 8
"""The most steps that a minion spends on finding room before it fights from where it is."""
_INWARD: Final = 0.28
_ROUND: Final = 0.96
"""A sidestep goes round the target and a little towards it, so that it stays in range."""
_RESET_SECONDS: Final = 1.5
"""Seconds for which a minion that was led too far walks back without looking round."""


def move_minions(world: World) -> None:
    """Plans each minion's step or attack for this tick."""
    for minion in world.minions:
        actor = minion.actor
        if actor.stunned:
            continue
        target = actor.target
        if target is None:
            x, y = minion.waypoint_x, minion.waypoint_y
            if walk_to(world, actor, x, y) or (world.walls and is_kept_from(world, actor, x, y)):
                head_for(world, minion, minion.waypoint + 1)
        elif actor.in_windup:
            attack(world, actor)
        elif not in_range(actor, target):
            minion.sidesteps = _SIDESTEPS
            walk_to(world, actor, target.x, target.y)
        elif minion.sidesteps == 0 or not _make_room(world, minion, target):
            attack(world, actor)


def head_for(world: World, minion: Minion, waypoint: int) -> None:
    """Sends a minion to a point of its lane or, past the last, to the enemy's core."""
    path = minion.path
    minion.waypoint = min(waypoint, len(path.points))
    if waypoint < len(path.points):
        x, y = path.beside(waypoint, minion.offset)
    else:
        x, y = path.points[-1]
        for tower in world.towers:
            if tower.actor.kind is Kind.CORE and tower.actor.side != minion.actor.side:
                x, y = tower.actor.x, tower.actor.y
    minion.waypoint_x = x
    minion.waypoint_y = y


def retarget_minions(world: World, everyone: bool) -> None:
    """Updates minions' targets. Only some look for a new one each tick, unless `everyone`."""
    for minion in world.minions:
        actor = minion.actor
        target = actor.target
        if target is None:
            if everyone or actor.think_phase == world.think_phase:
                _pick_target(world, minion)
        elif not actor.can_attack(target):
            actor.set_target(None)
            actor.aggro_until = 0.0
            _pick_target(world, minion)
        elif not minion.fighting:
            _leave_march(minion)
        elif actor.think_phase == world.think_phase and not actor.in_windup:
            _reconsider(world, minion, target)


def _reconsider(world: World, minion: Minion, target: Actor) -> None:
    actor = minion.actor
    if in_range(actor, target) and target.kind is Kind.MINION:
        return
    if (
        actor.squared_distance(minion.left_x, minion.left_y)
        > world.minion_leash * world.minion_leash
    ):
        minion.reset_until = world.now + _RESET_SECONDS
    elif target.within(actor.x, actor.y, world.chase_range):
        if actor.aggro_until <= world.now:
            _pick_target(world, minion)
        return
    actor.set_target(None)
    actor.aggro_until = 0.0
    _pick_target(world, minion)


def _pick_target(world: World, minion: Minion) -> None:
    """The nearest minion, or else the nearest structure, or else the nearest hero."""
    actor = minion.actor
    best = actor.target
    if minion.reset_until <= world.now:
        reach = max(world.aggro_range, actor.attack_range)
        for other in world.grid.near((BLUE | RED) ^ actor.side, actor.x, actor.y, reach):
            if actor.can_attack(other) and (
                best is None
                or _priority(other) > _priority(best)
                or (other.kind is best.kind and is_nearer(other, best, actor.x, actor.y))
            ):
                best = other
    actor.set_target(best)
    if best is None:
        if minion.fighting:
            _rejoin_march(world, minion)
    elif not minion.fighting:
        _leave_march(minion)
    elif best.kind is not Kind.HERO:
        # Only heroes lead minions astray; a fight that rolls down the lane takes the leash along.
        minion.left_x = actor.x
        minion.left_y = actor.y


def _priority(actor: Actor) -> int:
    if actor.kind is Kind.MINION:
        return 3
    if actor.kind is Kind.TOWER:
        return 2
    return 1 if actor.kind is Kind.CORE else 0


def _leave_march(minion: Minion) -> None:
    minion.fighting = True
    minion.sidesteps = _SIDESTEPS
    minion.left_x = minion.actor.x
    minion.left_y = minion.actor.y


def _rejoin_march(world: World, minion: Minion) -> None:
    minion.fighting = False
    ahead, _ = minion.path.locate(minion.actor.x, minion.actor.y)
    if ahead > minion.waypoint:
        head_for(world, minion, ahead)


def _make_room(world: World, minion: Minion, target: Actor) -> bool:
    """Steps round the target if an ally has this spot, and says whether it did."""
    actor = minion.actor
    blocker: Actor | None = None
    for other in world.grid.near(actor.side, actor.x, actor.y, actor.radius * 0.75):
        settled = other.vx == 0.0 and other.vy == 0.0 and other.target is not None
        if (
            other is not actor
            and other.kind is Kind.MINION
            and (settled or other.tie_break < actor.tie_break)
            and is_nearer(other, blocker, actor.x, actor.y)
        ):
            blocker = other
    distance = math.sqrt(actor.squared_distance(target.x, target.y))
    if blocker is None or distance <= 0.0:
        minion.sidesteps = 0
        return False
    ux = (target.x - actor.x) / distance
    uy = (target.y - actor.y) / distance
    # It keeps going the way that it started, or it would shuffle between two neighbours.
    lean = ux * actor.vy - uy * actor.vx if minion.sidesteps < _SIDESTEPS else 0.0
    if lean == 0.0:
        lean = ux * (actor.y - blocker.y) - uy * (actor.x - blocker.x)
    if lean == 0.0:
        lean = 1.0 if actor.side == BLUE else -1.0
    turn = _ROUND if lean > 0.0 else -_ROUND
    minion.sidesteps -= 1
    steer(world, actor, ux * _INWARD - uy * turn, uy * _INWARD + ux * turn)
    return True
