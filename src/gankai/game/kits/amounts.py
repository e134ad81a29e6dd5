"""Quantities, scaling and requirements at one rank, and how each is worked out."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.game.effects import Quantity, Requirement, Scaling
from gankai.game.kit_terms import Fact, Measure, ScalingPart, Who
from gankai.game.schema import LARGEST
from gankai.game.sheets import at_rank
from gankai.game.terms import FOREVER, INSTANT, DamageType, Kind, Stat
from gankai.game.trait_table import mask_of

STAT_INDEX: Final = {stat: index for index, stat in enumerate(Stat)}
"""Of each stat in a list of them all."""

KINDS_BY_FACT: Final = {
    Fact.HERO: Kind.HERO,
    Fact.MINION: Kind.MINION,
    Fact.MONSTER: Kind.MONSTER,
    Fact.SUMMON: Kind.SUMMON,
}

MEASURES_OF_A_HIT: Final = tuple(Measure)[list(Measure).index(Measure.DISTANCE) :]
"""Those that are no unit's."""


class QuantitySpec:
    """A `Quantity`, in compiled fields."""

    def __init__(self, quantity: Quantity) -> None:
        self.of: Final[Who] = quantity.of or Who.TARGET
        self.stat: Final[Stat | None] = quantity.stat
        self.stat_index: Final[int] = -1 if quantity.stat is None else STAT_INDEX[quantity.stat]
        self.by: Final[Measure | None] = quantity.by
        self.status: Final[str] = quantity.status
        self.resource: Final[str] = quantity.resource
        self.radius: Final = float(quantity.radius)
        self.is_given: Final = bool(
            quantity.stat or quantity.by or quantity.status or quantity.resource
        )


@final
class ScalingSpec(QuantitySpec):
    """A `Scaling` at one rank."""

    def __init__(self, scaling: Scaling, rank: int) -> None:
        super().__init__(scaling)
        self.ratio: Final = float(at_rank(scaling.ratio, rank))
        self.step: Final = float(scaling.step)
        self.above: Final = float(scaling.above)
        self.most: Final = float(at_rank(scaling.most, rank)) if scaling.most else FOREVER
        self.part: Final[ScalingPart] = scaling.adds_to

    def term(self, quantity: float) -> float:
        """What it adds when its quantity is that."""
        counted = max(0.0, quantity - self.above) if self.above != 0.0 else quantity
        if self.step > 0.0:
            counted = math.floor(counted / self.step + INSTANT) * self.step
        return max(-self.most, min(self.most, self.ratio * counted))


@final
class RequirementSpec(QuantitySpec):
    """A `Requirement` at one rank. One from an `unless` list is `negated`."""

    def __init__(self, requirement: Requirement, rank: int, negated: bool) -> None:
        super().__init__(requirement)
        at_least, below = requirement.at_least, requirement.below
        self.negated: Final = negated
        self.fact: Final[Fact | None] = requirement.is_a
        self.trait: Final[i64] = 0 if requirement.trait is None else mask_of([requirement.trait])
        self.at_least: Final = float(at_rank(at_least, rank) if at_least else -FOREVER)
        self.below: Final = float(at_rank(below, rank) if below else FOREVER)
        self._is_bounded: Final = bool(at_least or below)
        self.damage_type: Final[DamageType | None] = requirement.damage_type
        self.angle: Final = float(requirement.angle or 180.0)
        asks_the_trigger = self.by is Measure.TRIGGER_AMOUNT or (
            self.fact in (None, Fact.ATTACKER) and not self.is_given and self.trait == 0
        )
        self.is_of_target: Final = self.of is Who.TARGET and not asks_the_trigger
        """Whether, on a skill, it picks those who are hit. Any other says if the skill goes off."""

    def allows(self, quantity: float) -> bool:
        """Whether its quantity may be that."""
        return self.at_least <= quantity < self.below if self._is_bounded else quantity > 0.0


class Reading:
    """The moment at which an effect is applied, as the arena has it or a forecast expects it."""

    def quantity(self, spec: QuantitySpec) -> float:
        """The number that it names."""
        raise NotImplementedError

    def is_a(self, spec: RequirementSpec, fact: Fact) -> bool:
        """Whether the unit that it asks about is that."""
        raise NotImplementedError

    def has_trait(self, who: Who, trait: i64) -> bool:
        """Whether that unit has a status with the trait."""
        raise NotImplementedError

    def trigger_type(self) -> DamageType | None:
        """The type of the damage that set the passive off, if damage did."""
        return None

    def is_such(self, spec: RequirementSpec, fact: Fact) -> bool:
        """As `is_a`, for any fact: that is asked only about those which are not two in one."""
        if fact is Fact.ENEMY_HERO or fact is Fact.ALLIED_HERO:
            side = Fact.ENEMY if fact is Fact.ENEMY_HERO else Fact.ALLY
            return self.is_a(spec, Fact.HERO) and self.is_a(spec, side)
        return self.is_a(spec, fact)

    def holds(self, spec: RequirementSpec) -> bool:
        """Whether one requirement is met."""
        fact = spec.fact
        is_true = (
            (fact is None or self.is_such(spec, fact))
            and (spec.damage_type is None or spec.damage_type is self.trigger_type())
            and (spec.trait == 0 or self.has_trait(spec.of, spec.trait))
            and (not spec.is_given or spec.allows(self.quantity(spec)))
        )
        return is_true != spec.negated

    def meets(self, requirements: list[RequirementSpec]) -> bool:
        """Whether all are met."""
        for spec in requirements:
            if not self.holds(spec):
                return False
        return True

    def added(self, terms: list[ScalingSpec], part: ScalingPart) -> float:
        """The sum of the terms that go to that part."""
        total = 0.0
        for spec in terms:
            if spec.part is part:
                total += spec.term(self.quantity(spec))
        return total

    def scaled(self, terms: list[ScalingSpec], size: float) -> float:
        """An effect's size with its scaling."""
        size += self.added(terms, ScalingPart.AMOUNT)
        return bounded(size * max(0.0, 1.0 + self.added(terms, ScalingPart.MULTIPLIER)))


def bounded(size: float) -> float:
    """No larger than a declared number can be, so that one which feeds on itself stays finite."""
    return max(-LARGEST, min(LARGEST, size))


def requirements_at(
    only_if: tuple[Requirement, ...], unless: tuple[Requirement, ...], rank: int
) -> list[RequirementSpec]:
    """Both lists as one, all of which must be met."""
    specs = [RequirementSpec(one, rank, False) for one in only_if]
    return specs + [RequirementSpec(one, rank, True) for one in unless]
