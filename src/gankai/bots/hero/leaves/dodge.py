"""The leaf that steps out of enemy abilities."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.hero.mind import Mind
from gankai.bots.world.distances import ARRIVAL_RADIUS
from gankai.bots.world.vec2 import Vec2
from gankai.game.observation import Shot
from gankai.game.terms import NOBODY
from gankai.tree.leaf import Action
from gankai.tree.node import Status

_CLEARANCE: Final = 20.0
"""A hero steps this many units clear of an ability."""

_LOOK_AHEAD: Final = 2.0
"""A hero dodges an ability once it will land within this many seconds."""


@final
class Dodge(Action[Mind]):
    about: ClassVar[str] = "Steps out of a marked area or a skillshot's line, if there is time."

    def act(self, mind: Mind) -> Status:
        if not mind.human_errors.dodges:
            return Status.FAILURE
        if mind.now >= mind.sidestep_until:
            soon: float = mind.now + _LOOK_AHEAD
            for shot in mind.world.shots:
                aimed = shot.target == NOBODY and shot.team is not mind.rules.team
                if aimed and mind.now < shot.lands_at <= soon and _sidestep(mind, shot):
                    break
        step = mind.sidestep
        if step is None or mind.now >= mind.sidestep_until:
            return Status.FAILURE
        mind.hands.move(step)
        return Status.RUNNING


def _sidestep(mind: Mind, shot: Shot) -> bool:
    """Plans a step out of the shot's way, if it would hit and there is time."""
    me = mind.me
    scale = mind.rules.scale
    start = Vec2(shot.x * scale, shot.y * scale)
    end = Vec2(shot.to_x * scale, shot.to_y * scale)
    centre, hits_at = start, shot.lands_at
    length = start.distance(end)
    dx, dy = 1.0, 0.0
    if length > 0:
        dx, dy = (end.x - start.x) / length, (end.y - start.y) / length
        along = (me.x - start.x) * dx + (me.y - start.y) * dy
        if not 0 < along < length + me.radius:
            return False
        centre = start.towards(end, along)
        hits_at = shot.started_at + (shot.lands_at - shot.started_at) * along / length
    left = hits_at - mind.now - mind.rules.delay
    clear = shot.radius * scale + me.radius
    then = me.predict(left)
    if left <= 0 or (then.distance_to_segment(start, end) > clear and me.distance(centre) > clear):
        return False
    if clear - me.distance(centre) > me.speed * left:
        mind.note("too late to dodge")
        return False
    side: Vec2 = me if me.distance(centre) > 1.0 else Vec2(centre.x - dy, centre.y + dx)
    # Far enough that the walk is not taken to be over before it has begun.
    beyond: float = _CLEARANCE + ARRIVAL_RADIUS
    step = centre.towards(side, max(clear + beyond, me.distance(centre)))
    if not mind.rules.router.is_clear(me.x, me.y, step.x, step.y):
        return False
    if (
        mind.nearby.tower_covering(step, 0.0) is not None
        and mind.nearby.tower_covering(me, 0.0) is None
    ):
        return False
    mind.sidestep = step
    mind.sidestep_until = hits_at - mind.rules.delay
    return True
