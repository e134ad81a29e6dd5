"""A hit: which of a skill's effects it queues, on whom, and how large each is."""

# mypyc: compile

import math

from mypy_extensions import i64

from gankai.arena.actor import ActiveCast, Actor
from gankai.arena.applying import held_size, renew_held
from gankai.arena.attacks import land_attack
from gankai.arena.pending import DamageEvent, PendingEffect
from gankai.arena.readings import HitReading
from gankai.arena.selection import is_immune
from gankai.arena.world import World
from gankai.game.kit_terms import Anchor, ScalingPart
from gankai.game.kits.specs import FIRST_TOUCH, HELD, KILL, EffectSpec
from gankai.game.terms import FOREVER, EffectKind, Recipient, Trigger
from gankai.game.trait_table import CHANGES_STAT, DAMAGES, HEALS


def hit(world: World, cast: ActiveCast, target: Actor, phase: i64) -> None:
    """Queues the effects of these phases for one unit that the cast reaches."""
    spec = cast.spec
    if phase & FIRST_TOUCH and (spec.phases & FIRST_TOUCH or spec.bounces > 0):
        if cast.has_struck(target):
            phase &= ~FIRST_TOUCH
        elif cast.struck is None:
            cast.struck = [target]
        else:
            cast.struck.append(target)
    deals_damage = _queue(world, cast, target, phase, False)
    if phase & spec.phases & ~HELD:
        cast.hits += 1
        cast.factor *= 1.0 - spec.falloff
    if deals_damage and cast.ability.innate and not cast.ability.passive:
        world.fire_trigger(cast.caster, Trigger.SKILL_HIT, target, cast)


def affect_caster(world: World, cast: ActiveCast, phase: i64) -> None:
    """Queues the effects of these phases that go to the caster or the carrier, once."""
    if cast.spec.phases & phase:
        _queue(world, cast, cast.target, phase, True)


def affect_on_kill(world: World, cast: ActiveCast, victim: Actor) -> None:
    """Queues the effects that wait for the cast's damage to kill a unit."""
    if cast.spec.phases & KILL:
        _queue(world, cast, victim, KILL, True)
        _queue(world, cast, victim, KILL, False)


def size_of(effect: EffectSpec, caster: Actor, recipient: Actor | None) -> float:
    """An effect's amount, plus each ratio times its stat."""
    size = effect.own_size(caster.attack_damage, caster.ability_power, caster.max_hp)
    return size if recipient is None else effect.size_on(size, recipient.max_hp, recipient.hp)


def _queue(world: World, cast: ActiveCast, target: Actor | None, phase: i64, once: bool) -> bool:
    """Queues the effects of one sort, and says whether any damages the target."""
    deals_damage = False
    reading: HitReading | None = None
    for effect in cast.spec.effects:
        if effect.is_once != once or effect.phase & phase == 0:
            continue
        recipient = cast.carrier if effect.on is Recipient.CARRIER else cast.caster
        if effect.on is Recipient.HIT and target is not None:
            recipient = target
        if effect.on is Recipient.CARRIER and is_immune(cast, recipient):
            continue
        size = size_of(effect, cast.caster, recipient)
        if effect.phase == HELD:
            size = held_size(world, effect, cast.caster, recipient)
        duration = FOREVER if effect.permanent else effect.duration
        if effect.reads:
            if reading is None or target is None:
                reading = HitReading(world, cast, target or recipient)
            reading.before_buffs = effect.traits.has(CHANGES_STAT)
            if not reading.meets(effect.requires):
                continue
            size = reading.scaled(effect.scaling, size)
            duration = max(0.0, duration + reading.added(effect.scaling, ScalingPart.DURATION))
        is_damage = effect.traits.has(DAMAGES)
        if effect.traits.has(DAMAGES | HEALS) and not once:
            size *= cast.factor
        deals_damage = deals_damage or (is_damage and size > 0.0 and recipient is target)
        if effect.phase == HELD:
            duration = cast.until - world.now
            if renew_held(world, cast, effect, recipient, size):
                continue
        if effect.kind is EffectKind.ADJUST:
            world.adjustment += size
        elif is_damage and duration <= 0.0:
            damage = DamageEvent(cast.caster, recipient, size, effect.damage_type, cast.spec.id)
            damage.cast, damage.drain, damage.lethal = cast, effect.drain, effect.lethal
            world.damages.append(damage)
        else:
            _queue_other(world, PendingEffect(cast, effect, recipient, size, duration), target)
    return deals_damage and not once


def _queue_other(world: World, pending: PendingEffect, target: Actor | None) -> None:
    cast, effect, recipient = pending.cast, pending.effect, pending.target
    if effect.place is Anchor.FACING:
        x, y = recipient.heading()
        length = math.sqrt(x * x + y * y)
        pending.ahead_x, pending.ahead_y = x / length, y / length
    if effect.at_skill:
        place = _place_of_skill(world, cast.caster, effect.at_skill)
        if place is None:
            return
        pending.x, pending.y = place
    elif effect.place is not None:
        pending.x, pending.y = _place(world, cast, effect.place, target, recipient)
    elif effect.is_once:
        pending.x, pending.y = cast.x, cast.y
    else:
        pending.x, pending.y = recipient.x, recipient.y
    if effect.kind is EffectKind.ATTACK:
        damage = cast.caster.attack_damage * max(0.0, 1.0 + pending.size)
        land_attack(world, cast.caster, recipient, damage, cast)
    elif effect.is_chained:
        world.chained.append(pending)
    elif not recipient.is_structure or effect.on_structures:
        world.pending_effects.append(pending)


def _place_of_skill(world: World, caster: Actor, skill: str) -> tuple[float, float] | None:
    """Where the caster's newest shot of a skill is, or else its newest zone."""
    for projectile in reversed(world.projectiles):
        if projectile.source is caster and projectile.shot.ability == skill:
            return projectile.place_at(world.now)
    for zone in reversed(world.zones):
        if zone.cast.caster is caster and zone.cast.spec.id == skill:
            return zone.cast.centre_x, zone.cast.centre_y
    return None


def _place(
    world: World, cast: ActiveCast, anchor: Anchor, target: Actor | None, recipient: Actor
) -> tuple[float, float]:
    if anchor is Anchor.CASTER:
        return cast.caster.x, cast.caster.y
    if anchor is Anchor.TARGET and target is not None:
        return target.x, target.y
    if anchor is Anchor.START:
        return cast.start_x, cast.start_y
    if anchor is Anchor.HOME:
        home = world.side(recipient.side).home
        return (recipient.x, recipient.y) if recipient.hero is None else (home.x, home.y)
    if anchor is Anchor.AHEAD or anchor is Anchor.FACING:
        return recipient.x, recipient.y
    return cast.x, cast.y
