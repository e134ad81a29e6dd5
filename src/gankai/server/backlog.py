"""The observations since the last answer: the newest is played, with the events of them all."""

from gankai.bots.clock import JITTER
from gankai.game import FOREVER, Team
from gankai.server import limits
from gankai.server.encoding import glance_at
from gankai.server.messages import Glance
from gankai.server.records import ObservationMessage
from gankai.server.refusals import Code, RefusedError


class Backlog:
    def __init__(self, team: Team) -> None:
        self.time = -FOREVER
        """That of the newest observation that was read in full."""
        self._team = team
        self._held: ObservationMessage | None = None
        self._passed: list[tuple[Glance, bytes]] = []
        """Those since `_held`, whose units have not been read."""
        self._count = 0
        self._doubts_rewind = True

    def __len__(self) -> int:
        return self._count + len(self._passed)

    @property
    def is_full(self) -> bool:
        """Whether it holds as many events as one observation may."""
        held = (len(one.events or ()) + len(one.rejections or ()) for one in self._waiting())
        return sum(held) >= limits.EVENTS

    def pass_over(self, data: bytes) -> bool:
        """Keeps a message that may well be overtaken. False if it has to be read in full."""
        glance = glance_at(data)
        latest = self._passed[-1][0].time if self._passed else self.time
        if glance is None or glance.team not in (None, self._team):
            return False
        if glance.time < latest - JITTER:
            return False
        self._passed.append((glance, data))
        return True

    def take_back(self) -> bytes | None:
        """The newest that was passed over, to be read in full and added after all."""
        return self._passed.pop()[1] if self._passed else None

    def check(self, sent: ObservationMessage) -> None:
        """Raises RefusedError for one that cannot be added."""
        if sent.team not in (None, self._team):
            raise RefusedError(Code.INVALID, f"this match is {self._team.value}'s", "team")
        # A rewind wipes the bots' memory, and a blank observation is more likely a stray one.
        if sent.time < self.time - JITTER and not sent.units and self._doubts_rewind:
            self._doubts_rewind = False
            cause = f"went back from {self.time} to {sent.time} with no units. Repeat it to rewind."
            raise RefusedError(Code.OUT_OF_ORDER, cause, "time")

    def add(self, sent: ObservationMessage) -> None:
        """It overtakes all that wait, and takes over what they must not lose."""
        if earlier := self._waiting():
            every = [*earlier, sent]
            sent.events = [event for one in every for event in one.events or ()]
            if earlier[-1].time > sent.time + JITTER:
                # What came after the moment that a rewind goes back to has not happened.
                sent.events = [event for event in sent.events if event.time <= sent.time + JITTER]
            sent.rejections = [refused for one in every for refused in one.rejections or ()]
            sent.reasons = any(one.reasons for one in every)
            chances = [one.win_chance for one in every if one.win_chance is not None]
            sent.win_chance = chances[-1] if chances else None
        self._count, self._doubts_rewind = len(self) + 1, True
        self._held, self._passed, self.time = sent, [], sent.time

    def forget_win_chance(self) -> None:
        """A later setting has replaced that of the observations that wait."""
        for one in self._waiting():
            one.win_chance = None

    def take(self) -> tuple[ObservationMessage, int]:
        """The one to play, and how many it overtook."""
        held, skipped = self._held, self._count - 1
        assert held is not None
        self._held, self._count = None, 0
        return held, skipped

    def _waiting(self) -> list[ObservationMessage | Glance]:
        held = [] if self._held is None else [self._held]
        return [*held, *(glance for glance, _ in self._passed)]
