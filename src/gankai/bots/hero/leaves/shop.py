"""Leaves that spend gold and skill points."""

# mypyc: compile

from typing import ClassVar, final

from gankai.bots.hero.mind import Mind
from gankai.bots.hero.shopping import Deal
from gankai.game.command import Command, CommandKind
from gankai.game.terms import FOREVER
from gankai.tree.leaf import Action, Condition
from gankai.tree.node import Status


def best_deal(mind: Mind) -> Deal | None:
    me = mind.me
    shop = mind.params.shop
    if not shop.spends:
        return None
    mind.shopper.take_stock(me.items, mind.now)
    restock: bool = mind.now < shop.potions_until
    for deal in mind.shopper.affordable(me.gold, restock, shop.sells_inherited):
        if mind.hands.ready_for(deal.sell[0] if deal.sell else deal.item, me.items):
            return deal
    return None


def _has_a_moment(mind: Mind) -> bool:
    """Where shopping takes the whole turn, it waits until no enemy hero could strike in it."""
    me = mind.me
    if me.hp > 0 and mind.hands.one_at_a_time():
        for enemy in mind.nearby.enemies:
            if enemy.gap(me) <= enemy.speed * mind.rules.tick:
                return False
    return True


def _once_it_shows(mind: Mind) -> float:
    """When an observation will show what a command given now has done."""
    return mind.now + mind.rules.delay + mind.rules.tick / 2


@final
class LearnSkill(Action[Mind]):
    about: ClassVar[str] = "Spends a skill point: ultimate first, each skill once, then by build."

    def act(self, mind: Mind) -> Status:
        me = mind.me
        if me.skill_points <= 0 or mind.now < mind.shopper.next_lesson or not _has_a_moment(mind):
            return Status.FAILURE
        order = list(mind.shopper.build.skills)
        order += [id for id in me.type.skills if id not in order]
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
                mind.shopper.next_lesson = _once_it_shows(mind)
                return Status.SUCCESS
        return Status.FAILURE


@final
class ShopIsOpen(Condition[Mind]):
    about: ClassVar[str] = "It is time to look at the shop again, and the hero can trade here."

    def check(self, mind: Mind) -> bool:
        shopper = mind.shopper
        shopper.take_stock(mind.me.items, mind.now)
        if mind.now < shopper.next_visit:
            return False
        shop = mind.rules.game.shop
        if shop is None:
            shopper.next_visit = FOREVER
            return False
        if not (shop.anywhere or mind.me.hp <= 0 or mind.at_fountain()):
            return False
        shopper.next_visit = mind.now + mind.params.shop.interval
        return _has_a_moment(mind)


@final
class Buy(Action[Mind]):
    about: ClassVar[str] = "Buys what the build wants next, after selling what it no longer does."

    def act(self, mind: Mind) -> Status:
        me = mind.me
        deal = best_deal(mind)
        if deal is None:
            return Status.FAILURE
        kind = CommandKind.SELL if deal.sell else CommandKind.BUY
        item = deal.sell[0] if deal.sell else deal.item
        if not mind.hands.attempt(Command(kind, me.id, name=item, answers=mind.now), me.items):
            return Status.FAILURE
        if not deal.sell:
            mind.shopper.expect(item, mind.now)
        elif item not in mind.shopper.sold:
            mind.shopper.sold.append(item)
        # The next deal depends on this one, so it waits until the inventory shows it.
        mind.shopper.next_visit = _once_it_shows(mind)
        return Status.SUCCESS


@final
class TripHomePays(Condition[Mind]):
    about: ClassVar[str] = "Gold to spend, lost health and lost mana add up to a trip home."

    def check(self, mind: Mind) -> bool:
        me = mind.me
        if mind.rules.fountain_radius <= 0 or mind.now < mind.no_rest_until or mind.is_ganking():
            return False
        weights = mind.params.shop
        need: float = 1.0 - me.health_share() + weights.trip_mana * (1.0 - me.mana_share())
        shop = mind.rules.game.shop
        at_home = shop is not None and not shop.anywhere and mind.shopper.is_served()
        if at_home and best_deal(mind) is not None:
            need += me.gold / weights.trip_gold
        return mind.at_least("need", need, "", weights.trip)
