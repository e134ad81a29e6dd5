from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gankai.bots import Playbook
from gankai.bots.hero.builds import default_build, inventories
from gankai.bots.hero.shopper import Shopper
from gankai.content import load_content
from gankai.game import (
    BOT,
    HUMAN,
    Command,
    CommandKind,
    Description,
    Effect,
    EffectKind,
    EventKind,
    ItemSheet,
    Role,
    Shop,
    SkillSheet,
    Stats,
    Targeting,
)
from gankai.match.scenario import MID, Scenario, fountain

CONTENT = load_content()


def trades(scene, kind):
    return [event.name for event in scene.events if event.kind is kind]


@pytest.mark.parametrize("hero", sorted(CONTENT.heroes))
def test_a_rich_hero_ends_with_its_build_and_never_buys_back(hero):
    scene = Scenario(clock=900).ours(hero, gold=30_000).start("classic")
    scene.run(20)
    sheet = CONTENT.heroes[hero]
    build = Playbook().builds.build_for(scene.description, hero, sheet.role, list(sheet.skills))
    assert Counter(scene.ours().hero.items) == Counter([*inventories(build, CONTENT.items)][-1])
    assert trades(scene, EventKind.SELL) == [item for stage in build.stages for item in stage.sell]
    assert not scene.rejections


def test_it_does_not_try_to_buy_away_from_the_shop():
    scene = Scenario().ours("teska", at=MID, gold=900).start()
    scene.run(3)
    assert not [command for command in scene.commands if command.kind is CommandKind.BUY]


def test_skill_points_go_to_each_ability_once_and_the_ultimate_when_allowed():
    scene = (
        Scenario().ours("teska", level=4, ranks={"fleche": 0, "tempo": 0, "last_word": 0}).start()
    )
    scene.run(3)
    ranks = {ability.id: ability.rank for ability in scene.ours().hero.abilities}
    assert (ranks["last_word"], ranks["fleche"], ranks["tempo"]) == (1, 2, 1)


@pytest.mark.parametrize(
    ("hero", "stat"), [("ilvane", "ability_power"), ("wrenna", "attack_damage")]
)
def test_a_hero_with_no_build_buys_the_stat_that_its_abilities_use(hero, stat):
    game = CONTENT.describe(CONTENT.map("5v5"))
    build = default_build(game, Role.MAGE, list(game.heroes[hero].skills))
    bought = [game.items[item].stats for stage in build.stages for item in stage.buy]
    totals = {
        name: sum(getattr(s, name) for s in bought) for name in ("ability_power", "attack_damage")
    }
    assert max(totals, key=totals.get) == stat


@pytest.mark.parametrize(("role", "best"), [(Role.MARKSMAN, "axe"), (Role.MAGE, "wand")])
def test_in_a_small_shop_the_role_picks_the_stat_and_starters_make_way(role, best):
    items = {
        "axe": ItemSheet(price=900, stats=Stats(attack_damage=40)),
        "wand": ItemSheet(price=900, stats=Stats(ability_power=80)),
        "cap": ItemSheet(price=300, stats=Stats(health=100)),
    }
    bolt = SkillSheet(
        targeting=Targeting.UNIT, effects=(Effect(kind=EffectKind.DAMAGE, power_ratio=1),)
    )
    game = Description(
        map=CONTENT.describe(CONTENT.map("5v5")).map,
        items=items,
        skills={"bolt": bolt},
        shop=Shop(slots=2),
    )
    held = list(inventories(default_build(game, role, ["bolt"]), items))
    assert held == [["cap"], ["cap", best], [best, best]]


def shopped(hero, items, spec="classic"):
    scene = Scenario(clock=900).ours(hero, gold=30_000, items=items).start(spec)
    scene.run(25)
    assert not scene.rejections
    return scene


def test_a_bot_that_may_not_spend_keeps_its_gold_and_leaves_the_shop():
    scene = shopped("teska", (), "classic,shop.spends=false")
    assert scene.ours().hero.items == ()
    assert scene.distance(scene.ours(), fountain()) > 2000


def test_it_keeps_a_starting_item_that_it_did_not_buy_unless_it_may_sell_it():
    assert "notched_knife" in shopped("teska", ("notched_knife",)).ours().hero.items
    allowed = shopped("teska", ("notched_knife",), "classic,shop.sells_inherited=true")
    assert trades(allowed, EventKind.SELL) == ["notched_knife"]


def test_it_does_not_sell_what_a_player_bought_between_two_hand_overs():
    scene = Scenario(clock=900).ours("teska", gold=30_000).start("classic,shop.spends=false")
    hero = scene.ours().id
    scene.run(0.5)
    scene.arena.hand_over(hero, HUMAN)
    scene.command(Command(CommandKind.BUY, hero, name="notched_knife"))
    scene.run(0.2)
    scene.arena.hand_over(hero, BOT)
    scene.bots.set_profile("classic")
    scene.run(120)
    assert "oathstone" in scene.ours().hero.items
    assert "notched_knife" in scene.ours().hero.items


def test_of_two_items_alike_it_sells_only_the_one_that_it_bought():
    game = CONTENT.describe(CONTENT.map("5v5"))
    shopper = Shopper(Playbook().builds.build_for(game, "teska", Role.ASSASSIN, []), game)
    others = ("notched_knife", "iron_treads", "warlords_maul", "leech_fang", "galeblade")
    shopper.update_inventory(others, 0)
    shopper.expect("notched_knife", 0)
    shopper.update_inventory((*others, "notched_knife"), 1)
    assert shopper.affordable(30_000, False, False)[0].sell == ("notched_knife",)
    shopper.update_inventory(others, 2)
    assert shopper.affordable(30_000, False, False)[0].sell == ()


def test_a_players_boots_stand_in_for_those_of_the_build():
    items = shopped("teska", ("swift_boots",)).ours().hero.items
    assert [id for id in items if CONTENT.items[id].stats.move_speed] == ["swift_boots"]
    assert len(items) == 6


def test_a_bag_full_of_the_wrong_parts_is_built_up_or_if_allowed_replaced():
    junk = ("primer", "primer", "grey_shawl", "lucky_coin", "apprentice_ring", "tonic")
    kept = shopped("teska", junk)
    assert not trades(kept, EventKind.SELL)
    assert "galeblade" in kept.ours().hero.items
    assert worth(kept.ours().hero.items) > 3 * worth(junk)
    sold = shopped("teska", junk, "classic,shop.sells_inherited=true")
    assert Counter(sold.ours().hero.items) == Counter(shopped("teska", ()).ours().hero.items)


def worth(items):
    return sum(CONTENT.items[id].price for id in items)


@settings(max_examples=40)
@given(
    st.sampled_from(sorted(CONTENT.heroes)),
    st.lists(st.sampled_from(sorted(CONTENT.items)), min_size=1, max_size=6),
    st.booleans(),
)
def test_from_any_inventory_shopping_ends_and_sells_only_what_it_may(hero, items, may_sell):
    scene = shopped(hero, tuple(items), f"classic,shop.sells_inherited={may_sell}")
    dealings = [e for e in scene.events if e.kind in (EventKind.BUY, EventKind.SELL)]
    assert all(event.time < scene.time - 10 for event in dealings)
    assert worth(scene.ours().hero.items) >= worth(items)
    own = Counter()
    for event in dealings:
        own[event.name] += 1 if event.kind is EventKind.BUY else -1
        assert may_sell or own[event.name] >= 0
