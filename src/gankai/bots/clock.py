"""Converts a game's clock, whatever it reads, into seconds since the match began."""

# mypyc: compile

import math
from typing import Final, final

from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.copying import (
    event_since,
    observation_retimed,
    observation_with,
    player_since,
    shot_since,
    unit_since,
)
from gankai.game.moments import since
from gankai.game.observation import Observation, Player, Unit
from gankai.game.terms import Kind

LONGEST_MATCH: Final = 4 * 3600.0
"""Seconds. A larger reading is not match time, and a larger jump is a change of clock."""

JITTER: Final = 1.0
"""Seconds. A step back of up to this much is the same moment, and a longer one is a rewind."""

_LONGEST_STEP: Final = 10.0
"""Seconds between two readings of one clock. A longer step may be a wild reading."""

_SPAWN_AREA: Final = 1500.0
"""How far from its base a hero may stand as a match begins, in bot units."""


@final
class MatchClock:
    """Gives the bots every moment as match time, which starts at 0 and does not go backwards."""

    def __init__(self, rules: GameInfo) -> None:
        self._rules: Final = rules
        self.start = 0.0
        """What the game's clock read when the match began."""
        self.now = 0.0
        """The match time of the newest observation."""
        self.rewound = False
        """Whether the newest observation went back to an earlier point of the match."""
        self._started = False
        self._earlier_start = math.nan
        """`start` before the last jump, which a single wild reading soon takes back."""
        self._reading = math.nan
        self._steady = True
        """Whether the newest reading followed from the one before."""
        self._left_at = self._left_start = math.nan
        """The last reading before the latest run of jumps, and `start` as it was then."""
        self._units: dict[int, tuple[Unit, Unit]] = {}
        """Each unit as sent and as converted, so that an unchanged record stays the same object."""
        self._sent_players: object = None
        self._players: tuple[Player, ...] = ()

    def resume(self, start: float) -> None:
        """Takes the `start` that earlier bots found in this match."""
        if not self._started:
            self._earlier_start = start

    def convert(self, seen: Observation) -> Observation:
        """The observation in match time."""
        if math.isnan(seen.time) or math.isinf(seen.time):
            raise ValueError(f"an observation's time cannot be {seen.time}")
        left_start = self._left_start
        if self._comes_back(seen.time):
            self._set_start(left_start)
        elif not self._started or abs(seen.time - self.start - self.now) > LONGEST_MATCH:
            self._set_start(self._find_start(seen))
        time = seen.time if self.start == 0.0 else since(self.start, seen.time)
        self.rewound = self._started and time < self.now - JITTER
        if self.rewound and (time < 0.0 or self._is_opening(seen)):
            self._set_start(seen.time)
            time = 0.0
        self.now = time if self.rewound else max(time, self.now)
        self._started = True
        if self.start != 0.0:
            return self._shifted(seen)
        if time == self.now:
            return seen
        return observation_with(seen, self.now, seen.units, seen.players)

    def _comes_back(self, reading: float) -> bool:
        """Takes a new reading, and says whether it jumps back to where the clock last left off."""
        jumps = abs(reading - self._reading) > _LONGEST_STEP
        back = jumps and abs(reading - self._left_at) <= _LONGEST_STEP
        if jumps and self._steady:
            self._left_at, self._left_start = self._reading, self.start
        self._reading, self._steady = reading, back or not jumps
        return back

    def _set_start(self, start: float) -> None:
        self._earlier_start, self.start = self.start, start
        self._units = {}
        self._sent_players = None

    def _find_start(self, seen: Observation) -> float:
        if abs(seen.time - self._earlier_start - self.now) <= LONGEST_MATCH:
            return self._earlier_start
        if self._is_opening(seen):
            return seen.time
        if 0.0 <= seen.time <= LONGEST_MATCH:
            return 0.0
        # In mid-match on a strange clock, the best guess is the earliest moment that is known.
        start = seen.time - self.now
        for player in () if self._started else seen.players:
            if seen.time - player.seated_at <= LONGEST_MATCH:
                start = min(start, player.seated_at)
        return start

    def _is_opening(self, seen: Observation) -> bool:
        """Whether our heroes are at home, and nothing has been hurt, killed or gained yet."""
        rules = self._rules
        for player in seen.players:
            if player.level > 1 or player.kills or player.deaths or player.last_hits:
                return False
        heroes = structures = 0
        for unit in seen.units:
            if unit.hp < unit.max_hp or (unit.hero is not None and unit.hero.level > 1):
                return False
            if unit.kind is Kind.HERO and unit.team is rules.team:
                place = Vec2(unit.x * rules.scale, unit.y * rules.scale)
                if not place.within(rules.fountain_radius + _SPAWN_AREA, rules.home):
                    return False
                heroes += 1
            structures += unit.kind is Kind.TOWER or unit.kind is Kind.CORE
        return heroes > 0 and structures >= len(rules.game.map.structures)

    def _shifted(self, seen: Observation) -> Observation:
        start = self.start
        earlier = self._units
        self._units = {}
        units: list[Unit] = []
        for unit in seen.units:
            pair = earlier.get(unit.id)
            if pair is None or pair[0] is not unit:
                pair = (unit, unit_since(start, unit))
            self._units[unit.id] = pair
            units.append(pair[1])
        players: object = seen.players
        if players is not self._sent_players:
            self._sent_players = players
            self._players = tuple([player_since(start, player) for player in seen.players])
        shots = [shot_since(start, shot) for shot in seen.shots]
        events = [event_since(start, event) for event in seen.events]
        return observation_retimed(seen, self.now, units, self._players, shots, events)
