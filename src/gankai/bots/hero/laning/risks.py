"""What it costs a hero to step up to a minion, or to fight a wave that nothing else holds."""

# mypyc: compile

from typing import Final, final

from gankai.bots.hero.mind import Mind
from gankai.bots.hero.options.judgement import Judgement, judge
from gankai.bots.hero.options.trades import answer_price
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import NOBODY

_PUNISHED: Final = 0.3
"""The share of what enemy heroes could do to one who steps up that is a net loss to it."""

_SCREEN: Final = 700.0
"""A minion with one of ours this many units from it goes for that, and not for a hero."""


@final
class LaneRisks:
    """One decision's prices of danger in a lane, in hero-seconds."""

    def __init__(self, mind: Mind) -> None:
        self._mind: Final = mind
        self._judgement: Judgement | None = None
        self._here = 0.0
        self._loose_fire = -1.0

    def of_stepping(self, stand: Vec2) -> float:
        """What enemy heroes could do to the hero there, beyond what they can where it is."""
        mind = self._mind
        if stand is mind.me or not mind.nearby.enemies:
            return 0.0
        judgement = self._judgement
        if judgement is None:
            judgement = self._judgement = judge(mind)
            if judgement is None:
                return 0.0
            self._here = answer_price(mind, judgement, mind.me, False)
        caution: float = mind.params.lane.caution
        return (
            max(0.0, answer_price(mind, judgement, stand, False) - self._here) * _PUNISHED * caution
        )

    def of_tanking(self, minion: UnitInfo, seconds: float) -> float:
        """What loose minions would do to the hero while it hit one of them for that long.

        It is a gain, and so negative, for one that is attacking the hero already.
        """
        mind = self._mind
        me, tower = mind.me, mind.front().our_structure
        price = seconds * me.physical_taken / max(me.max_hp, 1e-6) * mind.worth.bar(me) / 2
        if minion.target == me.id:
            return -minion.damage * minion.attack_speed * price
        if not self._is_loose(minion) or (tower is not None and tower.covers(tower.range, minion)):
            return 0.0
        if self._loose_fire < 0:
            self._loose_fire = 0.0
            for other in mind.nearby.minions:
                if self._is_loose(other) and other.within(_SCREEN, minion):
                    self._loose_fire += other.damage * other.attack_speed
        caution: float = mind.params.lane.caution
        return self._loose_fire * price * caution

    def _is_loose(self, minion: UnitInfo) -> bool:
        """Whether it has no victim, and no minion of ours to go for."""
        if minion.target != NOBODY:
            return False
        return not any(ours.within(_SCREEN, minion) for ours in self._mind.world.our_minions)
