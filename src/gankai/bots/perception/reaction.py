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
    """When a recurring task is next due, such that `interval` holds on average between ticks."""
    late = now - was_due
    return now + interval - (late if INSTANT < late < tick - INSTANT else 0.0)


@final
class ReactionDelay:
    """A queue of recent world states, each held back for the reaction time."""

    def __init__(self, rules: GameInfo, params: Params) -> None:
        self._rules: Final = rules
        self._worlds: Final[list[WorldState]] = []
        """Oldest first."""
        self.next_look = -FOREVER
        self._interval = 0.0
        self._waits: list[float] = []
        """The different ones in the team, the longest last."""
        self.configure([params])

    def configure(self, everyone: list[Params]) -> None:
        """Sets the rate of looks for the quickest hero, and the queue for the slowest."""
        self._interval = min([float(params.human.think_interval) for params in everyone])
        self._waits = sorted({self.wait(params) for params in everyone})

    def wait(self, params: Params) -> float:
        """Seconds for which a world is held back. The game's own delay counts towards it."""
        reaction: float = params.human.reaction
        wait = max(0.0, reaction - self._rules.delay)
        # Where turns are longer than a reaction, what is new in one is old enough already.
        return 0.0 if self._rules.tick > reaction else wait

    def add(self, world: WorldState) -> None:
        """Queues a new world, and drops those that nobody needs any more."""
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
            if self._usable_at(world, wait) <= now + INSTANT:
                newest = world
        return newest

    def next_news(self, now: float) -> float:
        """The next look, or sooner if a world grows old enough for someone to act on."""
        due = self.next_look
        for wait in self._waits:
            for world in self._worlds:
                usable_at = self._usable_at(world, wait)
                if usable_at > now + INSTANT:
                    due = min(due, usable_at)
        return due

    def _usable_at(self, world: WorldState, wait: float) -> float:
        """When a world may be acted on. A wait between two ticks is dithered between them."""
        tick = self._rules.tick
        over = wait - int(wait / tick + INSTANT) * tick
        if over < INSTANT or wait - over + self._rules.delay < _QUICKEST - INSTANT:
            return world.time + wait
        sooner = (world.time / tick * _GOLDEN) % 1.0 * tick >= over
        return world.time + (wait - over if sooner else wait)
