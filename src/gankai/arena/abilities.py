"""Skill sheets copied into compiled fields, which are ten times as quick to read as a Struct's."""

# mypyc: compile

from typing import Final, final

from gankai.game.sheets import Effect, SkillSheet
from gankai.game.terms import DamageType, Hits, Recipient, Stat, Targeting, Trigger
from gankai.game.trait_table import TraitTable

STAT_INDEX: Final = {stat: index for index, stat in enumerate(Stat)}
"""Of each stat in a list of them all."""


@final
class CompiledEffect:
    """An `Effect`, with its traits. Its `stat` is an index in `Stat`, or -1."""

    def __init__(self, index: int, effect: Effect, traits: TraitTable) -> None:
        self.index: Final = index
        self.traits: Final = traits.effect(effect)
        self.on: Final[Recipient] = effect.on
        self.amount: Final = _floats(effect.amount)
        self.duration: Final = _floats(effect.duration)
        self.attack_ratio: Final = float(effect.attack_ratio)
        self.power_ratio: Final = float(effect.power_ratio)
        self.health_ratio: Final = float(effect.health_ratio)
        self.target_health_ratio: Final = float(effect.target_health_ratio)
        self.missing_health_ratio: Final = float(effect.missing_health_ratio)
        self.damage_type: Final[DamageType] = effect.damage_type
        self.stat: Final[int] = -1 if effect.stat is None else STAT_INDEX[effect.stat]
        self.stacks: Final[int] = effect.stacks


@final
class CompiledAbility:
    """The numbers of a `SkillSheet`."""

    def __init__(self, sheet: SkillSheet, traits: TraitTable) -> None:
        self.targeting: Final[Targeting] = sheet.targeting
        self.hits: Final[Hits] = sheet.hits
        self.hits_structures: Final[bool] = sheet.hits_structures
        self.range: Final = float(sheet.range)
        self.radius: Final = float(sheet.radius)
        self.cast_time: Final = float(sheet.cast_time)
        self.delay: Final = float(sheet.delay)
        self.projectile_speed: Final = float(sheet.projectile_speed)
        self.pierces: Final[bool] = sheet.pierces
        self.dash_speed: Final = float(sheet.dash_speed)
        self.cost: Final = _floats(sheet.cost)
        self.cooldown: Final = _floats(sheet.cooldown)
        self.levels: Final[tuple[int, ...]] = sheet.levels
        self.ultimate: Final[bool] = sheet.ultimate
        self.effects: Final = [
            CompiledEffect(at, effect, traits) for at, effect in enumerate(sheet.effects)
        ]
        self.trigger: Final[Trigger] = sheet.trigger
        self.every: Final[int] = sheet.every
        self.threshold: Final = float(sheet.threshold)


def at_rank(values: list[float], rank: int) -> float:
    """As `gankai.game.sheets.at_rank`."""
    return values[max(0, min(rank, len(values)) - 1)] if values else 0.0


def _floats(values: tuple[float, ...]) -> list[float]:
    return [float(value) for value in values]
