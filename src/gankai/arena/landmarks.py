"""Places on any map, named from one side's point of view."""

import math
from typing import Annotated, Literal

from msgspec import Meta, structs

from gankai.arena.minion_path import MinionPath
from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import Kind, Map, Structure, Team, opponent
from gankai.game.schema import Data, Fraction, Number, Point


class Landmark(Data, frozen=True, kw_only=True):
    """A map position named from a team's own side, such as its outer tower in a lane."""

    kind: Literal["lane", "tower", "core", "fountain", "camp", "point"]
    name: str = ""
    """Of the lane, the camp or the capture point."""
    share: Fraction = 0.5
    """Of the lane, from our base to theirs."""
    tier: Annotated[int, Meta(ge=1)] = 1
    """Of a tower. The outermost is 1."""
    theirs: bool = False
    ahead: Number = 0.0
    """Distance towards their base."""
    aside: Number = 0.0
    """Distance to blue's left, which is red's right."""

    def shifted(self, ahead: float = 0.0, aside: float = 0.0) -> "Landmark":
        """The same landmark, that much farther ahead and aside."""
        return structs.replace(self, ahead=self.ahead + ahead, aside=self.aside + aside)


Place = Point | Landmark


def lane(name: str, share: float = 0.5) -> Landmark:
    """The place at that share of a lane, from our base to theirs."""
    return Landmark(kind="lane", name=name, share=share)


def tower(lane: str, tier: int = 1, *, theirs: bool = False) -> Landmark:
    """A lane's tower. Tier 1 is the outermost."""
    return Landmark(kind="tower", name=lane, tier=tier, theirs=theirs)


def core(*, theirs: bool = False) -> Landmark:
    """Our core, or theirs."""
    return Landmark(kind="core", theirs=theirs)


def fountain(*, theirs: bool = False) -> Landmark:
    """Our fountain, or theirs."""
    return Landmark(kind="fountain", theirs=theirs)


def camp(name: str, *, theirs: bool = False) -> Landmark:
    """Where both halves of the map have a camp of this name, ours unless `theirs`."""
    return Landmark(kind="camp", name=name, theirs=theirs)


def point(name: str, *, theirs: bool = False) -> Landmark:
    """A capture point. Where both halves of the map have one of this name, ours unless `theirs`."""
    return Landmark(kind="point", name=name, theirs=theirs)


TOP = lane("top")
MID = lane("mid")
BOTTOM = lane("bottom")


def locate(map: Map, ours: Team, place: Place, ahead: float = 0.0, aside: float = 0.0) -> Point:
    """Where a place is, after a shift. Raises InputError if the map has no such landmark."""
    if isinstance(place, Landmark):
        x, y = _anchor(map, ours, place)
        ahead += place.ahead
        aside += place.aside
    else:
        x, y = place
    if isinstance(place, Landmark) and place.kind in ("lane", "tower"):
        path = path_of(map, ours, place.name)
        along_x, along_y = path.heading(path.locate(x, y)[0])
    else:
        along_x, along_y = _base_to_base(map, ours)
    left = aside if ours is Team.BLUE else -aside
    return x + along_x * ahead - along_y * left, y + along_y * ahead + along_x * left


def path_of(map: Map, team: Team, name: str) -> MinionPath:
    """The named lane as the team's minions walk it. Raises InputError."""
    for known in map.lanes:
        if fold(known.name) == fold(name):
            return MinionPath(known, team)
    fix = suggest(name, [known.name for known in map.lanes])
    raise InputError(Problem(f"there is no lane {name[:60]!r}", fix))


def structure_at(map: Map, ours: Team, place: Place) -> Structure:
    """The tower or the core that a landmark names, or that stands nearest to any other place."""
    if not map.structures:
        raise InputError(Problem("the map has no tower or core", "Choose another map."))
    at = _anchor(map, ours, place) if isinstance(place, Landmark) else place
    return min(map.structures, key=lambda structure: math.dist(structure.at, at))


def towers_of(map: Map, team: Team, lane: str) -> list[Structure]:
    """From the outermost to the base."""
    path = path_of(map, team, lane)
    towers = [
        structure
        for structure in map.structures
        if structure.team is team and structure.kind is Kind.TOWER and structure.lane == path.lane
    ]
    return sorted(towers, key=lambda structure: -path.locate(*structure.at)[1])


def _anchor(map: Map, ours: Team, mark: Landmark) -> Point:
    team = opponent(ours) if mark.theirs else ours
    if mark.kind == "lane":
        return _along(path_of(map, ours, mark.name), mark.share)
    if mark.kind == "camp":
        return _camp(map, team, mark.name)
    if mark.kind == "point":
        return _capture_point(map, team, mark.name)
    if mark.kind == "tower":
        found = [tower.at for tower in towers_of(map, team, mark.name)][mark.tier - 1 :]
        what = f"tower of tier {mark.tier} in {mark.name}"
    elif mark.kind == "core":
        found = [it.at for it in map.structures if it.team is team and it.kind is Kind.CORE]
        what = "core"
    else:
        found = [it.at for it in map.fountains if it.team is team]
        what = "fountain"
    if not found:
        raise InputError(Problem(f"{team.value} has no {what}", "Name a place that the map has."))
    return found[0]


def _along(path: MinionPath, share: float) -> Point:
    left = share * path.locate(*path.points[-1])[1]
    for index in range(1, len(path.points)):
        (x, y), (along_x, along_y) = path.points[index - 1], path.heading(index)
        to_x, to_y = path.points[index]
        length = (to_x - x) * along_x + (to_y - y) * along_y
        if left < length:
            return x + (to_x - x) * (left / length), y + (to_y - y) * (left / length)
        left -= length
    return path.points[-1]


def _camp(map: Map, team: Team, name: str) -> Point:
    for wanted in (f"{team.value} {fold(name)}", fold(name)):
        named = [camp for camp in map.camps if fold(camp.name) == wanted]
        if named:
            return min(named, key=lambda camp: camp.side is not team).at
    fix = suggest(name, [camp.name for camp in map.camps])
    raise InputError(Problem(f"there is no camp {name[:60]!r}", fix))


def _capture_point(map: Map, team: Team, name: str) -> Point:
    places = {fold(it.name): it.at for it in map.capture_points}
    if at := places.get(f"{team.value} {fold(name)}", places.get(fold(name))):
        return at
    fix = suggest(name, [it.name for it in map.capture_points])
    raise InputError(Problem(f"there is no capture point {name[:60]!r}", fix))


def _base_to_base(map: Map, ours: Team) -> Point:
    points = MinionPath(map.lanes[0], ours).points
    dx, dy = points[-1][0] - points[0][0], points[-1][1] - points[0][1]
    length = math.sqrt(dx * dx + dy * dy)
    return (dx / length, dy / length) if length else (1.0, 0.0)
