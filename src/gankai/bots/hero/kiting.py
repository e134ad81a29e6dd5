"""Moving between attacks."""

# mypyc: compile

from typing import Final

from gankai.bots.hero.mind import Mind
from gankai.bots.world.distances import ARRIVAL_RADIUS
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2

_LEAST_SPARE_TIME: Final = 0.1
"""A hero moves only with this many seconds or more until its next attack."""

_RANGE_MARGIN: Final = 50.0
"""A kiting hero keeps its target this many units inside its range."""

RANGE_ADVANTAGE: Final = 100.0
"""A hero outranges another if its attack range is this many units longer."""


def time_to_spare(mind: Mind) -> float:
    """Until its next attack can begin. Negative while it is ready or winding up."""
    return mind.me.strikes_at - mind.me.type.windup - mind.now - mind.rules.delay


def strike(mind: Mind, victim: UnitInfo) -> None:
    """Attacks, unless a slow hand is letting the time pass."""
    me = mind.me
    dawdles: float = mind.params.errors.dawdles
    if dawdles > 0 and me.attack_speed > 0 and me.gap(victim) <= 0:
        spare = time_to_spare(mind)
        if spare > 0:
            mind.strike_after = mind.now + spare + dawdles / (1 - dawdles) / me.attack_speed
        if mind.now < mind.strike_after:
            mind.hands.stop()
            return
    mind.hands.attack(victim)


def attack_on_the_move(mind: Mind, target: HeroInfo) -> None:
    """Attacks, and between attacks backs from whoever it outranges or keeps up with a runner."""
    spare = time_to_spare(mind)
    if mind.human_errors.kites and spare >= _LEAST_SPARE_TIME and mind.me.gap(target) <= 0:
        step = _step(mind, target, spare)
        if step is not None and (mind.params.dive.now or mind.nearby.tower_over(step, 0.0) is None):
            mind.hands.move(step)
            return
    strike(mind, target)


def _step(mind: Mind, target: HeroInfo, spare: float) -> Vec2 | None:
    me = mind.me
    then = target.predict(spare + me.type.windup)
    reach = max(0.0, me.range + target.radius - _RANGE_MARGIN)
    wanted: Vec2 = me
    nearest = mind.nearby.nearest_enemy()
    outranged = nearest is not None and nearest.range + RANGE_ADVANTAGE <= me.range
    if nearest is not None and outranged and me.gap(nearest) < -_RANGE_MARGIN:
        wanted = me.towards(nearest, -me.speed * spare)
    elif target.speed_away_from(me) > 0:
        reach /= 2
    wanted = _apart(mind, wanted, target, me.speed * spare)
    step = wanted.clamped_to(reach, then)
    if step.within(ARRIVAL_RADIUS, me):
        return None
    return step if mind.rules.router.is_clear(me.x, me.y, step.x, step.y) else None


def _apart(mind: Mind, spot: Vec2, target: HeroInfo, stride: float) -> Vec2:
    """Round the target and away from the nearest ally, so that one area does not catch both."""
    me = mind.me
    least: float = mind.params.kite.spacing
    neighbour: HeroInfo | None = None
    for ally in mind.nearby.allies:
        if ally.within(least, me):
            neighbour, least = ally, ally.distance(me)
    distance = me.distance(target)
    if neighbour is None or distance == 0:
        return spot
    dx, dy = (me.y - target.y) / distance, (target.x - me.x) / distance
    side = dx * (me.x - neighbour.x) + dy * (me.y - neighbour.y)
    if side < 0 or (side == 0 and me.id < neighbour.id):
        stride = -stride
    return Vec2(spot.x + dx * stride, spot.y + dy * stride)
