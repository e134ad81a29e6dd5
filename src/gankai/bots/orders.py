"""Orders: how anything above a hero tells it what to do."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from gankai.bots.params.resolved import Changes
from gankai.game.terms import NOBODY, UNKNOWN


class OrderKind(Enum):
    LANE = "lane"
    """Play `lane`. It lies under any other order, and says where to go back to."""
    GO = "go"
    """Travel to the place, then act alone."""
    GANK = "gank"
    """Fight `target`."""
    RETREAT = "retreat"
    """Travel to the place, and wait there."""


@final
class Order:
    """A status with a place or a target, and an expiry. Its place is in bot units."""

    def __init__(
        self,
        kind: OrderKind,
        until: float,
        *,
        reason: str = "",
        priority: int = 0,
        x: float = UNKNOWN,
        y: float = UNKNOWN,
        radius: float = 300.0,
        target: int = NOBODY,
        lane: str = "",
        changes: Changes = (),
    ) -> None:
        self.kind: Final = kind
        self.until: Final = until
        self.reason: Final = reason
        self.priority: Final = priority
        self.x: Final = x
        self.y: Final = y
        self.radius: Final = radius
        """How close to the place counts as there."""
        self.target: Final = target
        self.lane: Final = lane
        self.changes: Final = changes
        """Parameters that differ for as long as the order is in force."""

    def __str__(self) -> str:
        what = f"{self.kind.value} {self.lane}".strip()
        return f"{what}: {self.reason}" if self.reason else what


@final
class OrderBook:
    """One hero's orders: at most one of each kind."""

    def __init__(self) -> None:
        self._orders: list[Order] = []

    def give(self, order: Order) -> None:
        self.cancel(order.kind)
        self._orders.append(order)

    def cancel(self, kind: OrderKind) -> None:
        self._orders = [order for order in self._orders if order.kind is not kind]

    def in_force(self, now: float) -> Order | None:
        """The live order of the highest priority; of equals, the newest."""
        best: Order | None = None
        for order in self._orders:
            if order.until > now and (best is None or _rank(order) >= _rank(best)):
                best = order
        return best

    def of_kind(self, kind: OrderKind, now: float) -> Order | None:
        for order in self._orders:
            if order.kind is kind and order.until > now:
                return order
        return None


def _rank(order: Order) -> float:
    return -1e9 if order.kind is OrderKind.LANE else float(order.priority)
