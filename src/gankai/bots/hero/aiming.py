"""Where a skill should land, and whether it would be wasted."""

# mypyc: compile

from gankai.bots.hero.mind import Mind
from gankai.bots.knowledge.seen import Hero, Seen
from gankai.bots.knowledge.skills import Slot
from gankai.bots.knowledge.spot import Spot
from gankai.game.terms import Kind, StatusKind, Targeting, known


def meeting_place(mind: Mind, slot: Slot, victim: Seen) -> Spot:
    """Where the victim is expected to be when the skill gets there."""
    lead: float = mind.params.aim.lead
    skill = slot.skill
    if lead <= 0 or victim.kind is not Kind.HERO or skill.targeting is Targeting.UNIT:
        return victim
    if victim.strikes_at - victim.type.windup > victim.time:
        # It has just attacked, so it is likely to stop and do so again.
        lead *= mind.params.aim.fighting
    first = victim.ahead(lead * skill.lands_in(mind.me.distance(victim)))
    return victim.ahead(lead * skill.lands_in(mind.me.distance(first)))


def aim_at(mind: Mind, slot: Slot, victim: Seen) -> Spot:
    """The meeting place, or beside it if an area then takes in a second hero."""
    place = meeting_place(mind, slot, victim)
    skill = slot.skill
    if skill.targeting is Targeting.POINT and mind.params.aim.crowd:
        for enemy in mind.scene.enemies:
            other = meeting_place(mind, slot, enemy)
            if enemy.id != victim.id and other.within(1.5 * skill.radius, place):
                return place.towards(other, place.distance(other) / 2)
    return place


def is_wasted(mind: Mind, slot: Slot, victim: Seen) -> bool:
    """A stun on one who stays held anyway, or an ultimate on one who is dying anyway."""
    if not isinstance(victim, Hero):
        return False
    skill = slot.skill
    thrift = mind.params.thrift
    if skill.hold > 0 and thrift.chains:
        lands = mind.now + mind.rules.delay + skill.lands_in(mind.me.distance(victim))
        if mind.calls.held_until(victim) > lands + float(thrift.overlap):
            mind.note("it is held already")
            return True
    soon: float = thrift.doomed
    if not (skill.ultimate and skill.harms and soon > 0):
        return False
    dying = _coming(mind, victim, soon + skill.lands_in(mind.me.distance(victim))) >= victim.life()
    if dying:
        mind.note("it is dying anyway")
    return dying


def _coming(mind: Mind, victim: Hero, seconds: float) -> float:
    """The damage that is on its way to it, and the attacks of those who are at it."""
    raw = 0.0
    for shot in mind.world.shots:
        if shot.target == victim.id and known(shot.damage):
            raw += shot.damage
    for status in victim.unit.statuses:
        if status.kind is StatusKind.DAMAGE_OVER_TIME and known(status.amount):
            raw += status.amount * max(0.0, min(seconds, status.until - mind.world.time))
    for ally in mind.scene.allies + [mind.me]:
        if ally.gap(victim) <= mind.params.harass.step:
            raw += ally.damage * max(1.0, ally.rate * seconds)
    return raw * max(victim.physical_taken, victim.magic_taken)
