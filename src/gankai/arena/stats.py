"""How sheets, levels, items and conditions add up to a unit's numbers."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from gankai.arena.abilities import PLACES, Part, at_rank
from gankai.arena.body import Body
from gankai.arena.hero import Hero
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

HEALTH: Final = PLACES[Stat.HEALTH]
ATTACK_DAMAGE: Final = PLACES[Stat.ATTACK_DAMAGE]
_MANA: Final = PLACES[Stat.MANA]
_HEALTH_REGEN: Final = PLACES[Stat.HEALTH_REGEN]
_MANA_REGEN: Final = PLACES[Stat.MANA_REGEN]
_ABILITY_POWER: Final = PLACES[Stat.ABILITY_POWER]
_ARMOUR: Final = PLACES[Stat.ARMOUR]
_MAGIC_RESIST: Final = PLACES[Stat.MAGIC_RESIST]
_ATTACK_SPEED: Final = PLACES[Stat.ATTACK_SPEED]
_ATTACK_HASTE: Final = PLACES[Stat.ATTACK_HASTE]
_ATTACK_RANGE: Final = PLACES[Stat.ATTACK_RANGE]
_MOVE_SPEED: Final = PLACES[Stat.MOVE_SPEED]
_MOVE_HASTE: Final = PLACES[Stat.MOVE_HASTE]
_CRIT_CHANCE: Final = PLACES[Stat.CRIT_CHANCE]
_LIFE_STEAL: Final = PLACES[Stat.LIFE_STEAL]
_COOLDOWN_REDUCTION: Final = PLACES[Stat.COOLDOWN_REDUCTION]


def grow(world: World, body: Body, steps: float) -> None:
    """Sets the base stats to its sheet's, after so many levels or minutes."""
    body.base = [0.0] * len(_FIELDS)
    _add(world, body.base, body.sheet.stats, 1.0)
    _add(world, body.base, body.sheet.growth, steps)


def equip(world: World, hero: Hero) -> None:
    """Works a hero's numbers out anew, after a change of level or items."""
    body = hero.body
    grow(world, body, float(hero.level - 1))
    for item in hero.items:
        _add(world, body.base, world.description.items[item].stats, 1.0)
    # Lasting passives scale with the stats before any of them, so their order cannot matter.
    plain = list(body.base)
    for skill in hero.passives:
        if skill.trigger is Trigger.ALWAYS and skill.rank > 0:
            for effect in skill.sheet.effects:
                if effect.traits.has(CHANGES_STAT) and effect.stat >= 0:
                    body.base[effect.stat] += _lasting_size(effect, skill.rank, plain)
    restat(world, body)


def restat(world: World, body: Body) -> None:
    """Applies the unit's conditions to its base stats."""
    stats = list(body.base)
    slow = 0.0
    traits: i64 = world.traits.statuses["invulnerable"].mask if body.gated else 0
    for condition in body.conditions:
        traits |= condition.traits.mask
        if condition.traits.has(CHANGES_STAT):
            stats[condition.stat] += condition.size * condition.stacks
        elif condition.traits.has(SLOWS):
            slow = max(slow, condition.size * condition.stacks)
    body.traits = traits
    body.stunned = stuns(traits)
    body.rooted = traits & STOPS_WALKING != 0
    body.disarmed = traits & STOPS_ATTACKING != 0
    body.invulnerable = traits & BLOCKS_DAMAGE != 0

    max_hp = max(1.0, stats[HEALTH])
    if body.alive:
        body.hp = _topped_up(body.hp, body.max_hp, max_hp)
    body.max_hp = max_hp
    body.health_regen = max(0.0, stats[_HEALTH_REGEN])
    body.attack_damage = max(0.0, stats[ATTACK_DAMAGE])
    body.ability_power = max(0.0, stats[_ABILITY_POWER])
    body.physical_resist = _resisted(stats[_ARMOUR], world.armour_scale, body.protection)
    body.magic_resist = _resisted(stats[_MAGIC_RESIST], world.armour_scale, body.protection)
    body.attack_speed = min(
        world.most_attack_speed, _hasted(stats[_ATTACK_SPEED], stats[_ATTACK_HASTE])
    )
    body.attack_range = max(0.0, stats[_ATTACK_RANGE])
    body.windup = body.full_windup
    if body.windup * body.attack_speed > 1.0:
        body.windup = 1.0 / body.attack_speed
    unslowed = _hasted(stats[_MOVE_SPEED], stats[_MOVE_HASTE])
    body.move_speed = unslowed * (1.0 - min(slow, world.most_slow))
    body.crit_chance = min(1.0, max(0.0, stats[_CRIT_CHANCE]))
    body.life_steal = max(0.0, stats[_LIFE_STEAL])
    body.stale = True

    hero = body.hero
    if hero is not None:
        max_mana = max(0.0, stats[_MANA])
        hero.mana = _topped_up(hero.mana, hero.max_mana, max_mana)
        hero.max_mana = max_mana
        hero.mana_regen = max(0.0, stats[_MANA_REGEN])
        hero.cooldown_reduction = min(
            world.most_cooldown_reduction, max(0.0, stats[_COOLDOWN_REDUCTION])
        )
        hero.stale = True


def _add(world: World, total: list[float], stats: Stats, times: float) -> None:
    # By identity, which the description keeps stable: hashing a Struct would read all of it.
    given = world.listed_stats.get(id(stats))
    if given is None:
        listed = [(place, float(getattr(stats, field))) for place, field in enumerate(_FIELDS)]
        given = world.listed_stats[id(stats)] = [pair for pair in listed if pair[1] != 0.0]
    for place, value in given:
        total[place] += value * times


def _lasting_size(effect: Part, rank: int, stats: list[float]) -> float:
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
