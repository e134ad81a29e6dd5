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
from gankai.server.refusals import Code, RefusedError

_VERSION = "1"


class ResumeContents(msgspec.Struct, omit_defaults=True):
    settings: Annotated[list[Setting], msgspec.Meta(max_length=limits.SETTINGS)] = []
    """Those in force, oldest first."""
    bots: str = ""
    """What the bots have worked out for themselves."""
    win_chance: Fraction | None = None


def pack(state: ResumeContents) -> str:
    return f"{_VERSION}.{base64.urlsafe_b64encode(msgspec.msgpack.encode(state)).decode()}"


def unpack(text: str) -> ResumeContents:
    """Raises RefusedError."""
    version, _, body = text.partition(".")
    if version.isdecimal() and version != _VERSION:
        cause = f"is of version {version[:10]}, and this server reads {_VERSION}. Open without it."
        raise RefusedError(Code.VERSION, cause, "resume")
    if version == _VERSION:
        with suppress(*UNREADABLE, ValueError):
            return msgspec.msgpack.decode(
                base64.b64decode(body, b"-_", validate=True), type=ResumeContents
            )
    cause = "is not a resume state. Send the text as the server gave it, or open without it."
    raise RefusedError(Code.INVALID, cause, "resume")
