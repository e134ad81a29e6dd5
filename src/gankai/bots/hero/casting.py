"""Aiming a skill from its sheet."""

# mypyc: compile

from gankai.bots.hero.aiming import aim_at, is_wasted, meeting_place
from gankai.bots.hero.mind import Mind
from gankai.bots.knowledge.seen import Hero, Seen
from gankai.bots.knowledge.skills import Slot
from gankai.bots.knowledge.spot import Spot
from gankai.game.terms import NOBODY, Hits, Kind, StatusKind, Targeting


def is_ready(mind: Mind, slot: Slot) -> bool:
    me = mind.me
    now = mind.now
    if not me.can_cast(slot, now + mind.rules.delay) or now < mind.hands.busy_until:
        return False
    if me.unit.statuses:
        if me.under(StatusKind.STUN, now) or me.under(StatusKind.SILENCE, now):
            return False
        if slot.skill.dashes and me.under(StatusKind.ROOT, now):
            return False
    forgetful = slot.skill.harms and mind.params.errors.forgets > 0
    if forgetful and mind.lapses.forgets(me.slots.index(slot), mind.params):
        return False
    return mind.hands.ready_for(slot.skill.id, slot.ready_at)


def reach(mind: Mind, slot: Slot, victim: Seen) -> float:
    """The distance between centres within which the skill is worth casting on `victim`."""
    skill = slot.skill
    if not skill.harms:
        # A buff is for attacks that are about to land; a plain dash, for getting into range.
        return (slot.range if skill.dashes else 0.0) + mind.me.range + victim.radius
    if skill.targeting is Targeting.DIRECTION or skill.targeting is Targeting.SELF:
        aim: float = mind.params.fight.aim
        return slot.reach() * aim + victim.radius
    return slot.reach() + (victim.radius / 2 if skill.targeting is Targeting.UNIT else 0.0)


def can_hit(mind: Mind, slot: Slot, victim: Seen) -> bool:
    skill = slot.skill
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


def cast_on(mind: Mind, slot: Slot, unit: Seen) -> bool:
    skill = slot.skill
    if mind.lapses.hesitates(mind.now):
        return False
    if skill.targeting is Targeting.UNIT:
        done = mind.hands.cast(slot, unit.id, None, _flight(mind, slot, unit))
    elif skill.dashes and not skill.harms:
        done = cast_towards(mind, slot, mind.scene.stand_for(unit, mind.me.range / 2))
    else:
        done = cast_towards(mind, slot, mind.lapses.astray(aim_at(mind, slot, unit)))
    if done and skill.hold > 0 and unit.kind is Kind.HERO:
        lands = mind.now + mind.rules.delay + skill.lands_in(mind.me.distance(unit))
        # One that can miss is counted on only until it would show.
        sure = skill.targeting is Targeting.UNIT or unit.held(lands)
        mind.calls.hold(unit, lands + (skill.hold if sure else skill.hold / 2))
    return done


def cast_towards(mind: Mind, slot: Slot, spot: Spot) -> bool:
    me = mind.me
    if slot.skill.targeting is Targeting.SELF:
        return mind.hands.cast(slot, NOBODY, None, 0.0)
    if slot.skill.targeting is Targeting.UNIT:
        return slot.skill.hits is Hits.ALLIES and mind.hands.cast(slot, me.id, None, 0.0)
    at = me.towards(spot, min(me.distance(spot), slot.range))
    return mind.hands.cast(slot, NOBODY, at, _flight(mind, slot, at))


def can_help(mind: Mind, slot: Slot, ally: Hero) -> bool:
    if ally.id == mind.me.id:
        return slot.skill.hits is Hits.ALLIES or slot.skill.targeting is not Targeting.UNIT
    return slot.skill.hits is Hits.ALLIES and mind.me.within(slot.reach(), ally)


def minions_hit(mind: Mind, slot: Slot, aimed_at: Seen) -> int:
    skill = slot.skill
    me = mind.me
    centre: Spot = me if skill.targeting is Targeting.SELF else aimed_at
    end = me.towards(aimed_at, slot.range)
    count = 0
    for minion in mind.scene.minions:
        if skill.targeting is not Targeting.DIRECTION:
            count += 1 if minion.within(skill.radius + minion.radius, centre) else 0
        elif minion.off_line(me, end) <= skill.radius + minion.radius:
            count = count + 1 if skill.pierces else 1
    return count


def _is_screened(mind: Mind, slot: Slot, victim: Seen, place: Spot) -> bool:
    me = mind.me
    for minion in mind.scene.minions:
        in_front = minion is not victim and me.distance(minion) < me.distance(place)
        if in_front and minion.off_line(me, place) < slot.skill.radius + minion.radius:
            return True
    return False


def _flight(mind: Mind, slot: Slot, to: Spot) -> float:
    return mind.me.distance(to) / slot.skill.dash_speed if slot.skill.dashes else 0.0
