"""What an observation shows of a cast: whether it can be paid for, and whom it can be aimed at.

It serves those who read sheets beside the bots: the audit, the sparring opponents and agents.
"""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.game.kit_terms import Fact, Measure, Who
from gankai.game.kits.amounts import KINDS_BY_FACT, QuantitySpec, Reading, RequirementSpec
from gankai.game.kits.book import SkillBook
from gankai.game.kits.specs import SkillSpec
from gankai.game.observation import Ability, HeroState, Unit
from gankai.game.terms import DamageType, Kind, Stat, Targeting, known
from gankai.game.trait_table import BLOCKS_SKILLS, UNTARGETABLE

_BLANK: Final = HeroState()


@final
class ObservedReading(Reading):
    """A cast at a unit, as `units` show it. What they do not show reads as 0 or false."""

    def __init__(self, book: SkillBook, units: list[Unit], caster: Unit, target: Unit) -> None:
        self._book: Final = book
        self._units: Final = units
        self._caster: Final = caster
        self._target: Final = target
        self.has_guessed = False
        """Whether it has been asked for any such thing."""

    def allows(self, requirements: list[RequirementSpec], in_doubt: bool) -> bool:
        """Whether all are met. One that cannot be told counts as `in_doubt`."""
        for spec in requirements:
            self.has_guessed = False
            holds = self.holds(spec)
            if not (in_doubt if self.has_guessed else holds):
                return False
        return True

    def quantity(self, spec: QuantitySpec) -> float:
        unit = self._unit(spec.of)
        if spec.status:
            rows = self._book.traits
            stacks = [it.stacks for it in unit.statuses if rows.status(it).status == spec.status]
            return float(sum(stacks))
        if spec.resource:
            return _resource(unit, spec.resource)
        by = spec.by
        value = _stat(unit, spec.stat) if by is None else self._measure(by, unit, spec.radius)
        self.has_guessed = self.has_guessed or not known(value)
        return value if known(value) else 0.0

    def has_trait(self, who: Who, trait: i64) -> bool:
        return self._book.traits.active(self._unit(who)) & trait != 0

    def trigger_type(self) -> DamageType | None:
        self.has_guessed = True
        return None

    def is_a(self, spec: RequirementSpec, fact: Fact) -> bool:
        unit, caster = self._unit(spec.of), self._caster
        if fact is Fact.ENEMY or fact is Fact.ALLY:
            return (unit.team is caster.team) == (fact is Fact.ALLY)
        if fact is Fact.CASTER or fact is Fact.CARRIER:
            return unit.id == caster.id
        if fact is Fact.STRUCTURE:
            return unit.kind is Kind.TOWER or unit.kind is Kind.CORE
        if fact is Fact.OWN_SUMMON:
            return unit.owner == caster.id
        if fact is Fact.ILLUSION:
            return unit.owner >= 0 and unit.name in self._book.game.heroes
        if fact is Fact.MOVING and known(unit.vx + unit.vy):
            return unit.vx != 0.0 or unit.vy != 0.0
        if fact in KINDS_BY_FACT:
            return unit.kind is KINDS_BY_FACT[fact]
        self.has_guessed = True
        return False

    def _unit(self, who: Who) -> Unit:
        return self._target if who is Who.TARGET or who is Who.PRIMARY else self._caster

    def _measure(self, by: Measure, unit: Unit, radius: float) -> float:
        state = unit.hero or _BLANK
        if by is Measure.LEVEL:
            return float(state.level)
        if by is Measure.CURRENT_HEALTH:
            return unit.hp
        if by is Measure.MISSING_HEALTH:
            return unit.max_hp - unit.hp
        if (by is Measure.HEALTH_SHARE or by is Measure.MISSING_SHARE) and unit.max_hp > 0.0:
            share = unit.hp / unit.max_hp
            return share if by is Measure.HEALTH_SHARE else 1.0 - share
        if by is Measure.CURRENT_MANA:
            return state.mana
        if by is Measure.MISSING_MANA:
            return state.max_mana - state.mana
        if by is Measure.MANA_SHARE and state.max_mana > 0.0:
            return state.mana / state.max_mana
        if by is Measure.DISTANCE:
            return _distance(self._caster, self._target)
        if by is Measure.ALLIED_HEROES_NEAR or by is Measure.ENEMY_HEROES_NEAR:
            return self._heroes_near(unit, radius, by is Measure.ALLIED_HEROES_NEAR)
        return math.nan

    def _heroes_near(self, unit: Unit, radius: float, allied: bool) -> float:
        count = 0.0
        for other in self._units:
            is_counted = other.kind is Kind.HERO and other.hp > 0.0 and other.id != unit.id
            if is_counted and (other.team is self._caster.team) == allied:
                body = other.radius if known(other.radius) else 0.0
                count += 1.0 if _distance(unit, other) <= radius + body else 0.0
        return count


def _distance(a: Unit, b: Unit) -> float:
    return math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y))


def _resource(unit: Unit, id: str) -> float:
    for resource in (unit.hero or _BLANK).resources:
        if resource.id == id:
            return resource.amount
    return 0.0


def _stat(unit: Unit, stat: Stat | None) -> float:
    if stat is Stat.HEALTH:
        return unit.max_hp
    if stat is Stat.ATTACK_DAMAGE:
        return unit.attack_damage
    if stat is Stat.MANA:
        return (unit.hero or _BLANK).max_mana
    return (unit.hero or _BLANK).ability_power if stat is Stat.ABILITY_POWER else math.nan


def can_afford(book: SkillBook, hero: Unit, ability: Ability, spec: SkillSpec) -> bool:
    """Whether the hero has the mana, health or resource for a cast. Unknown mana is enough."""
    state = hero.hero or _BLANK
    cost = ability.cost if known(ability.cost) else spec.cost
    if not spec.resource or spec.resource == "mana":
        return not state.mana < cost
    if cost <= 0.0 or spec.resource == "health":
        return cost < hero.hp
    sheet = book.game.heroes.get(hero.name)
    pool = None if sheet is None else sheet.resources.get(spec.resource)
    unspendable = 0.0 if pool is None else float(pool.growth) * max(0, state.level - 1)
    return not _resource(hero, spec.resource) - unspendable < cost


def meets_conditions(
    book: SkillBook, units: list[Unit], hero: Unit, spec: SkillSpec, in_doubt: bool
) -> bool:
    """Whether the skill's requirements hold that are not about its target."""
    if not spec.gates:
        return True
    has_target = spec.targeting is Targeting.UNIT
    gates = [one for one in spec.gates if not (has_target and one.of is Who.PRIMARY)]
    return ObservedReading(book, units, hero, hero).allows(gates, in_doubt)


def can_affect(
    book: SkillBook, units: list[Unit], hero: Unit, spec: SkillSpec, other: Unit, in_doubt: bool
) -> bool:
    """Whether the skill would hit that unit, if it reached it."""
    is_ally = other.team is hero.team
    if not spec.can_hit(other.kind, is_ally):
        return False
    if not is_ally and not spec.pierces_immunity and book.traits.active(other) & BLOCKS_SKILLS:
        return False
    return not spec.picks or ObservedReading(book, units, hero, other).allows(spec.picks, in_doubt)


def can_target(
    book: SkillBook, units: list[Unit], hero: Unit, spec: SkillSpec, other: Unit, in_doubt: bool
) -> bool:
    """Whether a `unit` skill can be aimed at that unit, at any distance."""
    if other.team is not hero.team and book.traits.active(other) & UNTARGETABLE:
        return False
    asked = [one for one in spec.gates if one.of is Who.PRIMARY]
    if asked and not ObservedReading(book, units, hero, other).allows(asked, in_doubt):
        return False
    return can_affect(book, units, hero, spec, other, in_doubt)
