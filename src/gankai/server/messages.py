"""What a client and the server say to each other. Each message is an object with a `type`."""

import math
from typing import Annotated, Literal

from msgspec import Meta, Struct

from gankai.bots.orders import OrderKind
from gankai.game import Description, Team
from gankai.game.schema import LARGEST, Fraction, Number
from gankai.server import limits, records
from gankai.server.changes import ChangesMessage
from gankai.server.records import ObservationMessage
from gankai.server.wire_types import Count, Id, Message, Moment, Name, Names, Record, Time

VERSION = 1

Spec = Annotated[str, Meta(max_length=limits.SPEC)]
_Events = Annotated[list[records.WireEvent], Meta(max_length=limits.EVENTS)]
_Rejections = Annotated[list[records.WireRejection], Meta(max_length=limits.EVENTS)]
_Value = bool | Annotated[int, Meta(ge=-int(LARGEST), le=int(LARGEST))] | Number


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


class PartialObservation(Struct, gc=False):
    """All that is read of an observation that a newer one overtakes."""

    type: Literal["observation"]
    time: Time
    team: Team | None = None
    events: _Events | None = None
    rejections: _Rejections | None = None
    win_chance: Fraction | None = None
    reasons: bool | None = None


class ProfileMessage(Message, kw_only=True):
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


class OrderMessage(Message, kw_only=True):
    """Gives a hero an order, in place of the last one of that kind."""

    hero: Id
    kind: OrderKind
    until: Moment
    reason: Name | None = None
    priority: Count | None = None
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


class Draft(Message, kw_only=True):
    """Asks for the team's next pick or ban, given the draft so far. It changes nothing."""

    ban: bool | None = None
    ours: Names | None = None
    theirs: Names | None = None
    banned: Annotated[tuple[Name, ...], Meta(max_length=limits.UNITS)] | None = None


class Close(Message, kw_only=True):
    """Ends the match."""

    winner: Team | None = None


class OrderInForce(Record):
    """What a hero has been told to do, by the director or the game."""

    hero: int
    kind: OrderKind
    until: Moment
    priority: int
    reason: str | None = None
    x: float | None = None
    y: float | None = None
    radius: float | None = None
    target: int | None = None
    lane: str | None = None
    changes: dict[str, bool | int | float] | None = None
    expected: float | None = None


class WireReason(Record):
    """Why a hero, or with no `hero` the team's director, decided as it did."""

    time: float
    text: str
    hero: int | None = None
    order: str | None = None
    branch: list[str] | None = None


class Opened(Message, kw_only=True):
    """Answers `open`."""

    version: int
    server: str
    recording: str | None = None
    adapted: bool | None = None
    changes: bool | None = None
    resume: str | None = None


class Commands(Message, kw_only=True):
    """Answers the observation of that `id` and `time`, and any that it overtook."""

    time: float
    commands: list[records.WireCommand]
    skipped: int | None = None
    resume: str | None = None
    adapted: bool | None = None
    reasons: list[WireReason] | None = None


class Ok(Message, kw_only=True):
    """Answers `profile`, `level`, `favour`, `order` and `win_chance`."""

    resume: str


class Inspection(Message, kw_only=True):
    """Answers `inspect`."""

    resume: str
    orders: list[OrderInForce]
    skill: float | None = None


class Drafted(Message, kw_only=True):
    """Answers `draft`."""

    hero: str


class Closed(Message, kw_only=True):
    """Answers `close`."""

    adapted: bool


class Notice(Message, kw_only=True, tag="warning"):
    """Something in a message was ignored, or the bots have corrected a skill's sheet."""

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


Setting = ProfileMessage | Level | Favour | OrderMessage | WinChance
Observed = ObservationMessage | ChangesMessage
Request = Open | Observed | Setting | Inspect | Draft | Close
Reply = Opened | Commands | Ok | Inspection | Drafted | Closed | Notice | Error
