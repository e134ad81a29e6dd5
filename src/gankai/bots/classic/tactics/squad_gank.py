"""The base design's gank."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.classic.formulas import (
    SquadDecision,
)
from gankai.bots.classic.threats import ThreatSquads
from gankai.bots.director.bid import Bid, Layer
from gankai.bots.director.context import TeamContext
from gankai.bots.director.squads import (
    gank_task,
)
from gankai.bots.director.tactic import Analyses, Tactic


@final
class SquadGank(Tactic):
    about: ClassVar[str] = (
        "Locks a squad on one target when its threat is higher or a kill is expected."
    )
    stage: ClassVar[int] = 3
    layer: ClassVar[Layer] = Layer.FIGHT

    def __init__(self, shared: Analyses) -> None:
        self._squads: Final = shared.get(ThreatSquads)

    def bids(self, team: TeamContext) -> list[Bid]:
        bids: list[Bid] = []
        for judged in self._squads.deciding(SquadDecision.GANK):
            lock: float = judged.judged_at + team.params.gank.lock - team.now
            bid = Bid(judged.why, job=judged, seconds=lock)
            for hero in judged.squad.ours:
                bid.add(hero.id, gank_task(hero, judged.squad, (), team))
            bids.append(bid)
        return bids

    def keeps(self, bid: Bid, hero: int, team: TeamContext) -> bool:
        return self._squads.of(hero) is bid.job
