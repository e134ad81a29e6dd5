"""Pulls out whoever is left of a push that has split."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.director.bid import WARY, Bid, Layer
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.director.objectives import responders, side_of
from gankai.bots.director.squads import centre_of, refuge_from, retreat_task
from gankai.bots.director.strengths import Strengths
from gankai.bots.director.tactic import Analyses, Tactic
from gankai.bots.forecast.combatants import FIGHT_LENGTH
from gankai.bots.forecast.odds import odds_of
from gankai.bots.orders import OrderKind
from gankai.bots.world.units import HeroInfo
from gankai.bots.worth.chances import win_chance

_CALLS_HOME: Final = [OrderKind.DEFEND, OrderKind.COVER]

_LASTS: Final = 6.0
"""Seconds for which the rest fall back."""


@final
class Withdraw(Tactic):
    about: ClassVar[str] = (
        "Prices a group again when some of it is called home, and pulls out the rest if the enemy "
        "would beat them."
    )
    stage: ClassVar[int] = 3
    layer: ClassVar[Layer] = Layer.FIGHT

    def __init__(self, shared: Analyses) -> None:
        self._strengths: Final = shared.get(Strengths)

    def bids(self, team: TeamContext) -> list[Bid]:
        bids: list[Bid] = []
        tasks = {
            id: task
            for bid in team.awarded
            if bid.layer is Layer.JOB
            for id, task in bid.tasks.items()
        }
        # A job that has just been bid for again has been priced for those who are left.
        left = [mate for mate in team.free if mate.id not in tasks]
        for id, task in tasks.items():
            leaver = team.world.ally(id) if task.kind in _CALLS_HOME else None
            if (
                leaver is None
                or task.place is None
                or leaver.within(2 * team.params.squad.radius, task.place)
            ):
                continue
            rest = self._beside(leaver, left, team)
            if rest:
                left = [one for one in left if one not in rest]
                bid = self._bid_for(rest, team)
                bids += [bid] if bid.worth > 0 else []
        return bids

    def _beside(self, leaver: HeroInfo, mates: list[Teammate], team: TeamContext) -> list[Teammate]:
        rules = team.rules
        if leaver.distance(rules.home) < leaver.distance(rules.their_home):
            return []
        radius: float = team.params.squad.radius
        return [mate for mate in mates if self._strengths.ours[mate.id].within(radius, leaver)]

    def _bid_for(self, rest: list[Teammate], team: TeamContext) -> Bid:
        heroes = self._strengths.of(rest)
        place = centre_of([one.hero for one in heroes])
        theirs = responders(self._strengths.theirs, place, 2 * FIGHT_LENGTH, team)
        odds = odds_of(side_of(heroes, 1.0), theirs) * team.confidence
        chance = win_chance(odds / team.params.plan.odds)
        bid = Bid("the others are leaving", seconds=_LASTS)
        bid.price("a death avoided", (1 - chance) * team.worth.death(heroes[0].hero, True, place))
        bid.price("a kill given up", -chance * team.worth.death(heroes[0].hero, False, place))
        refuge = refuge_from(place, team.rules.their_home, team)
        for one in heroes:
            bid.add(one.id, retreat_task(one.hero, refuge, WARY))
        return bid
