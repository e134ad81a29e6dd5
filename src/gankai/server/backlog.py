"""The observations since the last answer: the newest is played, with the events of them all."""

from gankai.bots.clock import JITTER
from gankai.game import FOREVER, Team
from gankai.server import limits
from gankai.server.encoding import decode_partial
from gankai.server.messages import PartialObservation
from gankai.server.records import ObservationMessage
from gankai.server.refusals import ErrorCode, RefusedError


class Backlog:
    """Merges the observations that arrive faster than they are answered."""

    def __init__(self, team: Team) -> None:
        self.time = -FOREVER
        """That of the newest observation that was read in full."""
        self._team = team
        self._newest: ObservationMessage | None = None
        self._deferred: list[tuple[PartialObservation, bytes]] = []
        """Those since `_newest`, whose units have not been read."""
        self._count = 0
        self._rewind_needs_confirming = True

    def __len__(self) -> int:
        return self._count + len(self._deferred)

    @property
    def is_full(self) -> bool:
        """Whether it holds as many events as one observation may."""
        held = (len(one.events or ()) + len(one.rejections or ()) for one in self._waiting())
        return sum(held) >= limits.EVENTS

    def defer(self, data: bytes) -> bool:
        """Queues a message without decoding its units. False if it must be decoded in full."""
        partial = decode_partial(data)
        latest = self._deferred[-1][0].time if self._deferred else self.time
        if partial is None or partial.team not in (None, self._team):
            return False
        if partial.time < latest - JITTER:
            return False
        self._deferred.append((partial, data))
        return True

    def pop_deferred(self) -> bytes | None:
        """Removes the newest deferred message, for the caller to decode in full and `add`."""
        return self._deferred.pop()[1] if self._deferred else None

    def check(self, sent: ObservationMessage) -> None:
        """Raises RefusedError for one that cannot be added."""
        if sent.team not in (None, self._team):
            raise RefusedError(ErrorCode.INVALID, f"this match is {self._team.value}'s", "team")
        # A rewind wipes the bots' memory, and a blank observation is more likely a stray one.
        if sent.time < self.time - JITTER and not sent.units and self._rewind_needs_confirming:
            self._rewind_needs_confirming = False
            cause = f"went back from {self.time} to {sent.time} with no units. Repeat it to rewind."
            raise RefusedError(ErrorCode.OUT_OF_ORDER, cause, "time")

    def add(self, sent: ObservationMessage) -> None:
        """Makes it the newest, and merges in the events and rejections of those before it."""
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
        self._count, self._rewind_needs_confirming = len(self) + 1, True
        self._newest, self._deferred, self.time = sent, [], sent.time

    def forget_win_chance(self) -> None:
        """A later setting has replaced that of the observations that wait."""
        for one in self._waiting():
            one.win_chance = None

    def take(self) -> tuple[ObservationMessage, int]:
        """The one to play, and how many it overtook."""
        held, skipped = self._newest, self._count - 1
        assert held is not None
        self._newest, self._count = None, 0
        return held, skipped

    def _waiting(self) -> list[ObservationMessage | PartialObservation]:
        held = [] if self._newest is None else [self._newest]
        return [*held, *(partial for partial, _ in self._deferred)]
