"""Pulls heroes out of a fight that they would lose."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import WARY, Bid, Layer
from gankai.bots.director.context import TeamContext
from gankai.bots.director.skirmishes import Skirmishes
from gankai.bots.director.squads import (
    centre_of,
    refuge_from,
    retreat_task,
)
from gankai.bots.director.tactic import Analyses, Tactic
from gankai.bots.world.units import any_near

_PRESSED: Final = 650.0
"""An outmatched hero with an enemy this close must run. One farther off need only stay so."""


@final
class Retreat(Tactic):
    about: ClassVar[str] = "Sends outmatched heroes with an enemy close by back to a tower."
    stage: ClassVar[int] = 3
    layer: ClassVar[Layer] = Layer.FIGHT

    def __init__(self, shared: Analyses) -> None:
        self._skirmishes: Final = shared.get(Skirmishes)

    def bids(self, team: TeamContext) -> list[Bid]:
        bids: list[Bid] = []
        for skirmish in self._skirmishes.all:
            if skirmish.separation >= _PRESSED or not skirmish.is_outmatched(team):
                continue
            squad = skirmish.squad
            refuge = refuge_from(centre_of(squad.ours), centre_of(squad.theirs), team)
            bid = Bid("they would win, and are close", seconds=team.params.retreat.lasts)
            skirmish.price_flight(bid)
            for hero in squad.ours:
                if any_near(squad.theirs, hero, _PRESSED):
                    bid.add(hero.id, retreat_task(hero, refuge, WARY))
            bids.append(bid)
        return bids

    def keeps(self, bid: Bid, hero: int, team: TeamContext) -> bool:
        # With the enemy in sight it is judged again, so it lasts only for those who lose sight.
        return self._skirmishes.of(hero) is None
