"""Which tracks one view shows in each frame, in order, stored as edits to the last frame's list."""

# mypyc: compile

from typing import Final, final

from gankai.replay import limits
from gankai.replay.varints import Cursor, write_varint

_END: Final = 0
_KEEP: Final = 1
_DROP: Final = 2
_ADD: Final = 3
_LOOK_AHEAD: Final = 32
_NEVER: Final = 1 << 30


@final
class TrackListWriter:
    """Encodes the list of each frame in which it changes."""

    def __init__(self) -> None:
        self.out: Final[list[int]] = []
        self._tracks: list[int] = []
        self._changed_in = -1

    def show(self, frame: int, tracks: list[int]) -> None:
        """Records the numbers of the tracks that the view shows in that frame."""
        old = self._tracks
        if tracks == old:
            return
        out = self.out
        write_varint(out, frame - self._changed_in - 1)
        at = 0
        kept = 0
        for track in tracks:
            found = at
            end = min(len(old), at + _LOOK_AHEAD)
            while found < end and old[found] != track:
                found += 1
            if kept and (found > at or found == end):
                write_varint(out, kept << 2 | _KEEP)
                kept = 0
            if found == end:
                write_varint(out, track << 2 | _ADD)
                continue
            if found > at:
                write_varint(out, (found - at) << 2 | _DROP)
            at = found + 1
            kept += 1
        write_varint(out, kept << 2 | _END)
        self._tracks = tracks
        self._changed_in = frame


@final
class TrackListReader:
    """Decodes the list of any frame. Going back starts again from the first."""

    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._tracks: list[int] = []
        self._changed_in = _NEVER
        self._changes_in = _NEVER

    def tracks(self, frame: int) -> list[int]:
        """The numbers of the tracks that the view shows in that frame."""
        cursor = self._cursor
        if frame < self._changed_in:
            cursor.at = 0
            self._tracks = []
            self._changes_in = cursor.varint() if cursor.has_more() else _NEVER
            self._changed_in = -1
        while self._changes_in <= frame:
            now = self._changes_in
            # Should the stream be damaged, the next look starts again and fails in the same way.
            self._changed_in = _NEVER
            self._tracks = self._edited()
            self._changes_in = now + 1 + cursor.varint() if cursor.has_more() else _NEVER
            self._changed_in = now
        return self._tracks

    def _edited(self) -> list[int]:
        cursor = self._cursor
        tracks: list[int] = []
        at = 0
        while True:
            edit = cursor.varint()
            action = edit & 3
            number = edit >> 2
            if action == _ADD:
                tracks.append(number)
            elif number > len(self._tracks) - at or (number == 0 and action != _END):
                raise cursor.location.damaged("a list keeps or drops records that it does not have")
            else:
                if action != _DROP:
                    tracks.extend(self._tracks[at : at + number])
                at += number
            if len(tracks) > limits.RECORDS:
                raise cursor.location.damaged(f"a list is over the limit of {limits.RECORDS:,}")
            if action == _END:
                return tracks
