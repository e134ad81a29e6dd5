"""The two sides of the contract: a game, and whatever plays it."""

from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

from gankai.game.command import Command
from gankai.game.description import Description
from gankai.game.observation import Observation
from gankai.game.terms import Team


class Controller(Protocol):
    """Bots, a person, a script or a remote client.

    One with a method `match_ended(winner)` has it called once, when its `Match` ends or is closed.
    """

    def step(self, observation: Observation) -> Sequence[Command]:
        """Answers one observation with commands, in order of priority."""


ControllerFactory = Callable[[Description, Team, int], Controller]
"""Makes a team's controller for one match, from the game, the side and a seed."""


class Game(Protocol):
    """What gankai needs of a game in order to run its matches."""

    def describe(self) -> Description:
        """The game's map, sheets and rules, which do not change during a match."""

    def reset(self, seed: int) -> None:
        """Starts a match. The same seed and commands must give the same match."""

    def observe(self, team: Team) -> Observation:
        """What the team knows now. Looking changes nothing."""

    def apply(self, team: Team, commands: Sequence[Command]) -> None:
        """Takes the team's commands for the coming tick."""

    def advance(self) -> None:
        """Plays one tick."""

    def winner(self) -> Team | None:
        """None while the match goes on, and `Team.NEUTRAL` for a draw."""


@runtime_checkable
class Inspectable(Protocol):
    """A game that shows its whole state. Any other is recorded and hashed from its teams' views."""

    def spectate(self) -> Observation:
        """Every unit and event, as an observation of `Team.NEUTRAL`."""

    def fingerprint(self) -> bytes:
        """Differs whenever the state does, in any process."""
