"""Buying whatever adds the most damage and staying power for its price."""

# mypyc: compile

from typing import Final

from gankai.game.command import CommandKind
from gankai.game.sheets import ItemSheet
from gankai.game.trade import quote
from gankai.sparring.micro.agent import Agent
from gankai.sparring.micro.world_model import WorldModel

_POTIONS: Final = 2
_POTIONS_UNTIL_LEVEL: Final = 6


def shop(hero: Agent, world: WorldModel) -> bool:
    """Makes one trade, if there is one worth making."""
    rules, items = world.description.shop, world.description.items
    if rules is None:
        return False
    held = [item for item in hero.state.items if item in items]
    room = rules.slots - (len(hero.state.items) - len(held))
    goal = _goal_item(hero, held, room, items)
    hero.wants_item = bool(goal)
    if not goal:
        return _make_room(hero, held, items)
    step = _step_towards(goal, hero.gold(), held, room, items)
    if not step and len(held) < room - 1 and hero.state.level < _POTIONS_UNTIL_LEVEL:
        for id, item in items.items():
            if item.consumable and item.price <= hero.gold() and held.count(id) < _POTIONS:
                step = id
    return bool(step) and hero.controls.press(CommandKind.BUY, step)


def _goal_item(hero: Agent, held: list[str], room: int, items: dict[str, ItemSheet]) -> str:
    """The item that adds most for its price and its slot, whether or not there is gold for it."""
    worth = _worth(hero, held, items)
    slot_value = hero.style.slot_value * len(held)
    best, most = "", 0.0
    for id, item in items.items():
        price, kept = quote(id, held, items)
        if len(kept) < room and not item.consumable:
            cost = max(price + slot_value * (len(kept) + 1 - len(held)), price / 2, 1.0)
            # Gold that waits in the purse wins no fights.
            cost += max(0.0, price - hero.gold()) / 4
            gain = (_worth(hero, [*kept, id], items) / worth - 1.0) / cost
            if gain > most:
                best, most = id, gain
    return best


def _step_towards(
    goal: str, gold: float, held: list[str], room: int, items: dict[str, ItemSheet]
) -> str:
    """The item itself, or else a missing part of it that can be had."""
    price, kept = quote(goal, held, items)
    if price <= gold and len(kept) < room:
        return goal
    spare = list(held)
    for part in items[goal].parts:
        if part in spare:
            spare.remove(part)
        elif step := _step_towards(part, gold, spare, room - len(held) + len(spare), items):
            return step
    return ""


def _make_room(hero: Agent, held: list[str], items: dict[str, ItemSheet]) -> bool:
    """Sells the cheapest thing, once there is gold for something several times as dear."""
    if not held:
        return False
    cheapest = min(held, key=lambda id: items[id].price)
    for item in items.values():
        if not item.consumable and max(4 * items[cheapest].price, 1.0) <= item.price:
            hero.wants_item = True
            if item.price <= hero.gold():
                return hero.controls.press(CommandKind.SELL, cheapest)
    return False


def _worth(hero: Agent, held: list[str], items: dict[str, ItemSheet]) -> float:
    """Damage a second times staying power, two levels from now."""
    sheet, level = hero.kit.sheet, hero.state.level + 2
    base, growth = sheet.stats, sheet.growth
    health = bare = max(base.health + growth.health * level, 1.0)
    attack = max(base.attack_damage + growth.attack_damage * level, 1.0)
    armour = base.armour + growth.armour * level
    resist = base.magic_resist + growth.magic_resist * level
    haste = 1.0 + growth.attack_haste * level
    bare *= _mitigation(armour, resist)
    power = crit = cooldowns = speed = 0.0
    for id in held:
        stats = items[id].stats
        health += stats.health + stats.health_regen * 20 + stats.life_steal * 1000
        attack += stats.attack_damage
        armour += stats.armour
        resist += stats.magic_resist
        haste += stats.attack_haste
        power += stats.ability_power
        crit += stats.crit_chance
        cooldowns += stats.cooldown_reduction
        speed = max(speed, stats.move_speed / max(base.move_speed, 1.0))
    dps = (
        hero.style.attack_weight
        * attack
        * (base.attack_speed or 1.0)
        * haste
        * (1.0 + 0.8 * min(crit, 1.0))
    )
    dps += hero.kit.ability_dps(level, attack, power) * (1.0 + min(cooldowns, 0.4))
    tougher = health * _mitigation(armour, resist) / bare - 1.0
    return max(dps * (1.0 + hero.style.toughness * tougher) * (1.0 + speed), 1e-9)


def _mitigation(armour: float, resist: float) -> float:
    return 1.0 / (60.0 / max(100.0 + armour, 1.0) + 40.0 / max(100.0 + resist, 1.0))
