"""A moment of a match as data, from which the arena can start."""

from typing import Annotated, Literal

from msgspec import Meta

from gankai.arena.ids import MOST_HEROES
from gankai.arena.landmarks import Place
from gankai.game import BOT, DamageType, EffectKind, Stat, Team
from gankai.game.schema import Amount, Count, Data, Fraction, Number, Point, Seconds

Tally = Annotated[int, Meta(ge=0, le=1_000_000)]


class Lasting(Data, frozen=True, kw_only=True):
    """An effect that is already on a unit."""

    kind: EffectKind
    seconds: Seconds = 0.0
    """Left to run. 0 is for ever."""
    amount: Number = 0.0
    """A slow's fraction, the size of a shield or a buff, or damage, healing or mana per second."""
    stat: Stat | None = None
    status: str = ""
    """For the kind `status`: which one."""
    damage_type: DamageType = DamageType.TRUE
    name: str = ""
    """The ability that caused it."""
    stacks: Count = 1
    """`amount` is of each."""
    resource: str = ""
    """What a buff or mana changes, in place of a stat or mana."""


class UnitSetup(Data, frozen=True, kw_only=True):
    """The health and effects with which any unit starts."""

    health: Fraction = 1.0
    hp: Amount | None = None
    """In points, in place of `health`."""
    effects: Annotated[tuple[Lasting, ...], Meta(max_length=100)] = ()


class MinionSetup(UnitSetup, frozen=True, kw_only=True):
    """A minion at the start. It marches down the nearest lane."""

    name: str
    at: Place
    theirs: bool = False
    back: Number = 0.0
    """How far from `at` it stands towards its own base."""
    aside: Number = 0.0
    max_hp: Amount | None = None
    """Left out, what its sheet gives at this time. Its attack grows in proportion."""


class HeroSetup(UnitSetup, frozen=True, kw_only=True):
    """A hero at the start: its place, level, items and score."""

    name: str
    """A hero's id, or a role."""
    at: Place | None = None
    """Left out, where it starts a match."""
    theirs: bool = False
    back: Number = 0.0
    aside: Number = 0.0
    level: Count = 1
    experience: Annotated[float, Meta(ge=0, lt=1)] = 0.0
    """The share of the way to the next level."""
    mana: Fraction = 1.0
    mana_points: Amount | None = None
    gold: Amount = 0.0
    items: tuple[str, ...] = ()
    ranks: dict[str, Tally] | None = None
    """By skill. Left out, its points are spent evenly, on the ultimate whenever that is allowed."""
    cooldowns: dict[str, Seconds] = {}
    """Left to wait, by ability."""
    charges: dict[str, Tally] = {}
    """Stored, by ability. Left out it has them all or, with a cooldown, none."""
    resources: dict[str, Amount] = {}
    """By id, with what its levels and buffs add. Left out, what it starts a life with."""
    seat: str = BOT
    dead: Seconds = 0.0
    """How long until it respawns. Where heroes do not, any time above 0 is for ever."""
    kills: Tally = 0
    deaths: Tally = 0
    assists: Tally = 0
    last_hits: Tally = 0
    gold_earned: Amount = 0.0


class StructureSetup(UnitSetup, frozen=True, kw_only=True):
    """The tower or the core nearest to `at`. With no health it has fallen."""

    at: Place


class MonsterSetup(UnitSetup, frozen=True, kw_only=True):
    """One of the monsters of this name in the camp nearest to `at`. With no health it is dead."""

    name: str
    at: Place
    stands: Point | None = None
    """Where it is now, if it has left its camp."""


class PointSetup(Data, frozen=True, kw_only=True):
    """The capture point nearest to `at`."""

    at: Place
    holder: Literal["ours", "theirs", "nobody"] = "nobody"
    health: Annotated[float, Meta(gt=0, le=1)] = 1.0
    """The share of its capture that is still to do."""


class PickupSetup(Data, frozen=True, kw_only=True):
    """The pickup nearest to `at`."""

    at: Place
    up_in: Seconds = 0.0
    """How long until it appears."""


class Snapshot(Data, frozen=True, kw_only=True):
    """The clock, the settings and the units from which a match starts."""

    side: Team = Team.BLUE
    """Which side is ours."""
    clock: Seconds = 0.0
    waves: bool = False
    """Whether waves come when the rules say."""
    camps: bool = False
    """Whether camps fill and pickups appear when the rules say."""
    towers: bool = True
    """False leaves only the cores."""
    fog: bool = True
    """False lifts it."""
    heroes: Annotated[tuple[HeroSetup, ...], Meta(max_length=2 * MOST_HEROES)] = ()
    minions: Annotated[tuple[MinionSetup, ...], Meta(max_length=5000)] = ()
    structures: Annotated[tuple[StructureSetup, ...], Meta(max_length=1000)] = ()
    monsters: Annotated[tuple[MonsterSetup, ...], Meta(max_length=1000)] = ()
    points: Annotated[tuple[PointSetup, ...], Meta(max_length=1000)] = ()
    pickups: Annotated[tuple[PickupSetup, ...], Meta(max_length=1000)] = ()
    our_score: Amount = 0.0
    their_score: Amount = 0.0
