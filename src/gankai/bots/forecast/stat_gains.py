"""What more or less of one stat does for a hero."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.combat_stats import combat_stats
from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.forecast.fight_output import Opposition, fight_output
from gankai.bots.world.units import HeroInfo
from gankai.game.terms import Stat


@final
@mypyc_attr(acyclic=True)
class StatGain:
    """A change in a hero, as shares of what it has: 0.2 is a fifth more, and below 0 is a loss."""

    def __init__(self, offence: float, defence: float, speed: float) -> None:
        self.offence: Final = offence
        """Of its damage a second in a fight."""
        self.defence: Final = defence
        """Of the raw damage that it survives."""
        self.speed: Final = speed
        """Of its walking speed."""


def stat_gain(hero: HeroInfo, stat: Stat, amount: float, model: DamageModel) -> StatGain:
    """What `amount` of the stat adds throughout a fight with a hero of its own size."""
    stats = combat_stats(hero)
    enemy = Opposition(stats.health, stats.armour, stats.magic_resist)
    before = fight_output(stats, enemy, model)
    stats.add(stat, amount)
    after = fight_output(stats, enemy, model)
    return StatGain(
        share_gained(before.dealt, after.dealt),
        share_gained(before.survives, after.survives),
        share_gained(before.speed, after.speed),
    )


def share_gained(before: float, after: float) -> float:
    """How much more `after` is, as a share of `before`. Something from nothing is 1."""
    if before > 0:
        return after / before - 1.0
    return 1.0 if after > 0 else 0.0
