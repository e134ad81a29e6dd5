"""What a client and the server say to each other. Each message is an object with a `type`."""

import math
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gankai.bots.orders import OrderKind
from gankai.game import Description, Team
from gankai.game.schema import LARGEST, Fraction, Number
from gankai.server import limits, records
from gankai.server.records import Id, Moment, Name, Time

VERSION = 1

Spec = Annotated[str, Meta(max_length=limits.SPEC)]
_Events = Annotated[list[records.Event], Meta(max_length=limits.EVENTS)]
_Rejections = Annotated[list[records.Rejection], Meta(max_length=limits.EVENTS)]
_Value = bool | Annotated[int, Meta(ge=-int(LARGEST), le=int(LARGEST))] | Number


class Message(Struct, omit_defaults=True, kw_only=True, tag=str.lower, gc=False):
    id: Id | None = None
    """The client's own number for a message, which the answer repeats."""


class Open(Message, kw_only=True):
    """Starts a match for one team. It is the first message, and comes once."""

    version: int
    description: Description
    team: Team
    profile: Spec | None = None
    seed: Id | None = None
    seat: Name | None = None
    lockstep: bool | None = None
    resume: Annotated[str, Meta(max_length=limits.RESUME)] | None = None
    label: Name | None = None


class Observation(Message, kw_only=True):
    """What the team knows now."""

    time: Time
    units: Annotated[list[records.Unit], Meta(max_length=limits.UNITS)]
    team: Team | None = None
    players: Annotated[list[records.Player], Meta(max_length=limits.HEROES)] | None = None
    shots: Annotated[list[records.Shot], Meta(max_length=limits.SHOTS)] | None = None
    events: _Events | None = None
    rejections: _Rejections | None = None
    win_chance: Fraction | None = None
    reasons: bool | None = None


class Glance(Struct, gc=False):
    """All that is read of an observation that a newer one overtakes."""

    type: Literal["observation"]
    time: Time
    team: Team | None = None
    events: _Events | None = None
    rejections: _Rejections | None = None
    win_chance: Fraction | None = None
    reasons: bool | None = None


class Profile(Message, kw_only=True):
    """Changes how one hero plays, or with no `hero` the whole team."""

    profile: Spec
    hero: Id | None = None


class Level(Message, kw_only=True):
    """The level of the player whose hero the bots take over."""

    hero: Id
    skill: Fraction


class Favour(Message, kw_only=True):
    """Names the hero of the player whom a warm match is for."""

    hero: Id


class Order(Message, kw_only=True):
    """Gives a hero an order, in place of the last one of that kind."""

    hero: Id
    kind: OrderKind
    until: Moment
    reason: Name | None = None
    priority: records.Count | None = None
    x: Number | None = None
    y: Number | None = None
    radius: Number | None = None
    target: Id | None = None
    lane: Name | None = None
    changes: Annotated[dict[Name, _Value], Meta(max_length=limits.LIST)] | None = None

    def __post_init__(self) -> None:
        # MessagePack can carry an infinity or a NaN, which a recording's JSON cannot.
        until = 0.0 if math.isnan(self.until) else self.until
        self.until = max(-limits.NEVER, min(until, limits.NEVER))


class WinChance(Message, kw_only=True, tag="win_chance"):
    """The game's own estimate that this team wins. With no `value`, it withdraws the last one."""

    value: Fraction | None = None


class Inspect(Message, kw_only=True):
    """Asks how the team, or one hero, is being played. It changes nothing."""

    hero: Id | None = None


class Close(Message, kw_only=True):
    """Ends the match."""

    winner: Team | None = None


class Opened(Message, kw_only=True):
    """Answers `open`."""

    version: int
    server: str
    recording: str | None = None
    adapted: bool | None = None


class Commands(Message, kw_only=True):
    """Answers the observation of that `id` and `time`, and any that it overtook."""

    time: float
    commands: list[records.Command]
    skipped: int | None = None
    resume: str | None = None
    adapted: bool | None = None
    reasons: list[records.Reason] | None = None


class Ok(Message, kw_only=True):
    """Answers `profile`, `level`, `favour`, `order` and `win_chance`."""

    resume: str


class Inspection(Message, kw_only=True):
    """Answers `inspect`."""

    resume: str
    orders: list[records.OrderInForce]
    skill: float | None = None


class Closed(Message, kw_only=True):
    """Answers `close`."""

    adapted: bool


class Notice(Message, kw_only=True, tag="warning"):
    """Something in a message was ignored. The rest of it was used."""

    message: str
    field: str | None = None


class Error(Message, kw_only=True):
    """A message was refused or, if `fatal`, the connection ends."""

    code: str
    message: str
    fatal: bool
    field: str | None = None
    retry: bool | None = None
    resume: str | None = None


Setting = Profile | Level | Favour | Order | WinChance
Request = Open | Observation | Setting | Inspect | Close
Reply = Opened | Commands | Ok | Inspection | Closed | Notice | Error
