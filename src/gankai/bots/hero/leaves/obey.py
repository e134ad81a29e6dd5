"""Leaves that carry out an order."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.hero.footwork import walk
from gankai.bots.hero.mind import Mind
from gankai.bots.knowledge.spot import Spot
from gankai.bots.orders import OrderKind
from gankai.game.terms import known
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status


@final
class HasOrder(Condition[Mind]):
    about: ClassVar[str] = "An order with a place is in force."

    def check(self, mind: Mind) -> bool:
        return mind.order is not None and known(mind.order.x)


@final
class GoToPlace(Action[Mind]):
    about: ClassVar[str] = "Travels to the order's place. Fails on arrival, to let the hero act."

    def act(self, mind: Mind) -> Status:
        order = mind.order
        if order is None or not known(order.x):
            return Status.FAILURE
        place = Spot(order.x, order.y)
        stray: float = mind.params.obey.stray if mind.arrived is order else 1.0
        if mind.below("distance", mind.me.distance(place), "", order.radius * stray):
            mind.arrived = order
            return Status.FAILURE
        mind.arrived = None
        walk(mind, place)
        return Status.RUNNING


@final
class WaitThere(Action[Mind]):
    about: ClassVar[str] = "Stays where a retreat has brought the hero. Fails under other orders."

    def act(self, mind: Mind) -> Status:
        if mind.order is None or mind.order.kind is not OrderKind.RETREAT:
            return Status.FAILURE
        mind.hands.stop()
        return Status.RUNNING
