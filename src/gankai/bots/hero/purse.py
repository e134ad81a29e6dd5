"""One hero's shopping: its build, and the deals that are open to it now."""

# mypyc: compile

from typing import Final, final

from gankai.bots.hero.builds import Build, inventories
from gankai.bots.hero.shopping import Deal, deals
from gankai.game.description import Description
from gankai.game.terms import FOREVER


@final
class Purse:
    def __init__(self, build: Build, game: Description) -> None:
        self.build: Final = build
        self._game: Final = game
        self._stages: Final = list(inventories(build, game.items))
        self.sold: Final[list[str]] = []
        self.next_visit = 0.0
        self._held: tuple[str, ...] | None = None
        self._restock = False
        self._deals: list[Deal] = []
        self._cheapest = FOREVER

    def affordable(self, held: tuple[str, ...], gold: float, restock: bool) -> list[Deal]:
        """Best first."""
        if restock != self._restock or (held is not self._held and held != self._held):
            self._held = held
            self._restock = restock
            self._deals = deals(self.build, self._stages, self._game, held, self.sold, restock)
            self._cheapest = min([FOREVER] + [deal.price for deal in self._deals])
        if gold < self._cheapest:
            return []
        return [deal for deal in self._deals if deal.price <= gold]
