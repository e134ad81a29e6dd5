"""The map as one team knows it: lanes, camps, brush and home."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.description import Description
from gankai.game.map import Camp
from gankai.game.routes import router_for
from gankai.game.terms import Team

Point = tuple[float, float]

WALK: Final = 350.0
_USUAL_LANE: Final = 12_000.0


def dist(ax: float, ay: float, bx: float, by: float) -> float:
    """The straight distance from a to b."""
    dx, dy = bx - ax, by - ay
    return math.sqrt(dx * dx + dy * dy)


def dist_between(a: Point, b: Point) -> float:
    """The straight distance between two points."""
    return dist(a[0], a[1], b[0], b[1])


def toward(ax: float, ay: float, bx: float, by: float, distance: float) -> Point:
    """So far from a in the direction of b; a negative distance leads away."""
    share = distance / max(dist(ax, ay, bx, by), 1.0)
    return ax + (bx - ax) * share, ay + (by - ay) * share


def nearest_on(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> Point:
    """The point of the segment from a to b that is nearest to (x, y)."""
    dx, dy = bx - ax, by - ay
    share = ((x - ax) * dx + (y - ay) * dy) / max(dx * dx + dy * dy, 1.0)
    share = min(1.0, max(0.0, share))
    return ax + dx * share, ay + dy * share


def dist_to_segment(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> float:
    """The distance from (x, y) to the segment from a to b."""
    near_x, near_y = nearest_on(x, y, ax, ay, bx, by)
    return dist(x, y, near_x, near_y)


@final
class _Segment:
    def __init__(self, start: Point, end: Point, along: float) -> None:
        length = dist_between(start, end)
        self.x: Final = start[0]
        self.y: Final = start[1]
        self.dx: Final = (end[0] - start[0]) / (length or 1.0)
        self.dy: Final = (end[1] - start[1]) / (length or 1.0)
        self.along: Final = along
        self.length: Final = length


@final
class LaneState:
    """A lane, measured from our base, and how it stood when last surveyed."""

    def __init__(self, points: list[Point]) -> None:
        segments: list[_Segment] = []
        length = 0.0
        for index in range(1, len(points)):
            segments.append(_Segment(points[index - 1], points[index], length))
            length += segments[-1].length
        self._segments: Final = segments
        self.length: Final = length
        self.our_tower = 0.0
        """How far along our front tower stands, as `their_tower` is for theirs."""
        self.their_tower = length
        self.towers_left = 0.0
        """Theirs, each counted by its share of health."""
        self.wave = 0.0
        """Where our foremost minion is, or else our front tower."""
        self.their_wave = math.inf

    def at(self, along: float) -> Point:
        """The point at that distance along the lane from our base."""
        last = self._segments[0]
        for segment in self._segments:
            if segment.along < along:
                last = segment
        into = min(max(along - last.along, 0.0), last.length)
        return last.x + last.dx * into, last.y + last.dy * into

    def locate(self, x: float, y: float) -> tuple[float, float]:
        """How far along the lane a place is, and how far off it."""
        along, least = 0.0, math.inf
        for segment in self._segments:
            dx, dy = x - segment.x, y - segment.y
            into = min(max(dx * segment.dx + dy * segment.dy, 0.0), segment.length)
            dx, dy = dx - segment.dx * into, dy - segment.dy * into
            if dx * dx + dy * dy < least:
                along, least = segment.along + into, dx * dx + dy * dy
        return along, math.sqrt(least)


@final
class CampInfo:
    """A jungle camp, and when it is thought to be full."""

    def __init__(self, camp: Camp, team: Team, scale: float) -> None:
        self.x: Final = camp.at[0] * scale
        self.y: Final = camp.at[1] * scale
        self.ours: Final = camp.side is team
        self.epic: Final = camp.epic
        self.respawn: Final = float(camp.respawn) or math.inf
        self.full_at = float(camp.first_spawn)
        self.seen_full_at = -math.inf


@final
class TeamMap:
    """The map from one team's side. `scale` turns the game's lengths into sparring units."""

    def __init__(self, description: Description, team: Team) -> None:
        layout = description.map
        scale = _scale(description)
        lanes: list[LaneState] = []
        for lane in layout.lanes:
            points = [(x * scale, y * scale) for x, y in lane.points]
            lanes.append(LaneState(points if team is Team.BLUE else points[::-1]))
        home = lanes[0].at(0.0)
        heals = False
        for fountain in layout.fountains:
            if fountain.team is team:
                home, heals = (fountain.at[0] * scale, fountain.at[1] * scale), True
        radius = max([0.0] + [float(sheet.radius) for sheet in description.heroes.values()])
        self.scale: Final = scale
        self.lanes: Final = lanes
        self.middle: Final = lanes[len(lanes) // 2]
        self.home: Final = home
        self.has_fountain: Final = heals
        self.camps: Final = [CampInfo(camp, team, scale) for camp in layout.camps]
        self.brush: Final = [_centre(shape.points, scale) for shape in layout.brush]
        self._router: Final = router_for(layout, radius)

    def lane_of(self, x: float, y: float) -> tuple[LaneState, float, float]:
        """The nearest lane, how far along it the place is, and how far off it."""
        nearest, along, off = self.middle, 0.0, math.inf
        for lane in self.lanes:
            there, away = lane.locate(x, y)
            if away < off:
                nearest, along, off = lane, there, away
        return nearest, along, off

    def is_open(self, x: float, y: float) -> bool:
        """Whether a hero can stand at the point."""
        return self._router.is_open(x / self.scale, y / self.scale)

    def route(self, ax: float, ay: float, bx: float, by: float) -> list[Point]:
        """The corners of the path from a to b, ending at b or as near as it gets."""
        scale = self.scale
        corners = self._router.route(ax / scale, ay / scale, bx / scale, by / scale)
        return [(x * scale, y * scale) for x, y in corners]


def _scale(description: Description) -> float:
    if description.scale is not None:
        return float(description.scale)
    speeds = sorted(float(sheet.stats.move_speed) for sheet in description.heroes.values())
    if speeds and speeds[len(speeds) // 2] > 0:
        return WALK / speeds[len(speeds) // 2]
    points = description.map.lanes[0].points
    return _USUAL_LANE / (dist_between(points[0], points[-1]) or _USUAL_LANE)


def _centre(points: tuple[Point, ...], scale: float) -> Point:
    a, b = points[(len(points) - 1) // 2], points[len(points) // 2]
    return (a[0] + b[0]) / 2 * scale, (a[1] + b[1]) / 2 * scale
