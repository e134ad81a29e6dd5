"""What casting an ability costs: its mana, and the use that it might have had while it cools."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.damage_model import amount_of
from gankai.bots.hero.mind import Mind
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.units import HeroInfo
from gankai.bots.worth.effects import MANA_SHARE
from gankai.game.trait_table import BLOCKS_DAMAGE, CROWD_CONTROL, HEALS, SHIELDS, SLOWS

_BETWEEN_FIGHTS: Final = 40.0
"""Seconds from one fight to the next."""

_TWO_FIGHTS: Final = 20.0
"""Seconds that two of them last."""

_ALONE: Final = 0.25
"""With no enemy hero near, the next fight is this many times as likely to come that soon."""

_LIVES_A_BAR: Final = 0.7
"""In a fight, a bar of damage or healing is worth itself and this share of a life."""

_BARS_A_SECOND: Final = 0.12
"""There a second of stun, or of immunity, is worth this share of a health bar."""

_OTHER_EFFECT: Final = 0.08
"""So much of a bar is a dash worth, or any effect that neither harms, heals nor controls."""

UPKEEP_SECONDS: Final = 5.0
"""A toggle is priced, and paid for, over so many seconds."""

_LAST_CHARGE: Final = 2.5
"""The last of several charges costs this many times what its cooldown alone would."""

_OWN_RESOURCE: Final = 0.03
"""All that a hero has of a resource such as rage is worth this share of a health bar."""

_GREATEST_EFFECT: Final = 0.5


def _bar_in_a_fight(mind: Mind) -> float:
    return mind.worth.bar(mind.me) + _LIVES_A_BAR * mind.worth.life(mind.me)


def usual_price(mind: Mind, slot: AbilitySlot) -> float:
    """What the ability is worth in an ordinary fight, in hero-seconds."""
    me, ability = mind.me, slot.ability
    full = max(me.max_hp, 1e-6)
    bars = mind.nearby.damage_model.usual_cast(me, slot, me) / full if ability.harms else 0.0
    bars += 2 * _OTHER_EFFECT if ability.dashes else 0.0
    for effect in ability.on_enemy:
        if effect.traits.has(CROWD_CONTROL):
            bars += _BARS_A_SECOND * effect.duration
        elif effect.traits.has(SLOWS):
            bars += _BARS_A_SECOND * effect.duration * effect.amount / 2
    for effect in ability.on_friend:
        if effect.traits.has(HEALS | SHIELDS):
            bars += min(_GREATEST_EFFECT, amount_of(me, effect) / full)
        elif effect.traits.has(BLOCKS_DAMAGE):
            bars += _BARS_A_SECOND * effect.duration
        else:
            bars += _OTHER_EFFECT / len(ability.on_friend)
    return min(1.0, bars or _OTHER_EFFECT) * _bar_in_a_fight(mind)


def mana_price(mind: Mind, hero: HeroInfo, mana: float) -> float:
    """The price of that much of a hero's mana, which rises as its pool empties."""
    if hero.max_mana <= 0 or mana <= 0:
        return 0.0
    pool = MANA_SHARE * mind.worth.bar(hero)
    refill = hero.type.sheet.stats.mana_regen
    if refill > 0:
        # Mana that comes back by itself costs only the wait.
        pool = min(pool, hero.max_mana / refill / 4)
    return pool * mana / hero.max_mana * (2.05 - 2 * hero.mana_share())


def cast_cost(mind: Mind, slot: AbilitySlot) -> float:
    """The price of the ability's mana and cooldown, in hero-seconds."""
    cooldown = slot.ability.cooldown
    # One that comes round again within the fight is only late, and not missed.
    without = cooldown * cooldown / (cooldown + _TWO_FIGHTS)
    missed = without / (without + _BETWEEN_FIGHTS)
    missed *= 1.0 if mind.nearby.enemies else _ALONE
    most = slot.ability.spec.charges
    if most > 1 and slot.charges > 0:
        # With all its charges its cooldown is going to waste, and the last is the one to keep.
        missed *= _LAST_CHARGE if slot.charges == 1 else (most - slot.charges) / most
    if slot.ability.is_consumed:
        # It is kept until it does more than it would at `flee.potion` of the hero's health.
        bar: float = mind.worth.bar(mind.me) * (1.35 - mind.params.flee.potion)
        missed = bar / max(_bar_in_a_fight(mind), 1e-6)
    thrift = mind.params.thrift
    kept: float = thrift.cooldowns * missed * usual_price(mind, slot)
    spec = slot.ability.spec
    if slot.is_on:
        return _payment(mind, slot, spec.upkeep * UPKEEP_SECONDS)
    if spec.upkeep > 0 or slot.other_cost > 0:
        kept += _payment(
            mind, slot, slot.other_cost + spec.upkeep * min(spec.duration, UPKEEP_SECONDS)
        )
    return kept + float(thrift.mana) * mana_price(mind, mind.me, slot.cost)


def _payment(mind: Mind, slot: AbilitySlot, amount: float) -> float:
    """The price of that much of whatever the ability is paid in."""
    me, resource = mind.me, slot.ability.resource
    if not resource:
        return float(mind.params.thrift.mana) * mana_price(mind, me, amount)
    share = min(1.0, amount / max(me.resource(resource), 1e-6))
    if resource == "health":
        return share * (mind.worth.bar(me) * me.health_share() + share * mind.worth.life(me))
    return share * _OWN_RESOURCE * mind.worth.bar(me)
