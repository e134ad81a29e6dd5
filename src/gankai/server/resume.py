"""The text that lets a match outlive its server.

It passes the same checks as any message when it comes back, so it needs no signature.
"""

import base64
from contextlib import suppress
from typing import Annotated

import msgspec

from gankai.game.schema import Fraction
from gankai.server import limits
from gankai.server.encoding import UNREADABLE
from gankai.server.messages import Setting
from gankai.server.refusals import ErrorCode, RefusedError

_VERSION = "1"
MATCH_NUMBERS = 2**48
"""Few enough for a float, which the workers' shared counters are."""


class ResumeContents(msgspec.Struct, omit_defaults=True):
    """What a resume state holds, before it is packed into text."""

    settings: Annotated[list[Setting], msgspec.Meta(max_length=limits.SETTINGS)] = []
    """Those in force, oldest first."""
    bots: str = ""
    """What the bots have worked out for themselves."""
    win_chance: Fraction | None = None
    match: Annotated[int, msgspec.Meta(ge=0, lt=MATCH_NUMBERS)] = 0
    """The number that the match drew when it first opened, by which a server knows it again."""


def pack(state: ResumeContents) -> str:
    """The resume state as text: a version, a dot, and MessagePack in base64."""
    return f"{_VERSION}.{base64.urlsafe_b64encode(msgspec.msgpack.encode(state)).decode()}"


def unpack(text: str) -> ResumeContents:
    """The inverse of `pack`. Raises RefusedError."""
    version, _, body = text.partition(".")
    if version.isdecimal() and version != _VERSION:
        cause = f"is of version {version[:10]}, and this server reads {_VERSION}. Open without it."
        raise RefusedError(ErrorCode.VERSION, cause, "resume")
    if version == _VERSION:
        with suppress(*UNREADABLE, ValueError):
            return msgspec.msgpack.decode(
                base64.b64decode(body, b"-_", validate=True), type=ResumeContents
            )
    cause = "is not a resume state. Send the text as the server gave it, or open without it."
    raise RefusedError(ErrorCode.INVALID, cause, "resume")
