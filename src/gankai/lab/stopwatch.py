"""What the ticks of a match cost, beside a yardstick that is timed in the same run.

A shared machine's speed swings from one second to the next. So everything is CPU time, and the
yardstick is timed again after every stretch of the match.
"""

import math
import time
from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from gankai.game import Command, Controller, ControllerFactory, Description, Observation, Team
from gankai.lab.tree_bench import reference_tick_seconds
from gankai.match import Match
from gankai.match.fixture import Venue

_STRETCH_SECONDS = 20
_YARDSTICK_SECONDS = 0.01


class TickCost(Struct, frozen=True, kw_only=True):
    """One tick of a match, on average over `seconds` of game time from `start`."""

    map: str
    start: float
    seconds: float
    units: float
    """Alive, on average."""
    reference_ticks: float
    """Its cost over the yardstick's: `arena` and `bots` together."""
    arena: float
    """With the observations that it makes, and the match's own loop."""
    bots: float
    """Both teams."""
    bots_share: float
    step_p99: float
    """The 99th percentile of one team's step, in reference ticks."""
    microseconds: float
    reference_microseconds: float
    times_real_time: float


class Stopwatch:
    """A match that can be timed in parts.

    Reading the clock round every step slows a match down. So the whole is timed on a plain match,
    and only the bots' part of it on a twin that plays the same ticks.
    """

    def __init__(self, venue: Venue, seed: int) -> None:
        self._arena = venue.arena()
        self._steps: list[float] = []
        blue, red = _Timed(venue.a, self._steps), _Timed(venue.b, self._steps)
        minutes = venue.fixture.minutes
        self._match = Match(self._arena, venue.a, venue.b, seed=seed, minutes=minutes)
        self._twin = Match(venue.arena(), blue.make, red.make, seed=seed, minutes=minutes)

    def time(self, start: float, end: float) -> TickCost:
        """Plays on to `start`, and times the ticks from there to `end` or to the match's end."""
        match, tick = self._match, self._match.description.tick
        match.step(math.floor(start / tick + 1e-6) - match.ticks)
        self._twin.step(match.ticks - self._twin.ticks)
        first = match.ticks
        last = max(first + 1, round(end / tick))
        self._steps.clear()
        yardsticks = [reference_tick_seconds(1, _YARDSTICK_SECONDS)]
        whole = unit_ticks = 0.0
        while match.result is None and match.ticks < last:
            before, began = match.ticks, time.process_time()
            match.step(min(last - before, math.ceil(_STRETCH_SECONDS / tick)))
            whole += time.process_time() - began
            alive = sum(unit.hp > 0 for unit in self._arena.spectate().units)
            unit_ticks += alive * (match.ticks - before)
            yardsticks.append(reference_tick_seconds(1, _YARDSTICK_SECONDS))
        ticks, reference = match.ticks - first, fmean(yardsticks)
        if not ticks:
            raise RuntimeError(f"the match ended at {match.seconds:g} s, before it could be timed")
        began = time.process_time()
        self._twin.step(ticks)
        share = sum(self._steps) / (time.process_time() - began)
        bots = whole * share
        return TickCost(
            map=match.description.map.name,
            start=round(first * tick, 6),
            seconds=round(ticks * tick, 6),
            units=unit_ticks / ticks,
            reference_ticks=whole / ticks / reference,
            arena=(whole - bots) / ticks / reference,
            bots=bots / ticks / reference,
            bots_share=share,
            step_p99=sorted(self._steps)[math.ceil(0.99 * len(self._steps)) - 1] / reference,
            microseconds=whole / ticks * 1e6,
            reference_microseconds=reference * 1e6,
            times_real_time=tick * ticks / whole,
        )


class _Timed:
    """A controller that notes each step's time."""

    _controller: Controller

    def __init__(self, factory: ControllerFactory, steps: list[float]) -> None:
        self._factory = factory
        self._steps = steps

    def make(self, description: Description, team: Team, seed: int) -> Controller:
        self._controller = self._factory(description, team, seed)
        return self

    def step(self, observation: Observation) -> Sequence[Command]:
        start = time.process_time()
        commands = self._controller.step(observation)
        self._steps.append(time.process_time() - start)
        return commands
