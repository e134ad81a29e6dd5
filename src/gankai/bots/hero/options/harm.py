"""What each effect of an ability would be worth on an enemy."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.damage_model import amount_of
from gankai.bots.forecast.fighters import Fighter
from gankai.bots.hero.options.appraisal import LONGEST_EFFECT, Appraisal
from gankai.bots.hero.options.costs import mana_price
from gankai.bots.hero.options.help import stat_change_price
from gankai.bots.hero.options.judgement import Stance
from gankai.bots.world.abilities import AbilitySlot, AbilityUse, EffectInfo
from gankai.game.terms import Activity
from gankai.game.trait_table import (
    BLOCKS_DAMAGE,
    CHANGES_STAT,
    CROWD_CONTROL,
    DAMAGES,
    DISPLACES,
    ENDS_ON_DAMAGE,
    HARMFUL,
    RESTORES_MANA,
    SLOWS,
    STOPS_ATTACKING,
    STOPS_CASTING,
    STOPS_WALKING,
)

_UNKNOWN_HARM: Final = 0.3
"""A status that is only known to be harmful is worth this share of a stun."""


def harm_price(by: Appraisal, slot: AbilitySlot, victim: Fighter) -> float:
    """All that the ability does to an enemy whom it hits."""
    mind = by.mind
    damage = mind.nearby.damage_model.cast(mind.me, slot, victim.hero)
    ability = slot.ability
    if ability.opaque and slot.damage < 0 and not ability.serves(AbilityUse.DAMAGE):
        # All that is known of it is that it is for finishing the wounded.
        damage *= 2 * (1 - victim.hero.health_share())
    price = by.judgement.damage_price(victim, damage * by.judgement.confidence, by.stance)
    if damage >= victim.health:
        return price
    if by.stance is Stance.FLEE and not mind.params.escape.parting:
        price = 0.0
    if damage > 0 and by.stance is not Stance.FIGHT:
        price -= by.judgement.waking_price(victim, mind.now)
    for effect in slot.ability.on_enemy:
        price += _hindrance(by, effect, victim)
    return price


def _hindrance(by: Appraisal, effect: EffectInfo, victim: Fighter) -> float:
    traits = effect.traits
    seconds = min(effect.duration, LONGEST_EFFECT)
    if traits.has(DISPLACES):
        return _displacement(by, effect.amount, victim)
    if traits.has(ENDS_ON_DAMAGE) and by.fire_on(victim) > 0:
        seconds = min(seconds, 0.5)
    if traits.has(CHANGES_STAT):
        return -stat_change_price(by, effect, victim)
    if traits.has(RESTORES_MANA):
        return _mana_burn(by, -amount_of(by.mind.me, effect), victim)
    if traits.has(BLOCKS_DAMAGE):
        # A banishment: it is out of the fight, for our attacks too.
        stopped = by.output(victim) if traits.has(STOPS_ATTACKING) else 0.0
        return seconds * (stopped - by.fire_on(victim))
    rate = 0.0
    if traits.has(STOPS_WALKING):
        rate += by.held(victim)
    elif traits.has(SLOWS):
        rate += by.held(victim) * min(1.0, effect.amount)
    stopped = 0.0
    if traits.has(STOPS_ATTACKING | STOPS_CASTING):
        hero = victim.hero
        attacks = hero.damage * hero.attack_speed * hero.physical_taken
        by_attacks = min(1.0, attacks / max(victim.threat, 1e-6))
        stopped += by_attacks if traits.has(STOPS_ATTACKING) else 0.0
        stopped += 1 - by_attacks if traits.has(STOPS_CASTING) else 0.0
    if traits.has(HARMFUL) and not traits.has(CROWD_CONTROL | SLOWS | DAMAGES):
        stopped = _UNKNOWN_HARM
        rate += _UNKNOWN_HARM * by.fire_on(victim)
    price = seconds * (rate + (stopped * by.output(victim) if stopped > 0 else 0.0))
    activity = victim.hero.activity
    if traits.has(STOPS_CASTING) and activity is Activity.RECALLING:
        price += max(0.0, by.mind.rules.recall)
    return price


def _mana_burn(by: Appraisal, amount: float, victim: Fighter) -> float:
    """The price of the mana, and of the share of its ready abilities that would go with it."""
    hero = victim.hero
    burnt = min(amount, hero.mana, hero.max_mana)
    if burnt <= 0:
        return 0.0
    casting = by.output(victim) * victim.burst_on(hero) / max(victim.threat, 1e-6)
    return mana_price(by.mind, hero, burnt) + casting * burnt / min(hero.mana, hero.max_mana)


def _displacement(by: Appraisal, distance: float, victim: Fighter) -> float:
    seconds = min(abs(distance), by.mind.me.distance(victim.hero) + max(0.0, distance))
    seconds /= victim.speed
    if distance > 0:
        return seconds * (by.output(victim) - by.fire_on(victim) / 2)
    if by.stance is Stance.FIGHT:
        return seconds * by.fire_on(victim)
    return by.opening() - seconds * by.damage_rate(victim, by.judgement.me)
