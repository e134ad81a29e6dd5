"""Orders to and from the form in which messages carry them."""

from gankai.bots.orders import Order
from gankai.game import NOBODY, UNKNOWN
from gankai.server.messages import OrderInForce, OrderMessage
from gankai.server.wire_values import bounded, if_known, or_unknown, unbounded

_GAME_PRIORITY = 100


def order_to_wire(hero: int, given: Order) -> OrderInForce:
    """The order as an `inspection` lists it."""
    return OrderInForce(
        hero,
        given.kind,
        bounded(given.until),
        given.priority,
        reason=given.reason or None,
        x=if_known(given.x),
        y=if_known(given.y),
        radius=if_known(given.radius),
        target=None if given.target == NOBODY else given.target,
        lane=given.lane or None,
        changes=dict(given.changes) or None,
        expected=if_known(given.expected),
    )


def order_from_wire(sent: OrderMessage | OrderInForce) -> Order:
    """The order, with defaults for what was left out."""
    return Order(
        sent.kind,
        unbounded(sent.until),
        reason=sent.reason or "",
        priority=_GAME_PRIORITY if sent.priority is None else sent.priority,
        x=or_unknown(sent.x),
        y=or_unknown(sent.y),
        radius=or_unknown(sent.radius),
        target=NOBODY if sent.target is None else sent.target,
        lane=sent.lane or "",
        changes=tuple((sent.changes or {}).items()),
        expected=or_unknown(sent.expected) if isinstance(sent, OrderInForce) else UNKNOWN,
    )
