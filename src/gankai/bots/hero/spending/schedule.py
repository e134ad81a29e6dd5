"""In which order a hero buys the items that it wants, and when it saves up.

A wait is measured in the gold that is earned during it, so that the rate of income cancels out.
"""

# mypyc: compile

from typing import Final, final

from gankai.bots.hero.shopping import Purchase
from gankai.game.terms import FOREVER

_IMPATIENCE: Final = 1.25
"""Strength now counts this many times strength later: it earns gold, and plans may fail."""


@final
class Offer:
    """A purchase that there is room for, and the strength that it adds."""

    def __init__(self, purchase: Purchase, gain: float) -> None:
        self.purchase: Final = purchase
        self.gain: Final = gain


@final
class WantedItem:
    """An item of the target inventory that is still to be bought."""

    def __init__(self, id: str, price: float, gain: float, slots: int) -> None:
        self.id: Final = id
        self.price: Final = price
        self.gain: Final = gain
        self.slots: Final = slots
        """How many more slots are filled once it is bought."""
        self.fits = False
        """Whether there is room for it now."""
        self.steps: Final[list[Offer]] = []
        """The item itself, if it fits, and then the parts that it lacks."""


@final
class PurchaseSchedule:
    """The items that a hero wants, and the stopgaps that it could hold until it has them."""

    def __init__(
        self, wanted: list[WantedItem], stopgaps: list[Offer], room: int, resale: float
    ) -> None:
        """`room` is the slots that would be free beside a stopgap."""
        self._wanted: Final = wanted
        self._stopgaps: Final = stopgaps
        self._room: Final = room
        self._resale: Final = resale
        self.offers: Final = [offer for item in wanted for offer in item.steps] + stopgaps
        self._cheapest: Final = min([FOREVER] + [offer.purchase.price for offer in self.offers])
        self.promised = ""
        """The item that comes first whatever it adds, since something was sold for it."""

    def due(self, gold: float, between_visits: float) -> list[Purchase]:
        """What is better bought now than saved for, best first.

        `between_visits` is the gold that is earned before the hero is next at the shop.
        """
        found: list[Purchase] = []
        if gold < self._cheapest or not self._wanted:
            return found
        order = self._order(gold)
        cost = before = 0.0
        for item in order:
            cost += item.price
            _add_those_that_pay(found, item.steps, gold, max(cost - gold, between_visits), before)
            before += item.gain
        held_for, delays = self._hold_a_stopgap(order)
        _add_those_that_pay(found, self._stopgaps, gold, held_for - gold, delays)
        return found

    def _order(self, gold: float) -> list[WantedItem]:
        left = list(self._wanted)
        order: list[WantedItem] = []
        while left:
            first = left[0]
            for item in left:
                if self._comes_before(item, first, gold):
                    first = item
            left.remove(first)
            order.append(first)
            gold = max(0.0, gold - first.price)
        return order

    def _comes_before(self, a: WantedItem, b: WantedItem, gold: float) -> bool:
        if a.id == b.id or b.id == self.promised:
            return False
        if a.id == self.promised or a.fits != b.fits:
            return a.fits
        both = a.price + b.price - gold
        if both <= 0:
            return a.gain * b.price > b.gain * a.price
        # Whichever goes first is had sooner by this wait, and the second comes at the same time.
        sooner_a = both - max(0.0, a.price - gold)
        sooner_b = both - max(0.0, b.price - gold)
        return a.gain * sooner_a > b.gain * sooner_b

    def _hold_a_stopgap(self, order: list[WantedItem]) -> tuple[float, float]:
        """The gold spent by the time its slot is needed, and the strength that its price delays."""
        room = self._room
        cost = before = 0.0
        after = order[-1].gain  # For the purchases beyond the plan.
        for item in order:
            if room >= 0:
                cost += item.price
                room -= item.slots
            if room >= 0:
                before += item.gain
            else:
                after += item.gain
        # Once it is sold, only the loss on it still delays anything.
        return cost, before + (1.0 - self._resale) * after


def _add_those_that_pay(
    found: list[Purchase], offers: list[Offer], gold: float, sooner: float, delayed: float
) -> None:
    """Adds each whose strength, had `sooner`, outweighs putting off `delayed` by its price."""
    for offer in offers:
        price = offer.purchase.price
        if price <= gold and _IMPATIENCE * offer.gain * max(0.0, sooner) >= delayed * price:
            found.append(offer.purchase)
