"""What a purchase costs, which the shop and the shopper must agree on."""

from collections.abc import Mapping, Sequence

from gankai.game.sheets import ItemSheet


def quote(
    item: str, held: Sequence[str], items: Mapping[str, ItemSheet]
) -> tuple[float, list[str]]:
    """The gold still to pay for `item`, and what would be left of `held` once parts are used."""
    kept = list(held)
    price = items[item].price
    wanted = list(items[item].parts)
    while wanted:
        part = wanted.pop(0)
        if part in kept:
            kept.remove(part)
            price -= items[part].price
        else:
            wanted.extend(items[part].parts)
    return price, kept
