"""A hero's latest playouts. One is dear, and serves for a while, for any unit that is alike."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.abilities import AbilityInfo
from gankai.bots.world.effects import EffectInfo
from gankai.bots.world.game_info import UnitType
from gankai.bots.world.kits.state import Outlook
from gankai.bots.world.units import HeroInfo, UnitInfo

# Units of one type and as many stacks are alike within one band of health and one of distance.
_HEALTH_BANDS: Final = 4
_DISTANCE_BAND: Final = 75.0


def _stacks(unit: UnitInfo) -> int:
    count = 0
    for status in unit.unit.statuses:
        count += status.stacks
    return count


def _circumstances(me: HeroInfo, other: UnitInfo | None) -> tuple[int, int, int]:
    if other is None:
        return 0, 0, 0
    distance = -1 if other.id == me.id else int(me.span(other) / _DISTANCE_BAND)
    return int(_HEALTH_BANDS * min(1.0, other.health_share())), distance, _stacks(other)


@final
class KeptPlayout:
    """What one cast would do. `effects` is None until somebody has played it out."""

    def __init__(
        self,
        ability: AbilityInfo,
        outlook: Outlook,
        type: UnitType | None,
        circumstances: tuple[int, int, int],
    ) -> None:
        self.effects: list[EffectInfo] | None = None
        self.ability: Final = ability
        self.outlook: Final = outlook
        self.type: Final = type
        self.circumstances: Final = circumstances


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
        type, circumstances = None if other is None else other.type, _circumstances(me, other)
        for kept in self._kept:
            is_same_cast = kept.ability is ability and kept.outlook is outlook
            if is_same_cast and kept.type is type and kept.circumstances == circumstances:
                return kept
        self._kept.append(KeptPlayout(ability, outlook, type, circumstances))
        return self._kept[-1]
