"""Groups the whole team on one lane."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.classic.crises import LaneCount, count_lanes, grouped_lane, worst_lane
from gankai.bots.director.bid import CLEAR_WAVES, Bid, Task
from gankai.bots.director.context import TeamContext
from gankai.bots.director.tactic import Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.world.lanes import LanePath
from gankai.game.terms import INSTANT


@final
class Group(Tactic):
    about: ClassVar[str] = "From minute 6, locks the team on one lane to defend it or attack it."

    def bids(self, team: TeamContext) -> list[Bid]:
        params = team.params.group
        lane = grouped_lane(team)
        if lane is not None:
            # Renewed, for a hero that has come into the bots' hands since.
            return [_bid(team.running(self.name)[0].reason, lane, 0.0, team)]
        due = team.since_start(self.name) + INSTANT >= params.interval
        if not due or team.now + INSTANT < params.start or len(team.rules.lanes) < 2:
            return []
        lanes = count_lanes(team)
        worst = worst_lane(lanes)
        if worst.crisis >= params.defend:
            return [_bid("to defend the worst lane", worst.path, params.defence_lock, team)]
        return [
            _bid(
                "to attack the best lane", _best(lanes, params.near).path, params.attack_lock, team
            )
        ]


def _bid(why: str, lane: LanePath, seconds: float, team: TeamContext) -> Bid:
    bid = Bid(why, job=lane, seconds=seconds)
    changes = CLEAR_WAVES + (("shop.trip", float(team.params.group.trip)),)
    for mate in team.teammates:
        bid.add(mate.id, Task(OrderKind.GROUP, lane=lane, changes=changes))
    return bid


def _best(lanes: list[LaneCount], weight: float) -> LaneCount:
    """A short lane is quicker to reach, to push and to come back from."""
    best = lanes[len(lanes) // 2]
    for lane in lanes:
        longer = lane.path.length - best.path.length
        if lane.crisis + weight * longer / 1000 < best.crisis:
            best = lane
    return best
