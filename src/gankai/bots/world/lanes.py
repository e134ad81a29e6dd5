"""A lane as a line from our base to theirs, along which everything has a progress."""

# mypyc: compile

from typing import Final, final

from gankai.bots.world.vec2 import Vec2


@final
class _LaneSegment:
    def __init__(self, start: Vec2, end: Vec2, progress: float) -> None:
        self.x: Final = start.x
        self.y: Final = start.y
        self.length: Final = start.distance(end)
        self.dx: Final = (end.x - start.x) / self.length
        self.dy: Final = (end.y - start.y) / self.length
        self.progress: Final = progress


@final
class LanePath:
    def __init__(self, index: int, name: str, points: list[Vec2]) -> None:
        self.index: Final = index
        self.name: Final = name
        self.start: Final = points[0]
        self._stretches: Final[list[_LaneSegment]] = []
        length = 0.0
        for at in range(1, len(points)):
            if points[at - 1].distance(points[at]) > 0:
                self._stretches.append(_LaneSegment(points[at - 1], points[at], length))
                length += self._stretches[-1].length
        self.length: Final = length

    def locate(self, spot: Vec2) -> tuple[float, float]:
        """The progress of the lane's nearest point, and the square of the distance to it."""
        best = 1e300
        progress = 0.0
        for stretch in self._stretches:
            px = spot.x - stretch.x
            py = spot.y - stretch.y
            along = max(0.0, min(stretch.length, px * stretch.dx + py * stretch.dy))
            px -= stretch.dx * along
            py -= stretch.dy * along
            if px * px + py * py < best:
                best = px * px + py * py
                progress = stretch.progress + along
        return progress, best

    def follow(self, spot: Vec2, last: float, margin: float) -> float:
        """Its progress, if it is within `margin` of the stretch that holds `last`, or else -1."""
        for stretch in self._stretches:
            if last <= stretch.progress + stretch.length:
                px = spot.x - stretch.x
                py = spot.y - stretch.y
                along = px * stretch.dx + py * stretch.dy
                if 0 <= along <= stretch.length and abs(px * stretch.dy - py * stretch.dx) < margin:
                    return stretch.progress + along
                break
        return -1.0

    def at(self, progress: float, aside: float = 0.0) -> Vec2:
        """The place at that progress, `aside` to the left of the line."""
        progress = max(0.0, min(self.length, progress))
        for stretch in self._stretches:
            if progress <= stretch.progress + stretch.length:
                along = progress - stretch.progress
                return Vec2(
                    stretch.x + stretch.dx * along - stretch.dy * aside,
                    stretch.y + stretch.dy * along + stretch.dx * aside,
                )
        return self.start
