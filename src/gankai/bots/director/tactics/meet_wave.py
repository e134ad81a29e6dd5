"""Stops a wave that would otherwise take a tower."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid, Task
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.objectives import structure_worth
from gankai.bots.director.tactic import Tactic
from gankai.bots.director.waves import is_threatened, time_to_wave
from gankai.bots.orders import OrderKind
from gankai.bots.world.state import LaneFront
from gankai.game.terms import FOREVER

_RADIUS: Final = 1200.0
"""How close to the tower the hero goes."""

_LASTS: Final = 12.0
"""Seconds for which the hero stays after the threat has passed."""


@final
class MeetWave(Tactic):
    about: ClassVar[str] = "Once laning is over, bids for one hero to meet a wave at our tower."
    stage: ClassVar[int] = 4

    def bids(self, team: TeamContext) -> list[Bid]:
        bids: list[Bid] = []
        free = list(team.free)
        for front in team.world.fronts if team.now >= team.params.spread.start else []:
            tower = front.our_structure
            if tower is None or team.sent_to(tower) or not is_threatened(front, team):
                continue
            if any(mate.chosen_position == front.path.index for mate in team.teammates):
                continue
            mate = self._clearer(front, free, team)
            if mate is None:
                continue
            free.remove(mate)
            worth = structure_worth(tower, front.our_towers + 1, team)
            bid = Bid("their wave is at our tower", job=front.path, seconds=_LASTS, worth=worth)
            task = Task(
                OrderKind.COVER, place=tower, radius=_RADIUS, lane=front.path, changes=team.hurry()
            )
            bids.append(bid.add(mate.id, task))
        return bids

    def _clearer(
        self, front: LaneFront, free: list[Teammate], team: TeamContext
    ) -> Teammate | None:
        """Whoever is on it already, or else would be there soonest."""
        running = team.running_job(self.name, front.path)
        best: Teammate | None = None
        least = FOREVER
        for mate in free:
            seconds = time_to_wave(mate, front, team)
            if running is not None and mate.id in running.tasks:
                return mate
            if seconds < least:
                best, least = mate, seconds
        return best
