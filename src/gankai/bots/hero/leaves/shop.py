"""Leaves that spend gold and skill points."""

# mypyc: compile

from typing import ClassVar, Final, final

from gankai.bots.hero.mind import Mind
from gankai.bots.hero.shopping import Purchase
from gankai.game.command import Command, CommandKind
from gankai.game.terms import FOREVER
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status

_SAVINGS: Final = 300.0
"""Gold that took this many seconds to earn adds 1 to a hero's need to go home."""


def best_purchase(mind: Mind) -> Purchase | None:
    """The best purchase that the hero can afford, and has not just tried in vain."""
    me = mind.me
    shop = mind.params.shop
    if not shop.spends:
        return None
    mind.shopper.update_inventory(me.items, mind.now)
    until: float = shop.potions_until
    restock = mind.worth.is_laning if until < 0 else mind.now < until
    for purchase in mind.shopper.affordable(me.gold, restock, shop.sells_inherited):
        if mind.hands.ready_for(purchase.sell[0] if purchase.sell else purchase.item, me.items):
            return purchase
    return None


def _can_spare_a_turn(mind: Mind) -> bool:
    """Where shopping takes the whole turn, it waits until no enemy hero could strike in it."""
    me = mind.me
    if me.hp > 0 and mind.hands.one_at_a_time():
        for enemy in mind.nearby.enemies:
            if enemy.gap(me) <= enemy.speed * mind.rules.tick:
                return False
    return True


def _next_observed_at(mind: Mind) -> float:
    """When an observation will show what a command given now has done."""
    return mind.now + mind.rules.delay + mind.rules.tick / 2


@final
class LearnSkill(Action[Mind]):
    about: ClassVar[str] = (
        "Spends a skill point: on the ultimate, then on each ability once, then by the build."
    )

    def act(self, mind: Mind) -> Status:
        me = mind.me
        if (
            me.skill_points <= 0
            or mind.now < mind.shopper.next_skill_point
            or not _can_spare_a_turn(mind)
        ):
            return Status.FAILURE
        order = list(mind.shopper.build.skills)
        order += [id for id in me.type.abilities if id not in order]
        choices = []
        for at, id in enumerate(order):
            sheet = mind.rules.game.skills.get(id)
            slot = me.slot(id)
            rank = 0 if slot is None else slot.ability.rank
            if sheet is not None and rank < len(sheet.levels) and sheet.levels[rank] <= me.level:
                choices.append((not sheet.ultimate, rank > 0, at, rank))
        for _, _, at, rank in sorted(choices):
            command = Command(CommandKind.LEARN, me.id, name=order[at], answers=mind.now)
            if mind.hands.attempt(command, (rank, me.skill_points)):
                mind.shopper.next_skill_point = _next_observed_at(mind)
                return Status.SUCCESS
        return Status.FAILURE


@final
class ShopIsOpen(Condition[Mind]):
    about: ClassVar[str] = "It is time to look at the shop again, and the hero can trade here."

    def check(self, mind: Mind) -> bool:
        shopper = mind.shopper
        shopper.update_inventory(mind.me.items, mind.now)
        if mind.now < shopper.next_visit:
            return False
        shop = mind.rules.game.shop
        if shop is None:
            shopper.next_visit = FOREVER
            return False
        if not (shop.anywhere or mind.me.hp <= 0 or mind.at_fountain()):
            return False
        shopper.next_visit = mind.now + mind.params.shop.interval
        return _can_spare_a_turn(mind)


@final
class Buy(Action[Mind]):
    about: ClassVar[str] = "Buys what the build wants next, after selling what it has outgrown."

    def act(self, mind: Mind) -> Status:
        me = mind.me
        purchase = best_purchase(mind)
        if purchase is None:
            return Status.FAILURE
        kind = CommandKind.SELL if purchase.sell else CommandKind.BUY
        item = purchase.sell[0] if purchase.sell else purchase.item
        if not mind.hands.attempt(Command(kind, me.id, name=item, answers=mind.now), me.items):
            return Status.FAILURE
        if not purchase.sell:
            mind.shopper.expect(item, mind.now)
        elif item not in mind.shopper.sold:
            mind.shopper.sold.append(item)
        # The next purchase depends on this one, so it waits until the inventory shows it.
        mind.shopper.next_visit = _next_observed_at(mind)
        return Status.SUCCESS


@final
class TripHomePays(Condition[Mind]):
    about: ClassVar[str] = "Gold to spend, lost health and lost mana are worth a trip home."

    def check(self, mind: Mind) -> bool:
        me = mind.me
        if mind.rules.fountain_radius <= 0 or mind.now < mind.no_rest_until or mind.is_ganking():
            return False
        if mind.journey.is_long(mind.params.obey.persists):
            mind.note("has come a long way, and done nothing yet")
            return False
        weights = mind.params.shop
        need: float = 1.0 - me.health_share() + weights.trip_mana * (1.0 - me.mana_share())
        need = need if mind.worth.healing.fountain_heals() else 0.0
        shop = mind.rules.game.shop
        at_home = shop is not None and not shop.anywhere and mind.shopper.purchases_work()
        if at_home and best_purchase(mind) is not None:
            gold: float = weights.trip_gold
            need += me.gold / gold if gold > 0 else mind.worth.gold(me.gold) / _SAVINGS
            if mind.rules.recall < 0:
                # The need is measured against a trip by recall, and the walk there doubles that.
                need /= 2
        return mind.at_least("need to go home", need, "", weights.trip)
