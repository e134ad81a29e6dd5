"""A playout's answers to what an effect's scaling and requirements ask."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from gankai.bots.world.kits.figures import Figure
from gankai.bots.world.kits.state import ForeseenCast, PlayoutState
from gankai.game.kit_terms import Fact, Measure, Who
from gankai.game.kits.amounts import KINDS_BY_FACT, QuantitySpec, Reading, RequirementSpec
from gankai.game.terms import DamageType, Kind
from gankai.game.trait_table import INVISIBLE

_MAY_HOLD: Final = 0.35
"""How often a requirement on a unit's state is met in a typical fight, unless the cast meets it."""
_TYPICAL_STACKS: Final = 4.0
"""A typical unit has half of a status's stacks, but no more than this."""
_LONG_AGO: Final = 86_400.0
_OF_STATE: Final = (
    Fact.MELEE,
    Fact.MOVING,
    Fact.FACING,
    Fact.UNSEEN,
    Fact.NEAR_WALL,
    Fact.ATTACKER,
)


@final
class ForeseenReading(Reading):
    """One cast as it would reach one figure. Chance is replaced by its average."""

    def __init__(self, state: PlayoutState, cast: ForeseenCast, target: Figure) -> None:
        self._state: Final = state
        self._cast: Final = cast
        self._target: Final = target
        self.before_buffs = False

    def chance(self, requirements: list[RequirementSpec]) -> float:
        """How likely it is that all are met."""
        chance = 1.0
        for spec in requirements:
            if spec.by is Measure.RANDOM:
                share = max(0.0, min(1.0, spec.below) - max(0.0, spec.at_least))
                share *= 1.0 if spec.fact is None or self.is_such(spec, spec.fact) else 0.0
                chance *= 1.0 - share if spec.negated else share
            elif not self.holds(spec):
                chance *= _MAY_HOLD if self._may_hold(spec) else 0.0
        return chance

    def _may_hold(self, spec: RequirementSpec) -> bool:
        fact = spec.fact
        if not self._state.outlook.is_typical:
            return False
        if fact is None or fact in _OF_STATE:
            return True
        return self.is_such(spec, fact) and (spec.is_given or spec.trait != 0)

    def quantity(self, spec: QuantitySpec) -> float:
        figure = self._figure(spec.of)
        if spec.by is not None:
            return self._measure(spec.by, figure, spec.radius)
        if spec.status:
            stacks = float(figure.stacks_of(spec.status))
            if self._state.outlook.is_typical and not isinstance(spec, RequirementSpec):
                most = self._state.book.status(spec.status, 1).stacks
                return max(stacks, min(_TYPICAL_STACKS, most / 2))
            return stacks
        if spec.stat is None:
            return figure.resources.get(spec.resource, 0.0)
        base = figure.base(spec.stat)
        return base if self.before_buffs else base + figure.buffs(spec.stat_index)

    def has_trait(self, who: Who, trait: i64) -> bool:
        return self._figure(who).traits() & trait != 0

    def trigger_type(self) -> DamageType | None:
        return self._cast.trigger_type

    def is_a(self, spec: RequirementSpec, fact: Fact) -> bool:
        figure, cast = self._figure(spec.of), self._cast
        if fact is Fact.ENEMY or fact is Fact.ALLY:
            return figure.is_ally == (fact is Fact.ALLY)
        if fact is Fact.CASTER:
            return figure is self._state.caster
        if fact is Fact.PRIMARY:
            return figure is cast.target
        if fact is Fact.CARRIER:
            return figure is cast.carrier
        if fact is Fact.STRUCTURE:
            return figure.kind is Kind.TOWER or figure.kind is Kind.CORE
        if fact is Fact.OWN_SUMMON:
            return figure.is_own_summon
        if fact is Fact.ILLUSION:
            return figure.is_illusion
        if fact is Fact.MELEE:
            return figure.is_melee
        if fact is Fact.MOVING:
            return figure.is_moving
        if fact is Fact.FACING:
            return figure.faces_caster
        if fact is Fact.UNSEEN:
            return figure.traits() & INVISIBLE != 0
        if fact is Fact.NEAR_WALL:
            return self._state.backdrop.is_near_wall(figure, spec.radius)
        if fact is Fact.ATTACKER:
            return cast.by_attack
        return figure.kind is KINDS_BY_FACT[fact]

    def _figure(self, who: Who) -> Figure:
        cast = self._cast
        if who is Who.TARGET:
            return self._target
        if who is Who.PRIMARY:
            return self._target if cast.target is None else cast.target
        return self._state.caster if who is Who.CASTER else cast.carrier

    def _measure(self, by: Measure, figure: Figure, radius: float) -> float:
        if by is Measure.LEVEL:
            return float(figure.level)
        if by is Measure.CURRENT_HEALTH:
            return figure.hp
        if by is Measure.MISSING_HEALTH:
            return figure.max_hp - figure.hp
        if by is Measure.HEALTH_SHARE:
            return figure.hp / figure.max_hp
        if by is Measure.MISSING_SHARE:
            return 1.0 - figure.hp / figure.max_hp
        if by is Measure.CURRENT_MANA:
            return figure.mana
        if by is Measure.MISSING_MANA:
            return figure.max_mana - figure.mana
        if by is Measure.MANA_SHARE:
            return figure.mana / figure.max_mana if figure.max_mana > 0.0 else 0.0
        if by is Measure.SINCE_HURT:
            return min(_LONG_AGO, self._state.now - figure.hurt_at)
        if radius > 0.0:
            return self._count_near(by, figure, radius)
        return self._of_the_hit(by)

    def _count_near(self, by: Measure, figure: Figure, radius: float) -> float:
        count = self._state.backdrop.count_near(figure, by, radius)
        for other in self._state.figures:
            fits = other.is_ally == (by is Measure.ALLIED_HEROES_NEAR) and other is not figure
            fits = fits and (other.kind is Kind.HERO or by is Measure.ENEMIES_NEAR)
            if fits and abs(other.x - figure.x) <= radius + other.radius:
                count += 1.0
        return count

    def _of_the_hit(self, by: Measure) -> float:
        cast, carrier = self._cast, self._cast.carrier
        if by is Measure.DISTANCE:
            return abs(self._target.x - carrier.x)
        if by is Measure.FROM_CENTRE:
            return abs(self._target.x - cast.centre)
        if by is Measure.TRAVELLED:
            seconds = cast.spec.interval or self._state.now - cast.since
            walks = carrier.is_moving or self._state.outlook.is_typical
            return abs(carrier.x - cast.last) + (carrier.speed * seconds / 2 if walks else 0.0)
        if by is Measure.ELAPSED:
            return self._state.now - cast.since
        if by is Measure.HITS:
            return float(cast.hits)
        if by is Measure.TARGETS:
            return float(cast.targets)
        if by is Measure.TRIGGER_AMOUNT:
            return cast.trigger_amount
        if by is Measure.DAMAGE_SINCE:
            return carrier.damage_taken - cast.damage_before
        return 0.5
