"""What a cast gains by setting another up, and loses by not waiting for its own set-up."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.fighters import Fighter
from gankai.bots.hero.casting import can_hit, is_ready
from gankai.bots.hero.options.appraisal import Appraisal
from gankai.bots.hero.options.harm import effects_price
from gankai.bots.hero.options.judgement import Stance
from gankai.bots.world.abilities import AbilityInfo, AbilitySlot
from gankai.game.terms import Trigger

_FOLLOWS_WITHIN: Final = 2.5
"""Seconds within which the second ability of a pair must be ready."""

_PATIENCE: Final = 3.0
"""A cast waits for two more attacks if they would add the inverse of this to its gain."""

_COMES_OFF: Final = 0.7
"""The chance that the second lands too."""


def combo_price(by: Appraisal, slot: AbilitySlot, victim: Fighter) -> float:
    """What to add to the price of a cast at an enemy, for the hero's other abilities."""
    mind, me = by.mind, by.mind.me
    price = 0.0
    if by.stance is Stance.FLEE:
        return price
    for other in me.slots:
        if other.ability.passive:
            price -= _gain_of_waiting(by, slot.ability, other.ability, victim)
        if other is slot or other.ability.passive or slot.cost + other.cost > me.mana:
            continue
        pair = slot.ability, other.ability
        if _sets_up(pair[0], pair[1]) and other.ready_at <= mind.now + _FOLLOWS_WITHIN:
            price += _COMES_OFF * _gain_of_order(by, pair[0], pair[1], victim)
        if _sets_up(pair[1], pair[0]) and _is_at_hand(by, other, victim):
            price -= _COMES_OFF * _gain_of_order(by, pair[1], pair[0], victim)
    return price


def _gain_of_waiting(
    by: Appraisal, cast: AbilityInfo, passive: AbilityInfo, victim: Fighter
) -> float:
    """What the cast would gain by waiting for the marks that the hero's next attacks leave."""
    me, hero = by.mind.me, victim.hero
    can_wait = by.stance is Stance.FIGHT and me.gap(hero) <= 0 and by.judgement.risk() < 1
    if not can_wait or passive.trigger is not Trigger.ATTACK or not _sets_up(passive, cast):
        return 0.0
    later = effects_price(by, by.foresee([passive, passive, cast], hero), victim)
    return (
        max(0.0, later - effects_price(by, by.foresee([cast, passive, passive], hero), victim))
        * _PATIENCE
    )


def _sets_up(first: AbilityInfo, second: AbilityInfo) -> bool:
    if second.typical is None:
        return False
    links = second.typical.links
    if first.typical is not None:
        return first.typical.links.sets_up(links)
    for effect in first.on_enemy + first.on_friend:
        if effect.traits.has(links.reads_traits) or effect.traits.status in links.reads:
            return True
    return False


def _is_at_hand(by: Appraisal, slot: AbilitySlot, victim: Fighter) -> bool:
    """Whether the hero could cast it at the victim now, or very soon."""
    mind = by.mind
    is_due = mind.now < slot.ready_at <= mind.now + _FOLLOWS_WITHIN / 2
    return (is_due or is_ready(mind, slot)) and can_hit(mind, slot, victim.hero)


def _gain_of_order(
    by: Appraisal, first: AbilityInfo, second: AbilityInfo, victim: Fighter
) -> float:
    """How much better the two are in this order than in the other."""
    hero = victim.hero
    right = effects_price(by, by.foresee([first, second], hero), victim)
    return max(0.0, right - effects_price(by, by.foresee([second, first], hero), victim))
