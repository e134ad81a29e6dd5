"""The reasons of one chunk, as a stream for each hero.

A hero mostly takes a path that it has taken before, and compares numbers that have hardly changed.
So words and paths are stored once, and each number as its change since it was last compared.

Options and expectations are a second stream for each hero, which is empty if it has none.
"""

# mypyc: compile

import math
from typing import Final, final

from gankai.errors import InputError, Problem
from gankai.reasons.record import Mark, NodeStatus, Outline, Reason, Trace
from gankai.replay import limits
from gankai.replay.quantize import quantize
from gankai.replay.reason_numbers import (
    CHANCE,
    HEALTH,
    KEEP_EXACT,
    MARK_VALUE,
    OTHER,
    PRICE,
    SCORE,
    SECONDS,
    VALUE,
    NumberWriter,
    code_of,
    slot_of,
)
from gankai.replay.section import SectionWriter
from gankai.replay.varints import write_signed, write_varint

STATUSES: Final = sorted(NodeStatus, key=lambda status: status.value)


def depth(outline: Outline) -> int:
    """How many levels a tree has."""
    depths = {-1: 0}
    for node in outline.nodes:
        depths[node.index] = depths.get(node.parent, 0) + 1
    return max(depths.values())


@final
class SpeakerWriter:
    """The encoded reasons of one hero, or with hero -1 of one team."""

    def __init__(self, hero: int, team: str, start: float, section: SectionWriter) -> None:
        self.hero: Final = hero
        self.team: Final = team
        self.start = start
        self.count = 0
        self.out: Final[list[int]] = []
        self.forecasts: Final[list[int]] = []
        """The stream of options and expectations."""
        self.numbers: Final = NumberWriter(section)
        self.time = 0


@final
class Outlines:
    """The trees met so far in a match, numbered from 1."""

    def __init__(self) -> None:
        self.known: Final[list[Outline]] = []
        self._numbers: dict[Outline, int] = {}
        self._recent: list[Outline] = []
        self._recent_numbers: list[int] = []

    def number(self, outline: Outline) -> int:
        """The outline's number. One that is new gets the next."""
        # Hashing an outline visits every node, and bots hand over the same object each time.
        for position in range(len(self._recent)):
            if self._recent[position] is outline:
                return self._recent_numbers[position]
        number = self._numbers.get(outline)
        if number is None:
            if depth(outline) > limits.OUTLINE_DEPTH:
                cause = f"a replay cannot hold a tree as deep as {outline.name[:40]!a}"
                raise InputError(Problem(cause, f"Keep it to {limits.OUTLINE_DEPTH} levels."))
            self.known.append(outline)
            number = self._numbers[outline] = len(self.known)
        self._recent = [outline, *self._recent[:255]]
        self._recent_numbers = [number, *self._recent_numbers[:255]]
        return number


@final
class ReasonsWriter:
    """Encodes one chunk's reasons."""

    def __init__(self, outlines: Outlines, length_steps: float) -> None:
        self.section: Final = SectionWriter()
        self.speakers: Final[dict[tuple[int, str], SpeakerWriter]] = {}
        self._outlines = outlines
        self._length = length_steps

    def add(self, reason: Reason) -> None:
        """Appends a reason to the stream of its hero or team."""
        if not math.isfinite(reason.time):
            raise ValueError(f"a reason's time must be a number, not {reason.time}")
        section = self.section
        speaker = self.speakers.get((reason.hero, reason.team))
        if speaker is None:
            speaker = SpeakerWriter(reason.hero, reason.team, reason.time, section)
            self.speakers[reason.hero, reason.team] = speaker
        out = speaker.out
        before = len(out) + len(speaker.forecasts)
        time = section.exact(reason.time)
        write_signed(out, time - speaker.time)
        speaker.time = time
        write_varint(out, section.string(reason.order))
        write_varint(out, section.strings(tuple(reason.notes)))
        write_varint(out, 0 if reason.outline is None else self._outlines.number(reason.outline))
        if reason.trace is None:
            write_varint(out, 0)
        else:
            self._trace(speaker, reason.trace)
        write_varint(out, len(reason.rankings))
        for ranking in reason.rankings:
            write_varint(out, section.string(ranking.title))
            write_varint(out, len(ranking.entries))
            for unit, score in ranking.entries:
                write_signed(out, unit)
                speaker.numbers.write(speaker.out, unit * 8 + SCORE, score, code_of(score))
        write_varint(out, len(reason.marks))
        for mark in reason.marks:
            self._mark(speaker, mark)
        self._forecasts(speaker, reason)
        section.load += len(out) + len(speaker.forecasts) - before
        speaker.start = min(speaker.start, reason.time)
        speaker.count += 1

    def _trace(self, speaker: SpeakerWriter, trace: Trace) -> None:
        section = self.section
        path: list[int] = []
        for position in range(len(trace.nodes)):
            status = 0
            while STATUSES[status] is not trace.statuses[position]:
                status += 1
            write_varint(path, trace.nodes[position] << 3 | status)
        write_varint(speaker.out, section.bundle(path) + 1)
        labels: list[int] = []
        for note in trace.notes:
            write_signed(labels, note.node)
            write_varint(labels, section.string(note.label))
            write_varint(labels, section.string(note.operator))
            write_varint(labels, section.string(note.other_label))
        write_varint(speaker.out, section.bundle(labels))
        for note in trace.notes:
            value = code_of(note.value)
            other = code_of(note.other)
            if value == other and note.value != note.other:
                # Rounded, this would read "612 < 612".
                value = other = KEEP_EXACT
            slot = slot_of(note.node, section.string(note.label))
            speaker.numbers.write(speaker.out, slot + VALUE, note.value, value)
            speaker.numbers.write(speaker.out, slot + OTHER, note.other, other)

    def _mark(self, speaker: SpeakerWriter, mark: Mark) -> None:
        out = speaker.out
        layer = self.section.string(mark.layer)
        write_varint(out, layer)
        write_varint(out, self.section.string(mark.shape))
        write_varint(out, self.section.string(mark.label))
        write_varint(out, len(mark.points))
        for x, y in mark.points:
            write_signed(out, quantize(x, self._length))
            write_signed(out, quantize(y, self._length))
        write_varint(out, len(mark.units))
        for unit in mark.units:
            write_signed(out, unit)
        write_signed(out, quantize(mark.radius, self._length))
        speaker.numbers.write(speaker.out, layer * 8 + MARK_VALUE, mark.value, code_of(mark.value))

    def _forecasts(self, speaker: SpeakerWriter, reason: Reason) -> None:
        out, numbers = speaker.forecasts, speaker.numbers
        write_varint(out, len(reason.options))
        for option in reason.options:
            action = self.section.string(option.action)
            write_varint(out, action << 1 | (1 if option.chosen else 0))
            write_signed(out, option.target)
            slot = slot_of(option.target, action) + PRICE
            numbers.write(out, slot, option.price, _coarse_code(option.price))
        write_varint(out, len(reason.expectations))
        for expected in reason.expectations:
            write_varint(out, self.section.string(expected.plan))
            numbers.write(out, SECONDS, expected.seconds, code_of(expected.seconds))
            numbers.write(out, CHANCE, expected.chance, _coarse_code(expected.chance))
            write_varint(out, len(expected.health))
            for hero, share in expected.health:
                write_signed(out, hero)
                # A hero that is expected to live must not round to dead.
                code = 1 if 0.0 < share < 0.01 else code_of(share)
                numbers.write(out, hero * 8 + HEALTH, share, code)

    def pack(self) -> bytes:
        """The reasons added so far, as the bytes of one block before compression."""
        speakers = list(self.speakers.values())
        forecasts = [bytes(one.forecasts) if any(one.forecasts) else b"" for one in speakers]
        return self.section.pack([[bytes(speaker.out) for speaker in speakers], forecasts])


def _coarse_code(value: float) -> int:
    """Prices and chances are often all but 0, which is not worth 8 bytes each."""
    return code_of(round(value * 100.0) / 100.0 if abs(value) < 0.01 else value)
