"""Abilities on minions, when the last hits and the push pay for the cast."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.waves import MinionFate
from gankai.bots.hero.casting import can_hit, is_ready
from gankai.bots.hero.laning.memory import FarmPlan
from gankai.bots.hero.laning.prices import last_hit_price
from gankai.bots.hero.laning.schedule import LIKELY, Prospect
from gankai.bots.hero.mind import Mind
from gankai.bots.hero.options.costs import cast_cost
from gankai.bots.perception.humans import is_left_to_human
from gankai.bots.world.abilities import AbilitySlot
from gankai.bots.world.units import UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, Kind, Targeting

_SPOILT: Final = 0.5
"""The share of a last hit that is lost when a cast leaves its minion about to die."""


def plan_cast(
    mind: Mind,
    plan: FarmPlan,
    fates: list[MinionFate],
    prospects: list[Prospect],
    awaited: Prospect | None,
) -> None:
    """Adds to the plan the cast that pays best, if any pays."""
    me, lane = mind.me, mind.params.lane
    if mind.now < lane.late or me.mana_share() < lane.clear_mana / 2:
        return
    for slot in me.slots:
        ability = slot.ability
        if not ability.damage_effects or ability.ultimate or ability.dashes:
            continue
        if (
            not ability.spec.can_hit(Kind.MINION, False)
            or ability.spec.toggle
            or not is_ready(mind, slot)
        ):
            continue
        near = [fate for fate in fates if me.covers(_reach(slot, fate.unit), fate.unit)]
        if not near:
            continue
        gains = [_gain(mind, plan, slot, fate, prospects, awaited) for fate in near]
        if max(gains) <= 0:
            continue
        cost = cast_cost(mind, slot)
        for fate in near:
            price, saves, count = -cost, False, 0
            for at, other in enumerate(near):
                if _is_hit(mind, slot, fate.unit, other.unit):
                    price += gains[at]
                    saves = saves or gains[at] > last_hit_price(mind, other.unit) * _SPOILT + _push(
                        mind, slot, other
                    )
                    count += 1
            clears = count >= lane.clear_count and me.mana_share() >= lane.clear_mana
            if price > plan.cast_price and (saves or clears) and can_hit(mind, slot, fate.unit):
                plan.slot, plan.cast_at = slot, fate.unit
                plan.cast_price, plan.cast_kills = price, saves


def _reach(slot: AbilitySlot, unit: UnitInfo) -> float:
    return slot.range + slot.ability.radius + unit.radius


def _push(mind: Mind, slot: AbilitySlot, fate: MinionFate) -> float:
    return mind.laning.push * min(fate.health, _damage(mind, slot, fate.unit))


def _damage(mind: Mind, slot: AbilitySlot, unit: UnitInfo) -> float:
    return mind.nearby.damage_model.cast(mind.me, slot, unit, mind.laning.casts)


def _gain(
    mind: Mind,
    plan: FarmPlan,
    slot: AbilitySlot,
    fate: MinionFate,
    prospects: list[Prospect],
    awaited: Prospect | None,
) -> float:
    """What it adds to hit that minion, over leaving it to basic attacks."""
    me, unit = mind.me, fate.unit
    lands = mind.now + mind.rules.delay + slot.ability.lands_in(me.distance(unit))
    lands += mind.human_errors.last_hit_error(unit.id, mind.params)
    health = fate.health_at(lands)
    if health <= 0 or fate.taken or unit.invulnerable:
        return 0.0
    damage = _damage(mind, slot, unit)
    price = last_hit_price(mind, unit)
    if is_left_to_human(mind.world, unit, mind.params):
        return -FOREVER if health <= damage + 2 * me.damage else _push(mind, slot, fate)
    otherwise = _chance_by_attack(mind, plan, fate, prospects, awaited)
    if health <= damage and not any(effect.duration > 0 for effect in slot.ability.damage_effects):
        return price * (1.0 - otherwise) + _push(mind, slot, fate)
    spoilt = fate.falls_to(damage) < lands + 1.0 / me.attack_speed
    return _push(mind, slot, fate) - (price * otherwise * _SPOILT if spoilt else 0.0)


def _chance_by_attack(
    mind: Mind,
    plan: FarmPlan,
    fate: MinionFate,
    prospects: list[Prospect],
    awaited: Prospect | None,
) -> float:
    """The chance that the hero would last-hit that minion without the cast."""
    if plan.kills and plan.victim is fate.unit:
        return 1.0
    if awaited is not None and awaited.fate is fate and not plan.kills:
        return LIKELY
    period = 1.0 / mind.me.attack_speed
    soon = mind.now + mind.rules.delay + period
    for prospect in prospects:
        if prospect.fate is fate:
            return (
                LIKELY
                if prospect.closes > max(prospect.opens, soon) or prospect.closes == FOREVER
                else 0.0
            )
    return 0.0 if fate.dies_at < FOREVER else LIKELY


def _is_hit(mind: Mind, slot: AbilitySlot, aimed_at: UnitInfo, minion: UnitInfo) -> bool:
    """Whether a cast at one minion hits another, or that one itself."""
    ability, me = slot.ability, mind.me
    if ability.targeting is Targeting.DIRECTION:
        if not ability.pierces:
            return minion is aimed_at
        end = me.towards(aimed_at, slot.range)
        return minion.distance_to_segment(me, end) <= ability.radius + minion.radius
    if ability.radius <= 0:
        return minion is aimed_at
    centre: Vec2 = me if ability.targeting is Targeting.SELF else aimed_at
    return minion.covers(ability.radius + minion.radius, centre)
