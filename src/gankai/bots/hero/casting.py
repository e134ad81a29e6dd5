"""Aiming a skill from its sheet."""

# mypyc: compile

from gankai.bots.hero.aiming import aim_at, is_wasted, meeting_place
from gankai.bots.hero.mind import Mind
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import NOBODY, Hits, Kind, StatusKind, Targeting


def is_ready(mind: Mind, slot: AbilitySlot) -> bool:
    me = mind.me
    now = mind.now
    if not me.can_cast(slot, now + mind.rules.delay) or now < mind.hands.busy_until:
        return False
    if me.unit.statuses:
        if me.has_status(StatusKind.STUN, now) or me.has_status(StatusKind.SILENCE, now):
            return False
        if slot.ability.dashes and me.has_status(StatusKind.ROOT, now):
            return False
    forgetful = slot.ability.harms and mind.params.errors.forgets > 0
    if forgetful and mind.human_errors.forgets(me.slots.index(slot), mind.params):
        return False
    return mind.hands.ready_for(slot.ability.id, slot.ready_at)


def reach(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> float:
    """The distance between centres within which the skill is worth casting on `victim`."""
    skill = slot.ability
    if not skill.harms:
        # A buff is for attacks that are about to land; a plain dash, for getting into range.
        return (slot.range if skill.dashes else 0.0) + mind.me.range + victim.radius
    if skill.targeting is Targeting.DIRECTION or skill.targeting is Targeting.SELF:
        aim: float = mind.params.fight.aim
        return slot.reach() * aim + victim.radius
    return slot.reach() + (victim.radius / 2 if skill.targeting is Targeting.UNIT else 0.0)


def can_hit(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> bool:
    skill = slot.ability
    if skill.hits is Hits.ALLIES or (
        skill.hits is Hits.ENEMY_HEROES and victim.kind is not Kind.HERO
    ):
        return False
    place = meeting_place(mind, slot, victim)
    if not mind.me.within(reach(mind, slot, victim), place) or is_wasted(mind, slot, victim):
        return False
    if skill.targeting is Targeting.DIRECTION and not skill.pierces and skill.hits is Hits.ENEMIES:
        return not _is_screened(mind, slot, victim, place)
    return True


def cast_on(mind: Mind, slot: AbilitySlot, unit: UnitInfo) -> bool:
    skill = slot.ability
    if mind.human_errors.hesitates(mind.now):
        return False
    if skill.targeting is Targeting.UNIT:
        done = mind.hands.cast(slot, unit.id, None, _flight(mind, slot, unit))
    elif skill.dashes and not skill.harms:
        done = cast_towards(mind, slot, mind.nearby.stand_for(unit, mind.me.range / 2))
    else:
        done = cast_towards(mind, slot, mind.human_errors.astray(aim_at(mind, slot, unit)))
    if done and skill.hold > 0 and unit.kind is Kind.HERO:
        lands = mind.now + mind.rules.delay + skill.lands_in(mind.me.distance(unit))
        # One that can miss is counted on only until it would show.
        sure = skill.targeting is Targeting.UNIT or unit.is_immobile(lands)
        mind.claims.hold(unit, lands + (skill.hold if sure else skill.hold / 2))
    return done


def cast_towards(mind: Mind, slot: AbilitySlot, spot: Vec2) -> bool:
    me = mind.me
    if slot.ability.targeting is Targeting.SELF:
        return mind.hands.cast(slot, NOBODY, None, 0.0)
    if slot.ability.targeting is Targeting.UNIT:
        return slot.ability.hits is Hits.ALLIES and mind.hands.cast(slot, me.id, None, 0.0)
    at = me.towards(spot, min(me.distance(spot), slot.range))
    return mind.hands.cast(slot, NOBODY, at, _flight(mind, slot, at))


def can_help(mind: Mind, slot: AbilitySlot, ally: HeroInfo) -> bool:
    if ally.id == mind.me.id:
        return slot.ability.hits is Hits.ALLIES or slot.ability.targeting is not Targeting.UNIT
    return slot.ability.hits is Hits.ALLIES and mind.me.within(slot.reach(), ally)


def minions_hit(mind: Mind, slot: AbilitySlot, aimed_at: UnitInfo) -> int:
    skill = slot.ability
    me = mind.me
    centre: Vec2 = me if skill.targeting is Targeting.SELF else aimed_at
    end = me.towards(aimed_at, slot.range)
    count = 0
    for minion in mind.nearby.minions:
        if skill.targeting is not Targeting.DIRECTION:
            count += 1 if minion.within(skill.radius + minion.radius, centre) else 0
        elif minion.distance_to_segment(me, end) <= skill.radius + minion.radius:
            count = count + 1 if skill.pierces else 1
    return count


def _is_screened(mind: Mind, slot: AbilitySlot, victim: UnitInfo, place: Vec2) -> bool:
    me = mind.me
    for minion in mind.nearby.minions:
        in_front = minion is not victim and me.distance(minion) < me.distance(place)
        if in_front and minion.distance_to_segment(me, place) < slot.ability.radius + minion.radius:
            return True
    return False


def _flight(mind: Mind, slot: AbilitySlot, to: Vec2) -> float:
    return mind.me.distance(to) / slot.ability.dash_speed if slot.ability.dashes else 0.0
