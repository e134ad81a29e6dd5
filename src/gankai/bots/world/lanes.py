"""The geometry of a lane."""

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
    """A lane's centre line. A point's progress is its distance along the line from our base."""

    def __init__(self, index: int, name: str, points: list[Vec2]) -> None:
        self.index: Final = index
        self.name: Final = name
        self.start: Final = points[0]
        self._segments: Final[list[_LaneSegment]] = []
        length = 0.0
        for at in range(1, len(points)):
            if points[at - 1].distance(points[at]) > 0:
                self._segments.append(_LaneSegment(points[at - 1], points[at], length))
                length += self._segments[-1].length
        self.length: Final = length

    def locate(self, point: Vec2) -> tuple[float, float]:
        """The progress of the lane's nearest point, and the square of the distance to it."""
        best = 1e300
        progress = 0.0
        for segment in self._segments:
            px = point.x - segment.x
            py = point.y - segment.y
            along = max(0.0, min(segment.length, px * segment.dx + py * segment.dy))
            px -= segment.dx * along
            py -= segment.dy * along
            if px * px + py * py < best:
                best = px * px + py * py
                progress = segment.progress + along
        return progress, best

    def follow(self, point: Vec2, last: float, margin: float) -> float:
        """A quick `locate`: the progress if within `margin` of the segment at `last`, or -1."""
        for segment in self._segments:
            if last <= segment.progress + segment.length:
                px = point.x - segment.x
                py = point.y - segment.y
                along = px * segment.dx + py * segment.dy
                if 0 <= along <= segment.length and abs(px * segment.dy - py * segment.dx) < margin:
                    return segment.progress + along
                break
        return -1.0

    def at(self, progress: float, offset: float = 0.0) -> Vec2:
        """The point at that progress, `offset` units to the left of the line."""
        progress = max(0.0, min(self.length, progress))
        for segment in self._segments:
            if progress <= segment.progress + segment.length:
                along = progress - segment.progress
                return Vec2(
                    segment.x + segment.dx * along - segment.dy * offset,
                    segment.y + segment.dy * along + segment.dx * offset,
                )
        return self.start
