"""The purchases that lead to a target inventory, and when each is better than saving up."""

# mypyc: compile

from typing import Final, final

from gankai.bots.hero.shopping import Purchase
from gankai.bots.hero.spending.catalogue import ShopItem, parts_used
from gankai.bots.hero.spending.strength import StrengthModel, is_repeat_in
from gankai.bots.hero.spending.target_inventory import LEAST_GAIN, LEAST_SWAP, Holding
from gankai.game.description import Shop

_IMPATIENCE: Final = 1.25
"""Strength now counts this many times strength later: it earns gold, and plans may fail."""


@final
class Offer:
    """A purchase, with what it gains by being made now and what it costs the items due before it.

    Both are strength times a wait, and a wait is measured in the gold that is earned during it.
    """

    def __init__(self, purchase: Purchase, gain: float) -> None:
        self.purchase: Final = purchase
        self.gain: Final = gain
        self.due = 0.0
        """The gold by which it would be bought anyway or, if it is a stopgap, be sold again."""
        self.delay = 0.0
        """The strength that it puts off, times the gold by which it does."""

    def beats_saving(self, gold: float, between_visits: float) -> bool:
        """Whether to buy it now. `between_visits` is the gold earned before the next chance."""
        return _IMPATIENCE * self.gain * max(self.due - gold, between_visits, 0.0) >= self.delay


@final
class _Goal:
    """An item of the target that is still to be bought."""

    def __init__(self, item: ShopItem, whole: Offer | None, price: float, gain: float) -> None:
        self.item: Final = item
        self.whole: Final = whole
        """None while there is no room for it."""
        self.price: Final = price
        self.gain: Final = gain


def _best_first(goal: _Goal) -> tuple[bool, float]:
    return goal.whole is None, -goal.gain / max(goal.price, 1e-6)


def _best_value(offer: Offer) -> float:
    return -offer.gain / max(offer.purchase.price, 1e-6)


@final
class OfferList:
    """Works out one hero's offers, from what it holds."""

    def __init__(
        self, held: list[Holding], room: int, spare: list[ShopItem], shop: Shop, by: StrengthModel
    ) -> None:
        """`room` is its free slots, and `spare` the consumables that it may sell for one more."""
        self._held: Final = held
        self._items: Final = [holding.item for holding in held]
        self._room: Final = room
        self._spare: Final = spare
        self._resale: Final[float] = shop.resale
        self._strength: Final = by
        self._unwanted: list[int] = []
        """The places of the items that the target has no use for, the least useful first."""

    def toward(self, target: list[ShopItem], offered: list[ShopItem]) -> list[Offer]:
        """Each missing item and then its parts, the best for its gold first; then stopgaps."""
        goals = sorted([self._goal(item) for item in self._missing(target)], key=_best_first)
        offers: list[Offer] = []
        listed = [goal.item for goal in goals]
        due = before = 0.0
        for goal in goals:
            due += goal.price
            steps = [goal.whole]
            for part in self._lacking(goal.item):
                if part not in listed:
                    listed.append(part)
                    steps.append(self._offer(part, False))
            for offer in steps:
                if offer is not None:
                    offer.due, offer.delay = due, before * offer.purchase.price
                    offers.append(offer)
            before += goal.gain
        return offers + self._stopgaps(goals, [item for item in offered if item not in listed])

    def _missing(self, target: list[ShopItem]) -> list[ShopItem]:
        missing = list(target)
        left: list[int] = []
        for at, item in enumerate(self._items):
            if item in missing:
                missing.remove(item)
            else:
                left.append(at)
        for item in missing:
            used = parts_used(item, [self._items[at] for at in left])
            left = [at for place, at in enumerate(left) if place not in used]
        values = [(self._strength.value(self._held[at].gain), at) for at in left]
        self._unwanted = [at for _, at in sorted(values) if self._held[at].for_sale]
        return missing

    def _lacking(self, item: ShopItem) -> list[ShopItem]:
        """The components that buying would bring the item nearer, the dearest first."""
        price = self._price(item, self._items)
        lacking: list[ShopItem] = []
        for part in item.components():
            used = parts_used(part, self._items)
            after = [one for at, one in enumerate(self._items) if at not in used] + [part]
            if self._price(item, after) + self._price(part, self._items) <= price + 1e-6:
                lacking.append(part)
        return lacking

    def _price(self, item: ShopItem, held: list[ShopItem]) -> float:
        price = item.price
        for at in parts_used(item, held):
            price -= held[at].price
        return price

    def _goal(self, item: ShopItem) -> _Goal:
        whole = self._offer(item, True)
        if whole is not None:
            return _Goal(item, whole, whole.purchase.price, whole.gain)
        gain = self._strength.of_trade(self._items, parts_used(item, self._items), item)
        return _Goal(item, None, self._price(item, self._items), max(0.0, gain))

    def _offer(self, item: ShopItem, is_whole: bool) -> Offer | None:
        """Buying the item now, with a sale if it needs the room; None if that gains nothing."""
        going = parts_used(item, self._items)
        price = self._price(item, self._items)
        unwanted = [at for at in self._unwanted if at not in going]
        replaced = [at for at in unwanted if item.overlaps(self._items[at])]
        sold: ShopItem | None = None
        least = LEAST_GAIN
        if replaced or (unwanted and self._room + len(going) < 1):
            going.append((replaced or unwanted)[0])
            sold, least = self._items[going[-1]], LEAST_SWAP
        elif self._room + len(going) < 1:
            if not self._spare or not is_whole:
                return None
            sold = self._spare[0]
        gain = self._strength.of_trade(self._items, going, item)
        if gain < least:
            return None
        if sold is None:
            return Offer(Purchase(item.id, price), gain)
        return Offer(Purchase(item.id, price - sold.price * self._resale, (sold.id,)), gain)

    def _stopgaps(self, goals: list[_Goal], others: list[ShopItem]) -> list[Offer]:
        """Cheaper items for a slot that would stand empty, to be sold once it is needed."""
        # Parts need a slot of their own, on the way to what is made of them.
        room = self._room - (2 if any(goal.item.parts for goal in goals) else 1)
        if room < 0 or not goals:
            return []
        due = before = 0.0
        after = goals[-1].gain  # For the purchases beyond the plan, which the loss delays too.
        for goal in goals:
            due += goal.price if room >= 0 else 0.0
            room -= 1 - len(parts_used(goal.item, self._items)) if room >= 0 else 0
            before += goal.gain if room >= 0 else 0.0
            after += goal.gain if room < 0 else 0.0
        offers: list[Offer] = []
        for item in others:
            if item.price < goals[0].price and not parts_used(item, self._items):
                gain = self._strength.of_item(item, is_repeat_in(item, self._items))
                offer = Offer(Purchase(item.id, item.price), self._strength.value(gain))
                offer.due, offer.delay = due, item.price * (before + (1 - self._resale) * after)
                if offer.gain >= LEAST_GAIN:
                    offers.append(offer)
        return sorted(offers, key=_best_value)
