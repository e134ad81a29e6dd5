"""What the jobs could not work out again from an observation, as a short text."""

from typing import Annotated

import msgspec
from msgspec import Meta

from gankai.errors import InputError, Problem

_VERSION = "1"
_LONGEST = 16_000

_Skill = Annotated[float, Meta(ge=0, le=1)]
_Dial = Annotated[float, Meta(ge=-1, le=1)]
_Seconds = Annotated[float, Meta(ge=0, le=1e12)]
_Hero = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class State(msgspec.Struct, array_like=True, forbid_unknown_fields=True, omit_defaults=True):
    adapted: bool
    favoured: _Hero | None
    warmth: tuple[_Dial, _Dial, _Seconds | None] | None
    given: dict[_Hero, _Skill]
    estimates: dict[_Hero, tuple[_Skill, _Seconds]]
    start: float = 0.0
    """What the game's clock read when the match began."""


BLANK = State(False, None, None, {}, {})


def pack(state: State) -> str:
    return "" if state == BLANK else f"{_VERSION}:{msgspec.json.encode(state).decode()}"


def unpack(text: str) -> State:
    """Raises InputError."""
    if not text:
        return BLANK
    version, _, body = text.partition(":")
    fix = "Give the text as resume_state() returned it, or go on without it."
    if version.isdecimal() and version != _VERSION:
        cause = f"the bots' state is of version {version[:10]}, and these bots read {_VERSION}"
        raise InputError(Problem(cause, "Go on without it."))
    if version == _VERSION and len(text) <= _LONGEST:
        try:
            return msgspec.json.decode(body, type=State)
        except (msgspec.DecodeError, UnicodeError):
            pass
    raise InputError(Problem("that is not a state of the bots", fix))
