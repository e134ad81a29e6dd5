"""One step of a recording: the last two observations, and what happened between them."""

# mypyc: compile

import math
from collections.abc import Iterable
from typing import Final, final

from gankai.describe.naming import SheetNames
from gankai.describe.survey import Survey
from gankai.describe.tracked_cast import TrackedCast
from gankai.game import Command, Event, EventKind, Kind, Observation, Player, Team, Unit
from gankai.game.cleaning import ObservationCleaner

_JUMP_STEPS: Final = 30
"""A step that is longer than so many usual ones is a break in the recording."""
_DAMAGE: Final = id(EventKind.DAMAGE)
_STILL: Final = 0.02
"""A unit that moves less than this share of a hero's stride is standing."""


@final
class Moment:
    """What every learner reads. `differences` adds the events that a game does not send."""

    def __init__(self, survey: Survey, names: SheetNames) -> None:
        self.survey = survey
        self.pace: float = survey.pace
        self.seen = Observation(math.nan, survey.view, [])
        self.time = math.nan
        self.previous_time = math.nan
        self.step = 0.0
        """Seconds since the observation before. 0 for the first, and after a break."""
        self.age = 0.0
        """Seconds since the match began."""
        self.is_sampled = False
        """True about once a second, for what changes too slowly to be read in every step."""
        self.units: dict[int, Unit] = {}
        self.before: dict[int, Unit] = {}
        self.arrived: list[Unit] = []
        """Those that were not in the observation before."""
        self.heroes: list[tuple[Unit, Unit]] = []
        """Each hero that is in both observations, dead or alive, as it was and as it is."""
        self.players: dict[int, Player] = {}
        self.players_before: dict[int, Player] = {}
        self.commands: dict[int, list[Command]] = {}
        """By hero, those that answered the observation before, and so led to this one."""
        self._events: dict[int, list[Event]] = {}
        """By the `id` of their kind, which is quicker to hash than the kind."""
        self.dead: list[Unit] = []
        """Those that died in this step, as they last were alive."""
        self.taken: list[Unit] = []
        """The pickups that went in this step, with a hero beside them."""
        self.hero_ids: set[int] = set()
        """Of `heroes`."""
        self.scores_before: dict[Team, float] = {}
        self.new_casts: list[TrackedCast] = []
        self.finished_casts: list[TrackedCast] = []
        """Those that are followed no longer, and the passives that went off."""
        self.lag = 0.0
        """How long before an observation the timers that first show in it were started."""
        self.hits: list[Event] = []
        """The events of the kind `damage`."""
        self.homes: dict[Team, tuple[float, float]] = {}
        """Where each team's heroes were first seen."""
        self._names = names
        self._named: dict[int, str] = {}
        self._cleaner = ObservationCleaner()
        self._answers: Iterable[Command] = ()
        self._next_sample = -math.inf

    def advance(self, seen: Observation, answers: Iterable[Command]) -> None:
        """Moves to the next observation, and notes the commands that answered it."""
        seen = self._cleaner.clean(seen)
        self.previous_time, self.time = self.time, seen.time
        self.age = max(0.0, seen.time - self.survey.start)
        step = seen.time - self.previous_time
        self.step = step if 0 < step <= _JUMP_STEPS * self.survey.step else 0.0
        self.is_sampled = not self.step or seen.time >= self._next_sample
        if self.is_sampled:
            self._next_sample = seen.time + 1 - self.survey.step / 2
        self.players_before = self.players
        self.players = {player.hero: player for player in seen.players}
        if self.seen.blue_score >= 0:
            self.scores_before = {Team.BLUE: self.seen.blue_score, Team.RED: self.seen.red_score}
        self.seen = seen
        before = self.units if self.step else {}
        self.before = before
        self.units, self.arrived, self.heroes = {}, [], []
        for unit in seen.units:
            self.units[unit.id] = unit
            if unit.id not in before:
                self.arrived.append(unit)
                self._meet(unit)
            elif unit.kind is Kind.HERO:
                self.heroes.append((before[unit.id], unit))
        self.hero_ids = {unit.id for _, unit in self.heroes}
        self.commands = {}
        for command in self._answers:
            self.commands.setdefault(command.hero, []).append(command)
        self._answers = answers
        events: dict[int, list[Event]] = {}
        self._events = events
        for event in seen.events if self.step else ():
            events.setdefault(id(event.kind), []).append(event)
        self.hits = events.get(_DAMAGE) or []
        self.lag = self.step if self.survey.stamps_late else 0.0

    def infer(self, kind: EventKind, events: list[Event]) -> None:
        """Sets this step's events of a kind that the game does not send."""
        self._events[id(kind)] = events
        self.hits = self._events.get(_DAMAGE) or []

    def happened(self, kind: EventKind) -> list[Event]:
        """This step's events of one kind."""
        return self._events.get(id(kind)) or []

    def name(self, unit: Unit) -> str:
        """The id of the unit's sheet."""
        return unit.name or self._named[unit.id]

    def level(self, unit: Unit) -> int:
        """A hero's level, or 0 where it is not shown."""
        if unit.hero is not None and unit.hero.level > 0:
            return unit.hero.level
        player = self.players.get(unit.id)
        return player.level if player else 0

    def unit(self, id: int) -> Unit | None:
        """As it was when the step began or, if it has only now appeared, as it is."""
        return self.before.get(id) or self.units.get(id)

    def always_sees(self, unit: Unit) -> bool:
        """Whether no fog can have hidden the unit."""
        return self.survey.view is Team.NEUTRAL or self.survey.view is unit.team

    def moved(self, was: Unit, unit: Unit) -> bool:
        """Whether it left its place in this step."""
        return math.hypot(was.x - unit.x, was.y - unit.y) > _STILL * self.pace * self.step

    def _meet(self, unit: Unit) -> None:
        if unit.kind is Kind.HERO:
            if unit.team not in self.homes and self.always_sees(unit):
                self.homes[unit.team] = unit.x, unit.y
            if unit.id in self._named:
                return
        player = self.players.get(unit.id)
        is_whole = self.always_sees(unit) and (self.step > 0 or self.age < 1)
        self._named[unit.id] = self._names.name(
            unit, player.name if player else "", is_whole=is_whole
        )


def gap(one: Unit, other: Unit) -> float:
    """The distance between two units' centres."""
    return math.hypot(one.x - other.x, one.y - other.y)


def items_of(unit: Unit) -> tuple[str, ...]:
    """The items that it holds."""
    return unit.hero.items if unit.hero else ()
