import pytest

from gankai.game import CommandKind, Kind
from gankai.match.scenario import MID, Scenario, lane, tower


def heads_home(field):
    last = field.run(0.5)[-1]
    return last.kind is CommandKind.MOVE and (last.x, last.y) == (0, 0)


@pytest.mark.parametrize(("health", "flees"), [(299, True), (300, False)])
def test_a_hero_leaves_below_30_percent_of_its_health(field, health, flees):
    field.ours(5000, hp=health)
    assert heads_home(field) is flees


@pytest.mark.parametrize(("damage", "flees"), [(134.0, True), (133.0, False)])
def test_it_leaves_sooner_if_the_enemies_near_can_kill_it(field, damage, flees):
    field.spec = "classic,stage=1"
    field.ours(5000, hp=400)
    field.theirs(5400, attack_damage=damage)
    assert heads_home(field) is flees


@pytest.mark.parametrize(("distance", "recalls"), [(1350, True), (1349, False)])
def test_it_recalls_only_once_safe(field, distance, recalls):
    field.settings = {"recall": 6.0}
    field.ours(5000, hp=100)
    field.theirs(5000 + distance)
    assert (field.run(0.5)[-1].kind is CommandKind.RECALL) is recalls


def test_it_recalls_heals_and_returns():
    scene = Scenario().ours("marksman", at=MID, health=0.1).start("classic,stage=1")
    home = scene.at(lane("mid", 0))
    assert scene.run(12, until=lambda: scene.distance(scene.ours(), home) < 2000)
    assert scene.run(40, until=lambda: scene.distance(scene.ours(), MID) < 2000)
    assert scene.ours().hp > 0.9 * scene.ours().max_hp


def test_it_escapes_with_an_ability():
    scenario = Scenario().ours("calloway", at=MID, level=5, health=0.15).theirs("korrum", near=MID)
    scene = scenario.start()
    scene.run(1)
    dash = next(command for command in scene.commands if command.name == "duck_and_load")
    assert scene.distance((dash.x, dash.y), scene.theirs()) > scene.distance(MID, scene.theirs())


@pytest.mark.parametrize(("stage", "leaves"), [(1, False), (2, True)])
def test_from_stage_2_it_leaves_a_tower_that_targets_it(field, stage, leaves):
    field.spec = f"classic,stage={stage}"
    hero = field.ours(5000)
    field.unit("tower", 5400, theirs=True, hp=100, target=hero)
    assert (field.run(0.5)[-1].kind is CommandKind.MOVE) is leaves


def test_it_does_not_follow_a_dying_enemy_under_its_tower():
    theirs = tower("mid", theirs=True)
    scenario = (
        Scenario().ours("fighter", at=MID).theirs("mage", at=theirs.shifted(ahead=-200), hp=30)
    )
    scene = scenario.but(fog=False).start("master,dive.enabled=false")
    scene.run(10)
    towers = {unit.id for unit in scene.units(Kind.TOWER.value)}
    assert not [event for event in scene.events if event.source in towers]
    assert scene.theirs().hp > 0


def test_a_hero_on_its_way_is_woken_by_an_enemy_within_its_reaction_time(field):
    field.ours(100)
    field.unit("tower", 9000)
    field.run(2.2)
    enemy = field.theirs(500, hp=10)
    assert field.run(0.3)[-1].target == enemy
