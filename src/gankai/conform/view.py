"""One team's last two observations, and what every check needs to know of them."""

import math
from collections.abc import Iterator, Sequence

from gankai.bots.world.scale import WALKING_SPEED, scale_of
from gankai.conform.evidence import Evidence
from gankai.conform.mistakes import Mistake
from gankai.game import (
    Ability,
    Command,
    Description,
    Kind,
    Observation,
    StatusKind,
    Team,
    Unit,
    UnitSheet,
)

STRUCTURES = (Kind.TOWER, Kind.CORE)

_HELD = (StatusKind.STUN, StatusKind.ROOT)


class View:
    def __init__(self, game: Description, team: Team, seat: str) -> None:
        self.game = game
        self.team = team
        self.seat = seat
        self.evidence = Evidence(team)
        self.walk = WALKING_SPEED / scale_of(game)
        """How far the bots take a typical hero to walk in a second."""
        self.seen = Observation(math.nan, team, [])
        self.commands: Sequence[Command] = ()
        """Those that answered `seen`."""
        self.time = math.nan
        self.step = math.nan
        """Seconds since the observation before. Unknown for the first."""
        self.units: dict[int, Unit] = {}
        self.before: dict[int, Unit] = {}
        self.heroes: list[Unit] = []
        """The team's own that are alive."""

    def move_on(self, seen: Observation, commands: Sequence[Command]) -> None:
        self.seen, self.commands = seen, commands
        self.step, self.time = seen.time - self.time, seen.time
        self.before, self.units = self.units, {unit.id: unit for unit in seen.units}
        heroes = [unit for unit in seen.units if unit.kind is Kind.HERO]
        self.heroes = [unit for unit in heroes if unit.team is self.team and unit.hp > 0]

    def weigh(self, mistake: Mistake, subject: str, fault: str | bool) -> None:
        self.evidence.weigh(mistake, subject, self.time, fault)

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


def is_held(unit: Unit) -> bool:
    return any(status.kind in _HELD for status in unit.statuses)


def abilities(unit: Unit) -> dict[str, Ability]:
    return {ability.id: ability for ability in (unit.hero and unit.hero.abilities) or ()}


def named(unit: Unit) -> str:
    return f"{unit.team.value} {unit.kind.value} {unit.id}"
