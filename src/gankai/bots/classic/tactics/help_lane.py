"""Draws help for the most dangerous lane from the others."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.classic.crises import LaneCrises, grouped_lane, worst_lane
from gankai.bots.classic.formulas import (
    spare_heroes,
)
from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext
from gankai.bots.director.tactic import Analyses, Tactic
from gankai.bots.orders import OrderKind


@final
class HelpLane(Tactic):
    about: ClassVar[str] = (
        "Sends the lane with the highest crisis whoever the other lanes can spare."
    )

    def __init__(self, shared: Analyses) -> None:
        self._crises: Final = shared.get(LaneCrises)

    def bids(self, team: TeamContext) -> list[Bid]:
        params = team.params.help
        worst = worst_lane(self._crises.lanes)
        fresh = self._crises.counted_at == team.now
        if not fresh or worst.crisis < params.crisis or grouped_lane(team) is not None:
            return []
        place = team.world.fronts[worst.path.index].our_structure or worst.path.start
        least = 1 if team.now < params.early else 0
        bid = Bid("its crisis is the highest", job=worst.path, seconds=params.lasts)
        for lane in self._crises.lanes:
            if lane is not worst:
                able = [mate for mate in lane.ours if mate.job_kind() is not OrderKind.HELP]
                spare = spare_heroes(len(lane.ours), lane.theirs, params.keep, least)
                for _, mate in team.nearest(able, place)[:spare]:
                    bid.add(mate.id, Task(OrderKind.HELP, lane=worst.path))
        return [bid] if bid.tasks else []
