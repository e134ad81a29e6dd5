"""Getting about: round enemy towers, away from danger, out of marked ground, and home."""

# mypyc: compile

import math
from typing import Final

from gankai.game.terms import NOBODY, Activity
from gankai.sparring.micro.agent import Agent
from gankai.sparring.micro.seen_unit import SeenUnit, count_near
from gankai.sparring.micro.terrain import WALK, Point, dist, dist_to_segment, nearest_on, toward
from gankai.sparring.micro.world_model import WorldModel

_DETOURS_TRIED: Final = 8


def travel(hero: Agent, world: WorldModel, x: float, y: float) -> None:
    """Walks to a place, by a way that no enemy tower covers if there is one."""
    me = hero.me
    if me.distance_to(x, y) > 900 and not hero.reckless:
        goal_x, goal_y = hero.via_for
        if world.now >= hero.via_until or dist(goal_x, goal_y, x, y) > 900:
            hero.via, hero.via_for = _way(world, me, x, y), (x, y)
            hero.via_until = world.now + 1.5
        if hero.via != hero.via_for:
            x, y = hero.via
    hero.controls.walk(me, x, y)


def travel_or_recall(hero: Agent, world: WorldModel, x: float, y: float) -> None:
    """Travels, by way of a recall if that is quicker."""
    recall = world.description.recall
    home_x, home_y = world.terrain.home
    if recall is not None and world.terrain.has_fountain:
        saved = hero.me.distance_to(x, y) - dist(home_x, home_y, x, y)
        if hero.state.activity is Activity.RECALLING and saved > 0 and _is_quiet(hero, world):
            return
        if saved > recall * WALK and _is_quiet(hero, world):
            hero.controls.recall()
            return
    travel(hero, world, x, y)


def go_home(hero: Agent, world: WorldModel) -> None:
    """Heads for the fountain, by recall if that is safe and quicker."""
    if world.threat_near(hero.me.x, hero.me.y, 1200.0) is None:
        x, y = world.terrain.home
        travel_or_recall(hero, world, x, y)
    else:
        retreat(hero, world)


def retreat(hero: Agent, world: WorldModel) -> None:
    """Walks to the nearest safe tower, or else home."""
    x, y = retreat_point(hero, world)
    travel(hero, world, x, y)


def retreat_point(hero: Agent, world: WorldModel) -> Point:
    """Behind the nearest tower of ours that the hero would reach before the enemy does."""
    me = hero.me
    home_x, home_y = world.terrain.home
    enemy = world.threat_near(me.x, me.y, 2000.0)
    best, least = world.terrain.home, me.distance_to(home_x, home_y)
    for tower in world.our_towers:
        x, y = toward(tower.x, tower.y, home_x, home_y, 350.0)
        far = me.distance_to(x, y)
        if far < least and (enemy is None or enemy.distance_to(x, y) > max(far, 900.0)):
            best, least = (x, y), far
    return best


def step_back(hero: Agent, world: WorldModel, danger: SeenUnit) -> None:
    """A few steps away from something, bending towards home."""
    me = hero.me
    home_x, home_y = world.terrain.home
    x, y = toward(me.x, me.y, danger.x, danger.y, -300.0)
    x, y = toward(x, y, home_x, home_y, 150.0)
    if world.terrain.is_open(x, y):
        hero.controls.walk(me, x, y)
    else:
        retreat(hero, world)


def sidestep(hero: Agent, world: WorldModel, enemy: SeenUnit) -> bool:
    """Sidesteps between attacks. Most abilities come too fast to dodge once they are seen."""
    me = hero.me
    free = hero.state.activity is Activity.IDLE or hero.attack_wait(world.now) > 0.25
    if not free or me.distance(enemy) > 1100 or not hero.roll(hero.style.sidestep_chance):
        return False
    ahead_x, ahead_y = toward(0.0, 0.0, enemy.x - me.x, enemy.y - me.y, 300.0)
    side = 1.0 if world.now % 3 < 1.5 else -1.0
    x, y = me.x - ahead_y * side, me.y + ahead_x * side
    if not world.terrain.is_open(x, y) or world.tower_over(x, y, 100.0) is not None:
        return False
    hero.controls.walk(me, x, y)
    if hero.state.activity is Activity.IDLE:
        hero.dodging_until = world.now + 0.3
    return True


def dodge(hero: Agent, world: WorldModel) -> bool:
    """Steps out of a zone, or of a skillshot or a marked area that there is still time to leave."""
    if world.now < hero.dodging_until:
        return True
    me, scale = hero.me, world.terrain.scale
    for shot in world.shots:
        is_zone = shot.until > world.now
        is_moot = shot.follows != NOBODY if is_zone else shot.lands_at <= world.now
        if shot.target != NOBODY or shot.team is world.team or is_moot:
            continue
        ax, ay, bx, by = shot.x * scale, shot.y * scale, shot.to_x * scale, shot.to_y * scale
        x, y = nearest_on(me.x, me.y, ax, ay, bx, by)
        inside = shot.radius * scale + me.radius - me.distance_to(x, y)
        if not inside > 0 or shot.started_at == hero.last_dodged:
            continue
        length = dist(ax, ay, bx, by)
        flown = dist(ax, ay, x, y) / length if length > 1 else 1.0
        left = shot.started_at + (shot.lands_at - shot.started_at) * flown - world.now
        left = shot.until - world.now if is_zone else left
        if inside > left * WALK:
            continue
        hero.last_dodged = shot.started_at
        if hero.roll(hero.style.dodge_chance):
            x, y = toward(me.x, me.y, x, y, -inside - 80)
            hero.controls.walk(me, x, y)
            hero.dodging_until = world.now + min(left, inside / WALK + 0.1)
            return True
    return False


def _is_quiet(hero: Agent, world: WorldModel) -> bool:
    me = hero.me
    for monster in world.monsters:
        if monster.target == me.id:
            return False
    return (
        world.threat_near(me.x, me.y, 1200.0) is None
        and count_near(world.their_minions, me.x, me.y, 650.0) == 0
        and world.tower_over(me.x, me.y, 150.0) is None
    )


def _way(world: WorldModel, me: SeenUnit, x: float, y: float) -> Point:
    """The place itself, or else a landmark to go by."""
    if _is_safe(world, me.x, me.y, x, y):
        return x, y
    landmarks = [(camp.x, camp.y) for camp in world.terrain.camps]
    for lane in world.terrain.lanes:
        landmarks.append(lane.at(lane.length / 2))
        landmarks.append(lane.at(lane.their_tower - 1500))
    detours = sorted([(me.distance_to(a, b) + dist(a, b, x, y), a, b) for a, b in landmarks])
    for _, a, b in detours[:_DETOURS_TRIED]:
        if (
            me.distance_to(a, b) > 600
            and world.tower_over(a, b, 100.0) is None
            and _is_safe(world, me.x, me.y, a, b)
            and _is_safe(world, a, b, x, y)
        ):
            return a, b
    return x, y


def _is_safe(world: WorldModel, ax: float, ay: float, bx: float, by: float) -> bool:
    """Whether the route passes no tower but those that cover its ends."""
    route: list[Point] = []
    for tower in world.their_towers:
        reach = tower.range + 60
        if min(tower.distance_to(ax, ay), tower.distance_to(bx, by)) < reach:
            continue
        if dist_to_segment(tower.x, tower.y, ax, ay, bx, by) > reach + 1200:
            continue
        route = route or world.terrain.route(ax, ay, bx, by)
        x, y, least = ax, ay, math.inf
        for next_x, next_y in route:
            least = min(least, dist_to_segment(tower.x, tower.y, x, y, next_x, next_y))
            x, y = next_x, next_y
        if least < reach:
            return False
    return True
