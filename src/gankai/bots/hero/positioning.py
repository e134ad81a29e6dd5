"""Where a hero can safely stand, and how it moves without walking into danger."""

# mypyc: compile

import math
from typing import Final

from gankai.bots.hero.danger import has_marked_area, health_price, threats_near
from gankai.bots.hero.mind import THROUGH, Mind
from gankai.bots.hero.tower_diving import can_storm
from gankai.bots.hero.zones import hazard_at
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import ARRIVAL_RADIUS, BASE_RADIUS, LANE_RADIUS, STEP_LENGTH
from gankai.bots.world.state import find
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import Kind

SHAKEN_FOR: Final = 5.0
"""Seconds after a flight in which a hero keeps its distance, whatever its orders."""

_KEEP_AWAY: Final = 900.0
"""A hero under orders to keep away stays at least this far from enemy heroes."""

_REVIEW: Final = 2.0
_REVIEW_IN_DANGER: Final = 0.5
"""Seconds between two looks at the danger on a hero's way, with no enemy near and with one."""

_LONGEST_WAY_ROUND: Final = 3.0
"""Threats count if a walk of this many times the straight distance could meet them."""

_SIDE_HOLD: Final = 4.0
"""Seconds for which a hero keeps to one way past an enemy tower."""

_LANE_OFFSET: Final = 170.0
"""A hero stands up to this many units to the side of a lane's centre line."""

_LONGEST_REACH: Final = 620.0
"""An enemy's reach is taken to be at most this many units."""

_QUICK_TURN: Final = 0.1
"""Seconds of a turn that `wary.gap` allows for already."""

_TOWER_MARGIN: Final = 10.0
"""For one attack, a hero comes within this many units of a tower's range."""


def has_minion_cover(mind: Mind, tower: UnitInfo) -> bool:
    """Whether enough of our minions are under an enemy tower to take its shots."""
    if tower.target == mind.me.id:
        return False
    # Once inside, the last minion is cover enough: leaving at the number that let it in would
    # have it step in and out.
    inside = tower.covers(tower.range + mind.me.radius, mind.me)
    needed: int = 1 if inside else mind.params.lane.escort
    escort = mind.world.escort(tower)
    return escort >= needed and (escort > 1 or _victim_survives_shot(mind, tower))


def _victim_survives_shot(mind: Mind, tower: UnitInfo) -> bool:
    """Whether the unit that the tower is shooting will outlast the next shot."""
    victim = find(mind.world.our_minions, tower.target) or mind.world.ally(tower.target)
    return victim is not None and victim.hp > tower.damage * victim.physical_taken


def can_tank(mind: Mind, structure: UnitInfo) -> bool:
    """Whether the hero can destroy a structure before its shots cost too much health."""
    if can_storm(mind, structure):
        return True
    me = mind.me
    dps = me.damage * me.attack_speed * structure.physical_taken
    for ally in mind.nearby.allies:
        if ally.target == structure.id:
            dps += ally.damage * ally.attack_speed * structure.physical_taken
    if dps <= 0:
        return False
    damage_taken = (
        structure.total_hp() / dps * structure.damage * structure.attack_speed * me.physical_taken
    )
    # From stage 2 a hero leaves tower fire, so it does not walk into it while minions will come.
    leaves = mind.params.stage >= 2 and mind.rules.has_minions and structure.kind is not Kind.CORE
    share: float = 0.0 if leaves else mind.params.lane.tower_toll
    return damage_taken <= 0 or mind.below(
        "tower damage", damage_taken, "acceptable", me.total_hp() * share
    )


def safe_distance(mind: Mind, enemy: HeroInfo) -> float:
    """The distance in units that a wary hero keeps from `enemy`."""
    reach = enemy.range + enemy.engage_reach(mind.now)
    wary = mind.params.wary
    least = _KEEP_AWAY if wary.told else 0.0
    if mind.now < mind.fleeing_until + SHAKEN_FOR:
        least = max(least, mind.fled_from + float(wary.gap))
    # In a long turn the enemy takes a whole stride before the hero can answer.
    stride = enemy.speed * max(0.0, mind.rules.tick - _QUICK_TURN)
    return max(least, min(reach, _LONGEST_REACH) + max(stride, float(wary.gap)))


def dangerous_enemy_at(mind: Mind, point: Vec2, slack: float) -> HeroInfo | None:
    """An enemy hero whose reach, plus `slack` units, covers `point`. None unless wary."""
    if mind.now < mind.wary_until:
        for enemy in mind.nearby.enemies:
            if enemy.within(safe_distance(mind, enemy) + slack, point):
                return enemy
        since: float = mind.world.time - mind.params.escape.lurks
        for enemy in mind.world.missing:
            if enemy.time > since and enemy.within(safe_distance(mind, enemy) + slack, point):
                return enemy
    return None


def is_path_blocked(mind: Mind, goal: Vec2) -> bool:
    """Whether the next step to `goal` takes a wary hero into an enemy's reach."""
    if mind.now >= mind.wary_until:
        return False
    me = mind.me
    gap: float = mind.params.wary.gap
    if dangerous_enemy_at(mind, me, gap + 1.0) is None:
        return False  # Whichever way the route goes, which is costly to find.
    # The route may only graze the enemy's reach, so a short step is tried, with room to spare.
    step = me.towards(mind.rules.next_waypoint(me, goal), gap / 2)
    enemy = dangerous_enemy_at(mind, step, gap / 2)
    return enemy is not None and enemy.distance(step) < enemy.distance(me)


def is_safe_position(mind: Mind, point: Vec2) -> bool:
    """Whether `point` is within the order's leash, and clear of towers and dangerous enemies."""
    if mind.order_point is not None and not point.within(mind.leash(), mind.order_point):
        return False
    if hazard_at(mind, point, False) is not None:
        return False
    tower = mind.nearby.tower_covering(point, _TOWER_MARGIN)
    return (tower is None or has_minion_cover(mind, tower)) and dangerous_enemy_at(
        mind, point, 0.0
    ) is None


def is_off_ordered_lane(mind: Mind, point: Vec2) -> bool:
    """Whether an order has sent the hero to a lane that `point` is not in."""
    order = mind.order
    if (
        order is None
        or not order.lane
        or order.kind is OrderKind.LANE
        or mind.order_point is not None
    ):
        return False
    # In a base the lanes meet, and whatever is there comes first.
    if point.within(BASE_RADIUS, mind.front().path.start):
        return False
    return mind.front().path.locate(point)[1] > LANE_RADIUS * LANE_RADIUS


def retreat_point(mind: Mind) -> Vec2:
    """A point towards safety: two steps down the hero's lane if it is in it, or else home."""
    path = mind.front().path
    progress, off = path.locate(mind.me)
    if off < LANE_RADIUS * LANE_RADIUS / 4 and progress > 2 * STEP_LENGTH:
        return path.at(progress - 2 * STEP_LENGTH, lane_offset(mind))
    return mind.rules.home


def lane_offset(mind: Mind) -> float:
    """How many units to the left of its lane's centre line this hero stands."""
    return mind.side * _LANE_OFFSET


def move_safely(mind: Mind, goal: Vec2) -> None:
    """Walks to `goal`, by the way that best weighs its length against its danger."""
    me, route = mind.me, mind.route
    if mind.params.classic.routes:
        _step_round_towers(mind, goal)
        return
    if me.speed <= 0:
        mind.hands.move(goal)
        return
    alert = bool(mind.nearby.enemies or mind.nearby.structures) or has_marked_area(mind)
    due = route.reviewed_at + (_REVIEW_IN_DANGER if alert else _REVIEW)
    if mind.now >= due or not route.is_for(me, goal):
        longest = _LONGEST_WAY_ROUND * me.distance(goal)
        route.review(me, goal, threats_near(mind, goal, longest), health_price(mind) * me.speed)
    # It turns a decision early, so that it never stands at a corner.
    corner = route.next_corner(me, ARRIVAL_RADIUS + me.speed * _decision_interval(mind))
    if corner is not None:
        mind.note("goes round danger")
    mind.hands.move(goal if corner is None else corner)


def _decision_interval(mind: Mind) -> float:
    return max(mind.rules.tick, float(mind.params.human.think_interval))


def _step_round_towers(mind: Mind, goal: Vec2) -> None:
    """`classic`'s way: to `goal`, but along a tangent to any enemy tower that is just ahead."""
    me = mind.me
    gap: float = mind.params.wary.tower_gap
    for tower in mind.nearby.structures:
        radius = tower.bounding_radius(tower.range + me.radius) + gap
        if (
            tower.damage <= 0
            or not tower.within(radius + STEP_LENGTH, me)
            or tower.within(radius, goal)
        ):
            continue
        corner = mind.rules.next_waypoint(me, goal)
        if tower.distance_to_segment(me, corner) < min(radius, tower.distance(me)) - 1.0:
            detour = (
                None if has_minion_cover(mind, tower) else _tangent_step(mind, tower, radius, goal)
            )
            if detour is not None:
                mind.hands.move(detour)
                return
    mind.hands.move(goal)


def _tangent_step(mind: Mind, tower: UnitInfo, radius: float, goal: Vec2) -> Vec2 | None:
    """A step along the tangent to a tower's range, on the goal's side, if walls allow."""
    me = mind.me
    distance = max(1.0, me.distance(tower))
    ux, uy = (tower.x - me.x) / distance, (tower.y - me.y) / distance
    sine = min(1.0, radius / distance)
    cosine = math.sqrt(1.0 - sine * sine) - max(0.0, 1.0 - distance / radius)
    side = -1 if ux * (goal.y - me.y) - uy * (goal.x - me.x) < 0 else 1
    side = _kept_side(mind, side)
    if side == THROUGH:
        return None
    sine *= side
    x = me.x + (ux * cosine - uy * sine) * STEP_LENGTH
    y = me.y + (uy * cosine + ux * sine) * STEP_LENGTH
    if mind.rules.router.is_clear(me.x, me.y, x, y):
        return Vec2(x, y)
    mind.tower_side.settle(THROUGH, mind.now, _SIDE_HOLD, "a wall is in the way")
    return None


def _kept_side(mind: Mind, wanted: int) -> int:
    """A hero that changed sides, or tried again what a wall had barred, would never get past."""
    way = mind.tower_side
    if way.choice == THROUGH and way.is_held(mind.now):
        return THROUGH
    return way.settle(wanted, mind.now, _SIDE_HOLD)


def is_running_through_tower(mind: Mind) -> bool:
    """Whether the hero's best way leads through a tower's range, and it has the health."""
    me = mind.me
    if me.health_share() < mind.params.dive.floor:
        return False
    if mind.params.classic.routes:
        return mind.tower_side.choice == THROUGH and mind.tower_side.is_held(mind.now)
    if mind.now - mind.route.used_at > 2 * _decision_interval(mind):
        return False
    for tower in mind.nearby.structures:
        if tower.target == me.id:
            return mind.route.passes_under(tower, tower.range + me.radius)
    return False
