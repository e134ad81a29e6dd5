"""What is round one hero as it thinks."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.knowledge.seen import Hero, Seen
from gankai.bots.knowledge.spot import Spot
from gankai.bots.knowledge.threat import Window
from gankai.bots.knowledge.world import World
from gankai.bots.params.resolved import Params


@final
@mypyc_attr(acyclic=True)
class Scene:
    def __init__(self, me: Hero, world: World, window: Window) -> None:
        self.me: Final = me
        self.world: Final = world
        self.window: Final = window
        self.params: Final[Params] = window.params
        self.now: Final = me.time
        notice: float = window.params.human.notice
        self.enemies: Final = [hero for hero in world.enemies if me.within(notice, hero)]
        self.allies: Final = [
            hero for hero in world.allies if hero.id != me.id and me.within(notice, hero)
        ]
        self.minions: Final = [unit for unit in world.their_minions if me.within(notice, unit)]
        """The enemy's, as are `structures`."""
        self.structures: Final = [
            unit for unit in world.their_structures if me.within(notice + unit.radius, unit)
        ]

    def nearest_enemy(self) -> Hero | None:
        nearest: Hero | None = None
        for enemy in self.enemies:
            if nearest is None or self.me.distance(enemy) < self.me.distance(nearest):
                nearest = enemy
        return nearest

    def tower_over(self, spot: Spot, margin: float) -> Seen | None:
        """An enemy structure that could shoot this hero at `spot`, or within `margin` of it."""
        for tower in self.structures:
            if tower.damage > 0 and tower.within(tower.range + self.me.radius + margin, spot):
                return tower
        return None

    def stand_for(self, victim: Seen, reach: float) -> Spot:
        """Where this hero would be once `victim` is within `reach`."""
        walk = self.me.distance(victim) - reach - victim.radius
        return self.me.towards(victim, walk) if walk > 0 else self.me


def count_near(heroes: list[Hero], spot: Spot, radius: float) -> int:
    count = 0
    for hero in heroes:
        if hero.within(radius, spot):
            count += 1
    return count


def any_near(heroes: list[Hero], spot: Spot, radius: float) -> bool:
    x, y, reach = spot.x, spot.y, radius * radius
    for hero in heroes:
        if (x - hero.x) * (x - hero.x) + (y - hero.y) * (y - hero.y) <= reach:
            return True
    return False
