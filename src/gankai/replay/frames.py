"""The frames of one chunk: what each view showed at each tick, and the commands that it gave."""

# mypyc: compile

import math
from collections.abc import Sequence
from typing import Any, Final, final

from gankai.errors import InputError, Problem
from gankai.game.command import Command
from gankai.game.event import Event
from gankai.game.observation import Observation
from gankai.game.terms import Team
from gankai.replay import limits
from gankai.replay.layouts import COMMAND, EVENT, PLAYER, REJECTION, SHOT, UNIT
from gankai.replay.row import RowLayout, RowReader, RowWriter
from gankai.replay.section import SectionReader, SectionWriter
from gankai.replay.track_lists import TrackListReader, TrackListWriter
from gankai.replay.tracks import TableWriter, TrackReader
from gankai.replay.varints import Cursor, FileLocation, write_varint

VIEWS: Final = [Team.NEUTRAL, Team.BLUE, Team.RED]

LAYOUTS: Final[list[RowLayout]] = [UNIT, PLAYER, SHOT, EVENT, REJECTION, COMMAND]
"""The kinds of record that have tracks, in the order in which a block holds them."""
UNITS: Final = 0
PLAYERS: Final = 1
SHOTS: Final = 2
EVENTS: Final = 3
REJECTIONS: Final = 4
COMMANDS: Final = 5
_SCORES: Final = 7
"""A view's streams are its clock, a list for each layout and, if it saw any, the teams' scores."""

# Bytes of memory, rounded up, for a track and for each field of its row and its record.
_TRACK_BYTES: Final = 512
_FIELD_BYTES: Final = 64


def _view(team: Team) -> int:
    return 0 if team is Team.NEUTRAL else 1 if team is Team.BLUE else 2


@final
class FramesWriter:
    """Encodes one chunk's frames."""

    def __init__(self, length_steps: float, amount_steps: float, exact: bool) -> None:
        self.section: Final = SectionWriter()
        row = RowWriter(self.section, length_steps, amount_steps, exact)
        self._tables = [TableWriter(layout, row) for layout in LAYOUTS]
        self._track_lists = [[TrackListWriter() for _ in LAYOUTS] for _ in VIEWS]
        self._clocks: list[list[int]] = [[] for _ in VIEWS]
        self._scores: list[list[int]] = [[] for _ in VIEWS]
        """Blue's and then red's, for each frame."""
        self.count = 0
        """Whole frames. Readers never look past them, so one that is interrupted does no harm."""

    def add(self, seen: list[Observation | None], given: list[Sequence[Command]]) -> None:
        """Takes one entry for each of `VIEWS`."""
        for view in range(len(VIEWS)):
            observation = seen[view]
            time = math.nan if observation is None else observation.time
            self._clocks[view].append(self.section.exact(time))
            blue = 0 if observation is None else self.section.exact(observation.blue_score)
            red = 0 if observation is None else self.section.exact(observation.red_score)
            self._scores[view].append(blue)
            self._scores[view].append(red)
            if observation is not None:
                self._show(view, UNITS, observation.units)
                self._show(view, PLAYERS, list(observation.players))
                self._show(view, SHOTS, observation.shots)
                self._show(view, EVENTS, observation.events)
                self._show(view, REJECTIONS, observation.rejections)
            self._show(view, COMMANDS, list(given[view]))
        self.count += 1

    def _show(self, view: int, kind: int, records: list[Any]) -> None:
        if len(records) > limits.RECORDS:
            cause = f"a replay cannot hold a list of {len(records):,} records in one tick"
            raise InputError(Problem(cause, f"Send {limits.RECORDS:,} or fewer."))
        table = self._tables[kind]
        track_list = self._track_lists[view][kind]
        before = len(track_list.out)
        track_list.show(self.count, [table.show(self.count, record).number for record in records])
        self.section.load += len(track_list.out) - before

    def views(self) -> list[Team]:
        """Those that some frame shows."""
        return [team for team in VIEWS if any(self._clocks[_view(team)][: self.count])]

    def pack(self) -> bytes:
        """The frames added so far, as the bytes of one block before compression."""
        groups = [[bytes(track.out) for track in table.tracks] for table in self._tables]
        for view in range(len(VIEWS)):
            lists = [bytes(track_list.out) for track_list in self._track_lists[view]]
            scores = [_varints(self._scores[view])] if any(self._scores[view]) else []
            groups.append([_varints(self._clocks[view]), *lists, *scores])
        return self.section.pack(groups)


def _varints(numbers: list[int]) -> bytes:
    out: list[int] = []
    for number in numbers:
        write_varint(out, number)
    return bytes(out)


def _numbers(section: SectionReader, stream: bytes, count: int) -> list[float]:
    cursor = Cursor(stream, section.location)
    return [section.exact(cursor.varint()) for _ in range(count)]


@final
class FramesReader:
    """Decodes one chunk's records on demand, which is fastest in the order of time."""

    def __init__(
        self,
        data: bytes,
        count: int,
        widest: Team,
        length_steps: float,
        amount_steps: float,
        exact: bool,
        columns: dict[str, list[str]],
        location: FileLocation,
        memory: int,
    ) -> None:
        section = SectionReader(data, len(LAYOUTS) + len(VIEWS), location, memory)
        self.widest: Final = widest
        self.location: Final = location
        self._row = RowReader(section, length_steps, amount_steps, exact, columns)
        self._tracks: list[dict[int, TrackReader]] = [{} for _ in LAYOUTS]
        self._track_lists: list[list[TrackListReader]] = []
        self._clocks: list[list[float]] = []
        self._scores: list[list[float]] = []
        for streams in section.groups[len(LAYOUTS) :]:
            if not _SCORES <= len(streams) <= _SCORES + 1:
                cause = f"a view has {len(streams)} streams, not {_SCORES} or {_SCORES + 1}"
                raise location.damaged(cause)
            self._clocks.append(_numbers(section, streams[0], count))
            self._track_lists.append(
                [TrackListReader(Cursor(stream, location)) for stream in streams[1:_SCORES]]
            )
            scored = len(streams) > _SCORES
            self._scores.append(_numbers(section, streams[_SCORES], 2 * count) if scored else [])
        if not all(math.isfinite(time) for time in self._clocks[_view(widest)]):
            raise location.damaged("a frame has no time")

    def times(self, team: Team) -> list[float]:
        """By frame, and unknown where the team was not observed."""
        return self._clocks[_view(team)]

    def scores(self, frame: int, team: Team) -> tuple[float, float]:
        """Blue's and red's, as a team saw them in the frame of that index."""
        scores = self._scores[_view(team)]
        return (scores[2 * frame], scores[2 * frame + 1]) if scores else (math.nan, math.nan)

    def records(self, frame: int, team: Team, kind: int) -> list[Any]:
        """The records of `LAYOUTS[kind]` that a team saw in the frame of that index."""
        section = self._row.section
        tracks = self._tracks[kind]
        records: list[Any] = []
        for number in self._track_lists[_view(team)][kind].tracks(frame):
            track = tracks.get(number)
            if track is None:
                layout = LAYOUTS[kind]
                width = self._row.width(layout)
                section.reserve(_TRACK_BYTES + _FIELD_BYTES * max(width, len(layout.columns)))
                cursor = Cursor(section.entry(section.groups[kind], number), self.location)
                track = tracks[number] = TrackReader(cursor, layout, width)
            records.append(track.record(frame, self._row))
        return records


@final
class Frame:
    """One tick of a replay. Without a team, its methods use the widest view that was recorded."""

    def __init__(self, frames: FramesReader, index: int) -> None:
        self._frames = frames
        self._index = index
        self.time: Final = frames.times(frames.widest)[index]

    def shows(self, team: Team) -> bool:
        """Whether this frame has the team's view."""
        return math.isfinite(self._frames.times(team)[self._index])

    def observation(self, team: Team | None = None) -> Observation:
        """What the team saw in this frame."""
        frames = self._frames
        index = self._index
        view = self._shown(team)
        blue_score, red_score = frames.scores(index, view)
        return Observation(
            frames.times(view)[index],
            view,
            frames.records(index, view, UNITS),
            players=tuple(frames.records(index, view, PLAYERS)),
            shots=frames.records(index, view, SHOTS),
            events=frames.records(index, view, EVENTS),
            rejections=frames.records(index, view, REJECTIONS),
            blue_score=blue_score,
            red_score=red_score,
        )

    def events(self, team: Team | None = None) -> list[Event]:
        """The observation's events, without the cost of its units."""
        return self._frames.records(self._index, self._shown(team), EVENTS)

    def commands(self, team: Team) -> list[Command]:
        """Those that answered this frame, exactly as they were given."""
        return self._frames.records(self._index, team, COMMANDS)

    def _shown(self, team: Team | None) -> Team:
        if team is None:
            return self._frames.widest
        if not self.shows(team):
            cause = f"has no {team.value} view at {self.time:g} s"
            fix = f"Ask for the {self._frames.widest.value} view."
            raise InputError(Problem(cause, fix, self._frames.location.file))
        return team
