"""Decodes the reasons of one chunk, which `reasons.py` encodes."""

# mypyc: compile

import math
from typing import Final, final

from gankai.reasons.record import (
    SHAPES,
    Expectation,
    Mark,
    Note,
    Outline,
    PricedOption,
    Ranking,
    Reason,
    Trace,
)
from gankai.replay import limits
from gankai.replay.quantize import dequantize
from gankai.replay.reason_numbers import (
    CHANCE,
    HEALTH,
    MARK_VALUE,
    OTHER,
    PRICE,
    SCORE,
    SECONDS,
    VALUE,
    NumberReader,
    slot_of,
)
from gankai.replay.reasons import STATUSES
from gankai.replay.section import SectionReader
from gankai.replay.varints import Cursor, FileLocation

_PART_TEXT: Final = 10
# Bytes of memory, rounded up, for `SectionReader.reserve`.
_REASON_BYTES: Final = 768
_PART_BYTES: Final = 320
_STEP_BYTES: Final = 64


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
        self._section = SectionReader(data, 2, location, memory, required=1)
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
        second = section.entry(section.groups[1], speaker) if section.groups[1] else b""
        forecasts = Cursor(second, section.location)
        numbers = NumberReader(section)
        section.reserve(count * _REASON_BYTES)
        reasons = []
        time = 0
        for _ in range(count):
            time += cursor.signed()
            reason = Reason(section.exact(time), hero, None, None, team)
            if not math.isfinite(reason.time):
                raise section.location.damaged("a reason has no time")
            self._fill(reason, cursor, numbers)
            if second:
                self._fill_forecasts(reason, forecasts, numbers)
            reasons.append(reason)
        self._speakers[speaker] = reasons
        return reasons

    def _fill(self, reason: Reason, cursor: Cursor, numbers: NumberReader) -> None:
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
                ranking.entries.append((unit, numbers.read(cursor, unit * 8 + SCORE)))
            reason.rankings.append(ranking)
        for _ in range(self._parts(cursor.varint())):
            reason.marks.append(self._mark(cursor, numbers))

    def _fill_forecasts(self, reason: Reason, cursor: Cursor, numbers: NumberReader) -> None:
        for _ in range(self._parts(cursor.varint())):
            stored, target = cursor.varint(), cursor.signed()
            action = self._text(stored >> 1)
            price = numbers.read(cursor, slot_of(target, stored >> 1) + PRICE)
            reason.options.append(PricedOption(action, target, price, stored & 1 == 1))
        for _ in range(self._parts(cursor.varint())):
            plan = self._text(cursor.varint())
            seconds = numbers.read(cursor, SECONDS)
            expected = Expectation(plan, seconds, [], numbers.read(cursor, CHANCE))
            for _ in range(self._parts(cursor.varint())):
                hero = cursor.signed()
                expected.health.append((hero, numbers.read(cursor, hero * 8 + HEALTH)))
            reason.expectations.append(expected)

    def _trace(
        self, index: int, outline: Outline | None, cursor: Cursor, numbers: NumberReader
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
            slot = slot_of(node, label)
            value = numbers.read(cursor, slot + VALUE)
            other = numbers.read(cursor, slot + OTHER)
            trace.notes.append(Note(node, self._text(label), value, operator, other_label, other))
        return trace

    def _path(self, index: int) -> tuple[Trace, int]:
        if index not in self._paths:
            path = Trace()
            steps = self._section.bundle(index, _STEP_BYTES)
            while steps.has_more():
                step = steps.varint()
                path.nodes.append(step >> 3)
                path.statuses.append(self._section.entry(STATUSES, step & 7))
            self._paths[index] = (path, max(path.nodes, default=-1))
        return self._paths[index]

    def _mark(self, cursor: Cursor, numbers: NumberReader) -> Mark:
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
        value = numbers.read(cursor, layer * 8 + MARK_VALUE)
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
