"""Tells the people on the team what the bots are about to do."""

# mypyc: compile

from typing import Final, final

from gankai.bots.director.briefing import Briefing
from gankai.bots.orders import Order, OrderKind
from gankai.bots.world.ping import Ping
from gankai.bots.world.units import any_near
from gankai.bots.world.vec2 import Vec2
from gankai.game.terms import FOREVER, NOBODY, known

_WORDS: Final = {
    OrderKind.GANK: "attack",
    OrderKind.RETREAT: "retreat",
    OrderKind.RESCUE: "defend",
    OrderKind.DEFEND: "defend",
    OrderKind.PUSH: "gather",
    OrderKind.EPIC: "gather",
    OrderKind.GROUP: "gather",
}
_LOCAL: Final = [OrderKind.GANK, OrderKind.RETREAT]
"""These are news only to a person who is there."""


@final
class Voice:
    def __init__(self) -> None:
        self._quiet_until = -FOREVER
        self._told: Final[list[OrderKind]] = []
        """The plans still under way that have been announced."""

    def announce(self, briefing: Briefing) -> None:
        for kind in list(self._told):
            if not any(briefing.has(member, kind) for member in briefing.crew):
                self._told.remove(kind)
        if briefing.now < self._quiet_until:
            return
        for member in briefing.crew:
            hero = briefing.fit(member)
            member.orders.settle(briefing.now)
            order = member.orders.in_force
            if hero is None or order is None or member.says is not None:
                continue
            if order.kind not in _WORDS or order.kind in self._told:
                continue
            place = hero if order.kind is OrderKind.RETREAT else _place_of(order, briefing)
            if place is None:
                continue
            earshot: float = briefing.params.squad.radius
            if order.kind not in _LOCAL or any_near(briefing.world.humans, place, earshot):
                member.says = Ping(_WORDS[order.kind], briefing.now, place)
                self._told.append(order.kind)
                self._quiet_until = briefing.now + briefing.params.pings.pause
                return


def _place_of(order: Order, briefing: Briefing) -> Vec2 | None:
    if order.target != NOBODY:
        return briefing.world.enemy(order.target)
    if known(order.x):
        return Vec2(order.x, order.y)
    path = briefing.rules.lane_named(order.lane)
    if path is None:
        return None
    front = briefing.world.fronts[path.index]
    return path.at(
        max(front.our_wave, 0.0 if front.our_structure is None else front.our_structure.progress)
    )
