"""What the team's own bots have just cast, which they tell each other at once."""

# mypyc: compile

from typing import Final, final

from gankai.bots.knowledge.seen import Seen
from gankai.game.terms import FOREVER


@final
class Calls:
    def __init__(self) -> None:
        self._held_until: Final[dict[int, float]] = {}

    def hold(self, victim: Seen, until: float) -> None:
        self._held_until[victim.id] = until

    def held_until(self, victim: Seen) -> float:
        """By what is on it already, or on its way."""
        return max(victim.held_until(), self._held_until.get(victim.id, -FOREVER))
