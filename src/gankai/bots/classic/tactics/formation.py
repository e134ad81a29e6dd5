"""How an evenly matched squad stands."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.classic.formulas import (
    SquadDecision,
)
from gankai.bots.classic.threats import ThreatSquads
from gankai.bots.director.bid import Bid, Layer, Task
from gankai.bots.director.context import TeamContext
from gankai.bots.director.squads import (
    Squad,
    centre_of,
)
from gankai.bots.director.tactic import Analyses, Tactic
from gankai.bots.forecast.appeal import toughness
from gankai.bots.orders import OrderKind
from gankai.bots.params.resolved import Changes
from gankai.bots.world.vec2 import Vec2

_BY_THREAT: Final[Changes] = (("target.by_threat", True),)

_BEHIND: Final = 200.0
"""How much farther from the enemies' centre the fragile stand than the toughest does."""

_ROOM: Final = 450.0
"""How far a hero may stand from its place."""


@final
class Formation(Tactic):
    about: ClassVar[str] = "Puts an even squad's toughest hero in front, and the fragile behind it."
    stage: ClassVar[int] = 3
    layer: ClassVar[Layer] = Layer.FIGHT

    def __init__(self, shared: Analyses) -> None:
        self._squads: Final = shared.get(ThreatSquads)

    def bids(self, team: TeamContext) -> list[Bid]:
        even = self._squads.deciding(SquadDecision.FORMATION)
        return [_bid_for(judged.squad, team) for judged in even]


def _bid_for(squad: Squad, team: TeamContext) -> Bid:
    params = team.params.formation
    anchor = squad.ours[0]
    for hero in squad.ours:
        if toughness(hero) > toughness(anchor):
            anchor = hero
    them = centre_of(squad.theirs)
    bid = Bid("evenly matched")
    for hero in squad.ours:
        place: Vec2 | None = None
        if hero is anchor:
            kind, why, place = OrderKind.HOLD, "the toughest of an even squad", hero
        elif toughness(hero) < toughness(anchor) * params.fragile:
            kind, why = OrderKind.FORMATION, "fragile, in an even squad"
            short = hero.distance(them) - anchor.distance(them) - _BEHIND
            leash = max(0.0, float(params.leash) - _ROOM)
            place = hero.towards(them, min(0.0, short)).clamped_to(leash, anchor)
        else:
            kind, why = OrderKind.FORMATION, "sturdy, in an even squad"
        bid.add(hero.id, Task(kind, place=place, radius=_ROOM, changes=_BY_THREAT, reason=why))
    return bid
