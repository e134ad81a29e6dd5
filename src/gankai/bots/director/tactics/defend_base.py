"""Meets a raid on a lane's last tower or the core."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import Bid
from gankai.bots.director.context import TeamContext
from gankai.bots.director.raids import Raids, defend_against
from gankai.bots.director.tactic import Analyses, Tactic


@final
class DefendBase(Tactic):
    about: ClassVar[str] = (
        "Calls home the fewest heroes who can hold the base, unless a push of ours would win first."
    )

    def __init__(self, shared: Analyses) -> None:
        self._raids: Final = shared.get(Raids)

    def bids(self, team: TeamContext) -> list[Bid]:
        return defend_against(self._raids, True, team)
