"""What effects do to a unit, apart from instant damage: healing, shields, control and buffs."""

# mypyc: compile

import math
from typing import Final

from gankai.arena.actor import Actor, Modifier, insert_by_id
from gankai.arena.monsters import provoke
from gankai.arena.movement import knock_back
from gankai.arena.pending import DamageEvent, PendingEffect
from gankai.arena.stats import update_stats
from gankai.arena.world import World
from gankai.game.event import EventKind
from gankai.game.observation import Status
from gankai.game.terms import FOREVER, INSTANT, UNKNOWN, Kind, StatusKind
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CHANGES_STAT,
    DAMAGES,
    DISPLACES,
    HAS_AMOUNT,
    HEALS,
    PER_SECOND,
    REFRESHES,
    RESTORES_MANA,
    SHIELDS,
    STOPS_ATTACKING,
    STOPS_RECALL,
    TraitRow,
)

_PROTECTS: Final = HEALS | SHIELDS | BLOCKS_DAMAGE
_INVULNERABLE: Final = Status(StatusKind.INVULNERABLE)


def heal(world: World, source: Actor, target: Actor, amount: float, name: str) -> None:
    """Restores health at once to a living unit, up to its maximum."""
    healed = min(amount, target.max_hp - target.hp)
    if healed > 0.0 and target.hp > 0.0:
        target.hp = min(target.max_hp, target.hp + amount)
        target.dirty = True
        world.emit(EventKind.HEAL, source, target, healed, name)


def apply_protections(world: World, pending_effects: list[PendingEffect]) -> None:
    """Heals and shields come before the damage of their tick, so that they can save a life."""
    for pending in pending_effects:
        if not pending.target.alive:
            continue
        _note_involvement(world, pending)
        traits = pending.effect.traits
        if traits.has(HEALS) and pending.duration <= 0.0:
            heal(world, pending.source, pending.target, pending.size, pending.name)
        elif traits.has(HEALS | SHIELDS):
            if pending.size > 0.0 or traits.has(~(HEALS | SHIELDS)):
                _add_modifier(world, pending)
        elif traits.has(BLOCKS_DAMAGE) and pending.duration > 0.0:
            _add_modifier(world, pending)


def apply_the_rest(world: World, pending_effects: list[PendingEffect]) -> None:
    """Everything else comes after it, so that nothing depends on which hit was first."""
    for pending in pending_effects:
        target = pending.target
        traits = pending.effect.traits
        if target.hp <= 0.0 or traits.has(_PROTECTS):
            continue
        if traits.has(DISPLACES):
            _add_push(pending)
        elif traits.has(REFRESHES):
            _refresh(world, target, pending.size)
        elif traits.has(RESTORES_MANA) and pending.duration <= 0.0:
            _restore_mana(target, pending.size)
        elif pending.duration > 0.0 or traits.has(CHANGES_STAT):
            _add_modifier(world, pending)
    for pending in pending_effects:
        target = pending.target
        if target.push_x != 0.0 or target.push_y != 0.0:
            knock_back(world, target, target.push_x, target.push_y)
            target.push_x = target.push_y = 0.0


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
            if modifier.until <= now + INSTANT:
                ended = True
                seconds = max(0.0, seconds - (now - modifier.until))
            traits = modifier.traits
            if traits.has(DAMAGES):
                amount = modifier.size * modifier.stacks * seconds
                damage = DamageEvent(
                    modifier.source, actor, amount, modifier.damage_type, modifier.name
                )
                damage.over_time = True
                world.damages.append(damage)
            elif traits.has(HEALS):
                amount = modifier.size * modifier.stacks * seconds
                heal(world, modifier.source, actor, amount, modifier.name)
            elif traits.has(RESTORES_MANA):
                _restore_mana(actor, modifier.size * modifier.stacks * seconds)
        if ended:
            actor.modifiers = [kept for kept in actor.modifiers if kept.until > now + INSTANT]
            refresh_modifiers(world, actor)


def absorb(actor: Actor, damage: float) -> float:
    """Takes damage off the shields, the one that ends soonest first, and returns the rest."""
    while damage > 0.0:
        first: Modifier | None = None
        for modifier in actor.modifiers:
            if modifier.traits.has(SHIELDS) and (first is None or modifier.until < first.until):
                first = modifier
        if first is None:
            break
        taken = min(damage, first.size)
        damage -= taken
        first.size -= taken
        if first.size <= 0.0:
            actor.modifiers.remove(first)
    _count_shields(actor)
    return damage


def refresh_modifiers(world: World, actor: Actor) -> None:
    """Brings a unit's numbers and statuses into line with its modifiers."""
    update_stats(world, actor)
    _count_shields(actor)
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
    return Status(row.kind, modifier.until, amount, name)


def _count_shields(actor: Actor) -> None:
    actor.shield = 0.0
    for modifier in actor.modifiers:
        if modifier.traits.has(SHIELDS):
            actor.shield += modifier.size


def _add_modifier(world: World, pending: PendingEffect) -> None:
    """Puts a modifier on the target, or renews the one that the same effect left there."""
    effect = pending.effect
    traits = effect.traits
    actor = pending.target
    size = pending.size
    spread = traits.has(PER_SECOND)
    if spread:
        size /= pending.duration
    if traits.has(CHANGES_STAT) and effect.stat < 0:
        return
    until = world.now + pending.duration if pending.duration > 0.0 else FOREVER

    for old in actor.modifiers:
        same_source = (
            old.source is pending.source if spread else old.source.side == pending.source.side
        )
        same_effect = old.effect_index == effect.index and old.name == pending.name
        if same_source and same_effect and old.traits.status == traits.status:
            old.size = max(size, old.size) if traits.has(SHIELDS) else size
            old.until = max(until, old.until)
            old.stacks = min(old.stacks + 1, effect.stacks)
            old.view = None
            break
    else:
        modifier = Modifier(traits, pending.source, pending.name, effect.index, size, until)
        modifier.damage_type = effect.damage_type
        modifier.stat = effect.stat
        actor.modifiers.append(modifier)
    refresh_modifiers(world, actor)
    _interrupt(actor, traits)


def _interrupt(actor: Actor, traits: TraitRow) -> None:
    """Breaks off whatever these traits forbid."""
    if traits.has(STOPS_ATTACKING):
        actor.cancel_windup()
    hero = actor.hero
    if hero is not None:
        if traits.has(STOPS_RECALL):
            hero.stop_recall()
        if hero.cast is not None and traits.has(hero.cast.ability.stopped_by):
            hero.interrupt_cast()


def _add_push(pending: PendingEffect) -> None:
    source = pending.source
    target = pending.target
    hero = target.hero
    distance = math.sqrt(target.squared_distance(source.x, source.y))
    if distance <= 0.0 or (hero is not None and hero.dash is not None):
        return
    # A pull ends where the two touch.
    length = max(pending.size, min(0.0, source.radius + target.radius - distance))
    target.push_x += (target.x - source.x) * (length / distance)
    target.push_y += (target.y - source.y) * (length / distance)
    _interrupt(target, pending.effect.traits)


def _refresh(world: World, actor: Actor, seconds: float) -> None:
    hero = actor.hero
    if hero is not None:
        for ability in hero.actives:
            if ability.innate and ability.ready_at > world.now:
                ability.ready_at = max(world.now, ability.ready_at - seconds)
                ability.view = None
                hero.dirty = True


def _restore_mana(actor: Actor, amount: float) -> None:
    hero = actor.hero
    if hero is not None:
        hero.mana = min(hero.max_mana, max(0.0, hero.mana + amount))
        hero.dirty = True


def _note_involvement(world: World, pending: PendingEffect) -> None:
    """A stun earns an assist as damage does, and so does help for the killer."""
    source = pending.source
    target = pending.target
    hero = target.hero
    if hero is None:
        if target.kind is Kind.MONSTER:
            provoke(world, target, source)
    elif source.side != target.side:
        hero.hurt_by[source.id] = world.now
    elif source is not target:
        hero.helped_by[source.id] = world.now
