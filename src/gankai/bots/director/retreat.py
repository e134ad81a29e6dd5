"""Where an outmatched squad goes."""

# mypyc: compile

from typing import Final

from gankai.bots.director.briefing import Briefing
from gankai.bots.params.resolved import Changes
from gankai.bots.world.state import core_of
from gankai.bots.world.units import UnitInfo, any_near
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, Kind

NO_FIGHT: Final[Changes] = (("fight.enabled", False),)


def refuge_from(us: Vec2, them: Vec2, briefing: Briefing) -> Vec2:
    """By the nearest lane's foremost tower that is not besieged, or else the core."""
    retreat = briefing.params.retreat
    front = briefing.world.fronts[max(0, briefing.rules.nearest_lane(us, FOREVER))]
    best: UnitInfo | None = None
    for tower in briefing.world.our_structures:
        if tower.kind is not Kind.TOWER or tower.lane != front.path.index:
            continue
        # A tower that they are nearer to is as good as besieged: the way to it leads through them.
        cut_off = them.distance(tower) < us.distance(tower)
        besieged = cut_off or any_near(briefing.world.enemies, tower, retreat.besieged)
        if not besieged and (best is None or tower.progress > best.progress):
            best = tower
    if best is not None:
        return front.path.at(best.progress)
    return core_of(briefing.world.our_structures) or briefing.rules.home
