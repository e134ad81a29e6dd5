"""What the ticks of a match cost, relative to a reference tick that is timed in the same run.

A shared machine's speed swings from one second to the next. So everything is CPU time, and the
reference, one tick of a py_trees tree, is timed again after every chunk of the match.
"""

import math
import time
from collections.abc import Sequence
from statistics import fmean

from msgspec import Struct

from gankai.game import Command, Controller, ControllerFactory, Description, Observation, Team
from gankai.lab.tree_bench import reference_tick_seconds
from gankai.match import Match
from gankai.match.fixture import MatchSetup

_CHUNK_SECONDS = 20
_REFERENCE_SECONDS = 0.01


class TickCost(Struct, frozen=True, kw_only=True):
    """One tick of a match, on average over `seconds` of game time from `start`."""

    map: str
    start: float
    seconds: float
    units: float
    """Alive, on average."""
    reference_ticks: float
    """Its cost in reference ticks: the sum of `arena` and `bots`."""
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


class MatchTimer:
    """A match that can be timed in parts.

    Reading the clock round every step slows a match down. So the whole is timed on a plain match,
    and only the bots' part of it on a twin that plays the same ticks.
    """

    def __init__(self, setup: MatchSetup, seed: int) -> None:
        self._arena = setup.arena()
        self._steps: list[float] = []
        blue, red = _TimedController(setup.a, self._steps), _TimedController(setup.b, self._steps)
        minutes = setup.fixture.minutes
        self._match = Match(self._arena, setup.a, setup.b, seed=seed, minutes=minutes)
        self._twin = Match(setup.arena(), blue.make, red.make, seed=seed, minutes=minutes)

    def time(self, start: float, end: float) -> TickCost:
        """Plays on to `start`, and times the ticks from there to `end` or to the match's end."""
        match, tick = self._match, self._match.description.tick
        match.step(math.floor(start / tick + 1e-6) - match.ticks)
        self._twin.step(match.ticks - self._twin.ticks)
        first = match.ticks
        last = max(first + 1, round(end / tick))
        self._steps.clear()
        references = [reference_tick_seconds(1, _REFERENCE_SECONDS)]
        whole = unit_ticks = 0.0
        while match.result is None and match.ticks < last:
            before, began = match.ticks, time.process_time()
            match.step(min(last - before, math.ceil(_CHUNK_SECONDS / tick)))
            whole += time.process_time() - began
            alive = sum(unit.hp > 0 for unit in self._arena.spectate().units)
            unit_ticks += alive * (match.ticks - before)
            references.append(reference_tick_seconds(1, _REFERENCE_SECONDS))
        ticks, reference = match.ticks - first, fmean(references)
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


class _TimedController:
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
