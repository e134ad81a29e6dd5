"""The arena's answers to what an effect's scaling and requirements ask."""

# mypyc: compile

import math
from typing import Final, final

from mypy_extensions import i64

from gankai.arena.actor import BLUE, EVERYONE, RED, ActiveCast, Actor
from gankai.arena.stats import stat_of, unbuffed_stats
from gankai.arena.world import World
from gankai.game.kit_terms import Fact, Measure, Who
from gankai.game.kits.amounts import KINDS_BY_FACT, QuantitySpec, Reading, RequirementSpec
from gankai.game.kits.areas import is_in_front
from gankai.game.terms import DamageType, Kind, Stat

_LONG_AGO: Final = 86_400.0
_COMPASS: Final = [(1.0, 0.0), (0.0, 1.0), (0.7071, 0.7071), (0.7071, -0.7071)]


@final
class HitReading(Reading):
    """One cast as it reaches one unit."""

    def __init__(self, world: World, cast: ActiveCast, target: Actor) -> None:
        self._world: Final = world
        self._cast: Final = cast
        self._target: Final = target
        self._random = -1.0
        self.before_buffs = False
        """A buff reads stats so, or it would feed on itself each time that it is renewed."""

    def quantity(self, spec: QuantitySpec) -> float:
        unit = self._unit(spec.of)
        if spec.by is not None:
            return self._measure(spec.by, unit, spec.radius)
        if spec.status:
            return float(unit.stacks_of(spec.status))
        if spec.resource:
            hero = unit.hero
            pool = None if hero is None else hero.pool(spec.resource)
            if hero is None or pool is None:
                return 0.0
            return pool.unbuffed(hero.level) if self.before_buffs else pool.amount()
        if self.before_buffs:
            return stat_of(unbuffed_stats(self._world, unit), spec.stat_index)
        if spec.stat is Stat.MOVE_SPEED:
            return unit.move_speed
        if spec.stat is Stat.ATTACK_SPEED:
            return unit.attack_speed
        return stat_of(unit.stats, spec.stat_index)

    def has_trait(self, who: Who, trait: i64) -> bool:
        return self._unit(who).traits & trait != 0

    def trigger_type(self) -> DamageType | None:
        return self._cast.trigger_type

    def is_a(self, spec: RequirementSpec, fact: Fact) -> bool:
        unit, cast = self._unit(spec.of), self._cast
        if fact is Fact.ENEMY or fact is Fact.ALLY:
            return (unit.side == cast.caster.side) == (fact is Fact.ALLY)
        if fact is Fact.CASTER:
            return unit is cast.caster
        if fact is Fact.PRIMARY:
            return unit is cast.target
        if fact is Fact.CARRIER:
            return unit is cast.carrier
        if fact is Fact.STRUCTURE:
            return unit.is_structure
        if fact is Fact.OWN_SUMMON:
            return unit.owner is cast.caster
        if fact is Fact.ILLUSION:
            return unit.is_illusion
        if fact is Fact.MELEE:
            return unit.projectile_speed <= 0.0
        if fact is Fact.MOVING:
            return unit.vx != 0.0 or unit.vy != 0.0
        if fact is Fact.FACING:
            return _faces(unit, cast.target if unit is cast.carrier else cast.carrier, spec.angle)
        if fact is Fact.UNSEEN:
            return unit.seen_by & (BLUE | RED) & ~unit.side == 0
        if fact is Fact.NEAR_WALL:
            return self._is_near_wall(unit, spec.radius)
        if fact is Fact.ATTACKER:
            return cast.by_attack
        return unit.kind is KINDS_BY_FACT[fact]

    def _unit(self, who: Who) -> Actor:
        cast = self._cast
        if who is Who.TARGET:
            return self._target
        if who is Who.PRIMARY:
            return self._target if cast.target is None else cast.target
        return cast.caster if who is Who.CASTER else cast.carrier

    def _measure(self, by: Measure, unit: Actor, radius: float) -> float:
        hero = unit.hero
        mana, pool = (0.0, 0.0) if hero is None else (hero.mana, hero.max_mana)
        ours = self._cast.caster.side
        if by is Measure.LEVEL:
            return 0.0 if hero is None else float(hero.level)
        if by is Measure.CURRENT_HEALTH:
            return unit.hp
        if by is Measure.MISSING_HEALTH:
            return unit.max_hp - unit.hp
        if by is Measure.HEALTH_SHARE:
            return unit.hp / unit.max_hp
        if by is Measure.MISSING_SHARE:
            return 1.0 - unit.hp / unit.max_hp
        if by is Measure.CURRENT_MANA:
            return mana
        if by is Measure.MISSING_MANA:
            return pool - mana
        if by is Measure.MANA_SHARE:
            return mana / pool if pool > 0.0 else 0.0
        if by is Measure.ALLIED_HEROES_NEAR:
            return self._count_near(unit, ours, radius, True)
        if by is Measure.ENEMY_HEROES_NEAR or by is Measure.ENEMIES_NEAR:
            return self._count_near(unit, EVERYONE ^ ours, radius, by is Measure.ENEMY_HEROES_NEAR)
        if by is Measure.SINCE_HURT:
            return min(_LONG_AGO, self._world.now - unit.hurt_at)
        return self._of_the_hit(by)

    def _of_the_hit(self, by: Measure) -> float:
        cast, carrier = self._cast, self._cast.carrier
        if by is Measure.DISTANCE:
            return math.sqrt(self._target.squared_distance(carrier.x, carrier.y))
        if by is Measure.FROM_CENTRE:
            return math.sqrt(self._target.squared_distance(cast.centre_x, cast.centre_y))
        if by is Measure.TRAVELLED:
            return math.sqrt(carrier.squared_distance(cast.last_x, cast.last_y))
        if by is Measure.ELAPSED:
            return self._world.now - cast.since
        if by is Measure.HITS:
            return float(cast.hits)
        if by is Measure.TARGETS:
            return float(cast.targets)
        if by is Measure.TRIGGER_AMOUNT:
            return cast.trigger_amount
        if by is Measure.DAMAGE_SINCE:
            return carrier.damage_taken - cast.damage_before
        if self._random < 0.0:
            self._random = self._world.random.random()
        return self._random

    def _count_near(self, unit: Actor, sides: i64, radius: float, heroes_only: bool) -> float:
        """Only those that the caster's team sees, or a refused cast would tell of the others."""
        count = 0.0
        for other in self._world.grid.near(sides, unit.x, unit.y, radius):
            if not other.is_visible_to(self._cast.caster.side):
                continue
            kind = other.kind
            is_creep = kind is Kind.MINION or kind is Kind.MONSTER or kind is Kind.SUMMON
            if other is not unit and (kind is Kind.HERO or (is_creep and not heroes_only)):
                count += 1.0
        return count

    def _is_near_wall(self, unit: Actor, radius: float) -> bool:
        for zone in self._world.walls:
            if zone.area is not None and zone.area.covers(unit.x, unit.y, radius):
                return True
        for x, y in _COMPASS:
            dx, dy = x * radius, y * radius
            if self._world.router.blocks_sight(unit.x - dx, unit.y - dy, unit.x + dx, unit.y + dy):
                return True
        return False


def _faces(unit: Actor, other: Actor | None, angle: float) -> bool:
    x, y = unit.heading()
    return other is not None and is_in_front(x, y, other.x - unit.x, other.y - unit.y, angle)
