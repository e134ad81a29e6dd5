"""Putting a modifier on a unit: stacks, renewals, tenacity, and the effects that a status holds."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.arena.actor import ActiveCast, Actor, Modifier
from gankai.arena.pending import PendingEffect
from gankai.arena.readings import HitReading
from gankai.arena.stats import HEALTH, unbuffed_size, unbuffed_stats
from gankai.arena.statuses import (
    carry,
    end_modifiers,
    fire_for_status,
    interrupt,
    refresh_modifiers,
)
from gankai.arena.world import World
from gankai.game.kits.amounts import bounded
from gankai.game.kits.specs import HELD, EffectSpec, StatusSpec
from gankai.game.terms import FOREVER, EffectKind, StatusKind, Trigger
from gankai.game.trait_table import (
    BLOCKS_CONTROL,
    CHANGES_STAT,
    HINDERS,
    IGNORES_TENACITY,
    PER_SECOND,
    SHIELDS,
)

MOST_MODIFIERS: Final = 64
"""On one unit, which is as many statuses as an observation may show."""
_KEPT_FREE: Final = 24
"""Stacks with timers of their own leave so many places, or they would keep a stun off."""


def add_modifier(world: World, pending: PendingEffect) -> None:
    """Puts a modifier on the target, or renews the one that the same effect left there."""
    effect, actor, cast = pending.effect, pending.target, pending.cast
    traits = effect.traits
    size, duration = bounded(pending.size), pending.duration
    is_held = effect.phase == HELD
    if traits.has(PER_SECOND) and not is_held and not effect.permanent:
        size /= duration
    if traits.has(CHANGES_STAT) and effect.stat_index < 0 and not effect.resource:
        return
    if traits.has(HINDERS) and pending.source.side != actor.side:
        if actor.traits & BLOCKS_CONTROL:
            return
        if actor.rare is not None and not is_held and not traits.has(IGNORES_TENACITY):
            duration *= 1.0 - actor.rare.tenacity
            if not duration > 0.0:
                return
    rare = pending.source.rare
    if rare is not None and 0.0 < duration < FOREVER and not is_held:
        duration *= rare.buff_factor if pending.source.side == actor.side else rare.debuff_factor
        if duration <= 0.0:
            return
    until = world.now + duration if duration > 0.0 or is_held else FOREVER
    spec = _spec_of(world, effect, cast.spec.rank)
    most = effect.stacks if spec is None else max(effect.stacks, spec.stacks)
    added = effect.count(size) if effect.counts_stacks and most > 1 else 1
    if added == 0:
        return
    before = 0 if spec is None else actor.stacks_of(spec.id)

    modifier = _make_way(world, pending, most, added)
    room = MOST_MODIFIERS - 1 - (_KEPT_FREE if effect.separate else 0)
    if modifier is not None:
        if traits.has(SHIELDS):
            size = max(modifier.size, min(modifier.size + size, size * most))
        modifier.size, modifier.cast = size, cast
        if effect.counts_stacks:
            modifier.source = cast.caster
        modifier.until = max(until, modifier.until)
        modifier.stacks = min(modifier.stacks + added, max(most, modifier.stacks))
        modifier.view = None
    elif len(actor.modifiers) + (0 if spec is None else len(spec.effects)) < room:
        modifier = _new_modifier(cast, effect, size, until)
        modifier.stacks = min(added, most)
        modifier.ends_at = 0.0
        # A new list: a trigger that is already queued holds the old one, and is not for this.
        actor.modifiers = [*actor.modifiers, modifier]
        if spec is not None:
            carry(world, actor, modifier, spec)
    else:
        return
    ends_at = min(until, world.now + world.tick) if is_held else until
    modifier.ends_at = max(modifier.ends_at, ends_at)
    mask = traits.mask
    if spec is not None:
        mask |= _renew_effects(world, pending, modifier, spec)
        if before < most <= actor.stacks_of(spec.id):
            fire_for_status(world, actor, modifier, Trigger.FULL_STACKS)
    refresh_modifiers(world, actor)
    interrupt(actor, mask)


def _spec_of(world: World, effect: EffectSpec, rank: int) -> StatusSpec | None:
    """That of a status which is more than its traits."""
    if effect.kind is not EffectKind.STATUS:
        return None
    spec = world.book.status(effect.status, rank)
    return spec if spec.stacks > 1 or spec.effects or spec.skills or spec.replaces else None


def _new_modifier(cast: ActiveCast, effect: EffectSpec, size: float, until: float) -> Modifier:
    modifier = Modifier(effect.traits, cast.caster, cast.spec.id, effect.index, size, until)
    modifier.damage_type = effect.damage_type
    modifier.stat = effect.stat_index
    modifier.resource = effect.resource
    modifier.drain = effect.drain
    modifier.absorbs = effect.absorbs
    modifier.lethal = effect.lethal
    modifier.permanent = effect.permanent
    modifier.dispellable = cast.spec.dispellable and not effect.permanent
    modifier.cast = cast
    return modifier


def _is_from(modifier: Modifier, cast: ActiveCast, effect: EffectSpec) -> bool:
    """Whether the effect, applied again, renews that modifier."""
    if modifier.parent is not None or modifier.traits.status != effect.traits.status:
        return False
    if effect.traits.has(PER_SECOND):
        same_source = modifier.source is cast.caster
    else:
        same_source = modifier.source.side == cast.caster.side
    same_effect = modifier.effect_index == effect.index and modifier.name == cast.spec.id
    is_named = effect.counts_stacks and effect.traits.kind is StatusKind.OTHER
    return same_source and (same_effect or is_named or modifier.status is not None)


def _make_way(world: World, pending: PendingEffect, most: int, added: int) -> Modifier | None:
    """The modifier to renew. For separate timers there is none, and the oldest may have to go."""
    actor, effect = pending.target, pending.effect
    alike = [old for old in actor.modifiers if _is_from(old, pending.cast, effect)]
    if not effect.separate:
        return alike[0] if alike else None
    over = min(added, most) - most
    for old in alike:
        over += old.stacks
    dropped: list[Modifier] = []
    for old in alike:
        if over > 0:
            over -= old.stacks
            dropped.append(old)
    end_modifiers(world, actor, dropped, None)
    return None


def _renew_effects(world: World, pending: PendingEffect, parent: Modifier, spec: StatusSpec) -> i64:
    """Replaces the modifiers that a status holds, and returns their traits."""
    actor, cast = pending.target, pending.cast
    mask: i64 = 0
    if not spec.effects:
        return mask
    actor.modifiers = [kept for kept in actor.modifiers if kept.parent is not parent]
    reading = HitReading(world, cast, actor)
    caster = cast.caster
    is_unstoppable = actor.traits & BLOCKS_CONTROL != 0 and caster.side != actor.side
    for effect in spec.effects:
        reading.before_buffs = effect.traits.has(CHANGES_STAT)
        if not reading.meets(effect.requires) or (is_unstoppable and effect.traits.has(HINDERS)):
            continue
        size = reading.scaled(effect.scaling, held_size(world, effect, caster, actor))
        if effect.traits.has(SHIELDS):
            size *= parent.stacks
        child = _new_modifier(cast, effect, size, parent.until)
        child.parent, child.permanent, child.stacks = parent, parent.permanent, parent.stacks
        child.ends_at = parent.ends_at
        actor.modifiers.append(child)
        mask |= effect.traits.mask
    return mask


def held_size(world: World, effect: EffectSpec, caster: Actor, actor: Actor) -> float:
    """That of an effect which a zone or a status holds, before its scaling."""
    if not effect.traits.has(CHANGES_STAT):
        size = effect.own_size(caster.attack_damage, caster.ability_power, caster.max_hp)
        return effect.size_on(size, actor.max_hp, actor.hp)
    # A buff is sized again and again while it is on, and must not feed on itself.
    full = unbuffed_stats(world, actor)[HEALTH]
    return effect.size_on(
        unbuffed_size(world, effect, caster), full, full - actor.max_hp + actor.hp
    )


def renew_held(
    world: World, cast: ActiveCast, effect: EffectSpec, actor: Actor, size: float
) -> bool:
    """Keeps a zone's effect on a unit for another tick. False if it is not on it yet."""
    for modifier in actor.modifiers:
        if _is_from(modifier, cast, effect):
            ends_at = max(modifier.ends_at, min(cast.until, world.now + world.tick))
            for one in actor.modifiers:
                if one is modifier or one.parent is modifier:
                    one.ends_at = ends_at
            if modifier.size != size or modifier.until < cast.until:
                modifier.size, modifier.until = size, max(modifier.until, cast.until)
                modifier.view = None
                refresh_modifiers(world, actor)
            return True
    return False
