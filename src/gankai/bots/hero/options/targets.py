"""The price of attacking each enemy hero."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.fighters import Fighter
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.options.judgement import Judgement, Stance

_ATTACK_TIME: Final = 3.0
"""A target is chosen for what this many seconds of attacking it would gain."""

_WALK_COST: Final = 2.0
"""A second of walking to it costs this many of those, since the enemy is not idle meanwhile."""


def attack_price(mind: Mind, judgement: Judgement, victim: Fighter) -> float:
    """What the hero would gain by going for that enemy: its wounds, and its damage ended sooner."""
    me, enemy = mind.me, victim.hero
    closing = max(me.speed - max(0.0, enemy.speed_away_from(me)), me.speed / 4, 1e-6)
    walk = max(0.0, me.gap(enemy) - me.engage_reach(mind.now) / 2) / closing
    damage = judgement.me.rate_on(enemy) * _ATTACK_TIME + judgement.me.burst_on(enemy) / 2
    damage *= _ATTACK_TIME / (_ATTACK_TIME + walk * _WALK_COST)
    # Whoever our side is about to hit counts as the weaker for it, which makes for focus.
    helpers = 0.0
    for ally in judgement.battle.ours:
        if ally is not judgement.me and not ally.is_absent and ally.hero.gap(enemy) <= ally.speed:
            helpers += ally.rate_on(enemy) * _ATTACK_TIME + ally.burst_on(enemy) / 2
    share = min(1.0, (damage + helpers + victim.pending) / victim.health)
    price = judgement.damage_price(victim, damage, Stance.FIGHT)
    silenced = victim.threat * _ATTACK_TIME * share * min(1.0, damage / victim.health)
    return price + silenced * judgement.me.life_price / max(me.max_hp, 1e-6)
