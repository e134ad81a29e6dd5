"""What a skill does to a unit: effects, what they scale with, and their requirements."""

from typing import Annotated, ClassVar

from msgspec import Meta

from gankai.game.kit_terms import Anchor, Dispel, Fact, Measure, Phase, ScalingPart, Trait, Who
from gankai.game.schema import Amount, Count, Data, Degrees, Distance, Number, Seconds
from gankai.game.terms import DamageType, EffectKind, Recipient, Stat

_BY_RANK = "For a ratio by rank, write scaling = [{{ {}, ratio = [...] }}]."


class Quantity(Data, frozen=True, kw_only=True):
    """A number that is read as an effect is applied. It has one of the four keys after `of`."""

    of: Who | None = None
    """Whose it is. A requirement asks about the target unless this says otherwise."""
    stat: Stat | None = None
    by: Measure | None = None
    status: str = ""
    """The stacks of this status, which are 0 without it."""
    resource: str = ""
    radius: Distance = 0.0
    """For what is `near`."""


class Scaling(Quantity, frozen=True, kw_only=True):
    """A term of an effect's size or duration: `ratio` times a quantity."""

    ratio: tuple[Number, ...] = (1.0,)
    """By rank, as is `most`."""
    above: Number = 0.0
    """Only the part of the quantity above this counts."""
    most: tuple[Amount, ...] = ()
    """The largest that the term can be, either way."""
    adds_to: ScalingPart = ScalingPart.AMOUNT
    step: Amount = 0.0
    """The quantity counts only in whole multiples of this."""


class Requirement(Quantity, frozen=True, kw_only=True):
    """A test of a unit or a quantity. It holds if all that it gives does."""

    is_a: Fact | None = None
    trait: Trait | None = None
    """The unit has a status with this trait."""
    at_least: tuple[Number, ...] = ()
    """By rank, as is `below`. With neither, the quantity must be above 0."""
    below: tuple[Number, ...] = ()
    angle: Degrees = 0.0
    """For `facing`: how wide its front is. Left out, 180."""
    damage_type: DamageType | None = None
    """The damage that set the passive off is of this type."""


Requirements = Annotated[tuple[Requirement, ...], Meta(max_length=16)]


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
    when: Phase | None = None
    """Left out: on each hit, or for the caster and the carrier, as the skill goes off."""
    scaling: Annotated[tuple[Scaling, ...], Meta(max_length=16)] = ()
    only_if: Requirements = ()
    """It is applied only if all of these hold."""
    unless: Requirements = ()
    """It is not applied if any of these holds."""
    permanent: bool = False
    """Whether what it leaves never ends, not even at a death."""
    separate: bool = False
    """Whether each application has its own timer, up to `stacks` of them."""
    drain: tuple[Amount, ...] = ()
    """By rank, the share of its damage that heals the caster."""
    lethal: bool = True
    """If not, its damage leaves at least 1 health."""
    resource: str = ""
    """What a `mana` effect or a buff changes, in place of mana or a stat."""
    skill: str = ""
    """What it casts, refreshes or ends; for a push, what goes off if a wall stops it."""
    unit: str = ""
    """What it summons: an id in the description's `units`."""
    removes: Dispel | None = None
    place: Anchor | None = None
    """Where a push is away from, or where a teleport, a summon or a cast goes."""
    speed: Amount = 0.0
    """Of a push. 0 moves its victim at once."""
    at_skill: str = ""
    """In place of `place`: where the caster's newest shot or zone of this skill is now."""
    absorbs: DamageType | None = None
    """The one type of damage that a shield takes."""

    instead_of_a_list: ClassVar = {
        "attack_ratio": _BY_RANK.format('stat = "attack_damage", of = "caster"'),
        "power_ratio": _BY_RANK.format('stat = "ability_power", of = "caster"'),
        "health_ratio": _BY_RANK.format('stat = "health", of = "caster"'),
        "target_health_ratio": _BY_RANK.format('stat = "health", of = "target"'),
        "missing_health_ratio": _BY_RANK.format('by = "missing_health", of = "target"'),
    }


Effects = Annotated[tuple[Effect, ...], Meta(max_length=64)]
