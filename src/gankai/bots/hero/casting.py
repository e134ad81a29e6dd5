"""Whether an ability can be cast, and casting it."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.casts import is_allowed
from gankai.bots.hero.aiming import aim_at, intercept_point, is_wasted
from gankai.bots.hero.mind import Mind
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import NOBODY, Activity, Kind, Targeting
from gankai.game.trait_table import BLOCKS_SKILLS, BLOCKS_TARGETED, cast_blockers, is_from_item

_CHEAP: Final = 12.0
"""An ability with a shorter cooldown than this may be spent on breaking a spell shield."""


def is_ready(mind: Mind, slot: AbilitySlot) -> bool:
    """Whether the hero can cast it now: off cooldown, affordable, and not prevented."""
    me = mind.me
    now = mind.now
    if not me.can_cast(slot, now + mind.rules.delay) or now < mind.hands.busy_until:
        return False
    if me.activity is Activity.DASHING and slot.ability.typical is not None:
        return False
    if me.unit.statuses:
        from_item = is_from_item(mind.rules.game, me.type.name, slot.ability.id)
        if me.has_trait(
            cast_blockers(from_item, slot.ability.spec.moves_caster or slot.ability.dashes), now
        ):
            return False
    if slot.ability.spec.gates and not is_allowed(mind.rules.book, me, slot.ability, None):
        return False
    forgetful = slot.ability.harms and mind.params.errors.forgets > 0
    if forgetful and mind.human_errors.forgets(me.slots.index(slot), mind.params):
        return False
    return mind.hands.ready_for(slot.ability.id, slot.ready_at)


def reach(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> float:
    """The distance between centres within which the ability is worth casting on `victim`."""
    ability = slot.ability
    if not ability.harms:
        # A buff is for attacks that are about to land; a plain dash, for getting into range.
        return (slot.range if ability.dashes else 0.0) + mind.me.range + victim.radius
    if ability.targeting is not Targeting.DIRECTION and mind.rules.game.actions.grid:
        # On a grid a unit is in a cell or it is not, and a margin would give up a whole ring.
        return slot.reach() + victim.radius
    if ability.targeting is Targeting.DIRECTION or ability.targeting is Targeting.SELF:
        aim: float = mind.params.fight.aim
        return slot.reach() * aim + victim.radius
    return slot.reach() + (victim.radius / 2 if ability.targeting is Targeting.UNIT else 0.0)


def can_hit(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> bool:
    """Whether casting now would reach `victim`, unblocked and without being wasted."""
    ability = slot.ability
    if not _is_a_target(mind, slot, victim) or victim.invulnerable or is_warded(mind, slot, victim):
        return False
    point = intercept_point(mind, slot, victim)
    if not mind.me.covers(reach(mind, slot, victim), point) or is_wasted(mind, slot, victim):
        return False
    if ability.targeting is Targeting.UNIT and mind.hands.struck(victim) is not victim:
        mind.note("a nearer unit would take it")
        return False
    if (
        ability.targeting is Targeting.DIRECTION
        and not ability.pierces
        and not ability.spec.heroes_only
    ):
        return not _is_body_blocked(mind, slot, victim, point)
    return True


def _is_a_target(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> bool:
    ability = slot.ability
    spec = ability.spec
    if ability.typical is not None and ability.targeting is not Targeting.UNIT:
        # Whom it harms may be up to what it casts, summons or leaves on its caster.
        return victim.kind is Kind.HERO or spec.can_hit(victim.kind, False)
    if not spec.can_hit(victim.kind, False):
        return False
    return not (spec.picks or spec.gates) or is_allowed(mind.rules.book, mind.me, ability, victim)


def is_warded(mind: Mind, slot: AbilitySlot, victim: UnitInfo) -> bool:
    """Whether an immunity or a spell shield would still be on the victim as the ability lands."""
    ability = slot.ability
    if not victim.unit.statuses or not ability.harms:
        return False
    lands = mind.now + mind.rules.delay + ability.lands_in(mind.me.distance(victim))
    is_dear = ability.ultimate or ability.cooldown > _CHEAP
    is_blocked = (
        is_dear and ability.targeting is Targeting.UNIT and victim.has_trait(BLOCKS_TARGETED, lands)
    )
    if is_blocked or (victim.has_trait(BLOCKS_SKILLS, lands) and not ability.spec.pierces_immunity):
        mind.note("waits out an immunity")
        return True
    return False


def cast_on(mind: Mind, slot: AbilitySlot, unit: UnitInfo) -> bool:
    """Aims at `unit` and casts, with this hero's errors. False if nothing was cast."""
    ability = slot.ability
    if mind.human_errors.hesitates(mind.now):
        return False
    if ability.targeting is Targeting.UNIT:
        done = mind.hands.cast(slot, unit.id, None, _flight(mind, slot, unit))
    elif ability.dashes and not ability.harms:
        done = cast_towards(mind, slot, mind.nearby.attack_position(unit, mind.me.range / 2))
    else:
        done = cast_towards(mind, slot, mind.human_errors.with_aim_error(aim_at(mind, slot, unit)))
    if done and ability.immobile_for > 0 and unit.kind is Kind.HERO:
        lands = mind.now + mind.rules.delay + ability.lands_in(mind.me.distance(unit))
        # One that can miss is counted on only until it would show.
        sure = ability.targeting is Targeting.UNIT or unit.is_immobile(lands)
        mind.claims.claim(
            unit, lands + (ability.immobile_for if sure else ability.immobile_for / 2)
        )
    return done


def cast_towards(mind: Mind, slot: AbilitySlot, point: Vec2) -> bool:
    """Casts as near to `point` as its range allows. False if nothing was cast."""
    me = mind.me
    if slot.ability.targeting is Targeting.SELF:
        return mind.hands.cast(slot, NOBODY, None, 0.0)
    if slot.ability.targeting is Targeting.UNIT:
        return slot.ability.spec.hits_allies and mind.hands.cast(slot, me.id, None, 0.0)
    at = me.towards(point, min(me.distance(point), slot.range))
    return mind.hands.cast(slot, NOBODY, at, _flight(mind, slot, at))


def can_target_ally(mind: Mind, slot: AbilitySlot, ally: HeroInfo) -> bool:
    """Whether the ability can be cast on `ally`, who may be the hero itself."""
    ability = slot.ability
    is_named = ability.targeting is Targeting.UNIT
    asks = bool(ability.spec.picks or ability.spec.gates)
    if is_named and asks and not is_allowed(mind.rules.book, mind.me, ability, ally):
        return False
    if ally.id == mind.me.id:
        return ability.spec.hits_allies or not is_named
    may_help = ability.spec.hits_allies if is_named else ability.helps_others
    return may_help and mind.me.covers(_ally_reach(mind, slot, ally), ally)


def minions_hit(mind: Mind, slot: AbilitySlot, aimed_at: UnitInfo) -> int:
    """How many enemy minions it would hit, if cast at `aimed_at`."""
    ability = slot.ability
    me = mind.me
    centre: Vec2 = me if ability.targeting is Targeting.SELF else aimed_at
    end = me.towards(aimed_at, slot.range)
    count = 0
    for minion in mind.nearby.minions:
        if ability.targeting is not Targeting.DIRECTION:
            count += 1 if minion.covers(ability.radius + minion.radius, centre) else 0
        elif minion.distance_to_segment(me, end) <= ability.radius + minion.radius:
            count = count + 1 if ability.pierces else 1
    return count


def _ally_reach(mind: Mind, slot: AbilitySlot, ally: HeroInfo) -> float:
    return slot.reach() + (ally.radius if mind.rules.game.actions.grid else 0.0)


def _is_body_blocked(mind: Mind, slot: AbilitySlot, victim: UnitInfo, point: Vec2) -> bool:
    me = mind.me
    for minion in mind.nearby.minions:
        in_front = minion is not victim and me.distance(minion) < me.distance(point)
        if in_front and minion.distance_to_segment(me, point) < slot.ability.radius + minion.radius:
            return True
    return False


def _flight(mind: Mind, slot: AbilitySlot, to: Vec2) -> float:
    return mind.me.distance(to) / slot.ability.dash_speed if slot.ability.dashes else 0.0
