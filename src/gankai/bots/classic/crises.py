"""Each lane's crisis value, which decides where the team helps and groups."""

# mypyc: compile

from typing import Final, final

from gankai.bots.classic.formulas import (
    lane_crisis,
)
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.report import map_point
from gankai.bots.director.tactic import Analyses, Analysis
from gankai.bots.world.distances import LANE_RADIUS
from gankai.bots.world.lanes import LanePath
from gankai.game.terms import FOREVER, INSTANT
from gankai.reasons.record import Mark, Reason


@final
class LaneCount:
    """The heroes in one lane, and its crisis."""

    def __init__(self, path: LanePath) -> None:
        self.path: Final = path
        self.ours: Final[list[Teammate]] = []
        self.theirs = 0
        self.crisis = 0.0


@final
class LaneCrises(Analysis):
    """Counts the lanes every `crisis.interval` seconds."""

    def __init__(self, shared: Analyses) -> None:
        self.lanes: list[LaneCount] = []
        self.counted_at = -FOREVER

    def update(self, team: TeamContext) -> None:
        if team.now + INSTANT >= self.counted_at + team.params.crisis.interval:
            self.counted_at = team.now
            self.lanes = count_lanes(team)

    def report(self, team: TeamContext, reason: Reason) -> None:
        for lane in self.lanes:
            at = map_point(lane.path.at(lane.path.length / 3), team)
            label = f"{lane.path.name} crisis"
            reason.marks.append(Mark("crisis", "label", label, points=(at,), value=lane.crisis))


def count_lanes(team: TeamContext) -> list[LaneCount]:
    """Every lane as it is now. Enemies count where they were last seen."""
    lanes = [LaneCount(path) for path in team.rules.lanes]
    for mate in team.teammates:
        hero = team.world.ally(mate.id)
        index = -1 if hero is None else team.lane_of(mate, hero)
        if index >= 0:
            lanes[index].ours.append(mate)
    for enemy in team.known_enemies():
        index = team.rules.nearest_lane(enemy, LANE_RADIUS)
        if index >= 0:
            lanes[index].theirs += 1
    for lane in lanes:
        front = team.world.fronts[lane.path.index]
        lane.crisis = lane_crisis(front, len(lane.ours), lane.theirs, team.params)
    return lanes


def worst_lane(lanes: list[LaneCount]) -> LaneCount:
    """The one with the highest crisis. Of equals, the middle one."""
    worst = lanes[len(lanes) // 2]
    for lane in lanes:
        if lane.crisis > worst.crisis:
            worst = lane
    return worst


def grouped_lane(team: TeamContext) -> LanePath | None:
    """The lane on which the team is grouped, if it is."""
    for bid in team.running("group"):
        if isinstance(bid.job, LanePath) and bid.held_until > team.now + INSTANT:
            return bid.job
    return None
