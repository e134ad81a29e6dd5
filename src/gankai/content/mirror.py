"""A map written as blue's half, and its reflection in the river, (x, y) -> (-y, -x)."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from gankai.game import (
    Camp,
    CapturePoint,
    Fountain,
    Link,
    Map,
    Pickup,
    Shape,
    SpawnPoint,
    Structure,
    Team,
    opponent,
)
from gankai.game.check import Flaw, link_flaws
from gankai.game.check.protection import protection_flaws
from gankai.game.schema import Point


def reflect(point: Point) -> Point:
    """The point's mirror image across the river."""
    # Subtracting from zero never gives -0.0, which would be written out and hashed differently.
    return 0.0 - point[1], 0.0 - point[0]


def half_flaws(half: Map) -> Iterator[Flaw]:
    """The flaws that keep blue's half from being mirrored."""
    # Once mirrored, a link past the end of the list would name one of red's waypoints.
    yield from link_flaws(half)
    # And the names of structures would no longer be those in the file.
    yield from protection_flaws(half.structures)
    if half.bounds and reflect(half.bounds[:2]) != half.bounds[2:]:
        fix = "Centre them on the origin, as in [-5000, -5000, 5000, 5000]."
        yield Flaw(("bounds",), "are not the same on both sides of the river", fix)
    for at, lane in enumerate(half.lanes):
        if sum(lane.points[-1]) != 0:
            fix = "List it from blue's core to a point where x + y = 0."
            yield Flaw(("lanes", at, "points"), "must end on the river in a mirrored map", fix)
    lists: dict[str, Sequence[Fountain | Structure | SpawnPoint]]
    lists = {
        "fountains": half.fountains,
        "structures": half.structures,
        "spawn_points": half.spawn_points,
    }
    for key, owned in lists.items():
        for at, thing in enumerate(owned):
            if thing.team is not Team.BLUE:
                cause = "a mirrored map lists only blue's"
                yield Flaw((key, at, "team"), cause, "Remove this one, or `mirror`.")
            elif sum(thing.at) >= 0:
                yield Flaw((key, at, "at"), "is not in blue's half", "Place it where x + y < 0.")
    neutral: dict[str, Sequence[Camp | Pickup | CapturePoint]]
    neutral = {"camps": half.camps, "pickups": half.pickups, "capture_points": half.capture_points}
    for key, places in neutral.items():
        for at, place in enumerate(places):
            if sum(place.at) > 0:
                fix = "Place it in blue's half or on the river, where x + y <= 0."
                yield Flaw((key, at, "at"), "is in red's half", fix)
    for at, camp in enumerate(half.camps):
        if sum(camp.at) <= 0 and camp.side not in (Team.NEUTRAL, _side(camp)):
            yield Flaw(("camps", at, "side"), "is not where the camp lies", "Remove it.")


def full_map(half: Map) -> Map:
    """Blue's half with its reflection. In each list the file's own entries keep their indices."""
    waypoints = list(half.waypoints)
    twins = []
    for at, point in enumerate(half.waypoints):
        twins.append(at if reflect(point) == point else len(waypoints))
        waypoints += [] if reflect(point) == point else [reflect(point)]
    links = [
        Link(a=twins[link.a], b=twins[link.b], cost=link.cost)
        for link in half.links
        if (twins[link.a], twins[link.b]) != (link.a, link.b)
    ]
    camps = [replace(camp, side=_side(camp)) for camp in half.camps]
    camps += [replace(c, at=reflect(c.at), side=Team.RED) for c in camps if c.side is Team.BLUE]
    return replace(
        half,
        lanes=tuple(
            replace(lane, points=(*lane.points, *map(reflect, lane.points[-2::-1])))
            for lane in half.lanes
        ),
        fountains=half.fountains
        + tuple(replace(f, team=opponent(f.team), at=reflect(f.at)) for f in half.fountains),
        structures=tuple(_owned_by(Team.BLUE, s) for s in half.structures)
        + tuple(_owned_by(Team.RED, replace(s, at=reflect(s.at))) for s in half.structures),
        spawn_points=half.spawn_points
        + tuple(replace(s, team=opponent(s.team), at=reflect(s.at)) for s in half.spawn_points),
        pickups=half.pickups
        + tuple(replace(p, at=reflect(p.at)) for p in half.pickups if sum(p.at) < 0),
        capture_points=_both_sides_points(half.capture_points),
        camps=tuple(_named_by_side(camp) for camp in camps),
        walls=_with_reflections(half.walls),
        brush=_with_reflections(half.brush),
        waypoints=tuple(waypoints),
        links=(*half.links, *links),
    )


def _owned_by(team: Team, structure: Structure) -> Structure:
    """Each team has its own structure of each name, so the names gain the team's."""
    guards = structure.protected_by
    return replace(
        structure,
        team=team,
        name=structure.name and f"{team.value} {structure.name}",
        protected_by=guards and tuple(f"{team.value} {name}" for name in guards),
    )


def _both_sides_points(points: tuple[CapturePoint, ...]) -> tuple[CapturePoint, ...]:
    return (
        *(replace(p, name=f"blue {p.name}") if sum(p.at) < 0 else p for p in points),
        *(replace(p, name=f"red {p.name}", at=reflect(p.at)) for p in points if sum(p.at) < 0),
    )


def _side(camp: Camp) -> Team:
    return Team.BLUE if sum(camp.at) < 0 else Team.NEUTRAL


def _named_by_side(camp: Camp) -> Camp:
    return (
        camp if camp.side is Team.NEUTRAL else replace(camp, name=f"{camp.side.value} {camp.name}")
    )


def _with_reflections(shapes: tuple[Shape, ...]) -> tuple[Shape, ...]:
    """A shape that is its own reflection stays single, or it would be two patches of brush."""
    twins = []
    for shape in shapes:
        points = tuple(reflect(point) for point in shape.points)
        if shape.points not in (points, points[::-1]):
            twins.append(replace(shape, points=points))
    return (*shapes, *twins)
