"""Watches a match for what a timeline shows: deaths that matter, and heroes fighting."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.event import EventKind
from gankai.game.observation import Observation, Unit
from gankai.game.terms import UNKNOWN_ID, Kind, Team

_LARGEST: Final = 1e18
"""Leaves out an amount that is unknown or infinite."""


@final
class Fall:
    """A hero or a structure that died, as it was last seen."""

    def __init__(self, time: float, unit: Unit, killer: int) -> None:
        self.time: Final = time
        self.unit: Final = unit
        self.killer: Final = killer


@final
class Timeline:
    def __init__(self) -> None:
        self._standing: dict[int, Unit] = {}
        """Heroes and structures that have been seen alive and are not known to have died."""

    def watch(
        self, seen: Observation, sure: list[Team], falls: list[Fall], damage: dict[int, float]
    ) -> None:
        """Adds this tick's falls, and its hero-on-hero damage under its second.

        A game need not send events, so a unit also falls when its health is gone, or when it
        vanishes although its team is among those whose every unit is `sure` to be seen.
        """
        standing = self._standing
        present: dict[int, Unit] = {}
        for unit in seen.units:
            kind = unit.kind
            if kind is Kind.HERO or kind is Kind.TOWER or kind is Kind.CORE:
                present[unit.id] = unit
                if unit.hp > 0.0:
                    standing[unit.id] = unit
        killers: dict[int, int] = {}
        for event in seen.events:
            if event.kind is EventKind.DEATH:
                killers[event.target] = event.source
            elif (
                event.kind is EventKind.DAMAGE
                and abs(event.amount) < _LARGEST
                and self._is_hero(event.target, present)
                and self._is_hero(event.source, present)
            ):
                second = math.floor(seen.time)
                damage[second] = damage.get(second, 0.0) + event.amount
        for unit in list(standing.values()):
            now = present.get(unit.id)
            gone = unit.team in sure if now is None else now.hp <= 0.0
            if gone or unit.id in killers:
                falls.append(Fall(seen.time, unit, killers.get(unit.id, UNKNOWN_ID)))
                del standing[unit.id]

    def _is_hero(self, id: int, present: dict[int, Unit]) -> bool:
        unit = present.get(id)
        if unit is None:
            unit = self._standing.get(id)
        return unit is not None and unit.kind is Kind.HERO
