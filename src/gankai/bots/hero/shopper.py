"""One hero's shopping: its build, which items it bought itself, and what it can buy now."""

# mypyc: compile

from typing import Final, final

from gankai.bots.hero.builds import Build, inventories
from gankai.bots.hero.shopping import Inventory, Purchase, intersection, purchases, without
from gankai.game.description import Description
from gankai.game.terms import FOREVER
from gankai.game.trade import quote

_DELIVERY_TIME: Final = 10.0
"""Seconds within which an item that was asked for arrives, if it ever does."""

_RETRY_TIME: Final = 60.0
"""Seconds between a plan's tries at a shop that does not work."""

_MOST_FAILURES: Final = 4
"""After this many purchases in a row with no effect, the shop is taken not to work."""


@final
class Shopper:
    """Follows one hero's inventory, and caches the purchases that would further its build."""

    def __init__(self, build: Build, game: Description, by_designer: bool = False) -> None:
        self.by_designer: Final = by_designer
        """Whether the build is a user's, which comes before the forecast."""
        self.build: Final = build
        self._game: Final = game
        self._stages: Final = list(inventories(build, game.items))
        self.sold: Final[list[str]] = []
        self.next_visit = 0.0
        self.next_skill_point = 0.0
        self._ignored = 0
        """Purchases tried since the inventory last changed."""
        self._last_asked = -FOREVER
        self._held: tuple[str, ...] = ()
        self._own: list[str] = []
        """Those of the items held that this bot paid for, parts and all."""
        self._asked: Final[dict[str, float]] = {}
        """Until when each item that it has tried to buy is expected."""
        self._restock = False
        self._sells_inherited = False
        self._purchases: list[Purchase] | None = None
        self._cheapest = FOREVER
        self.is_finished = False
        """Whether the build had nothing left to buy but consumables, when it was last asked."""

    def expect(self, item: str, now: float) -> None:
        """Notes that the bot has just tried to buy `item`."""
        self._asked[item] = now + self._game.actions.delay + self._game.tick + _DELIVERY_TIME
        self._ignored += 1
        self._last_asked = now

    def purchases_work(self) -> bool:
        """False once purchase after purchase has had no effect."""
        return self._ignored < _MOST_FAILURES

    def worth_trying(self, purchases: list[Purchase], now: float) -> list[Purchase]:
        """All of them while the shop works. Otherwise one now and then, each in its turn."""
        if self.purchases_work() or not purchases:
            return purchases
        is_due = now - self._last_asked >= _RETRY_TIME
        return [purchases[self._ignored % len(purchases)]] if is_due else []

    def update_inventory(self, held: tuple[str, ...], now: float) -> None:
        """Reads the inventory. An item that the bot did not ask for is the player's."""
        if held is self._held or held == self._held:
            return
        items = self._game.items
        own = self._own
        for item in without(held, self._held):
            if item in items:
                price, kept = quote(item, own, items)
                asked = self._asked.pop(item, -FOREVER) >= now
                all_own = price == quote(item, self._held, items)[0]
                own = [*kept, item] if asked and all_own else kept
        # Of two alike, the one that went is taken to be the bot's, so the other stays safe.
        inherited = without(self._held, self._own)
        self._own = intersection(own, without(held, inherited))
        self._held = held
        self._ignored = 0
        self._purchases = None

    def inventory(self, sells_inherited: bool) -> Inventory:
        """What the hero holds, and which of that it may sell."""
        return Inventory(self._held, self._own, sells_inherited)

    def designers_items(self) -> list[str]:
        """The items with which a user's build ends."""
        return self._stages[-1] if self.by_designer and self._stages else []

    def lists_consumables(self) -> bool:
        """Whether a user's build says which consumables to keep."""
        return self.by_designer and bool(self.build.consumables)

    def affordable(self, gold: float, restock: bool, sells_inherited: bool) -> list[Purchase]:
        """The purchases that `gold` covers, best first. `restock` includes consumables."""
        found = self._purchases
        if found is None or restock != self._restock or sells_inherited != self._sells_inherited:
            self._restock = restock
            self._sells_inherited = sells_inherited
            inventory = self.inventory(sells_inherited)
            found = purchases(self.build, self._stages, self._game, inventory, self.sold, restock)
            self._purchases = found
            self.is_finished = all(one.item in self.build.consumables for one in found)
            self._cheapest = min([FOREVER] + [purchase.price for purchase in found])
        if gold < self._cheapest:
            return []
        return [purchase for purchase in found if purchase.price <= gold]
