"""Orders: how anything above a hero tells it what to do."""

# mypyc: compile

from enum import Enum
from typing import Final, final

from mypy_extensions import mypyc_attr

from gankai.bots.params.resolved import Changes
from gankai.game.terms import FOREVER, NOBODY, UNKNOWN


class OrderKind(Enum):
    LANE = "lane"
    """Play `lane`. It lies under any other order, and says where to go back to."""
    WARY = "wary"
    """Keep out of the reach of enemy heroes, whatever else there is to do."""
    HELP = "help"
    """Play `lane`, which is in danger."""
    GROUP = "group"
    """Push `lane` with the whole team."""
    COVER = "cover"
    """Clear or hold `lane` while the team is elsewhere."""
    CAMP = "camp"
    """Kill the monsters at the place."""
    EPIC = "epic"
    """Kill the epic monster at the place."""
    AMBUSH = "ambush"
    """Hide at the place, and wait for `target`."""
    PUSH = "push"
    """Take the next structure in `lane`; with a place, without waiting for minions."""
    DEFEND = "defend"
    """Meet enemy heroes at the structure at the place."""
    GO = "go"
    """Travel to the place, and act alone within `radius` of it."""
    RESCUE = "rescue"
    """Defend the tower at the place."""
    HOLD = "hold"
    """Stand at the front of a formation."""
    FORMATION = "formation"
    """Stand behind whoever holds."""
    RETREAT = "retreat"
    """Fall back to the place."""
    GANK = "gank"
    """Fight `target`."""


PRIORITIES: Final = {
    OrderKind.LANE: 0,
    OrderKind.WARY: 10,
    OrderKind.GROUP: 20,
    OrderKind.HELP: 30,
    OrderKind.CAMP: 40,
    OrderKind.AMBUSH: 42,
    OrderKind.PUSH: 44,
    OrderKind.COVER: 45,
    OrderKind.HOLD: 50,
    OrderKind.FORMATION: 50,
    OrderKind.EPIC: 55,
    OrderKind.RESCUE: 60,
    OrderKind.DEFEND: 65,
    OrderKind.GO: 70,
    OrderKind.RETREAT: 80,
    OrderKind.GANK: 90,
}
"""Those of the director's orders. A game's own are above them all, unless it says otherwise."""

RESCUES: Final = [OrderKind.DEFEND, OrderKind.RESCUE]
"""The orders that hold a hero to one of our structures."""

URGENT: Final = 95
"""The priority of any order that the match hangs on."""


@final
@mypyc_attr(acyclic=True)
class Order:
    """A status with a place or a target, and an expiry."""

    def __init__(
        self,
        kind: OrderKind,
        until: float,
        *,
        reason: str = "",
        priority: int = 100,
        x: float = UNKNOWN,
        y: float = UNKNOWN,
        radius: float = UNKNOWN,
        target: int = NOBODY,
        lane: str = "",
        changes: Changes = (),
        expected: float = UNKNOWN,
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
        """Parameters that differ for as long as the order lasts."""
        self.expected: Final = expected
        """For a gank, the damage that the squad expects to deal its target."""

    def converted(self, scale: float, offset: float) -> "Order":
        """The same with distances times `scale`, on a clock that is `offset` seconds ahead."""
        return Order(
            self.kind,
            self.until + offset,
            reason=self.reason,
            priority=self.priority,
            x=self.x * scale,
            y=self.y * scale,
            radius=self.radius * scale,
            target=self.target,
            lane=self.lane,
            changes=self.changes,
            expected=self.expected,
        )

    def __str__(self) -> str:
        what = f"{self.kind.value} {self.lane}".strip()
        return f"{what}: {self.reason}" if self.reason else what

    def __repr__(self) -> str:
        return f"<Order {self}, until {self.until:g}>"


@final
class OrderBook:
    """One hero's orders: of each kind, at most one from the director and one from the game."""

    def __init__(self) -> None:
        self._directors: list[Order] = []
        self._games: list[Order] = []
        self._settled_until = -FOREVER
        self.in_force: Order | None = None
        """The order of the highest priority; of equals, the newest. A lane order comes last."""
        self.lane = ""
        """The lane that the highest order with one names."""
        self.changes: Changes = ()
        """Those of every order, the highest last."""

    def give(self, order: Order) -> None:
        self._directors = _without(self._directors, order.kind)
        self._directors.append(order)
        self._settled_until = -FOREVER

    def give_from_game(self, order: Order) -> None:
        self._games = _without(self._games, order.kind)
        self._games.append(order)
        self._settled_until = -FOREVER

    def cancel(self, kind: OrderKind) -> None:
        """Takes back the director's order of that kind."""
        if self.of_kind(kind, -FOREVER) is not None:
            self._directors = _without(self._directors, kind)
            self._settled_until = -FOREVER

    def cancel_all(self) -> None:
        self._directors = []
        self._settled_until = -FOREVER

    def of_kind(self, kind: OrderKind, now: float) -> Order | None:
        """The director's live order of that kind."""
        for order in self._directors:
            if order.kind is kind and order.until > now:
                return order
        return None

    def settle(self, now: float) -> None:
        """Brings `in_force`, `lane` and `changes` up to date."""
        if now < self._settled_until:
            return
        ranked: list[Order] = []
        for order in self._directors + self._games:
            if order.until > now:
                at = len(ranked)
                while at > 0 and ranked[at - 1].priority > order.priority:
                    at -= 1
                ranked.insert(at, order)
        self._settled_until = FOREVER
        self.in_force = None
        self.lane = ""
        changes: Changes = ()
        for order in ranked:
            self._settled_until = min(self._settled_until, order.until)
            self.lane = order.lane or self.lane
            changes += order.changes
            if self.in_force is None or order.kind is not OrderKind.LANE:
                self.in_force = order
        if changes != self.changes:
            self.changes = changes


def _without(orders: list[Order], kind: OrderKind) -> list[Order]:
    return [order for order in orders if order.kind is not kind]
