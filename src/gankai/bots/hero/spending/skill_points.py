"""What a skill point would add to a hero, for each ability that it could go to."""

# mypyc: compile

from typing import Final

from gankai.bots.hero.spending.strength import StrengthModel
from gankai.bots.world.abilities import AbilityInfo

_ULTIMATE: Final = 2.0
"""An ultimate's gain counts this many times, since it is kept for the fights that matter."""

_NEW_OPTION: Final = 0.05
"""The strength in having one more ability to choose from, beyond its use in a typical fight."""


def skill_point_gain(now: AbilityInfo | None, next: AbilityInfo, strength: StrengthModel) -> float:
    """The strength that an ability's `next` rank adds. `now` is None if it is not learned."""
    gain = strength.of_rank(now, next) + (_NEW_OPTION if now is None else 0.0)
    return gain * _ULTIMATE if next.ultimate else gain
