"""Keeps a decision from flickering between two choices."""

# mypyc: compile

from typing import Generic, TypeVar, final

from gankai.game.terms import FOREVER, INSTANT

_Choice = TypeVar("_Choice")


@final
class Hysteresis(Generic[_Choice]):
    """Holds a choice steady, with a lower threshold to stay than to enter and a least hold time."""

    def __init__(self, choice: _Choice) -> None:
        self.choice = choice
        self.held_until = -FOREVER

    def bar(self, choice: _Choice, enter: float, stay: float) -> float:
        """The threshold that `choice` must meet now."""
        return stay if choice == self.choice else enter

    def is_held(self, now: float) -> bool:
        """Whether the last change is too recent for another."""
        return now + INSTANT < self.held_until

    def settle(self, wanted: _Choice, now: float, hold: float, emergency: str = "") -> _Choice:
        """Changes to `wanted`, unless the last change is too recent and there is no emergency."""
        if wanted != self.choice and (emergency or not self.is_held(now)):
            self.choice = wanted
            self.held_until = now + hold
        return self.choice
