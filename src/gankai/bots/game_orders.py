"""Orders that a game gives: checked, and brought into the bots' units and spelling."""

import math

from gankai.bots.director.checks import checked_changes
from gankai.bots.orders import Order
from gankai.bots.world.game_info import GameInfo
from gankai.documents import fold
from gankai.errors import InputError, Problem, suggest
from gankai.game import known

RADIUS = 300.0
"""In bot units, for an order that names none."""


def to_bot_order(order: Order, rules: GameInfo) -> Order:
    """A game's order in bot units. Raises InputError for one that could not be carried out."""
    if (known(order.x) or known(order.y)) and not math.isfinite(order.x + order.y):
        cause = f"({order.x:g}, {order.y:g}) is no place"
        raise InputError(Problem(cause, "Give both x and y, or neither.", place="order"))
    if known(order.radius) and not 0 < order.radius < math.inf:
        cause = f"the radius cannot be {order.radius:g}"
        raise InputError(Problem(cause, "Give one above 0, or leave it out.", place="order"))
    lanes = {fold(lane.name): lane.name for lane in rules.lanes}
    if order.lane and fold(order.lane) not in lanes:
        fix = suggest(order.lane, lanes.values())
        raise InputError(Problem(f"there is no lane '{order.lane}'", fix, place="order"))
    return Order(
        order.kind,
        order.until,
        reason=order.reason,
        priority=order.priority,
        x=order.x * rules.scale,
        y=order.y * rules.scale,
        radius=order.radius * rules.scale if known(order.radius) else RADIUS,
        target=order.target,
        lane=order.lane and lanes[fold(order.lane)],
        changes=checked_changes(order.kind, order.changes, "order"),
    )
