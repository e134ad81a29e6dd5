"""The player in the browser, as a controller."""

from typing import Self

from gankai.game import NOBODY, Command, Description, Observation, Team
from gankai.game.trait_table import STANDING, TraitTable, traits_of

MAX_QUEUED = 16
"""Commands for one tick. Any more are dropped."""


class HumanController:
    """Queues the page's commands, and gives them to the game at the next tick."""

    def __init__(self) -> None:
        self.hero = NOBODY
        self._traits = TraitTable({}, {})
        self._waiting: list[Command] = []

    def join(self, description: Description, team: Team, seed: int) -> Self:
        """A `ControllerFactory` that gives this person."""
        self._traits = traits_of(description)
        return self

    def give(self, command: Command) -> None:
        """Queues a command for the next tick. A standing one replaces its unit's last."""
        # A game obeys the first standing command of a tick, but a person means the last click.
        if self._stands(command):
            self._waiting = [
                given
                for given in self._waiting
                if given.hero != command.hero or not self._stands(given)
            ]
        if len(self._waiting) < MAX_QUEUED:
            self._waiting.append(command)

    def step(self, observation: Observation) -> list[Command]:
        """Returns the queued commands, and empties the queue."""
        given, self._waiting = self._waiting, []
        return given

    def _stands(self, command: Command) -> bool:
        return self._traits.command(command.kind, command.name).has(STANDING)
