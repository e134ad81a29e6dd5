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
    """Dangerous, easily killed, and within reach of our other heroes."""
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
    """Its threat, over the time that it takes to reach it and, with those at it, to kill it."""
    me = nearby.me
    window = nearby.damage_model
    dealing = window.combo(me, victim, nearby.now)
    for ally in nearby.allies:
        if ally.gap(victim) <= _JOIN_GAP:
            dealing += window.combo(ally, victim, nearby.now)
    closing = max(me.speed - max(0.0, victim.speed_away_from(me)), me.speed / 4, 1e-6)
    walk = max(0.0, me.gap(victim) - me.engage_reach(nearby.now) / 2) / closing
    seconds = window.seconds * victim.total_hp() / max(dealing, 1e-6) + walk * _WALK_COST
    return window.threat(victim, nearby.now) / (seconds + 1.0)


def gank_appeal(victim: HeroInfo, expected: float) -> float:
    """Dangerous, and dead many times over by the damage that the squad expects to deal it."""
    kills = expected / victim.total_hp()
    return (victim.damage + victim.power) * kills


def expected_damage(
    window: DamageModel, squad: list[HeroInfo], victim: HeroInfo, now: float
) -> float:
    """The squad's combos after the victim's armours, each for what is left after the walk."""
    total = 0.0
    for hero in squad:
        gap = hero.gap(victim) - hero.engage_reach(now)
        # One that runs away as fast as it is chased is never reached.
        closing = hero.speed - max(0.0, victim.speed_away_from(hero))
        walk = 0.0 if gap <= 0 else gap / closing if closing > 0 else window.seconds
        if walk < window.seconds:
            total += window.combo(hero, victim, now) * (1 - walk / window.seconds)
    return total


def toughness(hero: HeroInfo) -> float:
    """The raw damage, half physical and half magic, that kills it."""
    return hero.total_hp() / max(1e-6, (hero.physical_taken + hero.magic_taken) / 2)
