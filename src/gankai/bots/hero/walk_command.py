"""The command that sends a hero towards a point: a move, or a direction for a stick."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.world.distances import ARRIVAL_RADIUS
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.command import CommandKind
from gankai.game.description import Movement

_REDIRECT_SHARE: Final = 0.15
"""A move is ordered again once its goal has shifted by this share of the distance left."""

_STEERED: Final = Movement.DIRECTION


def goal_slack(left: float) -> float:
    """How many units a goal that is `left` away may shift, and still count as the same."""
    return max(ARRIVAL_RADIUS, left * _REDIRECT_SHARE)


@final
@mypyc_attr(acyclic=True)
class WalkCommand:
    """Sends a hero from `at` to `heading`, on its way to `goal`."""

    def __init__(self, rules: GameInfo, at: Vec2, heading: Vec2, goal: Vec2) -> None:
        left = at.distance(heading) or 1.0
        # Only the goal itself may be missed: to miss a corner is to walk into a wall.
        slack = goal_slack(left) if heading is goal else rules.route_tolerance
        kind, aim, scale = CommandKind.MOVE, heading, rules.scale
        if rules.movement is _STEERED:
            kind, scale = CommandKind.STEER, 1.0
            aim = Vec2((heading.x - at.x) / left, (heading.y - at.y) / left)
            slack = min(_REDIRECT_SHARE, slack / left)
        self.kind: Final = kind
        self.aim: Final = aim
        """Its place in bot units, or its direction. `x` and `y` are the same for the game."""
        self.x: Final = aim.x / scale
        self.y: Final = aim.y / scale
        self._slack: Final = slack

    def is_served_by(self, aim: Vec2) -> bool:
        """Whether an earlier command with that place or direction would do as well."""
        return aim.within(self._slack, self.aim)
