"""What a team has found to have no effect, and so leaves alone for a while."""

# mypyc: compile

from typing import final

from gankai.bots.params.resolved import Params
from gankai.game.terms import FOREVER


@final
class Backoff:
    """A retry delay in seconds, which doubles each time that it is soon needed again."""

    def __init__(self) -> None:
        self.until = -FOREVER
        self.forgotten_at = -FOREVER
        self._seconds = 0.0

    def begin(self, now: float, wasted: float, params: Params) -> None:
        """Starts a wait of at least twice `wasted`, the seconds that finding out took."""
        if now < self.until:
            return
        longest: float = params.hands.longest_back_off
        last = self._seconds if now < self.forgotten_at else 0.0
        self._seconds = min(longest, 2 * max(last, wasted))
        self.until = now + self._seconds
        self.forgotten_at = self.until + longest


@final
class Backoffs:
    """A team's retry delays after commands that had no effect: for recalls, and per target."""

    def __init__(self) -> None:
        self.recall = Backoff()
        self._victims: dict[int, Backoff] = {}

    def clear(self) -> None:
        """Ends every wait."""
        self.recall = Backoff()
        self._victims = {}

    def victim(self, id: int) -> Backoff:
        """The wait before attacking that unit again."""
        return self._victims.setdefault(id, Backoff())

    def unharmed(self, now: float) -> list[int]:
        """The ids of the units that attacks have lately failed to hurt."""
        if not self._victims:
            return []
        self._victims = {id: one for id, one in self._victims.items() if now < one.forgotten_at}
        return [id for id, pause in self._victims.items() if now < pause.until]
