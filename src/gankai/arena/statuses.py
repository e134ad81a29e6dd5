"""Putting modifiers on a unit and taking them off, with all that a status brings along."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.arena.actives import list_actives
from gankai.arena.actor import ActiveCast, Actor, CarriedStatus, Modifier, insert_by_id
from gankai.arena.hero import HeroAbility, HeroCommand
from gankai.arena.pending import PendingEffect, TriggerEvent
from gankai.arena.readings import HitReading
from gankai.arena.stats import update_stats
from gankai.arena.world import World
from gankai.game.kits.specs import HELD, EffectSpec, StatusSpec
from gankai.game.observation import Status
from gankai.game.terms import FOREVER, UNKNOWN, EffectKind, StatusKind, Trigger
from gankai.game.trait_table import (
    BLOCKS_CONTROL,
    CHANGES_STAT,
    FORCED,
    HAS_AMOUNT,
    HINDERS,
    IGNORES_TENACITY,
    PER_SECOND,
    SHIELDS,
    STOPS_ATTACKING,
    STOPS_RECALL,
)

MOST_MODIFIERS: Final = 64
"""On one unit, which is as many statuses as an observation may show."""

_INVULNERABLE: Final = Status(StatusKind.INVULNERABLE)


def add_modifier(world: World, pending: PendingEffect) -> None:
    """Puts a modifier on the target, or renews the one that the same effect left there."""
    effect, actor, cast = pending.effect, pending.target, pending.cast
    traits = effect.traits
    size, duration = pending.size, pending.duration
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
    until = world.now + duration if duration > 0.0 or is_held else FOREVER
    spec = _spec_of(world, effect, cast.spec.rank)
    most = effect.stacks if spec is None else max(effect.stacks, spec.stacks)
    added = effect.count(size) if effect.counts_stacks and most > 1 else 1
    if added == 0:
        return
    before = 0 if spec is None else actor.stacks_of(spec.id)

    modifier = _make_way(world, pending, most, added)
    if modifier is not None:
        modifier.size = max(size, modifier.size) if traits.has(SHIELDS) else size
        modifier.until = max(until, modifier.until)
        modifier.stacks = min(modifier.stacks + added, max(most, modifier.stacks))
        modifier.view = None
    elif len(actor.modifiers) + (0 if spec is None else len(spec.effects)) < MOST_MODIFIERS - 1:
        modifier = _new_modifier(cast, effect, size, until)
        modifier.stacks = min(added, most)
        modifier.ends_at = 0.0
        actor.modifiers.append(modifier)
        if spec is not None:
            carry(world, actor, modifier, spec)
    else:
        return
    ends_at = min(until, world.now + world.tick / 2.0) if is_held else until
    modifier.ends_at = max(modifier.ends_at, ends_at)
    mask = traits.mask
    if spec is not None:
        mask |= _renew_effects(world, pending, modifier, spec)
        if before < most <= actor.stacks_of(spec.id):
            _fire(world, actor, modifier, Trigger.FULL_STACKS)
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
    modifier.lethal = effect.lethal
    modifier.permanent = effect.permanent
    modifier.dispellable = cast.spec.dispellable and not effect.permanent
    modifier.depth = cast.depth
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
    return same_source and (same_effect or modifier.status is not None)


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


def carry(world: World, actor: Actor, modifier: Modifier, spec: StatusSpec) -> None:
    """Gives a unit the skills of a status that has just been put on it."""
    status = modifier.status = CarriedStatus(spec, actor, world.now)
    for skill in spec.skills:
        if skill.passive:
            status.passives.append(HeroAbility(skill.id, world.book, False))
            status.passives[-1].set_rank(spec.rank)
    _skills_changed(world, actor)


def _skills_changed(world: World, actor: Actor) -> None:
    world.list_triggers(actor)
    if actor.hero is not None:
        list_actives(world, actor.hero)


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
        size = effect.own_size(caster.attack_damage, caster.ability_power, caster.max_hp)
        size = reading.scaled(effect.scaling, effect.size_on(size, actor.max_hp, actor.hp))
        child = _new_modifier(cast, effect, size, parent.until)
        child.parent, child.permanent, child.stacks = parent, parent.permanent, parent.stacks
        child.ends_at = parent.ends_at
        actor.modifiers.append(child)
        mask |= effect.traits.mask
    return mask


def renew_held(
    world: World, cast: ActiveCast, effect: EffectSpec, actor: Actor, size: float
) -> bool:
    """Keeps a zone's effect on a unit for another tick. False if it is not on it yet."""
    for modifier in actor.modifiers:
        if _is_from(modifier, cast, effect):
            ends_at = max(modifier.ends_at, min(cast.until, world.now + world.tick / 2.0))
            for one in actor.modifiers:
                if one is modifier or one.parent is modifier:
                    one.ends_at = ends_at
            if modifier.size != size or modifier.until < cast.until:
                modifier.size, modifier.until = size, max(modifier.until, cast.until)
                modifier.view = None
                refresh_modifiers(world, actor)
            return True
    return False


def end_modifiers(
    world: World, actor: Actor, ended: list[Modifier], trigger: Trigger | None
) -> None:
    """Takes them off, with what they hold. Their statuses' passives hear of it as `trigger`."""
    if not ended:
        return
    mask: i64 = 0
    had_skills = False
    for modifier in ended:
        modifier.ended = True
        mask |= modifier.traits.mask
        if modifier.status is not None:
            had_skills = True
            if trigger is not None:
                _fire(world, actor, modifier, trigger)
    actor.modifiers = [
        kept for kept in actor.modifiers if not (kept.parent or kept).ended and not kept.ended
    ]
    if had_skills:
        _skills_changed(world, actor)
    if mask & FORCED:
        actor.set_target(None)
    refresh_modifiers(world, actor)


def end_statuses(world: World, actor: Actor, traits: i64) -> None:
    """Ends the unit's statuses that have any of these traits."""
    if actor.traits & traits:
        ended = [modifier for modifier in actor.modifiers if modifier.traits.has(traits)]
        end_modifiers(world, actor, ended, Trigger.REMOVAL)


def take_stacks(world: World, actor: Actor, modifier: Modifier, count: int) -> None:
    """Takes stacks off a status, which ends with its last."""
    if count >= modifier.stacks:
        end_modifiers(world, actor, [modifier], Trigger.REMOVAL)
        return
    stacks = modifier.stacks - count
    for one in actor.modifiers:
        if one is modifier or one.parent is modifier:
            one.stacks, one.view = stacks, None
    refresh_modifiers(world, actor)


def _fire(world: World, actor: Actor, modifier: Modifier, trigger: Trigger) -> None:
    status = modifier.status
    if status is not None and status.passives:
        event = TriggerEvent(actor, trigger, None)
        event.modifiers = [modifier]
        world.trigger_events.append(event)


def interrupt(actor: Actor, traits: i64) -> None:
    """Breaks off whatever these traits forbid."""
    if traits & STOPS_ATTACKING:
        actor.cancel_windup()
    hero = actor.hero
    if hero is not None:
        if traits & STOPS_RECALL:
            hero.stop_recall()
        if traits & FORCED:
            hero.set_command(HeroCommand.IDLE)
        if hero.cast is not None and traits & hero.cast.ability.stopped_by:
            hero.interrupt_cast()
        if hero.channel is not None and traits & hero.channel.ability.stopped_by:
            hero.break_channel()


def refresh_modifiers(world: World, actor: Actor) -> None:
    """Brings a unit's numbers and statuses into line with its modifiers."""
    update_stats(world, actor)
    count_shields(actor)
    if actor.modifiers:
        insert_by_id(world.modified, actor)
    statuses = [_INVULNERABLE] if actor.invulnerable else []
    for modifier in actor.modifiers:
        if not modifier.traits.has(SHIELDS):
            view = modifier.view
            if view is None:
                view = modifier.view = _status_record(world, modifier)
            statuses.append(view)
    actor.statuses = tuple(statuses)


def _status_record(world: World, modifier: Modifier) -> Status:
    row = modifier.traits
    name = modifier.name
    if row.kind is StatusKind.OTHER and row.status != "other":
        name = row.status
    elif row.kind is StatusKind.OTHER and name in world.traits.statuses:
        # This ability's id would be read as that status.
        name = ""
    amount = modifier.size * modifier.stacks if row.has(HAS_AMOUNT) else UNKNOWN
    return Status(row.kind, modifier.until, amount, name, stacks=modifier.stacks)


def count_shields(actor: Actor) -> None:
    """Adds up what is left of its shields."""
    actor.shield = 0.0
    for modifier in actor.modifiers:
        if modifier.traits.has(SHIELDS):
            actor.shield += modifier.size
