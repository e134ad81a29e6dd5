"""Work with no hero to fight: last hits, waves, towers and camps."""

# mypyc: compile

import math
from typing import Final

from gankai.game.terms import Kind
from gankai.sparring.body.casting import clear
from gankai.sparring.body.ground import WALK, toward
from gankai.sparring.body.hero import Hero, Job
from gankai.sparring.body.kit import Skill
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.piece import Piece, count_near, given, nearest
from gankai.sparring.body.walking import hurry, travel

_MINION_SHOT: Final = 900.0
"""About how fast the shots of minions fly."""

_RAMP: Final = 1.8
"""About how much harder than its first shot a tower hits a hero that stays."""


def work_lane(hero: Hero, picture: Picture, ready: list[Skill]) -> None:
    me, track = hero.me, hero.track
    along, off = track.locate(me.x, me.y)
    front = min(track.wave, track.their_wave)
    if hero.job is Job.PUSH and along > track.their_wave + 1200:
        front = track.wave
    goal = min(front - (350 if hero.is_ranged() else 200), hero.limit)
    if along < hero.limit + 300 and (off < 900 or along > track.length - 1500):
        tower = _tower_to_hit(hero, picture)
        if _last_hit(hero, picture, tower is None):
            return
        if tower is not None:
            hero.hands.attack(me, tower)
            return
        if _thin_wave(hero, picture, ready):
            return
    x, y = track.at(goal)
    for _ in range(8):
        if _may_stand(hero, picture, x, y):
            break
        goal -= 250
        x, y = track.at(goal)
    travel(hero, picture, x, y)


def guard(hero: Hero, picture: Picture, ready: list[Skill]) -> None:
    x, y = hero.place
    if hero.me.to_place(x, y) < 1700:
        if _last_hit(hero, picture, False) or _thin_wave(hero, picture, ready):
            return
        minion = nearest(picture.their_minions, x, y, 1500.0)
        if minion is not None:
            hero.hands.attack(hero.me, minion)
            return
    hurry(hero, picture, x, y)


def take_camp(hero: Hero, picture: Picture, ready: list[Skill]) -> None:
    x, y = hero.place
    prey: Piece | None = None
    for monster in picture.monsters:
        if monster.to_place(x, y) < 700 and (prey is None or monster.hp < prey.hp):
            prey = monster
    if prey is None or hero.me.to(prey) > 900:
        travel(hero, picture, x, y)
    else:
        clear(hero, picture, ready, prey, 1)
        hero.hands.attack(hero.me, prey)


def outlasts(hero: Hero, picture: Picture, tower: Piece) -> bool:
    """Whether the tower will fall before it has done this hero serious harm."""
    harm = _seconds_to_fell(picture, tower) * tower.dps * hero.me.takes * 1.3
    return harm < hero.me.hp * (0.9 if tower.unit.kind is Kind.CORE else 0.5)


def _seconds_to_fell(picture: Picture, tower: Piece) -> float:
    dps = 0.0
    for friend in picture.friends:
        if friend.short_of(tower) < 900:
            dps += friend.attack_dps
    return tower.bulk / dps if dps > 0 and not tower.shut else math.inf


def _may_enter(hero: Hero, picture: Picture, tower: Piece) -> bool:
    if hero.reckless or outlasts(hero, picture, tower):
        return True
    cover = 0.0
    for minion in picture.our_minions:
        if tower.short_of(minion) < 0:
            cover += minion.hp
    if cover > tower.damage * 1.5:
        return True
    if hero.job is not Job.PUSH or hero.me.health < 0.5:
        return False
    # With no minions, heroes can take the shots in turn.
    spare = 0.0
    for friend in picture.friends:
        if friend.short_of(tower) < 900:
            spare += friend.bulk * max(0.0, 1 - 0.5 / friend.health)
    return (
        _seconds_to_fell(picture, tower) * tower.dps * _RAMP < spare
        and picture.threat_near(tower.x, tower.y, 1500.0) is None
    )


def _may_stand(hero: Hero, picture: Picture, x: float, y: float) -> bool:
    tower = picture.tower_over(x, y, hero.me.radius + 80)
    return tower is None or _may_enter(hero, picture, tower)


def _may_hit(hero: Hero, picture: Picture, prey: Piece) -> bool:
    me = hero.me
    x, y = toward(me.x, me.y, prey.x, prey.y, max(me.short_of(prey), 0.0))
    return not prey.shut and _may_stand(hero, picture, x, y)


def _tower_to_hit(hero: Hero, picture: Picture) -> Piece | None:
    me = hero.me
    best: Piece | None = None
    for tower in picture.their_towers:
        if not tower.shut and me.to(tower) < 1400 and (best is None or me.to(tower) < me.to(best)):
            best = tower
    if best is None or not _may_enter(hero, picture, best):
        return None
    if hero.job is not Job.PUSH and picture.threat_near(me.x, me.y, 1100.0) is not None:
        return None
    # Their wave would kill the minions that take the tower's shots for us.
    crowded = count_near(picture.their_minions, me.x, me.y, 600.0) >= 3
    return None if crowded and _seconds_to_fell(picture, best) > 8 else best


def _last_hit(hero: Hero, picture: Picture, patient: bool) -> bool:
    """Strikes a minion that the blow will kill, or holds the blow for one that it soon would."""
    me, now = hero.me, picture.now
    soon: Piece | None = None
    for minion in picture.their_minions:
        blow = me.damage * minion.takes
        if minion.hp > blow * 4:
            continue
        short = max(me.short_of(minion), 0.0)
        if short > (450 if patient else 100) or not _may_hit(hero, picture, minion):
            continue
        lands = now + max(short / WALK, hero.reloading(now)) + hero.kit.windup
        if hero.kit.shot_speed > 0:
            lands += min(me.to(minion), me.range) / hero.kit.shot_speed
        hp = minion.hp + hero.misread * blow
        left = hp - _blows_until(picture, minion, lands)
        if left <= blow and (left > 0 or hero.unit.target == minion.id or hero.misread < 0):
            hero.hands.attack(me, minion)
            return True
        if patient and left > 0 and hp - _blows_until(picture, minion, lands + 1.0) <= blow:
            soon = minion
    if soon is None:
        return False
    x, y = toward(me.x, me.y, soon.x, soon.y, max(me.short_of(soon) + 30, 0.0))
    hero.hands.walk(me, x, y)
    return True


def _blows_until(picture: Picture, minion: Piece, until: float) -> float:
    damage = 0.0
    for shot in picture.shots:
        if shot.target == minion.id and shot.lands_at < until:
            damage += given(shot.damage, 0.0)
    for pile in (picture.our_minions, picture.our_towers):
        for other in pile:
            if other.target == minion.id and other.short_of(minion) < 30:
                lands = max(given(other.unit.strikes_at, until), picture.seen_at)
                if other.range > 300:
                    lands += other.to(minion) / _MINION_SHOT
                if lands < until:
                    damage += other.damage + other.dps * math.floor(until - lands)
    return damage * minion.takes


def _thin_wave(hero: Hero, picture: Picture, ready: list[Skill]) -> bool:
    me = hero.me
    prey, least = None, math.inf
    for minion in picture.their_minions:
        short = max(me.short_of(minion), 0.0)
        cost = short + minion.hp / max(me.damage, 1e-9) * 20
        if short < 600 and cost < least and _may_hit(hero, picture, minion):
            prey, least = minion, cost
    if prey is None:
        return False
    foe = nearest(picture.foes, prey.x, prey.y, 500.0)
    if foe is not None and foe.odds < hero.habits.joins and me.short_of(prey) > 100:
        return False
    clear(hero, picture, ready, prey, 3)
    hero.hands.attack(me, prey)
    return True
