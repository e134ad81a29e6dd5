"""The text behind `Bots.resume_state`: what the jobs could not work out again by observing."""

from typing import Annotated

import msgspec
from msgspec import Meta

from gankai.errors import InputError, Problem

_VERSION = "1"
_LONGEST = 16_000

_Skill = Annotated[float, Meta(ge=0, le=1)]
_SignedSkill = Annotated[float, Meta(ge=-1, le=1)]
_Seconds = Annotated[float, Meta(ge=0, le=1e12)]
_Hero = Annotated[int, Meta(ge=0, le=2**63 - 1)]


class ResumeState(msgspec.Struct, array_like=True, forbid_unknown_fields=True, omit_defaults=True):
    """What new bots need in order to carry on a warm match or a takeover."""

    adapted: bool
    favoured: _Hero | None
    controller: tuple[_SignedSkill, _SignedSkill, _Seconds | None] | None
    given: dict[_Hero, _Skill]
    estimates: dict[_Hero, tuple[_Skill, _Seconds]]
    start: float = 0.0
    """What the game's clock read when the match began."""
    level: _SignedSkill | None = None
    """The controller's estimate of the other team's level."""


BLANK = ResumeState(False, None, None, {}, {})


def encode(state: ResumeState) -> str:
    """The state as text, which is empty if there is nothing to keep."""
    return "" if state == BLANK else f"{_VERSION}:{msgspec.json.encode(state).decode()}"


def decode(text: str) -> ResumeState:
    """The state in a text from `encode`. Raises InputError."""
    if not text:
        return BLANK
    version, _, body = text.partition(":")
    fix = "Give the text as resume_state() returned it, or go on without it."
    if version.isdecimal() and version != _VERSION:
        cause = f"the bots' state is of version {version[:10]}, and these bots read {_VERSION}"
        raise InputError(Problem(cause, "Go on without it."))
    if version == _VERSION and len(text) <= _LONGEST:
        try:
            return msgspec.json.decode(body, type=ResumeState)
        except (msgspec.DecodeError, UnicodeError):
            pass
    raise InputError(Problem("that is not a state of the bots", fix))
