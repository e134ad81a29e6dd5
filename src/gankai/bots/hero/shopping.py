"""What to buy next, worked out from the inventory alone, so that a bot can start from any."""

# mypyc: compile

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, final

from gankai.bots.hero.builds import Build
from gankai.game.arithmetic import total
from gankai.game.description import Description, Shop
from gankai.game.sheets import ItemSheet
from gankai.game.terms import Stat
from gankai.game.trade import quote


@final
class Purchase:
    """An item to buy, and the items to sell first."""

    def __init__(self, item: str, price: float, sell: tuple[str, ...] = ()) -> None:
        self.item: Final = item
        self.price: Final = price
        """Less what `sell` brings in."""
        self.sell: Final = sell
        self.worth = 0.0
        """In hero-seconds, if the forecast chose it."""


@final
class Inventory:
    """The items that a hero holds, and which may be sold. `own` are those that the bot bought."""

    def __init__(self, held: Sequence[str], own: Sequence[str], sells_inherited: bool) -> None:
        self.held: Final = list(held)
        self.inherited: Final = without(held, own)
        self.for_sale: Final = list(held if sells_inherited else own)


def purchases(
    build: Build,
    stages: list[list[str]],
    game: Description,
    inventory: Inventory,
    sold: Sequence[str],
    restock: bool,
) -> list[Purchase]:
    """The purchases that would further the build, best first. The first affordable one is made.

    `stages` are the build's inventories.
    """
    shop = game.shop
    if shop is None:
        return []
    items = game.items
    held = inventory.held
    permanent = [id for id in held if id in items and not items[id].consumable]
    if inventory.inherited:
        stages = _one_pair_of_boots(stages, permanent, items)
    wanted, unwanted = _next_item(build, stages, items, permanent, sold)
    sell = intersection(unwanted, inventory.for_sale)
    steps = list(_steps(wanted, list(permanent), items)) if wanted else []
    found = _that_fit(steps, sell, inventory, shop, items)
    if not found and inventory.inherited and stages:
        found = _with_full_slots(stages[-1], permanent, inventory, shop, items)
    # The last free slot is kept for the build, so a potion is never bought only to be sold.
    if restock and len(held) < shop.slots - 1:
        found += [Purchase(id, items[id].price) for id in without(build.consumables, held)]
    return found


def _that_fit(
    ids: list[str],
    sell: list[str],
    inventory: Inventory,
    shop: Shop,
    items: Mapping[str, ItemSheet],
) -> list[Purchase]:
    """Purchases of the `ids` that fit, once `sell` and if need be consumables are sold."""
    spare = [
        id
        for id in intersection(inventory.held, inventory.for_sale)
        if id in items and items[id].consumable
    ]
    found = []
    for id in ids:
        price, kept = quote(id, without(inventory.held, sell), items)
        short = len(kept) + 1 - shop.slots
        if short <= len(spare):
            going = sell + spare[: max(0, short)]
            found.append(Purchase(id, price - _worth(going, items) * shop.resale, tuple(going)))
    return found


def _with_full_slots(
    goal: list[str],
    permanent: list[str],
    inventory: Inventory,
    shop: Shop,
    items: Mapping[str, ItemSheet],
) -> list[Purchase]:
    """Purchases for when a player's items fill the slots. Each adds value, so none loops."""
    missing = _missing(goal, permanent, items)
    extras = _off_build(permanent, goal, items)
    completed = _that_fit(missing, [], inventory, shop, items)
    if completed:
        return completed[:1]
    for_sale = sorted(intersection(extras, inventory.for_sale), key=lambda id: items[id].price)
    for id in missing:
        if for_sale and items[for_sale[0]].price < items[id].price * shop.resale:
            return _that_fit([id], for_sale[:1], inventory, shop, items)
    useful = [stat for id in goal for stat in _stats_of(items[id])]
    upgrades = [
        (-len([stat for stat in useful if stat in _stats_of(item)]), item.price, id)
        for id, item in items.items()
        if intersection(item.parts, extras) and not item.consumable
    ]
    suited = [id for unsuited, _, id in sorted(upgrades) if unsuited < 0]
    return _that_fit(suited, [], inventory, shop, items)[:1]


def _one_pair_of_boots(
    stages: list[list[str]], held: list[str], items: Mapping[str, ItemSheet]
) -> list[list[str]]:
    """The stages, with boots that the build has no use for standing in for its own."""
    planned = [id for stage in stages for id in stage]
    health_lost = [id for id in _off_build(held, planned, items) if items[id].stats.move_speed > 0]
    if not health_lost:
        return stages
    return [
        health_lost[:1] + [id for id in stage if items[id].stats.move_speed <= 0]
        for stage in stages
    ]


def _off_build(held: list[str], goal: list[str], items: Mapping[str, ItemSheet]) -> list[str]:
    """Those that are neither in `goal` nor parts of what it still lacks."""
    left = without(held, goal)
    for id in without(goal, held):
        left = quote(id, left, items)[1]
    return left


def _stats_of(item: ItemSheet) -> list[Stat]:
    return [stat for stat in Stat if getattr(item.stats, stat.value) > 0]


def _next_item(
    build: Build,
    stages: list[list[str]],
    items: Mapping[str, ItemSheet],
    held: list[str],
    sold: Sequence[str],
) -> tuple[str, list[str]]:
    """The first item that the build still lacks, and what is no longer wanted by then."""
    worth = _worth(held, items)
    for at, goal in enumerate(stages):
        # A hero that has outgrown a stage does not go back for what a later one would sell.
        outgrown = worth >= _worth(goal, items)
        sold_later = [id for later in build.stages[at + 1 :] for id in later.sell]
        wanted = [id for id in goal if not (id in sold_later and (outgrown or id in sold))]
        missing = _missing(wanted, held, items)
        if missing:
            dropped = [id for stage in build.stages[: at + 1] for id in stage.sell]
            return missing[0], [id for id in without(held, goal) if id in dropped]
    return "", []


def _missing(wanted: list[str], held: list[str], items: Mapping[str, ItemSheet]) -> list[str]:
    """Those of `wanted` that are neither held nor built into something that is."""
    missing, spare = without(wanted, held), without(held, wanted)
    while missing and spare:
        parts = [part for id in spare for part in items[id].parts]
        missing, spare = without(missing, parts), without(parts, missing)
    return missing


def _steps(item: str, held: list[str], items: Mapping[str, ItemSheet]) -> Iterator[str]:
    """The item, then the parts of it that are still to be bought, dearest first."""
    yield item
    lacking = without(items[item].parts, held)
    held[:] = without(held, items[item].parts)
    for part in sorted(lacking, key=lambda id: -items[id].price):
        yield from _steps(part, held, items)


def _worth(ids: list[str], items: Mapping[str, ItemSheet]) -> float:
    return total([items[id].price for id in ids])


def intersection(these: Sequence[str], those: Sequence[str]) -> list[str]:
    """The ids that are in both lists, counting repeats."""
    return without(these, without(these, those))


def without(these: Sequence[str], those: Sequence[str]) -> list[str]:
    """`these` less `those`, counting repeats."""
    left = list(these)
    for id in those:
        if id in left:
            left.remove(id)
    return left
