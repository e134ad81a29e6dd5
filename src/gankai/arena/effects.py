"""Whom an ability hits, and how large each of its effects is."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.abilities import CompiledAbility, CompiledEffect, at_rank
from gankai.arena.actor import EVERYONE, ActiveCast, Actor, is_nearer
from gankai.arena.pending import DamageEvent, PendingEffect
from gankai.arena.world import World
from gankai.game.terms import Hits, Kind, Recipient, Trigger
from gankai.game.trait_table import DAMAGES


def can_hit(caster: Actor, sheet: CompiledAbility, other: Actor) -> bool:
    """Whether `other` is a valid target of the ability."""
    hits = sheet.hits
    if not other.alive or other.kind is Kind.PICKUP or other.kind is Kind.POINT:
        return False
    if hits is Hits.ALLIES:
        return other.side == caster.side and other.hero is not None
    if other.is_structure:
        return sheet.hits_structures and other.side != caster.side
    return other.side != caster.side and (hits is Hits.ENEMIES or other.hero is not None)


def within_reach(world: World, cast: ActiveCast, x: float, y: float, radius: float) -> list[Actor]:
    """Whom the ability can hit within `radius` of a point, nearest first. Fog shields nobody."""
    hits = cast.ability.sheet.hits
    caster = cast.caster
    sides: i64 = caster.side if hits is Hits.ALLIES else EVERYONE ^ caster.side
    found: list[Actor] = []
    for actor in world.grid.near(sides, x, y, radius):
        if can_hit(caster, cast.ability.sheet, actor):
            index = len(found)
            while index > 0 and is_nearer(actor, found[index - 1], x, y):
                index -= 1
            found.insert(index, actor)
    return found


def hit_area(world: World, cast: ActiveCast, x: float, y: float) -> None:
    """Hits every valid target within the ability's radius of the point."""
    for actor in within_reach(world, cast, x, y, cast.ability.sheet.radius):
        hit(world, cast, actor)


def hit_unit(world: World, cast: ActiveCast, target: Actor) -> None:
    """Hits a unit and splashes round it."""
    sheet = cast.ability.sheet
    if can_hit(cast.caster, sheet, target):
        hit(world, cast, target)
    if sheet.radius > 0:
        for actor in within_reach(world, cast, target.x, target.y, sheet.radius):
            if actor is not target:
                hit(world, cast, actor)


def hit(world: World, cast: ActiveCast, target: Actor) -> None:
    """Queues the ability's effects on one target."""
    deals_damage = _queue(world, cast, target, Recipient.HIT)
    # Passives and items set off no passives, so no chain of them can run on.
    if deals_damage and cast.ability.innate and not cast.ability.passive:
        world.fire_trigger(cast.caster, Trigger.SKILL_HIT, target)


def affect_caster(world: World, cast: ActiveCast) -> None:
    """Queues the effects that the ability has on its caster."""
    _queue(world, cast, cast.caster, Recipient.SELF)


def size_of(effect: CompiledEffect, rank: int, caster: Actor, recipient: Actor | None) -> float:
    """An effect's amount at this rank, plus each ratio times its stat."""
    size = (
        at_rank(effect.amount, rank)
        + effect.attack_ratio * caster.attack_damage
        + effect.power_ratio * caster.ability_power
        + effect.health_ratio * caster.max_hp
    )
    if recipient is not None:
        size += effect.target_health_ratio * recipient.max_hp
        size += effect.missing_health_ratio * (recipient.max_hp - recipient.hp)
    return size


def _queue(world: World, cast: ActiveCast, target: Actor, on: Recipient) -> bool:
    """Queues the effects meant for this recipient, and says whether any is damage."""
    deals_damage = False
    for effect in cast.ability.sheet.effects:
        if effect.on is not on:
            continue
        size = size_of(effect, cast.rank, cast.caster, target)
        duration = at_rank(effect.duration, cast.rank)
        is_damage = effect.traits.has(DAMAGES)
        if is_damage and duration <= 0.0:
            world.damages.append(
                DamageEvent(cast.caster, target, size, effect.damage_type, cast.ability.id)
            )
        elif not target.is_structure:
            world.pending_effects.append(PendingEffect(cast, effect, target, size, duration))
        deals_damage = deals_damage or (is_damage and size > 0.0)
    return deals_damage
