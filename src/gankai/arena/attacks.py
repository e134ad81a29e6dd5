"""Basic attacks: closing in, the wind-up, and the strike or the launch.

Attacks run on the exact clock and take effect in the tick that holds their moment, so no attack
speed is lost to the length of a tick.
"""

# mypyc: compile

import math

from gankai.arena.body import Body
from gankai.arena.movement import walk_to
from gankai.arena.pending import Blow, Flight
from gankai.arena.world import World
from gankai.game.observation import Shot
from gankai.game.terms import INSTANT, DamageType, Kind, Trigger


def in_range(body: Body, target: Body) -> bool:
    return target.within(body.x, body.y, body.attack_range)


def pursue(world: World, body: Body, target: Body) -> bool:
    """Attacks the target or walks towards it, and says whether it is attacking."""
    if body.winding or in_range(body, target):
        attack(world, body)
        return not body.disarmed
    walk_to(world, body, target.x, target.y)
    return False


def attack(world: World, body: Body) -> None:
    """Carries on with a wind-up, or starts one if the cooldown ends in the coming tick."""
    if body.disarmed:
        return
    if not body.winding:
        if body.ready_at >= world.now + world.tick - INSTANT or body.attack_speed <= 0.0:
            return
        body.winding = True
        body.strikes_at = max(body.ready_at, world.now) + body.windup
        body.stale = True
    world.strikers.append(body)


def strike(world: World) -> None:
    """Ends the wind-ups that are due. One that has begun finishes even if its target walks off."""
    now = world.now
    for body in world.strikers:
        target = body.target
        while target is not None and body.winding and body.strikes_at <= now + INSTANT:
            _release(world, body, target)
            period = 1.0 / body.attack_speed if body.attack_speed > 0.0 else body.windup
            body.ready_at = body.strikes_at - body.windup + period
            body.strikes_at = body.ready_at + body.windup
            body.winding = (
                body.ready_at < now - INSTANT and body.attack_speed > 0.0 and in_range(body, target)
            )
    world.strikers = []


def _release(world: World, body: Body, target: Body) -> None:
    damage = body.attack_damage * body.ramp
    if body.crit_chance > 0.0:
        # A meter, not dice: a chance of a quarter makes exactly every fourth attack critical.
        body.crit_meter += body.crit_chance
        if body.crit_meter >= 1.0 - INSTANT:
            body.crit_meter -= 1.0
            damage *= world.rules.crit_multiplier
    if body.is_structure:
        if target.hero is not None:
            towers = world.rules.towers
            body.ramp = min(body.ramp + towers.ramp, 1.0 + towers.most_ramp)
    elif target.is_structure and body.kind is Kind.MINION:
        damage *= world.structure_damage
    body.revealed_until = world.now + world.reveal_time
    body.stale = True
    if body.projectile_speed <= 0.0:
        land_attack(world, body, target, damage)
        return
    flight_time = math.sqrt(target.squared_distance(body.x, body.y)) / body.projectile_speed
    shot = Shot(
        body.team,
        body.x,
        body.y,
        target.x,
        target.y,
        body.strikes_at,
        body.strikes_at + flight_time,
        source=body.id,
        target=target.id,
        damage=damage,
    )
    world.flights.append(Flight(body, shot, target, None))


def land_attack(world: World, source: Body, target: Body, damage: float) -> None:
    world.blows.append(Blow(source, target, damage, DamageType.PHYSICAL, ""))
    world.cue(source, Trigger.ATTACK, target)
    world.cue(target, Trigger.ATTACKED, source)
