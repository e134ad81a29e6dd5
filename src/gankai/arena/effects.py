"""Whom an ability hits, and how large each of its effects is."""

# mypyc: compile

from mypy_extensions import i64

from gankai.arena.abilities import Part, at_rank
from gankai.arena.body import EVERYONE, Body, is_nearer
from gankai.arena.hero import Cast
from gankai.arena.pending import Blow, Impact
from gankai.arena.world import World
from gankai.game.terms import Hits, Recipient, Trigger
from gankai.game.trait_table import DAMAGES


def can_hit(caster: Body, hits: Hits, other: Body) -> bool:
    if not other.alive or other.is_structure:
        return False
    if hits is Hits.ALLIES:
        return other.side == caster.side and other.hero is not None
    return other.side != caster.side and (hits is Hits.ENEMIES or other.hero is not None)


def within_reach(world: World, cast: Cast, x: float, y: float, radius: float) -> list[Body]:
    """Whom the ability can hit within `radius` of a point, nearest first. Fog shields nobody."""
    hits = cast.skill.sheet.hits
    caster = cast.caster
    sides: i64 = caster.side if hits is Hits.ALLIES else EVERYONE ^ caster.side
    found: list[Body] = []
    for body in world.grid.near(sides, x, y, radius):
        if can_hit(caster, hits, body):
            place = len(found)
            while place > 0 and is_nearer(body, found[place - 1], x, y):
                place -= 1
            found.insert(place, body)
    return found


def hit_area(world: World, cast: Cast, x: float, y: float) -> None:
    for body in within_reach(world, cast, x, y, cast.skill.sheet.radius):
        hit(world, cast, body)


def hit_unit(world: World, cast: Cast, target: Body) -> None:
    """Hits a unit and splashes round it."""
    sheet = cast.skill.sheet
    if can_hit(cast.caster, sheet.hits, target):
        hit(world, cast, target)
    if sheet.radius > 0:
        for body in within_reach(world, cast, target.x, target.y, sheet.radius):
            if body is not target:
                hit(world, cast, body)


def hit(world: World, cast: Cast, target: Body) -> None:
    damages = _queue(world, cast, target, Recipient.HIT)
    # Passives and items set off no passives, so no chain of them can run on.
    if damages and cast.skill.innate and not cast.skill.passive:
        world.cue(cast.caster, Trigger.SKILL_HIT, target)


def affect_caster(world: World, cast: Cast) -> None:
    _queue(world, cast, cast.caster, Recipient.SELF)


def size_of(effect: Part, rank: int, caster: Body, recipient: Body | None) -> float:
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


def _queue(world: World, cast: Cast, target: Body, on: Recipient) -> bool:
    """Queues the effects meant for this recipient, and says whether any is damage."""
    damages = False
    for effect in cast.skill.sheet.effects:
        if effect.on is not on:
            continue
        size = size_of(effect, cast.rank, cast.caster, target)
        duration = at_rank(effect.duration, cast.rank)
        is_damage = effect.traits.has(DAMAGES)
        if is_damage and duration <= 0.0:
            world.blows.append(Blow(cast.caster, target, size, effect.damage_type, cast.skill.id))
        else:
            world.impacts.append(Impact(cast, effect, target, size, duration))
        damages = damages or (is_damage and size > 0.0)
    return damages
