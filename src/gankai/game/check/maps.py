"""What can be wrong with a map."""

from collections.abc import Iterator

from gankai.errors import suggest
from gankai.game.check.flaws import Flaw, Reference, listed
from gankai.game.check.protection import protection_flaws
from gankai.game.map import Map
from gankai.game.terms import Team

MAX_WALL_POINTS = 1024
"""In all of a map's walls. The time to prepare routes grows with the square of it."""


def map_references(map: Map) -> Iterator[Reference]:
    """Every id that the map gives of a sheet."""
    for at, structure in enumerate(map.structures):
        if structure.unit:
            yield Reference(("structures", at, "unit"), "units", structure.unit)
    for at, camp in enumerate(map.camps):
        yield from listed(("camps", at, "monsters"), "units", camp.monsters)
        if camp.buff:
            yield Reference(("camps", at, "buff"), "skills", camp.buff)
    for at, pickup in enumerate(map.pickups):
        yield Reference(("pickups", at, "unit"), "units", pickup.unit)
    for at, point in enumerate(map.capture_points):
        yield Reference(("capture_points", at, "unit"), "units", point.unit)


def map_flaws(map: Map) -> Iterator[Flaw]:
    """All but dangling references to sheets. A map with none of these can be routed."""
    if map.bounds and not (map.bounds[0] < map.bounds[2] and map.bounds[1] < map.bounds[3]):
        yield Flaw(("bounds",), "encloses nothing", "Write [least x, least y, most x, most y].")
    names: list[str] = []
    for at, lane in enumerate(map.lanes):
        if not lane.name:
            yield Flaw(("lanes", at, "name"), "is empty", 'Name the lane, such as "mid".')
        elif lane.name in names:
            yield Flaw(("lanes", at, "name"), "is the name of an earlier lane", "Rename one.")
        names.append(lane.name)
        if len(set(lane.points)) < 2:
            fix = "List its points from blue's base to red's."
            yield Flaw(("lanes", at, "points"), "has no length", fix)
    for at, structure in enumerate(map.structures):
        if structure.lane and structure.lane not in names:
            cause = f"unknown lane {structure.lane[:60]!r}"
            yield Flaw(("structures", at, "lane"), cause, suggest(structure.lane, names))
    for at, fountain in enumerate(map.fountains):
        if fountain.team is Team.NEUTRAL:
            yield Flaw(("fountains", at, "team"), "cannot be neutral", 'Write "blue" or "red".')
    yield from _place_flaws(map)
    yield from protection_flaws(map.structures)
    yield from link_flaws(map)
    points = sum(len(wall.points) for wall in map.walls)
    if points > MAX_WALL_POINTS:
        cause = f"has {points:,} points in all, over the limit of {MAX_WALL_POINTS:,}"
        yield Flaw(("walls",), cause, "Use fewer, thicker walls, or waypoints and links.")


def _place_flaws(map: Map) -> Iterator[Flaw]:
    for at, point in enumerate(map.capture_points):
        path = ("capture_points", at, "name")
        if not point.name:
            yield Flaw(path, "is empty", 'Name the point, such as "mill".')
        elif any(point.name == earlier.name for earlier in map.capture_points[:at]):
            yield Flaw(path, "is the name of an earlier point", "Rename one.")
    for at, spawn in enumerate(map.spawn_points):
        path = ("spawn_points", at, "team")
        if spawn.team is Team.NEUTRAL:
            yield Flaw(path, "cannot be neutral", 'Write "blue" or "red".')
        elif any(spawn.team is earlier.team for earlier in map.spawn_points[:at]):
            yield Flaw(
                path, f"{spawn.team.value} has a spawn point already", "Keep one of the two."
            )


def link_flaws(map: Map) -> Iterator[Flaw]:
    """A flaw for each link to a waypoint that does not exist."""
    for at, link in enumerate(map.links):
        for key, end in (("a", link.a), ("b", link.b)):
            if end >= len(map.waypoints):
                fix = f"Count from 0; the map has {len(map.waypoints)} waypoints."
                yield Flaw(("links", at, key), f"there is no waypoint {end}", fix)
