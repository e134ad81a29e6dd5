"""Heroes, units, skills and items as data. The arena executes sheets; the bots reason from them."""

from typing import Annotated

from msgspec import Meta

from gankai.game.schema import Amount, Data, Distance, Fraction, Number, Seconds
from gankai.game.terms import (
    DamageType,
    EffectKind,
    Hits,
    Kind,
    Purpose,
    Recipient,
    Role,
    Stat,
    Targeting,
    Trigger,
)

Count = Annotated[int, Meta(ge=1, le=1000)]
Ids = Annotated[tuple[str, ...], Meta(max_length=64)]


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


class Effect(Data, frozen=True, kw_only=True):
    """One thing that an ability does. Its size is `amount` plus each ratio times its stat."""

    kind: EffectKind
    on: Recipient = Recipient.HIT
    amount: tuple[Number, ...] = ()
    """By rank, as is `duration`."""
    duration: tuple[Seconds, ...] = ()
    attack_ratio: Number = 0.0
    """Of the caster's attack damage."""
    power_ratio: Number = 0.0
    """Of the caster's ability power."""
    health_ratio: Number = 0.0
    """Of the caster's full health."""
    target_health_ratio: Number = 0.0
    """Of the recipient's full health."""
    missing_health_ratio: Number = 0.0
    """Of the health that the recipient has lost."""
    damage_type: DamageType = DamageType.PHYSICAL
    stat: Stat | None = None
    """What a buff changes."""
    status: str = ""
    """For the kind `status`: a built-in status, or an id in the description's `statuses`."""
    stacks: Count = 1
    """How many times a buff adds up. Applying it again always renews it."""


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
    effects: Annotated[tuple[Effect, ...], Meta(max_length=64)] = ()
    purposes: tuple[Purpose, ...] = ()
    """Needed for an opaque skill only; otherwise the bots read them from the effects."""
    trigger: Trigger = Trigger.ALWAYS
    every: Count = 1
    """A passive goes off on every so many of its triggers."""
    threshold: Fraction = 0.0


class UnitSheet(Data, frozen=True, kw_only=True):
    """A type of unit. It supplies whatever an observation of such a unit leaves out."""

    kind: Kind = Kind.OTHER
    name: str = ""
    about: str = ""
    stats: Stats = Stats()
    growth: Stats = Stats()
    """Gained per level by a hero, and per minute by anything else."""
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


class HeroSheet(UnitSheet, frozen=True, kw_only=True):
    """A type of hero: a unit's sheet with a role and abilities."""

    kind: Kind = Kind.HERO
    role: Role = Role.FIGHTER
    skills: Ids = ()
    """Ids in the description's `skills`, passives among them."""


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
