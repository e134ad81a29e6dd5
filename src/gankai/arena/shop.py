"""Buying, selling and using up items."""

# mypyc: compile

from gankai.arena.actor import ArenaHero
from gankai.arena.levels import rebuild_abilities
from gankai.arena.world import World
from gankai.game.command import Refusal
from gankai.game.event import EventKind
from gankai.game.trade import quote


def buy(world: World, hero: ArenaHero, item: str) -> Refusal | None:
    """Buys the item with the parts that the hero holds, or says why it cannot."""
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
    rebuild_abilities(world, hero)
    _pay(world, hero, price)
    world.emit(EventKind.BUY, hero.actor, amount=float(price), name=item)
    return None


def sell(world: World, hero: ArenaHero, item: str) -> Refusal | None:
    """Sells the item for the shop's share of its price, or says why it cannot."""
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
    world.emit(EventKind.SELL, hero.actor, amount=refund, name=item)
    return None


def use_up(world: World, hero: ArenaHero, ability: str) -> None:
    """Takes away one consumable that gives the ability, unless a lasting item gives it too."""
    items = world.description.items
    givers = [item for item in hero.items if ability in items[item].skills]
    if givers and all(items[item].consumable for item in givers):
        _drop(world, hero, givers[0])


def earn(world: World, hero: ArenaHero, gold: float) -> None:
    """Gives the hero gold that counts on the scoreboard."""
    hero.gold_earned += gold
    world.score_changed(hero)
    _pay(world, hero, -gold)


def lose_gold(world: World, hero: ArenaHero, gold: float) -> None:
    """Takes as much of that gold as the hero has."""
    _pay(world, hero, min(gold, max(0.0, hero.gold)))


def _pay(world: World, hero: ArenaHero, gold: float) -> None:
    if world.shared_wallet:
        for owner in world.side(hero.actor.side).heroes:
            owner.gold -= gold
            owner.dirty = True
    else:
        hero.gold -= gold
        hero.dirty = True


def _at_shop(world: World, hero: ArenaHero) -> bool:
    actor = hero.actor
    return (
        world.rules.shop.anywhere or not actor.alive or world.side(actor.side).home.contains(actor)
    )


def _drop(world: World, hero: ArenaHero, item: str) -> None:
    kept = list(hero.items)
    kept.remove(item)
    hero.items = tuple(kept)
    rebuild_abilities(world, hero)
