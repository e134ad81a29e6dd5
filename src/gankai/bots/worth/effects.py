"""What the effects of a buff or a pickup do for the hero that gets them."""

# mypyc: compile

from typing import Final, final

from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.forecast.stat_gains import stat_gain
from gankai.bots.world.effects import EffectInfo
from gankai.bots.world.units import HeroInfo
from gankai.game.kits.specs import SkillSpec
from gankai.game.sheets import SkillSheet
from gankai.game.terms import EffectKind
from gankai.game.trait_table import HEALS, SHIELDS, TraitTable

MANA_SHARE: Final = 0.4
"""A full pool of mana counts as this share of a bar of health."""

_LONGEST: Final = 300.0
"""Seconds. A buff that lasts longer counts for no more, since its holder may well die first."""


@final
class Gift:
    """A skill whose effects go to whoever kills a camp or takes a pickup."""

    def __init__(self, sheet: SkillSheet, traits: TraitTable) -> None:
        self._effects: Final = [EffectInfo(one) for one in SkillSpec("", sheet, 1, traits).effects]
        self._is_mana: Final = [effect.kind is EffectKind.MANA for effect in sheet.effects]

    def restores(self, hero: HeroInfo) -> float:
        """In bars of the hero's health, counting only what it lacks."""
        healed = mana = shield = 0.0
        missing = hero.max_hp - hero.hp
        for at, effect in enumerate(self._effects):
            amount = effect.amount + effect.missing_health_ratio * missing
            amount += (effect.health_ratio + effect.target_health_ratio) * hero.max_hp
            if effect.traits.has(HEALS):
                healed += amount
            elif effect.traits.has(SHIELDS):
                shield += amount / 2
            elif self._is_mana[at] and hero.max_mana > 0:
                mana += amount / hero.max_mana
        health = (min(healed, missing) + shield) / max(hero.max_hp, 1e-6)
        return health + MANA_SHARE * min(mana, 1 - hero.mana_share())

    def strengthens(self, hero: HeroInfo, model: DamageModel) -> float:
        """The share by which it makes the hero stronger, times the seconds that it lasts."""
        total = 0.0
        for effect in self._effects:
            if effect.stat is not None:
                gain = stat_gain(hero, effect.stat, effect.amount, model)
                total += (gain.offence + gain.defence + gain.speed) * min(effect.duration, _LONGEST)
        return total
