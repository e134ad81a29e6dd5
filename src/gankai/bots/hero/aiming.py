"""Where an ability should land, and whether it would be wasted."""

# mypyc: compile

from typing import Final

from gankai.bots.hero.mind import Mind
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import Kind, Targeting, known
from gankai.game.trait_table import DAMAGES

_LEAD_WHILE_ATTACKING: Final = 0.3
"""The share of the usual lead for a target that is between two attacks."""

_STUN_OVERLAP: Final = 0.25
"""A stun or root may land this many seconds before the last one ends."""


def intercept_point(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> Vec2:
    """Where the victim is expected to be when the ability gets there."""
    lead: float = mind.params.aim.lead
    ability = slot.ability
    if lead <= 0 or victim.kind is not Kind.HERO or ability.targeting is Targeting.UNIT:
        return victim
    if victim.strikes_at - victim.type.windup > victim.time:
        # It has just attacked, so it is likely to stop and do so again.
        lead *= _LEAD_WHILE_ATTACKING
    first = victim.predict(lead * ability.lands_in(mind.me.distance(victim)))
    return victim.predict(lead * ability.lands_in(mind.me.distance(first)))


def aim_at(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> Vec2:
    """Where to aim: the intercept point, or beside it if an area then hits a second hero."""
    point = intercept_point(mind, slot, victim)
    ability = slot.ability
    if ability.targeting is Targeting.POINT and mind.params.aim.crowd:
        for enemy in mind.nearby.enemies:
            other = intercept_point(mind, slot, enemy)
            if enemy.id != victim.id and other.within(1.5 * ability.radius, point):
                return point.towards(other, point.distance(other) / 2)
    return point


def is_wasted(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> bool:
    """Whether it would stun a hero who is immobile anyway, or spend an ultimate on a dying one."""
    if not isinstance(victim, HeroInfo):
        return False
    ability = slot.ability
    thrift = mind.params.thrift
    if ability.immobile_for > 0 and thrift.chains:
        lands = mind.now + mind.rules.delay + ability.lands_in(mind.me.distance(victim))
        if mind.claims.immobile_until(victim) > lands + _STUN_OVERLAP:
            mind.note("the target is already immobile")
            return True
    soon: float = thrift.doomed
    if not (ability.ultimate and ability.harms and soon > 0):
        return False
    dying = (
        _incoming_damage(mind, victim, soon + ability.lands_in(mind.me.distance(victim)))
        >= victim.total_hp()
    )
    if dying:
        mind.note("the target is dying anyway")
    return dying


def _incoming_damage(mind: Mind, victim: HeroInfo, seconds: float) -> float:
    """The damage that the victim will take in that many seconds, from shots, effects and allies."""
    raw = 0.0
    for shot in mind.world.shots:
        if shot.target == victim.id and known(shot.damage):
            raw += shot.damage
    for status in victim.unit.statuses:
        if mind.rules.traits.status(status).has(DAMAGES) and known(status.amount):
            raw += status.amount * max(0.0, min(seconds, status.until - mind.world.time))
    for ally in mind.nearby.allies + [mind.me]:
        if ally.gap(victim) <= mind.params.harass.step:
            raw += ally.damage * max(1.0, ally.attack_speed * seconds)
    return raw * max(victim.physical_taken, victim.magic_taken)
