"""The rules behind the six methods of `gankai.Game`."""

from collections.abc import Sequence

from gankai import Command, Description, Observation, Refusal, Rejection, Team

from .legality import refusal
from .rules import outcome, start, step
from .sheets import DESCRIPTION, TEAMS
from .views import SIDES, observation_of


class Towpath:
    """One match at a time. `state` is its position."""

    def describe(self) -> Description:
        return DESCRIPTION

    def reset(self, seed: int) -> None:
        self.state = start(seed)
        self.commands: dict[int, Command] = {}
        """Those accepted for the coming turn, by hero."""
        self._refused: list[tuple[Team, Rejection]] = []
        self._refused_last_turn: list[tuple[Team, Rejection]] = []

    def observe(self, team: Team) -> Observation:
        rejections = [rejection for whose, rejection in self._refused_last_turn if whose is team]
        return observation_of(self.state, team, rejections)

    def apply(self, team: Team, commands: Sequence[Command]) -> None:
        """Each hero takes its first legal command."""
        ours = {hero.id: hero for hero in self.state.heroes if hero.side == SIDES[team]}
        for command in commands:
            if command.hero not in ours:
                reason: Refusal | None = Refusal.NOT_YOURS
            elif command.hero in self.commands:
                reason = Refusal.TOO_MANY
            else:
                reason = refusal(self.state, ours[command.hero], command)
            if reason is None:
                self.commands[command.hero] = command
            else:
                self._refused.append((team, Rejection(command, reason)))

    def advance(self) -> None:
        self.state.events = []
        step(self.state, self.commands)
        self.commands = {}
        self._refused_last_turn, self._refused = self._refused, []

    def winner(self) -> Team | None:
        side = outcome(self.state)
        return None if side is None else TEAMS.get(side, Team.NEUTRAL)
