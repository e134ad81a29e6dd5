"""What the arena needs of a map: bases, the right units, and room to walk."""

import math
from collections.abc import Iterator, Mapping
from itertools import pairwise

from gankai.content.sheet_checks import wrong_kind
from gankai.game import Kind, Map, Team, UnitSheet, opponent
from gankai.game.check import Flaw, KeyPath
from gankai.game.routes import router_for
from gankai.game.routing.capsule import capsules_of
from gankai.game.schema import Point


def base_flaws(map: Map) -> Iterator[Flaw]:
    """A flaw for each team that has more than one fountain or core."""
    for team in (Team.BLUE, Team.RED):
        counts = {
            ("fountains", "fountain"): sum(f.team is team for f in map.fountains),
            ("structures", "core"): sum(
                s.team is team and s.kind is Kind.CORE for s in map.structures
            ),
        }
        for (key, noun), count in counts.items():
            if count > 1:
                cause = f"{team.value} has {count} {noun}s"
                yield Flaw((key,), cause, f"Give each team one {noun}.")
    if len(map.fountains) == 1:
        cause = f"{opponent(map.fountains[0].team).value} has no fountain"
        yield Flaw(("fountains",), cause, "Give each team one, or neither.")


def unit_flaws(map: Map, units: Mapping[str, UnitSheet]) -> Iterator[Flaw]:
    """Flaws in the bounds, units and lane directions of a map or half a map."""
    if map.bounds is None:
        yield Flaw(("bounds",), "is missing", "Add it, as [least x, least y, most x, most y].")
    for at, structure in enumerate(map.structures):
        path = ("structures", at)
        if structure.kind not in (Kind.TOWER, Kind.CORE):
            yield Flaw((*path, "kind"), "is not a structure", 'Write "tower" or "core".')
        elif not structure.unit:
            yield Flaw((*path, "unit"), "is missing", "Name its sheet in `units`.")
        else:
            yield from wrong_kind((*path, "unit"), structure.unit, structure.kind, units)
        if structure.team is Team.NEUTRAL:
            yield Flaw((*path, "team"), "cannot be neutral", 'Write "blue" or "red".')
    for at, camp in enumerate(map.camps):
        if not camp.monsters:
            yield Flaw(("camps", at, "monsters"), "is empty", "List its monsters' ids in `units`.")
        for place, id in enumerate(camp.monsters):
            yield from wrong_kind(("camps", at, "monsters", place), id, Kind.MONSTER, units)
    for at, pickup in enumerate(map.pickups):
        yield from wrong_kind(("pickups", at, "unit"), pickup.unit, Kind.PICKUP, units)
    for at, point in enumerate(map.capture_points):
        yield from wrong_kind(("capture_points", at, "unit"), point.unit, Kind.POINT, units)
    cores = {s.team: s.at for s in map.structures if s.kind is Kind.CORE}
    for at, lane in enumerate(map.lanes if Team.BLUE in cores else ()):
        start, end = lane.points[0], lane.points[-1]
        if math.dist(start, cores[Team.BLUE]) > math.dist(end, cores[Team.BLUE]):
            fix = "List its points from blue's base to red's."
            yield Flaw(("lanes", at, "points"), "runs towards blue's core", fix)


def ground_flaws(map: Map, clearance: float, widest: str) -> Iterator[Flaw]:
    """Places and lanes where the walker `widest`, of radius `clearance`, cannot stand."""
    walls = capsules_of(map.walls, clearance)
    left, bottom, right, top = map.bounds or (-math.inf, -math.inf, math.inf, math.inf)

    def obstruction(a: Point, b: Point) -> tuple[str, str] | None:
        if not all(left <= x <= right and bottom <= y <= top for x, y in (a, b)):
            return "outside the bounds", "Move it, or widen the bounds."
        for piece in walls:
            if piece.intersects(a[0], a[1], b[0], b[1]):
                wall = _written(map.walls[piece.owner].points[0])
                fix = f"Keep it {clearance:g} from the wall's edge: that is the radius of {widest}."
                return f"in the wall that starts at {wall}", fix
        return None

    for path, point in _places(map):
        if found := obstruction(point, point):
            yield Flaw(path, f"is {found[0]}", found[1])
    for at, lane in enumerate(map.lanes):
        for a, b in pairwise(lane.points):
            if found := obstruction(a, b):
                cause = f"between {_written(a)} and {_written(b)} the lane is {found[0]}"
                yield Flaw(("lanes", at, "points"), cause, found[1])
                break


def reach_flaws(map: Map, clearance: float) -> Iterator[Flaw]:
    """Places that cannot be walked to from the start of the first lane."""
    router = router_for(map, clearance)
    start = map.lanes[0].points[0]
    for path, point in _places(map):
        if math.isinf(router.travel(start[0], start[1], point[0], point[1])):
            fix = f"Open a gap well over {2 * clearance:g} wide." if map.walls else "Add a link."
            yield Flaw(path, f"cannot be reached from {_written(start)}", fix)


def _places(map: Map) -> Iterator[tuple[KeyPath, Point]]:
    for key in ("fountains", "structures", "camps", "pickups", "capture_points", "spawn_points"):
        yield from (((key, at, "at"), thing.at) for at, thing in enumerate(getattr(map, key)))


def _written(point: Point) -> str:
    return f"[{point[0]:g}, {point[1]:g}]"
