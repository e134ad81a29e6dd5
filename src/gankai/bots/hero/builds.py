"""A hero's build: the items to buy in stages, and the order in which to learn abilities."""

from collections.abc import Iterator, Mapping
from typing import Annotated

from msgspec import Meta

from gankai.game import Description, ItemSheet, Role
from gankai.game.arithmetic import total
from gankai.game.schema import Data
from gankai.game.trade import quote
from gankai.game.trait_table import HEALS, traits_of

Ids = Annotated[tuple[str, ...], Meta(max_length=64)]


class Stage(Data, frozen=True, kw_only=True):
    """One step of a hero's item build. It is finished before the next begins."""

    buy: Ids = ()
    sell: Ids = ()
    """Sold with the stage's first purchase."""


class Build(Data, frozen=True, kw_only=True):
    """What one hero buys and learns, in order."""

    stages: Annotated[tuple[Stage, ...], Meta(max_length=64)]
    skills: Ids = ()
    """Ability ids. Each is learned once; later points go to the first that can take one."""
    consumables: Ids = ()
    """Kept in stock early in a match."""


def inventories(build: Build, items: Mapping[str, ItemSheet]) -> Iterator[list[str]]:
    """The items that a hero holds at the end of each stage."""
    held: list[str] = []
    for stage in build.stages:
        for item in stage.sell:
            if item in held:
                held.remove(item)
        for item in stage.buy:
            held = [*quote(item, held, items)[1], item]
        yield list(held)


# What one point of a stat is worth, in points of attack damage, to a hero who wants it.
_WEAPONS = {"attack_damage": 1, "attack_haste": 70, "attack_speed": 100, "crit_chance": 110}
_SPELLS = {"ability_power": 0.55, "cooldown_reduction": 100, "mana": 0.02}
_ARMOUR = {"health": 0.075, "armour": 0.55, "magic_resist": 0.5, "health_regen": 2}
_TOUGHNESS = {Role.TANK: 1.5, Role.FIGHTER: 0.7, Role.SUPPORT: 0.7}


def default_build(game: Description, role: Role, abilities: list[str]) -> Build:
    """A build for a hero that has none: the finished items whose stats suit it, cheapest first."""
    effects = [each for id in abilities if id in game.skills for each in game.skills[id].effects]
    from_spells = total([e.power_ratio for e in effects]) / _SPELLS["ability_power"]
    # Whoever is not there to cast also stays in range for a gank window's three attacks.
    attacks = 0 if role in (Role.MAGE, Role.SUPPORT) else 3
    caster = from_spells > total([e.attack_ratio for e in effects]) + attacks
    toughness = _TOUGHNESS.get(role, 0.3)
    weights = {stat: worth * toughness for stat, worth in _ARMOUR.items()}
    weights |= _SPELLS if caster else _WEAPONS

    def value(id: str) -> float:
        stats = game.items[id].stats
        return total([getattr(stats, stat) * worth for stat, worth in weights.items()])

    traits = traits_of(game)

    def heals(item: ItemSheet) -> bool:
        sheets = [game.skills[id] for id in item.skills if id in game.skills]
        return any(traits.effect(it).has(HEALS) for sheet in sheets for it in sheet.effects)

    parts = {part for item in game.items.values() for part in item.parts}
    finished = [id for id, item in game.items.items() if id not in parts and not item.consumable]
    slots = game.shop.slots if game.shop else 0
    boots = [id for id in finished if game.items[id].stats.move_speed > 0]
    chosen = [max(boots, key=value)] if boots and slots > 1 else []
    rest = [id for id in finished if id not in boots and value(id) > 0]
    chosen += sorted(rest, key=value, reverse=True)[: slots - len(chosen)]
    potions = [id for id, item in game.items.items() if item.consumable and heals(item)]
    stages = [Stage(buy=(id,)) for id in sorted(chosen, key=lambda id: game.items[id].price)]
    stages += _upgrades([id for id in chosen if id not in boots], game.items)
    return Build(stages=tuple(stages), consumables=tuple(potions[:1]))


def _upgrades(best_first: list[str], items: Mapping[str, ItemSheet]) -> list[Stage]:
    """Stages that replace each cheap starter item with a second copy of an expensive one."""
    highest_price = max([0.0] + [items[id].price for id in best_first])
    starters = [id for id in reversed(best_first) if items[id].price < highest_price / 2]
    # A second copy would add stats but no ability.
    expensive = [id for id in best_first if id not in starters and not items[id].skills]
    return [Stage(sell=(old,), buy=(new,)) for old, new in zip(starters, expensive, strict=False)]
