"""The one conversion of a description into bot units, in which a hero walks about 350 a second."""

from copy import copy
from itertools import pairwise, starmap
from math import dist
from statistics import median_low
from typing import TypeVar

from msgspec.structs import force_setattr, replace

from gankai.game import Description, Effect, Map, Shape, SkillSheet, Stat, Stats
from gankai.game.arithmetic import total
from gankai.game.kit_terms import Trait
from gankai.game.schema import Point
from gankai.game.sheets import UnitSheet
from gankai.game.traits import EFFECTS

WALKING_SPEED = 350.0
MARCHING_SPEED = 300.0
_LANE_LENGTH = 10_000.0

_Sheet = TypeVar("_Sheet", bound=UnitSheet)


def scale_of(game: Description) -> float:
    """Bot units in one of the game's."""
    if game.scale is not None:
        return game.scale
    for sheets, usual in ((game.heroes, WALKING_SPEED), (game.units, MARCHING_SPEED)):
        speeds = [sheet.stats.move_speed for sheet in sheets.values() if sheet.stats.move_speed > 0]
        if speeds:
            return usual / median_low(speeds)
    shortest = min(total([*starmap(dist, pairwise(lane.points))]) for lane in game.map.lanes)
    return _LANE_LENGTH / shortest if shortest > 0 else 1.0


def in_bot_units(game: Description) -> Description:
    """The description with every distance and speed scaled to bot units."""
    k = scale_of(game)
    if k == 1.0:
        return game
    changes = {
        "scale": 1.0,
        "map": _map(game.map, k),
        "actions": replace(game.actions, grid=game.actions.grid and game.actions.grid * k),
        "heroes": {name: _unit(sheet, k) for name, sheet in game.heroes.items()},
        "units": {name: _unit(sheet, k) for name, sheet in game.units.items()},
        "skills": {name: _skill(sheet, k) for name, sheet in game.skills.items()},
        "items": {id: replace(one, stats=_stats(one.stats, k)) for id, one in game.items.items()},
    }
    # Not `replace`, which checks the limits again: the longest range allowed may now be past them.
    scaled = copy(game)
    for field, value in changes.items():
        force_setattr(scaled, field, value)
    return scaled


def _point(at: Point, k: float) -> Point:
    return at[0] * k, at[1] * k


def _points(points: tuple[Point, ...], k: float) -> tuple[Point, ...]:
    return tuple(_point(at, k) for at in points)


def _shapes(shapes: tuple[Shape, ...], k: float) -> tuple[Shape, ...]:
    return tuple(Shape(points=_points(one.points, k), radius=one.radius * k) for one in shapes)


def _map(map: Map, k: float) -> Map:
    box = map.bounds
    return replace(
        map,
        bounds=box and (box[0] * k, box[1] * k, box[2] * k, box[3] * k),
        lanes=tuple(replace(lane, points=_points(lane.points, k)) for lane in map.lanes),
        fountains=tuple(replace(f, at=_point(f.at, k), radius=f.radius * k) for f in map.fountains),
        structures=tuple(replace(one, at=_point(one.at, k)) for one in map.structures),
        camps=tuple(replace(camp, at=_point(camp.at, k)) for camp in map.camps),
        pickups=tuple(replace(one, at=_point(one.at, k)) for one in map.pickups),
        capture_points=tuple(replace(one, at=_point(one.at, k)) for one in map.capture_points),
        spawn_points=tuple(replace(one, at=_point(one.at, k)) for one in map.spawn_points),
        walls=_shapes(map.walls, k),
        brush=_shapes(map.brush, k),
        waypoints=_points(map.waypoints, k),
        links=tuple(replace(link, cost=link.cost and link.cost * k) for link in map.links),
    )


def _stats(stats: Stats, k: float) -> Stats:
    return replace(stats, attack_range=stats.attack_range * k, move_speed=stats.move_speed * k)


def _unit(sheet: _Sheet, k: float) -> _Sheet:
    return replace(
        sheet,
        stats=_stats(sheet.stats, k),
        growth=_stats(sheet.growth, k),
        radius=sheet.radius * k,
        sight=sheet.sight * k,
        projectile_speed=sheet.projectile_speed * k,
    )


def _effect(effect: Effect, k: float) -> Effect:
    displaces = Trait.DISPLACES in EFFECTS[effect.kind].traits
    if displaces or effect.stat in (Stat.ATTACK_RANGE, Stat.MOVE_SPEED):
        return replace(effect, amount=tuple(amount * k for amount in effect.amount))
    return effect


def _skill(sheet: SkillSheet, k: float) -> SkillSheet:
    return replace(
        sheet,
        range=sheet.range * k,
        radius=sheet.radius * k,
        projectile_speed=sheet.projectile_speed * k,
        dash_speed=sheet.dash_speed * k,
        effects=tuple(_effect(effect, k) for effect in sheet.effects),
    )
