"""The base design's retreat."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.classic.formulas import (
    SquadDecision,
)
from gankai.bots.classic.threats import ThreatSquads
from gankai.bots.director.bid import Bid, Layer
from gankai.bots.director.context import TeamContext
from gankai.bots.director.squads import (
    centre_of,
    refuge_from,
    retreat_task,
)
from gankai.bots.director.tactic import Analyses, Tactic


@final
class SquadRetreat(Tactic):
    about: ClassVar[str] = "Sends a whole squad back to a tower when the enemy's threat is higher."
    stage: ClassVar[int] = 3
    layer: ClassVar[Layer] = Layer.FIGHT

    def __init__(self, shared: Analyses) -> None:
        self._squads: Final = shared.get(ThreatSquads)

    def bids(self, team: TeamContext) -> list[Bid]:
        bids: list[Bid] = []
        for judged in self._squads.deciding(SquadDecision.RETREAT):
            if judged.judged_at == team.now:
                squad = judged.squad
                refuge = refuge_from(centre_of(squad.ours), centre_of(squad.theirs), team)
                bid = Bid(judged.why, seconds=team.params.retreat.lasts)
                for hero in squad.ours:
                    bid.add(hero.id, retreat_task(hero, refuge, ()))
                bids.append(bid)
        return bids

    def keeps(self, bid: Bid, hero: int, team: TeamContext) -> bool:
        judged = self._squads.of(hero)
        return judged is None or judged.decision is SquadDecision.RETREAT
