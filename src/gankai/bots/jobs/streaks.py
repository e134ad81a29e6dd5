"""Who gets a warm match."""

from collections.abc import Sequence
from dataclasses import dataclass

from gankai.errors import InputError, Problem


@dataclass(frozen=True)
class WarmPolicy:
    """Decides whether a player is due a warm match.

    It stores nothing: the game keeps each player's last `max(losses, cooldown)` matches.
    """

    losses: int = 3
    """In a row."""
    cooldown: int = 5
    """Ordinary matches between two warm ones."""

    def __post_init__(self) -> None:
        for name, value, least in (("losses", self.losses, 1), ("cooldown", self.cooldown, 0)):
            if type(value) is not int or value < least:
                fix = f"Give a whole number of matches, {least} or more."
                raise InputError(Problem(f"cannot be {value!r}", fix, place=name))

    def is_due(self, history: Sequence[tuple[bool, bool]]) -> bool:
        """Whether the next match should be warm. `history` is (won, adapted), oldest first."""
        count = len(history)
        if count < self.losses or any(won for won, _ in history[count - self.losses :]):
            return False
        return not any(adapted for _, adapted in history[max(0, count - self.cooldown) :])
