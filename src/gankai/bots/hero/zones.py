"""Keeping out of the enemy's zones."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.hazards import Hazard, hazards_of
from gankai.bots.hero.mind import Mind
from gankai.bots.world.distances import ARRIVAL_RADIUS
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, Trigger
from gankai.game.trait_table import BLOCKS_DAMAGE, BLOCKS_SKILLS

STAY: Final = 2.5
"""A zone is judged by what so many seconds in it would cost."""

_WORTH_A_STEP: Final = 0.015
_WORTH_A_FIGHT: Final = 0.18
"""The share of its remaining health that a hero pays to stay: otherwise idle, and in a fight."""

_R: Final = 0.7071067811865476
_COMPASS: Final = [(1.0, 0.0), (_R, _R), (0.0, 1.0), (-_R, _R)]
_STRIDE: Final = 100.0
_MOST_STRIDES: Final = 9


def hazard_at(mind: Mind, point: Vec2, in_a_fight: bool) -> Hazard | None:
    """A zone over the point that costs more than the hero would pay to be there."""
    me = mind.me
    for hazard in hazards_of(mind.world, mind.rules):
        if hazard.follows == me.id and hazard.spec.leash <= 0:
            continue  # There is no getting out of it.
        is_over = hazard.covers(point, me.radius) or (hazard.follows == me.id and point is me)
        if is_over and not me.has_trait(BLOCKS_DAMAGE | BLOCKS_SKILLS, mind.now + STAY / 2):
            # To keep out of an aura is to give up whatever ground its carrier walks on.
            is_dear_to_avoid = in_a_fight or hazard.spec.trigger is Trigger.AURA
            most = me.total_hp() * (_WORTH_A_FIGHT if is_dear_to_avoid else _WORTH_A_STEP)
            if hazard.toll(me, mind.now, STAY) > most:
                return hazard
    return None


def way_out(mind: Mind, hazard: Hazard, towards: Vec2) -> Vec2 | None:
    """The nearest place outside a zone, the nearer to `towards` the better. None if too far."""
    me = mind.me
    if hazard.follows == me.id:
        caster = mind.world.enemy(hazard.source)
        return None if caster is None else caster.towards(me, hazard.spec.leash + 2 * _STRIDE)
    best: Vec2 | None = None
    least = FOREVER
    for x, y in _COMPASS + [(-x, -y) for x, y in _COMPASS]:
        for stride in range(1, _MOST_STRIDES + 1):
            length = stride * _STRIDE
            place = Vec2(me.x + x * length, me.y + y * length)
            if hazard.covers(place, me.radius + ARRIVAL_RADIUS):
                continue
            cost = length + place.distance(towards) / 3
            is_in_time = length / me.pace() < hazard.until - mind.now
            if cost < least and is_in_time and _can_go(mind, place):
                best, least = place, cost
            break
    return best


def _can_go(mind: Mind, place: Vec2) -> bool:
    me, nearby = mind.me, mind.nearby
    is_rash = (
        nearby.tower_covering(place, 0.0) is not None and nearby.tower_covering(me, 0.0) is None
    )
    return not is_rash and mind.rules.router.is_clear(me.x, me.y, place.x, place.y)
