"""Noticing that a walk, an attack or a recall is getting nowhere, though nothing refused it."""

# mypyc: compile

from typing import Final, final

from gankai.bots.params.resolved import Params
from gankai.bots.world.distances import ARRIVAL_RADIUS, STEP_LENGTH
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, NOBODY, Activity
from gankai.game.trait_table import STOPS_ATTACKING, STOPS_RECALL, STOPS_WALKING

IDLE_THINK_INTERVAL: Final = 0.8
"""Seconds between the decisions of a hero that is dead or travelling, with no enemy near."""

_ATTACKS_TO_JUDGE: Final = 3.0
"""So many attacks must have had time to land before their victim counts as unharmed."""

_BLOCKED_AFTER: Final = 0.6
"""Seconds without moving after which the way counts as blocked."""

_LONGEST_DETOUR: Final = 4
"""In steps of `STEP_LENGTH`."""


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
    """Watches one hero's walks, attacks and recalls, and works round those that have no effect."""

    def __init__(self, rules: GameInfo, me: HeroInfo) -> None:
        self._rules: Final = rules
        self._lag: Final = rules.delay + rules.tick
        self._decision = 0
        self._time = me.time
        self._recall: Final = _Stall()
        self._attack: Final = _Stall()
        self._victim = NOBODY
        self._victim_hp = 0.0
        self._walk: Final = _Stall()
        self._last_position: Vec2 = me
        self._detour: Vec2 = me
        self._detour_until = -FOREVER
        self._detours = 0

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

    def unstick(self, me: HeroInfo, goal: Vec2, busy_until: float, params: Params) -> Vec2:
        """`goal`, or a place to one side when something that the map does not show is in the way.

        Each detour goes to the other side, and farther, than one just before it.
        """
        now = me.time
        moved = not me.within(ARRIVAL_RADIUS, self._last_position)
        if moved:
            self._last_position = me
        excused = me.is_immobile(now) or now < busy_until or me.speed <= 0
        stalled = self._walk.seconds(now, self._decision, moved or excused)
        if now >= self._detour_until and stalled > _BLOCKED_AFTER + self._lag:
            recent = now < self._detour_until + 2 * (float(params.hands.back_off) + self._lag)
            self._detours = self._detours + 1 if recent else 1
            length: float = STEP_LENGTH * min(self._detours, _LONGEST_DETOUR)
            offset = (length if self._detours % 2 else -length) / me.distance(goal)
            self._detour = Vec2(me.x - (goal.y - me.y) * offset, me.y + (goal.x - me.x) * offset)
            self._detour_until = now + length / me.speed + self._rules.delay
        there = me.within(ARRIVAL_RADIUS, self._detour)
        return self._detour if now < self._detour_until and not there else goal
