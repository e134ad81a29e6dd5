"""A scenario in play."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from gankai.arena import Arena
from gankai.arena.landmarks import Place, locate, towers_of
from gankai.content import Content
from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import (
    BOT,
    Command,
    Controller,
    Event,
    Kind,
    Observation,
    Rejection,
    Team,
    Unit,
    opponent,
)
from gankai.game.schema import Point
from gankai.match.hashing import controller_seed
from gankai.match.loop import Seat
from gankai.match.runner import ControllerSource
from gankai.match.spec import TeamSpec

if TYPE_CHECKING:
    from gankai.bots import Bots
    from gankai.bots.orders import Order

REACTION = 1.0
"""Seconds that bots are given to notice a situation and decide."""


class Scene:
    """The arena and both controllers, with everything that has happened since the start.

    The units that it returns are the spectator's records of the present tick.
    """

    def __init__(
        self,
        arena: Arena,
        side: Team,
        ours: ControllerSource,
        theirs: ControllerSource,
        seed: int,
        content: Content | None,
    ) -> None:
        arena.reset(seed)
        self.arena = arena
        self.description = arena.describe()
        self.side = side
        self.controllers: dict[Team, Controller] = {}
        for team, source in ((side, ours), (opponent(side), theirs)):
            factory = TeamSpec(source, content) if isinstance(source, str) else source
            self.controllers[team] = factory(
                self.description, team, controller_seed(seed, team, BOT)
            )
        self.events: list[Event] = []
        self.commands: list[Command] = []
        """Every command that either side has given."""
        self.rejections: list[Rejection] = []
        self._seats = {team: Seat(BOT, it, team.value) for team, it in self.controllers.items()}
        self._manual_commands: list[Command] = []
        self._now = arena.spectate()
        self._start = self._now.time

    @property
    def bots(self) -> "Bots":
        """Our controller."""
        from gankai.bots import Bots

        controller = self.controllers[self.side]
        if not isinstance(controller, Bots):
            raise TypeError(f"our side is played by {type(controller).__name__}, not by bots")
        return controller

    @property
    def time(self) -> float:
        """Seconds on the game's clock."""
        return self._now.time

    @property
    def elapsed(self) -> float:
        """Seconds of game time since the scenario started."""
        return round(self.time - self._start, 6)

    def command(self, *commands: Command) -> None:
        """Gives either side these commands in the next tick, before any others."""
        self._manual_commands.extend(commands)

    def step(self) -> None:
        """Plays one tick."""
        arena = self.arena
        if arena.winner() is not None:
            return
        theirs = {player.hero for player in self._now.players if player.team is not self.side}
        theirs |= {unit.id for unit in self._now.units if unit.owner in theirs}
        for team in (Team.BLUE, Team.RED):
            given = [
                it for it in self._manual_commands if (it.hero in theirs) != (team is self.side)
            ]
            self._seats[team].collect_commands(arena.observe(team), given)
            arena.apply(team, given)
            self.commands += given
        self._manual_commands = []
        arena.advance()
        self._now = arena.spectate()
        self.events += self._now.events
        self.rejections += self._now.rejections

    def run(self, seconds: float, until: Callable[[], object] | None = None) -> bool:
        """Plays for so long, or until the match ends or `until()` holds. Says whether it held."""
        for _ in range(math.ceil(round(seconds / self.description.tick, 6))):
            if until is not None and until():
                return True
            self.step()
        return until is not None and bool(until())

    def orders(self) -> "dict[int, Order]":
        """Our bots' orders in force, by hero. It first plays on until they have had time to act."""
        self.run(REACTION - self.elapsed)
        return self.bots.orders()

    def view(self, *, theirs: bool = False) -> Observation:
        """What one side sees now."""
        return self.arena.observe(opponent(self.side) if theirs else self.side)

    def units(self, name: str = "", team: Team | None = None) -> list[Unit]:
        """The living units and dead heroes with this sheet, role or kind."""
        return [
            unit
            for unit in self._now.units
            if (team is None or unit.team is team) and (not name or fold(name) in self.names(unit))
        ]

    def unit(self, id: int) -> Unit | None:
        """The unit with that id. None once it has died, unless it is a hero."""
        return next((unit for unit in self._now.units if unit.id == id), None)

    def ours(self, name: str = "hero") -> Unit:
        """The first of our units with this sheet, role or kind. Raises InputError if none has."""
        return self._first(name, self.side)

    def theirs(self, name: str = "hero") -> Unit:
        """The first enemy unit with this sheet, role or kind. Raises InputError if none has."""
        return self._first(name, opponent(self.side))

    def front_tower(self, lane: str, *, theirs: bool = False) -> Unit | None:
        """The outermost standing tower of ours, or of theirs, in the lane."""
        team = opponent(self.side) if theirs else self.side
        standing = self.units(Kind.TOWER.value, team)
        for tower in towers_of(self.description.map, team, lane):
            for unit in standing:
                if (unit.x, unit.y) == tower.at:
                    return unit
        return None

    def at(self, place: Place) -> Point:
        """A place's coordinates."""
        return locate(self.description.map, self.side, place)

    def distance(self, a: Unit | Place, b: Unit | Place) -> float:
        """The distance between two units or places, from centre to centre."""
        return math.dist(*((it.x, it.y) if isinstance(it, Unit) else self.at(it) for it in (a, b)))

    def names(self, unit: Unit) -> list[str]:
        """The names that select the unit, folded: its sheet, its kind and a hero's role."""
        names = [fold(unit.name), unit.kind.value]
        if unit.kind is Kind.HERO:
            names.append(self.description.heroes[unit.name].role.value)
        return names

    def _first(self, name: str, team: Team) -> Unit:
        for unit in self.units(name, team):
            return unit
        known = [known for unit in self.units("", team) for known in self.names(unit)]
        raise InputError(Problem(f"{team.value} has no {name[:60]!r}", suggest(name, known)))
