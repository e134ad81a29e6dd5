"""What effects do to a unit, apart from instant damage: healing, shields, control and buffs."""

# mypyc: compile

from typing import Final

from gankai.arena.actor import ActiveCast, Actor, Modifier
from gankai.arena.applying import add_modifier
from gankai.arena.costs import restore
from gankai.arena.displacement import add_push, finish_displacement
from gankai.arena.monsters import provoke
from gankai.arena.movement import set_down
from gankai.arena.pending import DamageEvent, PendingEffect
from gankai.arena.statuses import (
    count_shields,
    end_modifiers,
    end_statuses,
    take_stacks,
)
from gankai.arena.world import World
from gankai.game.event import EventKind
from gankai.game.kit_terms import Dispel
from gankai.game.terms import INSTANT, DamageType, EffectKind, Kind, Stat, Trigger
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CHANGES_STAT,
    DAMAGES,
    DISPLACES,
    ENDS_ON_MOVE,
    HEALS,
    HINDERS,
    REFRESHES,
    RESTORES_MANA,
    SHIELDS,
    stuns,
)

_PROTECTS: Final = HEALS | SHIELDS | BLOCKS_DAMAGE


def heal(world: World, source: Actor, target: Actor, amount: float, name: str) -> float:
    """Restores health at once to a living unit, up to its maximum, and returns how much."""
    if target.rare is not None:
        amount *= target.rare.healing_factor
    healed = min(amount, target.max_hp - target.hp)
    if healed <= 0.0 or target.hp <= 0.0:
        return 0.0
    target.hp = min(target.max_hp, target.hp + amount)
    target.dirty = True
    world.emit(EventKind.HEAL, source, target, healed, name)
    return healed


def apply_protections(world: World, pending_effects: list[PendingEffect]) -> None:
    """Heals and shields come before the damage of their tick, so that they can save a life."""
    for pending in pending_effects:
        if not pending.target.alive:
            continue
        _note_involvement(world, pending)
        traits = pending.effect.traits
        if traits.has(HEALS) and pending.duration <= 0.0:
            _heal_at_once(world, pending)
        elif pending.duration <= 0.0 and pending.effect.scales_duration:
            continue
        elif traits.has(HEALS | SHIELDS):
            if pending.size > 0.0 or traits.has(~(HEALS | SHIELDS)):
                add_modifier(world, pending)
        elif traits.has(BLOCKS_DAMAGE) and pending.duration > 0.0:
            add_modifier(world, pending)


def _heal_at_once(world: World, pending: PendingEffect) -> None:
    healed = heal(world, pending.source, pending.target, pending.size, pending.name)
    if healed > 0.0:
        event = world.fire_trigger(pending.target, Trigger.HEALED, pending.source, pending.cast)
        if event is not None:
            event.amount = healed


def apply_the_rest(world: World, pending_effects: list[PendingEffect]) -> None:
    """Everything else comes after it, in an order that does not depend on which hit was first."""
    displaces = False
    for turn in range(3):
        for pending in pending_effects:
            if _turn(pending) == turn and _is_open_to(pending):
                displaces = displaces or pending.effect.traits.has(DISPLACES)
                _apply(world, pending)
    if displaces:
        finish_displacement(world, pending_effects)


def _turn(pending: PendingEffect) -> int:
    """Removals are first, and then whatever of its own side may guard a unit against control."""
    effect = pending.effect
    if effect.kind is EffectKind.REMOVE:
        return 0
    may_guard = effect.kind is EffectKind.STATUS or effect.stat is Stat.TENACITY
    return 1 if may_guard and pending.source.side == pending.target.side else 2


def _is_open_to(pending: PendingEffect) -> bool:
    """A dead hero still gains and loses what outlasts a death."""
    target, effect = pending.target, pending.effect
    outlasts = effect.permanent or effect.kind is EffectKind.REMOVE
    is_there = target.hp > 0.0 or (outlasts and target.hero is not None)
    return is_there and not effect.traits.has(_PROTECTS)


def _apply(world: World, pending: PendingEffect) -> None:
    target, effect = pending.target, pending.effect
    traits = effect.traits
    if traits.has(DISPLACES):
        add_push(world, pending)
    elif traits.has(REFRESHES):
        _refresh(world, target, effect.skill, pending.size)
    elif traits.has(RESTORES_MANA) and pending.duration <= 0.0:
        restore(world, target, effect.resource, pending.size)
    elif effect.kind is EffectKind.REMOVE:
        _remove(world, pending)
    elif pending.duration > 0.0 or (traits.has(CHANGES_STAT) and not effect.scales_duration):
        add_modifier(world, pending)


def tick_modifiers(world: World) -> None:
    """Deals this tick's part of everything spread over time, and ends what has run out."""
    now = world.now
    for actor in world.modified:
        if not actor.alive or not actor.modifiers:
            world.modified = [it for it in world.modified if it.alive and it.modifiers]
            break
    for actor in world.modified:
        ended = False
        for modifier in actor.modifiers:
            seconds = world.tick
            if modifier.ends_at <= now + INSTANT:
                ended = True
                seconds = max(0.0, seconds - (now - modifier.ends_at))
            traits = modifier.traits
            if traits.has(DAMAGES):
                amount = modifier.size * modifier.stacks * seconds
                damage = DamageEvent(
                    modifier.source, actor, amount, modifier.damage_type, modifier.name
                )
                damage.over_time, damage.cast = True, modifier.cast
                damage.drain, damage.lethal = modifier.drain, modifier.lethal
                world.damages.append(damage)
            elif traits.has(HEALS):
                amount = modifier.size * modifier.stacks * seconds
                heal(world, modifier.source, actor, amount, modifier.name)
            elif traits.has(RESTORES_MANA):
                restore(world, actor, modifier.resource, modifier.size * modifier.stacks * seconds)
        if ended:
            over = [one for one in actor.modifiers if one.ends_at <= now + INSTANT]
            end_modifiers(world, actor, over, Trigger.EXPIRY)
        if actor.vx != 0.0 or actor.vy != 0.0:
            end_statuses(world, actor, ENDS_ON_MOVE)


def absorb(world: World, actor: Actor, damage: float, only: DamageType | None) -> float:
    """Takes damage off the shields for that one type, or for any, and returns the rest.

    The one that ends soonest goes first.
    """
    while damage > 0.0:
        first: Modifier | None = None
        for modifier in actor.modifiers:
            takes_it = modifier.traits.has(SHIELDS) and modifier.absorbs is only
            if takes_it and (first is None or modifier.until < first.until):
                first = modifier
        if first is None:
            break
        taken = min(damage, first.size)
        damage -= taken
        first.size -= taken
        if first.size <= 0.0:
            end_modifiers(world, actor, [first.parent or first], Trigger.REMOVAL)
    count_shields(actor)
    return damage


def _remove(world: World, pending: PendingEffect) -> None:
    actor, effect = pending.target, pending.effect
    if effect.skill:
        _call_off(world, actor, effect.skill)
        return
    if effect.status and not effect.is_counted:
        left = effect.count(pending.size)
        for modifier in actor.modifiers:
            if modifier.traits.status == effect.status and modifier.parent is None and left > 0:
                taken = min(left, modifier.stacks)
                left -= taken
                take_stacks(world, actor, modifier, taken)
        return
    ended: list[Modifier] = []
    for modifier in actor.modifiers:
        whole = modifier.parent or modifier
        is_named = bool(effect.status) and modifier.traits.status == effect.status
        if not whole.ended and (is_named or _is_dispelled(modifier, actor, effect.removes)):
            whole.ended = True
            ended.append(whole)
    end_modifiers(world, actor, ended, Trigger.REMOVAL)


def _call_off(world: World, actor: Actor, skill: str) -> None:
    """Ends a unit's zones, shots and dash of that skill. What a zone has sent flies on."""
    for zone in world.zones:
        if _is_of(zone.cast, actor, skill):
            zone.cast.interrupted = zone.cast.is_called_off = True
    world.projectiles = [
        shot
        for shot in world.projectiles
        if shot.cast is None or shot.cast.spec.lasts or not _is_of(shot.cast, actor, skill)
    ]
    hero = actor.hero
    if hero is not None and hero.dash is not None and _is_of(hero.dash.cast, actor, skill):
        hero.dash = None
        set_down(world, actor, actor.x, actor.y)


def _is_of(cast: ActiveCast, caster: Actor, skill: str) -> bool:
    return cast.caster is caster and cast.spec.id == skill


def _is_dispelled(modifier: Modifier, actor: Actor, removes: Dispel | None) -> bool:
    if removes is None or not (modifier.parent or modifier).dispellable:
        return False
    is_hostile = modifier.source.side != actor.side
    if removes is Dispel.BUFFS or not is_hostile:
        return removes is Dispel.BUFFS and not is_hostile
    if removes is Dispel.CONTROL:
        return modifier.traits.has(HINDERS)
    if removes is Dispel.DEBUFFS:
        return True
    whole = modifier.parent or modifier
    traits = whole.traits.mask
    for other in actor.modifiers:
        if other.parent is whole:
            traits |= other.traits.mask
    return not stuns(traits)


def _refresh(world: World, actor: Actor, skill: str, seconds: float) -> None:
    hero = actor.hero
    if hero is None:
        return
    for ability in hero.abilities_by_id.values():
        is_named = ability.id == skill if skill else ability.innate and not ability.passive
        if is_named and max(ability.ready_at, ability.full_at) > world.now:
            if ability.ready_at > world.now:
                ability.ready_at = max(world.now, ability.ready_at - seconds)
            ability.full_at = max(world.now, ability.full_at - seconds)
            ability.view = None
            hero.dirty = True


def _note_involvement(world: World, pending: PendingEffect) -> None:
    """A stun earns an assist as damage does, and so does help for the killer."""
    source = pending.source
    target = pending.target
    hero = target.hero
    if source.hero is None:
        return
    if hero is None:
        if target.kind is Kind.MONSTER:
            provoke(world, target, source)
    elif source.side != target.side:
        hero.hurt_by[source.id] = world.now
    elif source is not target:
        hero.helped_by[source.id] = world.now
