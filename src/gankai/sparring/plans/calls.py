"""The calls that any team makes: take lanes, clear camps, push as one, go and shop."""

# mypyc: compile

import math
from typing import Final

from gankai.game.terms import Role
from gankai.sparring.body.ground import WALK, Den, Place, Track, apart
from gankai.sparring.body.hero import Hero, Job
from gankai.sparring.body.picture import Picture
from gankai.sparring.body.piece import count_near

JUNGLERS: Final = (Role.ASSASSIN, Role.FIGHTER, Role.TANK, Role.MARKSMAN, Role.MAGE, Role.SUPPORT)
LANERS: Final = (Role.MAGE, Role.MARKSMAN, Role.FIGHTER, Role.ASSASSIN, Role.TANK, Role.SUPPORT)


def fit(heroes: list[Hero]) -> list[Hero]:
    return [hero for hero in heroes if hero.alive and not hero.homing]


def centre(heroes: list[Hero]) -> Place:
    """The place of the hero that is nearest to all the others."""
    heart = min(heroes, key=lambda hero: math.fsum([hero.me.to(other.me) for other in heroes]))
    return heart.me.x, heart.me.y


def has_the_numbers(picture: Picture, heroes: list[Hero], lead: int = 2) -> bool:
    """Whether a fight has just been won."""
    return picture.foes_dead >= lead and len(fit(heroes)) >= picture.foes_alive + lead - 1


def junglers(heroes: list[Hero], count: int) -> list[Hero]:
    return sorted(heroes, key=lambda hero: JUNGLERS.index(hero.kit.role))[:count]


def nth_lane(picture: Picture, index: int) -> Track:
    """Where the hero at that place in the order of `LANERS` goes: the middle first."""
    ground = picture.ground
    tracks = [ground.middle] + [t for t in reversed(ground.tracks) if t is not ground.middle]
    return tracks[index if index < len(tracks) else (index + 1) % len(tracks)]


def spread(picture: Picture, heroes: list[Hero], reach: float = 1.0) -> None:
    """A hero to each lane, no farther than that share of it."""
    for index, hero in enumerate(sorted(heroes, key=lambda hero: LANERS.index(hero.kit.role))):
        track = nth_lane(picture, index)
        hero.work(Job.FARM, track, track.length * reach)
        shop_when_rich(picture, hero)


def farm_everywhere(picture: Picture, heroes: list[Hero], reach: float = 1.0) -> None:
    """A fifth of the team in our jungle, and the rest in the lanes."""
    woods = junglers(heroes, len(heroes) // 5 if picture.ground.dens else 0)
    spread(picture, [hero for hero in heroes if hero not in woods], reach)
    dens = [den for den in picture.ground.dens if den.ours and not den.epic]
    for hero in woods:
        den = hunt(picture, [hero], dens)
        if den is None:
            track, _, _ = picture.ground.track_of(hero.me.x, hero.me.y)
            hero.work(Job.FARM, track, track.length * reach)
        else:
            dens.remove(den)
        shop_when_rich(picture, hero)


def hunt(picture: Picture, party: list[Hero], dens: list[Den]) -> Den | None:
    """Sends the party to the nearest camp that should be full by the time that it arrives."""
    x, y = centre(fit(party) or party)
    best, least = None, math.inf
    for den in dens:
        far = apart((x, y), (den.x, den.y))
        if far < least and den.full_at < picture.now + far / WALK + 4:
            best, least = den, far
    if best is not None:
        for hero in party:
            hero.go(Job.CAMP, best.x, best.y)
    return best


def take_epic(picture: Picture, heroes: list[Hero], within: float) -> bool:
    """Goes for an epic monster that is near, with most of the team and no enemy about."""
    party = fit(heroes)
    if len(party) < 0.6 * len(heroes):
        return False
    place = centre(party)
    for den in picture.ground.dens:
        ripe = den.epic and den.full_at <= picture.now
        near = apart(place, (den.x, den.y)) < within
        if ripe and near and count_near(picture.threats, den.x, den.y, 2500.0) < len(party) - 2:
            for hero in heroes:
                hero.go(Job.CAMP, den.x, den.y)
            return True
    return False


def push(picture: Picture, heroes: list[Hero], track: Track) -> None:
    """Everyone down one lane. Nobody goes deep without enough of the others."""
    party = fit(heroes)
    x, y = centre(party or heroes)
    gathered = count_near([hero.me for hero in party], x, y, 2500.0)
    backed = gathered >= min(0.6 * len(heroes), picture.foes_alive)
    for hero in heroes:
        hero.work(Job.PUSH, track, math.inf if backed else track.length * 0.55)
    _shop_together(picture, heroes)


def best_lane(picture: Picture, heroes: list[Hero], shy: float = 0.0) -> Track:
    """The lane that leads to the core soonest. `shy` seconds are added for each enemy in it."""
    x, y = centre(fit(heroes) or heroes)

    def seconds(track: Track) -> float:
        front = track.at(min(track.wave, track.their_tower))
        walk = apart((x, y), front) + max(track.their_tower - track.wave, 0.0)
        total = (walk + (track.length - track.their_tower) / 2) / WALK + 12 * track.towers_left
        for foe in picture.last_seen.values():
            if picture.now - foe.seen_at < 15:
                total += shy * max(0.0, 1 - foe.to_place(*front) / 5000)
        staying = heroes[0].job is Job.PUSH and heroes[0].track is track
        return total - 10 if staying else total

    return min(picture.ground.tracks, key=seconds)


def shop_when_rich(picture: Picture, hero: Hero) -> None:
    rich = hero.has_wish and hero.gold() > hero.habits.shops_at * (0.3 + 0.7 * hero.me.health)
    if rich and _is_idle(picture, hero):
        hero.homing = True


def _shop_together(picture: Picture, heroes: list[Hero]) -> None:
    """The team goes home as one when it is worn down or rich, unless the enemy is dead."""
    out = [hero for hero in fit(heroes) if hero.me.to_place(*picture.ground.home) > 3500]
    if not out or has_the_numbers(picture, heroes):
        return
    health = math.fsum(hero.me.health for hero in out) / len(out)
    gold = math.fsum(hero.gold() for hero in out if hero.has_wish) / len(out)
    due = health < 0.5 or gold > out[0].habits.shops_at * health
    if due and all(_is_idle(picture, hero) for hero in out):
        for hero in out:
            hero.homing = True


def _is_idle(picture: Picture, hero: Hero) -> bool:
    me = hero.me
    return (
        picture.now > hero.fighting_until + 2
        and picture.tower_over(me.x, me.y, 100.0) is None
        and count_near(picture.their_minions, me.x, me.y, 700.0) < 2
        and count_near(picture.monsters, me.x, me.y, 600.0) == 0
    )
