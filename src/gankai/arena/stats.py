"""How sheets, levels, items and modifiers add up to a unit's numbers."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.arena.abilities import STAT_INDEX, CompiledEffect, at_rank
from gankai.arena.actor import Actor, ArenaHero
from gankai.arena.world import World
from gankai.game.sheets import Stats
from gankai.game.terms import Stat, Trigger
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CHANGES_STAT,
    SLOWS,
    STOPS_ATTACKING,
    STOPS_WALKING,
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


def set_base_stats(world: World, actor: Actor, steps: float) -> None:
    """Sets the base stats to its sheet's, after so many levels or minutes."""
    actor.base = [0.0] * len(_FIELDS)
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
    for ability in hero.passives:
        if ability.trigger is Trigger.ALWAYS and ability.rank > 0:
            for effect in ability.sheet.effects:
                if effect.traits.has(CHANGES_STAT) and effect.stat >= 0:
                    actor.base[effect.stat] += _lasting_size(effect, ability.rank, plain)
    update_stats(world, actor)


def update_stats(world: World, actor: Actor) -> None:
    """Applies the unit's modifiers to its base stats."""
    stats = list(actor.base)
    slow = 0.0
    traits: i64 = world.traits.statuses["invulnerable"].mask if actor.gated else 0
    for modifier in actor.modifiers:
        traits |= modifier.traits.mask
        if modifier.traits.has(CHANGES_STAT):
            stats[modifier.stat] += modifier.size * modifier.stacks
        elif modifier.traits.has(SLOWS):
            slow = max(slow, modifier.size * modifier.stacks)
    actor.traits = traits
    actor.stunned = stuns(traits)
    actor.rooted = traits & STOPS_WALKING != 0
    actor.disarmed = traits & STOPS_ATTACKING != 0
    actor.invulnerable = traits & BLOCKS_DAMAGE != 0

    max_hp = max(1.0, stats[HEALTH])
    if actor.alive:
        actor.hp = _topped_up(actor.hp, actor.max_hp, max_hp)
    actor.max_hp = max_hp
    actor.health_regen = max(0.0, stats[_HEALTH_REGEN])
    actor.attack_damage = max(0.0, stats[ATTACK_DAMAGE])
    actor.ability_power = max(0.0, stats[_ABILITY_POWER])
    actor.physical_resist = _resisted(stats[_ARMOUR], world.armour_scale, actor.protection)
    actor.magic_resist = _resisted(stats[_MAGIC_RESIST], world.armour_scale, actor.protection)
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

    hero = actor.hero
    if hero is not None:
        max_mana = max(0.0, stats[_MANA])
        hero.mana = _topped_up(hero.mana, hero.max_mana, max_mana)
        hero.max_mana = max_mana
        hero.mana_regen = max(0.0, stats[_MANA_REGEN])
        hero.cooldown_reduction = min(
            world.most_cooldown_reduction, max(0.0, stats[_COOLDOWN_REDUCTION])
        )
        hero.dirty = True


def _add(world: World, total: list[float], stats: Stats, times: float) -> None:
    # By identity, which the description keeps stable: hashing a Struct would read all of it.
    given = world.listed_stats.get(id(stats))
    if given is None:
        listed = [(index, float(getattr(stats, field))) for index, field in enumerate(_FIELDS)]
        given = world.listed_stats[id(stats)] = [pair for pair in listed if pair[1] != 0.0]
    for index, value in given:
        total[index] += value * times


def _lasting_size(effect: CompiledEffect, rank: int, stats: list[float]) -> float:
    return (
        at_rank(effect.amount, rank)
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
