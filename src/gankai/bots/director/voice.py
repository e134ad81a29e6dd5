"""What the bots tell human teammates: answers to their pings, and the team's own plans."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.bid import Bid, Layer
from gankai.bots.director.context import TeamContext, Teammate
from gankai.bots.orders import Order, OrderKind
from gankai.bots.world.ping import Ping
from gankai.bots.world.units import any_near
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, known

_PINGS: Final = {
    OrderKind.GANK: "attack",
    OrderKind.RETREAT: "retreat",
    OrderKind.RESCUE: "defend",
    OrderKind.DEFEND: "defend",
    OrderKind.PUSH: "gather",
    OrderKind.EPIC: "gather",
    OrderKind.GROUP: "gather",
    OrderKind.ASSAULT: "gather",
}
_LOCAL: Final = [OrderKind.GANK, OrderKind.RETREAT]
"""These are news only to a human who is there."""

REQUESTS: Final = ("attack", "retreat", "gather", "defend")
"""The pings that ask something of the bots."""


def answer(ping: Ping, won: list[Bid], refusals: list[Bid], team: TeamContext) -> str:
    """Has the nearest bot say whether a bid for that ping won. Returns the answer in words."""
    refusal = "" if any(bid.job is ping and _is_obeyed(bid, team) for bid in won) else "we are busy"
    for bid in refusals:
        if refusal and bid.job is ping:
            refusal = bid.reason
    speaker: Teammate | None = None
    least = FOREVER
    for mate in team.teammates:
        hero = team.world.ally(mate.id)
        distance = FOREVER if hero is None else hero.distance(ping.place)
        if mate.is_bot and (speaker is None or distance < least):
            speaker, least = mate, distance
    if speaker is not None:
        speaker.ping = Ping("no" if refusal else "yes", team.now, ping.place, why=refusal)
    return f"Pinged to {ping.name}: " + (f"no, {refusal}." if refusal else "yes.")


@final
class Announcer:
    """Pings each new plan of the bots once, with a pause between pings."""

    def __init__(self) -> None:
        self._quiet_until = -FOREVER
        self._announced: list[OrderKind] = []

    def announce(self, team: TeamContext) -> None:
        """Gives at most one teammate a ping to send."""
        under_way = [mate.job_kind() for mate in team.teammates]
        under_way += [mate.fight_kind() for mate in team.teammates]
        self._announced = [kind for kind in self._announced if kind in under_way]
        if team.now < self._quiet_until:
            return
        for mate in team.teammates:
            hero = team.fit(mate)
            order = mate.assignment.order
            if hero is None or order is None or mate.ping is not None:
                continue
            if order.kind not in _PINGS or order.kind in self._announced:
                continue
            place = hero if order.kind is OrderKind.RETREAT else _place_of(order, team)
            if place is None:
                continue
            earshot: float = team.params.squad.radius
            if order.kind not in _LOCAL or any_near(team.world.humans, place, earshot):
                mate.ping = Ping(_PINGS[order.kind], team.now, place)
                self._announced.append(order.kind)
                self._quiet_until = team.now + team.params.pings.pause
                return


def _is_obeyed(bid: Bid, team: TeamContext) -> bool:
    """A job is done once a fight is over, but a fight that cannot interrupt a job is never had."""
    if bid.layer is not Layer.FIGHT:
        return True
    return any(mate.id in bid.tasks and mate.fight is bid.tasks[mate.id] for mate in team.teammates)


def _place_of(order: Order, team: TeamContext) -> Vec2 | None:
    if order.kind is OrderKind.GANK:
        return team.world.enemy(order.target)
    if known(order.x):
        return Vec2(order.x, order.y)
    lane = team.rules.lane_named(order.lane)
    if lane is None:
        return None
    front = team.world.fronts[lane.index]
    tower = front.our_structure
    return lane.at(max(front.our_wave, 0.0 if tower is None else tower.progress))
