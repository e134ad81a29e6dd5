"""Trying to walk, and getting nowhere."""

# mypyc: compile

import math
from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.detectors.zones import is_caged
from gankai.audit.faults import Fault
from gankai.audit.findings import FaultCase
from gankai.audit.hero import HeroHistory, HeroSnapshot
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_between, length
from gankai.audit.thresholds import ARRIVED, STUCK_DRIFT, STUCK_TIME
from gankai.game.command import CommandKind
from gankai.game.terms import INSTANT


@final
class StuckDetector(HeroDetector):
    """Flags a hero that is told to walk, and stays in one place for `STUCK_TIME`."""

    def __init__(self, hero: HeroHistory) -> None:
        super().__init__(hero)
        self._spot: HeroSnapshot | None = None
        self._case: FaultCase | None = None

    def reset(self) -> None:
        self._spot = None

    def watch(self, match: MatchState) -> None:
        hero = self.hero
        spot = self._spot
        if (
            spot is None
            or not match.within(hero.unit, spot.unit, STUCK_DRIFT)
            or not hero.now.is_walking()
            or not hero.now.can_walk()
            or hero.acted_at == match.time
            or is_caged(match, hero.unit)
            or self._has_arrived(match)
        ):
            self._spot = hero.now
            self._case = None
        elif match.time - spot.time >= STUCK_TIME - INSTANT:
            if self._case is None:
                self._case = match.flag(Fault.STUCK, hero, spot.time, 0.0, "")
            self._case.severity = round(match.time - spot.time, 3)
            self._case.what = f"walked for {self._case.severity:.0f} s and got nowhere"

    def _has_arrived(self, match: MatchState) -> bool:
        """A goal inside a wall is reached at the wall."""
        hero = self.hero
        command = hero.now.standing
        if command is None or distance_between(hero.unit, hero.before.unit) > 0.0:
            return False
        if command.kind is CommandKind.STEER:
            return not length(command.x, command.y) > 0.0
        if not math.isfinite(command.x + command.y):
            return False
        x, y = match.terrain.router.nearest_open(command.x, command.y)
        return length(x - hero.unit.x, y - hero.unit.y) <= ARRIVED * match.terrain.length_unit
