"""The records of `gankai.game` as they travel. A field that is left out or null is None."""

from enum import Enum
from typing import Annotated

from msgspec import Meta, Struct

from gankai.bots.orders import OrderKind
from gankai.game import (
    UNKNOWN_ID,
    Activity,
    CommandKind,
    EventKind,
    Kind,
    Refusal,
    StatusKind,
    Team,
)
from gankai.game.schema import Number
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


def _open_ended(words: type[Enum]) -> Meta:
    """A game or a later version may know more words than these, so others are not refused."""
    examples = [word.value for word in words]
    return Meta(max_length=limits.NAME, examples=examples, extra={"words": examples})


KindWord = Annotated[str, _open_ended(Kind)]
StatusWord = Annotated[str, _open_ended(StatusKind)]
ActivityWord = Annotated[str, _open_ended(Activity)]
EventWord = Annotated[str, _open_ended(EventKind)]
RefusalWord = Annotated[str, _open_ended(Refusal)]


class Record(Struct, omit_defaults=True, gc=False):
    pass


class Status(Record):
    kind: StatusWord
    until: Moment | None = None
    amount: Number | None = None
    name: Name | None = None


class Ability(Record):
    id: Name
    rank: Count | None = None
    ready_at: Moment | None = None
    castable: bool | None = None
    cost: Number | None = None
    range: Number | None = None
    damage: Number | None = None


class HeroState(Record):
    level: Count | None = None
    experience: Number | None = None
    mana: Number | None = None
    max_mana: Number | None = None
    ability_power: Number | None = None
    crit_chance: Number | None = None
    gold: Number | None = None
    skill_points: Count | None = None
    items: Names | None = None
    abilities: Annotated[list[Ability], Meta(max_length=limits.LIST)] | None = None
    activity: ActivityWord | None = None


class Unit(Record):
    id: Id
    kind: KindWord
    team: Team
    x: Number
    y: Number
    hp: Number
    name: Name | None = None
    max_hp: Number | None = None
    shield: Number | None = None
    radius: Number | None = None
    vx: Number | None = None
    vy: Number | None = None
    move_speed: Number | None = None
    attack_damage: Number | None = None
    attack_range: Number | None = None
    attack_speed: Number | None = None
    physical_resist: Number | None = None
    magic_resist: Number | None = None
    target: Reference | None = None
    strikes_at: Moment | None = None
    owner: Reference | None = None
    statuses: Annotated[list[Status], Meta(max_length=limits.LIST)] | None = None
    tags: Names | None = None
    hero: HeroState | None = None


class Shot(Record):
    team: Team
    x: Number
    y: Number
    to_x: Number
    to_y: Number
    started_at: Time
    lands_at: Moment
    source: Reference | None = None
    target: Reference | None = None
    ability: Name | None = None
    radius: Number | None = None
    damage: Number | None = None


class Player(Record):
    hero: Id
    team: Team
    name: Name | None = None
    seat: Name | None = None
    seated_at: Moment | None = None
    level: Count | None = None
    kills: Count | None = None
    deaths: Count | None = None
    assists: Count | None = None
    last_hits: Count | None = None
    gold_earned: Number | None = None
    respawn_at: Moment | None = None


class Event(Record):
    kind: EventWord
    time: Time
    source: Reference | None = None
    target: Reference | None = None
    amount: Number | None = None
    name: Name | None = None
    x: Number | None = None
    y: Number | None = None


class Command(Record):
    kind: CommandKind
    hero: Id
    x: float | None = None
    y: float | None = None
    target: Reference | None = None
    name: Name | None = None
    tags: Names | None = None
    answers: Time | None = None


class Rejection(Record):
    command: Command
    reason: RefusalWord | None = None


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


class Reason(Record):
    """Why a hero, or with no `hero` the team's director, decided as it did."""

    time: float
    text: str
    hero: int | None = None
    order: str | None = None
    branch: list[str] | None = None
