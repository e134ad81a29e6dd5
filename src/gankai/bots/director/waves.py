"""Where each lane's minions need a hero."""

# mypyc: compile

from typing import Final

from gankai.bots.director.bid import Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.orders import OrderKind
from gankai.bots.world.distances import WAVE_CONTACT
from gankai.bots.world.scale import MARCHING_SPEED
from gankai.bots.world.state import LaneFront
from gankai.bots.world.units import UnitInfo
from gankai.game.terms import FOREVER, Role

COVER_RADIUS: Final = 1200.0
"""How close to a structure a hero goes to meet a wave."""

_UNDER_ATTACK: Final = 4.0
"""Seconds for which a hit on a structure counts as going on."""

_INNER_WARNING: Final = 1.5
"""For a tower past the first, a wave is a threat from this many times `spread.alarm`."""

_SURPLUS: Final = 2
"""A wave with this many more minions than ours is one that ours cannot hold."""

_FRAIL: Final = 12.0
"""A tower that a wave would destroy in this many seconds is threatened by any wave."""


def wave_position(front: LaneFront) -> float:
    """How far along the lane there is something to do, in bot units."""
    tower = front.our_structure
    held = 0.0 if tower is None or tower.lane != front.path.index else tower.progress
    return min(front.their_wave, max(front.our_wave, held))


def is_threatened(front: LaneFront, team: TeamContext) -> bool:
    """Whether a wave that ours cannot hold is at the lane's front structure."""
    tower = front.our_structure
    if tower is None or front.their_wave == FOREVER:
        return False
    wave = front.path.at(front.their_wave)
    alarm: float = team.params.spread.alarm
    if not tower.within(alarm * (_INNER_WARNING if team.worth.ours.is_inner(tower) else 1.0), wave):
        return False
    surplus = 0
    dps = 0.0
    for minion in team.world.their_minions + team.world.our_minions:
        if minion.within(WAVE_CONTACT, wave):
            surplus += -1 if minion.ours else 1
            dps += 0.0 if minion.ours else minion.damage * minion.attack_speed
    return surplus >= _SURPLUS or tower.total_hp() < dps * _FRAIL


def wave_lasts(front: LaneFront, team: TeamContext) -> float:
    """Seconds until our front structure and our minions have killed the enemy's foremost wave."""
    tower = front.our_structure
    if tower is None or front.their_wave == FOREVER:
        return 0.0
    wave = front.path.at(front.their_wave)
    health, dps = 0.0, tower.damage * tower.attack_speed
    for minion in team.world.their_minions + team.world.our_minions:
        if minion.within(WAVE_CONTACT, wave):
            health += 0.0 if minion.ours else minion.total_hp() / max(minion.physical_taken, 1e-6)
            dps += minion.damage * minion.attack_speed if minion.ours else 0.0
    return max(0.0, tower.distance(wave) - tower.range) / MARCHING_SPEED + health / max(dps, 1e-6)


def time_to_wave(mate: Teammate, front: LaneFront, team: TeamContext) -> float:
    """Seconds until that hero would be clearing the lane's wave, as far as choosing one goes."""
    hero = team.world.ally(mate.id)
    if hero is None:
        return FOREVER
    place = front.path.at(wave_position(front))
    home = team.rules.home
    if mate.leaving:
        seconds = team.travel_time(hero, home) + home.distance(place) / max(hero.speed, 1.0)
    else:
        seconds = team.travel_time(hero, place)
    # A support clears slowly.
    return seconds + (team.params.spread.support if mate.role is Role.SUPPORT else 0.0)


def cover_task(mate: Teammate, front: LaneFront, tower: UnitInfo, team: TeamContext) -> Task:
    """The task of clearing the lane's wave at that structure."""
    hero = team.fit(mate)
    changes = () if hero is None else team.guard(hero, tower)
    return Task(OrderKind.COVER, place=tower, radius=COVER_RADIUS, lane=front.path, changes=changes)


def falls_in(tower: UnitInfo, front: LaneFront, team: TeamContext) -> float:
    """Seconds until this lane's minions that are hitting it would destroy it."""
    dps = 0.0
    for minion in team.world.their_minions if tower.hurt_at > team.now - _UNDER_ATTACK else []:
        if minion.target == tower.id:
            dps += minion.damage * minion.attack_speed * tower.physical_taken
    return tower.total_hp() / dps if dps > 0 and front.their_minions else FOREVER
