"""Units that are moved against their will: pushes, pulls, teleports, taunts and fears."""

# mypyc: compile

import math

from gankai.arena.actor import Actor
from gankai.arena.attacks import pursue
from gankai.arena.movement import free_share, knock_back, set_down, steer, step, walk_to
from gankai.arena.pending import Glide, PendingEffect
from gankai.arena.statuses import end_statuses, interrupt
from gankai.arena.world import World
from gankai.game.kit_terms import Anchor
from gankai.game.terms import INSTANT, EffectKind
from gankai.game.trait_table import (
    ATTACKS_SOURCE,
    BLOCKS_CONTROL,
    ENDS_ON_MOVE,
    FLEES_SOURCE,
    FORCED,
)


def _can_be_moved(pending: PendingEffect) -> bool:
    target = pending.target
    resists = target.traits & BLOCKS_CONTROL != 0 and pending.source.side != target.side
    is_dashing = target.hero is not None and target.hero.dash is not None
    return target.hp > 0.0 and not (resists or is_dashing or target.is_structure)


def _disturb(world: World, pending: PendingEffect) -> None:
    target = pending.target
    interrupt(target, pending.effect.traits.mask)
    end_statuses(world, target, ENDS_ON_MOVE)
    if target.hero is not None and pending.source.side != target.side:
        target.hero.break_channel()


def add_push(world: World, pending: PendingEffect) -> None:
    """Adds a push to the others of its round, or starts one that takes time."""
    source, target, effect = pending.source, pending.target, pending.effect
    if effect.kind is not EffectKind.PUSH or not _can_be_moved(pending):
        return
    is_placed = effect.place is not None or bool(effect.at_skill)
    from_caster = not is_placed or effect.place is Anchor.CASTER
    dx = target.x - (pending.x if is_placed else source.x)
    dy = target.y - (pending.y if is_placed else source.y)
    distance = math.sqrt(dx * dx + dy * dy)
    # A pull ends where the two touch.
    gap = source.radius + target.radius if from_caster else 0.0
    length = max(pending.size, min(0.0, gap - distance))
    if effect.place is Anchor.AHEAD or effect.place is Anchor.FACING:
        dx, dy, distance, length = pending.ahead_x, pending.ahead_y, 1.0, pending.size
    if distance <= 0.0:
        return
    if effect.speed > 0.0 or effect.skill:
        share = (1.0 if length >= 0.0 else -1.0) / distance
        world.glides = [glide for glide in world.glides if glide.pending.target is not target]
        world.glides.append(Glide(pending, dx * share, dy * share, abs(length)))
    else:
        target.push_x += dx * (length / distance)
        target.push_y += dy * (length / distance)
    _disturb(world, pending)


def finish_displacement(world: World, pending_effects: list[PendingEffect]) -> None:
    """Makes a round's pushes, and then its teleports, whose places were fixed beforehand."""
    for pending in pending_effects:
        target = pending.target
        if target.push_x != 0.0 or target.push_y != 0.0:
            knock_back(world, target, target.push_x, target.push_y)
            target.push_x = target.push_y = 0.0
    for pending in pending_effects:
        if pending.effect.kind is EffectKind.TELEPORT and _can_be_moved(pending):
            target = pending.target
            x, y = pending.x, pending.y
            distance = math.sqrt(target.squared_distance(x, y))
            if pending.effect.place is Anchor.AHEAD or pending.effect.place is Anchor.FACING:
                x, y = x + pending.ahead_x * pending.size, y + pending.ahead_y * pending.size
            elif distance > 0.0:
                beyond = max(-1.0, pending.size / distance)
                x, y = x + (x - target.x) * beyond, y + (y - target.y) * beyond
            set_down(world, target, x, y)
            _disturb(world, pending)


def move_gliders(world: World) -> None:
    """Plans this tick's stretch of each push under way, in place of the unit's own step."""
    if not world.glides:
        return
    going: list[Glide] = []
    for glide in world.glides:
        pending = glide.pending
        actor, speed = pending.target, pending.effect.speed
        if not _can_be_moved(pending):
            continue
        stride = min(glide.left, speed * world.tick) if speed > 0.0 else glide.left
        dx, dy = glide.ahead_x * stride, glide.ahead_y * stride
        free = free_share(world, actor, dx, dy)
        actor.stepping = False
        actor.forget_route()
        step(actor, actor.x + dx * free, actor.y + dy * free)
        glide.left -= stride
        if free < 1.0:
            if pending.effect.skill:
                pending.x, pending.y = actor.x + dx * free, actor.y + dy * free
                world.chained.append(pending)
        elif glide.left > INSTANT:
            going.append(glide)
    world.glides = going


def move_forced(world: World) -> None:
    """Plans the step or the attack of each unit that is taunted, afraid or charmed."""
    for actor in world.modified:
        if actor.traits & FORCED and actor.alive and (actor.hero is None or not actor.hero.dash):
            _obey_the_newest(world, actor)


def _obey_the_newest(world: World, actor: Actor) -> None:
    for modifier in reversed(actor.modifiers):
        source = modifier.source
        if not modifier.traits.has(FORCED):
            continue
        distance = math.sqrt(actor.squared_distance(source.x, source.y))
        if modifier.traits.has(FLEES_SOURCE):
            if distance > 0.0:
                steer(
                    world, actor, (actor.x - source.x) / distance, (actor.y - source.y) / distance
                )
        elif modifier.traits.has(ATTACKS_SOURCE) and actor.can_attack(source):
            actor.set_target(source)
            pursue(world, actor, source)
        elif source.alive and distance > actor.radius + source.radius:
            walk_to(world, actor, source.x, source.y)
        return
