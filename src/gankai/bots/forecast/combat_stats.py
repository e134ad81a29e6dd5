"""A hero's stats and abilities as a set that can be changed, to ask what a change would do."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.game_info import UnitType
from gankai.bots.world.units import HeroInfo
from gankai.game.sheets import Stats
from gankai.game.terms import Stat

_USUAL_POINT: Final = 0.01
"""What a point of resistance adds to the damage survived, where nothing shows it."""

_LEAST_TAKEN: Final = 0.05
"""A hero that resists everything is taken to do so only for now."""

_RARE: Final = {
    Stat.ARMOUR_PENETRATION: (0.4, 0.15, 0.0),
    Stat.MAGIC_PENETRATION: (0.0, 0.25, 0.0),
    Stat.TENACITY: (0.0, 0.0, 0.15),
    Stat.SLOW_RESIST: (0.05, 0.0, 0.05),
    Stat.EVASION: (0.0, 0.0, 0.55),
    Stat.ACCURACY: (0.5, 0.0, 0.0),
    Stat.DAMAGE_DEALT: (1.0, 1.0, 0.0),
    Stat.SKILL_DAMAGE: (0.0, 1.0, 0.0),
    Stat.DAMAGE_TAKEN: (0.0, 0.0, -1.0),
    Stat.PHYSICAL_TAKEN: (0.0, 0.0, -0.6),
    Stat.MAGIC_TAKEN: (0.0, 0.0, -0.4),
    Stat.ATTACK_BLOCK: (0.0, 0.0, 0.006),
    Stat.HEALING_TAKEN: (0.0, 0.0, 0.1),
    Stat.SKILL_STEAL: (0.0, 0.0, 0.3),
    Stat.CRIT_DAMAGE: (0.2, 0.0, 0.0),
    Stat.CAST_RANGE: (0.0, 0.0004, 0.0),
    Stat.COST_REDUCTION: (0.0, 0.2, 0.0),
    Stat.VISION: (0.0, 0.0, 0.00003),
    Stat.SHOT_SPEED: (0.00002, 0.0, 0.0),
    Stat.BUFF_DURATION: (0.0, 0.1, 0.1),
    Stat.DEBUFF_DURATION: (0.0, 0.3, 0.0),
}
"""What a point of each adds to `attack_bonus`, `skill_bonus` and `spared`, in a typical fight."""


@final
@mypyc_attr(acyclic=True)
class CombatStats:
    """One hero at full health, in bot units. `combat_stats` reads it from an observation."""

    def __init__(self, type: UnitType, level: int, slots: list[AbilitySlot]) -> None:
        self.type: Final = type
        self.level: Final = level
        self.slots = slots
        """The list is shared: replace it, whole."""
        self.health = 0.0
        self.mana = 0.0
        self.health_regen = 0.0
        self.mana_regen = 0.0
        self.damage = 0.0
        self.power = 0.0
        self.armour = 0.0
        """The share of physical damage that it survives beyond its health: 1 halves damage."""
        self.magic_resist = 0.0
        """Likewise, of magic damage."""
        self.armour_point = _USUAL_POINT
        """What one of the game's points adds to `armour`."""
        self.magic_point = _USUAL_POINT
        self.attack_speed = 0.0
        """Before `attack_haste`, as `move_speed` is before `move_haste`."""
        self.attack_haste = 0.0
        self.range = 0.0
        self.move_speed = 0.0
        self.move_haste = 0.0
        self.crit = 0.0
        self.life_steal = 0.0
        self.cooldown_reduction = 0.0
        self.attack_bonus = self.skill_bonus = 0.0
        """The share that its rarer stats add to its attacks' damage, and to its skills'."""
        self.spared = 0.0
        """The share of damage that they spare it."""
        self.seen_damage = 0.0
        """As observed, which is what the game's own figure for an ability's damage counts."""
        self.seen_power = 0.0

    def copy(self) -> "CombatStats":
        """The same stats, to be changed apart from these."""
        other = CombatStats(self.type, self.level, self.slots)
        other.health = self.health
        other.mana = self.mana
        other.health_regen = self.health_regen
        other.mana_regen = self.mana_regen
        other.damage = self.damage
        other.power = self.power
        other.armour = self.armour
        other.magic_resist = self.magic_resist
        other.armour_point = self.armour_point
        other.magic_point = self.magic_point
        other.attack_speed = self.attack_speed
        other.attack_haste = self.attack_haste
        other.range = self.range
        other.move_speed = self.move_speed
        other.move_haste = self.move_haste
        other.crit = self.crit
        other.life_steal = self.life_steal
        other.cooldown_reduction = self.cooldown_reduction
        other.attack_bonus = self.attack_bonus
        other.skill_bonus = self.skill_bonus
        other.spared = self.spared
        other.seen_damage = self.seen_damage
        other.seen_power = self.seen_power
        return other

    def add(self, stat: Stat, amount: float) -> None:
        """Adds to one stat, in the units of `Stats`."""
        if stat is Stat.HEALTH:
            self.health += amount
        elif stat is Stat.MANA:
            self.mana += amount
        elif stat is Stat.HEALTH_REGEN:
            self.health_regen += amount
        elif stat is Stat.MANA_REGEN:
            self.mana_regen += amount
        elif stat is Stat.ATTACK_DAMAGE:
            self.damage += amount
        elif stat is Stat.ABILITY_POWER:
            self.power += amount
        elif stat is Stat.ARMOUR:
            self.armour += amount * self.armour_point
        elif stat is Stat.MAGIC_RESIST:
            self.magic_resist += amount * self.magic_point
        else:
            self._add_other(stat, amount)

    def _add_other(self, stat: Stat, amount: float) -> None:
        if stat is Stat.ATTACK_SPEED:
            self.attack_speed += amount
        elif stat is Stat.ATTACK_HASTE:
            self.attack_haste += amount
        elif stat is Stat.ATTACK_RANGE:
            self.range += amount
        elif stat is Stat.MOVE_SPEED:
            self.move_speed += amount
        elif stat is Stat.MOVE_HASTE:
            self.move_haste += amount
        elif stat is Stat.CRIT_CHANCE:
            self.crit += amount
        elif stat is Stat.LIFE_STEAL:
            self.life_steal += amount
        elif stat is Stat.COOLDOWN_REDUCTION:
            self.cooldown_reduction += amount
        else:
            attacks, skills, spared = _RARE[stat]
            self.attack_bonus += attacks * amount
            self.skill_bonus += skills * amount
            self.spared += spared * amount

    def add_all(self, source: Stats, times: float) -> None:
        """Adds an item's stats, or a level's, so many times."""
        self.health += source.health * times
        self.mana += source.mana * times
        self.health_regen += source.health_regen * times
        self.mana_regen += source.mana_regen * times
        self.damage += source.attack_damage * times
        self.power += source.ability_power * times
        self.armour += source.armour * times * self.armour_point
        self.magic_resist += source.magic_resist * times * self.magic_point
        self.attack_speed += source.attack_speed * times
        self.attack_haste += source.attack_haste * times
        self.range += source.attack_range * times
        self.move_speed += source.move_speed * times
        self.move_haste += source.move_haste * times
        self.crit += source.crit_chance * times
        self.life_steal += source.life_steal * times
        self.cooldown_reduction += source.cooldown_reduction * times
        if self.type.has_rare_stats:
            for stat in _RARE:
                self.add(stat, float(getattr(source, stat.value)) * times)

    def attack_rate(self) -> float:
        """Attacks a second."""
        return max(0.0, self.attack_speed) * max(0.0, 1.0 + self.attack_haste)

    def speed(self) -> float:
        """Units walked a second."""
        return max(0.0, self.move_speed) * max(0.0, 1.0 + self.move_haste)


def share_taken(resistance: float) -> float:
    """The share of damage that gets through a resistance, as `CombatStats` measures one."""
    return 1.0 / (1.0 + resistance) if resistance >= 0 else 2.0 - 1.0 / (1.0 - resistance)


def resistance_of(taken: float) -> float:
    """The inverse of `share_taken`."""
    if taken <= 1:
        return 1.0 / max(taken, _LEAST_TAKEN) - 1.0
    return 1.0 - 1.0 / max(2.0 - taken, _LEAST_TAKEN)


def combat_stats(hero: HeroInfo) -> CombatStats:
    """The hero's stats as observed, and from its sheet and items where no observation has them."""
    type = hero.type
    stats = CombatStats(type, hero.level, hero.slots)
    _add_unobserved(stats, type.sheet.stats, 1.0)
    _add_unobserved(stats, type.sheet.growth, hero.level - 1.0)
    for id in hero.items:
        item = type.items.get(id)
        if item is not None:
            _add_unobserved(stats, item.stats, 1.0)
    armour_points, magic_points = stats.armour, stats.magic_resist
    stats.armour = resistance_of(hero.physical_taken)
    stats.magic_resist = resistance_of(hero.magic_taken)
    per_armour = stats.armour / armour_points if armour_points > 0 else 0.0
    per_magic = stats.magic_resist / magic_points if magic_points > 0 else 0.0
    # Most games use one formula for both, so either stands in for the other.
    either = max(per_armour, per_magic)
    if either > 0:
        stats.armour_point = per_armour if per_armour > 0 else either
        stats.magic_point = per_magic if per_magic > 0 else either
    stats.health = hero.max_hp
    stats.mana = hero.max_mana
    stats.damage = stats.seen_damage = hero.damage
    stats.power = stats.seen_power = hero.power
    stats.attack_speed = hero.attack_speed / max(0.1, 1.0 + stats.attack_haste)
    stats.range = hero.range
    stats.move_speed = hero.pace() / max(0.1, 1.0 + stats.move_haste)
    stats.crit = hero.crit
    return stats


def sheet_stats(type: UnitType, level: int, slots: list[AbilitySlot]) -> CombatStats:
    """A hero of that type and level with no items."""
    stats = CombatStats(type, level, slots)
    stats.add_all(type.sheet.stats, 1.0)
    stats.add_all(type.sheet.growth, level - 1.0)
    return stats


def _add_unobserved(stats: CombatStats, source: Stats, times: float) -> None:
    """Adds what an observation lacks. The resistances are left in the game's points."""
    stats.health_regen += source.health_regen * times
    stats.mana_regen += source.mana_regen * times
    stats.armour += source.armour * times
    stats.magic_resist += source.magic_resist * times
    stats.attack_haste += source.attack_haste * times
    stats.move_haste += source.move_haste * times
    stats.life_steal += source.life_steal * times
    stats.cooldown_reduction += source.cooldown_reduction * times
