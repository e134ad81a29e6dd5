"""Getting about: round enemy towers, away from danger, out of marked ground, and home."""

# mypyc: compile

import math
from typing import Final

from gankai.game.terms import NOBODY, Activity
from gankai.sparring.body.ground import WALK, Place, beside, gap, nearest_on, toward
from gankai.sparring.body.hero import Hero
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.piece import Piece, count_near

_DETOURS_TRIED: Final = 8


def travel(hero: Hero, picture: Picture, x: float, y: float) -> None:
    """Walks to a place, by a way that no enemy tower covers if there is one."""
    me = hero.me
    if me.to_place(x, y) > 900 and not hero.reckless:
        goal_x, goal_y = hero.via_for
        if picture.now >= hero.via_until or gap(goal_x, goal_y, x, y) > 900:
            hero.via, hero.via_for = _way(picture, me, x, y), (x, y)
            hero.via_until = picture.now + 1.5
        if hero.via != hero.via_for:
            x, y = hero.via
    hero.hands.walk(me, x, y)


def hurry(hero: Hero, picture: Picture, x: float, y: float) -> None:
    """Travels, by way of a recall if that is quicker."""
    recall = picture.description.recall
    home_x, home_y = picture.ground.home
    if recall is not None and picture.ground.has_fountain:
        saved = hero.me.to_place(x, y) - gap(home_x, home_y, x, y)
        if hero.state.activity is Activity.RECALLING and saved > 0 and _is_quiet(hero, picture):
            return
        if saved > recall * WALK and _is_quiet(hero, picture):
            hero.hands.recall()
            return
    travel(hero, picture, x, y)


def go_home(hero: Hero, picture: Picture) -> None:
    if picture.threat_near(hero.me.x, hero.me.y, 1200.0) is None:
        x, y = picture.ground.home
        hurry(hero, picture, x, y)
    else:
        give_ground(hero, picture)


def give_ground(hero: Hero, picture: Picture) -> None:
    x, y = refuge(hero, picture)
    travel(hero, picture, x, y)


def refuge(hero: Hero, picture: Picture) -> Place:
    """Behind the nearest tower of ours that the hero would reach before the enemy does."""
    me = hero.me
    home_x, home_y = picture.ground.home
    foe = picture.threat_near(me.x, me.y, 2000.0)
    best, least = picture.ground.home, me.to_place(home_x, home_y)
    for tower in picture.our_towers:
        x, y = toward(tower.x, tower.y, home_x, home_y, 350.0)
        far = me.to_place(x, y)
        if far < least and (foe is None or foe.to_place(x, y) > max(far, 900.0)):
            best, least = (x, y), far
    return best


def step_back(hero: Hero, picture: Picture, danger: Piece) -> None:
    """A few steps away from something, bending towards home."""
    me = hero.me
    home_x, home_y = picture.ground.home
    x, y = toward(me.x, me.y, danger.x, danger.y, -300.0)
    x, y = toward(x, y, home_x, home_y, 150.0)
    if picture.ground.is_open(x, y):
        hero.hands.walk(me, x, y)
    else:
        give_ground(hero, picture)


def weave(hero: Hero, picture: Picture, foe: Piece) -> bool:
    """Sidesteps between attacks. Most skills come too fast to dodge once they are seen."""
    me = hero.me
    free = hero.state.activity is Activity.IDLE or hero.reloading(picture.now) > 0.25
    if not free or me.to(foe) > 1100 or not hero.happens(hero.habits.weaves):
        return False
    ahead_x, ahead_y = toward(0.0, 0.0, foe.x - me.x, foe.y - me.y, 300.0)
    side = 1.0 if picture.now % 3 < 1.5 else -1.0
    x, y = me.x - ahead_y * side, me.y + ahead_x * side
    if not picture.ground.is_open(x, y) or picture.tower_over(x, y, 100.0) is not None:
        return False
    hero.hands.walk(me, x, y)
    if hero.state.activity is Activity.IDLE:
        hero.dodging_until = picture.now + 0.3
    return True


def dodge(hero: Hero, picture: Picture) -> bool:
    """Steps out of a skillshot or a marked area that there is still time to leave."""
    if picture.now < hero.dodging_until:
        return True
    me, scale = hero.me, picture.ground.scale
    for shot in picture.shots:
        if shot.target != NOBODY or shot.team is picture.team or shot.lands_at <= picture.now:
            continue
        ax, ay, bx, by = shot.x * scale, shot.y * scale, shot.to_x * scale, shot.to_y * scale
        x, y = nearest_on(me.x, me.y, ax, ay, bx, by)
        inside = shot.radius * scale + me.radius - me.to_place(x, y)
        if not inside > 0 or shot.started_at == hero.last_dodged:
            continue
        length = gap(ax, ay, bx, by)
        flown = gap(ax, ay, x, y) / length if length > 1 else 1.0
        left = shot.started_at + (shot.lands_at - shot.started_at) * flown - picture.now
        if inside > left * WALK:
            continue
        hero.last_dodged = shot.started_at
        if hero.happens(hero.habits.dodges):
            x, y = toward(me.x, me.y, x, y, -inside - 80)
            hero.hands.walk(me, x, y)
            hero.dodging_until = picture.now + min(left, inside / WALK + 0.1)
            return True
    return False


def _is_quiet(hero: Hero, picture: Picture) -> bool:
    me = hero.me
    for monster in picture.monsters:
        if monster.target == me.id:
            return False
    return (
        picture.threat_near(me.x, me.y, 1200.0) is None
        and count_near(picture.their_minions, me.x, me.y, 650.0) == 0
        and picture.tower_over(me.x, me.y, 150.0) is None
    )


def _way(picture: Picture, me: Piece, x: float, y: float) -> Place:
    """The place itself, or else a landmark to go by."""
    if _is_safe(picture, me.x, me.y, x, y):
        return x, y
    landmarks = [(den.x, den.y) for den in picture.ground.dens]
    for track in picture.ground.tracks:
        landmarks.append(track.at(track.length / 2))
        landmarks.append(track.at(track.their_tower - 1500))
    detours = sorted([(me.to_place(a, b) + gap(a, b, x, y), a, b) for a, b in landmarks])
    for _, a, b in detours[:_DETOURS_TRIED]:
        if (
            me.to_place(a, b) > 600
            and picture.tower_over(a, b, 100.0) is None
            and _is_safe(picture, me.x, me.y, a, b)
            and _is_safe(picture, a, b, x, y)
        ):
            return a, b
    return x, y


def _is_safe(picture: Picture, ax: float, ay: float, bx: float, by: float) -> bool:
    """Whether the route passes no tower but those that cover its ends."""
    route: list[Place] = []
    for tower in picture.their_towers:
        reach = tower.range + 60
        if min(tower.to_place(ax, ay), tower.to_place(bx, by)) < reach:
            continue
        if beside(tower.x, tower.y, ax, ay, bx, by) > reach + 1200:
            continue
        route = route or picture.ground.route(ax, ay, bx, by)
        x, y, least = ax, ay, math.inf
        for next_x, next_y in route:
            least = min(least, beside(tower.x, tower.y, x, y, next_x, next_y))
            x, y = next_x, next_y
        if least < reach:
            return False
    return True
