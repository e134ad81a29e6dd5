"""Turning back and forth with nothing to show for it."""

# mypyc: compile

from typing import final

from gankai.audit.detector import HeroDetector
from gankai.audit.faults import Fault
from gankai.audit.findings import FaultCase
from gankai.audit.hero import HeroHistory, HeroSnapshot
from gankai.audit.match_state import MatchState
from gankai.audit.terrain import length
from gankai.audit.thresholds import (
    DITHER_COSINE,
    DITHER_FOOTWORK,
    DITHER_LEG,
    DITHER_PROGRESS,
    DITHER_STRAIGHT,
    DITHER_TIME,
    DITHER_TURNS,
    DITHER_WAVE,
)
from gankai.game.observation import Unit
from gankai.game.terms import opponent
from gankai.game.trait_table import FORCED


@final
class DitheringDetector(HeroDetector):
    """Flags a hero that turns back `DITHER_TURNS` times within `DITHER_TIME`."""

    def __init__(self, hero: HeroHistory) -> None:
        super().__init__(hero)
        self._mark: Unit | None = None
        """The end of the last stretch that was long enough to have a direction."""
        self._x = 0.0
        self._y = 0.0
        """That direction."""
        self._furthest = hero.now
        self._corner = hero.unit
        """Where it took that direction."""
        self._turns: list[HeroSnapshot] = []
        self._case: FaultCase | None = None

    def reset(self) -> None:
        self._mark = None

    def watch(self, match: MatchState) -> None:
        hero = self.hero
        mark = self._mark
        holds = match.terrain.point_near(hero.unit, 0.0) is not None
        if mark is None or holds or hero.acted_at == match.time or hero.now.has(FORCED):
            self._start_over()
            return
        dx = hero.unit.x - mark.x
        dy = hero.unit.y - mark.y
        if dx * self._x + dy * self._y > 0.0 and self._is_straight_on(dx, dy):
            # Still going the same way, so a turn will be measured from here.
            self._mark = hero.unit
            self._furthest = hero.now
            return
        walked = length(dx, dy)
        if walked < DITHER_LEG * match.terrain.length_unit:
            return
        back = (dx * self._x + dy * self._y) / walked <= DITHER_COSINE
        self._x = dx / walked
        self._y = dy / walked
        self._mark = hero.unit
        if back:
            self._turn(match, self._furthest)
        self._corner = mark
        self._furthest = hero.now

    def _is_straight_on(self, dx: float, dy: float) -> bool:
        return dx * self._x + dy * self._y >= DITHER_STRAIGHT * length(dx, dy)

    def _start_over(self) -> None:
        self._mark = self._corner = self.hero.unit
        self._x = self._y = 0.0
        self._case = None
        if self._turns:
            self._turns = []

    def _turn(self, match: MatchState, turn: HeroSnapshot) -> None:
        hero = self.hero
        if match.minion_near(hero.unit, DITHER_WAVE, opponent(hero.team)):
            return
        if match.within(self._corner, turn.unit, DITHER_FOOTWORK):
            for enemy in match.heroes_near(turn.unit, opponent(hero.team), turn.time):
                if enemy.at(turn.time).seen:
                    return
        turns = [it for it in self._turns if it.time >= turn.time - DITHER_TIME]
        turns.append(turn)
        self._turns = turns
        first = turns[max(0, len(turns) - DITHER_TURNS)]
        # Turns an even number apart are at the same end of the walk, unless it leads somewhere.
        same_end = turns[max(0, len(turns) - 3)]
        if len(turns) < DITHER_TURNS or not match.within(same_end.unit, turn.unit, DITHER_PROGRESS):
            if len(turns) == 1:
                self._case = None
            return
        case = self._case
        if case is None:
            case = match.flag(Fault.DITHERING, hero, first.time, DITHER_TURNS - 1.0, "")
            self._case = case
        case.severity += 1.0
        case.what = f"turned back {case.severity:.0f} times in {turn.time - case.time:.0f} s"
