"""What a hero's abilities deal to minions. A playout is dear, and one serves for minions alike."""

# mypyc: compile

from typing import Final, final

from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.world.abilities import AbilityInfo, AbilitySlot
from gankai.bots.world.units import HeroInfo, UnitInfo

_KEPT_FOR: Final = 4.0
"""Seconds. It bounds how late the hero learns of a change that is not in its stats or stacks."""
_HEALTH_BANDS: Final = 4
"""Minions are alike if their health is in the same one of so many bands."""


def _stacks(unit: UnitInfo) -> int:
    count = 0
    for status in unit.unit.statuses:
        count += status.stacks
    return count


def _band(unit: UnitInfo) -> int:
    return int(_HEALTH_BANDS * min(1.0, unit.health_share()))


@final
class _Foreseen:
    def __init__(self, ability: AbilityInfo, minion: UnitInfo, damage: float) -> None:
        self.ability: Final = ability
        self.damage: Final = damage
        self._type: Final = minion.type
        self._band: Final = _band(minion)
        self._stacks: Final = _stacks(minion)

    def serves(self, minion: UnitInfo) -> bool:
        return (
            minion.type is self._type
            and _band(minion) == self._band
            and _stacks(minion) == self._stacks
        )


@final
class SpellDamage:
    """One hero's. It forgets whenever the hero's damage, power or stacks change."""

    def __init__(self) -> None:
        self._known: Final[list[_Foreseen]] = []
        self._since = 0.0
        self._caster = (0.0, 0.0, 0)

    def of(self, model: DamageModel, me: HeroInfo, slot: AbilitySlot, minion: UnitInfo) -> float:
        """As `DamageModel.cast` gives it."""
        if slot.ability.typical is None or slot.damage >= 0:
            return model.cast(me, slot, minion)
        caster = (me.damage, me.power, _stacks(me))
        if caster != self._caster or not self._since <= me.time < self._since + _KEPT_FOR:
            self._known.clear()
            self._since, self._caster = me.time, caster
        for known in self._known:
            if known.ability is slot.ability and known.serves(minion):
                return known.damage
        damage = model.cast(me, slot, minion)
        self._known.append(_Foreseen(slot.ability, minion, damage))
        return damage
