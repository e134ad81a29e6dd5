"""One hero's plan for its gold, which is made rarely and asked often."""

# mypyc: compile

from typing import Final, final

from gankai.bots.forecast.combat_stats import combat_stats
from gankai.bots.forecast.fight_output import BETWEEN_FIGHTS
from gankai.bots.forecast.opposition import EnemyRoster
from gankai.bots.forecast.surroundings import Surroundings
from gankai.bots.hero.shopper import Shopper
from gankai.bots.hero.shopping import Purchase, without
from gankai.bots.hero.spending.catalogue import ShopItem, read_catalogue
from gankai.bots.hero.spending.consumables import bar_of_health, consumable_worth
from gankai.bots.hero.spending.offers import OfferList
from gankai.bots.hero.spending.schedule import PurchaseSchedule
from gankai.bots.hero.spending.strength import StrengthModel, is_repeat_in, outlook
from gankai.bots.hero.spending.target_inventory import Holding, TargetInventory
from gankai.bots.world.game_info import GameInfo
from gankai.bots.world.units import HeroInfo
from gankai.bots.worth.worth import Worth
from gankai.game.description import Shop
from gankai.game.terms import FOREVER

_AT_THE_SHOP: Final = 45.0
"""Seconds for which a plan is good enough to buy by."""

_AWAY: Final = 180.0
"""Seconds for which it is good enough to tell whether a trip to the shop would pay."""

_AFTER_A_WINDFALL: Final = 0.03
"""A plan keeps for this share of those times once the hero has more gold than it planned for."""

_BETWEEN_VISITS: Final = 90.0
"""Seconds from one visit to the next, where the shop is at home."""

_GUESS_WEIGHT: Final = 60.0
"""The guess at a hero's income counts as much as this many seconds of watching its purse."""

_LEVELS_AHEAD: Final = 4.0
"""A hero at the start of a match buys for the hero that it will be this many levels on."""

_WITH_NO_TRIPS: Final = 0.13
"""The share of its worth that speed keeps with no other lane to walk to, and no need of home."""

_USEFUL_PART: Final = 0.7
"""Of the time to a limit, gold that comes within this share still buys something of use."""


@final
class PurchasePlanner:
    """Chooses the items that add most to a hero's forecast fights and farm."""

    def __init__(self, rules: GameInfo, worth: Worth, shopper: Shopper, salt: int) -> None:
        """`salt` decides which items a hero with `errors.prices` overrates."""
        self._rules: Final = rules
        self._worth: Final = worth
        self._shopper: Final = shopper
        self._salt: Final = salt
        self._roster: Final = EnemyRoster(rules)
        self._catalogue: dict[str, ShopItem] = {}
        self._schedule = PurchaseSchedule([], [], 0, 0.0)
        self._consumable: Purchase | None = None
        self._held: tuple[str, ...] = ()
        self._sells_inherited = False
        self._planned_at = -FOREVER
        self._budget = 0.0
        self._between_visits = 0.0
        self._sold_for = ""
        """The item for which it has last made room."""
        self._first_seen = FOREVER
        self._purse = FOREVER
        self._earned = 0.0

    def affordable(self, nearby: Surroundings, can_trade: bool) -> list[Purchase]:
        """The purchases that are better made now than saved for, best first."""
        me = nearby.me
        shop = self._rules.game.shop
        if shop is None:
            return []
        same = me.items is self._held or me.items == self._held
        self._first_seen = min(self._first_seen, nearby.now)
        self._earned += max(0.0, me.gold - self._purse) if same else 0.0
        self._purse = me.gold
        sells_inherited: bool = nearby.params.shop.sells_inherited
        lasts = _AT_THE_SHOP if can_trade else _AWAY
        lasts *= _AFTER_A_WINDFALL if me.gold > self._budget else 1.0
        is_stale = nearby.now - self._planned_at >= lasts
        if is_stale or not same or sells_inherited != self._sells_inherited:
            self._held, self._sells_inherited = me.items, sells_inherited
            self._planned_at = nearby.now
            self._plan(nearby, shop)
        found = self._schedule.due(me.gold, self._between_visits)
        consumable = self._consumable
        if consumable is not None and consumable.price <= me.gold:
            if _needs_it_now(me, self._worth):
                found.insert(0, consumable)
            elif shop.slots - len(me.items) > 1 or not self._schedule.offers:
                # The last free slot is kept for the plan, or a potion would be bought to be sold.
                found.append(consumable)
        return found

    def made_room_for(self, item: str) -> None:
        """Notes a sale, so that the purchase that it was for comes next."""
        self._sold_for = item

    def strength_now(self, nearby: Surroundings) -> StrengthModel:
        """The hero as it is now, to measure ranks of its abilities against."""
        return StrengthModel(
            combat_stats(nearby.me), self._roster, nearby.world, nearby.damage_model
        )

    def seconds(self, gain: float, nearby: Surroundings) -> float:
        """Strength for the rest of the match, in hero-seconds."""
        lasts: float = nearby.params.worth.win
        # Strength is the product of two things, so a hero grows by half of its gain.
        return gain / 2 * min(lasts, self._worth.standing.time_left)

    def _plan(self, nearby: Surroundings, shop: Shop) -> None:
        me = nearby.me
        if not self._catalogue:
            self._catalogue = read_catalogue(self._rules)
        known = [self._catalogue[id] for id in me.items if id in self._catalogue]
        lasting = [item for item in known if not item.consumable]
        ahead = _LEVELS_AHEAD * (1.0 - self._worth.exchange.maturity)
        stats = outlook(me, lasting, ahead, self._rules)
        strength = StrengthModel(stats, self._roster, nearby.world, nearby.damage_model)
        strength.misjudges, strength.salt = nearby.params.errors.prices, self._salt
        income = self._income(nearby.now)
        time_left = self._worth.standing.time_left
        horizon = min(float(nearby.params.shop.horizon), time_left * _USEFUL_PART)
        healing = self._worth.healing
        if not healing.fountain_heals() and healing.rest_time(me, 0.5) > BETWEEN_FIGHTS:
            # With no other way to heal, regeneration counts for as long as the plan does.
            strength.regenerates = max(strength.regenerates, horizon / 2)
        if shop.anywhere and not healing.fountain_heals() and len(self._rules.lanes) == 1:
            strength.mobility *= _WITH_NO_TRIPS
        self._budget = me.gold + income * horizon
        self._between_visits = 0.0 if shop.anywhere else income * _BETWEEN_VISITS

        for_sale = self._for_sale(known)
        held = _holdings(lasting, for_sale, strength, shop.resale)
        sold = self._shopper.sold
        offered = [it for it in self._catalogue.values() if not (it.consumable or it.id in sold)]
        slots: int = shop.slots - (len(me.items) - len(known))
        spare = [item for item in for_sale if item.consumable]
        slots -= len(known) - len(lasting) - len(spare)
        target = TargetInventory(held, strength, slots, self._budget).solve(offered)
        room: int = shop.slots - len(me.items)
        schedule = OfferList(held, room, spare, shop, strength).toward(target, offered)
        self._schedule = schedule
        for offer in schedule.offers:
            offer.purchase.worth = self.seconds(offer.gain, nearby)
        schedule.promised, self._sold_for = self._sold_for, ""
        self._consumable = self._best_consumable(nearby, strength) if room > 0 else None

    def _income(self, now: float) -> float:
        """Gold a second: what the sheets suggest at first, and then what the purse shows."""
        stated: float = self._rules.game.economy.income or 0.0
        guess = self._worth.exchange.gold_rate() + stated
        return (guess * _GUESS_WEIGHT + self._earned) / (_GUESS_WEIGHT + now - self._first_seen)

    def _for_sale(self, held: list[ShopItem]) -> list[ShopItem]:
        """Those that neither a player nor a designer's build has a claim on."""
        allowed = self._shopper.inventory(self._sells_inherited).for_sale
        claimed = [self._catalogue[id] for id in self._shopper.designers_items()]
        parts = [part for item in claimed for part in item.components()]
        for_sale: list[ShopItem] = []
        for item in held:
            is_claimed = item in claimed or item in parts
            if claimed and not is_claimed:
                is_claimed = any(part in claimed for part in item.components())
            if item.id in allowed and not is_claimed:
                allowed = without(allowed, [item.id])
                for_sale.append(item)
        return for_sale

    def _worth_of_gold(self) -> float:
        """In hero-seconds a coin: the time that it takes to earn, or else what it would buy."""
        purchases = [offer.purchase for offer in self._schedule.offers]
        rates = [one.worth / one.price for one in purchases if one.price > 0]
        return max([self._worth.gold(1.0), *rates]) if rates else 0.0

    def _best_consumable(self, nearby: Surroundings, strength: StrengthModel) -> Purchase | None:
        """The one that is worth most beyond its price, if the hero holds none."""
        me = nearby.me
        until: float = nearby.params.shop.potions_until
        if 0 <= until <= nearby.now or self._shopper.lists_consumables():
            return None
        bar = bar_of_health(me, self._rules, self._worth)
        per_gold = self._worth_of_gold()
        best: Purchase | None = None
        most = -FOREVER if until >= 0 else 0.0
        for item in self._catalogue.values():
            if item.consumable and item.id in me.items:
                return None
            if item.consumable and item.price <= self._budget:
                worth = consumable_worth(item, strength, bar)
                if worth > 0 and worth - item.price * per_gold > most:
                    best, most = Purchase(item.id, item.price), worth - item.price * per_gold
                    best.worth = worth
        return best


def _needs_it_now(hero: HeroInfo, worth: Worth) -> bool:
    """Whether the hero is badly hurt, with no fountain to mend it."""
    return 0 < hero.health_share() < 0.5 and not worth.healing.fountain_heals()


def _holdings(
    items: list[ShopItem], for_sale: list[ShopItem], strength: StrengthModel, resale: float
) -> list[Holding]:
    holdings: list[Holding] = []
    for at, item in enumerate(items):
        gain = strength.of_held(item, is_repeat_in(item, items[:at]))
        may_go = items[: at + 1].count(item) <= for_sale.count(item)
        holdings.append(Holding(item, gain, item.price * resale, may_go))
    return holdings
