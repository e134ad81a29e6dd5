"""The arena with another action model, scale or description."""

from collections.abc import Callable, Sequence

from gankai.arena import Arena
from gankai.game import Command, Description, Observation, Team
from gankai.game.copying import observation_showing
from gankai.match.adapters import OWN_COMMAND, Adapter


class AdaptedGame:
    """A `Game` that both teams, and a spectator, reach through an adapter from `make_adapter`."""

    def __init__(self, arena: Arena, make_adapter: Callable[[], Adapter]) -> None:
        self._arena, self._make_adapter = arena, make_adapter
        self._begin()

    def describe(self) -> Description:
        """The description as the adapter gives it."""
        return self._description

    def reset(self, seed: int) -> None:
        """Starts a new match, with new adapters."""
        self._arena.reset(seed)
        self._begin()

    def observe(self, team: Team) -> Observation:
        """What the team sees now."""
        return self._look(team)[1]

    def spectate(self) -> Observation:
        """Every unit and event, with no fog."""
        return self.observe(Team.NEUTRAL)

    def apply(self, team: Team, commands: Sequence[Command]) -> None:
        """Queues the team's commands for the coming tick."""
        if team is Team.NEUTRAL:
            self._arena.apply(team, commands)
        else:
            self._commands[team] += commands

    def advance(self) -> None:
        """Plays one tick. An adapter may act in it though its team gave no command."""
        for team, commands in self._commands.items():
            self._arena.apply(team, self._adapters[team].carry_out(commands, self._look(team)[0]))
            self._commands[team] = []
        self._arena.advance()
        self._views.clear()

    def winner(self) -> Team | None:
        """None while the match goes on, and `Team.NEUTRAL` for a draw."""
        return self._arena.winner()

    def fingerprint(self) -> bytes:
        """A hash of the arena's state."""
        return self._arena.fingerprint()

    def hand_over(self, hero: int, seat: str) -> None:
        """Puts a hero in another seat."""
        self._arena.hand_over(hero, seat)
        self._views.clear()

    def _begin(self) -> None:
        self._adapters = {team: self._make_adapter() for team in Team}
        for adapter in self._adapters.values():
            self._description = adapter.describe(self._arena.describe())
        self._commands: dict[Team, list[Command]] = {Team.BLUE: [], Team.RED: []}
        self._views: dict[Team, tuple[Observation, Observation]] = {}

    def _look(self, team: Team) -> tuple[Observation, Observation]:
        """This tick's observation as the arena gives it, and as the team gets it."""
        views = self._views.get(team)
        if views is None:
            view = self._arena.observe(team)
            if view.rejections:
                # A team hears only of the commands that it gave.
                theirs = [one for one in view.rejections if one.command.tags != OWN_COMMAND]
                view = observation_showing(view, view.units, view.shots, view.events, theirs)
            views = self._views[team] = view, self._adapters[team].show(view)
        return views
