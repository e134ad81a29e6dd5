import pytest

from gankai.bots import Order, OrderKind
from gankai.content import load_content
from gankai.game import CommandKind, EventKind
from gankai.match.scenario import MID, Scenario


def attacked(field):
    return {c.target for c in field.run(0.5) if c.kind is CommandKind.ATTACK}


@pytest.mark.parametrize(("health", "goes_in"), [(300, True), (301, False)])
def test_it_goes_for_a_target_that_one_combo_kills(field, health, goes_in):
    field.spec = "classic,stage=1,fight.duel_benefit=2"
    field.ours(5000)
    enemy = field.theirs(5700, hp=health)
    assert attacked(field) == ({enemy} if goes_in else set())


@pytest.mark.parametrize(("damage", "harasses"), [(99.0, True), (101.0, False)])
def test_it_harasses_when_the_benefit_is_positive(field, damage, harasses):
    field.spec = "classic,stage=1"
    field.ours(5000)
    enemy = field.theirs(5450, attack_damage=damage)
    assert attacked(field) == ({enemy} if harasses else set())


def test_it_picks_the_target_of_the_highest_appeal(field):
    field.spec = "classic,stage=1"
    field.ours(5000, attack_damage=400.0)
    field.theirs(5400, physical_resist=0.5)
    soft = field.theirs(5450)
    assert attacked(field) == {soft}


@pytest.mark.parametrize(("seconds", "still"), [(2.4, True), (2.8, False)])
def test_it_lets_a_chase_go(field, seconds, still):
    field.spec = "classic,stage=1"
    field.ours(5000)
    field.theirs(5700, hp=100)
    last = field.run(0.3 + seconds)[-1]
    assert (last.kind is CommandKind.ATTACK) is still


def ganking(hero, distance):
    scenario = Scenario(towers=False, fog=False).ours(hero, at=MID, level=8)
    scene = scenario.theirs("korrum", at=MID.shifted(ahead=distance), level=8).start("classic")
    scene.bots.give(scene.ours().id, Order(OrderKind.GANK, 60, target=scene.theirs().id))
    return scene


def casts(scene):
    return [event.name for event in scene.events if event.kind is EventKind.CAST]


@pytest.mark.parametrize(
    ("hero", "opener"),
    [
        ("ilvane", "flare_pit"),
        ("oszric", "ice_fetter"),
        ("wrenna", "snare"),
        ("korrum", "battering_run"),
        ("brindle", "dredge"),
    ],
)
def test_in_a_gank_tanks_engage_and_carries_open_with_control(hero, opener):
    scene = ganking(hero, 1100)
    scene.run(4)
    assert casts(scene)[0] == opener


@pytest.mark.parametrize("team", ["master", "classic"])
def test_a_hero_without_a_tree_fights_from_its_sheets(tmp_path, team):
    (tmp_path / "heroes").mkdir()
    (tmp_path / "heroes" / "new.toml").write_text(
        """version = 1
        [heroes.new]
        role = "mage"
        skills = ["cinder_bolt", "ice_fetter", "white_line"]
        radius = 50
        sight = 1300
        [heroes.new.stats]
        health = 900
        mana = 900
        attack_damage = 50
        attack_speed = 0.7
        attack_range = 500
        move_speed = 350
        """.replace("        ", "")
    )
    content = load_content(tmp_path)
    scenario = Scenario().ours("new", at=MID, level=8).theirs("wrenna", near=MID, health=0.7)
    scene = scenario.start(team, content=content)
    assert scene.run(6, until=lambda: scene.theirs().hp <= 0)
    assert {"ice_fetter", "white_line"} <= set(casts(scene))


@pytest.mark.parametrize("hit", [True, False])
def test_it_hits_back_although_starting_would_not_pay(field, hit):
    field.spec = "classic,stage=1,fight.stand_benefit=1"
    hero = field.ours(5000)
    enemy = field.theirs(5450, attack_damage=120.0, **({"target": hero} if hit else {}))
    assert attacked(field) == ({enemy} if hit else set())
