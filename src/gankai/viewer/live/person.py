"""A person in the browser, as a controller."""

from typing import Self

from gankai.game import NOBODY, Command, CommandKind, Description, Observation, Team

MOST_WAITING = 16
"""Commands for one tick. Any more are dropped."""

_STANDING = (
    CommandKind.MOVE,
    CommandKind.STEER,
    CommandKind.ATTACK,
    CommandKind.ATTACK_NEAREST,
    CommandKind.STOP,
    CommandKind.RECALL,
)


class Person:
    def __init__(self) -> None:
        self.hero = NOBODY
        self._waiting: list[Command] = []

    def join(self, description: Description, team: Team, seed: int) -> Self:
        """A `ControllerFactory` that gives this person."""
        return self

    def give(self, command: Command) -> None:
        # A game obeys the first standing command of a tick, but a person means the last click.
        if command.kind in _STANDING:
            self._waiting = [given for given in self._waiting if given.kind not in _STANDING]
        if len(self._waiting) < MOST_WAITING:
            self._waiting.append(command)

    def step(self, observation: Observation) -> list[Command]:
        given, self._waiting = self._waiting, []
        return given
