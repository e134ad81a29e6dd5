"""Falls back when a human teammate pings to retreat."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.director.bid import NO_FIGHTING, Bid, Layer, Task
from gankai.bots.director.context import TeamContext
from gankai.bots.director.squads import REFUGE_RADIUS, refuge_from
from gankai.bots.director.tactic import Tactic
from gankai.bots.orders import OrderKind
from gankai.bots.world.ping import Ping


@final
class HeedWarning(Tactic):
    about: ClassVar[str] = "Sends the heroes near a human's retreat ping back to a tower."
    layer: ClassVar[Layer] = Layer.FIGHT

    def bids(self, team: TeamContext) -> list[Bid]:
        return [_bid_for(ping, team) for ping in team.pings if ping.name == "retreat"]


def _bid_for(ping: Ping, team: TeamContext) -> Bid:
    params = team.params.pings
    bid = Bid("pinged to retreat", job=ping, seconds=params.stay, urgent=True)
    for mate in team.teammates:
        hero = team.world.ally(mate.id)
        if hero is not None and mate.is_bot and hero.within(params.radius, ping.place):
            refuge = refuge_from(hero, ping.place, team)
            task = Task(OrderKind.GO, place=refuge, radius=REFUGE_RADIUS, changes=NO_FIGHTING)
            bid.add(mate.id, task)
    return bid if bid.tasks else Bid("none of us is there", job=ping)
