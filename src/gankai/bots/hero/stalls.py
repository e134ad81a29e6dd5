"""Noticing that a walk, an attack or a recall is getting nowhere, though nothing refused it."""

# mypyc: compile

from typing import Final, final

from gankai.bots.params.resolved import Params
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.description import Movement
from gankai.game.terms import FOREVER, INSTANT, NOBODY, Activity
from gankai.game.trait_table import STOPS_ATTACKING, STOPS_RECALL, STOPS_WALKING

IDLE_THINK_INTERVAL: Final = 0.8
"""Seconds between the decisions of a hero that is dead or travelling, with no enemy near."""

_ATTACKS_TO_JUDGE: Final = 3.0
"""So many attacks must have had time to land before their victim counts as unharmed."""

_BLOCKED_AFTER: Final = 0.4
"""Seconds without moving after which the way counts as blocked."""

_CREEP: Final = 0.08
"""A hero has not moved while it is within this many seconds' walk of one spot."""

_DITHER: Final = 0.5
_DITHERS_FOR: Final = 2.0
"""It is blocked too if for this many seconds it stays within `_DITHER` seconds' walk."""

_LONGEST_SILENCE: Final = 2.0
"""The most seconds between two decisions of a hero that is playing."""


@final
class _Stall:
    """Times a run of decisions that make no progress."""

    def __init__(self) -> None:
        self._since = 0.0
        self._decision = -2

    def seconds(self, now: float, decision: int, progress: bool) -> float:
        """Records one decision, and returns the seconds since the last progress."""
        if progress or decision > self._decision + 1:
            self._since = now
        self._decision = decision
        return now - self._since


@final
class StallDetector:
    """Watches one hero's attacks and recalls, and works round those that have no effect."""

    def __init__(self, rules: GameInfo, me: HeroInfo) -> None:
        self._rules: Final = rules
        self._lag: Final = rules.delay + rules.tick
        self._decision = 0
        self._time = me.time
        self._recall: Final = _Stall()
        self._attack: Final = _Stall()
        self._victim = NOBODY
        self._victim_hp = 0.0

    def begin(self, me: HeroInfo) -> None:
        """Starts a decision."""
        # A long silence means that the hero was dead or in other hands, which breaks every run.
        away = me.time - self._time > 2 * (IDLE_THINK_INTERVAL + self._lag)
        self._decision += 2 if away else 1
        self._time = me.time

    def recalling(self, me: HeroInfo, params: Params) -> None:
        """If the hero should have been home by now, the team does without recalls for a while."""
        stopped = me.has_trait(STOPS_WALKING | STOPS_RECALL, me.time)
        shows = me.activity is Activity.RECALLING or stopped
        stalled = self._recall.seconds(me.time, self._decision, shows)
        takes = self._rules.recall if me.activity is Activity.UNKNOWN else 0.0
        if stalled > takes + self._lag + float(params.hands.back_off):
            self._rules.backoffs.recall.begin(me.time, stalled, params)

    def attacking(self, me: HeroInfo, victim: UnitInfo, params: Params) -> None:
        """If attacks do not hurt it, the team takes it for invulnerable for a while."""
        hurt = victim.id != self._victim or victim.total_hp() != self._victim_hp
        self._victim = victim.id
        self._victim_hp = victim.total_hp()
        stopped = me.has_trait(STOPS_WALKING | STOPS_ATTACKING, me.time)
        idle = me.attack_speed <= 0 or me.gap(victim) > 0 or stopped
        stalled = self._attack.seconds(me.time, self._decision, hurt or idle)
        if not idle and stalled > _ATTACKS_TO_JUDGE / me.attack_speed + self._lag + float(
            params.hands.back_off
        ):
            self._rules.backoffs.victim(victim.id).begin(me.time, stalled, params)


@final
class WalkProgress:
    """Tells when a walking hero stands still, or goes to and fro in one place."""

    def __init__(self, rules: GameInfo, me: HeroInfo) -> None:
        self._lag: Final = rules.delay + rules.tick
        routed = rules.game.actions.movement is Movement.ROUTED
        self._patience: Final = _BLOCKED_AFTER * (2 if routed else 1)
        """A game that finds the way has time to get the hero free by itself."""
        self._time = me.time
        self._walks = False
        """Whether this decision, or until it has decided the last one, set the hero walking."""
        self._walked = 0.0
        """Seconds of walking since the last decision, until they are counted."""
        self._spot: Vec2 = me
        self._on_spot = 0.0
        self._area: Vec2 = me
        self._in_area = 0.0
        self._goal: Vec2 = me
        self._stuck_at = -FOREVER

    def begin(self, me: HeroInfo) -> None:
        """Starts a decision."""
        since = me.time - self._time
        # A long silence means that the hero was dead or in other hands.
        self._walked = since if self._walks and since <= _LONGEST_SILENCE + self._lag else 0.0
        if not self._walks:
            self._in_area = 0.0
        self._walks = False
        self._time = me.time

    def is_blocked(self, me: HeroInfo, goal: Vec2, excused: bool) -> bool:
        """Records that the hero walks to `goal`. True once each time that it has got nowhere."""
        self._on_spot += self._walked
        self._in_area += self._walked
        self._walked = 0.0
        self._walks = True
        excused = excused or me.speed <= 0 or me.is_immobile(me.time)
        if excused or not me.within(me.speed * _CREEP, self._spot):
            self._spot, self._on_spot = me, 0.0
        area = me.speed * max(_DITHER, 1.5 * self._lag)
        if excused or not me.within(area, self._area) or not goal.within(area, self._goal):
            self._area, self._goal, self._in_area = me, goal, 0.0
        # One who has just been blocked expects it again, and feels its way along more quickly.
        patience = 0.0 if me.time < self._stuck_at + _DITHERS_FOR else self._patience
        still = self._on_spot > max(patience, 2 * _CREEP) + self._lag - INSTANT
        if not still and self._in_area <= _DITHERS_FOR + 4 * self._lag:
            return False
        self._stuck_at = me.time
        self._on_spot = self._in_area = 0.0
        return True
