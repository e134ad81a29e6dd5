"""When minions and towers next hit, in a game that does not show when they strike."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.world.state import WorldState
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import FOREVER, INSTANT

_LONGEST_GAP: Final = 2.0
"""Seconds. What changed between two looks that are farther apart tells nothing about timing."""

_LEAST_SHARE: Final = 0.8
"""A fall in health of this share of an attack's damage is taken for that attack."""


@final
class StrikeClock:
    """Infers each attacker's rhythm from its shots, or from the falls in its victim's health."""

    def __init__(self) -> None:
        self._time = -FOREVER
        self._health: dict[int, float] = {}
        self._landed: dict[int, float] = {}
        """When each attacker's latest hit landed, or will."""

    def watch(self, world: WorldState, attackers: list[UnitInfo], victims: list[UnitInfo]) -> None:
        """Takes in a new look at the units of one fight."""
        passed = world.time - self._time
        if passed <= 0:
            return
        if passed > _LONGEST_GAP:
            self._health, self._landed = {}, {}
        for victim in victims:
            fall = self._health.get(victim.id, 0.0) - victim.hp - victim.shield
            if fall > 0:
                self._blame(attackers, victim, fall, world.time)
        for shot in world.shots:
            if not shot.ability and shot.source >= 0:
                self._landed[shot.source] = shot.lands_at
        self._time = world.time
        self._health = {victim.id: victim.hp + victim.shield for victim in victims}

    def next_landing(self, attacker: UnitInfo, now: float) -> float:
        """When its first hit that is not yet on its way lands. With no sign, in half a period."""
        period = 1.0 / attacker.attack_speed
        last = self._landed.get(attacker.id, -FOREVER)
        if last < now - 3 * period:
            return now + period / 2
        return last + period * max(1, math.floor((now - last) / period + INSTANT) + 1)

    def _blame(self, attackers: list[UnitInfo], victim: UnitInfo, fall: float, now: float) -> None:
        """Shares the fall among its attackers: the hardest that fits, then the most due."""
        while True:
            best: UnitInfo | None = None
            earliest = now
            for one in attackers:
                damage = one.damage * victim.physical_taken
                if one.target != victim.id or not 0 < damage * _LEAST_SHARE <= fall:
                    continue
                last = self._landed.get(one.id, -FOREVER)
                harder = best is None or one.damage > best.damage
                alike = best is not None and one.damage == best.damage
                if last < now and (harder or (alike and last < earliest)):
                    best, earliest = one, last
            if best is None:
                return
            self._landed[best.id] = now
            fall -= best.damage * victim.physical_taken
