"""A unit as the bots know it: in bot units, with every gap in the observation filled."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.damage import Combo
from gankai.bots.world.game_info import UnitType
from gankai.bots.world.vec2 import Vec2
from gankai.game.observation import Unit
from gankai.game.terms import FOREVER, Activity, Kind, Team
from gankai.game.trait_table import BLOCKS_DAMAGE, FORCED, STOPS_WALKING, UNTARGETABLE

_NO_SLOTS: Final[list[AbilitySlot]] = []


def _or(value: float, otherwise: float) -> float:
    # Only a finite number less itself is 0, so this takes the unknown and the infinite alike.
    return value if value - value == 0.0 else otherwise


@final
@mypyc_attr(acyclic=True)
class IncomingHit:
    """Damage on its way to a unit: first at `time`, then every `period` if that is above 0."""

    def __init__(self, source: int, time: float, damage: float, period: float) -> None:
        self.source: Final = source
        self.time: Final = time
        self.damage: Final = damage
        self.period: Final = period


@mypyc_attr(acyclic=True)
class UnitInfo(Vec2):
    """One unit at one moment. Distances are bot units, and times are match seconds."""

    def __init__(self, unit: Unit, type: UnitType, ours: bool, scale: float, time: float) -> None:
        self.x = unit.x * scale
        self.y = unit.y * scale
        self.unit: Final = unit
        self.type: Final = type
        self.id: Final = unit.id
        self.kind: Final = unit.kind
        self.ours: Final = ours
        self.time: Final = time
        """When it was seen. One that has not changed since is shared by later worlds."""
        self.hp = unit.hp
        self.max_hp = max(_or(unit.max_hp, type.health), unit.hp)
        self.shield: Final = _or(unit.shield, 0.0)
        self.radius: Final = _or(unit.radius * scale, type.radius)
        self.vx = _or(unit.vx * scale, 0.0)
        self.vy = _or(unit.vy * scale, 0.0)
        self.speed: Final = _or(unit.move_speed * scale, type.speed)
        self.damage = _or(unit.attack_damage, type.damage)
        self.range: Final = _or(unit.attack_range * scale, type.range)
        self.attack_speed: Final = _or(unit.attack_speed, type.attack_speed)
        self.physical_taken: Final = max(0.0, 1.0 - _or(unit.physical_resist, 0.0))
        self.magic_taken: Final = max(0.0, 1.0 - _or(unit.magic_resist, 0.0))
        self.target = unit.target
        self.strikes_at: Final = _or(unit.strikes_at, time + type.windup)
        self.hurt_at = -FOREVER
        """When its health last fell."""
        self.reusable = False
        """Whether later worlds may reuse it while the game sends the same record."""
        self.lane: i64 = -1
        self.progress = 0.0
        """Its distance along its lane from our base. Minions and structures only."""
        self.incoming_hits: list[IncomingHit] | None = None
        self.invulnerable = False
        """Whether no attack can hurt it, or name it."""
        self._traits: i64 = 0
        """Of all its statuses, whenever they end."""
        if unit.statuses:
            self._traits = type.traits.active(unit)
            if self._traits & (BLOCKS_DAMAGE | UNTARGETABLE):
                self.invulnerable = type.traits.until(unit, BLOCKS_DAMAGE | UNTARGETABLE) > time

    def is_their_minion(self) -> bool:
        """Whether it is an enemy minion or summon."""
        return not self.ours and (self.kind is Kind.MINION or self.kind is Kind.SUMMON)

    def is_neutral(self) -> bool:
        """Whether it belongs to neither team."""
        return self.unit.team is Team.NEUTRAL

    def pace(self) -> float:
        """Its speed over a long walk, by which a slow will have ended. Never 0."""
        speed = max(self.speed, self.type.speed)
        return max(speed, 1e-6)

    def health_share(self) -> float:
        """Its health, from 0 to 1."""
        return self.hp / self.max_hp if self.max_hp > 0 else 0.0

    def total_hp(self) -> float:
        """Its health plus its shield, and never 0."""
        return max(self.hp + self.shield, 1e-6)

    def gap(self, other: "UnitInfo") -> float:
        """How far it must walk to attack `other`; negative when in range."""
        return self.span(other) - self.range - other.radius

    def span(self, point: Vec2) -> float:
        """The distance to `point` as the game measures a range: maybe in cells, or as a square."""
        metric = self.type.metric
        return self.distance(point) if metric is None else metric.span(self, point)

    def covers(self, reach: float, point: Vec2) -> bool:
        """Whether a range or an area of `reach` round this unit includes `point`."""
        metric = self.type.metric
        return self.within(reach, point) if metric is None else metric.span(self, point) <= reach

    def bounding_radius(self, reach: float) -> float:
        """The radius of a circle round this unit that holds all that it `covers` with `reach`."""
        metric = self.type.metric
        return reach if metric is None else metric.bounding_radius(reach)

    def speed_away_from(self, other: Vec2) -> float:
        """How fast it is moving away from `other`, in units a second."""
        distance = self.distance(other)
        away = self.vx * (self.x - other.x) + self.vy * (self.y - other.y)
        return away / distance if distance > 0 else 0.0

    def flight_time(self, other: Vec2) -> float:
        """Seconds that its attack flies to `other`, once it is in range."""
        speed = self.type.shot_speed
        return min(self.distance(other), self.range) / speed if speed > 0 else 0.0

    def has_trait(self, traits: i64, now: float) -> bool:
        """Whether it has a status with any of these traits at `now`."""
        return self.trait_until(traits) > now

    def trait_until(self, traits: i64) -> float:
        """When its last status with any of these traits ends, or minus infinity."""
        return self.type.traits.until(self.unit, traits) if self._traits & traits else -FOREVER

    def is_immobile(self, now: float) -> bool:
        """Whether it is unable to walk at `now`."""
        return self.immobile_until() > now

    def immobile_until(self) -> float:
        """The time at which it can walk again."""
        return self.trait_until(STOPS_WALKING | FORCED)

    def predict(self, seconds: float) -> Vec2:
        """Where it will be if it keeps walking as it is."""
        return Vec2(self.x + self.vx * seconds, self.y + self.vy * seconds)


@final
@mypyc_attr(acyclic=True)
class HeroInfo(UnitInfo):
    """A hero at one moment: a unit with a level, mana, items and abilities."""

    def __init__(self, unit: Unit, type: UnitType, ours: bool, scale: float, time: float) -> None:
        super().__init__(unit, type, ours, scale, time)
        self.level = 1
        self.mana = FOREVER
        self.max_mana = 0.0
        self.power = type.power
        self.crit = type.crit
        self.gold = 0.0
        self.skill_points = 0
        self.items: tuple[str, ...] = ()
        self.activity = Activity.UNKNOWN
        self.slots = _NO_SLOTS
        """Its learned abilities and its passives. The list is shared: replace it, whole."""
        self.combo: Combo | None = None
        state = unit.hero
        if state is not None:
            self.level = max(1, state.level)
            self.mana = _or(state.mana, FOREVER)
            self.max_mana = _or(state.max_mana, type.mana)
            self.power = _or(state.ability_power, type.power)
            self.crit = _or(state.crit_chance, type.crit)
            self.gold = _or(state.gold, 0.0)
            self.skill_points = state.skill_points
            self.items = state.items
            self.activity = state.activity
            self.damage = _or(
                unit.attack_damage, type.damage + type.damage_growth * (self.level - 1)
            )

    def mana_share(self) -> float:
        """Its mana, from 0 to 1. A hero with no mana pool has 1."""
        return min(1.0, self.mana / self.max_mana) if self.max_mana > 0 else 1.0

    def slot(self, id: str) -> AbilitySlot | None:
        """The ability with that id, if the hero has learned it."""
        for slot in self.slots:
            if slot.ability.id == id:
                return slot
        return None

    def can_cast(self, slot: AbilitySlot, by: float) -> bool:
        """Whether the ability is active, affordable, and off cooldown at the time `by`."""
        if slot.ability.passive or slot.ready_at > by or slot.cost > self.mana or slot.is_on:
            return False
        return slot.other_cost <= 0 or slot.other_cost <= self.resource(slot.ability.resource)

    def resource(self, id: str) -> float:
        """What it can spend of a resource, or of its health. Where that is not shown, no end."""
        if id == "health":
            return self.hp - 1.0
        for resource in () if self.unit.hero is None else self.unit.hero.resources:
            if resource.id == id:
                return resource.amount
        return FOREVER

    def tenacity(self) -> float:
        """The share by which slows and crowd control on it are shorter."""
        return 0.0 if self.unit.hero is None else min(1.0, _or(self.unit.hero.tenacity, 0.0))

    def engage_reach(self, now: float) -> float:
        """How far beyond its attack range a ready ability can catch an enemy."""
        engage_reach = 0.0
        for slot in self.slots:
            if slot.ability.engages and self.can_cast(slot, now):
                engage_reach = max(engage_reach, slot.reach() - self.range)
        return engage_reach


def count_near(heroes: list[HeroInfo], point: Vec2, radius: float) -> int:
    """How many of the heroes are within `radius` of `point`."""
    count = 0
    for hero in heroes:
        if hero.within(radius, point):
            count += 1
    return count


def any_near(heroes: list[HeroInfo], point: Vec2, radius: float) -> bool:
    """Whether any of the heroes is within `radius` of `point`."""
    x, y, reach = point.x, point.y, radius * radius
    for hero in heroes:
        if (x - hero.x) * (x - hero.x) + (y - hero.y) * (y - hero.y) <= reach:
            return True
    return False
