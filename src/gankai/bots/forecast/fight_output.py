"""What a hero with given stats deals and survives in a typical fight against given enemies."""

# mypyc: compile

from math import sqrt
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.combat_stats import CombatStats, share_taken
from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.world.abilities import AbilityInfo, AbilitySlot, AbilityUse
from gankai.bots.world.damage import Damage
from gankai.bots.world.effects import EffectInfo
from gankai.bots.world.typical import TYPICAL_SECONDS
from gankai.game.terms import DamageType, Role, Stat, Targeting, Trigger
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CROWD_CONTROL,
    REFRESHES,
    RESTORES_MANA,
    SLOWS,
    stuns,
)

_WINDOWS: Final = 2.0
"""A fight lasts this many of the damage model's windows."""

BETWEEN_FIGHTS: Final = 45.0
"""Seconds in which cooldowns, health and mana come back."""

_LEAST_TAKEN: Final = 0.1

_MOST_REDUCTION: Final = 0.5
"""Games cap cooldown reduction at about this, and no description says where."""

_MISSING_HEALTH: Final = 0.5
"""The share of its health that a unit has lost, on average over a fight."""

_MANA_AT_START: Final = 0.4
"""The share of its mana that a hero brings to a fight."""

_CASTER_ATTACKS: Final = 0.6
"""A caster keeps back between casts, and makes this share of the attacks that others would."""

_RANGE_DOUBLES: Final = 1200.0
"""This many more units of range would double the time for which a hero has a target."""

_OPAQUE_POWER: Final = 0.7
"""The power ratio of a caster's opaque ability."""

_OPAQUE_RANK: Final = 0.3
"""The share that each further rank adds to an opaque ability."""

_SLOW: Final = 0.3
"""Losing all of its speed hinders an enemy by this share of a stun."""

_REFRESH: Final = 0.3
"""Having every cooldown end once in a fight is worth this much cooldown reduction."""

_OTHER_DEBUFF: Final = 0.1
"""Losing some of a stat that is no resistance hinders it by this share of a stun."""

_PER_EXTRA_ENEMY: Final = 0.15
"""The chance that an area also hits any one other enemy."""


@final
@mypyc_attr(acyclic=True)
class Opposition:
    """The enemies of a typical fight, averaged into one."""

    def __init__(self, health: float, armour: float, magic_resist: float) -> None:
        self.health: Final = health
        self.armour: Final = armour
        """As `CombatStats` measures it, as is `magic_resist`."""
        self.magic_resist: Final = magic_resist
        self.heroes = 1
        self.in_reach = 1.0
        """The share of the fight for which they are within reach of basic attacks."""
        self.physical = 0.6
        """The share of their raw damage that is physical. What is not magic either is true."""
        self.magic = 0.4


@final
@mypyc_attr(acyclic=True)
class FightOutput:
    """One hero's part in a typical fight, in points of damage. `fight_output` fills it in."""

    def __init__(self, seconds: float) -> None:
        self.seconds: Final = seconds
        self.raw: Final = Damage()
        """What it deals before resistance, with `attacks` in it."""
        self.attacks = 0.0
        """The raw damage of its basic attacks."""
        self.healing = 0.0
        """Healing and shields, for itself or an ally."""
        self.control = 0.0
        """Seconds of stun, with lesser control counted as part of one."""
        self.immune = 0.0
        """Seconds for which it takes no damage."""
        self.dealt = 0.0
        """After the enemies' resistances."""
        self.survives = 0.0
        """The raw damage that it takes to kill it."""
        self.speed = 0.0
        """Units a second, averaged over the fight."""


def is_caster(stats: CombatStats) -> bool:
    """Whether the hero's sheet suggests that it lives by ability power."""
    type = stats.type
    by_role = type.role is Role.MAGE or type.role is Role.SUPPORT
    return by_role or (type.power > 0 and type.role is not Role.MARKSMAN)


def fight_output(base: CombatStats, enemy: Opposition, model: DamageModel) -> FightOutput:
    """The forecast for a hero with these stats."""
    seconds = model.seconds * _WINDOWS
    output = FightOutput(seconds)
    paid = _share_paid_for(base, seconds)
    attacks = _attacks(base, enemy, model)
    casts = 0.0
    for slot in base.slots:
        if slot.ability.harms and not slot.ability.passive:
            casts += _casts(base, slot, seconds, paid)
    stats = base.copy()
    theirs = CombatStats(base.type, 1, base.slots)
    theirs.armour_point, theirs.magic_point = base.armour_point, base.magic_point
    for slot in base.slots:
        times = _times(base, slot, seconds, paid, attacks, casts)
        _add_lasting(output, stats, theirs, slot.ability, times)
    paid, attacks = _share_paid_for(stats, seconds), _attacks(stats, enemy, model)
    crit = 1.0 + max(0.0, min(1.0, stats.crit)) * model.crit_bonus
    output.raw.physical = output.attacks = attacks * max(0.0, stats.damage) * crit
    for slot in base.slots:
        times = _times(stats, slot, seconds, paid, attacks, casts)
        _add_damage(output, stats, slot, times, enemy, model)
        _add_healing(output, stats, slot.ability, times, model)
    physical = share_taken(enemy.armour + theirs.armour)
    magic = share_taken(enemy.magic_resist + theirs.magic_resist)
    # A stunned victim can neither dodge nor walk away, so more of everything lands.
    bonus = 1.0 + model.stun_bonus * output.control / _WINDOWS
    output.dealt = output.raw.after(physical, magic) * bonus
    if stats.attack_bonus != 0 or stats.skill_bonus != 0:
        by_attacks = output.attacks * physical * bonus
        extra = by_attacks * stats.attack_bonus + (output.dealt - by_attacks) * stats.skill_bonus
        output.dealt = max(0.0, output.dealt + extra)
    health = stats.health + output.healing + stats.health_regen * seconds
    health += stats.life_steal * output.attacks * physical
    taken = enemy.physical * share_taken(stats.armour) + 1.0 - enemy.physical - enemy.magic
    taken += enemy.magic * share_taken(stats.magic_resist)
    taken *= max(_LEAST_TAKEN, 1.0 - stats.spared)
    spared = (output.immune + output.control / max(1, enemy.heroes)) / seconds
    output.survives = max(0.0, health) / taken * (1.0 + spared)
    output.speed = stats.speed()
    return output


def _attacks(stats: CombatStats, enemy: Opposition, model: DamageModel) -> float:
    type = stats.type
    attacks = stats.attack_rate() * model.seconds * _WINDOWS * enemy.in_reach
    attacks *= max(0.0, 1.0 + (stats.range - type.range) / _RANGE_DOUBLES)
    return attacks * _CASTER_ATTACKS if type.abilities and is_caster(stats) else attacks


def _uses(cooldown: float, seconds: float) -> float:
    """Uses in a fight: the chance that it is ready at the start, and those as it comes back."""
    cooldown = max(1.0, cooldown)
    return min(1.0, BETWEEN_FIGHTS / cooldown) + 0.75 * seconds / cooldown


def _casts(stats: CombatStats, slot: AbilitySlot, seconds: float, paid: float) -> float:
    cooldown = slot.ability.cooldown * (1.0 - min(_MOST_REDUCTION, stats.cooldown_reduction))
    if slot.ability.spec.toggle or slot.other_cost > 0:
        cooldown = max(cooldown, TYPICAL_SECONDS)
    # What has no cooldown is used up, or else waits on something that its sheet does not show.
    casts = _uses(cooldown, seconds) if cooldown > 0 else 1.0
    return casts * paid if slot.cost > 0 else casts


def _share_paid_for(stats: CombatStats, seconds: float) -> float:
    """The share of the casts that cooldowns allow for which there is mana."""
    needed = 0.0
    for slot in stats.slots:
        if slot.cost > 0 and not slot.ability.passive:
            needed += slot.cost * _casts(stats, slot, seconds, 1.0)
    if needed <= 0 or (stats.mana <= 0 and stats.type.mana <= 0):
        return 1.0
    mana = stats.mana * _MANA_AT_START + stats.mana_regen * (seconds + BETWEEN_FIGHTS)
    ratio = max(0.0, mana) / needed
    # A soft minimum of 1 and the ratio, since some fights start with less mana than others.
    return ratio / sqrt(sqrt(1.0 + ratio * ratio * ratio * ratio))


def _times(
    stats: CombatStats, slot: AbilitySlot, seconds: float, paid: float, attacks: float, casts: float
) -> float:
    """How often the ability goes off in a fight."""
    ability = slot.ability
    if not ability.passive:
        return _casts(stats, slot, seconds, paid)
    trigger = ability.trigger
    if trigger is Trigger.ALWAYS:
        return 0.0  # It is in the hero's stats already.
    times = 0.5
    if ability.goes_by_blows:
        times = attacks * ability.spec.chance / ability.every
    elif trigger is Trigger.AURA:
        times = seconds / TYPICAL_SECONDS
    elif trigger is Trigger.SKILL_HIT or trigger is Trigger.CAST:
        times = casts / ability.every
    return min(times, _uses(ability.cooldown, seconds)) if ability.cooldown > 0 else times


def effect_size(stats: CombatStats, effect: EffectInfo) -> float:
    """The effect's amount with its ratios of the caster's stats."""
    size = effect.amount + effect.attack_ratio * stats.damage + effect.power_ratio * stats.power
    return size + effect.health_ratio * stats.health


def _add_lasting(
    output: FightOutput, ours: CombatStats, theirs: CombatStats, ability: AbilityInfo, times: float
) -> None:
    """Adds the ability's control, and its buffs and debuffs for the share of a fight they last."""
    for effect in ability.on_friend:
        if effect.stat is not None:
            ours.add(effect.stat, effect_size(ours, effect) * _stacks(effect, times, output))
        elif effect.traits.has(BLOCKS_DAMAGE):
            output.immune += min(times * effect.duration, output.seconds)
        elif effect.traits.has(RESTORES_MANA):
            ours.mana_regen += times * effect_size(ours, effect) / (output.seconds + BETWEEN_FIGHTS)
        elif effect.traits.has(REFRESHES):
            ours.cooldown_reduction += times * min(1.0, effect.amount / output.seconds) * _REFRESH
    if ability.dashes:
        ours.move_speed += times * ability.range / (output.seconds + BETWEEN_FIGHTS)
    for effect in ability.on_enemy:
        lasts = min(times * effect.duration, output.seconds)
        stat = effect.stat
        if stat is Stat.ARMOUR or stat is Stat.MAGIC_RESIST:
            theirs.add(stat, effect_size(ours, effect) * _stacks(effect, times, output))
        elif effect.traits.has(CROWD_CONTROL):
            output.control += lasts if stuns(effect.traits.mask) else lasts / 2
        elif effect.traits.has(SLOWS):
            output.control += lasts * min(1.0, effect.amount) * _SLOW
        elif stat is not None and effect.amount < 0:
            output.control += lasts * _OTHER_DEBUFF


def _stacks(effect: EffectInfo, times: float, output: FightOutput) -> float:
    """How many of a buff are on, averaged over the fight."""
    built_up = min(float(effect.stacks), max(1.0, times / 2))
    return min(built_up, times * effect.duration / output.seconds)


def _opaque_size(stats: CombatStats, ability: AbilityInfo, model: DamageModel) -> float:
    """So many of the hero's bare attacks, and the stat that its sheet suggests."""
    bare = stats.type.damage + stats.type.damage_growth * (stats.level - 1)
    size = model.opaque_attacks * bare * (1.0 + _OPAQUE_RANK * (ability.rank - 1))
    size += _OPAQUE_POWER * stats.power if is_caster(stats) else stats.damage - bare
    return max(0.0, size) * (2.0 if ability.ultimate else 1.0)


def _add_damage(
    output: FightOutput,
    stats: CombatStats,
    slot: AbilitySlot,
    times: float,
    enemy: Opposition,
    model: DamageModel,
) -> None:
    ability = slot.ability
    if not ability.harms:
        return
    victims = 1.0
    if ability.pierces or (ability.radius > 0 and ability.targeting is not Targeting.DIRECTION):
        victims += _PER_EXTRA_ENEMY * min(4, enemy.heroes - 1)
    gained_damage, gained_power = stats.damage - stats.seen_damage, stats.power - stats.seen_power
    if ability.opaque:
        caster = is_caster(stats)
        size = _opaque_size(stats, ability, model)
        if slot.damage >= 0:
            size = slot.damage + (_OPAQUE_POWER * gained_power if caster else gained_damage)
        output.raw.add(DamageType.MAGIC if caster else DamageType.PHYSICAL, times * victims * size)
    for effect in ability.damage_effects:
        size = effect_size(stats, effect)
        if slot.damage >= 0:
            size = slot.damage / len(ability.damage_effects)
            size += effect.attack_ratio * gained_damage + effect.power_ratio * gained_power
        size += enemy.health * effect.target_health_ratio
        size += enemy.health * effect.missing_health_ratio * _MISSING_HEALTH
        # Damage over time is renewed, not stacked, so only so much of it fits a fight.
        fits = min(times, output.seconds / effect.duration) if effect.duration > 0 else times
        output.raw.add(effect.damage_type, fits * victims * max(0.0, size))


def _add_healing(
    output: FightOutput, stats: CombatStats, ability: AbilityInfo, times: float, model: DamageModel
) -> None:
    if ability.opaque and ability.serves(AbilityUse.HEAL):
        output.healing += times * _opaque_size(stats, ability, model)
    for effect in ability.heals:
        share = effect.target_health_ratio + effect.missing_health_ratio * _MISSING_HEALTH
        output.healing += times * max(0.0, effect_size(stats, effect) + share * stats.health)
