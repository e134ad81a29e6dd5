"""What shoots at heroes in a skirmish besides heroes: towers, minions and unseen enemies."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.forecast.fighters import Fighter
from gankai.bots.params.resolved import Params
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import NOBODY

_MINIONS_NEAR: Final = 900.0
"""Minions this close to the middle of a skirmish are part of it."""

_TOWERS_NEAR: Final = 2200.0
"""So are the towers this close, to which a beaten hero could run."""

_AGGRO: Final = 0.75
"""The share of a wave that turns from other minions to a hero who attacks one of theirs."""


@final
@mypyc_attr(acyclic=True)
class Fire(Vec2):
    """A source of damage that stays where it is, and hits one enemy hero at a time."""

    def __init__(self, place: Vec2, ours: bool, reach: float, rate: float) -> None:
        self.x = place.x
        self.y = place.y
        self.ours: Final = ours
        self.reach: Final = reach
        self.rate: Final = rate
        """Physical damage a second, at a hero who provokes it."""
        self.idle_rate = rate
        """The same at any other, which is less while it has minions to shoot."""
        self.target = NOBODY
        """The hero that it is shooting now."""
        self.is_tower = False
        self.starts_at = 0.0


def tower_fire(
    towers: list[UnitInfo], cover: list[UnitInfo], centre: Vec2, params: Params
) -> list[Fire]:
    """That of one side's towers. `cover` is the other side's minions."""
    fires: list[Fire] = []
    for tower in towers:
        if tower.damage <= 0 or not tower.within(_TOWERS_NEAR, centre):
            continue
        rate = tower.damage * tower.attack_speed * float(params.odds.towers)
        fire = Fire(tower, tower.ours, tower.bounding_radius(tower.range), rate)
        fire.is_tower = True
        fire.target = tower.target
        for minion in cover:
            if minion.within(fire.reach, tower):
                fire.idle_rate = 0.0
                break
        fires.append(fire)
    return fires


def minion_fire(
    minions: list[UnitInfo], victims: list[Fighter], centre: Vec2, params: Params
) -> Fire | None:
    """One side's minions as one source. Those that attack a hero already go to its `harried`."""
    x = y = rate = count = 0.0
    for minion in minions:
        if minion.within(_MINIONS_NEAR, centre) and not harry(minion, victims):
            x += minion.x
            y += minion.y
            rate += minion.damage * minion.attack_speed
            count += 1.0
    if count == 0:
        return None
    reach: float = params.harass.minion_reach
    return Fire(Vec2(x / count, y / count), minions[0].ours, reach, rate * _AGGRO)


def harry(unit: UnitInfo, victims: list[Fighter]) -> bool:
    """Adds a unit's attacks to the `harried` of whichever of these it attacks, if any."""
    if unit.target >= 0:
        for victim in victims:
            if victim.hero.id == unit.target:
                victim.harried += unit.damage * unit.attack_speed * victim.hero.physical_taken
                return True
    return False
