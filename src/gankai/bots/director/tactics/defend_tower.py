"""Meets a raid on an outer tower."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid
from gankai.bots.director.context import TeamContext
from gankai.bots.director.raids import Raids, defend_against
from gankai.bots.director.tactic import Analyses, Tactic


@final
class DefendTower(Tactic):
    about: ClassVar[str] = (
        "Bids for the fewest heroes who can hold a tower that would otherwise fall."
    )

    def __init__(self, shared: Analyses) -> None:
        self._raids: Final = shared.get(Raids)

    def bids(self, team: TeamContext) -> list[Bid]:
        return defend_against(self._raids, False, team)
