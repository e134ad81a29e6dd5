"""Basic attacks: closing in, the wind-up, and the strike or the launch.

Attacks run on the exact clock and take effect in the tick that holds their moment, so no attack
speed is lost to the length of a tick.
"""

# mypyc: compile

import math

from gankai.arena.actor import ActiveCast, Actor
from gankai.arena.movement import walk_to
from gankai.arena.pending import DamageEvent, Projectile
from gankai.arena.statuses import end_statuses
from gankai.arena.world import World
from gankai.game.observation import Shot
from gankai.game.terms import INSTANT, DamageType, Kind, Trigger
from gankai.game.trait_table import ENDS_ON_ATTACK, UNTARGETABLE


def in_range(actor: Actor, target: Actor) -> bool:
    """Whether the target's edge is within the actor's attack range."""
    return target.within(actor.x, actor.y, actor.attack_range)


def pursue(world: World, actor: Actor, target: Actor) -> bool:
    """Attacks the target or walks towards it, and says whether it is attacking."""
    if actor.in_windup or in_range(actor, target):
        attack(world, actor)
        return not actor.disarmed
    walk_to(world, actor, target.x, target.y)
    return False


def attack(world: World, actor: Actor) -> None:
    """Carries on with a wind-up, or starts one if the cooldown ends in the coming tick."""
    if actor.disarmed:
        return
    if not actor.in_windup:
        if actor.ready_at >= world.now + world.tick - INSTANT or actor.attack_speed <= 0.0:
            return
        actor.in_windup = True
        actor.strikes_at = max(actor.ready_at, world.now) + actor.windup
        actor.dirty = True
    world.winding_up.append(actor)


def strike(world: World) -> None:
    """Ends the wind-ups that are due. One that has begun finishes even if its target walks off."""
    now = world.now
    for actor in world.winding_up:
        target = actor.target
        while target is not None and actor.in_windup and actor.strikes_at <= now + INSTANT:
            _release(world, actor, target)
            period = 1.0 / actor.attack_speed if actor.attack_speed > 0.0 else actor.windup
            actor.ready_at = actor.strikes_at - actor.windup + period
            actor.strikes_at = actor.ready_at + actor.windup
            actor.in_windup = (
                actor.ready_at < now - INSTANT
                and actor.attack_speed > 0.0
                and in_range(actor, target)
            )
    world.winding_up = []


def _release(world: World, actor: Actor, target: Actor) -> None:
    damage = actor.attack_damage * actor.ramp
    if actor.crit_chance > 0.0:
        # A meter, not dice: a chance of a quarter makes exactly every fourth attack critical.
        actor.crit_meter += actor.crit_chance
        if actor.crit_meter >= 1.0 - INSTANT:
            actor.crit_meter -= 1.0
            extra = 0.0 if actor.rare is None else actor.rare.crit_damage
            damage *= max(0.0, world.rules.crit_multiplier + extra)
    if actor.is_structure:
        if target.hero is not None:
            towers = world.rules.towers
            actor.ramp = min(actor.ramp + towers.ramp, 1.0 + towers.most_ramp)
    elif target.is_structure and actor.kind is Kind.MINION:
        damage *= world.structure_damage
    actor.revealed_until = world.now + world.reveal_time
    actor.dirty = True
    if actor.triggers:
        world.fire_trigger(actor, Trigger.LAUNCH, target)
    end_statuses(world, actor, ENDS_ON_ATTACK)
    if actor.projectile_speed <= 0.0:
        land_attack(world, actor, target, damage, None)
        return
    flight_time = math.sqrt(target.squared_distance(actor.x, actor.y)) / actor.projectile_speed
    shot = Shot(
        actor.team,
        actor.x,
        actor.y,
        target.x,
        target.y,
        actor.strikes_at,
        actor.strikes_at + flight_time,
        source=actor.id,
        target=target.id,
        damage=damage,
    )
    world.projectiles.append(Projectile(actor, shot, target, None))


def land_attack(
    world: World, source: Actor, target: Actor, damage: float, cause: ActiveCast | None
) -> None:
    """Queues a basic attack's damage, and fires both units' attack triggers, unless it misses."""
    if target.traits & UNTARGETABLE and target.side != source.side:
        return
    if source.rare is not None or target.rare is not None:
        if _misses(source, target):
            return
        if target.rare is not None:
            damage = max(0.0, damage - target.rare.attack_block)
    hit = DamageEvent(source, target, damage, DamageType.PHYSICAL, "")
    hit.cast = cause
    world.damages.append(hit)
    world.fire_on_damage(source, Trigger.ATTACK, target, hit, damage)
    world.fire_on_damage(target, Trigger.ATTACKED, source, hit, damage)


def _misses(source: Actor, target: Actor) -> bool:
    """By a meter, as critical hits go."""
    evasion = 0.0 if target.rare is None else target.rare.evasion
    accuracy = 0.0 if source.rare is None else source.rare.accuracy
    lands = (1.0 - evasion * (1.0 - max(0.0, accuracy))) * (1.0 + min(0.0, accuracy))
    source.miss_meter += 1.0 - lands
    if source.miss_meter < 1.0 - INSTANT:
        return False
    source.miss_meter -= 1.0
    return True
