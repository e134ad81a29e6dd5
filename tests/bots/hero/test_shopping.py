from collections import Counter

import pytest

from gankai.bots import Playbook
from gankai.bots.hero.builds import improvise, inventories
from gankai.content import load_content
from gankai.game import CommandKind, EventKind, Role
from gankai.match.scenario import MID, Scenario

CONTENT = load_content()


def trades(scene, kind):
    return [event.name for event in scene.events if event.kind is kind]


@pytest.mark.parametrize("hero", sorted(CONTENT.heroes))
def test_a_rich_hero_ends_with_its_build_and_never_buys_back(hero):
    scene = Scenario(clock=900).ours(hero, gold=30_000).start()
    scene.run(20)
    sheet = CONTENT.heroes[hero]
    build = Playbook().build_for(scene.description, hero, sheet.role, list(sheet.skills))
    assert Counter(scene.ours().hero.items) == Counter([*inventories(build, CONTENT.items)][-1])
    assert trades(scene, EventKind.SELL) == [item for stage in build.stages for item in stage.sell]
    assert not scene.rejections


def test_it_does_not_try_to_buy_away_from_the_shop():
    scene = Scenario().ours("teska", at=MID, gold=900).start()
    scene.run(3)
    assert not [command for command in scene.commands if command.kind is CommandKind.BUY]


def test_skill_points_go_to_each_skill_once_and_the_ultimate_when_allowed():
    scene = (
        Scenario().ours("teska", level=4, ranks={"fleche": 0, "tempo": 0, "last_word": 0}).start()
    )
    scene.run(3)
    ranks = {ability.id: ability.rank for ability in scene.ours().hero.abilities}
    assert (ranks["last_word"], ranks["fleche"], ranks["tempo"]) == (1, 2, 1)


@pytest.mark.parametrize(
    ("hero", "stat"), [("ilvane", "ability_power"), ("wrenna", "attack_damage")]
)
def test_a_hero_with_no_build_buys_the_stat_that_its_skills_use(hero, stat):
    game = CONTENT.describe(CONTENT.map("5v5"))
    build = improvise(game, Role.MAGE, list(game.heroes[hero].skills))
    bought = [game.items[item].stats for stage in build.stages for item in stage.buy]
    totals = {
        name: sum(getattr(s, name) for s in bought) for name in ("ability_power", "attack_damage")
    }
    assert max(totals, key=totals.get) == stat
