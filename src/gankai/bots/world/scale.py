"""The one conversion of a description into bot units, in which a hero walks about 350 a second."""

from copy import copy
from itertools import pairwise, starmap
from math import dist
from statistics import median_low
from typing import TypeVar

from msgspec.structs import force_setattr, replace

from gankai.game import (
    Description,
    Effect,
    HeroSheet,
    Map,
    Measure,
    Requirement,
    Scaling,
    ScalingPart,
    Shape,
    SkillSheet,
    Stat,
    Stats,
    StatusSheet,
)
from gankai.game.arithmetic import total
from gankai.game.effects import Quantity
from gankai.game.kit_terms import Trait
from gankai.game.schema import Point
from gankai.game.sheets import UnitSheet
from gankai.game.traits import EFFECTS

WALKING_SPEED = 350.0
MARCHING_SPEED = 300.0
_LANE_LENGTH = 10_000.0

_LENGTHS = (Stat.ATTACK_RANGE, Stat.MOVE_SPEED, Stat.CAST_RANGE, Stat.VISION, Stat.SHOT_SPEED)
_DISTANCES = (Measure.DISTANCE, Measure.FROM_CENTRE, Measure.TRAVELLED)
_SPANS = (
    *("range", "radius", "projectile_speed", "dash_speed", "drift", "leash"),
    *("inner_radius", "across", "scatter", "bounce_range", "min_range", "offset", "sight"),
)
"""A skill's distances and speeds."""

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
        "heroes": {name: _hero(sheet, k) for name, sheet in game.heroes.items()},
        "units": {name: _unit(sheet, k) for name, sheet in game.units.items()},
        "skills": {name: _skill(sheet, k) for name, sheet in game.skills.items()},
        "statuses": {id: _status(sheet, k) for id, sheet in game.statuses.items()},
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
    return replace(stats, **{stat.value: getattr(stats, stat.value) * k for stat in _LENGTHS})


def _unit(sheet: _Sheet, k: float) -> _Sheet:
    return replace(
        sheet,
        stats=_stats(sheet.stats, k),
        growth=_stats(sheet.growth, k),
        radius=sheet.radius * k,
        sight=sheet.sight * k,
        projectile_speed=sheet.projectile_speed * k,
    )


def _hero(sheet: HeroSheet, k: float) -> HeroSheet:
    resources = {
        id: replace(one, stats=_stats(one.stats, k)) for id, one in sheet.resources.items()
    }
    return replace(_unit(sheet, k), resources=resources)


def _times(values: tuple[float, ...], k: float) -> tuple[float, ...]:
    return tuple(value * k for value in values)


def _unit_of(quantity: Quantity, k: float) -> float:
    return k if quantity.stat in _LENGTHS or quantity.by in _DISTANCES else 1.0


def _requirements(tests: tuple[Requirement, ...], k: float) -> tuple[Requirement, ...]:
    return tuple(
        replace(
            one,
            radius=one.radius * k,
            at_least=_times(one.at_least, _unit_of(one, k)),
            below=_times(one.below, _unit_of(one, k)),
        )
        for one in tests
    )


def _scaling(term: Scaling, k: float, size: float) -> Scaling:
    """`size` is what the effect's size is multiplied by."""
    read, given = _unit_of(term, k), size if term.adds_to is ScalingPart.AMOUNT else 1.0
    ratio, most = _times(term.ratio, given / read), _times(term.most, given)
    return replace(
        term,
        radius=term.radius * k,
        above=term.above * read,
        step=term.step * read,
        ratio=ratio,
        most=most,
    )


def _effect(effect: Effect, k: float) -> Effect:
    size = k if Trait.DISPLACES in EFFECTS[effect.kind].traits or effect.stat in _LENGTHS else 1.0
    return replace(
        effect,
        amount=_times(effect.amount, size),
        speed=effect.speed * k,
        scaling=tuple(_scaling(term, k, size) for term in effect.scaling),
        only_if=_requirements(effect.only_if, k),
        unless=_requirements(effect.unless, k),
    )


def _status(sheet: StatusSheet, k: float) -> StatusSheet:
    return replace(sheet, effects=tuple(_effect(effect, k) for effect in sheet.effects))


def _skill(sheet: SkillSheet, k: float) -> SkillSheet:
    ranked = sheet.by_rank
    if ranked is not None:
        lists = {key: _times(getattr(ranked, key), k) for key in _SPANS if hasattr(ranked, key)}
        ranked = replace(ranked, **lists)
    return replace(
        sheet,
        **{key: getattr(sheet, key) * k for key in _SPANS},
        by_rank=ranked,
        end_radius=sheet.end_radius and sheet.end_radius * k,
        effects=tuple(_effect(effect, k) for effect in sheet.effects),
        only_if=_requirements(sheet.only_if, k),
        unless=_requirements(sheet.unless, k),
    )
