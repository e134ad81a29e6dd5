"""What a sheet says that one hit of a skill comes to, for comparing with a hit that was seen."""

from typing import NamedTuple

from gankai.game.description import Description
from gankai.game.effects import Effect
from gankai.game.observation import Unit
from gankai.game.sheets import SkillSheet, at_rank
from gankai.game.terms import DamageType, EffectKind, known
from gankai.game.trait_table import DAMAGES, traits_of

RATIOS = (
    "attack_ratio",
    "power_ratio",
    "health_ratio",
    "target_health_ratio",
    "missing_health_ratio",
)
"""The keys of an effect that scale it, in the order of a `SizeCase`'s `stats`."""

_CHANGES_DAMAGE = (
    *("armour_penetration", "magic_penetration", "damage_dealt", "skill_damage"),
    *("damage_taken", "physical_taken", "magic_taken"),
)


class SizeCase(NamedTuple):
    """One hit, heal or shield, with all that its size may depend on."""

    size: float
    rank: int
    """0 where it is not known."""
    stats: tuple[float, ...]
    """What each of `RATIOS` multiplies."""
    physical_resist: float
    magic_resist: float
    is_plain: bool
    """Whether neither unit had a status, which might have changed it."""

    def taken(self, damage_type: DamageType) -> float:
        """The share of that type of damage that got through."""
        resist = self.magic_resist if damage_type is DamageType.MAGIC else self.physical_resist
        return 1 - resist if damage_type is not DamageType.TRUE and known(resist) else 1.0


def size_case(size: float, rank: int, caster: Unit, target: Unit, *, resisted: bool) -> SizeCase:
    """`resisted` says whether the target's resistance has come off the size."""
    power = caster.hero.ability_power if caster.hero else 0.0
    stats = caster.attack_damage, power, caster.max_hp, target.max_hp, target.max_hp - target.hp
    resists = (target.physical_resist, target.magic_resist) if resisted else (0.0, 0.0)
    return SizeCase(size, rank, stats, *resists, not (caster.statuses or target.statuses))


def stated_size(effect: Effect, case: SizeCase) -> float:
    """The size that the effect would have had. Unknown if it scales with a stat that is."""
    ratios = (getattr(effect, key) for key in RATIOS)
    scaled = sum(ratio * stat for ratio, stat in zip(ratios, case.stats, strict=True) if ratio)
    size: float = at_rank(effect.amount, case.rank) + scaled
    return size * case.taken(effect.damage_type) if effect.kind is EffectKind.DAMAGE else size


def is_plain_effect(game: Description, sheet: SkillSheet, effect: Effect) -> bool:
    """Whether its own numbers are all there is to it, and nothing like it has the skill's name."""
    statuses = (game.statuses.get(other.status) for other in sheet.effects)
    is_shared = any(held.kind is effect.kind for it in statuses if it for held in it.effects)
    if effect.kind is EffectKind.DAMAGE:
        is_shared = is_shared or any(
            other.kind is EffectKind.ATTACK
            or (other.status and traits_of(game).effect(other).has(DAMAGES))
            for other in sheet.effects
        )
    varies = effect.scaling or not effect.lethal or effect.stacks > 1 or effect.permanent
    return not (is_shared or varies or any(sheet.falloff))


def has_damage_modifiers(game: Description) -> bool:
    """Whether a sheet or an item has a stat, such as penetration, that no observation shows."""
    sheets = (*game.heroes.values(), *game.units.values())
    stats = [item.stats for item in game.items.values()]
    stats += [part for sheet in sheets for part in (sheet.stats, sheet.growth)]
    return any(getattr(one, key) for one in stats for key in _CHANGES_DAMAGE)
