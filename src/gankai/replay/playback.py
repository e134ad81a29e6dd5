"""The playback clock: the game's clock with its faults taken out, so that any frame can be sought.

Frames keep the times that the game sent. For a sound clock the two are the same.
"""

from collections.abc import Sequence
from typing import NamedTuple

from gankai.replay.schema import Summary

_MAX_GAP = 3600.0
"""Seconds without a frame. A longer gap is taken for a change of clock, and closed up."""
_DAY = 86_400.0


class Span(NamedTuple):
    """Where one chunk lies on the playback clock, in seconds."""

    start: float
    end: float
    shift: float
    """Added to a time on the game's clock, it gives the playback time."""
    stray: bool = False
    """Whether it is one frame with a wild time, which is played between its neighbours."""

    def place(self, time: float) -> float:
        """The playback time of one of the chunk's frames or deaths."""
        return min(max(time + self.shift, self.start), self.end)


def max_step(tick: float) -> float:
    """The most seconds between two frames of a chunk. So a wild time gets a chunk to itself."""
    return max(2.5, 10 * tick)


def spans(summaries: Sequence[Summary], tick: float) -> list[Span]:
    """Each chunk's place on the playback clock, in order and without overlap."""

    def follows(earlier: float, later: float) -> bool:
        return -max_step(tick) <= later - earlier <= max(_MAX_GAP, max_step(tick))

    found: list[Span] = []
    shift = 0.0
    last: float | None = None  # Where the last chunk that was no stray ends, on the game's clock.
    for number, chunk in enumerate(summaries):
        after = [later.start for later in summaries[number + 1 : number + 3]]
        end = found[-1].end if found else -float("inf")
        lone = chunk.frames == 1 and bool(after)
        if lone and not found and not any(follows(chunk.start, start) for start in after):
            found.append(Span(after[0] - tick, after[0] - tick, shift, stray=True))
        elif (
            lone
            and last is not None
            and follows(last, after[0])
            and not (follows(last, chunk.start) and follows(chunk.start, after[0]))
        ):
            time = end + min(tick, max(0.0, after[0] - last) / 2)
            found.append(Span(time, time, shift, stray=True))
        else:
            start = max(end, chunk.start + shift)
            if last is not None and not follows(last, chunk.start):
                start = end + tick
                shift = start - chunk.start
            found.append(Span(start, max(start, chunk.end + shift), shift))
            last = chunk.end
    return found


def origin(start: float) -> float:
    """The playback time that people are shown as 0:00, in a replay that begins at `start`.

    A clock that is over a day from zero, such as a Unix time, does not tell the time in the match.
    """
    return start if abs(start) > _DAY else 0.0
