"""What to buy next, worked out from the inventory alone, so that a bot can start from any."""

# mypyc: compile

from collections.abc import Iterator, Mapping, Sequence
from typing import Final, final

from gankai.bots.hero.builds import Build
from gankai.game.description import Description
from gankai.game.sheets import ItemSheet
from gankai.game.trade import quote


@final
class Deal:
    def __init__(self, item: str, price: float, sell: tuple[str, ...] = ()) -> None:
        self.item: Final = item
        self.price: Final = price
        """Less what `sell` brings in."""
        self.sell: Final = sell


def deals(
    build: Build,
    stages: list[list[str]],
    game: Description,
    held: Sequence[str],
    sold: Sequence[str],
    restock: bool,
) -> list[Deal]:
    """The purchases that would further the build, best first. The first affordable one is made.

    `stages` are the build's inventories.
    """
    if game.shop is None:
        return []
    items = game.items
    lasting = [id for id in held if id in items and not items[id].consumable]
    wanted, unwanted = _next_item(build, stages, items, lasting, sold)
    spare = [id for id in held if id in items and items[id].consumable]
    found = []
    for id in _steps(wanted, list(lasting), items) if wanted else ():
        sell = list(unwanted)
        price, kept = quote(id, _without(held, sell), items)
        short = len(kept) + 1 - game.shop.slots
        if short <= len(spare):
            sell += spare[: max(0, short)]
            refund = _worth(sell, items) * game.shop.resale
            found.append(Deal(id, price - refund, tuple(sell)))
    # The last free slot is kept for the build, so a potion is never bought only to be sold.
    if restock and len(held) < game.shop.slots - 1:
        found += [Deal(id, items[id].price) for id in _without(build.consumables, held)]
    return found


def _next_item(
    build: Build,
    stages: list[list[str]],
    items: Mapping[str, ItemSheet],
    held: list[str],
    sold: Sequence[str],
) -> tuple[str, list[str]]:
    """The first item that the build still lacks, and what is no longer wanted by then."""
    worth = _worth(held, items)
    for at, inventory in enumerate(stages):
        # A hero that has outgrown a stage does not go back for what a later one would sell.
        outgrown = worth >= _worth(inventory, items)
        doomed = [id for later in build.stages[at + 1 :] for id in later.sell]
        wanted = [id for id in inventory if not (id in doomed and (outgrown or id in sold))]
        missing = _missing(wanted, held, items)
        if missing:
            dropped = [id for stage in build.stages[: at + 1] for id in stage.sell]
            return missing[0], [id for id in _without(held, inventory) if id in dropped]
    return "", []


def _missing(wanted: list[str], held: list[str], items: Mapping[str, ItemSheet]) -> list[str]:
    """Those of `wanted` that are neither held nor built into something that is."""
    missing, spare = _without(wanted, held), _without(held, wanted)
    while missing and spare:
        parts = [part for id in spare for part in items[id].parts]
        missing, spare = _without(missing, parts), _without(parts, missing)
    return missing


def _steps(item: str, held: list[str], items: Mapping[str, ItemSheet]) -> Iterator[str]:
    """The item, then the parts of it that are still to be bought, dearest first."""
    yield item
    lacking = _without(items[item].parts, held)
    held[:] = _without(held, items[item].parts)
    for part in sorted(lacking, key=lambda id: -items[id].price):
        yield from _steps(part, held, items)


def _worth(ids: list[str], items: Mapping[str, ItemSheet]) -> float:
    return sum([items[id].price for id in ids], 0.0)


def _without(these: Sequence[str], those: Sequence[str]) -> list[str]:
    left = list(these)
    for id in those:
        if id in left:
            left.remove(id)
    return left
