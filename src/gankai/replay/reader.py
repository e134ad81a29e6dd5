"""Opens a replay, and finds any moment in it."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from math import inf, isfinite, isnan
from pathlib import Path
from typing import Self, TypeVar

from gankai.errors import InputError, Problem
from gankai.game import Observation, Team
from gankai.reasons import Outline, OutlineNode, Reason
from gankai.replay import blocks, limits, playback
from gankai.replay.blocks import Block
from gankai.replay.frames import Frame, FramesReader
from gankai.replay.reasons import depth
from gankai.replay.reasons_reader import ReasonsReader
from gankai.replay.schema import Footer, Header, RecordedResult, StoredOutline, Summary
from gankai.replay.varints import FileLocation
from gankai.text import clock

EPSILON = 1e-6
"""A time asked for finds a frame so much later, since three ticks of 0.1 s make more than 0.3."""

_Document = TypeVar("_Document")


@dataclass(frozen=True)
class _Chunk:
    summary: Summary
    frames: Block
    reasons: Block | None


class Replay:
    """A recorded match. Checksums are checked on opening, and frames decoded when asked for.

    It remembers where it last read, so give each thread its own.
    """

    def __init__(self, data: bytes, name: str = "replay") -> None:
        self.name = name
        self.result: RecordedResult | None = None
        self.outlines: list[Outline] = []
        self._chunks: list[_Chunk] = []
        self._inflated = self._values = 0
        self.size = len(data)
        """The bytes of the file."""
        self._open_frames: tuple[int, FramesReader] | None = None
        self._open_reasons: tuple[int, ReasonsReader] | None = None
        found = blocks.read_blocks(data, name)
        first = next(found, None)
        if first is None:
            raise FileLocation(name, f"byte {len(data):,}").damaged("it ends inside its header")
        if first.tag != blocks.HEADER:
            raise first.location.damaged("the header is missing")
        self._header = self._parse(first, Header)
        self.description = self._header.description
        self.info = self._header.info
        self.view = self._header.view
        """The widest view that it holds: the spectator's, or the only team's."""
        self.exact = self._header.exact
        """Whether its observations are the very ones that were recorded, with nothing rounded."""
        self._index(found)
        self.summaries = [chunk.summary for chunk in self._chunks]
        self.spans = playback.spans(self.summaries, self.description.tick)
        """Each chunk's place on the playback clock, by which every method seeks."""
        self.start = self.spans[0].start if self.spans else 0.0
        self.end = self.spans[-1].end if self.spans else 0.0
        self.origin = playback.origin(self.start)
        """The time that is shown to people as 0:00."""

    @classmethod
    def open(cls, path: Path | str) -> Self:
        """Reads a replay file. Raises InputError if it is damaged, too large or too new."""
        try:
            with Path(path).open("rb") as file:
                data = file.read(len(blocks.PREAMBLE))
                blocks.check_preamble(data, str(path))
                parts = [data]
                while len(parts) <= limits.FILE_BYTES // limits.MEGABYTE and parts[-1]:
                    parts.append(file.read(limits.MEGABYTE))
        except OSError as error:
            cause = f"cannot be read: {error.strerror}"
            raise InputError(Problem(cause, "Check the path.", str(path))) from None
        if parts[-1]:
            cause = f"is larger than the limit of {limits.FILE_BYTES:,} bytes"
            raise InputError(Problem(cause, "Record a shorter match.", str(path)))
        return cls(b"".join(parts), str(path))

    @property
    def duration(self) -> float:
        """In seconds, from the first frame to the last."""
        return self.end - self.start

    @property
    def truncated(self) -> bool:
        """Whether the recording stopped before the match's end was written."""
        return self.result is None

    @property
    def warning(self) -> str:
        """What to tell whoever opened a truncated replay. Empty for a whole one."""
        if not self.truncated:
            return ""
        end = clock(self.end - self.origin)
        where = f"at {end}" if self._chunks else "before its first frame"
        return (
            f"{self.name}: is truncated {where}: the match was interrupted or the file cut short."
        )

    def frames(self, start: float = -inf) -> Iterator[Frame]:
        """Every frame in order, from the one that shows `start`."""
        first, skip = self._find(start) if self._chunks else (0, 0)
        for number in range(first, len(self._chunks)):
            frames = self._frames(number)
            for index in range(skip if number == first else 0, self.summaries[number].frames):
                yield Frame(frames, index)

    def observation(self, time: float, team: Team | None = None) -> Observation:
        """What the team last saw at or before `time`, or first saw if that is later."""
        team = team or self.view
        if not self._chunks:
            raise InputError(Problem("has no frames", "Record the match again.", self.name))
        holding = [number for number, summary in enumerate(self.summaries) if team in summary.views]
        if not holding:
            fix = f"Ask for the {self.view.value} view."
            raise InputError(Problem(f"has no {team.value} view", fix, self.name))
        now = self._find(time)
        for number in reversed(holding[: bisect_right(holding, now[0])]):
            for index in reversed(self._showing(number, team)):
                if (number, index) <= now:
                    return Frame(self._frames(number), index).observation(team)
        return Frame(self._frames(holding[0]), self._showing(holding[0], team)[0]).observation(team)

    def reason(self, time: float, hero: int, team: Team | None = None) -> Reason | None:
        """The hero's latest reason at or before `time`. Hero -1 with a team gives the team's."""
        time = self.playback_time(time)
        for number, span in reversed(list(enumerate(self.spans))):
            if span.stray or (span.shift and span.start > time + EPSILON):
                continue
            latest = time - span.shift + EPSILON
            found = [
                reason
                for stream, speaker in enumerate(self.summaries[number].speakers)
                if speaker.hero == hero and speaker.count and speaker.start <= latest
                if team is None or speaker.team == team.value or (hero >= 0 and not speaker.team)
                for reason in self._reasons(number, stream)
                if reason.time <= latest
            ]
            if found:
                return max(reversed(found), key=lambda reason: reason.time)
        return None

    def playback_time(self, time: float) -> float:
        """`time` itself, unless only the frames after a jump of the game's clock reach it."""
        if not self.start <= time <= self.end:
            for summary, span in zip(self.summaries, self.spans, strict=True):
                if summary.start - EPSILON <= time <= summary.end + EPSILON:
                    return span.place(time)
        return time

    def chunk_at(self, time: float) -> int:
        """The number of the chunk that shows a playback time."""
        return max(0, bisect_right(self.spans, time + EPSILON, key=lambda span: span.start) - 1)

    def reasons(self) -> Iterator[Reason]:
        """Every reason, oldest first."""
        for number, summary in enumerate(self.summaries):
            streams = range(len(summary.speakers))
            found = [reason for stream in streams for reason in self._reasons(number, stream)]
            yield from sorted(found, key=lambda reason: reason.time)

    def notes(self) -> Iterator[tuple[int, str]]:
        """What `Recorder.note` was given, each with the number of frames before it."""
        before = 0
        for summary in self.summaries:
            yield from ((before + frames, text) for frames, text in summary.notes)
            before += summary.frames

    def packed(self) -> tuple[Header, list[tuple[memoryview, memoryview | None]]]:
        """The header, and each chunk's frames and reasons still deflated, for another decoder."""
        chunks = [(c.frames.body, c.reasons.body if c.reasons else None) for c in self._chunks]
        return self._header, chunks

    def _index(self, found: Iterator[Block]) -> None:
        parts: dict[bytes, Block] = {}
        for block in found:
            if block.tag == blocks.TREE:
                self.outlines.append(_outline(self._parse(block, StoredOutline), block.location))
            elif block.tag in (blocks.FRAMES, blocks.REASONS) and block.tag not in parts:
                parts[block.tag] = block
            elif block.tag == blocks.SUMMARY:
                summary = self._parse(block, Summary)
                frames, reasons = parts.pop(blocks.FRAMES, None), parts.pop(blocks.REASONS, None)
                whole = reasons is not None or not summary.speakers
                if frames is None or not whole or summary.chunk != len(self._chunks):
                    raise block.location.damaged(
                        f"chunk {len(self._chunks)} is missing or incomplete"
                    )
                if sum(speaker.count for speaker in summary.speakers) > limits.ENTRIES:
                    raise block.location.damaged(f"it has over {limits.ENTRIES:,} reasons")
                self._chunks.append(_Chunk(summary, frames, reasons))
            elif block.tag == blocks.FOOTER:
                footer = self._parse(block, Footer)
                if parts or footer.chunks != len(self._chunks):
                    raise block.location.damaged(
                        f"chunk {len(self._chunks)} is missing or incomplete"
                    )
                self.result = footer.result
            else:
                raise block.location.damaged(f"a block tagged {block.tag!r} does not belong here")

    def _parse(self, block: Block, kind: type[_Document]) -> _Document:
        content = block.inflate()
        self._inflated += len(content)
        # Counted before they are made. Signs inside text count too, which errs on the safe side.
        self._values += sum(map(content.count, (b",", b"[", b"{")))
        for count, most, what in (
            (self._inflated, limits.index_bytes(self.size), "bytes"),
            (self._values, limits.INDEX_VALUES + self.size, "values"),
        ):
            if count > most:
                raise block.location.damaged(f"its index is over the limit of {most:,} {what}")
        return blocks.parse(content, kind, block.location)

    def _find(self, time: float) -> tuple[int, int]:
        """The chunk and the frame that show `time`."""
        if isnan(time):
            raise InputError(Problem("the time is not a number", "Give it in seconds."))
        time = self.playback_time(time)
        number = self.chunk_at(time)
        recorded = self._frames(number).times(self.view)
        times = list(accumulate(map(self.spans[number].place, recorded), max))
        return number, max(0, bisect_right(times, time + EPSILON) - 1)

    def _showing(self, number: int, team: Team) -> list[int]:
        frames = self._frames(number)
        indexes = [index for index, time in enumerate(frames.times(team)) if isfinite(time)]
        if not indexes:
            raise frames.location.damaged(f"it lacks the {team.value} view that its summary lists")
        return indexes

    def _frames(self, number: int) -> FramesReader:
        if self._open_frames is None or self._open_frames[0] != number:
            self._open_frames = None  # So that two chunks are never in memory at once.
            block, count = self._chunks[number].frames, self.summaries[number].frames
            header = self._header
            rows = header.length_steps, header.amount_steps, header.exact, header.columns
            memory = limits.decoded_bytes(self.size)
            frames = FramesReader(block.inflate(), count, self.view, *rows, block.location, memory)
            self._open_frames = number, frames
        return self._open_frames[1]

    def _reasons(self, number: int, stream: int) -> list[Reason]:
        block = self._chunks[number].reasons
        assert block is not None, "a chunk with speakers was checked for reasons on opening"
        if self._open_reasons is None or self._open_reasons[0] != number:
            self._open_reasons = None
            steps, memory = self._header.length_steps, limits.decoded_bytes(self.size)
            decoder = ReasonsReader(block.inflate(), self.outlines, steps, block.location, memory)
            self._open_reasons = number, decoder
        speaker = self.summaries[number].speakers[stream]
        reasons = self._open_reasons[1].of(stream, speaker.hero, speaker.team, speaker.count)
        if reasons and min(reason.time for reason in reasons) != speaker.start:
            raise block.location.damaged("its reasons do not start when its summary says")
        return reasons


def _outline(tree: StoredOutline, location: FileLocation) -> Outline:
    nodes = tuple(OutlineNode(index, *node) for index, node in enumerate(tree.nodes))
    if any(not -1 <= node.parent < node.index for node in nodes):
        raise location.damaged("a node of a tree comes before its parent")
    outline = Outline(tree.name, nodes)
    if depth(outline) > limits.OUTLINE_DEPTH:
        raise location.damaged(f"a tree is deeper than the limit of {limits.OUTLINE_DEPTH}")
    return outline
