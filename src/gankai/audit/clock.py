"""Converts a game's clock, whatever it reads, into the match time that the detectors use."""

# mypyc: compile

import math
from typing import Final, final

from gankai.audit.terrain import MapGeometry, is_structure, or_default
from gankai.game.copying import player_since, shot_since, unit_since
from gankai.game.moments import since
from gankai.game.observation import Observation
from gankai.game.terms import Kind

_LONGEST_MATCH: Final = 4 * 3600.0
"""Seconds. A larger first reading is not match time."""
_LONGEST_GAP: Final = 3600.0
"""Seconds between two ticks. A longer gap is a change of clock."""


@final
class AuditClock:
    """Match time starts at 0 and never goes back. A jump of the game's clock counts as one tick."""

    def __init__(self, terrain: MapGeometry, tick: float) -> None:
        self._terrain: Final = terrain
        self._tick: Final = tick
        self._longest_step_back: Final = max(2.5, 10.0 * tick)
        self._zero = 0.0
        """What the game's clock read at match time 0, as the latest readings have it."""
        self._earlier_zero = 0.0
        """The same before the last jump, which a single wild reading soon takes back."""
        self._started = False
        self.start = 0.0
        """What the game's clock read when the match began."""
        self.first = 0.0
        """The match time of the first tick."""
        self.now = 0.0

    def advance(self, world: Observation) -> None:
        """Takes the time of a new tick. One that is no number is the same moment as the last."""
        time = world.time
        if not math.isfinite(time):
            return
        if not self._started:
            self._started = True
            if not 0.0 <= time <= _LONGEST_MATCH or self._is_opening(world):
                self.start = self._zero = self._earlier_zero = time
            self.first = self.now = time - self.start
        # A wild reading a little way back makes the next true one look like an ordinary gap.
        returns = self._is_near(time - self._earlier_zero) and not self._is_near(time - self._zero)
        if returns or not self._follows(time - self._zero):
            zero = self._earlier_zero
            self._earlier_zero = self._zero
            self._zero = zero if self._follows(time - zero) else time - self.now - self._tick
        self.now = max(self.now, time if self._zero == 0.0 else since(self._zero, time))

    def convert(self, view: Observation) -> Observation:
        """A view of this tick in match time. No detector reads the time of an event."""
        zero = self._zero
        if zero == 0.0 and view.time == self.now:
            return view
        return Observation(
            self.now,
            view.team,
            [unit_since(zero, unit) for unit in view.units],
            players=[player_since(zero, player) for player in view.players],
            shots=[shot_since(zero, shot) for shot in view.shots],
            events=view.events,
            blue_score=view.blue_score,
            red_score=view.red_score,
        )

    def _is_near(self, time: float) -> bool:
        return abs(time - self.now) <= self._longest_step_back

    def _follows(self, time: float) -> bool:
        return -self._longest_step_back <= time - self.now <= _LONGEST_GAP

    def _is_opening(self, world: Observation) -> bool:
        """Whether the heroes are at home, and nothing has been hurt, killed or gained yet."""
        for player in world.players:
            if player.level > 1 or player.kills or player.deaths or player.last_hits:
                return False
            if or_default(player.gold_earned) != or_default(world.players[0].gold_earned):
                return False
        heroes = structures = 0
        for unit in world.units:
            if unit.hp < unit.max_hp or (unit.hero is not None and unit.hero.level > 1):
                return False
            if unit.kind is Kind.HERO:
                if not self._terrain.at_home(unit):
                    return False
                heroes += 1
            structures += is_structure(unit)
        return heroes > 0 and structures >= self._terrain.structure_count
