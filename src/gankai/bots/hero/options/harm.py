"""What each effect of an ability would be worth on an enemy."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.casts import book_for, damage_of
from gankai.bots.forecast.damage_model import amount_of
from gankai.bots.forecast.fighters import Fighter
from gankai.bots.forecast.simulation import SOON
from gankai.bots.hero.options.appraisal import LONGEST_EFFECT, Appraisal
from gankai.bots.hero.options.costs import mana_price
from gankai.bots.hero.options.help import stat_change_price
from gankai.bots.hero.options.judgement import Stance
from gankai.bots.world.abilities import AbilitySlot, AbilityUse
from gankai.bots.world.effects import EffectInfo
from gankai.game.terms import Activity, EffectKind, known
from gankai.game.trait_table import (
    BLOCKS_CONTROL,
    BLOCKS_DAMAGE,
    CHANGES_STAT,
    CROWD_CONTROL,
    DAMAGES,
    DISPLACES,
    ENDS_ON_DAMAGE,
    HARMFUL,
    HEALS,
    HINDERS,
    RESTORES_MANA,
    SHIELDS,
    SLOWS,
    STOPS_ATTACKING,
    STOPS_CASTING,
    STOPS_WALKING,
)

_UNKNOWN_HARM: Final = 0.3
"""A status that is only known to be harmful is worth this share of a stun."""

_A_MARK: Final = 0.03
"""Any other, such as a mark, is worth this share of our attacks on its carrier."""

_UNKNOWN_CHANNEL: Final = 0.25
"""A whole channel is worth at least this share of a health bar."""


def harm_price(by: Appraisal, slot: AbilitySlot, victim: Fighter) -> float:
    """All that the ability does to an enemy whom it hits."""
    mind = by.mind
    if book_for(mind.me, slot.ability) is not None and slot.damage < 0:
        return effects_price(by, by.foresee([slot.ability], victim.hero), victim)
    damage = mind.nearby.damage_model.cast(mind.me, slot, victim.hero)
    ability = slot.ability
    if ability.opaque and slot.damage < 0 and not ability.serves(AbilityUse.DAMAGE):
        # All that is known of it is that it is for finishing the wounded.
        damage *= 2 * (1 - victim.hero.health_share())
    return _price(by, damage, ability.on_enemy, victim)


def effects_price(by: Appraisal, effects: list[EffectInfo], victim: Fighter) -> float:
    """What the effects of a playout do to the enemy who was its target."""
    on_enemy = [effect for effect in effects if not effect.on_self]
    return _price(by, damage_of(on_enemy, victim.hero), on_enemy, victim)


def _price(by: Appraisal, damage: float, effects: list[EffectInfo], victim: Fighter) -> float:
    mind = by.mind
    price = by.judgement.damage_price(victim, damage * by.judgement.confidence, by.stance)
    if damage >= victim.health:
        return price
    if by.stance is Stance.FLEE and not mind.params.escape.parting:
        price = 0.0
    if damage > 0 and by.stance is not Stance.FIGHT:
        price -= by.judgement.waking_price(victim, mind.now)
    hero = victim.hero
    is_unstoppable = bool(hero.unit.statuses) and hero.has_trait(
        BLOCKS_CONTROL, mind.now + SOON / 5
    )
    breaks = False
    for effect in effects:
        if not (is_unstoppable and effect.traits.has(HINDERS | DISPLACES)):
            price += _hindrance(by, effect, victim)
            breaks = breaks or effect.traits.has(STOPS_CASTING | DISPLACES)
    return price + (_channel_price(by, victim) if breaks else 0.0)


def _channel_price(by: Appraisal, victim: Fighter) -> float:
    """The price of what is left of the victim's channel, if it has one."""
    mind, hero = by.mind, victim.hero
    state = hero.unit.hero
    if state is None or not state.channel:
        return 0.0
    slot = hero.slot(state.channel)
    whole = max(slot.ability.channel, 1.0) if slot is not None else SOON
    left = state.channel_until - mind.now - SOON / 5 if known(state.channel_until) else whole / 2
    me = by.judgement.me
    bars = _UNKNOWN_CHANNEL
    if slot is not None:
        bars = max(bars, mind.nearby.damage_model.usual_cast(hero, slot, me.hero) / me.hero.max_hp)
    is_ultimate = slot is not None and slot.ability.ultimate
    return (
        max(0.0, min(1.0, left / whole))
        * bars
        * (me.bar_price + me.life_price * (1.0 if is_ultimate else 0.5))
    )


def _hindrance(by: Appraisal, effect: EffectInfo, victim: Fighter) -> float:
    traits = effect.traits
    seconds = min(effect.duration, LONGEST_EFFECT)
    if traits.has(HINDERS) and effect.is_listed:
        seconds *= 1 - victim.hero.tenacity()
    if effect.kind is EffectKind.REMOVE:
        spared = by.judgement.damage_price(victim, effect.amount, by.stance)
        return spared + seconds * (by.output(victim) + by.fire_on(victim)) / 2
    if traits.has(HEALS | SHIELDS) and not effect.is_listed:
        return -effect.amount * by.judgement.point_price(victim, by.stance)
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
    elif effect.kind is EffectKind.STATUS and not traits.has(CROWD_CONTROL | SLOWS | DAMAGES):
        rate += _A_MARK * by.fire_on(victim) if not effect.is_listed or traits.mask else 0.0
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
