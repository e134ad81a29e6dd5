"""What a skill costs, in mana, health or a resource, and the paying of it."""

# mypyc: compile

from gankai.arena.actor import Actor
from gankai.arena.stats import update_stats
from gankai.arena.world import World
from gankai.game.kits.specs import SkillSpec
from gankai.game.terms import Targeting


def price_for(actor: Actor, amount: float) -> float:
    """A listed cost, less the unit's cost reduction."""
    return amount if actor.rare is None else amount * actor.rare.cost_factor


def range_for(actor: Actor, spec: SkillSpec) -> float:
    """How far off the unit can aim the skill."""
    is_placed = spec.targeting is Targeting.UNIT or spec.targeting is Targeting.POINT
    if actor.rare is None or not is_placed:
        return spec.range
    return max(0.0, spec.range + actor.rare.cast_range)


def can_pay(actor: Actor, resource: str, amount: float) -> bool:
    """Whether it has that much. Only heroes pay, and never with their last health."""
    hero = actor.hero
    price = price_for(actor, amount)
    if hero is None or price <= 0.0:
        return True
    if not resource or resource == "mana":
        return price <= hero.mana
    if resource == "health":
        return price < actor.hp
    pool = hero.pool(resource)
    return pool is not None and price <= pool.stored


def pay(world: World, actor: Actor, resource: str, amount: float) -> None:
    """Takes a cost that it can pay."""
    if actor.hero is not None and amount > 0.0:
        if resource == "health":
            actor.hp -= price_for(actor, amount)
            actor.dirty = True
        else:
            restore(world, actor, resource, -price_for(actor, amount))


def restore(world: World, actor: Actor, resource: str, amount: float) -> None:
    """Adds to a hero's mana or resource, as far as there is room. The amount may be negative."""
    hero = actor.hero
    if hero is None:
        return
    hero.dirty = True
    if not resource or resource == "mana":
        hero.mana = min(hero.max_mana, max(0.0, hero.mana + amount))
        return
    pool = hero.pool(resource)
    if pool is not None:
        stored = min(pool.most, max(0.0, pool.stored + amount))
        if stored != pool.stored:
            pool.stored = stored
            update_stats(world, actor)
