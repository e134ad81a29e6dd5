"""Heroes, units, skills and items as data. The arena executes sheets; the bots reason from them."""

from typing import Annotated, ClassVar

from msgspec import Meta, structs

from gankai.game.effects import Effects, Requirements
from gankai.game.kit_terms import Pick
from gankai.game.schema import (
    Amount,
    Count,
    Data,
    Degrees,
    Distance,
    Fraction,
    Ids,
    Number,
    Seconds,
)
from gankai.game.terms import Hits, Kind, Purpose, Role, Targeting, Trigger

Few = tuple[Annotated[int, Meta(ge=0, le=100)], ...]


def at_rank(values: tuple[float, ...], rank: int) -> float:
    """A per-rank number. The last one listed serves every higher rank; none listed is 0."""
    return values[max(0, min(rank, len(values)) - 1)] if values else 0.0


class Stats(Data, frozen=True, kw_only=True):
    """What a unit starts with, gains per level, or gets from an item. They add up."""

    health: Number = 0.0
    mana: Number = 0.0
    health_regen: Number = 0.0
    """Per second, as is `mana_regen`."""
    mana_regen: Number = 0.0
    attack_damage: Number = 0.0
    ability_power: Number = 0.0
    armour: Number = 0.0
    """In the game's own points: an observation carries the fraction that they resist."""
    magic_resist: Number = 0.0
    attack_speed: Number = 0.0
    """Attacks per second, which `1 + attack_haste` multiplies."""
    attack_haste: Number = 0.0
    attack_range: Number = 0.0
    """From the attacker's centre to the target's edge, as is every range."""
    move_speed: Number = 0.0
    """Distance per second, which `1 + move_haste` multiplies."""
    move_haste: Number = 0.0
    crit_chance: Number = 0.0
    life_steal: Number = 0.0
    cooldown_reduction: Number = 0.0
    armour_penetration: Number = 0.0
    """The share of its victims' armour that it ignores. `magic_penetration` is the like."""
    magic_penetration: Number = 0.0
    tenacity: Number = 0.0
    """The share by which enemies' slows and crowd control on it are shorter."""
    slow_resist: Number = 0.0
    """The share by which slows on it are weaker."""
    evasion: Number = 0.0
    """The share of attacks that miss it."""
    accuracy: Number = 0.0
    """The share of evasion that its attacks ignore or, below 0, of its attacks that miss."""
    damage_dealt: Number = 0.0
    """The share more that it deals. `skill_damage` is the same for skills alone."""
    skill_damage: Number = 0.0
    damage_taken: Number = 0.0
    """The share more that it takes. The next two are the same for one type."""
    physical_taken: Number = 0.0
    magic_taken: Number = 0.0
    attack_block: Number = 0.0
    """Points that come off each attack on it, before armour."""
    healing_taken: Number = 0.0
    """The share more that heals and regeneration restore to it."""
    skill_steal: Number = 0.0
    """As `life_steal`, for the damage of its skills."""
    crit_damage: Number = 0.0
    """Added to the game's multiplier for its critical hits."""
    cast_range: Number = 0.0
    """Added to the range of its aimed skills."""
    cost_reduction: Number = 0.0
    """The share that comes off its skills' costs."""
    vision: Number = 0.0
    """Added to its sight."""
    shot_speed: Number = 0.0
    """Added to the speed of its attack's projectile. With no speed left, it strikes at once."""
    buff_duration: Number = 0.0
    """The share longer that what it puts on its own side lasts. The next is for enemies."""
    debuff_duration: Number = 0.0


class RankedValues(Data, frozen=True, kw_only=True):
    """Numbers of a skill that change with its rank. Each list replaces the key of that name."""

    range: tuple[Distance, ...] = ()
    radius: tuple[Distance, ...] = ()
    cast_time: tuple[Seconds, ...] = ()
    delay: tuple[Seconds, ...] = ()
    interval: tuple[Seconds, ...] = ()
    projectile_speed: tuple[Amount, ...] = ()
    dash_speed: tuple[Amount, ...] = ()
    leash: tuple[Distance, ...] = ()
    every: tuple[Count, ...] = ()
    threshold: tuple[Fraction, ...] = ()


class SkillSheet(Data, frozen=True, kw_only=True):
    """An ability of a hero, an item or a spell."""

    targeting: Targeting
    name: str = ""
    about: str = ""
    hits: Hits = Hits.ENEMIES
    hits_structures: bool = False
    """Whether the damage that it deals at once works on enemy towers and cores too."""
    range: Distance = 0.0
    radius: Distance = 0.0
    cast_time: Seconds = 0.0
    """How long the caster stands still before it goes off."""
    delay: Seconds = 0.0
    """How long an area is shown on the ground before it hits."""
    projectile_speed: Amount = 0.0
    """0 arrives at once."""
    pierces: bool = False
    """Whether a skillshot flies on after its first hit."""
    dash_speed: Amount = 0.0
    """Above 0, the caster itself travels to the unit or the point, and hits on arrival."""
    cost: tuple[Amount, ...] = ()
    """Mana by rank."""
    cooldown: tuple[Seconds, ...] = ()
    levels: tuple[Count, ...] = ()
    """The hero level that each rank needs. With none, it is at rank 1 from the start."""
    ultimate: bool = False
    effects: Effects = ()
    purposes: tuple[Purpose, ...] = ()
    """Needed for an opaque skill only; otherwise the bots read them from the effects."""
    trigger: Trigger = Trigger.ALWAYS
    every: Count = 1
    """A passive goes off on every so many of its triggers."""
    threshold: Fraction = 0.0
    by_rank: RankedValues | None = None

    resource: str = ""
    """What `cost` and `upkeep` are paid in: `health`, or one of the hero's. Left out, mana."""
    charges: Few = ()
    """By rank, the casts that it stores. One comes back with each cooldown."""
    only_if: Requirements = ()
    """All must hold: of the target for it to be hit, and of anything else for it to go off."""
    unless: Requirements = ()
    pierces_immunity: bool = False
    dispellable: bool = True
    """Whether a `remove` effect's `removes` can take what it leaves."""

    duration: tuple[Seconds, ...] = ()
    """By rank, how long it lasts where it lands: on the ground, on a unit or round its caster."""
    interval: Seconds = 0.0
    """Seconds between the pulses of a lasting skill. With 0 it has one."""
    channel: bool = False
    """Whether its caster must stand and do nothing else while it lasts."""
    toggle: bool = False
    """Whether casting it again ends it. With no `duration`, it lasts until then."""
    upkeep: tuple[Amount, ...] = ()
    """By rank, its cost for each second that it lasts."""
    stays: bool = False
    """Whether it stays where it landed, and does not follow its caster or its unit."""
    drift: Amount = 0.0
    """The speed at which it moves on, in the direction that it was aimed."""
    leash: Distance = 0.0
    """It breaks when its centre is farther than this from its caster."""
    trap: bool = False
    """Whether enemies cannot see it, and it waits to make its one pulse until it can hit."""
    wall: bool = False
    """Whether nothing can walk into it while it lasts."""
    reveals: bool = False
    """Whether the caster's team sees into it while it lasts."""

    angle: Degrees = 0.0
    """Makes a `direction` skill a cone, this many degrees wide."""
    inner_radius: Distance = 0.0
    """Makes an area a ring."""
    end_radius: Distance | None = None
    """What `radius` has become at the end of a line, or of a lasting area's time."""
    across: Distance = 0.0
    """Makes a `point` skill a line of this length, square to the direction of the cast."""
    scatter: Distance = 0.0
    """Each pulse lands at random within this distance of the centre."""
    shots: Few = ()
    """By rank, how many lines a `direction` skill sends, fanned over `spread` degrees."""
    spread: Degrees = 0.0
    returns: bool = False
    """Whether a line flies back to its caster, and hits again."""
    sweeps: bool = False
    """Whether a dash hits those that it passes. Unless it `pierces`, the first one stops it."""
    most_targets: Few = ()
    """By rank, the most units that a line or one pulse hits."""
    pick: Pick = Pick.NEAREST
    bounces: Few = ()
    """By rank, how often it goes on from a unit to another within `bounce_range`."""
    bounce_range: Distance = 0.0
    revisits: bool = False
    """Whether it can bounce to a unit that it has hit."""
    falloff: tuple[Number, ...] = ()
    """By rank, the share by which each hit's damage and healing is less than the last one's."""

    chance: tuple[Fraction, ...] = ()
    """By rank, the share of its triggers on which a passive goes off."""
    after: Ids = ()
    """A passive is set off only by these skills."""
    around_self: bool = False
    """Whether a passive hits as a `self` skill does, whatever its trigger."""

    rank_of: str = ""
    """Another skill of its hero, whose rank it has. It then takes no skill points."""
    min_range: Distance = 0.0
    """A point that is nearer than this is moved out to it."""
    offset: Number = 0.0
    """How far ahead of its unit its line starts or its area is centred. Below 0 is behind."""
    ends_at_aim: bool = False
    """Whether a line ends at the point aimed at, if that is within `range`."""
    orbit: Number = 0.0
    """The degrees a second by which a lasting skill turns round its unit, anticlockwise."""
    sight: Distance = 0.0
    """The caster's team sees this far round its shot, its zone or its landing."""
    sight_time: Seconds = 0.0
    """For how long it goes on seeing where the skill has been."""

    instead_of_a_list: ClassVar = {
        key: f"For a list by rank, write by_rank = {{ {key} = [...] }}."
        for key in RankedValues.__struct_fields__
    }

    def __post_init__(self) -> None:
        # So that whoever does not know the rank still reads a true number.
        for key, value in _ranked(self, 1).items():
            structs.force_setattr(self, key, value)


def _ranked(sheet: SkillSheet, rank: int) -> dict[str, float]:
    lists = structs.asdict(sheet.by_rank) if isinstance(sheet.by_rank, RankedValues) else {}
    return {key: at_rank(it, rank) for key, it in lists.items() if it and isinstance(it, tuple)}


def sheet_at_rank(sheet: SkillSheet, rank: int) -> SkillSheet:
    """The sheet with the numbers of its `by_rank` in their places."""
    if sheet.by_rank is None:
        return sheet
    return structs.replace(sheet, by_rank=None, **_ranked(sheet, rank))


class ResourceSheet(Data, frozen=True, kw_only=True):
    """A number that a hero has beside health and mana, such as rage or an attribute."""

    name: str = ""
    start: Amount = 0.0
    """What it has at the start of each life."""
    most: Amount | None = None
    per_second: Number = 0.0
    growth: Amount = 0.0
    """Gained per level."""
    stats: Stats = Stats()
    """What each point of it gives."""


class UnitSheet(Data, frozen=True, kw_only=True):
    """A type of unit. It supplies whatever an observation of such a unit leaves out."""

    kind: Kind = Kind.OTHER
    name: str = ""
    about: str = ""
    stats: Stats = Stats()
    growth: Stats = Stats()
    """Gained per level by a hero, per rank by a summon, and per minute by anything else."""
    radius: Distance = 0.0
    sight: Distance = 0.0
    windup: Seconds = 0.0
    """From the start of an attack until it strikes or is launched."""
    projectile_speed: Amount = 0.0
    """0 strikes at once."""
    gold: Amount = 0.0
    """For killing, taking or capturing it, as is `experience`."""
    experience: Amount = 0.0
    score: Amount = 0.0
    """To the team that kills or takes it. A point gives this much a second to its holder."""
    buff: str = ""
    """For a pickup: the id of the skill whose effects go to the hero that takes it."""
    capture_time: Seconds = 0.0
    """How long a hero must stand within the `radius` of a pickup or a point. 0 is a touch."""
    roams: bool = False
    """For a monster: whether it wanders the map and attacks unprovoked, with no camp to keep to."""
    skills: Ids = ()
    """Ids in the description's `skills`, passives among them. Only a hero has any but those."""
    commanded: bool = False
    """For a summon: whether it takes its owner's commands to move, attack and stop."""


class HeroSheet(UnitSheet, frozen=True, kw_only=True):
    """A type of hero: a unit's sheet with a role and abilities."""

    kind: Kind = Kind.HERO
    role: Role = Role.FIGHTER
    resources: Annotated[dict[str, ResourceSheet], Meta(max_length=8)] = {}


class ItemSheet(Data, frozen=True, kw_only=True):
    """An item of the shop: its price in gold, its recipe and what it gives."""

    price: Amount
    """In all. The parts that a buyer already holds are used up and come off it."""
    name: str = ""
    about: str = ""
    parts: Ids = ()
    stats: Stats = Stats()
    skills: Ids = ()
    """The actives and passives that its holder has."""
    consumable: bool = False
    """Whether casting its skill uses it up."""
