"""The reasons of one chunk, as a stream for each hero.

A hero mostly takes a path that it has taken before, and compares numbers that have hardly changed.
So words and paths are stored once, and each number as its change since it was last compared.
"""

# mypyc: compile

import math
from typing import Final, final

from gankai.errors import InputError, Problem
from gankai.reasons.record import SHAPES, Mark, NodeStatus, Note, Outline, Ranking, Reason, Trace
from gankai.replay import limits
from gankai.replay.quantize import dequantize, quantize
from gankai.replay.section import SectionReader, SectionWriter
from gankai.replay.varints import Cursor, FileLocation, unzigzag, write_signed, write_varint, zigzag

_STATUSES: Final = sorted(NodeStatus, key=lambda status: status.value)
_LARGEST: Final = 1e12
_PART_TEXT: Final = 10
# Bytes of memory, rounded up, for `SectionReader.reserve`.
_REASON_BYTES: Final = 640
_PART_BYTES: Final = 320
_STEP_BYTES: Final = 64
_KEEP_EXACT: Final = 1 << 60

# What a remembered number is, beside the index that says whose it is.
_VALUE: Final = 0
_OTHER: Final = 1
_SCORE: Final = 2
_MARK_VALUE: Final = 3


def depth(outline: Outline) -> int:
    """How many levels a tree has."""
    depths = {-1: 0}
    for node in outline.nodes:
        depths[node.index] = depths.get(node.parent, 0) + 1
    return max(depths.values())


def _slot(node: int, label: int) -> int:
    return (node << 20 | label) * 8


def _code(value: float) -> int:
    """A number as finely as it is shown: hundredths up to 10, tenths up to 100, then wholes."""
    size = abs(value)
    if not size < _LARGEST or 0.0 < size < 0.01:
        return _KEEP_EXACT
    steps = size * 100.0 if size < 10.0 else size * 10.0 + 900.0 if size < 100.0 else size + 1800.0
    code = int(steps + 0.5)
    return -code if value < 0.0 else code


def _decoded(code: int) -> float:
    steps = float(abs(code))
    size = steps / 100 if steps < 1000 else (steps - 900) / 10 if steps < 1900 else steps - 1800
    return -size if code < 0 else size


@final
class SpeakerWriter:
    """The encoded reasons of one hero, or with hero -1 of one team."""

    def __init__(self, hero: int, team: str, start: float) -> None:
        self.hero: Final = hero
        self.team: Final = team
        self.start = start
        self.count = 0
        self.out: Final[list[int]] = []
        self.numbers: Final[dict[int, int]] = {}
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
            speaker = SpeakerWriter(reason.hero, reason.team, reason.time)
            self.speakers[reason.hero, reason.team] = speaker
        out = speaker.out
        before = len(out)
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
                self._number(speaker, unit * 8 + _SCORE, score, _code(score))
        write_varint(out, len(reason.marks))
        for mark in reason.marks:
            self._mark(speaker, mark)
        section.load += len(out) - before
        speaker.start = min(speaker.start, reason.time)
        speaker.count += 1

    def _trace(self, speaker: SpeakerWriter, trace: Trace) -> None:
        section = self.section
        path: list[int] = []
        for position in range(len(trace.nodes)):
            status = 0
            while _STATUSES[status] is not trace.statuses[position]:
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
            value = _code(note.value)
            other = _code(note.other)
            if value == other and note.value != note.other:
                # Rounded, this would read "612 < 612".
                value = other = _KEEP_EXACT
            slot = _slot(note.node, section.string(note.label))
            self._number(speaker, slot + _VALUE, note.value, value)
            self._number(speaker, slot + _OTHER, note.other, other)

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
        self._number(speaker, layer * 8 + _MARK_VALUE, mark.value, _code(mark.value))

    def _number(self, speaker: SpeakerWriter, slot: int, value: float, code: int) -> None:
        if code == _KEEP_EXACT:
            write_varint(speaker.out, self.section.exact(value) << 1 | 1)
            return
        change = code - speaker.numbers.get(slot, 0)
        write_varint(speaker.out, zigzag(change) << 1)
        if change != 0:
            speaker.numbers[slot] = code

    def pack(self) -> bytes:
        """The reasons added so far, as the bytes of one block before compression."""
        return self.section.pack([[bytes(speaker.out) for speaker in self.speakers.values()]])


@final
class ReasonsReader:
    """Decodes one chunk's reasons, a speaker at a time."""

    def __init__(
        self,
        data: bytes,
        outlines: list[Outline],
        length_steps: float,
        location: FileLocation,
        memory: int,
    ) -> None:
        self._section = SectionReader(data, 1, location, memory)
        self._outlines = outlines
        self._length = length_steps
        self._paths: dict[int, tuple[Trace, int]] = {}
        self._notes: dict[int, list[str]] = {}
        self._speakers: dict[int, list[Reason]] = {}
        self._text_read = 0

    def of(self, speaker: int, hero: int, team: str, count: int) -> list[Reason]:
        """One speaker's reasons in the order given. They share lists, so none may be changed."""
        reasons = self._speakers.get(speaker)
        if reasons is not None:
            return reasons
        section = self._section
        cursor = Cursor(section.entry(section.groups[0], speaker), section.location)
        numbers: dict[int, int] = {}
        section.reserve(count * _REASON_BYTES)
        reasons = []
        time = 0
        for _ in range(count):
            time += cursor.signed()
            reason = Reason(section.exact(time), hero, None, None, team)
            if not math.isfinite(reason.time):
                raise section.location.damaged("a reason has no time")
            self._fill(reason, cursor, numbers)
            reasons.append(reason)
        self._speakers[speaker] = reasons
        return reasons

    def _fill(self, reason: Reason, cursor: Cursor, numbers: dict[int, int]) -> None:
        section = self._section
        self._text_read = 0
        reason.order = self._text(cursor.varint())
        notes = cursor.varint()
        if notes not in self._notes:
            self._notes[notes] = list(section.strings(notes))
            section.reserve(8 * len(self._notes[notes]))
        reason.notes = self._notes[notes]
        outline = cursor.varint()
        if outline:
            reason.outline = section.entry(self._outlines, outline - 1)
        path = cursor.varint()
        if path:
            reason.trace = self._trace(path - 1, reason.outline, cursor, numbers)
        for _ in range(self._parts(cursor.varint())):
            ranking = Ranking(self._text(cursor.varint()), [])
            for _ in range(self._parts(cursor.varint())):
                unit = cursor.signed()
                ranking.entries.append((unit, self._number(cursor, numbers, unit * 8 + _SCORE)))
            reason.rankings.append(ranking)
        for _ in range(self._parts(cursor.varint())):
            reason.marks.append(self._mark(cursor, numbers))

    def _trace(
        self, index: int, outline: Outline | None, cursor: Cursor, numbers: dict[int, int]
    ) -> Trace:
        section = self._section
        path, last_node = self._path(index)
        if outline is not None and last_node >= len(outline.nodes):
            raise section.location.damaged("a reason visits a node that its tree does not have")
        trace = Trace()
        trace.nodes = path.nodes
        trace.statuses = path.statuses
        labels = section.bundle(cursor.varint(), 0)
        while labels.has_more():
            self._parts(1)
            node = labels.signed()
            label = labels.varint()
            operator = self._text(labels.varint())
            other_label = self._text(labels.varint())
            slot = _slot(node, label)
            value = self._number(cursor, numbers, slot + _VALUE)
            other = self._number(cursor, numbers, slot + _OTHER)
            trace.notes.append(Note(node, self._text(label), value, operator, other_label, other))
        return trace

    def _path(self, index: int) -> tuple[Trace, int]:
        if index not in self._paths:
            path = Trace()
            steps = self._section.bundle(index, _STEP_BYTES)
            while steps.has_more():
                step = steps.varint()
                path.nodes.append(step >> 3)
                path.statuses.append(self._section.entry(_STATUSES, step & 7))
            self._paths[index] = (path, max(path.nodes, default=-1))
        return self._paths[index]

    def _mark(self, cursor: Cursor, numbers: dict[int, int]) -> Mark:
        section = self._section
        layer = cursor.varint()
        shape = self._text(cursor.varint())
        if shape not in SHAPES:
            raise section.location.damaged(f"{shape[:40]!a} is not the shape of a mark")
        label = self._text(cursor.varint())
        points = [
            (self._extent(cursor), self._extent(cursor))
            for _ in range(self._parts(cursor.varint()))
        ]
        units = [cursor.signed() for _ in range(self._parts(cursor.varint()))]
        radius = self._extent(cursor)
        value = self._number(cursor, numbers, layer * 8 + _MARK_VALUE)
        return Mark(self._text(layer), shape, label, tuple(points), tuple(units), radius, value)

    def _parts(self, count: int) -> int:
        """Counted before they are made: two bytes can stand for a hundred in memory."""
        self._section.reserve(count * _PART_BYTES)
        self._count_text(count * _PART_TEXT)
        return count

    def _text(self, index: int) -> str:
        text = self._section.string(index)
        self._count_text(len(text))
        return text

    def _count_text(self, characters: int) -> None:
        self._text_read += characters
        if self._text_read > limits.REASON_TEXT:
            cause = f"a reason is over the limit of {limits.REASON_TEXT:,} characters"
            raise self._section.location.damaged(cause)

    def _extent(self, cursor: Cursor) -> float:
        return dequantize(cursor.signed(), self._length)

    def _number(self, cursor: Cursor, numbers: dict[int, int], slot: int) -> float:
        stored = cursor.varint()
        if stored & 1:
            return self._section.exact(stored >> 1)
        code = numbers[slot] = numbers.get(slot, 0) + unzigzag(stored >> 1)
        return _decoded(code)
