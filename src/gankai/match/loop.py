"""The tick loop: both teams observe, both give commands, and the game advances."""

# mypyc: compile

from collections.abc import Callable
from typing import Final

from gankai.errors import InputError, Problem
from gankai.game.command import Command
from gankai.game.observation import Observation
from gankai.game.protocols import Controller, Game
from gankai.game.terms import Team

Watcher = Callable[[dict[Team, Observation], dict[Team, list[Command]]], None]
"""Is shown what each team saw and answered, before the game takes the commands."""


def combine_watchers(watchers: list[Watcher]) -> Watcher | None:
    """One watcher that calls all of these in order, or None if there are none."""
    if len(watchers) < 2:
        return watchers[0] if watchers else None

    def watch(views: dict[Team, Observation], commands: dict[Team, list[Command]]) -> None:
        for watcher in watchers:
            watcher(views, commands)

    return watch


class Seat:
    """A controller, and the seat whose heroes it may command. None is the whole team."""

    def __init__(self, name: str | None, controller: Controller, label: str) -> None:
        self.name: Final = name
        self.controller: Final = controller
        self.label: Final = label

    def collect_commands(self, observation: Observation, commands: list[Command]) -> None:
        """Adds to `commands` those of the controller's that it may give."""
        answer: object = self.controller.step(observation)
        if isinstance(answer, list):
            given = answer
        elif isinstance(answer, tuple) or hasattr(answer, "__iter__"):
            given = list(answer)
        else:
            raise self._bad_return(type(answer).__name__, observation)
        for index in range(len(given)):
            command: object = given[index]
            if not isinstance(command, Command):
                raise self._bad_return(f"a list with {type(command).__name__} in it", observation)
            if self.name is None or _may_command(self.name, command.hero, observation):
                commands.append(command)

    def _bad_return(self, found: str, observation: Observation) -> InputError:
        cause = f"step() returned {found} at {observation.time:.1f} s"
        fix = "Return a list of gankai.Command, or an empty list to carry on."
        return InputError(Problem(cause, fix, place=self.label))


def _may_command(seat: str, hero: int, observation: Observation) -> bool:
    """A summon is in its owner's seat. A hero that the scoreboard does not list is in every one."""
    for player in observation.players:
        if player.hero == hero:
            return player.seat == seat
    for unit in observation.units:
        if unit.id == hero:
            for player in observation.players:
                if player.hero == unit.owner:
                    return player.seat == seat
    return True


class TickLoop:
    """Plays a game's ticks with the seats of both teams, and counts them."""

    def __init__(self, game: Game, blue: list[Seat], red: list[Seat]) -> None:
        self._game: Final = game
        self._blue: Final = blue
        self._red: Final = red
        self.ticks = 0
        self.winner: Team | None = game.winner()

    def play(self, until: int, watcher: Watcher | None) -> None:
        """Plays until `until` ticks have been played in all, or the game is decided."""
        game = self._game
        while self.winner is None and self.ticks < until:
            # Both look before either acts, so red never sees what blue has just decided.
            blue_view = game.observe(Team.BLUE)
            red_view = game.observe(Team.RED)
            blue = _collect_commands(self._blue, blue_view)
            red = _collect_commands(self._red, red_view)
            if watcher is not None:
                watcher(
                    {Team.BLUE: blue_view, Team.RED: red_view}, {Team.BLUE: blue, Team.RED: red}
                )
            game.apply(Team.BLUE, blue)
            game.apply(Team.RED, red)
            game.advance()
            self.ticks += 1
            self.winner = game.winner()


def _collect_commands(seats: list[Seat], observation: Observation) -> list[Command]:
    commands: list[Command] = []
    for seat in seats:
        seat.collect_commands(observation, commands)
    return commands
