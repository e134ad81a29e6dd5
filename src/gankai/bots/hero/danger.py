"""What would hurt one hero on its way. Damage is a share of its health bar."""

# mypyc: compile

from typing import Final

from gankai.bots.forecast.hazards import hazards_of
from gankai.bots.hero.mind import Mind
from gankai.bots.world.distances import STEP_LENGTH
from gankai.bots.world.units import HeroInfo, UnitInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.observation import Shot
from gankai.game.routing.threats import Threat
from gankai.game.terms import NOBODY, known

_LUNGE: Final = 0.7
"""An enemy that can walk is taken to come this many seconds' walk at a hero who passes."""

_FADES_IN: Final = 8.0
"""Seconds for which a unit is expected near where it was seen. One farther off will have moved."""

_MOST_OF_A_KIND: Final = 8
"""Only so many of the nearest units count, and as many marked areas, which bounds a search."""

_LEAST_HEALTH: Final = 0.5

_UNKNOWN_ZONE: Final = 0.15
"""A marked area whose damage is not given is taken to deal this share of a full bar."""


def health_price(mind: Mind) -> float:
    """The seconds that the hero would walk to be spared a whole health bar."""
    # What it has left is all that keeps it alive, so a wounded hero pays more.
    return mind.worth.health(mind.me) / max(mind.me.health_share(), _LEAST_HEALTH)


def threats_near(mind: Mind, goal: Vec2, length: float) -> list[Threat]:
    """The threats that a walk to `goal` of at most `length` units could meet."""
    me, world = mind.me, mind.world
    threats = []
    for tower in world.their_structures:
        if tower.damage > 0 and _can_meet(me, goal, length, tower, _tower_reach(mind, tower)):
            threats.append(_tower_threat(mind, tower))
    walkers: list[Threat] = []
    for enemy in world.enemies:
        _add_walker(mind, goal, length, enemy, 1.0, walkers)
    for enemy in world.missing:
        _add_walker(mind, goal, length, enemy, 1 - (world.time - enemy.time) / _FADES_IN, walkers)
    for monster in world.monsters:
        if monster.type.sheet.roams:
            _add_walker(mind, goal, length, monster, 1.0, walkers)
    threats += _nearest(walkers, me)
    zones: list[Threat] = []
    for shot in world.shots:
        if _marks_an_area(shot, mind):
            _add_zone(mind, shot, zones)
    for hazard in hazards_of(world, mind.rules):
        area = hazard.area
        middle = Vec2((area.x + area.to_x) / 2, (area.y + area.to_y) / 2)
        radius = area.length / 2 + area.radius + me.radius
        if hazard.follows != me.id and me.within(
            radius + me.speed * (hazard.until - mind.now), middle
        ):
            toll = hazard.toll(me, max(mind.now, hazard.starts_at), 1.0)
            zones.append(Threat(middle.x, middle.y, radius, toll / me.max_hp / me.speed))
    return threats + _nearest(zones, me)


def has_marked_area(mind: Mind) -> bool:
    """Whether any enemy shot is on its way to a place, rather than to a unit."""
    return any(_marks_an_area(shot, mind) for shot in mind.world.shots)


def _marks_an_area(shot: Shot, mind: Mind) -> bool:
    return shot.target == NOBODY and shot.team is not mind.rules.team


def _nearest(threats: list[Threat], me: Vec2) -> list[Threat]:
    if len(threats) <= _MOST_OF_A_KIND:
        return threats
    return sorted(threats, key=lambda one: me.distance(Vec2(one.x, one.y)))[:_MOST_OF_A_KIND]


def _can_meet(start: Vec2, goal: Vec2, length: float, middle: Vec2, radius: float) -> bool:
    return start.distance(middle) + middle.distance(goal) < length + 2 * radius


def _attack_damage(me: HeroInfo, attacker: UnitInfo) -> float:
    """What its attacks take from the hero for each unit that the hero walks."""
    return attacker.damage * attacker.attack_speed * me.physical_taken / me.max_hp / me.speed


def _tower_reach(mind: Mind, tower: UnitInfo) -> float:
    return (
        tower.bounding_radius(tower.range + mind.me.radius) + float(mind.params.wary.tower_gap) / 2
    )


def _tower_threat(mind: Mind, tower: UnitInfo) -> Threat:
    damage = _attack_damage(mind.me, tower) * float(mind.params.storm.ramp)
    if tower.target != mind.me.id:
        # It turns on the hero only once it has shot every minion.
        cover = 1 + mind.world.escort(tower)
        damage /= cover * cover
    return Threat(tower.x, tower.y, _tower_reach(mind, tower), damage)


def _add_walker(
    mind: Mind, goal: Vec2, length: float, unit: UnitInfo, weight: float, threats: list[Threat]
) -> None:
    me = mind.me
    reach = unit.range + me.radius + unit.speed * _LUNGE
    is_soon = unit.within(reach + me.speed * _FADES_IN, me)
    if weight <= 0 or not is_soon or not _can_meet(me, goal, length, unit, reach):
        return
    # One at the goal is what the hero goes there for, and one at its heels follows any way round.
    pursues = unit.within(reach, me) and unit.distance(goal) > me.distance(goal)
    if not pursues and not unit.within(reach + STEP_LENGTH, goal):
        threats.append(Threat(unit.x, unit.y, reach, weight * _attack_damage(me, unit)))


def _add_zone(mind: Mind, shot: Shot, threats: list[Threat]) -> None:
    """Adds where the shot lands, if the hero could be there by then."""
    me, scale = mind.me, mind.rules.scale
    middle = Vec2(shot.to_x * scale, shot.to_y * scale)
    radius = shot.radius * scale + me.radius
    left = shot.lands_at - mind.now
    if shot.radius > 0 and left > 0 and me.within(radius + me.speed * left, middle):
        damage = shot.damage * me.magic_taken if known(shot.damage) else _UNKNOWN_ZONE * me.max_hp
        threats.append(Threat(middle.x, middle.y, radius, damage / me.max_hp / (2 * radius)))
