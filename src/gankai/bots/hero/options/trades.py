"""The price of one blow at an enemy hero outside a fight, and of what it would bring back."""

# mypyc: compile

from typing import Final

from gankai.bots.hero.mind import Mind
from gankai.bots.hero.options.judgement import Judgement, Stance
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2

_PROVOKED: Final = 0.7
"""The share of an answer that would not have come anyway, to a hero who is in range already."""

_AGGRO_LASTS: Final = 1.5
"""Seconds for which minions hit a hero that has attacked theirs, and then steps back."""


def answer_price(mind: Mind, judgement: Judgement, stand: Vec2, draws_minions: bool) -> float:
    """The price of what enemy heroes, towers and minions would do to one who strikes from there."""
    me, harass = mind.me, mind.params.harass
    step: float = harass.step
    damage = 0.0
    for enemy in judgement.battle.theirs:
        hero = enemy.hero
        distance = hero.span(stand) - me.radius
        # One that is attacking this hero already will go on whatever it does.
        is_on_me = hero.target == me.id and hero.gap(me) <= 0
        blow = 0.0
        if distance <= hero.range + step and not is_on_me:
            blow = enemy.rate_on(me) / max(hero.attack_speed, 0.2)
        if distance <= enemy.reach:
            blow += enemy.burst_on(me) * float(harass.answer)
        is_busy = enemy.stunned_for > 0 or mind.nearby.is_busy(hero)
        blow *= _PROVOKED if hero.gap(me) <= 0 else 1.0
        damage += blow * (float(harass.busy) if is_busy else 1.0)
    for fire in judgement.battle.fires:
        if not fire.ours and fire.starts_at == 0 and fire.within(fire.reach + me.radius, stand):
            if fire.is_tower:
                damage += fire.rate * float(harass.tower_shots) * me.physical_taken
            elif draws_minions:
                damage += (fire.rate - fire.idle_rate) * _AGGRO_LASTS * me.physical_taken
    return judgement.damage_price(judgement.me, damage / judgement.confidence, Stance.HOLD)


def trade_price(mind: Mind, judgement: Judgement, target: HeroInfo) -> float:
    """The price of one basic attack on the target, less that of the answer."""
    victim = judgement.battle.fighter(target.id)
    if victim is None:
        return 0.0
    blow = mind.nearby.damage_model.attack(mind.me, target) * judgement.confidence
    stand = mind.nearby.attack_position(target, mind.me.range)
    dealt = judgement.damage_price(victim, blow, Stance.HOLD)
    dealt -= judgement.waking_price(victim, mind.now) if blow < victim.health else 0.0
    return dealt - answer_price(mind, judgement, stand, True)
