"""What is near one hero as it makes a decision."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.params.resolved import Params
from gankai.bots.world.distances import AWARENESS_RADIUS
from gankai.bots.world.state import WorldState
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2

MOST_HEROES: Final = 10
"""A hero takes into account only so many of each side, the nearest, which bounds a decision."""


@final
@mypyc_attr(acyclic=True)
class Surroundings:
    """One hero, and the units within `AWARENESS_RADIUS` of it."""

    def __init__(self, me: HeroInfo, world: WorldState, model: DamageModel) -> None:
        self.me: Final = me
        self.world: Final = world
        self.damage_model: Final = model
        self.params: Final[Params] = model.params
        self.now: Final = me.time
        self.enemies: Final = _heroes_near(me, world.enemies)
        self.allies: Final = _heroes_near(me, world.allies)
        self.minions: Final = [
            unit for unit in world.their_minions if me.within(AWARENESS_RADIUS, unit)
        ]
        """Enemy minions. `structures` are the enemy's too."""
        self.structures: Final = [
            unit
            for unit in world.their_structures
            if me.within(AWARENESS_RADIUS + unit.radius, unit)
        ]

    def nearest_enemy(self) -> HeroInfo | None:
        """The nearest of the enemy heroes, if any is near."""
        nearest: HeroInfo | None = None
        for enemy in self.enemies:
            if nearest is None or self.me.distance(enemy) < self.me.distance(nearest):
                nearest = enemy
        return nearest

    def is_busy(self, enemy: HeroInfo) -> bool:
        """Whether `enemy` is attacking another of our heroes."""
        return enemy.target != self.me.id and self.world.ally(enemy.target) is not None

    def tower_covering(self, point: Vec2, margin: float) -> UnitInfo | None:
        """An enemy structure that could shoot this hero at `point`, or within `margin` of it."""
        for tower in self.structures:
            if tower.damage > 0 and tower.covers(tower.range + self.me.radius + margin, point):
                return tower
        return None

    def attack_position(self, victim: UnitInfo, reach: float) -> Vec2:
        """Where this hero would be once `victim` is within `reach`."""
        metric = victim.type.metric
        if metric is not None:
            return metric.approach(self.me, victim, reach + victim.radius)
        walk = self.me.distance(victim) - reach - victim.radius
        return self.me.towards(victim, walk) if walk > 0 else self.me


def _heroes_near(me: HeroInfo, heroes: list[HeroInfo]) -> list[HeroInfo]:
    """The others that it is aware of, in order of id."""
    near: list[HeroInfo] = []
    for hero in heroes:
        if me.within(AWARENESS_RADIUS, hero) and hero.id != me.id:
            near.append(hero)
    while len(near) > MOST_HEROES:
        del near[_farthest(me, near)]
    return near


def _farthest(me: Vec2, heroes: list[HeroInfo]) -> int:
    """Its place in the list. Of several on one spot, as after a spawn, it is the last."""
    farthest = 0
    most = 0.0
    for at, hero in enumerate(heroes):
        dx, dy = hero.x - me.x, hero.y - me.y
        if dx * dx + dy * dy >= most:
            farthest, most = at, dx * dx + dy * dy
    return farthest
