"""Where a hero dares to stand, and how it gets about without walking into a tower."""

# mypyc: compile

import math
from typing import Final

from gankai.bots.hero.mind import THROUGH, Mind
from gankai.bots.hero.storming import can_storm
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import BASE_RADIUS, LANE_RADIUS, STEP_LENGTH
from gankai.bots.world.state import find
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import Kind

_LANE_OFFSET: Final = 170.0
"""A hero stands up to this many units to the side of a lane's centre line."""

_LONGEST_REACH: Final = 620.0
"""An enemy's reach is taken to be at most this many units."""

_TOWER_MARGIN: Final = 10.0
"""For one attack, a hero comes within this many units of a tower's range."""


def is_escorted(mind: Mind, tower: UnitInfo) -> bool:
    """Whether our minions keep an enemy tower busy."""
    if tower.target == mind.me.id:
        return False
    # Once inside, the last minion is cover enough: leaving at the number that let it in would
    # have it step in and out.
    inside = tower.within(tower.range + mind.me.radius, mind.me)
    needed: int = 1 if inside else mind.params.lane.escort
    escort = mind.world.escort(tower)
    return escort >= needed and (escort > 1 or _is_sturdy(mind, tower))


def _is_sturdy(mind: Mind, tower: UnitInfo) -> bool:
    """Whether the unit that the tower is shooting will outlast the next shot."""
    victim = find(mind.world.our_minions, tower.target) or mind.world.ally(tower.target)
    return victim is not None and victim.hp > tower.damage * victim.physical_taken


def can_afford(mind: Mind, structure: UnitInfo) -> bool:
    """Whether a structure falls before its shots have cost this hero too much."""
    if can_storm(mind, structure):
        return True
    me = mind.me
    dealing = me.damage * me.attack_speed * structure.physical_taken
    for ally in mind.nearby.allies:
        if ally.target == structure.id:
            dealing += ally.damage * ally.attack_speed * structure.physical_taken
    if dealing <= 0:
        return False
    toll = (
        structure.total_hp()
        / dealing
        * structure.damage
        * structure.attack_speed
        * me.physical_taken
    )
    # From stage 2 a hero leaves tower fire, so it does not walk into it while minions will come.
    leaves = mind.params.stage >= 2 and mind.rules.has_minions and structure.kind is not Kind.CORE
    share: float = 0.0 if leaves else mind.params.lane.tower_toll
    return toll <= 0 or mind.below("tower's toll", toll, "bearable", me.total_hp() * share)


def berth(mind: Mind, enemy: HeroInfo) -> float:
    """How far from a feared enemy is safe."""
    reach = enemy.range + enemy.engage_reach(mind.now)
    wary = mind.params.wary
    least: float = mind.params.odds.berth if wary.told else 0.0
    return max(least, min(reach, _LONGEST_REACH) + float(wary.gap))


def feared_at(mind: Mind, spot: Vec2, slack: float) -> HeroInfo | None:
    """The enemy hero that this one, while it is wary, would be too close to at `spot`."""
    if mind.now < mind.wary_until:
        for enemy in mind.nearby.enemies:
            if enemy.within(berth(mind, enemy) + slack, spot):
                return enemy
        lately: float = mind.world.time - mind.params.escape.lurks
        for enemy in mind.world.missing:
            if enemy.time > lately and enemy.within(berth(mind, enemy) + slack, spot):
                return enemy
    return None


def is_barred(mind: Mind, goal: Vec2) -> bool:
    """Whether the next step to `goal` leads into the reach of a feared enemy."""
    if mind.now >= mind.wary_until:
        return False
    me = mind.me
    gap: float = mind.params.wary.gap
    if not mind.params.obey.direct:
        return feared_at(mind, me.towards(goal, gap), 0.0) is not None
    if feared_at(mind, me, gap + 1.0) is None:
        return False  # Whichever way the route goes, and finding it is dear.
    # The route may only graze the enemy's reach, so a short step is tried, with room to spare.
    step = me.towards(mind.rules.next_waypoint(me, goal), gap / 2)
    enemy = feared_at(mind, step, gap / 2)
    return enemy is not None and enemy.distance(step) < enemy.distance(me)


def dares(mind: Mind, spot: Vec2) -> bool:
    if mind.post is not None and not spot.within(mind.leash(), mind.post):
        return False
    tower = mind.nearby.tower_over(spot, _TOWER_MARGIN)
    return (tower is None or is_escorted(mind, tower)) and feared_at(mind, spot, 0.0) is None


def is_elsewhere(mind: Mind, spot: Vec2) -> bool:
    """Whether an order has sent the hero to a lane that `spot` is not in."""
    order = mind.order
    if order is None or not order.lane or order.kind is OrderKind.LANE or mind.post is not None:
        return False
    # In a base the lanes meet, and whatever is there comes first.
    if spot.within(BASE_RADIUS, mind.front().path.start):
        return False
    return mind.front().path.locate(spot)[1] > LANE_RADIUS * LANE_RADIUS


def way_back(mind: Mind) -> Vec2:
    """A stride towards safety: down its lane if it is in it, and otherwise towards home."""
    path = mind.front().path
    progress, off = path.locate(mind.me)
    if off < LANE_RADIUS * LANE_RADIUS / 4 and progress > 2 * STEP_LENGTH:
        return path.at(progress - 2 * STEP_LENGTH, aside(mind))
    return mind.rules.home


def aside(mind: Mind) -> float:
    return mind.side * _LANE_OFFSET


def walk(mind: Mind, goal: Vec2) -> None:
    """Heads for `goal`, round any enemy tower that lies between."""
    me = mind.me
    gap: float = mind.params.wary.tower_gap
    for tower in mind.nearby.structures:
        ring = tower.range + me.radius + gap
        if (
            tower.damage <= 0
            or not tower.within(ring + STEP_LENGTH, me)
            or tower.within(ring, goal)
        ):
            continue
        corner = mind.rules.next_waypoint(me, goal)
        if tower.distance_to_segment(me, corner) < min(ring, tower.distance(me)) - 1.0:
            detour = None if is_escorted(mind, tower) else _round(mind, tower, ring, goal)
            if detour is not None:
                mind.hands.move(detour)
                return
    mind.hands.move(goal)


def _round(mind: Mind, tower: UnitInfo, ring: float, goal: Vec2) -> Vec2 | None:
    """A stride along the tangent to a tower's ring, on the side of the goal, if walls allow."""
    me = mind.me
    distance = max(1.0, me.distance(tower))
    ux, uy = (tower.x - me.x) / distance, (tower.y - me.y) / distance
    sine = min(1.0, ring / distance)
    cosine = math.sqrt(1.0 - sine * sine) - max(0.0, 1.0 - distance / ring)
    side = -1 if ux * (goal.y - me.y) - uy * (goal.x - me.x) < 0 else 1
    if mind.params.obey.dash > 0:
        side = _kept_side(mind, side)
    if side == THROUGH:
        return None
    sine *= side
    x = me.x + (ux * cosine - uy * sine) * STEP_LENGTH
    y = me.y + (uy * cosine + ux * sine) * STEP_LENGTH
    if mind.rules.router.is_clear(me.x, me.y, x, y):
        return Vec2(x, y)
    if mind.params.obey.dash > 0:
        mind.way_round.settle(THROUGH, mind.now, mind.params.obey.dash, "a wall is in the way")
    return None


def _kept_side(mind: Mind, wanted: int) -> int:
    """A hero that changed sides, or tried again what a wall had barred, would never get past."""
    way = mind.way_round
    if way.choice == THROUGH and way.is_held(mind.now):
        return THROUGH
    return way.settle(wanted, mind.now, mind.params.obey.dash)


def is_running_past(mind: Mind) -> bool:
    """Whether walls have left it no way but through a tower's range, and it can bear that."""
    way = mind.way_round
    through = way.choice == THROUGH and way.is_held(mind.now)
    return through and mind.me.health_share() >= mind.params.dive.floor
