"""What a recording holds beside its frames: whatever else decided commands, and refusals."""

from collections.abc import Iterator

import msgspec

from gankai.replay import Replay
from gankai.server.encoding import UNREADABLE
from gankai.server.messages import Error, Notice, Setting, Spec
from gankai.server.wire_types import Message, Name


class Began(Message, kw_only=True):
    """The parts of `open` that a replay's header has no place for."""

    server: Name
    profile: Spec | None = None
    seat: Name | None = None
    resume: str | None = None
    label: Name | None = None


class Reloaded(Message):
    """The operator edited a pack, and the match went on with the new trees and profiles."""


Note = Began | Reloaded | Setting | Error | Notice

_DECODER = msgspec.json.Decoder(Note)


def notes_in(replay: Replay) -> Iterator[tuple[int, Note]]:
    """Each with the number of frames before it. Another recorder's notes are passed over."""
    for frames, text in replay.notes():
        try:
            yield frames, _DECODER.decode(text)
        except (*UNREADABLE, UnicodeEncodeError):
            continue
