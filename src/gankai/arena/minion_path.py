"""A lane as one side's minions walk it."""

# mypyc: compile

import math
from typing import final

from gankai.game.map import Lane
from gankai.game.terms import Team


@final
class MinionPath:
    """A lane's points from one side's base to the other's."""

    def __init__(self, lane: Lane, team: Team) -> None:
        self.lane: str = lane.name
        self.team = team
        points = [(float(x), float(y)) for x, y in lane.points]
        if team is Team.RED:
            points.reverse()
        self.points = [point for i, point in enumerate(points) if i == 0 or point != points[i - 1]]
        self.minions = 0
        """How many of this side are alive in it."""

    def heading(self, index: int) -> tuple[float, float]:
        """The direction in which the lane reaches a point, or leaves its first."""
        if len(self.points) < 2:
            return 0.0, 0.0
        ax, ay = self.points[max(index, 1) - 1]
        bx, by = self.points[max(index, 1)]
        length = math.sqrt((bx - ax) * (bx - ax) + (by - ay) * (by - ay))
        return (bx - ax) / length, (by - ay) / length

    def beside(self, index: int, offset: float) -> tuple[float, float]:
        """The place `offset` to the side of a point. Red's left is blue's right, as in a mirror."""
        x, y = self.points[index]
        in_x, in_y = self.heading(index)
        out_x, out_y = self.heading(min(index + 1, len(self.points) - 1))
        across = offset * (0.5 if self.team is Team.BLUE else -0.5)
        return x - (in_y + out_y) * across, y + (in_x + out_x) * across

    def locate(self, x: float, y: float) -> tuple[int, float]:
        """For the place on the lane nearest to (x, y): the next point, and the distance along."""
        best = math.inf
        found = (0, 0.0)
        walked = 0.0
        for index in range(1, len(self.points)):
            ax, ay = self.points[index - 1]
            bx, by = self.points[index]
            ux, uy = self.heading(index)
            length = (bx - ax) * ux + (by - ay) * uy
            along = min(length, max(0.0, (x - ax) * ux + (y - ay) * uy))
            dx = x - (ax + ux * along)
            dy = y - (ay + uy * along)
            if dx * dx + dy * dy <= best:
                best = dx * dx + dy * dy
                found = (index, walked + along)
            walked += length
        return found
