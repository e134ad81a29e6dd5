"""One team's last two observations, and what every check needs to know of them."""

import math
from collections.abc import Iterator, Sequence

from gankai.bots.world.scale import WALKING_SPEED, scale_of
from gankai.conform.evidence import Evidence
from gankai.conform.mistakes import Mistake
from gankai.game import (
    Ability,
    Command,
    CommandKind,
    Description,
    Kind,
    Observation,
    Team,
    Unit,
    UnitSheet,
)
from gankai.game.cleaning import ObservationCleaner
from gankai.game.terms import INSTANT
from gankai.game.trait_table import STANDING, traits_of

STRUCTURES = (Kind.TOWER, Kind.CORE)

_ROUNDING = 0.01
"""Of a tick, or of a second if that is less. Two times so close are the same moment."""
_JUMP_SECONDS = 10.0
_JUMP_STEPS = 30
"""A step is a jump if it is longer than both."""


class View:
    def __init__(self, game: Description, team: Team, seat: str, usual_step: float) -> None:
        """`usual_step` is the median of the seconds between the recording's frames."""
        self._longest_step = max(_JUMP_SECONDS, _JUMP_STEPS * max(game.tick, usual_step))
        self.game = game
        self.traits = traits_of(game)
        self.team = team
        self.seat = seat
        self.evidence = Evidence(team)
        self.walk = WALKING_SPEED / scale_of(game)
        """How far the bots take a typical hero to walk in a second."""
        self._cleaner = ObservationCleaner()
        self.sent = Observation(math.nan, team, [])
        self.seen = self.sent
        """`sent` as the bots take it: with each unit once, and illusions as summons."""
        self.commands: Sequence[Command] = ()
        """Those that answered `seen`."""
        self.time = math.nan
        self.step = math.nan
        """Seconds since the observation before. Unknown for the first, and after a `jump`."""
        self.jump = 0.0
        """Seconds by which the clock has just leapt forwards or stepped back, or else 0."""
        self.previous_time = math.nan
        self.units: dict[int, Unit] = {}
        self.before: dict[int, Unit] = {}
        self.heroes: list[Unit] = []
        """The team's own that are alive."""

    def has(self, unit: Unit, traits: int) -> bool:
        """Whether the unit is shown with a status that has any of these traits."""
        return self.traits.active(unit) & traits != 0

    def does(self, command: Command, traits: int) -> bool:
        """Whether the command has any of these traits."""
        return self.traits.command(command.kind, command.name).has(traits)

    def takes_over(self, command: Command) -> bool:
        """Whether an earlier command can no longer be held to account after this one."""
        return self.does(command, STANDING) or command.kind is CommandKind.CAST

    def move_on(self, seen: Observation, commands: Sequence[Command]) -> None:
        self.sent = seen
        self.seen = seen = self._cleaner.clean(seen)
        self.commands = commands
        self.previous_time, self.time = self.time, seen.time
        step = self.time - self.previous_time
        if abs(step) <= _ROUNDING * min(1.0, self.game.tick):
            step = 0.0
        self.jump = step if step < 0 or step > self._longest_step else 0.0
        self.step = math.nan if self.jump else step
        self.before, self.units = self.units, {unit.id: unit for unit in seen.units}
        heroes = [unit for unit in seen.units if unit.kind is Kind.HERO]
        self.heroes = [unit for unit in heroes if unit.team is self.team and unit.hp > 0]

    def weigh(self, mistake: Mistake, subject: str, fault: str | bool) -> None:
        self.evidence.weigh(mistake, subject, self.time, fault)

    def is_due(self, last: float, every: float) -> bool:
        """Whether `every` seconds have passed since `last`, or the clock is now before it."""
        return not 0 <= self.time - last < every - INSTANT

    def heroes_twice(self) -> Iterator[tuple[Unit, Unit]]:
        """Each of `heroes` that was alive before too, as it was and as it is."""
        for hero in self.heroes:
            was = self.before.get(hero.id)
            if was is not None and was.hp > 0:
                yield was, hero

    def sheet(self, unit: Unit) -> UnitSheet | None:
        """The one that it names, or the only one of its kind."""
        sheets = self.game.heroes if unit.kind is Kind.HERO else self.game.units
        if unit.name in sheets:
            return sheets[unit.name]
        alike = [sheet for sheet in sheets.values() if sheet.kind is unit.kind]
        return alike[0] if len(alike) == 1 else None

    def stat(self, unit: Unit, name: str) -> float:
        """As observed, or else as its sheet has it, or else 0."""
        value: float = getattr(unit, name)
        if 0 < value < math.inf:
            return value
        sheet = self.sheet(unit)
        return max(0.0, getattr(sheet.stats, name)) if sheet else 0.0

    def speed(self, hero: Unit) -> float:
        return self.stat(hero, "move_speed") or self.walk


def distance(one: Unit, other: Unit) -> float:
    return math.hypot(one.x - other.x, one.y - other.y)


def moment(time: float) -> str:
    """A time on the game's clock, with enough digits for a Unix time."""
    return f"{round(time, 3):.15g}"


def abilities(unit: Unit) -> dict[str, Ability]:
    return {ability.id: ability for ability in (unit.hero and unit.hero.abilities) or ()}


def named(unit: Unit) -> str:
    return f"{unit.team.value} {unit.kind.value} {unit.id}"
