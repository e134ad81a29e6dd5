"""A hero's latest playouts. One is dear, and serves for a while, for any unit that is alike."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.abilities import AbilityInfo
from gankai.bots.world.effects import EffectInfo
from gankai.bots.world.kits.state import Outlook
from gankai.bots.world.units import HeroInfo, UnitInfo

_HEALTH_BANDS: Final = 4
"""Units of one type and as many stacks are alike within each of so many bands of health."""


def _stacks(unit: UnitInfo) -> int:
    count = 0
    for status in unit.unit.statuses:
        count += status.stacks
    return count


def _band(unit: UnitInfo) -> int:
    return int(_HEALTH_BANDS * min(1.0, unit.health_share()))


@final
class KeptPlayout:
    """What one cast would do. `effects` is None until somebody has played it out."""

    def __init__(self, ability: AbilityInfo, outlook: Outlook, other: UnitInfo | None) -> None:
        self.effects: list[EffectInfo] | None = None
        self.ability: Final = ability
        self.outlook: Final = outlook
        self._type: Final = None if other is None else other.type
        self._band: Final = 0 if other is None else _band(other)
        self._stacks: Final = 0 if other is None else _stacks(other)

    def is_for(self, other: UnitInfo | None) -> bool:
        """Whether it was made for a unit like that one."""
        if other is None:
            return self._type is None
        same_type = other.type is self._type
        return same_type and _band(other) == self._band and _stacks(other) == self._stacks


@final
class RecentPlayouts:
    """Forgets them all after `seconds`, or when the hero's damage, power or stacks change."""

    def __init__(self, seconds: float) -> None:
        self._seconds: Final = seconds
        self._kept: Final[list[KeptPlayout]] = []
        self._since = 0.0
        self._caster = (0.0, 0.0, 0)

    def of(
        self, me: HeroInfo, ability: AbilityInfo, outlook: Outlook, other: UnitInfo | None
    ) -> KeptPlayout:
        """The one for that cast, which is blank if there was none."""
        caster = (me.damage, me.power, _stacks(me))
        if caster != self._caster or not self._since <= me.time < self._since + self._seconds:
            self._kept.clear()
            self._since, self._caster = me.time, caster
        for kept in self._kept:
            if kept.ability is ability and kept.outlook is outlook and kept.is_for(other):
                return kept
        self._kept.append(KeptPlayout(ability, outlook, other))
        return self._kept[-1]
