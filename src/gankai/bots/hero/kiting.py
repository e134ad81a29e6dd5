"""Basic attacks, and kiting: moving between them."""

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


def time_until_attack(mind: Mind) -> float:
    """Seconds until the next attack can begin. Negative while it is ready or winding up."""
    return mind.me.strikes_at - mind.me.type.windup - mind.now - mind.rules.delay


def basic_attack(mind: Mind, victim: UnitInfo) -> None:
    """Attacks `victim`, unless the error `errors.dawdles` has the hero idle."""
    me = mind.me
    idle_share: float = mind.params.errors.dawdles
    if idle_share > 0 and me.attack_speed > 0 and me.gap(victim) <= 0:
        spare = time_until_attack(mind)
        if spare > 0:
            mind.attack_after = mind.now + spare + idle_share / (1 - idle_share) / me.attack_speed
        if mind.now < mind.attack_after:
            mind.hands.stop()
            return
    mind.hands.attack(victim)


def kite(mind: Mind, target: HeroInfo) -> None:
    """Attacks. Between attacks, backs away from a shorter range or keeps up with a runner."""
    spare = time_until_attack(mind)
    if mind.hands.attacks_on_the_move:
        spare = max(spare, _LEAST_SPARE_TIME, mind.rules.tick, mind.params.human.think_interval)
    if mind.human_errors.kites and spare >= _LEAST_SPARE_TIME and mind.me.gap(target) <= 0:
        step = _step(mind, target, spare)
        if step is not None and (
            mind.params.dive.now or mind.nearby.tower_covering(step, 0.0) is None
        ):
            mind.hands.move(step)
            return
    basic_attack(mind, target)


def _step(mind: Mind, target: HeroInfo, spare: float) -> Vec2 | None:
    """Where to move in the `spare` seconds before the next attack, if anywhere."""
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
    wanted = _spread_out(mind, wanted, target, me.speed * spare)
    step = wanted.clamped_to(reach, then)
    if step.within(ARRIVAL_RADIUS, me):
        return None
    return step if mind.rules.router.is_clear(me.x, me.y, step.x, step.y) else None


def _spread_out(mind: Mind, point: Vec2, target: HeroInfo, step_length: float) -> Vec2:
    """Round the target and away from the nearest ally, so that one area does not catch both."""
    me = mind.me
    least: float = mind.params.kite.spacing
    neighbour: HeroInfo | None = None
    for ally in mind.nearby.allies:
        if ally.within(least, me):
            neighbour, least = ally, ally.distance(me)
    distance = me.distance(target)
    if neighbour is None or distance == 0:
        return point
    dx, dy = (me.y - target.y) / distance, (target.x - me.x) / distance
    side = dx * (me.x - neighbour.x) + dy * (me.y - neighbour.y)
    if side < 0 or (side == 0 and me.id < neighbour.id):
        step_length = -step_length
    return Vec2(point.x + dx * step_length, point.y + dy * step_length)
