"""Where a skill should land, and whether it would be wasted."""

# mypyc: compile

from typing import Final

from gankai.bots.hero.mind import Mind
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import Kind, StatusKind, Targeting, known

_LEAD_WHILE_ATTACKING: Final = 0.3
"""The share of the usual lead for a target that is between two attacks."""

_STUN_OVERLAP: Final = 0.25
"""A stun or root may land this many seconds before the last one ends."""


def meeting_place(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> Vec2:
    """Where the victim is expected to be when the skill gets there."""
    lead: float = mind.params.aim.lead
    skill = slot.ability
    if lead <= 0 or victim.kind is not Kind.HERO or skill.targeting is Targeting.UNIT:
        return victim
    if victim.strikes_at - victim.type.windup > victim.time:
        # It has just attacked, so it is likely to stop and do so again.
        lead *= _LEAD_WHILE_ATTACKING
    first = victim.predict(lead * skill.lands_in(mind.me.distance(victim)))
    return victim.predict(lead * skill.lands_in(mind.me.distance(first)))


def aim_at(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> Vec2:
    """The meeting place, or beside it if an area then takes in a second hero."""
    place = meeting_place(mind, slot, victim)
    skill = slot.ability
    if skill.targeting is Targeting.POINT and mind.params.aim.crowd:
        for enemy in mind.nearby.enemies:
            other = meeting_place(mind, slot, enemy)
            if enemy.id != victim.id and other.within(1.5 * skill.radius, place):
                return place.towards(other, place.distance(other) / 2)
    return place


def is_wasted(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> bool:
    """A stun on one who stays held anyway, or an ultimate on one who is dying anyway."""
    if not isinstance(victim, HeroInfo):
        return False
    skill = slot.ability
    thrift = mind.params.thrift
    if skill.hold > 0 and thrift.chains:
        lands = mind.now + mind.rules.delay + skill.lands_in(mind.me.distance(victim))
        if mind.claims.immobile_until(victim) > lands + _STUN_OVERLAP:
            mind.note("it is held already")
            return True
    soon: float = thrift.doomed
    if not (skill.ultimate and skill.harms and soon > 0):
        return False
    dying = (
        _coming(mind, victim, soon + skill.lands_in(mind.me.distance(victim))) >= victim.total_hp()
    )
    if dying:
        mind.note("it is dying anyway")
    return dying


def _coming(mind: Mind, victim: HeroInfo, seconds: float) -> float:
    """The damage that is on its way to it, and the attacks of those who are at it."""
    raw = 0.0
    for shot in mind.world.shots:
        if shot.target == victim.id and known(shot.damage):
            raw += shot.damage
    for status in victim.unit.statuses:
        if status.kind is StatusKind.DAMAGE_OVER_TIME and known(status.amount):
            raw += status.amount * max(0.0, min(seconds, status.until - mind.world.time))
    for ally in mind.nearby.allies + [mind.me]:
        if ally.gap(victim) <= mind.params.harass.step:
            raw += ally.damage * max(1.0, ally.attack_speed * seconds)
    return raw * max(victim.physical_taken, victim.magic_taken)
