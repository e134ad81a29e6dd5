"""How sheets, levels, items and modifiers add up to a unit's numbers."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.arena.actor import Actor, ArenaHero, Modifier
from gankai.arena.rare_stats import RareStats
from gankai.arena.world import World
from gankai.game.kits.amounts import STAT_INDEX
from gankai.game.kits.specs import EffectSpec
from gankai.game.sheets import Stats
from gankai.game.terms import Stat, Trigger
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CHANGES_STAT,
    CROSSES_WALLS,
    SLOWS,
    STOPS_ATTACKING,
    STOPS_WALKING,
    UNTARGETABLE,
    stuns,
)

_FIELDS: Final = [stat.value for stat in Stat]

HEALTH: Final = STAT_INDEX[Stat.HEALTH]
ATTACK_DAMAGE: Final = STAT_INDEX[Stat.ATTACK_DAMAGE]
_MANA: Final = STAT_INDEX[Stat.MANA]
_HEALTH_REGEN: Final = STAT_INDEX[Stat.HEALTH_REGEN]
_MANA_REGEN: Final = STAT_INDEX[Stat.MANA_REGEN]
_ABILITY_POWER: Final = STAT_INDEX[Stat.ABILITY_POWER]
_ARMOUR: Final = STAT_INDEX[Stat.ARMOUR]
_MAGIC_RESIST: Final = STAT_INDEX[Stat.MAGIC_RESIST]
_ATTACK_SPEED: Final = STAT_INDEX[Stat.ATTACK_SPEED]
_ATTACK_HASTE: Final = STAT_INDEX[Stat.ATTACK_HASTE]
_ATTACK_RANGE: Final = STAT_INDEX[Stat.ATTACK_RANGE]
_MOVE_SPEED: Final = STAT_INDEX[Stat.MOVE_SPEED]
_MOVE_HASTE: Final = STAT_INDEX[Stat.MOVE_HASTE]
_CRIT_CHANCE: Final = STAT_INDEX[Stat.CRIT_CHANCE]
_LIFE_STEAL: Final = STAT_INDEX[Stat.LIFE_STEAL]
_COOLDOWN_REDUCTION: Final = STAT_INDEX[Stat.COOLDOWN_REDUCTION]
_COMMON: Final = _COOLDOWN_REDUCTION + 1
"""So many stats come first. A unit's list holds the rest only once it has one of them."""


def set_base_stats(world: World, actor: Actor, steps: float) -> None:
    """Sets the base stats to its sheet's, after so many levels or minutes."""
    actor.base = [0.0] * _COMMON
    _add(world, actor.base, actor.sheet.stats, 1.0)
    _add(world, actor.base, actor.sheet.growth, steps)


def rebuild_stats(world: World, hero: ArenaHero) -> None:
    """Works a hero's numbers out anew, after a change of level or items."""
    actor = hero.actor
    set_base_stats(world, actor, float(hero.level - 1))
    for item in hero.items:
        _add(world, actor.base, world.description.items[item].stats, 1.0)
    # Lasting passives scale with the stats before any of them, so their order cannot matter.
    plain = list(actor.base)
    for ability in actor.passives:
        if ability.trigger is Trigger.ALWAYS and ability.rank > 0:
            for effect in ability.sheet.effects:
                if effect.traits.has(CHANGES_STAT) and effect.stat_index >= 0:
                    _raise(actor.base, effect.stat_index, _lasting_size(effect, plain))
    update_stats(world, actor)


def update_stats(world: World, actor: Actor) -> None:
    """Applies the unit's modifiers to its base stats."""
    stats = list(actor.base)
    slow = 0.0
    traits: i64 = world.traits.statuses["invulnerable"].mask if actor.gated else 0
    for modifier in actor.modifiers:
        traits |= modifier.traits.mask
        if modifier.traits.has(CHANGES_STAT):
            if modifier.stat >= 0:
                _raise(stats, modifier.stat, modifier.size * modifier.stacks)
        elif modifier.traits.has(SLOWS):
            slow = max(slow, _whole_slow(actor, modifier))
    hero = actor.hero
    if hero is not None and hero.pools:
        _add_resources(world, hero, stats)
    actor.stats = stats
    if (actor.traits ^ traits) & CROSSES_WALLS:
        actor.forget_route()
    actor.traits = traits
    actor.stunned = stuns(traits)
    actor.rooted = traits & STOPS_WALKING != 0
    actor.disarmed = traits & STOPS_ATTACKING != 0
    actor.invulnerable = traits & BLOCKS_DAMAGE != 0
    actor.untargetable = traits & (BLOCKS_DAMAGE | UNTARGETABLE) != 0

    max_hp = max(1.0, stats[HEALTH])
    if actor.alive:
        actor.hp = _topped_up(actor.hp, actor.max_hp, max_hp)
    actor.max_hp = max_hp
    actor.health_regen = max(0.0, stats[_HEALTH_REGEN])
    actor.attack_damage = max(0.0, stats[ATTACK_DAMAGE])
    actor.ability_power = max(0.0, stats[_ABILITY_POWER])
    actor.physical_resist = _resisted(stats[_ARMOUR], world.armour_scale, actor.protection)
    actor.magic_resist = _resisted(stats[_MAGIC_RESIST], world.armour_scale, actor.protection)
    actor.armour = max(0.0, stats[_ARMOUR]) / world.armour_scale
    actor.warding = max(0.0, stats[_MAGIC_RESIST]) / world.armour_scale
    if len(stats) > _COMMON or actor.rare is not None:
        slow *= 1.0 - _share(stats, Stat.SLOW_RESIST)
        _update_rare(world, actor, stats)
    actor.attack_speed = min(
        world.most_attack_speed, _hasted(stats[_ATTACK_SPEED], stats[_ATTACK_HASTE])
    )
    actor.attack_range = max(0.0, stats[_ATTACK_RANGE])
    actor.windup = actor.full_windup
    if actor.windup * actor.attack_speed > 1.0:
        actor.windup = 1.0 / actor.attack_speed
    unslowed = _hasted(stats[_MOVE_SPEED], stats[_MOVE_HASTE])
    actor.move_speed = unslowed * (1.0 - min(slow, world.most_slow))
    actor.crit_chance = min(1.0, max(0.0, stats[_CRIT_CHANCE]))
    actor.life_steal = max(0.0, stats[_LIFE_STEAL])
    actor.dirty = True

    if hero is not None:
        max_mana = max(0.0, stats[_MANA])
        hero.mana = _topped_up(hero.mana, hero.max_mana, max_mana)
        hero.max_mana = max_mana
        hero.mana_regen = max(0.0, stats[_MANA_REGEN])
        hero.cooldown_reduction = min(
            world.most_cooldown_reduction, max(0.0, stats[_COOLDOWN_REDUCTION])
        )
        hero.dirty = True


def _whole_slow(actor: Actor, slow: Modifier) -> float:
    """Its size with its stacks, which may have timers and so modifiers of their own."""
    total = 0.0
    status = "" if slow.parent is None else slow.parent.traits.status
    for other in actor.modifiers:
        if other.effect_index != slow.effect_index or other.source.side != slow.source.side:
            continue
        if other.parent is None:
            is_alike = slow.parent is None and other.name == slow.name and slow.cast is not None
        else:
            is_alike = other.parent.traits.status == status
        if is_alike or other is slow:
            total += other.size * other.stacks
    return total


def unbuffed_stats(world: World, actor: Actor) -> list[float]:
    """Its stats from its sheet, level, items and resources. Do not change the list."""
    hero = actor.hero
    if hero is None or not hero.pools:
        return actor.base
    stats = list(actor.base)
    for pool in hero.pools:
        _add(world, stats, pool.sheet.stats, pool.unbuffed(hero.level))
    return stats


def unbuffed_size(world: World, effect: EffectSpec, caster: Actor) -> float:
    """An effect's amount, with its ratios of the caster's stats before buffs."""
    stats = unbuffed_stats(world, caster)
    return effect.own_size(stats[ATTACK_DAMAGE], stats[_ABILITY_POWER], stats[HEALTH])


def _add(world: World, total: list[float], stats: Stats, times: float) -> None:
    # By identity, which the description keeps stable: hashing a Struct would read all of it.
    given = world.listed_stats.get(id(stats))
    if given is None:
        listed = [(index, float(getattr(stats, field))) for index, field in enumerate(_FIELDS)]
        given = world.listed_stats[id(stats)] = [pair for pair in listed if pair[1] != 0.0]
    for index, value in given:
        _raise(total, index, value * times)


def _raise(stats: list[float], index: int, amount: float) -> None:
    if index >= len(stats):
        stats.extend([0.0] * (len(_FIELDS) - len(stats)))
    stats[index] += amount


def stat_of(stats: list[float], index: int) -> float:
    """One stat of a unit's list, which may stop short of it."""
    return stats[index] if index < len(stats) else 0.0


def _value(stats: list[float], stat: Stat) -> float:
    return stat_of(stats, STAT_INDEX[stat])


def _share(stats: list[float], stat: Stat) -> float:
    return max(0.0, min(1.0, _value(stats, stat)))


def _factor(stats: list[float], stat: Stat) -> float:
    return max(0.0, 1.0 + _value(stats, stat))


def _add_resources(world: World, hero: ArenaHero, stats: list[float]) -> None:
    for pool in hero.pools:
        pool.bonus = pool.sheet.growth * (hero.level - 1)
        for modifier in hero.actor.modifiers:
            if modifier.resource == pool.id and modifier.traits.has(CHANGES_STAT):
                pool.bonus += modifier.size * modifier.stacks
        _add(world, stats, pool.sheet.stats, pool.amount())


def _update_rare(world: World, actor: Actor, stats: list[float]) -> None:
    rare = actor.rare = actor.rare or RareStats()
    rare.armour_penetration = _share(stats, Stat.ARMOUR_PENETRATION)
    rare.magic_penetration = _share(stats, Stat.MAGIC_PENETRATION)
    rare.tenacity = min(1.0, _value(stats, Stat.TENACITY))
    rare.evasion = _share(stats, Stat.EVASION)
    rare.accuracy = max(-1.0, min(1.0, _value(stats, Stat.ACCURACY)))
    rare.attack_factor = _factor(stats, Stat.DAMAGE_DEALT)
    rare.skill_factor = rare.attack_factor * _factor(stats, Stat.SKILL_DAMAGE)
    taken = rare.true_factor = _factor(stats, Stat.DAMAGE_TAKEN)
    physical, magic = _factor(stats, Stat.PHYSICAL_TAKEN), _factor(stats, Stat.MAGIC_TAKEN)
    actor.physical_resist = 1.0 - (1.0 - actor.physical_resist) * taken * physical
    actor.magic_resist = 1.0 - (1.0 - actor.magic_resist) * taken * magic
    rare.attack_block = max(0.0, _value(stats, Stat.ATTACK_BLOCK))
    rare.healing_factor = _factor(stats, Stat.HEALING_TAKEN)
    actor.health_regen *= rare.healing_factor
    rare.skill_steal = max(0.0, _value(stats, Stat.SKILL_STEAL))
    rare.crit_damage = _value(stats, Stat.CRIT_DAMAGE)
    rare.buff_factor = _factor(stats, Stat.BUFF_DURATION)
    rare.debuff_factor = _factor(stats, Stat.DEBUFF_DURATION)
    actor.projectile_speed = max(0.0, actor.sheet.projectile_speed + _value(stats, Stat.SHOT_SPEED))
    cast_range = _value(stats, Stat.CAST_RANGE)
    cost_factor = max(0.0, 1.0 - _value(stats, Stat.COST_REDUCTION))
    if actor.hero is not None and (cast_range, cost_factor) != (rare.cast_range, rare.cost_factor):
        for ability in actor.hero.abilities_by_id.values():
            ability.view = None
    rare.cast_range, rare.cost_factor = cast_range, cost_factor
    sight = max(0.0, actor.sheet.sight + _value(stats, Stat.VISION))
    if sight != actor.sight:
        actor.sight = sight
        if actor.cell is not None:
            world.grid.place(actor)


def _lasting_size(effect: EffectSpec, stats: list[float]) -> float:
    return (
        effect.amount
        + effect.attack_ratio * stats[ATTACK_DAMAGE]
        + effect.power_ratio * stats[_ABILITY_POWER]
        + (effect.health_ratio + effect.target_health_ratio) * stats[HEALTH]
    )


def _topped_up(current: float, old_most: float, new_most: float) -> float:
    """A larger pool comes filled by the difference; a smaller one only spills."""
    return min(new_most, current + max(0.0, new_most - old_most))


def _hasted(speed: float, haste: float) -> float:
    return max(0.0, speed) * max(0.0, 1.0 + haste)


def _resisted(armour: float, scale: float, protection: float) -> float:
    points = max(0.0, armour)
    resisted = points / (scale + points)
    return resisted + (1.0 - resisted) * protection
