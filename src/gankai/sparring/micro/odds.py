"""Who would win a fight: each side's damage a second times the damage that it can take."""

# mypyc: compile

import math
from typing import Final

from gankai.sparring.micro.seen_unit import SeenUnit
from gankai.sparring.micro.world_model import WorldModel

_TOWER: Final = 2.6
"""A tower's shots grow, and it goes on shooting while its heroes fall."""

_MINION: Final = 0.6


def estimate_fights(world: WorldModel) -> None:
    """Works out, once for the whole team, what going for each enemy in sight would be like."""
    for enemy in world.enemies:
        dps, effective_hp = _heroes(world.allies, enemy, 500.0, 1400.0)
        if dps <= 0:
            enemy.odds = 0.0
            continue
        enemy.time_to_kill = enemy.effective_hp / dps
        their_dps, their_hp = _heroes(world.threats, enemy, 700.0, 1900.0)
        dps += _support_dps(world.our_towers, world.our_minions, enemy, 0.0)
        their_dps += _support_dps(world.their_towers, world.their_minions, enemy, 50.0)
        enemy.odds = _ratio(dps * effective_hp, their_dps * their_hp)
        for ally in world.allies:
            if enemy.target == ally.id or (ally.target == enemy.id and ally.range_gap(enemy) < 50):
                enemy.in_combat = True


def standing_odds(world: WorldModel, hero: SeenUnit) -> float:
    """Our strength over theirs if they came for this hero where it stands."""
    their_dps, their_hp = _heroes(world.threats, hero, 800.0, 1800.0)
    dps, effective_hp = _heroes(world.allies, hero, 600.0, 1600.0)
    dps += _support_dps(world.our_towers, world.our_minions, hero, -250.0)
    their_dps += _support_dps([], world.their_minions, hero, 0.0)
    return _ratio(dps * effective_hp, their_dps * their_hp)


def seconds_to_live(world: WorldModel, hero: SeenUnit) -> float:
    """If every enemy that is close turned on it."""
    dps = 0.0
    for enemy in world.enemies:
        if enemy.range_gap(hero) < 350:
            dps += enemy.dps * (1.0 if enemy.target == hero.id or enemy.target < 0 else 0.5)
    return hero.effective_hp / dps if dps > 0 else math.inf


def _ratio(ours: float, theirs: float) -> float:
    return math.sqrt(ours / theirs) if theirs > 0 else math.inf


def _heroes(heroes: list[SeenUnit], at: SeenUnit, near: float, far: float) -> tuple[float, float]:
    dps = effective_hp = 0.0
    for hero in heroes:
        share = min(1.0, (far - hero.range_gap(at)) / (far - near))
        if share > 0:
            # The nearly dead leave, and take their damage with them.
            dps += share * hero.dps * min(1.0, 0.3 + hero.health * 2)
            effective_hp += share * hero.effective_hp
    return dps, effective_hp


def _support_dps(
    towers: list[SeenUnit], minions: list[SeenUnit], at: SeenUnit, margin: float
) -> float:
    dps = 0.0
    for tower in towers:
        if tower.range_gap(at) < margin:
            dps += tower.dps * _TOWER
    for minion in minions:
        if minion.distance(at) < 600:
            dps += minion.dps * _MINION
    return dps
