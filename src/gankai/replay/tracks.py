"""A track is one row as it changes through a chunk. Views that saw the same thing share one.

Each has a stream of its own. A steady walk then repeats the same few bytes, which deflate well,
and a reader decodes only the tracks that it is asked for.
"""

# mypyc: compile

from typing import Final, final

from gankai.replay.row import RowLayout, RowReader, RowWriter
from gankai.replay.varints import Cursor, write_signed, write_varint

_NEVER: Final = 1 << 30
_MAX_COMPARED: Final = 16
"""Of one owner's tracks, so that a crowd of events with no source costs no more than others."""


@final
class TrackWriter:
    """Delta-encodes one row: for each change, the frames since the last, a mask and the deltas."""

    def __init__(self, number: int, layout: RowLayout) -> None:
        self.number: Final = number
        self.out: Final[list[int]] = []
        self.values: Final = [0] * len(layout.columns)
        self.record: object = None
        self.shown_in = -1
        self._changed_in = -1
        self._deltas = [0] * layout.extrapolated

    def holds(self, values: list[int]) -> bool:
        """Whether the track's latest row equals `values`."""
        mine = self.values
        for field in range(len(mine)):
            if mine[field] != values[field]:
                return False
        return True

    def change(self, frame: int, values: list[int], residuals: list[int]) -> None:
        """Records the row `values` at that frame. `residuals` is scratch space."""
        mine = self.values
        deltas = self._deltas
        first = self._changed_in < 0
        changed = first
        mask = 0
        count = 0
        for field in range(len(mine)):
            step = values[field] - mine[field]
            if step != 0:
                mine[field] += step
                changed = True
            if field < len(deltas):
                step -= deltas[field]
            if step != 0:
                mask |= 1 << field
                residuals[count] = step
                count += 1
        if not changed:
            return
        write_varint(self.out, frame - self._changed_in - 1)
        write_varint(self.out, mask)
        for position in range(count):
            write_signed(self.out, residuals[position])
        self._changed_in = frame
        if not first:
            position = 0
            for field in range(len(deltas)):
                if mask >> field & 1:
                    deltas[field] += residuals[position]
                    position += 1


@final
class _OwnerTracks:
    """One owner's tracks. All before `free` are in use in `frame`."""

    def __init__(self) -> None:
        self.tracks: Final[list[TrackWriter]] = []
        self.frame = -1
        self.free = 0


@final
class TableWriter:
    """The tracks of one kind of record."""

    def __init__(self, layout: RowLayout, row: RowWriter) -> None:
        self.tracks: Final[list[TrackWriter]] = []
        self._layout = layout
        self._row = row
        self._owners: dict[int, _OwnerTracks] = {}
        self._values = [0] * len(layout.columns)
        self._residuals = [0] * len(layout.columns)

    def show(self, frame: int, record: object) -> TrackWriter:
        """A track that holds `record` in `frame`."""
        owner = self._layout.owner(record)
        owned = self._owners.get(owner)
        if owned is None:
            owned = self._owners[owner] = _OwnerTracks()
        tracks = owned.tracks
        compared = min(len(tracks), _MAX_COMPARED)
        for position in range(compared):
            track = tracks[position]
            if track.record is record:
                track.shown_in = frame
                return track
        row = self._row
        self._layout.write(record, row, self._values)
        for position in range(compared):
            track = tracks[position]
            if track.holds(self._values):
                break
        else:
            track = self._free_track(owned, frame)
            before = len(track.out)
            track.change(frame, self._values, self._residuals)
            row.section.load += len(track.out) - before
        track.record = record
        track.shown_in = frame
        return track

    def _free_track(self, owned: _OwnerTracks, frame: int) -> TrackWriter:
        if owned.frame != frame:
            owned.frame = frame
            owned.free = 0
        while owned.free < len(owned.tracks):
            track = owned.tracks[owned.free]
            if track.shown_in != frame:
                return track
            owned.free += 1
        track = TrackWriter(len(self.tracks), self._layout)
        self.tracks.append(track)
        owned.tracks.append(track)
        return track


@final
class TrackReader:
    """Decodes one track's record in any frame. Going back starts again from the first."""

    def __init__(self, cursor: Cursor, layout: RowLayout, width: int) -> None:
        self._cursor = cursor
        self._width = width
        self._layout = layout
        self._values: list[int] = []
        self._deltas: list[int] = []
        self._record: object = None
        self._changed_in = _NEVER
        self._changes_in = _NEVER

    def record(self, frame: int, row: RowReader) -> object:
        """The track's record in the frame of that index."""
        if frame < self._changed_in:
            self._rewind()
        while self._changes_in <= frame:
            self._change()
        if self._record is None:
            self._record = self._layout.read(row, self._values)
        return self._record

    def _rewind(self) -> None:
        self._cursor.at = 0
        self._values = [0] * self._width
        self._deltas = [0] * self._layout.extrapolated
        self._record = None
        self._changes_in = self._cursor.varint()
        self._changed_in = -1

    def _change(self) -> None:
        cursor = self._cursor
        first = self._changed_in < 0
        # Should the stream be damaged, the next look starts again and fails in the same way.
        self._changed_in = _NEVER
        self._record = None
        mask = cursor.varint()
        if mask >> len(self._values):
            raise cursor.location.damaged("a record has more fields than its kind")
        field = 0
        while mask or field < len(self._deltas):
            step = cursor.signed() if mask & 1 else 0
            if field < len(self._deltas) and not first:
                step += self._deltas[field]
                self._deltas[field] = step
            if step != 0:
                self._values[field] += step
            mask >>= 1
            field += 1
        frame = self._changes_in
        self._changes_in = frame + 1 + cursor.varint() if cursor.has_more() else _NEVER
        self._changed_in = frame
