"""The reaction delay: what the team has seen lately, and when each look may be acted on."""

# mypyc: compile

from typing import Final, final

from gankai.bots.params.resolved import Params
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.state import WorldState
from gankai.game.terms import FOREVER, INSTANT

_QUICKEST: Final = 0.2
"""Seconds. No rounding makes a reaction quicker."""

_GOLDEN: Final = 0.6180339887
"""Its multiples spread evenly from 0 to 1, whatever the step between them."""


def due_again(was_due: float, now: float, interval: float, tick: float) -> float:
    """An interval that is no whole number of ticks holds on average, and is not rounded up."""
    late = now - was_due
    return now + interval - (late if INSTANT < late < tick - INSTANT else 0.0)


@final
class ReactionDelay:
    def __init__(self, rules: GameInfo, params: Params) -> None:
        self._rules: Final = rules
        self._worlds: Final[list[WorldState]] = []
        """Oldest first."""
        self.next_look = -FOREVER
        self._interval = 0.0
        self._waits: list[float] = []
        """The different ones in the team, the longest last."""
        self.suit([params])

    def suit(self, everyone: list[Params]) -> None:
        """Looks often enough for the quickest, and remembers long enough for the slowest."""
        self._interval = min([float(params.human.think_interval) for params in everyone])
        self._waits = sorted({self.wait(params) for params in everyone})

    def wait(self, params: Params) -> float:
        """How old a world must be. The game's own delay counts towards the reaction time."""
        reaction: float = params.human.reaction
        wait = max(0.0, reaction - self._rules.delay)
        # Where turns are longer than a reaction, what is new in one is old enough already.
        return 0.0 if self._rules.tick > reaction else wait

    def add(self, world: WorldState) -> None:
        worlds = self._worlds
        worlds.append(world)
        self.next_look = due_again(self.next_look, world.time, self._interval, self._rules.tick)
        while len(worlds) > 1 and worlds[1].time <= world.time - self._waits[-1] + INSTANT:
            worlds.pop(0)

    def noticed(self, now: float, params: Params) -> WorldState | None:
        """The newest world that is as old as the reaction time."""
        wait = self.wait(params)
        newest: WorldState | None = None
        for world in self._worlds:
            if self._ripe_at(world, wait) <= now + INSTANT:
                newest = world
        return newest

    def next_news(self, now: float) -> float:
        """The next look, or sooner if a world grows old enough for someone to act on."""
        due = self.next_look
        for wait in self._waits:
            for world in self._worlds:
                ripe_at = self._ripe_at(world, wait)
                if ripe_at > now + INSTANT:
                    due = min(due, ripe_at)
        return due

    def _ripe_at(self, world: WorldState, wait: float) -> float:
        """A wait between two whole numbers of ticks is now one and now the other."""
        tick = self._rules.tick
        over = wait - int(wait / tick + INSTANT) * tick
        if over < INSTANT or wait - over + self._rules.delay < _QUICKEST - INSTANT:
            return world.time + wait
        sooner = (world.time / tick * _GOLDEN) % 1.0 * tick >= over
        return world.time + (wait - over if sooner else wait)
