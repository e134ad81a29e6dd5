"""The observations since the last answer: the newest is played, with the events of them all."""

# mypyc: compile

from typing import Final, final

from gankai.bots.clock import JITTER
from gankai.game.command import Rejection
from gankai.game.event import Event
from gankai.game.observation import Observation
from gankai.game.terms import FOREVER, Team
from gankai.server import from_wire, limits
from gankai.server.changes import ChangesMessage
from gankai.server.encoding import decode_partial
from gankai.server.messages import PartialObservation
from gankai.server.patching import Baseline, whole
from gankai.server.records import ObservationMessage
from gankai.server.refusals import ErrorCode, RefusedError


@final
class Merged:
    """What the observations that wait have said, beside the state of the game."""

    def __init__(self) -> None:
        self.count = 0
        self.events: list[Event] = []
        self.rejections: Final[list[Rejection]] = []
        self.wants_reasons = False
        self.win_chance: float | None = None

    def add(self, sent: ObservationMessage | ChangesMessage | PartialObservation) -> None:
        """Takes in the next one."""
        self.count += 1
        self.keep(sent)

    def keep(self, sent: ObservationMessage | ChangesMessage | PartialObservation) -> None:
        """Takes in what one said, without counting it as taken."""
        for event in sent.events or []:
            self.events.append(from_wire.event(event))
        for rejection in sent.rejections or []:
            self.rejections.append(from_wire.rejection(rejection))
        self.wants_reasons = self.wants_reasons or bool(sent.reasons)
        if sent.win_chance is not None:
            self.win_chance = sent.win_chance


@final
class Backlog:
    """Merges the observations that arrive faster than they are answered."""

    def __init__(self, team: Team) -> None:
        self.time: float = -FOREVER
        """That of the newest observation that was read in full."""
        self._team: Final = team
        self._newest: Baseline | None = None
        self._is_answered = True
        self._merged = Merged()
        self._deferred: Final[list[tuple[PartialObservation, bytes]]] = []
        """Those since `_newest`, whose units have not been read."""
        self._rewind_needs_confirming = True

    def __bool__(self) -> bool:
        return not self._is_answered or bool(self._deferred)

    @property
    def is_full(self) -> bool:
        """Whether it holds as many events as one observation may."""
        held = len(self._merged.events) + len(self._merged.rejections)
        for partial, _ in self._deferred:
            held += len(partial.events or []) + len(partial.rejections or [])
        return held >= limits.EVENTS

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

    def read(self, sent: ObservationMessage | ChangesMessage) -> Baseline:
        """The whole observation that a message stands for, to `add`. Raises RefusedError."""
        if sent.team is not None and sent.team is not self._team:
            raise RefusedError(ErrorCode.INVALID, f"this match is {self._team.value}'s", "team")
        if isinstance(sent, ObservationMessage):
            read = whole(sent, self._team)
        elif self._newest is not None and self._newest.id == sent.since:
            read = self._newest.patched(sent)
        else:
            # The client had sent it before it could hear that the one before was refused.
            if not self.is_full:
                self._merged.keep(sent)
            cause = "is not the id of the last observation that was taken. Send the next one whole."
            raise RefusedError(ErrorCode.OUT_OF_ORDER, cause, "since")
        # A rewind wipes the bots' memory, and a blank observation is more likely a stray one.
        is_blank_rewind = read.seen.time < self.time - JITTER and not read.seen.units
        if is_blank_rewind and self._rewind_needs_confirming:
            self._rewind_needs_confirming = False
            cause = f"went back from {self.time} to {sent.time} with no units. Repeat it to rewind."
            raise RefusedError(ErrorCode.OUT_OF_ORDER, cause, "time")
        return read

    def add(self, sent: ObservationMessage | ChangesMessage, read: Baseline) -> None:
        """Makes it the newest, and merges in the events and rejections of those before it."""
        merged, time = self._merged, read.seen.time
        latest = self._deferred[-1][0].time if self._deferred else self.time
        for partial, _ in self._deferred:
            merged.add(partial)
        self._deferred.clear()
        is_rewind = (merged.count > 0 or bool(merged.events)) and latest > time + JITTER
        merged.add(sent)
        if is_rewind:
            # What came after the moment that a rewind goes back to has not happened.
            merged.events = [event for event in merged.events if event.time <= time + JITTER]
        self._newest, self.time = read, time
        self._is_answered, self._rewind_needs_confirming = False, True

    def forget_win_chance(self) -> None:
        """A later setting has replaced that of the observations that wait."""
        self._merged.win_chance = None
        for partial, _ in self._deferred:
            partial.win_chance = None

    def take(self) -> tuple[int | None, Observation, Merged]:
        """The id of the one to play, all that it shows, and what it and those before it asked."""
        newest, merged = self._newest, self._merged
        assert newest is not None
        self._is_answered, self._merged = True, Merged()
        state = newest.seen
        seen = Observation(
            state.time,
            state.team,
            state.units,
            players=state.players,
            shots=state.shots,
            events=merged.events,
            rejections=merged.rejections,
            blue_score=state.blue_score,
            red_score=state.red_score,
        )
        return newest.id, seen, merged
