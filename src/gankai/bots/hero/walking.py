"""Where a hero heads next on its way to a goal, under the game's model of movement."""

# mypyc: compile

from typing import Final, final

from gankai.bots.hero.stalls import StallDetector
from gankai.bots.params.resolved import Params
from gankai.bots.world.distances import ARRIVAL_RADIUS
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.units import HeroInfo
from gankai.bots.world.vec2 import Vec2
from gankai.game.description import Movement


@final
class Walker:
    """One hero's path following."""

    def __init__(self, rules: GameInfo, stalls: StallDetector) -> None:
        self._rules: Final = rules
        self._stalls: Final = stalls
        self._routed: Final = rules.game.actions.movement is Movement.ROUTED
        self._steered: Final = rules.game.actions.movement is Movement.DIRECTION

    def arrival_radius(self, me: HeroInfo, params: Params) -> float:
        """How close to a goal the hero stops."""
        if not self._steered:
            return ARRIVAL_RADIUS
        # A stick cannot stop between two decisions, so any closer would mean overshooting.
        between = max(self._rules.tick, float(params.human.think_interval))
        return max(ARRIVAL_RADIUS, me.speed * between / 2)

    def heading(self, me: HeroInfo, goal: Vec2, busy_until: float, params: Params) -> Vec2:
        """The point to name in a move, or to steer at."""
        if self._routed:
            return goal
        return self._stalls.unstick(me, self._rules.next_waypoint(me, goal), busy_until, params)
