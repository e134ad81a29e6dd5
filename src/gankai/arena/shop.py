"""Buying, selling and using up items."""

# mypyc: compile

from gankai.arena.hero import Hero
from gankai.arena.levels import outfit
from gankai.arena.world import World
from gankai.game.command import Refusal
from gankai.game.event import EventKind
from gankai.game.trade import quote


def buy(world: World, hero: Hero, item: str) -> Refusal | None:
    items = world.description.items
    if item not in items:
        return Refusal.UNKNOWN_NAME
    if not _at_shop(world, hero):
        return Refusal.NOT_AT_SHOP
    price, kept = quote(item, hero.items, items)
    if price > hero.gold:
        return Refusal.NO_GOLD
    if len(kept) >= world.rules.shop.slots:
        return Refusal.NO_ROOM
    hero.items = (*kept, item)
    outfit(world, hero)
    _pay(world, hero, price)
    world.report(EventKind.BUY, hero.body, amount=float(price), name=item)
    return None


def sell(world: World, hero: Hero, item: str) -> Refusal | None:
    items = world.description.items
    if item not in items:
        return Refusal.UNKNOWN_NAME
    if item not in hero.items:
        return Refusal.NOT_OWNED
    if not _at_shop(world, hero):
        return Refusal.NOT_AT_SHOP
    refund = items[item].price * world.rules.shop.resale
    _drop(world, hero, item)
    _pay(world, hero, -refund)
    world.report(EventKind.SELL, hero.body, amount=refund, name=item)
    return None


def use_up(world: World, hero: Hero, skill: str) -> None:
    """Takes away one consumable that gives the skill, unless a lasting item gives it too."""
    items = world.description.items
    givers = [item for item in hero.items if skill in items[item].skills]
    if givers and all(items[item].consumable for item in givers):
        _drop(world, hero, givers[0])


def earn(world: World, hero: Hero, gold: float) -> None:
    hero.gold_earned += gold
    world.rescore(hero)
    _pay(world, hero, -gold)


def _pay(world: World, hero: Hero, gold: float) -> None:
    if world.shared_wallet:
        for owner in world.side(hero.body.side).heroes:
            owner.gold -= gold
            owner.stale = True
    else:
        hero.gold -= gold
        hero.stale = True


def _at_shop(world: World, hero: Hero) -> bool:
    body = hero.body
    return world.rules.shop.anywhere or not body.alive or world.side(body.side).home.holds(body)


def _drop(world: World, hero: Hero, item: str) -> None:
    kept = list(hero.items)
    kept.remove(item)
    hero.items = tuple(kept)
    outfit(world, hero)
