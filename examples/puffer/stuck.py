"""Measures how long a hero is stuck, from commands and places alone."""

import math
from dataclasses import dataclass

from gankai import Command, CommandKind, Kind, Observation, StatusKind, Team, Unit

_ANYWHERE = 2.0
"""A hero has got somewhere once it is this many cells from where it was."""
_RESTED = 1.0
"""After so many seconds with no order to walk, a hero is no longer trying to."""


@dataclass
class _Try:
    place: tuple[float, float]
    told_at: float
    seconds: float = 0.0


class StuckTimer:
    """A match's watcher. A hero is stuck while it is told to walk, can, and gets nowhere."""

    def __init__(self, team: Team, tick: float) -> None:
        self.longest = 0.0
        """Seconds, of any one hero at a stretch."""
        self.ended_at = 0.0
        self.hero = ""
        self._team, self._tick = team, tick
        self._tries: dict[int, _Try] = {}

    def __call__(self, views: dict[Team, Observation], commands: dict[Team, list[Command]]) -> None:
        view = views[self._team]
        heroes = {unit.id: unit for unit in view.units if unit.kind is Kind.HERO}
        for id in {one.hero for one in commands[self._team] if _walks(one, heroes[one.hero])}:
            hero = heroes[id]
            last, place = self._tries.get(id), (hero.x, hero.y)
            if (
                last is None
                or math.dist(last.place, place) >= _ANYWHERE
                or view.time - last.told_at > _RESTED
            ):
                last = self._tries[id] = _Try(place, view.time)
            last.told_at = view.time
            if not any(status.kind is StatusKind.STUN for status in hero.statuses):
                last.seconds += self._tick
            if last.seconds > self.longest:
                self.longest, self.ended_at, self.hero = last.seconds, view.time, hero.name


def _walks(command: Command, hero: Unit) -> bool:
    if command.kind is CommandKind.MOVE:
        return math.dist((command.x, command.y), (hero.x, hero.y)) >= _ANYWHERE
    return command.kind is CommandKind.STEER
