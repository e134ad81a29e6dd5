import pytest
from hypothesis import given
from hypothesis import strategies as st

from gankai.game import ItemSheet
from gankai.game.trade import quote

ITEMS = {
    "ore": ItemSheet(price=100),
    "boots": ItemSheet(price=300),
    "blade": ItemSheet(price=500, parts=("ore", "ore")),
    "sword": ItemSheet(price=2000, parts=("blade", "ore")),
}


@pytest.mark.parametrize(
    ("item", "held", "price", "kept"),
    [
        ("sword", [], 2000, []),
        ("sword", ["boots"], 2000, ["boots"]),
        ("sword", ["sword"], 2000, ["sword"]),
        ("blade", ["ore"], 500 - 100, []),
        ("blade", ["ore", "boots", "ore", "ore"], 500 - 200, ["boots", "ore"]),
        ("sword", ["ore"] * 3, 2000 - 300, []),
        ("sword", ["ore", "ore", "blade"], 2000 - 500 - 100, ["ore"]),
    ],
)
def test_held_parts_are_used_up_and_come_off_the_price(item, held, price, kept):
    before = list(held)
    assert quote(item, held, ITEMS) == (price, kept)
    assert held == before


@given(st.lists(st.sampled_from(sorted(ITEMS)), max_size=12))
def test_an_inventory_costs_the_same_in_any_order_of_buying(purchases):
    held, spent = [], 0
    for item in purchases:
        price, kept = quote(item, held, ITEMS)
        assert price >= 0
        held, spent = [*kept, item], spent + price
    assert spent == sum(ITEMS[item].price for item in held)
