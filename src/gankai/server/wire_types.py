"""The bases of messages and their records, and the types of their fields, with their limits."""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

from gankai.game import UNKNOWN_ID
from gankai.server import limits

LARGEST_ID = 2**63 - 1

Id = Annotated[int, Meta(ge=0, le=LARGEST_ID)]
Reference = Annotated[
    int, Meta(ge=UNKNOWN_ID, le=LARGEST_ID, description="An id; -1 is nobody and -2 unknown.")
]
Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Time = Annotated[
    float, Meta(gt=-limits.NEVER, lt=limits.NEVER, description="Seconds on the game's clock.")
]
Moment = Annotated[float, Meta(description="Seconds on the game's clock; 1e12 or more is never.")]
Name = Annotated[str, Meta(max_length=limits.NAME)]
Names = Annotated[tuple[Name, ...], Meta(max_length=limits.LIST)]


def open_ended(words: type[Enum]) -> Meta:
    """A game or a later version may know more words than these, so others are not refused."""
    examples = [word.value for word in words]
    return Meta(max_length=limits.NAME, examples=examples, extra={"words": examples})


class Record(Struct, omit_defaults=True, gc=False):
    """A part of a message."""


def _type_of(class_name: str) -> str:
    return class_name.removesuffix("Message").lower()


class Message(Struct, omit_defaults=True, kw_only=True, tag=_type_of, gc=False):
    """Anything that a client or the server sends."""

    id: Id | None = None
    """The client's own number for a message, which the answer repeats."""
