"""How much a hero on its own, or a squad, wants each target."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.damage_model import DamageModel
from gankai.bots.forecast.surroundings import Surroundings
from gankai.bots.world.units import HeroInfo, count_near

_JOIN_GAP: Final = 300.0
"""An ally with an enemy at most this many units outside its range is expected to hit it."""

_WALK_COST: Final = 2.0
"""A second of walking to a target costs as much as this many seconds of fighting it."""


def effective_health(nearby: Surroundings, victim: HeroInfo) -> float:
    """The raw damage, in the chooser's mix of types, that kills the victim."""
    lands = nearby.damage_model.combo(nearby.me, victim, nearby.now)
    raw = nearby.damage_model.raw(nearby.me, victim, nearby.now)
    return victim.total_hp() * raw / lands if lands > 0 else 1e18


def solo_appeal(nearby: Surroundings, victim: HeroInfo) -> float:
    """A lone hero's score for a target: dangerous, easily killed, and near our other heroes."""
    weights = nearby.params.target
    allies_near = count_near(nearby.allies, victim, weights.ally_radius)
    company: float = weights.alone + weights.per_ally * allies_near
    by_threat: bool = weights.by_threat
    danger = (
        nearby.damage_model.threat(victim, nearby.now)
        if by_threat
        else victim.damage + victim.power
    )
    return danger / effective_health(nearby, victim) * company


def focus_appeal(nearby: Surroundings, victim: HeroInfo) -> float:
    """A ganker's score for a target: its threat, over the seconds to reach and kill it."""
    me = nearby.me
    model = nearby.damage_model
    damage = model.combo(me, victim, nearby.now)
    for ally in nearby.allies:
        if ally.gap(victim) <= _JOIN_GAP:
            damage += model.combo(ally, victim, nearby.now)
    closing = max(me.speed - max(0.0, victim.speed_away_from(me)), me.speed / 4, 1e-6)
    walk = max(0.0, me.gap(victim) - me.engage_reach(nearby.now) / 2) / closing
    seconds = model.seconds * victim.total_hp() / max(damage, 1e-6) + walk * _WALK_COST
    return model.threat(victim, nearby.now) / (seconds + 1.0)


def expected_damage(
    model: DamageModel, squad: list[HeroInfo], victim: HeroInfo, now: float
) -> float:
    """The squad's combos after the victim's armours, each for what is left after the walk."""
    total = 0.0
    for hero in squad:
        gap = hero.gap(victim) - hero.engage_reach(now)
        # One that runs away as fast as it is chased is never reached.
        closing = hero.speed - max(0.0, victim.speed_away_from(hero))
        walk = 0.0 if gap <= 0 else gap / closing if closing > 0 else model.seconds
        if walk < model.seconds:
            total += model.combo(hero, victim, now) * (1 - walk / model.seconds)
    return total


def toughness(hero: HeroInfo) -> float:
    """The raw damage, half physical and half magic, that kills the hero."""
    return hero.total_hp() / max(1e-6, (hero.physical_taken + hero.magic_taken) / 2)
