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
from gankai.replay.rounding import restored, rounded
from gankai.replay.section import SectionReader, SectionWriter
from gankai.replay.varints import Cursor, Place, put, put_signed, unzigzag, zigzag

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
_WORTH: Final = 3


def depth(outline: Outline) -> int:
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
    """The reasons of one hero, or with hero -1 of one team."""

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
    def __init__(self, outlines: Outlines, length_steps: float) -> None:
        self.section: Final = SectionWriter()
        self.voices: Final[dict[tuple[int, str], SpeakerWriter]] = {}
        self._outlines = outlines
        self._length = length_steps

    def add(self, reason: Reason) -> None:
        if not math.isfinite(reason.time):
            raise ValueError(f"a reason's time must be a number, not {reason.time}")
        section = self.section
        voice = self.voices.get((reason.hero, reason.team))
        if voice is None:
            voice = SpeakerWriter(reason.hero, reason.team, reason.time)
            self.voices[reason.hero, reason.team] = voice
        out = voice.out
        before = len(out)
        time = section.exact(reason.time)
        put_signed(out, time - voice.time)
        voice.time = time
        put(out, section.string(reason.order))
        put(out, section.strings(tuple(reason.notes)))
        put(out, 0 if reason.outline is None else self._outlines.number(reason.outline))
        if reason.trace is None:
            put(out, 0)
        else:
            self._trace(voice, reason.trace)
        put(out, len(reason.rankings))
        for ranking in reason.rankings:
            put(out, section.string(ranking.title))
            put(out, len(ranking.entries))
            for unit, score in ranking.entries:
                put_signed(out, unit)
                self._number(voice, unit * 8 + _SCORE, score, _code(score))
        put(out, len(reason.marks))
        for mark in reason.marks:
            self._mark(voice, mark)
        section.load += len(out) - before
        voice.start = min(voice.start, reason.time)
        voice.count += 1

    def _trace(self, voice: SpeakerWriter, trace: Trace) -> None:
        section = self.section
        path: list[int] = []
        for position in range(len(trace.nodes)):
            status = 0
            while _STATUSES[status] is not trace.statuses[position]:
                status += 1
            put(path, trace.nodes[position] << 3 | status)
        put(voice.out, section.bundle(path) + 1)
        wordings: list[int] = []
        for note in trace.notes:
            put_signed(wordings, note.node)
            put(wordings, section.string(note.label))
            put(wordings, section.string(note.operator))
            put(wordings, section.string(note.other_label))
        put(voice.out, section.bundle(wordings))
        for note in trace.notes:
            value = _code(note.value)
            other = _code(note.other)
            if value == other and note.value != note.other:
                # Rounded, this would read "612 < 612".
                value = other = _KEEP_EXACT
            slot = _slot(note.node, section.string(note.label))
            self._number(voice, slot + _VALUE, note.value, value)
            self._number(voice, slot + _OTHER, note.other, other)

    def _mark(self, voice: SpeakerWriter, mark: Mark) -> None:
        out = voice.out
        layer = self.section.string(mark.layer)
        put(out, layer)
        put(out, self.section.string(mark.shape))
        put(out, self.section.string(mark.label))
        put(out, len(mark.points))
        for x, y in mark.points:
            put_signed(out, rounded(x, self._length))
            put_signed(out, rounded(y, self._length))
        put(out, len(mark.units))
        for unit in mark.units:
            put_signed(out, unit)
        put_signed(out, rounded(mark.radius, self._length))
        self._number(voice, layer * 8 + _WORTH, mark.value, _code(mark.value))

    def _number(self, voice: SpeakerWriter, slot: int, value: float, code: int) -> None:
        if code == _KEEP_EXACT:
            put(voice.out, self.section.exact(value) << 1 | 1)
            return
        change = code - voice.numbers.get(slot, 0)
        put(voice.out, zigzag(change) << 1)
        if change != 0:
            voice.numbers[slot] = code

    def pack(self) -> bytes:
        return self.section.pack([[bytes(voice.out) for voice in self.voices.values()]])


@final
class Reasons:
    def __init__(
        self, data: bytes, outlines: list[Outline], length_steps: float, place: Place, memory: int
    ) -> None:
        self._section = SectionReader(data, 1, place, memory)
        self._outlines = outlines
        self._length = length_steps
        self._paths: dict[int, tuple[Trace, int]] = {}
        self._remarks: dict[int, list[str]] = {}
        self._voices: dict[int, list[Reason]] = {}
        self._text_read = 0

    def of(self, voice: int, hero: int, team: str, count: int) -> list[Reason]:
        """One voice's reasons in the order given. They share lists, so none may be changed."""
        reasons = self._voices.get(voice)
        if reasons is not None:
            return reasons
        section = self._section
        cursor = Cursor(section.entry(section.groups[0], voice), section.place)
        numbers: dict[int, int] = {}
        section.reserve(count * _REASON_BYTES)
        reasons = []
        time = 0
        for _ in range(count):
            time += cursor.signed()
            reason = Reason(section.exact(time), hero, None, None, team)
            if not math.isfinite(reason.time):
                raise section.place.damaged("a reason has no time")
            self._fill(reason, cursor, numbers)
            reasons.append(reason)
        self._voices[voice] = reasons
        return reasons

    def _fill(self, reason: Reason, cursor: Cursor, numbers: dict[int, int]) -> None:
        section = self._section
        self._text_read = 0
        reason.order = self._text(cursor.take())
        remarks = cursor.take()
        if remarks not in self._remarks:
            self._remarks[remarks] = list(section.strings(remarks))
            section.reserve(8 * len(self._remarks[remarks]))
        reason.notes = self._remarks[remarks]
        outline = cursor.take()
        if outline:
            reason.outline = section.entry(self._outlines, outline - 1)
        path = cursor.take()
        if path:
            reason.trace = self._trace(path - 1, reason.outline, cursor, numbers)
        for _ in range(self._parts(cursor.take())):
            ranking = Ranking(self._text(cursor.take()), [])
            for _ in range(self._parts(cursor.take())):
                unit = cursor.signed()
                ranking.entries.append((unit, self._number(cursor, numbers, unit * 8 + _SCORE)))
            reason.rankings.append(ranking)
        for _ in range(self._parts(cursor.take())):
            reason.marks.append(self._mark(cursor, numbers))

    def _trace(
        self, index: int, outline: Outline | None, cursor: Cursor, numbers: dict[int, int]
    ) -> Trace:
        section = self._section
        path, last_node = self._path(index)
        if outline is not None and last_node >= len(outline.nodes):
            raise section.place.damaged("a reason visits a node that its tree does not have")
        trace = Trace()
        trace.nodes = path.nodes
        trace.statuses = path.statuses
        wordings = section.bundle(cursor.take(), 0)
        while wordings.more():
            self._parts(1)
            node = wordings.signed()
            label = wordings.take()
            operator = self._text(wordings.take())
            other_label = self._text(wordings.take())
            slot = _slot(node, label)
            value = self._number(cursor, numbers, slot + _VALUE)
            other = self._number(cursor, numbers, slot + _OTHER)
            trace.notes.append(Note(node, self._text(label), value, operator, other_label, other))
        return trace

    def _path(self, index: int) -> tuple[Trace, int]:
        if index not in self._paths:
            path = Trace()
            steps = self._section.bundle(index, _STEP_BYTES)
            while steps.more():
                step = steps.take()
                path.nodes.append(step >> 3)
                path.statuses.append(self._section.entry(_STATUSES, step & 7))
            self._paths[index] = (path, max(path.nodes, default=-1))
        return self._paths[index]

    def _mark(self, cursor: Cursor, numbers: dict[int, int]) -> Mark:
        section = self._section
        layer = cursor.take()
        shape = self._text(cursor.take())
        if shape not in SHAPES:
            raise section.place.damaged(f"{shape[:40]!a} is not the shape of a mark")
        label = self._text(cursor.take())
        points = [
            (self._extent(cursor), self._extent(cursor)) for _ in range(self._parts(cursor.take()))
        ]
        units = [cursor.signed() for _ in range(self._parts(cursor.take()))]
        radius = self._extent(cursor)
        value = self._number(cursor, numbers, layer * 8 + _WORTH)
        return Mark(self._text(layer), shape, label, tuple(points), tuple(units), radius, value)

    def _parts(self, count: int) -> int:
        """Counted before they are made: two bytes can stand for a hundred in memory."""
        self._section.reserve(count * _PART_BYTES)
        self._lengthen(count * _PART_TEXT)
        return count

    def _text(self, index: int) -> str:
        text = self._section.string(index)
        self._lengthen(len(text))
        return text

    def _lengthen(self, characters: int) -> None:
        self._text_read += characters
        if self._text_read > limits.REASON_TEXT:
            cause = f"a reason is over the limit of {limits.REASON_TEXT:,} characters"
            raise self._section.place.damaged(cause)

    def _extent(self, cursor: Cursor) -> float:
        return restored(cursor.signed(), self._length)

    def _number(self, cursor: Cursor, numbers: dict[int, int], slot: int) -> float:
        stored = cursor.take()
        if stored & 1:
            return self._section.exact(stored >> 1)
        code = numbers[slot] = numbers.get(slot, 0) + unzigzag(stored >> 1)
        return _decoded(code)
