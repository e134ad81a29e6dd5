"""Buying, selling and using items."""

import pytest

from gankai.game import (
    Effect,
    EffectKind,
    ItemSheet,
    Recipient,
    Refusal,
    SkillSheet,
    Stats,
    Targeting,
)
from gankai.match.scenario import MID, Lasting, Scenario

MEND = Effect(kind=EffectKind.HEAL, on=Recipient.SELF, amount=(100.0,))
ITEMS = {
    "stick": ItemSheet(price=100.0, stats=Stats(attack_damage=5.0)),
    "club": ItemSheet(price=300.0, parts=("stick", "stick"), stats=Stats(attack_damage=20.0)),
    "maul": ItemSheet(price=700.0, parts=("club",), stats=Stats(health=200.0)),
    "flask": ItemSheet(price=50.0, skills=("mend",), consumable=True),
    "charm": ItemSheet(price=500.0, skills=("mend",)),
}


@pytest.fixture
def shopper(play):
    def start(*others, shop=None, **details):
        return play(
            Scenario(towers=False).ours("custom", *others, **{"gold": 1000, **details}),
            skills={"mend": SkillSheet(targeting=Targeting.SELF, cooldown=(5.0,), effects=(MEND,))},
            items=ITEMS,
            custom={"skills": ()},
            rules={"gold": {"per_second": 0.0}, "shop": {"anywhere": False, **(shop or {})}},
        )

    return start


def test_an_item_costs_its_price_and_adds_its_stats(shopper):
    scene = shopper()
    before = scene.ours()
    assert scene.do(before, "buy", "stick") is None
    me = scene.ours()
    assert (me.hero.gold, me.hero.items) == (900, ("stick",))
    assert me.attack_damage == before.attack_damage + 5


@pytest.mark.parametrize(
    ("held", "price", "left"),
    [
        ([], 700, ()),
        (["stick"], 600, ()),
        (["stick"] * 3, 500, ("stick",)),
        (["club", "stick"], 400, ("stick",)),
    ],
)
def test_a_recipe_uses_up_the_parts_held_at_any_depth(shopper, held, price, left):
    scene = shopper(items=held, gold=price - 1)
    assert scene.do(scene.ours(), "buy", "maul") is Refusal.NO_GOLD
    scene = shopper(items=held, gold=price)
    scene.do(scene.ours(), "buy", "maul")
    assert (scene.ours().hero.gold, scene.ours().hero.items) == (0, (*left, "maul"))


def test_a_full_bag_takes_only_what_frees_a_slot(shopper, rules):
    scene = shopper(items=["stick"] * rules.shop.slots)
    assert scene.do(scene.ours(), "buy", "stick") is Refusal.NO_ROOM
    assert scene.do(scene.ours(), "buy", "club") is None


def test_selling_returns_a_share_and_takes_the_stats_away(shopper, rules):
    scene = shopper(items=["maul"], gold=0)
    before = scene.ours()
    assert scene.do(before, "sell", "club") is Refusal.NOT_OWNED
    scene.do(before, "sell", "maul")
    me = scene.ours()
    assert (me.hero.gold, me.hero.items) == (pytest.approx(700 * rules.shop.resale), ())
    assert me.hp == me.max_hp == before.max_hp - 200


@pytest.mark.parametrize("kind", ["buy", "sell"])
@pytest.mark.parametrize(
    ("anywhere", "dead", "refusal"),
    [(False, 0, Refusal.NOT_AT_SHOP), (False, 9, None), (True, 0, None)],
)
def test_trade_is_at_base_or_while_dead_unless_the_rules_say(
    shopper, kind, anywhere, dead, refusal
):
    scene = shopper(at=MID, items=["stick"], dead=dead, shop={"anywhere": anywhere})
    assert scene.do(scene.ours(), kind, "stick") is refusal


def test_a_shared_wallet_pays_for_everyone(shopper):
    scene = shopper("plain", gold=60, shop={"shared_wallet": True})
    assert scene.do(scene.ours(), "buy", "stick") is None
    assert [hero.hero.gold for hero in scene.units("hero")] == [20, 20]


@pytest.mark.parametrize(
    ("held", "left"), [(["flask"] * 2, ("flask",)), (["flask", "charm"], ("flask", "charm"))]
)
def test_a_potion_is_used_up_and_an_active_item_is_not(shopper, held, left):
    scene = shopper(at=MID, hp=1, items=held, effects=[Lasting(kind=EffectKind.SILENCE)])
    assert scene.do(scene.ours(), "cast", "mend") is None
    assert (scene.ours().hp, scene.ours().hero.items) == (101, left)


def test_selling_and_buying_again_does_not_reset_a_cooldown(shopper):
    scene = shopper(items=["charm"])
    scene.do(scene.ours(), "cast", "mend")
    scene.do(scene.ours(), "sell", "charm")
    assert scene.do(scene.ours(), "cast", "mend") is Refusal.UNKNOWN_NAME
    scene.do(scene.ours(), "buy", "charm")
    assert scene.do(scene.ours(), "cast", "mend") is Refusal.ON_COOLDOWN
