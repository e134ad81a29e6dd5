"""Watches a match for what a timeline shows: deaths that matter, and heroes fighting."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.event import EventKind
from gankai.game.observation import Observation, Unit
from gankai.game.terms import UNKNOWN_ID, Kind, Team
from gankai.replay.schema import RecordedDeath

_LARGEST: Final = 1e18
"""Leaves out an amount that is unknown or infinite."""


@final
class Timeline:
    """Finds the deaths of heroes and structures, and the damage between heroes, tick by tick."""

    def __init__(self) -> None:
        self._alive: dict[int, Unit] = {}
        """Heroes and structures that have been seen alive and are not known to have died."""

    def observe(
        self,
        seen: Observation,
        fully_seen: list[Team],
        deaths: list[RecordedDeath],
        damage: dict[int, float],
    ) -> None:
        """Adds this tick's deaths, and its hero-on-hero damage under its second.

        A game need not send events, so a unit also dies when its health is gone, or when it
        vanishes although its team is `fully_seen`: every unit of it is in view.
        """
        alive = self._alive
        present: dict[int, Unit] = {}
        for unit in seen.units:
            kind = unit.kind
            if kind is Kind.HERO or kind is Kind.TOWER or kind is Kind.CORE:
                present[unit.id] = unit
                if unit.hp > 0.0:
                    alive[unit.id] = unit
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
        for unit in list(alive.values()):
            now = present.get(unit.id)
            gone = unit.team in fully_seen if now is None else now.hp <= 0.0
            if gone or unit.id in killers:
                killer = killers.get(unit.id, UNKNOWN_ID)
                who = unit.id, unit.kind, unit.team, unit.name
                deaths.append(RecordedDeath(seen.time, *who, unit.x, unit.y, killer))
                del alive[unit.id]

    def _is_hero(self, id: int, present: dict[int, Unit]) -> bool:
        unit = present.get(id)
        if unit is None:
            unit = self._alive.get(id)
        return unit is not None and unit.kind is Kind.HERO
