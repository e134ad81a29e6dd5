"""The map as one team learns it by heart: lanes, camps, brush and home."""

# mypyc: compile

import math
from typing import Final, final

from gankai.game.description import Description
from gankai.game.map import Camp
from gankai.game.routes import router_for
from gankai.game.terms import Team

Place = tuple[float, float]

WALK: Final = 350.0
_USUAL_LANE: Final = 12_000.0


def gap(ax: float, ay: float, bx: float, by: float) -> float:
    dx, dy = bx - ax, by - ay
    return math.sqrt(dx * dx + dy * dy)


def apart(a: Place, b: Place) -> float:
    return gap(a[0], a[1], b[0], b[1])


def toward(ax: float, ay: float, bx: float, by: float, distance: float) -> Place:
    """So far from a in the direction of b; a negative distance leads away."""
    share = distance / max(gap(ax, ay, bx, by), 1.0)
    return ax + (bx - ax) * share, ay + (by - ay) * share


def nearest_on(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> Place:
    """The point of the stretch from a to b that is nearest to (x, y)."""
    dx, dy = bx - ax, by - ay
    share = ((x - ax) * dx + (y - ay) * dy) / max(dx * dx + dy * dy, 1.0)
    share = min(1.0, max(0.0, share))
    return ax + dx * share, ay + dy * share


def beside(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> float:
    near_x, near_y = nearest_on(x, y, ax, ay, bx, by)
    return gap(x, y, near_x, near_y)


@final
class _Stretch:
    def __init__(self, start: Place, end: Place, along: float) -> None:
        length = apart(start, end)
        self.x: Final = start[0]
        self.y: Final = start[1]
        self.dx: Final = (end[0] - start[0]) / (length or 1.0)
        self.dy: Final = (end[1] - start[1]) / (length or 1.0)
        self.along: Final = along
        self.length: Final = length


@final
class Track:
    """A lane, measured from our base, and how it stood when last surveyed."""

    def __init__(self, points: list[Place]) -> None:
        stretches: list[_Stretch] = []
        length = 0.0
        for index in range(1, len(points)):
            stretches.append(_Stretch(points[index - 1], points[index], length))
            length += stretches[-1].length
        self._stretches: Final = stretches
        self.length: Final = length
        self.our_tower = 0.0
        """How far along our front tower stands, as `their_tower` is for theirs."""
        self.their_tower = length
        self.towers_left = 0.0
        """Theirs, each counted by its share of health."""
        self.wave = 0.0
        """Where our foremost minion is, or else our front tower."""
        self.their_wave = math.inf

    def at(self, along: float) -> Place:
        last = self._stretches[0]
        for stretch in self._stretches:
            if stretch.along < along:
                last = stretch
        into = min(max(along - last.along, 0.0), last.length)
        return last.x + last.dx * into, last.y + last.dy * into

    def locate(self, x: float, y: float) -> tuple[float, float]:
        """How far along the lane a place is, and how far off it."""
        along, least = 0.0, math.inf
        for stretch in self._stretches:
            dx, dy = x - stretch.x, y - stretch.y
            into = min(max(dx * stretch.dx + dy * stretch.dy, 0.0), stretch.length)
            dx, dy = dx - stretch.dx * into, dy - stretch.dy * into
            if dx * dx + dy * dy < least:
                along, least = stretch.along + into, dx * dx + dy * dy
        return along, math.sqrt(least)


@final
class Den:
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
class Ground:
    def __init__(self, description: Description, team: Team) -> None:
        chart = description.map
        scale = _scale(description)
        tracks: list[Track] = []
        for lane in chart.lanes:
            points = [(x * scale, y * scale) for x, y in lane.points]
            tracks.append(Track(points if team is Team.BLUE else points[::-1]))
        home = tracks[0].at(0.0)
        heals = False
        for fountain in chart.fountains:
            if fountain.team is team:
                home, heals = (fountain.at[0] * scale, fountain.at[1] * scale), True
        radius = max([0.0] + [float(sheet.radius) for sheet in description.heroes.values()])
        self.scale: Final = scale
        self.tracks: Final = tracks
        self.middle: Final = tracks[len(tracks) // 2]
        self.home: Final = home
        self.has_fountain: Final = heals
        self.dens: Final = [Den(camp, team, scale) for camp in chart.camps]
        self.brush: Final = [_heart(shape.points, scale) for shape in chart.brush]
        self._router: Final = router_for(chart, radius)

    def track_of(self, x: float, y: float) -> tuple[Track, float, float]:
        """The nearest lane, how far along it the place is, and how far off it."""
        nearest, along, off = self.middle, 0.0, math.inf
        for track in self.tracks:
            there, away = track.locate(x, y)
            if away < off:
                nearest, along, off = track, there, away
        return nearest, along, off

    def is_open(self, x: float, y: float) -> bool:
        return self._router.is_open(x / self.scale, y / self.scale)

    def route(self, ax: float, ay: float, bx: float, by: float) -> list[Place]:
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
    return _USUAL_LANE / (apart(points[0], points[-1]) or _USUAL_LANE)


def _heart(points: tuple[Place, ...], scale: float) -> Place:
    a, b = points[(len(points) - 1) // 2], points[len(points) // 2]
    return (a[0] + b[0]) / 2 * scale, (a[1] + b[1]) / 2 * scale
