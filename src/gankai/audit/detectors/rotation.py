"""Crossing the map, only to turn round."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.hero import HeroHistory, HeroSnapshot, activity
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import distance_between, is_structure
from gankai.audit.thresholds import (
    ARRIVED,
    HEALTHY,
    ROTATION_BACK,
    ROTATION_CALLED,
    ROTATION_DIRECT,
    ROTATION_LENGTH,
    ROTATION_STAY,
    ROTATION_THERE,
)
from gankai.game.terms import Activity, opponent


@final
class WastedRotationDetector(HeroDetector):
    """Flags a long walk after which the hero does nothing, and goes back."""

    def __init__(self, hero: HeroHistory) -> None:
        super().__init__(hero)
        self._start: HeroSnapshot | None = None
        """Where it last did anything."""
        self._end = hero.now
        """The furthest that it has been from there."""
        self._length = 0.0
        self._stay = 0.0
        self._trip: tuple[float, float, str] | None = None
        """The start and end of one that was for nothing, unless a fight now explains it."""

    def reset(self) -> None:
        self._start = None
        self._trip = None

    def watch(self, match: MatchState) -> None:
        hero = self.hero
        self._settle(match)
        start = self._start
        arrived = match.terrain.near_objective(hero.unit, ARRIVED)
        if start is None or arrived or max(hero.acted_at, hero.fought_at) == match.time:
            self._set_out(hero.now)
            return
        out = distance_between(hero.unit, start.unit)
        if match.terrain.in_fountain(hero.unit):
            # A walk home has its purpose. A recall from where it has only just arrived has none.
            if not match.within(hero.unit, hero.before.unit, ROTATION_BACK):
                self._judge(match, start, "recalled")
            self._set_out(hero.now)
        elif out > self._length:
            self._length = out
            self._end = hero.now
            self._stay = 0.0
        elif match.within(hero.unit, self._end.unit, ROTATION_THERE):
            if activity(hero.unit) is not Activity.RECALLING:
                self._stay += match.tick
        elif out <= self._length - ROTATION_BACK * match.terrain.length_unit:
            if self._length - out >= ROTATION_DIRECT * distance_between(hero.unit, self._end.unit):
                self._judge(match, start, "walked back")
            self._set_out(self._end)

    def _set_out(self, start: HeroSnapshot) -> None:
        self._start = self._end = start
        self._length = self._stay = 0.0

    def _judge(self, match: MatchState, start: HeroSnapshot, then: str) -> None:
        end = self._end
        if (
            self._length < ROTATION_LENGTH * match.terrain.length_unit
            or self._stay >= ROTATION_STAY
        ):
            return
        hero = self.hero
        enemy = opponent(hero.team)
        if start.health < HEALTHY or end.health < HEALTHY:
            return
        if match.terrain.near_objective(end.unit, ROTATION_THERE):
            return  # It came to see whether there was anything to take.
        homeward = match.terrain.depth(end.unit) < match.terrain.depth(start.unit)
        if homeward and match.heroes_near(start.unit, enemy, start.time):
            return  # A retreat.
        # Enemies at the far end were either driven off or too many: both are worth the walk.
        if not match.heroes_near(end.unit, enemy, end.time):
            self._trip = (start.time, end.time, then)

    def _settle(self, match: MatchState) -> None:
        if self._trip is None:
            return
        start, end, then = self._trip
        if self.hero.fought_at > end or self._is_on_objective(match):
            self._trip = None
        elif match.time >= end + ROTATION_CALLED:
            self._trip = None
            what = f"walked for {end - start:.0f} s, did nothing, and {then}"
            match.flag(Fault.WASTED_ROTATION, self.hero, start, end - start, what)

    def _is_on_objective(self, match: MatchState) -> bool:
        for hit in self.hero.hits_dealt(match.time, match.time):
            if is_structure(hit.target) or match.terrain.is_epic_monster(hit.target):
                return True
        return match.terrain.point_near(self.hero.unit, 0.0) is not None
