"""The entries of an observation vector for a score, a time limit, capture points and pickups."""

# mypyc: compile

import math
from typing import Final

from gankai.game import Description, Kind, Observation, Team, Unit, Victory, opponent
from gankai.rl.slots import NEAR, mirrored

_PICKUPS: Final = 2
_SCORE: Final = 1000.0
"""What counts as 1, in a game that has no winning score."""
_PLACE: Final = ["dx", "dy", "distance"]


class ObjectiveEncoder:
    """A game has only the entries that its rules call for, so `5v5` has none."""

    def __init__(self, game: Description, extent: float) -> None:
        self._game: Final = game
        self._extent: Final = extent
        self._timed: Final = game.time_limit is not None or Victory.SCORE in game.victories()
        self._pickups: Final = sorted({pickup.unit for pickup in game.map.pickups})
        blocks = {"match": ["score", "their_score", "time_left"]} if self._timed else {}
        for at in range(len(game.map.capture_points)):
            blocks[f"point_{at}"] = [*_PLACE, "ours", "theirs", "health"]
        for at in range(_PICKUPS if self._pickups else 0):
            blocks[f"pickup_{at}"] = [*_PLACE, *[f"is_{name}" for name in self._pickups]]
        self.names: Final = [f"{block}.{name}" for block in blocks for name in blocks[block]]

    def encode(self, view: Observation, me: Unit) -> list[float]:
        """In the order of `names`, without the empty slots at the end, and not yet cut off at 1."""
        values = self._standing(view) if self._timed else []
        points = [unit for unit in view.units if unit.kind is Kind.POINT]
        # By their places in the team's frame, so that a slot is the same point for both sides.
        for point in sorted(points, key=lambda unit: mirrored(me.team, unit.x, unit.y)):
            held = [float(point.team is me.team), float(point.team is opponent(me.team))]
            values += [*self._place(point, me), *held, point.hp / point.max_hp]
        pickups = [unit for unit in view.units if unit.kind is Kind.PICKUP]
        pickups.sort(key=lambda unit: math.hypot(unit.x - me.x, unit.y - me.y))
        for pickup in pickups[:_PICKUPS]:
            values += self._place(pickup, me)
            values += [float(pickup.name == name) for name in self._pickups]
        return values

    def _standing(self, view: Observation) -> list[float]:
        limit, full = self._game.time_limit, self._game.scoring.to_win or _SCORE
        scores = [0.0 if math.isnan(it) else it / full for it in (view.blue_score, view.red_score)]
        if view.team is Team.RED:
            scores.reverse()
        return [*scores, 1.0 if limit is None else 1.0 - view.time / limit.seconds]

    def _place(self, unit: Unit, me: Unit) -> list[float]:
        dx, dy = mirrored(me.team, unit.x - me.x, unit.y - me.y)
        distance = math.hypot(dx, dy)
        scale = max(NEAR, distance)
        return [dx / scale, dy / scale, distance / (2 * self._extent)]
